// The layout editor. It shows the server's layout, with the clicks that the server has yet to confirm on top.

const RESEND_AFTER = 2000;
const HELP = "Click an empty square to place one. Click a boulder or a safe square to move it or take it off.";

class Editor {
  edits = [];
  lastNumber = 0;
  cursor = 1; // The one square that Tab stops at.
  held = null; // The square whose thing is picked up. Nothing changes until it is put down.
  hint = HELP;

  constructor(root) {
    this.root = root;
    root.className = "frame";
    root.onclick = (event) => this.click(event.target.closest("button"));
    root.onkeydown = (event) => (event.key === "Escape" ? this.letGo() : this.step(event));
  }

  update(data) {
    if (data.html !== this.data?.html) draw(this.root, data.html);
    this.data = data;
    const open = Object.keys(data.names).filter((thing) => !data.locked.includes(thing));
    if (!open.includes(this.tool)) this.tool = open[0];
    if (!this.tool) this.hint = "The layout is fixed, so it cannot be changed here.";
    const unconfirmed = this.edits.filter((edit) => edit.number > (data.receipt?.upTo ?? 0));
    if (unconfirmed.length < this.edits.length && data.receipt.refusal) this.hint = data.receipt.refusal;
    this.edits = unconfirmed;
    if (this.held && this.thingOn(this.held) !== this.tool) this.letGo();
    this.paint();
  }

  get squares() {
    return [...this.root.querySelectorAll("[data-square]")];
  }

  thingOn(square) {
    const edit = this.edits.findLast(({ source, target }) => square === source || square === target);
    if (!edit) return this.data.layout[square];
    return edit.target === square ? edit.thing : null;
  }

  paint() {
    const { root, squares } = this;
    this.cursor = Math.min(this.cursor, squares.length);
    squares.forEach((button, place) => {
      const thing = this.thingOn(place + 1);
      const holds = button.dataset.home ? `${button.dataset.home}’ home` : (this.data.names[thing] ?? "empty");
      button.dataset.thing = thing ?? "";
      button.toggleAttribute("data-held", place + 1 === this.held);
      button.setAttribute("aria-label", `Square ${place + 1}: ${holds.toLowerCase()}`);
      button.tabIndex = place + 1 === this.cursor ? 0 : -1;
    });
    for (const tool of root.querySelectorAll("[data-tool]")) {
      tool.setAttribute("aria-pressed", tool.dataset.tool === this.tool);
    }
    root.dataset.placing = this.tool ?? "";
    const hint = root.querySelector(".hint");
    if (hint.textContent !== this.hint) hint.textContent = this.hint;
  }

  click(button) {
    if (!button || !this.tool) return;
    const { tool, home, square } = button.dataset;
    if (square) this.cursor = Number(square);
    const thing = tool ?? this.thingOn(this.cursor);
    if (home) this.hint = `The ${home} start on square ${square}, so it must stay clear.`;
    else if (this.data.locked.includes(thing)) this.hint = `${this.data.names[thing]}s are fixed, so they stay as they are.`;
    else if (tool) [this.tool, this.held, this.hint] = [tool, null, HELP];
    else this.choose(this.cursor, thing);
    this.paint();
  }

  choose(square, thing) {
    const { held } = this;
    const name = this.data.names[this.tool];
    if (square === held) {
      this.edit(held, null, `${name} taken off square ${square}.`);
    } else if (!thing) {
      this.edit(held, square, `${name} ${held ? "moved to" : "placed on"} square ${square}.`);
    } else if (held) {
      this.hint = `Square ${square} is taken. Click an empty square for the ${name.toLowerCase()}.`;
    } else {
      [this.tool, this.held] = [thing, square];
      this.hint = `${this.data.names[thing]} picked up. Click an empty square to move it, or click it again to take it off.`;
    }
  }

  letGo() {
    [this.held, this.hint] = [null, HELP];
    this.paint();
  }

  edit(source, target, hint) {
    [this.held, this.hint] = [null, hint];
    // A receipt may be left from an earlier visit to this page.
    this.lastNumber = Math.max(this.lastNumber, this.data.receipt?.upTo ?? 0) + 1;
    this.edits.push({ number: this.lastNumber, thing: this.tool, source, target });
    this.sendEdits();
  }

  sendEdits() {
    clearTimeout(this.timer);
    if (!this.edits.length) return;
    this.send([...this.edits]);
    this.timer = setTimeout(() => this.sendEdits(), RESEND_AFTER);
  }

  /** An arrow key goes to the square that lies that way on the screen, however the board is turned. */
  step(event) {
    const from = event.target;
    if (!(event.key in ARROWS) || !from.dataset.square) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const squaresTo = (to) => [
      Math.round((to.offsetLeft - from.offsetLeft) / from.offsetWidth),
      Math.round((to.offsetTop - from.offsetTop) / from.offsetHeight),
    ];
    const next = this.squares.find((to) => squaresTo(to)[0] === across && squaresTo(to)[1] === down);
    if (!next) return;
    this.cursor = Number(next.dataset.square);
    this.paint();
    next.focus();
  }
}

export default mounted(Editor);
