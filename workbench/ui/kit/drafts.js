// Keeps what is typed in any box until the server has it, and puts it back after a reload or a lost connection;
// see drafts.py.
const BOXES = ":is(.stTextInput, .stTextArea) :is(input, textarea)";
const PREFIX = "workbench-draft:";
const KEPT_FOR = 12 * 60 * 60 * 1000;
const EVERY = 100;
const ANSWERS = "[class*=st-key-answer-] textarea";
const ANSWER_PAUSE = 1000;
const PAGE_LINKS = "[data-testid=stPageLink-NavLink]";
const JUST_NOW = 500;
const SENDING_TAKES = 60;
const DRAWING_TAKES = 1000;

// It lives on the window, so it outlasts the page's elements.
const tab = (window.workbenchDrafts ??= { drafts: new Map(), seen: new WeakSet() });
const socket = window.workbenchSocket;

const keyOf = (box) => box.closest("[class*=st-key-]")?.className.match(/st-key-(\S+)/)[1] ?? "";
const nameOf = (box) => PREFIX + JSON.stringify([tab.owner, tab.page, keyOf(box), box.getAttribute("aria-label")]);
const formOf = (element) => element.closest(".stForm");
const isBox = (element) => Boolean(tab.owner) && element.matches?.(BOXES);
const wasRefused = (box) => document.querySelector(`.st-key-again-${keyOf(box)}`);
const wasAnswered = ({ sentAt }) =>
  sentAt && socket.heardAt > sentAt && performance.now() - socket.heardAt > DRAWING_TAKES;
// A run's value can reach its box well after the run has ended.
const wasOverwrittenLate = ({ box, text, putBackAt }) => putBackAt > socket.heardAt && box.value !== text;

function forget(name) {
  tab.drafts.delete(name);
  localStorage.removeItem(name);
}

/** Takes up this person's drafts, and destroys everyone else's. */
function load() {
  tab.drafts.clear();
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const draft = JSON.parse(localStorage.getItem(name));
    if (draft.owner === tab.owner && Date.now() - draft.at < KEPT_FOR) tab.drafts.set(name, draft);
    else forget(name);
  }
}

function beforeTyping({ target: box }) {
  if (!isBox(box)) return;
  const draft = tab.drafts.get(nameOf(box));
  // `over` is what the server may show in this box without having heard of the newest text.
  const over = draft?.box === box ? draft.over : [];
  if (!over.length || draft.sentAt) over.push(box.value);
  tab.drafts.set(nameOf(box), { box, over, text: box.value });
}

function typed({ target: box }) {
  const draft = isBox(box) && tab.drafts.get(nameOf(box));
  if (!draft) return;
  draft.text = box.value;
  const { text, over } = draft;
  localStorage.setItem(nameOf(box), JSON.stringify({ owner: tab.owner, at: Date.now(), text, over }));
}

/** A form's boxes are sent together. Any other box is sent when it is left, or with Enter. */
function noteSending({ type, target, key, ctrlKey, metaKey }) {
  if (!tab.drafts.size || !target.closest) return;
  const entered = key === "Enter" && isBox(target) && (target.matches("input") || ctrlKey || metaKey);
  const form = formOf(target);
  const submitted = entered || (type === "click" && target.closest(".stFormSubmitButton"));
  for (const draft of tab.drafts.values()) {
    if (!draft.box) continue;
    const isSent = form ? submitted && form.contains(draft.box) : draft.box === target && (entered || type === "focusout");
    if (isSent) draft.sentAt = performance.now();
  }
}

/** A tap leaves the box and follows the link at once. The text would reach the server after its page had gone. */
function sendBeforeLeaving(event) {
  const link = event.isTrusted && !(event.ctrlKey || event.metaKey) && event.target.closest?.(PAGE_LINKS);
  const sendings = [window.workbenchEditSentAt, ...[...tab.drafts.values()].map(({ sentAt }) => sentAt)];
  if (!link || !sendings.some((sentAt) => sentAt && performance.now() - sentAt < JUST_NOW)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // Two waits, since a slow device may spend all of the first on one task.
  setTimeout(() => setTimeout(() => link.click(), SENDING_TAKES), SENDING_TAKES);
}

// Streamlit takes text from a box when it is left.
const send = (box) => box.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));

