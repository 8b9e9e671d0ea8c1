// At a real table, what the program did is read out as orders to carry out, one figure at a time.
import { el, put } from "../base/dom.js";
import { counted, outcome } from "./dice.js";
import { placeName, rowZero } from "./geometry.js";
import * as marks from "./marks.js";

const LAYING = ["start-laid", "tile-laid", "goal-marked"];
const DEEDS = ["moved", "stood", "fell", "fought", "left", "wounded", "goblin-placed"];
const WAYS = { moves: "Move", flees: "Flee with", recoils: "Push back", "follows up": "Follow up with" };

/** Whether the player wants orders. @param {import("../game/types.js").Game} game */
export const readsOrders = (game) => game.preferences.orders ?? game.supply.length > 0;

/** The plan that the goblin now acting follows, among the events so far. */
export function planInHand(events) {
  const last = events.findLast(({ type }) => type === "planned" || type === "turn-began");
  return last?.type === "planned" ? last : undefined;
}

/** Cut the new events at each goblin's plan and at each card. */
function cut({ events, view, question }) {
  const fresh = events.filter((event) => event.new);
  const earlier = events.filter((event) => !event.new);
  const lastHead = earlier.findLast(({ type }) => ["planned", "turn-began", "card-revealed", "quality-rolled"].includes(type));
  const placing = fresh.some(({ type }) => type === "goblin-placed") && lastHead?.type === "card-revealed";
  const orders = [{ head: placing ? lastHead : planInHand(earlier), events: [], from: 0 }];
  for (const [from, event] of fresh.entries()) {
    if (event.type === "planned" || event.type === "card-revealed") orders.push({ head: event, events: [], from });
    else if (event.type === "turn-began" || event.type === "marched") orders.push({ events: [], from });
    else orders.at(-1).events.push(event);
  }
  // An order that is waiting for the player's dice is shown beside them.
  const open = question?.chance && orders.at(-1).head && question.kind !== "encounter" ? orders.pop() : undefined;
  const toDo = orders.filter(({ head, events: own }) => head && own.some(({ type }) => DEEDS.includes(type)));
  const justLaid = view.layout.finished && (fresh.some(({ type }) => LAYING.includes(type)) || !earlier.some(({ type }) => type === "turn-began") && fresh.some(({ type }) => type === "turn-began"));
  if (justLaid && !fresh.some(({ type }) => type === "corrected")) toDo.unshift({ layout: true, events: [], from: -1 });
  return { fresh, toDo, open };
}

function instruction(event, layout) {
  const { type, name } = event;
  if (type === "moved") return [`${WAYS[event.how] ?? "Move"} ${name} to `, el("b", {}, placeName(layout, event.end)), "."];
  if (type === "goblin-placed") {
    const ambush = event.ambushes.length > 0 && el("span", { class: "chip bad" }, `Ambush on ${event.ambushes.join(", ")}!`);
    return [`Put ${name} on `, el("b", {}, placeName(layout, event.square)), ". ", ambush];
  }
  if (type === "fought") {
    const loser = event.names[event.figures.indexOf(event.loser)];
    const verb = event.kind === "shot" ? "shoots at" : "strikes at";
    return [`${event.names[0]} ${verb} ${event.names[1]}, ${event.totals.join(" against ")}. `, el("b", {}, loser ? `${loser}: ${outcome(event)}.` : "No effect.")];
  }
  if (type === "quality-rolled" && event.purpose === "activation") return `Rolled ${event.dice.join(", ")}: ${counted(event.successes, "action")}.`;
  return event.text;
}

export class Orders {
  #toDo = [];
  #done = 0;
  #fresh = [];
  #open;

  /** @param {import("./map.js").BattleMap} map @param {() => void} changed */
  constructor(map, changed) {
    Object.assign(this, { map, changed });
  }

