// What a click, a drag or a key on a square means. The server says whether it may be done.
import { get } from "../base/api.js";
import { put, toast } from "../base/dom.js";
import { activate } from "../game/subjects.js";
import { counted } from "./dice.js";
import { isFloor, placeName, same } from "./geometry.js";
import * as marks from "./marks.js";
import { standOn } from "./tokens.js";

const HOVER_MS = 50;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_DICE = 3;
const PAN_PIXELS = 90;

export class Steering {
  /** Where the band has been told to go, until the order is confirmed. */
  flag = null;
  #hovered = null;
  #timer = 0;

  /**
   * @param {import("./map.js").BattleMap} map @param {import("../game/frame.js").Frame} frame
   * @param {import("./corrections.js").Corrections} corrections @param {import("./intent.js").Intent} intent
   * @param {() => boolean} reading whether an order is being read out in the question's place
   */
  constructor(map, frame, corrections, intent, reading) {
    Object.assign(this, { map, frame, corrections, intent, reading });
    const { drawing } = map.camera;
    this.cursor = document.getElementById("cursor");
    drawing.addEventListener("click", (event) => {
      if (!event.target.closest("[data-subject]")) this.choose(map.camera.squareAt(event), event.detail === 2);
    });
    drawing.addEventListener("pointermove", (event) => event.pointerType === "mouse" && !event.buttons && this.#hover(map.camera.squareAt(event)));
    drawing.addEventListener("pointerleave", () => this.#hover(null));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  get #view() {
    return this.frame.game.view;
  }

  #offers(id) {
    return this.frame.options.some((option) => option.id === id);
  }

  /** The figure that is spending its actions. */
  get #mover() {
    return this.frame.game.question?.kind === "action" ? this.#view.activation.figure : undefined;
  }

  reset() {
    this.flag = this.#hovered = null;
  }

