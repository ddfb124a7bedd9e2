// After a lost connection the server may have forgotten this tab, and would drop its next edit. So the page is
// drawn again, and takes no tap until then. drafts.js puts back what was typed.
{
  const CONNECTION = "data-test-connection-state";
  const SCRIPT = "data-test-script-state";
  const CATCHING_UP = "wb-catching-up";
  const LONGEST_WAIT = 10_000;
  const DRAWING_TAKES = 2000; // A run goes on for as long as its simulation, but its controls are drawn first.

  // Streamlit sometimes asks for the run itself. A second request, with the old values, could pass them off as edits.
  let hasAsked = false;
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    hasAsked = true;
    send.call(this, message);
  };

  let timer;
  function holdPageFor(wait) {
    clearTimeout(timer);
    document.body.classList.add(CATCHING_UP);
    timer = setTimeout(() => document.body.classList.remove(CATCHING_UP), wait);
  }

  function connectionChanged(state) {
    const redraw = window.workbenchTab?.redraw; // From pulse.js, once a page has been drawn.
    if (state !== "CONNECTED") {
      hasAsked = false;
    } else if (redraw) {
      holdPageFor(LONGEST_WAIT);
      if (!hasAsked) redraw();
    }
  }

  function scriptChanged(state) {
    if (!document.body.classList.contains(CATCHING_UP)) return;
    if (state === "running") holdPageFor(DRAWING_TAKES);
    if (state === "notRunning") holdPageFor(0);
  }

  function watch(attribute, changed) {
    const observer = new MutationObserver(([{ target }]) => changed(target.getAttribute(attribute)));
    observer.observe(document.body, { subtree: true, attributeFilter: [attribute] });
  }

  watch(CONNECTION, connectionChanged);
  watch(SCRIPT, scriptChanged);
}
