// The dungeon's board, inside the frame that both games share.
import { el, put } from "../base/dom.js";
import { startGame } from "../game/frame.js";
import { Acting } from "./acting.js";
import { Corrections } from "./corrections.js";
import { rolled } from "./dice.js";
import { squareIn, tileCorners } from "./geometry.js";
import { bindGestures } from "./gestures.js";
import { Intent } from "./intent.js";
import { BattleMap } from "./map.js";
import { trail, trails } from "./marks.js";
import { Orders, readsOrders } from "./orders.js";
import { choicesCallout, illustrate, isSpeltOut, settings, totals } from "./prompts.js";
import { sheet, showGoal, showRoster } from "./roster.js";
import { Steering } from "./steering.js";

const MOVING_ON = ["done", "end", "end-turn", "by-card", "keep", "ready"];
const MAJOR = ["card-revealed", "fought", "turnover", "left", "marched", "planned", "ended"];
const ROLLS_SHOWN = 2;
const ZOOM_STEP = 1.3;
const SIDES = { dwarves: "Dwarves' turn", goblins: "Goblins' turn" };

const map = new BattleMap();
const acting = new Acting(map);
const figureOf = (subject) => map.figures.get(subject?.match(/^figure:(.*)/)?.[1]);
const zooms = { in: () => map.camera.zoom(ZOOM_STEP), out: () => map.camera.zoom(1 / ZOOM_STEP), fit: () => map.toggleWhole() };

const frame = startGame({
  render(game) {
    acting.stop();
    steering.reset();
    orders.read(game);
    intent.read(game);
    map.ground.update(game, frame);
    draw(game);
  },
  animate: (event, _, next) => (readsOrders(next) || !map.view.layout.finished ? undefined : acting.play(event, next)),
  interlude: () => orders.interlude() ?? intent.interlude(),
  totals: (game) => totals(game, frame, steering, orders),
  illustrate: (option, game) => illustrate(option, game, map, frame.narrowed),
  isPrimary: ({ id }) => MOVING_ON.includes(id),
  isSpeltOut: (option) => isSpeltOut(option, frame.game),
  refreshed: () => intent.callout() || choicesCallout(map, frame, Boolean(orders.current)),
  activate,
  peek: (subject) => figureOf(subject)?.turnover && sheet(figureOf(subject), map),
  inspect: (subject) => figureOf(subject)?.turnover && sheet(figureOf(subject), map),
  corrections: (game) => corrections.panel(game),
  settings,
  moment: ({ view }) => (view.turn ? [el("b", {}, `Turn ${view.turn}${view.turn_limit ? ` of ${view.turn_limit}` : ""}`), el("span", { class: "whose" }, SIDES[view.side])] : el("b", {}, "Set-up")),
  logClass: ({ type }) => (type === "turn-began" ? "heading" : MAJOR.includes(type) ? "major" : ""),
  keys: [
    { keys: ["m"], label: "March the band" },
    { keys: ["x"], label: "Point at any square: arrows, then Enter", run: () => steering.showCursor() },
    { keys: [], shown: "Shift ← →", label: "Pan the map" },
    { keys: ["+", "="], label: "Zoom in", repeats: true, run: zooms.in },
    { keys: ["-"], shown: "−", label: "Zoom out", repeats: true, run: zooms.out },
    { keys: ["f"], label: "The whole map, or back to the band", run: zooms.fit },
    { keys: ["d"], label: "Let the program roll or draw" },
  ],
});
const corrections = new Corrections(map, frame);
const intent = new Intent(map, frame);
const steering = new Steering(map, frame, corrections, intent, () => Boolean(orders.current));
const orders = new Orders(map, async (done) => {
  await frame.send("ticks", { done });
  // The frame would have a screen reader hear the whole move again.
  put(document.getElementById("announcer"), ["prompt", "totals", "options"].map((id) => `${document.getElementById(id).textContent} `));
  document.querySelector('[data-order="done"]')?.focus();
});

/** @param {import("../game/types.js").Game} game */
function draw(game) {
  const news = game.events.filter((event) => event.new);
  const marched = news.some(({ type }) => type === "marched");
  frame.page.dataset.asking = game.question?.kind ?? "";
  map.root.classList.toggle("reading", Boolean(orders.current));
  map.show(game);
  showGoal(game.view);
  showRoster(map, game);
  const theirs = trails(marched ? [] : news).filter(({ figure }) => map.figures.get(figure)?.side === "goblins");
  put(map.layers.trails, theirs.map(({ squares }) => trail(squares, "goblins done past")));
  const ordered = orders.draw();
  put(document.getElementById("tray"), (orders.current?.events ?? stillOnTheTable(game, marched)).map(rolled).filter(Boolean).slice(-ROLLS_SHOWN));
  map.look(ordered && (orders.current || game.question?.chance) ? ordered : whereItHappens(game));
}

