// The part of a board editor that any board has: a bar of tools, squares that arrow keys reach, and painting with
// landing cards. It shows the server's board, with the clicks that the server has yet to confirm on top.
//
// A board's own editor extends it. Its markup has `[data-tool]` and `[data-square]` buttons and a `.hint`.
// A tool that is disabled may give its reason in `data-why`.

class Painter {
  outbox = new Outbox(this);
  cursor = 1; // The one square that Tab stops at.

  constructor(root) {
    this.root = root;
    root.className = "frame";
    root.onclick = (event) => this.click(event.target.closest("button"), event);
    root.onkeydown = (event) => (event.key === "Escape" ? this.take(this.tool) : this.step(event));
    // A card's own editor asks for its brush.
    window.workbenchTakeBrush = (id) => {
      this.take(id);
      root.scrollIntoView({ block: "center" });
      root.querySelector("[data-tool][aria-pressed=true]")?.focus({ preventScroll: true });
    };
  }

  // What a board fills in.

  /** What to do with the board's own tool that is in hand. */
  get ownHelp() { return ""; }
  /** Draws what the board itself has on a square, and gives its name if there is anything. */
  showOwn(button, square) { return ""; }
  /** Why a square cannot be painted, if it cannot. */
  objection(square) { return ""; }
  useOwnTool(button, square) {}

  update(data) {
    const name = this.brush?.name;
    if (data.html !== this.data?.html) draw(this.root, data.html);
    this.data = data;
    // A brush's id changes when its card is made or moved.
    if (name && this.brush?.name !== name) this.tool = data.brushes.find((brush) => brush.name === name)?.id ?? this.tool;
    if (!this.openTools.includes(this.tool)) this.take(this.openTools[0]);
    if (this.outbox.confirm(data.receipt) && data.receipt.refusal) this.hint = data.receipt.refusal;
    this.show();
  }

  get squares() {
    return [...this.root.querySelectorAll("button[data-square]")];
  }

  get openTools() {
    return [...this.root.querySelectorAll("[data-tool]:not([aria-disabled])")].map((button) => button.dataset.tool);
  }

  get brush() {
    return this.data?.brushes.find((brush) => brush.id === this.tool);
  }

  brushesOn(square) {
    return this.data.brushes.filter((brush) => {
      const stroke = this.outbox.edits.findLast((edit) => edit.name === brush.name && edit.square === square);
      return stroke ? stroke.paint : brush.squares.includes(square);
    });
  }

  take(tool) {
    this.tool = tool;
    if (!tool) this.hint = "The layout is fixed, so it cannot be changed here.";
    else if (this.brush) this.hint = `Tap squares to paint ${this.brush.name} on them. Tap again to rub it out.`;
    else this.hint = this.ownHelp;
    this.show();
  }

  show() {
    const { root, squares } = this;
    const numbers = squares.map((button) => Number(button.dataset.square));
    if (!numbers.includes(this.cursor)) this.cursor = numbers.at(-1);
    for (const button of squares) {
      const square = Number(button.dataset.square);
      const painted = this.brushesOn(square);
      const holds = [this.showOwn(button, square), ...painted.map((brush) => brush.name)].filter(Boolean);
      button.dataset.paint = painted.map((brush) => brush.icon).join("");
      button.toggleAttribute("data-crowded", holds.length > 1);
      button.setAttribute("aria-label", `Square ${square}: ${holds.join(", ") || "empty"}`);
      button.tabIndex = square === this.cursor ? 0 : -1;
    }
    for (const tool of root.querySelectorAll("[data-tool]")) {
      tool.setAttribute("aria-pressed", tool.dataset.tool === this.tool);
      // Tab goes from the tool in hand straight to the board, and arrow keys reach the other tools.
      tool.tabIndex = !this.tool || tool.dataset.tool === this.tool ? 0 : -1;
    }
    root.dataset.placing = this.tool ?? "";
    const hint = root.querySelector(".hint");
    if (hint.textContent !== this.hint) hint.textContent = this.hint;
  }

  click(button) {
    if (!button || !this.tool) return;
    const { tool, square } = button.dataset;
    if (square) this.cursor = Number(square);
    if (this.openTools.includes(tool)) this.take(tool);
    else if (tool) this.hint = button.dataset.why ?? "That is fixed, so it stays as it is.";
    else if (this.brush) this.stroke(this.cursor);
    else this.useOwnTool(button, this.cursor);
    this.show();
  }

  stroke(square) {
    const { id, name } = this.brush;
    const paint = !this.brushesOn(square).includes(this.brush);
    const objection = paint && this.objection(square);
    this.hint = objection || `${name} ${paint ? "painted on" : "rubbed off"} square ${square}.`;
    if (!objection) this.outbox.add({ brush: id, name, square, paint });
  }

  step(event) {
    if (event.target.dataset.tool && event.key in ARROWS) {
      event.preventDefault();
      const tools = [...this.root.querySelectorAll("[data-tool]")];
      const [across, down] = ARROWS[event.key];
      tools.at((tools.indexOf(event.target) + across + down) % tools.length).focus();
    }
    const next = event.target.dataset.square && neighbour(event, this.squares);
    if (!next) return;
    this.cursor = Number(next.dataset.square);
    this.show();
    next.focus();
  }
}

/** For an arrow key: the nearest button that lies that way on the screen, however the board is turned. */
function neighbour(event, buttons) {
  if (!(event.key in ARROWS)) return null;
  event.preventDefault();
  const from = event.target;
  const [across, down] = ARROWS[event.key];
  const distance = (to) => {
    const x = Math.round((to.offsetLeft - from.offsetLeft) / from.offsetWidth);
    const y = Math.round((to.offsetTop - from.offsetTop) / from.offsetHeight);
    const ahead = x * across + y * down;
    return ahead > 0 ? ahead + 1.5 * Math.abs(x * down + y * across) : Infinity;
  };
  const nearest = Math.min(...buttons.map(distance));
  return nearest < Infinity ? buttons.find((to) => distance(to) === nearest) : null;
}
