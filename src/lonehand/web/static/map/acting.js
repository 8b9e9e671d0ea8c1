// Acts out new events on the map, one at a time. The frame says each in words and lets it be skipped.
import { el, put, svg } from "../base/dom.js";
import { spoil } from "../base/patching.js";
import { outcome, rolled } from "./dice.js";
import { boxOf, through, tileCorners } from "./geometry.js";
import * as marks from "./marks.js";
import { offset, standOn } from "./tokens.js";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const tray = () => document.getElementById("tray");

export class Acting {
  /** In a march the dwarves of one turn all move at once. Holds each one's moves in hand. */
  #marching = null;
  #lastEnds = null;
  #run = 0;

  /** @param {import("./map.js").BattleMap} map */
  constructor(map) {
    this.map = map;
  }

  /** Forget whatever is still being acted out: the position is about to be drawn. */
  stop() {
    this.#run += 1;
    this.next = null;
    this.#marching = null;
  }

  /** @param {import("../game/types.js").GameEvent} event @param {import("../game/types.js").Game} next */
  play(event, next) {
    const { map } = this;
    if (next !== this.next) this.#begin(next);
    if (this.#marching) {
      if (event.type === "moved") return void this.#marching.set(event.figure, this.#after(event));
      if (["quality-rolled", "turnover", "planned", "order-given"].includes(event.type)) return;
      const moves = [...this.#marching.values()];
      this.#marching = event.type === "turn-began" ? new Map() : null;
      const run = this.#run;
      map.camera.reveal(boxOf(this.#lastEnds ?? [[map.camera.x, map.camera.y]], 2));
      return Promise.all(moves).then(() => run === this.#run && !this.#marching && this.#act(event));
    }
    return this.#act(event);
  }

  #begin(next) {
    this.next = next;
    const { layers } = this.map;
    for (const name of ["areas", "bands", "squares", "sight", "way", "tags", "trails"]) put(layers[name]);
    this.map.root.classList.add("reading");
    this.map.callout(null);
    put(tray());
    this.#marching = next.events.some((event) => event.new && event.type === "marched") ? new Map() : null;
    this.#lastEnds = null;
  }

  async #after(event) {
    const run = this.#run;
    this.#lastEnds = [event.end];
    await this.#marching.get(event.figure);
    if (run === this.#run) await this.#slide(event, 130);
  }

  #act(event) {
    const dice = rolled(event);
    if (dice) put(tray(), event.type === "turnover" && [...tray().children], dice);
    const own = this.map.known.get(event.figure)?.side === "dwarves";
    switch (event.type) {
      case "planned":
        return this.#plan(event);
      case "moved":
        this.#watch(event.start, event.end);
        return this.#slide(event, own ? 140 : 230);
      case "fought":
        return this.#fight(event);
      case "fell":
      case "stood":
        this.#fell(event.figure, event.type === "fell");
        return pause(220);
      case "left":
        this.map.figures.delete(event.figure);
        return this.#fade(this.map.borrow(event.figure), { opacity: 0, scale: 0.3 });
      case "card-revealed":
        return this.#turnCard(event);
      case "goblin-placed":
        return this.#arrive(event);
      case "quality-rolled":
        // The player's own dice stay in the tray, and need no wait.
        return own && event.purpose !== "morale" && event.successes ? undefined : pause(380);
      case "turnover":
      case "morale-tested":
      case "die-rolled":
        return pause(520);
      default:
        return undefined;
    }
  }

  #watch(...squares) {
    this.map.camera.reveal(boxOf(squares, 1.5));
  }

  #squareOf(id) {
    return this.map.figures.get(id)?.square;
  }

  #fell(id, fallen) {
    const figure = this.map.figures.get(id);
    if (figure) figure.fallen = fallen;
    this.map.borrow(id)?.classList.toggle("fallen", fallen);
  }

  #fade(node, to) {
    return node?.animate([to], { duration: 300, fill: "forwards" }).finished;
  }

  #slide({ figure, start, end }, duration) {
    const node = this.map.borrow(figure);
    if (!this.map.figures.has(figure)) return undefined;
    this.map.figures.get(figure).square = end;
    return standOn(node, end).animate({ translate: [offset(start), offset(end)] }, { duration, easing: "ease-in-out" }).finished;
  }

  #say(square, heading, detail, keepClear) {
    this.map.callout(square, el("p", { class: "speech" }, el("b", {}, heading), detail && el("small", {}, detail)), keepClear);
  }

  #plan({ figure, intent, reason, path, dice }) {
    const square = this.#squareOf(figure);
    if (!square) return undefined;
    this.#watch(square);
    this.#say(square, intent[0].toUpperCase() + intent.slice(1), reason, path.slice(0, 1));
    put(this.map.layers.trails, marks.trail([square, ...path], "goblins planned"), marks.spot(square, "goblins"));
    put(tray());
    return pause(dice ? 620 : 260);
  }

  async #fight(event) {
    const [from, to] = event.figures.map((id) => this.#squareOf(id));
    if (!from || !to) return;
    const { map } = this;
    const { effects } = map.layers;
    const run = this.#run;
    this.#watch(from, to);
    map.callout(null);
    if (event.kind === "shot") {
      const bolt = svg("path", { class: "bolt", d: through([from, to]), pathLength: 1 });
      put(effects, bolt);
      await bolt.animate({ strokeDashoffset: [0.2, -1] }, 260).finished;
    } else {
      const halfway = from.map((part, axis) => part + (to[axis] - part) * 0.45);
      await map.borrow(event.figures[0]).animate({ translate: [offset(from), offset(halfway), offset(from)] }, 240).finished;
    }
    if (run !== this.#run) return;
    const struck = event.loser === event.figures[0] ? from : to;
    put(effects, event.loser && marks.spot(struck, "hit"), marks.tag(marks.above(struck), outcome(event), event.loser ? "odds" : ""));
    if (["falls", "spared"].includes(event.result)) this.#fell(event.loser, true);
    await pause(680);
    if (run === this.#run) put(effects);
  }

  #turnCard({ tile, name }) {
    const { map } = this;
    const placed = this.next.view.layout.tiles[tile];
    const box = boxOf(tileCorners(placed));
    map.camera.reveal(box);
    const gloom = map.layers.cards.querySelector(`[data-card="${tile}"]`);
    if (gloom) spoil(gloom);
    this.#fade(gloom, { opacity: 0 });
    const middle = [box.x + box.width / 2 - 0.5, box.y + box.height / 2 + 1];
    map.callout(middle, el("p", { class: "turned-card" }, el("small", {}, "Encounter"), el("b", {}, name)));
    return pause(950);
  }

  #arrive({ figure: id, name, square, ambushes }) {
    const { map } = this;
    const { figures, roll_call: rollCall } = this.next.view;
    const order = rollCall.findIndex((entry) => entry.id === id);
    const figure = { ...rollCall[order], ...figures.find((other) => other.id === id), name, square, order, fallen: false, activated: false };
    map.drawFigures([...map.figures.values(), figure]);
    map.borrow(id).animate({ opacity: [0, 1], scale: [1.8, 1] }, 220);
    if (ambushes.length) this.#say(square, "Ambush!", `on ${ambushes.join(", ")}`);
    else map.callout(null);
    return pause(ambushes.length ? 800 : 280);
  }
}
