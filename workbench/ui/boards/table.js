// The table of any game. It shows the frames from table.py in turn, and sends back what is pressed.
// A frame may mark elements with data-action (sent when pressed), data-confirm (asks first),
// data-why (shown instead), and data-route (hops there, data-hop milliseconds at a time).

const DOUBLE_CLICK = 400;
const RETRY_AFTER = 3000; // A press that gets no answer may be made again: its step keeps it from counting twice.
const LAYOUT = `
  <div class="artwork"></div>
  <div class="table">
    <div class="stage"><div class="scene" tabindex="-1"></div></div>
    <div class="beside">
      <div class="rule-cards"></div>
      <div class="panel"></div>
      <div class="history" role="region" aria-label="Moves, newest first" tabindex="0"><ol class="log"></ol></div>
    </div>
  </div>
  <div class="announcer unseen" aria-live="polite"></div>`;

class Table {
  queue = []; // Frames still to show.
  shown = null;
  sentAt = -Infinity;
  lastClick = { timeStamp: -Infinity };

  constructor(root) {
    this.root = root;
    root.className = "frame";
    root.innerHTML = LAYOUT;
    root.onclick = (event) => this.isSecondClick(event) || this.press(event.target);
    root.onkeydown = (event) => this.key(event);
    root.addEventListener("focusin", (event) => this.explain(event.target));
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  update(data) {
    const old = this.data;
    this.data = data;
    this.root.classList.toggle("replay", Boolean(data.replay));
    if (data.artwork !== old?.artwork) draw(this.part("artwork"), data.artwork);
    if (data.step !== old?.step || data.game !== old?.game) this.sentAt = -Infinity;
    if (data.game !== old?.game || data.replay) [this.queue, this.shown] = [[], null];
    const wasPlaying = this.queue.length > 0;
    const known = (this.queue.at(-1) ?? this.shown)?.index ?? -1;
    const latest = data.frames.at(-1);
    const unseen = data.frames.filter((frame) => frame.index > known);
    // The same state can look different, as when somebody gives up.
    if (!unseen.length && wasPlaying) this.queue.splice(-1, 1, latest);
    else this.queue.push(...(unseen.length ? unseen : [latest]));
    if (!wasPlaying) this.advance();
    // Starting a match removes the button that had the focus.
    if (!old && !data.replay && document.activeElement === document.body) this.focusMain();
  }

  // Showing

  advance() {
    clearTimeout(this.timer);
    const frame = this.queue.shift();
    this.paint(frame);
    if (this.queue.length) this.timer = setTimeout(() => this.advance(), frame.pause);
    else if (this.data.then) this.timer = setTimeout(() => this.follow(), frame.pause);
  }

  skip() {
    this.queue = this.queue.slice(-1);
    this.advance();
  }

  follow() {
    this.timer = setTimeout(() => this.follow(), RETRY_AFTER);
    if (!document.hidden) this.report(this.data.then);
  }

  paint(frame) {
    const { data, shown } = this;
    const focused = this.root.getRootNode().activeElement;
    const playing = this.queue.length > 0;
    const changed = frame.html !== shown?.html || frame.index !== shown.index;
    this.shown = frame;
    if (changed) draw(this.part("scene"), frame.html);
    draw(this.part("rule-cards"), frame.cards);
    for (const token of this.root.querySelectorAll("[data-route]")) hop(token);
    if (data.replay) return;
    draw(this.part("panel"), playing ? data.panelBefore : data.panel);
    this.root.dataset.step = playing ? "" : data.step;
    this.root.dataset.showing = `${data.game}/${frame.index}`;
    this.root.classList.toggle("playing", playing);
    if (!changed) return;
    const news = data.log.filter(({ index }) => index > (shown?.index ?? -1) && index <= frame.index);
    this.part("log")[shown ? "prepend" : "replaceChildren"](...news.map(logLine).reverse());
    this.announce(...(shown ? news : news.slice(-1)).map((entry) => entry.text), frame.spoken);
    if (focused && (!focused.closest(".beside") || focused.matches("[aria-disabled]") || !focused.isConnected)) {
      this.focusMain();
    }
  }

  announce(...sentences) {
    const announcer = this.part("announcer");
    const text = sentences.join(" ").trim();
    if (text) announcer.append(withText("p", text));
    if (announcer.children.length > 4) announcer.firstChild.remove();
  }

  /** Shows why this control cannot be used, or takes the last such reason away. */
  explain({ dataset: { why } }) {
    if (why) this.part("detail").replaceChildren(withText("mark", why));
    else if (this.root.querySelector(".detail mark")) draw(this.part("scene"), this.shown.html);
  }

  /** Puts the focus on the likeliest next press, or on the main button to wait there. */
  focusMain() {
    const scene = this.part("scene");
    (scene.querySelector("button[data-action]") ?? scene.querySelector(".main") ?? scene).focus({ preventScroll: true });
  }

  // Pressing

  /** Taps do not always count themselves in `detail`, and a key's click has none. */
  isSecondClick(event) {
    if (!event.detail) return false;
    const last = this.lastClick;
    const samePlace = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 16;
    if (event.detail === 2 || (samePlace && event.timeStamp - last.timeStamp < DOUBLE_CLICK)) return true;
    this.lastClick = event;
    return false;
  }

  press(target) {
    if (this.data.replay || target.closest(".history")) return;
    const control = target.closest("[data-action], [data-why]");
    const { action, confirm, why } = control?.dataset ?? {};
    if (this.queue.length && action !== "new") return this.skip();
    if (why) {
      this.explain(control);
      this.announce(why);
    } else if (confirm && control.textContent !== confirm) {
      const label = control.textContent;
      control.textContent = confirm;
      control.addEventListener("blur", () => (control.textContent = label), { once: true });
    } else if (action && performance.now() - this.sentAt > RETRY_AFTER) {
      this.sentAt = performance.now();
      clearTimeout(this.timer);
      this.report(isNaN(action) ? action : Number(action));
    }
  }

  report(action) {
    this.send({ game: this.data.game, step: this.data.step, index: this.shown.index, action });
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest(".beside")) return;
    const scene = this.part("scene");
    if (event.key in ARROWS) {
      event.preventDefault();
      const controls = [...scene.querySelectorAll("button:not([aria-disabled])")].sort(inReadingOrder);
      const [across, down] = ARROWS[event.key];
      controls.at((controls.indexOf(event.target) + across + down) % controls.length)?.focus();
    } else if (event.repeat && event.key !== "Tab") {
      event.preventDefault(); // A held key presses once.
    } else if (/^[a-z]$/i.test(event.key)) {
      const control = scene.querySelector(`[aria-keyshortcuts="${event.key}" i]`);
      if (!control) return;
      event.stopPropagation(); // Streamlit has shortcuts of its own.
      this.press(control);
    }
  }
}

function inReadingOrder(one, other) {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return Math.round(a.top - b.top) || a.left - b.left;
}

function withText(name, textContent) {
  return Object.assign(document.createElement(name), { textContent });
}

function logLine({ text, colour }) {
  const line = withText("li", text);
  line.style.setProperty("--seat", colour);
  return line;
}

/** Plays a token's route once: offsets from its own square, in squares. */
function hop(token) {
  if (token.hasHopped || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  token.hasHopped = true;
  const turned = getComputedStyle(token).getPropertyValue("--turned").trim() === "1";
  const stops = token.dataset.route.split(" ").map((stop) => {
    const offsets = stop.split(",").map((squares) => `${squares * 100}%`);
    return { translate: (turned ? offsets.reverse() : offsets).join(" "), easing: "ease-in-out" };
  });
  token.animate(stops, (stops.length - 1) * token.dataset.hop);
}

export default mounted(Table);
