// The track's editor: its fields, its own tools beside the brushes, and the way into a Sketch.

const HELP = {
  jump: "Drag between two squares, or tap both. Forward is a ladder, back is a snake.",
  erase: "Tap a square to take off all that is on it.",
  start: "Pick a player, then tap the square they start on. Tap again to take it back.",
  safe: "Tap a square to make it safe from capture. Tap it again to undo that.",
};

const cellOf = (button) => button.dataset.cell.split(",").map(Number);

class Editor extends Painter {
  held = null; // The square that a jump is to leave. Nothing changes until its end is chosen.
  drag = null;
  seat = Infinity; // Of the head start. The last seat is the likeliest to need one.
  sketch = null;

  constructor(root) {
    super(root);
    root.onpointerdown = (event) => this.press(event);
    root.onpointermove = (event) => this.move(event);
    root.onpointerup = () => this.release();
    root.onpointercancel = () => {
      if (this.drag?.hasMoved) this.take(this.tool);
      this.drag = null;
    };
    root.oninput = (event) => (this.typingIn = event.target);
    root.onchange = ({ target }) => {
      this.typingIn = null;
      this.outbox.add({ [target.dataset.field]: target.value });
      this.take(this.tool);
    };
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.data.isAsking && this.act("no"));
  }

  get ownHelp() {
    return HELP[this.tool];
  }

  get sketchKey() {
    return `workbench-sketch ${this.data.about}`;
  }

  update(data) {
    const before = this.data;
    const wasOwn = this.outbox.edits.length > 0;
    super.update(data);
    if (data.about !== before?.about) this.sketch = Sketch.unfinished(this.sketchKey, data.largestGrid);
    // After Undo, word of the last edit is no longer true.
    if (data.isAsking || (!wasOwn && data.html !== before?.html)) this.take(this.tool);
    if (wasOwn && !this.outbox.edits.length && this.sketch) {
      if (data.receipt.refusal) this.sketch.hint = data.receipt.refusal;
      else if (String(data.path) === String(this.sketch.path)) this.act("cancel");
    }
    this.show();
    if (data.isAsking && !before?.isAsking) this.root.querySelector("[data-do=no]").focus();
  }

  take(tool) {
    this.held = null;
    super.take(tool);
  }

  show() {
    const { root, data, sketch } = this;
    const seats = [...root.querySelectorAll("[data-seat]")];
    for (const button of seats) button.setAttribute("aria-pressed", button === this.seatButton);
    if (!this.outbox.edits.length && !data.isAsking) {
      for (const field of root.querySelectorAll("[data-field]")) {
        if (field !== this.typingIn) field.value = data.fields[field.dataset.field];
      }
    }
    if (sketch) this.hint = sketch.hint;
    root.toggleAttribute("data-sketching", Boolean(sketch));
    sketch?.show(root.querySelector(".sketch"));
    super.show();
    root.querySelector(".hint").classList.toggle("refused", this.hint === data.receipt.refusal);
    this.showBand();
  }

  get seatButton() {
    const seats = this.root.querySelectorAll("[data-seat]");
    return seats[Math.min(this.seat, seats.length - 1)];
  }

  buttonOf(square) {
    return this.root.querySelector(`button[data-square="${square}"]`);
  }

  /** The ground has what is saved. A square shows only what is still on its way. */
  showOwn(button, square) {
    button.toggleAttribute("data-held", square === this.held);
    button.toggleAttribute("data-pending", this.outbox.edits.some((edit) => [edit.square, edit.erase].includes(square)));
    return button.dataset.holds;
  }

  showBand() {
    const dragged = this.held && this.drag?.hasMoved && [this.held, Number(this.drag.over.dataset.square)];
    const ends = (dragged || this.outbox.edits.findLast((edit) => edit.jump)?.jump || []).map((end) => this.buttonOf(end));
    const line = this.root.querySelector(".band line");
    line.style.display = ends.length && ends.every(Boolean) ? "" : "none";
    if (line.style.display) return;
    ends.forEach((button, place) => {
      line.setAttribute(`x${place + 1}`, button.offsetLeft + button.offsetWidth / 2);
      line.setAttribute(`y${place + 1}`, button.offsetTop + button.offsetHeight / 2);
    });
  }

  objection(square) {
    return this.buttonOf(square).dataset.objection;
  }

  click(button, event) {
    // Until now a finger on the board scrolls the page, so that passing by makes no ladder.
    this.root.dataset.inUse = "";
    if (!button || (this.wasDragged && event.detail)) return;
    if (button.dataset.do && button.hasAttribute("aria-disabled")) return;
    if (button.dataset.do) this.act(button.dataset.do);
    else if (button.dataset.cell) this.sketch.tap(cellOf(button));
    else if (button.dataset.seat) this.seat = Number(button.dataset.seat);
    else return super.click(button);
    this.show();
  }

  act(what) {
    const { root, data, sketch } = this;
    if (what === "yes" || what === "no") {
      this.outbox.add({ answer: what === "yes" });
      root.querySelector(sketch ? "[data-do=finish]" : "[data-field]:enabled, [data-do=draw]").focus({ preventScroll: true });
    } else if (what === "draw") {
      if (data.isAsking) this.outbox.add({ answer: false });
      this.sketch = new Sketch(this.sketchKey, data.path, data.largestGrid);
      this.show();
      root.scrollIntoView({ block: "center" });
      root.querySelector("[data-cell][tabindex='0']").focus({ preventScroll: true });
    } else if (what === "cancel") {
      if (data.isAsking) this.outbox.add({ answer: false });
      sketch.close();
      this.sketch = null;
      this.take(this.tool);
      root.querySelector("[data-do=draw]").focus({ preventScroll: true });
    } else if (what === "finish") this.outbox.add({ path: sketch.path });
    else if (what === "undo") this.edit({ undo: true }, "Your last change is undone.");
    else if (what === "coins") this.edit({ ending: "coins" }, "Now the richest player wins when someone finishes.");
    else if (what === "clear") sketch.begin([]);
    else sketch.takeBack();
  }

  useOwnTool(button, square) {
    if (this.tool === "jump") return this.jumpTo(square);
    if (this.tool === "erase") return this.edit({ erase: square }, `Square ${square} erased.`);
    if (this.tool === "start") {
      const { dataset, lastChild } = this.seatButton;
      const now = button.querySelector(".icon") ? "no longer starts" : "now starts";
      return this.edit({ seat: Number(dataset.seat), square }, `${lastChild.textContent} ${now} on square ${square}.`);
    }
    const pending = this.outbox.edits.findLast((edit) => "safe" in edit && edit.square === square);
    const safe = !(pending?.safe ?? this.data.safe.includes(square));
    this.edit({ safe, square }, `Square ${square} is ${safe ? "now" : "no longer"} safe.`);
  }

  jumpTo(square) {
    const { held } = this;
    if (held === square) this.take(this.tool);
    else if (held) this.edit({ jump: [held, square] }, `Square ${held} now leads to square ${square}.`);
    else [this.held, this.hint] = [square, `Where should square ${square} lead? Tap it again to let go.`];
  }

  edit(edit, hint) {
    [this.held, this.hint] = [null, hint];
    this.outbox.add(edit);
  }

  // Dragging. A press that stays on its square is left to `click`.

  press(event) {
    const over = event.target.closest(this.tool === "jump" ? ".spot, [data-cell]" : "[data-cell]");
    this.drag = over && !event.button && event.isPrimary ? { over, hasMoved: false } : null;
    this.wasDragged = false;
  }

  move(event) {
    const { drag, sketch } = this;
    if (!drag) return;
    const over = this.root.getRootNode().elementFromPoint(event.clientX, event.clientY)?.closest(".spot, [data-cell]");
    if (!over || over === drag.over) return;
    if (!drag.hasMoved) {
      this.root.setPointerCapture(event.pointerId); // To hear of a release outside.
      sketch?.begin();
      if (sketch) sketch.reach(cellOf(drag.over));
      else this.held = Number(drag.over.dataset.square);
    }
    sketch?.dragTo(cellOf(over));
    Object.assign(drag, { over, hasMoved: true });
    this.show();
  }

  release() {
    const { drag } = this;
    [this.drag, this.wasDragged] = [null, drag?.hasMoved];
    if (!this.wasDragged) return;
    if (!this.sketch && this.held) this.jumpTo(Number(drag.over.dataset.square));
    this.show();
  }

  step(event) {
    if (!event.target.dataset.cell) return super.step(event);
    const next = neighbour(event, [...this.root.querySelectorAll("[data-cell]")]);
    if (!next) return;
    this.sketch.cursor = cellOf(next);
    this.show();
    next.focus();
  }
}

export default mounted(Editor);
