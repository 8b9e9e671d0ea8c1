// At a real table, what the program did is read out as orders to carry out, one figure at a time.
import { el, put } from "../base/dom.js";
import { counted, outcome } from "./dice.js";
import { placeName, rowZero, same, tileCorners } from "./geometry.js";
import * as marks from "./marks.js";

const LAYING = ["start-laid", "tile-laid", "walled-up", "sides-joined", "goal-marked"];
const HEADS = ["planned", "card-revealed", "morale-tested", "intended", "reached"];
const DEEDS = ["moved", "stood", "fell", "fought", "left", "wounded", "goblin-placed", "card-dealt", "dealing"];
const WAYS = { moves: "Move", flees: "Flee with", recoils: "Push back", "follows up": "Follow up with" };

/** Whether the player wants orders. @param {import("../game/types.js").Game} game */
export const readsOrders = (game) => game.preferences.orders ?? game.supply.length > 0;

/** Whether an event ends the order that `head` began, and begins another. */
function begins(event, head) {
  const another = event.type === "quality-rolled" && ["activation", "group"].includes(event.purpose) && event.figure !== head?.figure;
  return another || [...HEADS, "turn-began", "marched", "corrected"].includes(event.type);
}

/** Whether a figure's moves after this head are the player's own again. */
const isOver = ({ type, listed }) => !listed && ["intended", "card-revealed", "reached"].includes(type);

/** Cut the log into orders, each with its listed events only. `from` is where it starts among those. */
function cut(events) {
  const orders = [{ events: [], from: 0 }];
  let from = 0;
  let exploring = false; // tiles laid from now on are part of the battle, not of its set-up
  for (const event of events) {
    exploring ||= event.type === "reached";
    if (begins(event, orders.at(-1).head)) orders.push({ head: HEADS.includes(event.type) ? event : undefined, events: [], from });
    const order = orders.at(-1);
    // What the player has just done by hand needs no order.
    const own = (!order.head || isOver(order.head)) && (event.type === "stood" || ["moves", "deploys"].includes(event.how));
    if (event.listed && !own && (DEEDS.includes(event.type) || (exploring && LAYING.includes(event.type)) || (order.head && order.head.type !== "intended" && event !== order.head))) order.events.push(event);
    if (event.listed) from += 1;
  }
  return orders;
}

/** The orders to tick off, and one that needs no tick because it stands beside the question. */
function ordersOf({ events, view, question }) {
  const fresh = events.filter((event) => event.listed);
  const orders = cut(events);
  // A correction in the middle of a goblin's dice leaves its order open.
  while (orders.length > 1 && !orders.at(-1).head && !orders.at(-1).events.length && fresh[orders.at(-1).from]?.type === "corrected") orders.pop();
  const { head, events: latest } = orders.at(-1);
  const goingOn = head?.type === "planned" ? head.listed || head.figure === view.activation?.figure : latest.length > 0;
  const open = question && latest[0]?.type !== "dealing" && (head ? question.chance && goingOn : latest.length > 0) ? orders.pop() : undefined;
  const toDo = orders.filter((order) => order.events.some(({ type }) => [...DEEDS, ...LAYING].includes(type)));

  const marched = fresh.find(({ type }) => type === "marched");
  const dwarves = new Set(view.roll_call.filter(({ side }) => side === "dwarves").map(({ id }) => id));
  const halts = new Map(fresh.filter(({ how, figure }) => how === "moves" && dwarves.has(figure)).map((move) => [move.figure, move]));
  if (marched && halts.size) toDo.unshift({ head: marched, events: [...halts.values()], from: 0 });

  const inBattle = new Set([...orders, open].flatMap((order) => order?.events ?? []));
  const laying = fresh.find((event) => LAYING.includes(event.type) && !inBattle.has(event));
  if (view.layout.finished && laying) toDo.unshift({ layout: laying, events: [], from: 0 });
  return { fresh, toDo, open };
}

/** The event that bears an order's tick. */
const tickOf = ({ layout, head, events }) => layout ?? (head?.listed ? head : events[0]);

