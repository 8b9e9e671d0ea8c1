// The drawn map: the ground, cards, lit squares and figures, and the overlays of one of them.
import { put, svg } from "../base/dom.js";
import { patch, spoil } from "../base/patching.js";
import { Camera } from "./camera.js";
import { worstFate } from "./dice.js";
import { area, boxOf, centre, floorOf, same, squareIn, tileCorners } from "./geometry.js";
import { Ground } from "./ground.js";
import * as marks from "./marks.js";
import { Minimap } from "./minimap.js";
import { outward, token } from "./tokens.js";

const TORCH_RADIUS = 4.5;
const MOST_TORCHES = 12;
const byId = (id) => document.getElementById(id);

export class BattleMap {
  /** The figures as drawn, by id. */
  figures = new Map();
  /** Every figure seen so far, so that one who has left can still be pictured. */
  known = new Map();
  /** The overlays that are switched on. */
  overlays = new Set(["reach", "sight", "bands", "command"]);
  /** The figure whose dice or actions are being chosen. @type {string | undefined} */
  acting;
  /** @type {string | undefined} */ #pointed;
  #wanted = null;
  #tiles = -1;

  constructor() {
    this.root = byId("battle");
    this.layers = Object.fromEntries([...this.root.querySelectorAll("[data-layer]")].map((node) => [node.dataset.layer, node]));
    this.ground = new Ground(this);
    this.camera = new Camera(byId("map"), [...this.root.querySelectorAll(".sheet")], () => {
      this.#placeCallout();
      this.minimap.follow();
    });
    this.minimap = new Minimap(this.camera);
    new ResizeObserver(() => {
      this.camera.measure();
      this.camera.draw();
      if (this.#wanted) this.look(this.#wanted);
    }).observe(byId("viewport"));
  }

  /** @param {import("../game/types.js").Game} game */
  show({ view, question }) {
    this.view = view;
    const chosen = question?.kind === "dice" && question.options[0].subject?.match(/^figure:(.*)/)?.[1];
    // A roll of the player's own dice is asked for by the figure's name.
    const rolling = question?.kind.endsWith("-activation") && view.figures.find(({ name }) => question.prompt.startsWith(`${name}:`));
    this.acting = chosen || rolling?.id || view.activation?.figure;
    this.#pointed = undefined;
    this.root.classList.toggle("at-table", view.table.length > 0);
    this.root.classList.toggle("laying", !view.layout.finished);
    const { tiles } = view.layout;
    this.root.classList.toggle("bare", !tiles.length);
    if (tiles.length) this.camera.bounds = boxOf(tiles.flatMap(tileCorners));
    for (const name of ["effects", "way", "trails"]) put(this.layers[name]);
    this.#drawCards(view, question);
    this.#drawSquares(question);
    this.drawFigures(view.figures);
    this.drawOverlays();
    this.#drawOdds(view);
    this.minimap.draw(view);
  }

  drawFigures(figures = [...this.figures.values()]) {
    const order = new Map(this.view.roll_call.map(({ id }, place) => [id, place]));
    this.figures = new Map(figures.map((figure) => [figure.id, { order: order.get(figure.id), ...figure, acting: figure.id === this.acting }]));
    for (const figure of this.figures.values()) this.known.set(figure.id, figure);
    patch(this.layers.figures, [...this.figures.values()].map(outward), token);
    const torches = figures.filter(({ side }) => side === "dwarves").slice(0, MOST_TORCHES).map(({ square }) => centre(square));
    patch(this.layers.light, torches, ([cx, cy]) => svg("circle", { cx, cy, r: TORCH_RADIUS, fill: "url(#torch)" }));
  }

  /** A figure's token, to be moved about. It is drawn afresh with the next position. */
  borrow(id) {
    const node = [...this.layers.figures.children].find(({ dataset }) => dataset.subject === `figure:${id}`);
    if (node) spoil(node);
    return node;
  }

  figureOn(square) {
    return [...this.figures.values()].find((figure) => same(figure.square, square));
  }

  /** Show the overlays of the figure that is pointed at. @param {string} [id] */
  point(id) {
    if (id === this.#pointed) return;
    this.#pointed = id;
    this.drawOverlays();
  }

  drawOverlays() {
    const figure = this.figures.get(this.#pointed) ?? this.figures.get(this.acting);
    const on = (name) => this.overlays.has(name);
    const everyone = [...this.figures.values()];
    const side = figure?.side ?? this.view.side;
    const leaders = everyone.filter((other) => other.side === side && other.command?.length);
    // The lit squares already are the reach of the figure that is spending actions.
    const moving = figure?.id === this.view.activation?.figure;
    const hasFoes = everyone.some((other) => other.side !== side);
    const areas = [
      ...(on("command") ? leaders.map(({ side, square, command }) => ["command", side, [square, ...command]]) : []),
      ...(on("reach") && figure?.reach && !moving ? [["reach", side, figure.reach]] : []),
    ];
    patch(this.layers.areas, areas, ([kind, whose, squares]) => marks.region(`${kind} ${whose}`, squares));
    put(this.layers.bands, on("bands") && figure?.bands && (hasFoes || this.#pointed) ? marks.bands(figure, (square) => this.figureOn(square)) : null);
    put(this.layers.sight, on("sight") && figure?.sees && marks.sight(figure, this.figures));
  }

  /** Keep these squares in view. A map that has just changed is framed afresh. */
  look(squares) {
    const { camera, view } = this;
    const { finished, tiles } = view.layout;
    const laid = tiles.length * 2 + finished;
    this.#wanted = squares;
    if (!squares.length) {
      camera.frame(camera.bounds);
      this.#tiles = -1;
    } else if (laid === this.#tiles) camera.reveal(boxOf(squares, 1.5));
    else {
      camera.frame(boxOf(squares), camera.comfortable);
      this.#tiles = laid;
    }
  }

  /** Show the whole map, or if that is what is shown, go back to the figures. */
  toggleWhole() {
    const { camera } = this;
    const whole = camera.scaleFor(camera.bounds);
    const back = Math.abs(camera.scale - whole) < 0.5 && this.#wanted?.length > 0;
    camera.liked = back ? camera.comfortable : whole;
    camera.frame(back ? boxOf(this.#wanted) : camera.bounds, camera.liked);
  }

  /** Put something above or below a square, where it hides least. It does not shrink with the map. */
  callout(square, content = null, keepClear = []) {
    const figures = [...this.figures.values()].map((figure) => figure.square);
    const crowd = (way) =>
      figures.filter(([x, y]) => Math.abs(x - square[0]) < 3 && [1, 2].includes((y - square[1]) * way)).length +
      keepClear.filter(([, y]) => (y - square[1]) * way > 0).length * figures.length;
    this.calloutSquare = square;
    byId("callout").classList.toggle("below", Boolean(square) && crowd(1) < crowd(-1));
    put(byId("callout"), square ? content : null);
    this.#placeCallout();
  }

  #placeCallout() {
    const box = byId("callout");
    if (!this.calloutSquare) return;
    const [x, y] = this.calloutSquare;
    const [left, top] = this.camera.pixelOf([x + 0.5, y + (box.classList.contains("below") ? 1.12 : -0.12)]);
    box.style.setProperty("--x", `${left}px`);
    box.style.setProperty("--y", `${top}px`);
  }

  #drawCards({ layout: { tiles, exits }, facedown }, question) {
    const unseen = (index) => facedown.includes(index);
    const offered = (question?.options ?? []).map(({ subject }) => subject);
    patch(byId("lit-tiles"), [tiles.filter((_, index) => !unseen(index))], (lit) => svg("path", { d: area(lit.flatMap(floorOf)) }));
    const states = tiles.map((tile, index) => ({
      tile,
      index,
      card: unseen(index),
      dark: unseen(index) || (tile.role === "cap" && unseen(tile.parent) && !exits.includes(index)),
      offered: offered.includes(`tile:${index}`),
    }));
    patch(this.layers.cards, states.filter(({ dark, offered }) => dark || offered), marks.overTile);
  }

  #drawSquares(question) {
    const costs = new Map(this.view.figures.find(({ id }) => id === this.acting)?.reach.map(([x, y, cost]) => [`square:${x},${y}`, cost]));
    const subjects = (question?.options ?? []).map(({ subject }) => subject).filter((subject) => subject?.startsWith("square:"));
    const dear = question?.kind === "action" ? subjects.filter((subject) => costs.get(subject) > 1) : [];
    put(
      this.layers.squares,
      subjects.map((subject) => {
        const [x, y] = squareIn(subject);
        return svg("rect", { class: "square", "data-subject": subject, x: x + 0.07, y: y + 0.07, width: 0.86, height: 0.86, rx: 0.12 });
      }),
      svg("g", { class: "costs", transform: "scale(0.01)", "aria-hidden": "true" }, dear.map((subject) => {
        const [x, y] = squareIn(subject);
        return svg("text", { x: x * 100 + 50, y: y * 100 + 63 }, costs.get(subject));
      })),
    );
  }

  #drawOdds({ targets, activation }) {
    const actor = this.figures.get(activation?.figure);
    put(
      this.layers.tags,
      activation?.actions > 0 && actor && marks.actionsLeft(actor.square, activation.actions),
      targets.filter(({ cost }) => cost === 1).map(({ target, odds }) => marks.chance(this.figures.get(target).square, ...worstFate(odds))),
    );
  }
}