/** An answer is sent at each pause in the typing. Escape sends what is waiting, and only then closes a dialog. */
function sendAnswer(event) {
  const box = event.target;
  const isEscape = event.key === "Escape" && tab.answerTimer;
  if (!box.matches?.(ANSWERS) || !(isEscape || event.type === "input")) return;
  if (isEscape) event.stopImmediatePropagation();
  clearTimeout(tab.answerTimer);
  tab.answerTimer = setTimeout(
    () => {
      tab.answerTimer = null;
      send(box);
      if (box === document.activeElement) box.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
    },
    isEscape ? 0 : ANSWER_PAUSE,
  );
}

function putBack(box, draft) {
  Object.assign(draft, { box, sentAt: null, putBackAt: performance.now(), wasCutOff: false, toLeave: true });
  // React ignores a value that is set through the element's own property.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), "value").set.call(box, draft.text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function handOver(draft) {
  draft.toLeave = false;
  send(draft.box);
}

/** Text that was put back a moment ago must go before a tap. Sent after it, it would undo where the tap leads. */
function handOverAll() {
  for (const draft of tab.drafts.values()) if (draft.toLeave) handOver(draft);
}

function settleDraft(name, draft, box) {
  if (draft.sentAt && performance.now() - draft.sentAt < EVERY) return;
  if (!box) {
    if (draft.sentAt) forget(name);
  } else if (box !== draft.box || draft.wasCutOff || wasOverwrittenLate(draft)) {
    // Text that was typed over something else must not replace what is there now.
    const isUnsaved = box.value === draft.text ? box === draft.box : draft.over.includes(box.value);
    if (isUnsaved) putBack(box, draft);
    else forget(name);
  } else if (draft.toLeave) {
    handOver(draft);
  } else if (box.value !== draft.text || (wasAnswered(draft) && !formOf(box) && !wasRefused(box))) {
    forget(name);
  }
}

function look() {
  if (!tab.drafts.size) return;
  const { testScriptState, testConnectionState } = document.querySelector(".stApp").dataset;
  const isOffline = testConnectionState !== "CONNECTED";
  const isCutOff = isOffline || document.querySelector(".wb-catching-up");
  if (isCutOff || tab.set_aside || document.querySelector(".wb-paused:not([hidden])")) {
    // What was sent just now may never have been saved.
    for (const draft of tab.drafts.values()) {
      // A box with unsent text would ignore a newer value from the server.
      if (isOffline && !draft.wasCutOff && draft.box) send(draft.box);
      draft.sentAt = null;
      if (isCutOff) draft.wasCutOff = true;
    }
    return;
  }
  if (testScriptState !== "notRunning") return;
  const boxes = [...document.querySelectorAll(BOXES)].filter((box) => !box.disabled);
  // A new box gets its value a moment after it appears.
  const fresh = boxes.filter((box) => !tab.seen.has(box));
  for (const box of fresh) tab.seen.add(box);
  if (fresh.length) return;
  const byName = new Map(boxes.map((box) => [nameOf(box), box]));
  for (const [name, draft] of tab.drafts) settleDraft(name, draft, byName.get(name));
}

export default function ({ data }) {
  const isNewOwner = tab.owner !== data.owner;
  Object.assign(tab, data);
  if (isNewOwner) load();
  if (tab.timer) return;
  tab.timer = setInterval(look, EVERY);
  document.addEventListener("beforeinput", beforeTyping, true);
  document.addEventListener("input", typed, true);
  for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, handOverAll, true);
  document.addEventListener("click", sendBeforeLeaving, true);
  for (const name of ["input", "keydown"]) window.addEventListener(name, sendAnswer, true);
  for (const name of ["focusout", "keydown", "click"]) document.addEventListener(name, noteSending, true);
}
