// Asks every second what has changed for this device; see pulse.py.
const EVERY = 1000;
const PATIENCE = 5000;
const BEATS_UNTIL_OFFLINE = 4;
const BEATS_UNTIL_RELOAD = 10;
const TYPING_PAUSE = 1500; // Longer than drafts.js waits before it sends an answer.
const LONGEST_ANSWER = 5000;
const DRAWING_TAKES = 300;
const MAY_CHANGE_PAGE = "[data-testid^=stBaseButton], [data-testid=stPageLink-NavLink], [type=file]";
const HELD_BACK = ["keydown", "beforeinput", "mousedown", "click"];

// It lives on the window, so it outlasts the page's elements and the server's memory of this tab.
const tab = (window.workbenchTab ??= { person: null, missed: 0, unplugged: 0, typedAt: 0 });

function notice(name, title, text) {
  const box = Object.assign(document.createElement("div"), { className: name, role: "alert", hidden: true });
  box.append(Object.assign(document.createElement("strong"), { textContent: title }), text);
  return document.body.appendChild(box);
}

// The page stays under the pause screen with its focus, so a half-typed sentence is still there afterwards.
function holdBack(event) {
  if (tab.pause.hidden || tab.pause.contains(event.target)) return;
  event.stopImmediatePropagation();
  const forBrowser = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
  if (!forBrowser) event.preventDefault();
}

// Only a fresh page is sure to hold nothing of the last person's.
function leave() {
  tab.leaving = true;
  document.body.hidden = true;
  location.replace("/");
}

// A redraw would close a dialog, and could swap the design under a half-typed sentence or a pressed button.
const isBusy = () =>
  document.querySelector("[role=dialog], :is(textarea, [type=text], [type=tel]):focus, button:active") ||
  document.activeElement?.shadowRoot?.querySelector("input:focus"); // The boxes of a card or a board.

// A new step waits only for a pause in the typing, and for any dialog but the lesson's own.
function followsToNewStep({ hold }) {
  if (!hold || hold.lesson !== tab.hold?.lesson || hold.step === tab.hold.step) return false;
  const dialog = document.querySelector("[role=dialog]");
  return (!dialog || dialog.querySelector(".st-key-whole-lesson")) && performance.now() - tab.typedAt > TYPING_PAUSE;
}

// A redraw asks for the page in view, so it would undo a tap that is leading to another.
function awaitsAnswer() {
  const [now, { heardAt }] = [performance.now(), window.workbenchSocket];
  const isRunning = document.querySelector("[data-test-script-state=running]");
  return now - tab.tappedAt < LONGEST_ANSWER && (heardAt < tab.tappedAt || now - heardAt < DRAWING_TAKES || isRunning);
}

function noteTap({ target }) {
  if (target.closest?.(MAY_CHANGE_PAGE)) tab.tappedAt = performance.now();
}

const isConnected = () => document.querySelector("[data-test-connection-state=CONNECTED]");

async function beat() {
  if (tab.person === null || tab.leaving || tab.asking) return;
  const { path, mark, person } = tab;
  const askedAt = performance.now();
  let now;
  tab.asking = true;
  try {
    const answer = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
    now = await answer.json();
  } catch {
    tab.missed += Math.max(1, (performance.now() - askedAt) / EVERY);
    tab.offline.hidden = tab.missed < BEATS_UNTIL_OFFLINE;
    return;
  } finally {
    tab.asking = false;
  }
  tab.missed = 0;
  tab.offline.hidden = true;
  if (now.person !== person) return leave();
  // After a long break, Streamlit can wait a minute before it tries again.
  tab.unplugged = isConnected() ? 0 : tab.unplugged + 1;
  if (tab.unplugged === BEATS_UNTIL_RELOAD) return location.reload();
  tab.pause.hidden = !now.paused;
  if (document.querySelector(".wb-catching-up")) return; // A redraw is on its way; see catching_up.js.
  tab.behind ||= now.paused || (now.mark !== mark && now.mark !== tab.mark);
  // The class's game waits for nobody. Leaving a box saves its text, and drafts.js keeps a form's.
  const gameBegan = now.playing && !tab.playing;
  if (gameBegan) document.activeElement.blur();
  if (gameBegan || (tab.behind && !now.paused && !awaitsAnswer() && (!isBusy() || followsToNewStep(now)))) {
    tab.behind = false;
    tab.redraw();
  }
}

function start() {
  tab.pause = notice("wb-paused", "Eyes on your teacher", "The class is paused. Your work is safe.");
  // On a shared device, the next class must not be stuck behind the last one's pause.
  tab.pause.append(Object.assign(document.createElement("a"), { href: "/?code=", textContent: "Not your class?" }));
  tab.offline = notice("wb-offline", "No connection. ", "Your saved work is safe. This page carries on by itself.");
  for (const name of HELD_BACK) window.addEventListener(name, holdBack, true);
  document.addEventListener("input", () => (tab.typedAt = performance.now()), true);
  for (const name of ["click", "change"]) document.addEventListener(name, noteTap, true);
  document.addEventListener("visibilitychange", beat);
  setInterval(beat, EVERY);
}

export default function ({ data, setTriggerValue }) {
  if (!tab.pause) start();
  if (tab.person !== null && tab.person !== data.person) return leave();
  // On a slow device, Streamlit can leave a new page scrolled as far as the last one was.
  if (data.page !== tab.page) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  // The same data can be handed in again after the browser has heard something newer.
  if (data.paused !== tab.paused) tab.pause.hidden = !data.paused;
  if (data.mark !== tab.mark) tab.behind = false; // This drawing has caught up.
  Object.assign(tab, data, { redraw: () => setTriggerValue("changed", true) });
}
