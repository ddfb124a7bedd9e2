// A path that is being drawn on a grid. Nothing is saved until it is finished, so the tab keeps it till then.

const USUAL_COLUMNS = 10;
const USUAL_ROWS = 7;
const SKETCH_HELP = "Drag from the start to the goal, or tap each corner. Tap a square of the path to go back to it.";

const sameCell = (one, other) => String(one) === String(other);

/** The cells after `from` up to `to`, first along one axis and then along the other. */
function cellsBetween(from, to, axes) {
  const at = [...from];
  const cells = [];
  for (const axis of axes) {
    while (at[axis] !== to[axis]) {
      at[axis] += Math.sign(to[axis] - at[axis]);
      cells.push([...at]);
    }
  }
  return cells;
}

class Sketch {
  earlier = []; // The path before each stroke.
  hint = SKETCH_HELP;

  constructor(key, path, largestGrid) {
    Object.assign(this, { key, path, largestGrid });
    this.columns = Math.max(USUAL_COLUMNS, ...path.map(([column]) => column + 1));
    this.rows = USUAL_ROWS;
    this.cursor = path.at(-1) ?? [0, 0];
  }

  static unfinished(key, largestGrid) {
    const path = JSON.parse(sessionStorage.getItem(key));
    return path && new Sketch(key, path, largestGrid);
  }

  close() {
    sessionStorage.removeItem(this.key);
  }

  placeOf(cell) {
    return this.path.findIndex((other) => sameCell(other, cell));
  }

  /** The start of a stroke, which `takeBack` undoes whole. */
  begin(path = this.path) {
    this.earlier.push(this.path);
    [this.path, this.hint] = [path, SKETCH_HELP];
  }

  takeBack() {
    this.path = this.earlier.pop() ?? this.path.slice(0, -1);
  }

  tap(cell) {
    const isEnd = sameCell(cell, this.path.at(-1));
    this.begin(isEnd ? this.path.slice(0, -1) : this.path);
    if (!isEnd) this.reach(cell);
  }

  /** A drag that strays onto the path must not cut it, but may rub out the square that it has just left. */
  dragTo(cell) {
    if ([-1, this.path.length - 2].includes(this.placeOf(cell))) this.reach(cell);
  }

  reach(cell) {
    const { path } = this;
    this.cursor = cell;
    if (!path.length) return void (this.path = [cell]);
    if (this.placeOf(cell) >= 0) return void (this.path = path.slice(0, this.placeOf(cell) + 1));
    const ways = [[0, 1], [1, 0]].map((axes) => cellsBetween(path.at(-1), cell, axes));
    const way = ways.find((cells) => cells.every((step) => this.placeOf(step) < 0));
    this.hint = way ? SKETCH_HELP : `The path cannot cross itself. Carry on from square ${path.length}.`;
    if (way) this.path = [...path, ...way];
  }

  show(element) {
    const { path, columns } = this;
    sessionStorage.setItem(this.key, JSON.stringify(path));
    this.rows = Math.min(this.largestGrid, Math.max(this.rows, ...path.map(([, row]) => row + 2)));
    const cells = Array.from({ length: columns * this.rows }, (_, n) => this.button([n % columns, Math.floor(n / columns)]));
    const line = path.map(([column, row]) => `${column + 0.5},${row + 0.5}`).join(" ");
    draw(
      element,
      `<div class="grid" style="--columns:${columns}">
        <svg viewBox="0 0 ${columns} ${this.rows}" aria-hidden="true"><polyline points="${line}"></polyline></svg>
        ${cells.join("")}
      </div>
      <div class="actions">
        <button class="button main" data-do="finish">Use ${path.length} square${path.length === 1 ? "" : "s"}</button>
        <button class="button" data-do="back">Take back</button>
        <button class="button" data-do="clear">Clear</button>
        <button class="button" data-do="cancel">Cancel</button>
      </div>`,
    );
  }

  button(cell) {
    const square = this.placeOf(cell) + 1;
    const label = `Column ${cell[0] + 1}, row ${cell[1] + 1}${square ? `: square ${square}` : ""}`;
    const kind = square && square === this.path.length ? "on end" : square ? "on" : "";
    const stop = sameCell(cell, this.cursor) ? 0 : -1;
    return `<button data-cell="${cell}" class="${kind}" tabindex="${stop}" aria-label="${label}">${square || ""}</button>`;
  }
}