  /** @param {import("../game/types.js").Game} game */
  read(game) {
    const seen = this.game?.point === game.point;
    this.game = game;
    ({ toDo: this.#toDo, fresh: this.#fresh, open: this.#open } = readsOrders(game) ? cut(game) : { toDo: [], fresh: [] });
    if (!seen) this.#done = 0;
  }

  /** The order that waits to be ticked off. */
  get current() {
    return this.#toDo[this.#done];
  }

  /** Draw the order in hand, and return the squares that it is about; or null if there is none. */
  draw() {
    const { map, current } = this;
    const order = current ?? this.#open;
    if (!order) return null;
    if (current) map.drawFigures(this.#figuresAfter(current));
    if (current) for (const name of ["areas", "squares", "sight", "tags"]) put(map.layers[name]);
    if (order.layout) return [];
    const { head, events } = order;
    const actor = map.figures.get(head.figure);
    const runs = marks.trails(events);
    const placed = events.filter(({ type }) => type === "goblin-placed").map(({ square }) => square);
    const intended = !current && actor && !events.some(({ type }) => type === "quality-rolled") && this.game.question.kind === "goblin-activation" ? [actor.square, ...head.path] : [];
    put(
      map.layers.trails,
      marks.trail(intended, "goblins planned"),
      runs.map(({ figure, squares }) => marks.trail(squares, `${map.known.get(figure)?.side} done`)),
      [...placed, ...(actor ? [actor.square] : [])].map((square) => marks.spot(square, "goblins")),
    );
    const squares = [...placed, ...runs.flatMap((run) => run.squares), ...intended, ...(actor ? [actor.square] : [])];
    return squares.length ? squares : null;
  }

  /** The figures as they stand once an order is carried out: the later events, taken back. */
  #figuresAfter(order) {
    const { view } = this.game;
    const figures = new Map(view.figures.map((figure) => [figure.id, { ...figure, activated: false }]));
    const next = this.#toDo[this.#done + 1] ?? this.#open;
    const later = order.layout ? this.#fresh : next ? this.#fresh.slice(next.from) : [];
    const change = (id, values) => figures.has(id) && Object.assign(figures.get(id), values);
    for (const event of later.toReversed()) {
      const { type, figure: id } = event;
      if (type === "left") figures.set(id, { ...view.roll_call.find((entry) => entry.id === id), ...this.map.known.get(id), square: event.square });
      else if (type === "goblin-placed") figures.delete(id);
      else if (type === "moved") change(id, { square: event.start });
      else if (type === "stood" || type === "fell") change(id, { fallen: type === "stood" });
      else if (type === "fought" && event.result === "falls") change(event.loser, { fallen: false });
    }
    return [...figures.values()];
  }

  #list({ events }) {
    return events.length > 0 && el("ol", { class: "orders" }, events.map((event) => el("li", {}, instruction(event, this.game.view.layout))));
  }

  /** The order that waits for dice, to be shown with the question. */
  openOrder() {
    const order = this.#open;
    return order && [el("p", { class: "plan" }, order.head.text), this.#list(order)];
  }

  interlude() {
    const order = this.current;
    if (!order) return null;
    const go = (done) => () => {
      this.#done = done;
      this.changed();
    };
    const count = this.#toDo.length;
    const button = (label, done, more = {}) => el("button", { type: "button", class: "button", onclick: go(done), ...more }, label);
    const { head } = order;
    const [prompt, why] = order.layout
      ? ["Copy this layout, and stand the dwarves as shown.", "The brass 0 marks each tile's row 0 and column 0."]
      : head.type === "planned"
        ? [`${head.name} ${head.intent}.`, head.reason[0].toUpperCase() + head.reason.slice(1)]
        : [`${head.label}: ${head.name}.`, ""];
    return {
      tone: "ordering",
      prompt,
      totals: el("p", { class: "hint" }, count > 1 && el("b", {}, `${this.#done + 1} of ${count}. `), why),
      options: el("div", { class: "order-list", tabindex: 0, role: "group", "aria-label": "To do on your table" }, order.layout ? tileList(this.game.view.layout) : this.#list(order)),
      primary: [
        this.#done > 0 && button("Back", this.#done - 1),
        count - this.#done > 1 && button("All done", count),
        button(["Done", el("kbd", { "aria-hidden": "true" }, "Space")], this.#done + 1, { class: "button option primary", "data-key": "Space", "data-order": "done" }),
      ],
    };
  }
}

export const tileList = ({ tiles }) =>
  el("ul", { class: "plain tile-list" }, tiles.map((tile) => el("li", {}, el("b", {}, tile.label), ` ${tile.name}, row 0 to the ${rowZero(tile)}`)));
