// One rule card, or the list of starters. Python draws it; this reports what is picked, typed and pressed.

// Text that is still in its box outlasts a reload, in this tab only.
const DRAFT = "workbench-card-draft";
const readDraft = () => JSON.parse(sessionStorage.getItem(DRAFT));

class Maker {
  outbox = new Outbox(this);

  constructor(root) {
    this.root = root;
    root.onclick = (event) => event.detail < 2 && this.click(event.target.closest("button"));
    root.onchange = ({ target }) => target.matches("select") && this.pick(target);
    root.oninput = ({ target }) => target.matches("input") && this.keepDraft(target);
    root.addEventListener("focusin", ({ target }) => target.matches(".typed") && target.select());
    root.addEventListener("focusout", ({ target }) => target.matches("input") && this.leave(target));
    root.onkeydown = ({ key, target }) => {
      if (target.matches("input") && ["Enter", "Escape"].includes(key)) this.leave(target);
    };
  }

  update(data) {
    const wasAnswered = this.outbox.confirm(data.receipt);
    if (this.outbox.edits.length) return;
    const before = this.data;
    this.data = data; // Even a card that looks the same must report the new arrangement.
    if (before?.about === data.about && before.html === data.html && !wasAnswered) return;
    const focused = this.root.getRootNode().activeElement;
    const slot = focused?.dataset.slot;
    draw(this.root, data.html);
    if (readDraft()?.sent && wasAnswered) sessionStorage.removeItem(DRAFT);
    for (const control of this.root.querySelectorAll("[data-value]")) this.fill(control);
    if (wasAnswered && data.receipt.refusal) this.refuse(data.receipt.refusal);
    if (data.isOpen && !before?.isOpen) this.arrive();
    else if (slot && slot !== "add") (this.control(slot) ?? this.root.firstChild).focus({ preventScroll: true });
  }

  control(slot) {
    return this.root.querySelector(`[data-slot="${slot}"]`);
  }

  /** Gives a list or a box the server's value, or else the text that was being typed over that value. */
  fill(control) {
    const { slot, value } = control.dataset;
    const draft = readDraft();
    const isDraft = draft?.about === this.data.about && draft.slot === slot;
    const wanted = isDraft && (draft.over === value || control.matches(":focus")) ? draft.text : value;
    if (control.value !== wanted) control.value = wanted;
    control.sent = value;
    if (isDraft && wanted === value) sessionStorage.removeItem(DRAFT);
    else if (isDraft && !control.matches(":focus")) this.leave(control);
  }

  arrive() {
    this.root.firstChild.focus({ preventScroll: true });
    // The card that was open above may still be closing.
    requestAnimationFrame(() => this.root.firstChild.scrollIntoView({ block: "nearest" }));
  }

  refuse(reason) {
    const part = this.control(this.lastSlot)?.closest(".part") ?? this.root;
    const line = part.querySelector(".refusal");
    line.textContent = reason;
    line.scrollIntoView({ block: "nearest" });
  }

  click(button) {
    if (button?.dataset.brush) window.workbenchTakeBrush(button.dataset.brush);
    else if (button) this.report(button);
  }

  pick(list) {
    if (!list.closest(".aside")) list.previousSibling.textContent = list.value;
    this.report(list);
  }

  keepDraft(box, sent = false) {
    const { slot, value: over } = box.dataset;
    sessionStorage.setItem(DRAFT, JSON.stringify({ about: this.data.about, slot, over, text: box.value, sent }));
  }

  leave(box) {
    if (box.value === box.sent) return;
    box.sent = box.value;
    this.keepDraft(box, true);
    this.report(box);
  }

  report({ dataset: { slot }, value }) {
    this.lastSlot = slot;
    this.outbox.add({ slot, value, arrangement: this.data.arrangement });
  }
}

export default mounted(Maker);