  /** A square that stands for no option has been chosen. */
  choose(square, again = false) {
    const { frame } = this;
    if (frame.busy || !frame.game.question) return;
    if (!isFloor(this.#view.layout, square)) return this.plant(null);
    if (frame.panels.current === "correct") return again || this.corrections.put(square);
    if (this.reading()) return undefined;
    if (frame.game.question.kind === "dice") return again || this.intent.choose(square);
    if (this.#mover) return again || this.#moveTo(square);
    if (!this.#view.march) return undefined;
    return same(square, this.flag) ? this.march(square) : this.plant(square);
  }

  march(square) {
    return this.frame.send("march", { square });
  }

  /** Mark a march's goal, or with null take the mark away. */
  plant(square) {
    if (!square && !this.flag) return;
    this.flag = square;
    put(this.map.layers.way, square && marks.flag(square));
    this.frame.refresh();
    if (square) this.#showWay(square, undefined, () => this.flag === square);
  }

  /** Go into contact with an enemy, if that is what a click on it can mean. */
  closeWith(figure) {
    const mover = this.map.figures.get(this.#mover);
    const apart = mover && mover.side !== figure.side && !mover.in_contact.includes(figure.id);
    if (apart) this.frame.send("walk", { square: figure.square });
    return Boolean(apart);
  }

  #moveTo(square) {
    const move = `move:${square}`;
    if (this.#offers(move)) return this.frame.answer([move]);
    return this.#offers("word-move") ? this.frame.answer(["word-move", move]) : this.frame.send("walk", { square });
  }

  lift(event) {
    const figure = this.map.figures.get(event.target.closest(".token")?.dataset.subject.slice(7));
    if (!figure || this.frame.busy || !this.frame.game.question) return undefined;
    if (this.frame.panels.current === "correct") return figure.id;
    const placeable = figure.side === "dwarves" && (this.#view.table.length > 0 || this.#offers("redeploy"));
    return !this.reading() && (placeable || figure.id === this.#mover) ? figure.id : undefined;
  }

  carry(id, [x, y]) {
    standOn(this.map.borrow(id), [x - 0.5, y - 0.5]).classList.add("carried");
    put(this.map.layers.way, marks.spot([x, y].map(Math.floor)));
  }

  async drop(id, square) {
    const { frame, map } = this;
    const figure = map.figures.get(id);
    put(map.layers.way);
    map.drawFigures();
    frame.refresh();
    if (!square || same(square, figure.square)) return;
    if (!isFloor(this.#view.layout, square)) return toast("No figure can stand there.", "warn");
    const correcting = frame.panels.current === "correct";
    if (id === this.#mover && !correcting) {
      const other = map.figureOn(square);
      return other ? this.closeWith(other) : this.#moveTo(square);
    }
    if (this.#offers("redeploy") && !correcting) {
      const who = this.#view.figures.filter(({ side }) => side === "dwarves").length > 1 ? [`member:${id}`] : [];
      frame.page.toggleAttribute("data-previewing", true);
      const { question } = await frame.preview(["redeploy", ...who]).finally(() => frame.page.removeAttribute("data-previewing"));
      const place = `square:${square}`;
      if (question.options.some((option) => option.id === place)) return frame.answer(["redeploy", ...who, place]);
      if (!this.#view.table.length) return toast("Until the first roll, a dwarf may stand anywhere on the starting tile.", "warn");
    }
    return frame.correct({ type: "move", figure: id, square });
  }

  #hover(square) {
    if (same(square, this.#hovered) || this.frame.busy || this.flag || this.intent.chosen || this.reading()) return;
    this.#hovered = square;
    clearTimeout(this.#timer);
    put(this.map.layers.way);
    const mover = this.map.figures.get(this.frame.game.question?.kind === "dice" ? this.map.acting : this.#mover);
    if (!square || !mover || !isFloor(this.#view.layout, square)) return;
    if (this.#offers(`move:${square}`)) return put(this.map.layers.way, marks.trail([mover.square, square], "ours"));
    const other = this.map.figureOn(square);
    const isTarget = this.frame.options.some(({ subject }) => subject === `figure:${other?.id}`);
    if (other?.side === mover.side || isTarget || (other && !this.#mover)) return;
    this.#timer = setTimeout(() => this.#showWay(square, mover.id, () => this.#hovered === square), HOVER_MS);
  }

  async #showWay(square, figure, wanted) {
    const query = new URLSearchParams({ x: square[0], y: square[1], ...(figure && { figure }) });
    const way = await get(`${this.frame.path}/way?${query}`).catch(() => null);
    if (!way || !wanted() || this.frame.busy) return;
    const { path, costs } = way;
    if (!figure) return put(this.map.layers.way, marks.trail(path, "ours march"), marks.flag(square));
    let spent = 0;
    const totals = costs.map((cost) => (spent += cost));
    const now = totals.filter((total) => total <= (this.#view.activation?.actions ?? MOST_DICE)).length;
    put(
      this.map.layers.way,
      marks.trail(path.slice(now), "later"),
      marks.trail(path.slice(0, now + 1), "ours"),
      spent > 0 && marks.tag(marks.above(path.at(-1)), counted(spent, "action")),
    );
  }

  /** Give the keyboard a pointer that can reach any square. */
  showCursor() {
    const { figures, acting } = this.map;
    const start = figures.get(acting) ?? [...figures.values()][0];
    if (!start) return;
    this.#putCursor(start.square);
    this.cursor.focus({ preventScroll: true });
  }

  #putCursor(square) {
    const { map, cursor } = this;
    const { layout } = this.#view;
    this.pointed = square;
    cursor.setAttribute("x", square[0]);
    cursor.setAttribute("y", square[1]);
    const what = map.figureOn(square)?.name ?? (isFloor(layout, square) ? "floor" : "wall");
    put(document.getElementById("announcer"), `${placeName(layout, square)}: ${what}`);
    map.camera.reveal({ x: square[0] - 1, y: square[1] - 1, width: 3, height: 3 });
    this.#hover(square);
  }

  #press(event) {
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    if (step && event.shiftKey) this.map.camera.pan(...step.map((part) => part * PAN_PIXELS));
    else if (event.key === "Escape" && this.flag) this.plant(null);
    else if (event.target !== this.cursor) return;
    else if (step) this.#putCursor(this.pointed.map((part, axis) => part + step[axis]));
    else if (event.key === "Escape") this.cursor.blur();
    else if (event.key === "Enter" && !event.repeat) {
      const figure = this.map.figureOn(this.pointed);
      const subject = figure ? `figure:${figure.id}` : `square:${this.pointed}`;
      const node = this.map.camera.drawing.querySelector(`[data-subject="${CSS.escape(subject)}"]`);
      if (node) activate(this.frame, subject);
      else this.choose(this.pointed);
    } else return;
    event.preventDefault();
  }
}