/** The events whose dice still lie there: all that are new, or those of the activation in hand. */
function stillOnTheTable({ events, view }, marched) {
  const lastRoll = events.findLastIndex(({ type, purpose }) => type === "quality-rolled" && ["activation", "group"].includes(purpose));
  return (view.activation || marched) && lastRoll >= 0 ? events.slice(lastRoll) : events.filter((event) => event.new);
}

/** The squares that the player needs to see to answer. */
function whereItHappens({ view, question, events }) {
  const subjects = (question?.options ?? []).map(({ subject }) => subject ?? "");
  if (!view.figures.length || subjects[0]?.startsWith("tile:")) return [];
  if (question?.kind === "encounter") return view.figures.filter(({ tile }) => view.facedown.includes(tile)).flatMap(({ tile }) => tileCorners(view.layout.tiles[tile]));
  const actor = map.figures.get(map.acting);
  const card = events.findLast((event) => event.new && event.type === "card-revealed");
  const figures = subjects.map(figureOf).filter(Boolean);
  const squares = [
    ...(actor ? [actor, ...figures].map(({ square }) => square) : figures.map(({ square }) => square)),
    ...(question?.kind === "word-square" ? [] : subjects.filter((subject) => subject.startsWith("square:")).map(squareIn)),
    ...(card && !view.layout.outdoor ? tileCorners(view.layout.tiles[card.tile]) : []),
  ];
  return squares.length ? squares : view.figures.filter(({ side }) => side === "dwarves").map(({ square }) => square);
}

/** A click on a figure or a lit square that means something other than its option. */
function activate(subject, options) {
  const figure = figureOf(subject);
  const { question } = frame.game;
  if (frame.panels.current === "correct") {
    if (figure) corrections.select(subject);
    else if (subject.startsWith("square:")) corrections.put(squareIn(subject));
    return true;
  }
  if (orders.current) return true;
  if (options.length) intent.cancel();
  if (!figure || options.length) return false;
  if (question?.kind === "deploy") return Boolean(frame.options.some(({ id }) => id === `square:${figure.square}`) && frame.choose(`square:${figure.square}`));
  if (question?.kind === "dice" && figure.side === frame.game.view.side && !figure.activated) return Boolean(chooseInstead(figure));
  if (question?.kind === "dice" && figure.side !== frame.game.view.side) return Boolean(intent.choose(figure.square));
  if (isNext(figure)) return Boolean(frame.answer(["end", `activate:${figure.id}`]));
  if (steering.closeWith(figure)) return true;
  map.look([figure.square]);
  return false;
}

/** Whether a click on this figure ends an activation that has done something, and begins its own. */
function isNext({ side, activated, led_by: leader, reaction }) {
  const { activation, figures, side: acting, turn_over: over } = frame.game.view;
  const ends = frame.options.some(({ id }) => id === "end") && (activation.moved || activation.attacked);
  const free = !over && !activation?.order && !figures.some(({ ordered }) => ordered);
  return ends && free && side === acting && !activated && (side === "dwarves" || leader || reaction === "command");
}

/** No die has been rolled, so the choice of figure can be taken back. */
async function chooseInstead({ id }) {
  if ((await frame.send("undo")) && frame.options.some((option) => option.id === `activate:${id}`)) frame.choose(`activate:${id}`);
}

bindGestures(map.camera, {
  lift: (event) => steering.lift(event),
  carry: (figure, point) => steering.carry(figure, point),
  drop: (figure, square) => steering.drop(figure, square),
});
for (const type of ["pointerover", "focusin"]) {
  map.root.addEventListener(type, (event) => {
    if (frame.busy || orders.current || event.pointerType === "touch") return;
    map.point(figureOf(event.target.closest("[data-subject]")?.dataset.subject)?.id);
  });
}
map.root.addEventListener("pointerleave", () => frame.busy || orders.current || map.point(undefined));
for (const button of map.root.querySelectorAll("[data-zoom]")) button.addEventListener("click", zooms[button.dataset.zoom]);
for (const button of map.root.querySelectorAll("[data-overlay]")) {
  button.addEventListener("click", () => {
    const { overlay } = button.dataset;
    if (!map.overlays.delete(overlay)) map.overlays.add(overlay);
    button.setAttribute("aria-pressed", map.overlays.has(overlay));
    map.drawOverlays();
  });
}
