// Watches Streamlit's socket, so that a test can wait for the answer to what it did. The page itself says
// "not running" from a click until the server begins, and on a busy computer that is a long time.
(() => {
  // Field numbers in Streamlit's messages; test_driving.py checks them.
  const FIELDS = { rerun_script: 11, is_auto_rerun: 6, new_session: 4, script_finished: 6 };
  const FINISHED_EARLY_FOR_RERUN = 2;
  // Streamlit answers two requests with one run if it can, and a request for a vanished fragment with none.
  const MERGED_AFTER = 1000;
  const DROPPED_AFTER = 15_000;
  const CALM_LOOKS = 3; // Components may ask for a run as they are drawn.

  let unanswered = 0; // Polls too.
  let request = null; // The latest that was not a poll.
  let isRunning = false;
  let calmLooks = 0;

  /** The top level of a protobuf message, by field number. */
  function fieldsOf(bytes) {
    let at = 0;
    const number = () => {
      let value = 0;
      for (let scale = 1; ; scale *= 128) {
        const byte = bytes[at++];
        value += (byte & 127) * scale;
        if (!(byte & 128)) return value;
      }
    };
    const take = (length) => bytes.subarray(at, (at += length));
    const fields = {};
    while (at < bytes.length) {
      const tag = number();
      fields[tag >> 3] = (tag & 7) === 2 ? take(number()) : number();
    }
    return fields;
  }

  function sent(bytes) {
    const rerun = fieldsOf(bytes)[FIELDS.rerun_script];
    if (!rerun) return;
    unanswered++;
    if (fieldsOf(rerun)[FIELDS.is_auto_rerun]) return;
    window.runs.requested++;
    request = { runsToGo: unanswered, until: performance.now() + DROPPED_AFTER };
  }

  function received({ data }) {
    const fields = fieldsOf(new Uint8Array(data));
    if (FIELDS.new_session in fields) {
      isRunning = true;
      unanswered = Math.max(0, unanswered - 1);
      if (request && --request.runsToGo === 0) request = null;
      if (request) request.until = Math.min(request.until, performance.now() + MERGED_AFTER);
    }
    if (FIELDS.script_finished in fields) isRunning = fields[FIELDS.script_finished] === FINISHED_EARLY_FOR_RERUN;
  }

  function isDrawn() {
    const app = document.querySelector("[data-testid=stApp]");
    return (
      app?.dataset.testScriptState === "notRunning" &&
      app.querySelector("[data-testid=stElementContainer]") &&
      !app.querySelector("[data-testid=stSkeleton]") &&
      // While a fold slides open, a tap can begin on one control and end on another.
      ![...app.querySelectorAll("details")].some((fold) => fold.getAnimations().length)
    );
  }

  window.runs = {
    FIELDS,
    requested: 0,
    haveSettled() {
      if (request && performance.now() > request.until) [request, unanswered] = [null, 0];
      calmLooks = !request && !isRunning && isDrawn() ? calmLooks + 1 : 0;
      if (calmLooks < CALM_LOOKS) return false;
      calmLooks = 0;
      return true;
    },
  };

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", received);
      this.addEventListener("close", () => ([unanswered, request, isRunning] = [0, null, false]));
    }

    send(bytes) {
      sent(bytes);
      super.send(bytes);
    }
  };
})();
