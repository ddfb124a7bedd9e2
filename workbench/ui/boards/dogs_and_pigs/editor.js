// The layout editor: boulders and safe squares, which are placed, picked up and moved, beside the brushes.

class Editor extends Painter {
  held = null; // The square whose thing is picked up. Nothing changes until it is put down.

  get ownHelp() {
    return "Tap an empty square to place one. Tap a boulder or a safe square to move it or take it off.";
  }

  update(data) {
    super.update(data);
    if (this.held && this.thingOn(this.held) !== this.tool) this.take(this.tool);
  }

  take(tool) {
    this.held = null;
    super.take(tool);
  }

  thingOn(square) {
    const edit = this.outbox.edits.findLast(({ source, target }) => square === source || square === target);
    if (!edit) return this.data.layout[square];
    return edit.target === square ? edit.thing : null;
  }

  showOwn(button, square) {
    const thing = this.thingOn(square);
    button.dataset.thing = thing ?? "";
    button.toggleAttribute("data-held", square === this.held);
    return button.dataset.home ? `${button.dataset.home}’ home` : this.data.names[thing]?.toLowerCase();
  }

  objection(square) {
    return this.thingOn(square) === "boulders" ? `Nobody can land on square ${square}: it has a boulder.` : "";
  }

  useOwnTool(button, square) {
    const { held } = this;
    const { home } = button.dataset;
    const { names, locked } = this.data;
    const [thing, name] = [this.thingOn(square), names[this.tool]];
    const [painted] = this.brushesOn(square);
    if (home) {
      this.hint = `The ${home} start on square ${square}, so it must stay clear.`;
    } else if (locked.includes(thing)) {
      this.hint = `${names[thing]}s are fixed, so they stay as they are.`;
    } else if (square === held) {
      this.edit(held, null, `${name} taken off square ${square}.`);
    } else if (!thing && painted && this.tool === "boulders") {
      this.hint = `Square ${square} has ${painted.name} on it. Pick that brush to rub it out.`;
    } else if (!thing) {
      this.edit(held, square, `${name} ${held ? "moved to" : "placed on"} square ${square}.`);
    } else if (held) {
      this.hint = `Square ${square} is taken. Tap an empty square for the ${name.toLowerCase()}.`;
    } else {
      [this.tool, this.held] = [thing, square];
      this.hint = `${names[thing]} picked up. Tap an empty square to move it, or tap it again to take it off.`;
    }
  }

  edit(source, target, hint) {
    [this.held, this.hint] = [null, hint];
    this.outbox.add({ thing: this.tool, source, target });
  }
}

export default mounted(Editor);