/** The figures that a correction has since put elsewhere or taken off: their moves no longer hold. */
function overtaken(fresh, view) {
  const ends = new Map();
  for (const { type, figure, end, square } of fresh) {
    if (["moved", "goblin-placed"].includes(type)) ends.set(figure, end ?? square);
    else if (type === "left") ends.delete(figure);
  }
  const stands = (id, square) => view.figures.some((figure) => figure.id === id && same(figure.square, square));
  const corrected = fresh.some(({ type }) => type === "corrected");
  return new Set([...ends].flatMap(([id, square]) => (corrected && !stands(id, square) ? [id] : [])));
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

function heading({ layout, head, events }) {
  if (layout) return ["Copy this layout, and stand the dwarves as shown.", "The brass 0 marks each tile's row 0 and column 0."];
  if (events[0]?.type === "dealing" && !head) return ["Deal the encounter cards.", ""];
  if (head?.type === "planned") return [`${head.name} ${head.intent}.`, head.reason[0].toUpperCase() + head.reason.slice(1)];
  return [head?.text ?? "On your table:", ""];
}

export class Orders {
  #toDo = [];
  #done = 0;
  #fresh = [];
  #open;
  #overtaken = new Set();

  /** @param {import("./map.js").BattleMap} map @param {(done: number[]) => void} tick */
  constructor(map, tick) {
    Object.assign(this, { map, tick });
  }

  /** @param {import("../game/types.js").Game} game */
  read(game) {
    this.game = game;
    ({ toDo: this.#toDo, fresh: this.#fresh, open: this.#open } = readsOrders(game) ? ordersOf(game) : { toDo: [], fresh: [] });
    const next = this.#toDo.findIndex((order) => !tickOf(order).done);
    this.#done = next < 0 ? this.#toDo.length : next;
    this.#overtaken = overtaken(this.#fresh, game.view);
  }

  #holds({ type, figure }) {
    return !(["moved", "goblin-placed"].includes(type) && this.#overtaken.has(figure));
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
    if (current) for (const name of ["areas", "bands", "squares", "sight", "tags"]) put(map.layers[name]);
    if (order.layout) return [];
    const { head } = order;
    const events = order.events.filter((event) => this.#holds(event));
    const actor = map.figures.get(head?.figure);
    const runs = marks.trails(events);
    const placed = events.filter(({ type }) => type === "goblin-placed").map(({ square }) => square);
    const fighters = events.flatMap((event) => event.figures ?? []).flatMap((id) => (map.figures.has(id) ? [map.figures.get(id).square] : []));
    const intended = !current && actor && !events.some(({ type }) => type === "quality-rolled") && this.game.question.kind === "goblin-activation" ? [actor.square, ...head.path] : [];
    put(
      map.layers.trails,
      marks.trail(intended, "goblins planned"),
      runs.map(({ figure, squares }) => marks.trail(squares, `${map.known.get(figure)?.side} done`)),
      [...placed, ...(actor ? [actor.square] : [])].map((square) => marks.spot(square, "goblins")),
    );
    const laid = events.filter(({ type }) => type === "tile-laid").flatMap(({ tile }) => tileCorners(this.game.view.layout.tiles[tile]));
    const squares = [...laid, ...placed, ...fighters, ...runs.flatMap((run) => run.squares), ...intended, ...(actor ? [actor.square] : [])];
    return squares.length ? squares : null;
  }

  /** The figures as they stand once an order is carried out: the later events, taken back. */
  #figuresAfter(order) {
    const { view } = this.game;
    const figures = new Map(view.figures.map((figure) => [figure.id, { ...figure, activated: false }]));
    const next = this.#toDo[this.#done + 1] ?? this.#open;
    const later = order.layout ? this.#fresh : next ? this.#fresh.slice(next.from) : [];
    const change = (id, values) => figures.has(id) && Object.assign(figures.get(id), values);
    for (const event of later.filter((one) => this.#holds(one)).toReversed()) {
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
    const lines = events.filter((event) => this.#holds(event)).map((event) => instruction(event, this.game.view.layout));
    const corrected = new Set(events.filter((event) => !this.#holds(event)).map(({ name }) => `${name} stays as you corrected it.`));
    return events.length > 0 && el("ol", { class: "orders" }, [...lines, ...corrected].map((line) => el("li", {}, line)));
  }

  /** The order that waits for dice, to be shown with the question. */
  openOrder() {
    const order = this.#open;
    return order && [order.head && el("p", { class: "plan" }, order.head.text), this.#list(order)];
  }

  interlude() {
    const order = this.current;
    if (!order) return null;
    const go = (done) => () => this.tick(this.#toDo.slice(0, done).map((one) => this.#fresh.indexOf(tickOf(one))));
    const count = this.#toDo.length;
    const button = (label, done, more = {}) => el("button", { type: "button", class: "button", onclick: go(done), ...more }, label);
    const [prompt, why] = heading(order);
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

export function tileList({ tiles, outdoor }) {
  if (outdoor) return el("p", {}, `${tiles[0].name}: ${counted(tiles.length, "large tile")}, with row 0 to the ${rowZero(tiles[0])}.`);
  return el("ul", { class: "plain tile-list" }, tiles.map((tile) => el("li", {}, el("b", {}, tile.label), ` ${tile.name}, row 0 to the ${rowZero(tile)}`)));
}
