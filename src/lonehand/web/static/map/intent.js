// A whole activation on one order: an enemy or a square is chosen first, and then the dice.
import { get } from "../base/api.js";
import { el, put, toast } from "../base/dom.js";
import { counted, handful, percent, worstFate } from "./dice.js";
import * as marks from "./marks.js";

/**
 * @typedef {import("./geometry.js").Square} Square
 * @typedef {import("../game/types.js").Game} Game
 * @typedef {{option: string, dice: number, done: number, strong: number, actions: number, turnover: number}} Choice
 * @typedef {{figure: string, words: string, kind: string | null, needed: number | null,
 *   path: Square[], leaves_melee: boolean, meets_terror: boolean, odds: any[], choices: Choice[]}} Forecast
 */

const MOST_ACTIONS = 3;

export class Intent {
  /** What waits for the choice of dice. @type {{square: Square, forecast: Forecast} | null} */
  chosen = null;
  /** What waits for a real table's dice, or for a re-roll. @type {{square: Square, figure: string, point: number} | null} */
  #rolling = null;

  /** @param {import("./map.js").BattleMap} map @param {import("../game/frame.js").Frame} frame */
  constructor(map, frame) {
    this.map = map;
    this.frame = frame;
  }

  /** A new position is being drawn. @param {Game} game */
  read({ question, view, point }) {
    this.chosen = null;
    const rolling = this.#rolling;
    if (!rolling) return;
    const acts = view.activation?.figure === rolling.figure;
    if (!acts && point >= rolling.point && waitsForDice(this.frame.game)) return;
    this.#rolling = null;
    if (!acts || question?.kind !== "action") return;
    // The frame is busy until this position is drawn.
    this.#waiting(true);
    setTimeout(() => this.frame.send("intent", { square: rolling.square }).finally(() => this.#waiting(false)));
  }

  /** Show what each choice of dice would make of this square. @param {Square} square */
  async choose(square) {
    const { frame } = this;
    const { version } = frame.game;
    this.#waiting(true);
    try {
      const forecast = await get(`${frame.path}/intent?x=${square[0]}&y=${square[1]}`);
      if (frame.game.version !== version || frame.busy) return;
      this.chosen = { square, forecast };
      put(this.map.layers.way, marks.trail(forecast.path, "ours"), marks.spot(square));
      frame.refresh();
    } catch (error) {
      toast(/** @type {Error} */ (error).message, "warn");
    } finally {
      this.#waiting(false);
    }
  }

  /** @param {boolean} waiting */
  #waiting(waiting) {
    this.frame.page?.toggleAttribute("data-previewing", waiting);
  }

  cancel() {
    if (!this.chosen) return;
    this.chosen = null;
    put(this.map.layers.way);
    this.frame.refresh();
  }

  /** @param {string} dice */
  async #roll(dice) {
    if (!this.chosen) return;
    const { square, forecast } = this.chosen;
    const sent = await this.frame.send("intent", { square, dice });
    if (sent && waitsForDice(this.frame.game)) this.#rolling = { square, figure: forecast.figure, point: this.frame.game.point };
  }

  /** The prompt that stands in for the plain choice of dice. */
  interlude() {
    if (!this.chosen) return null;
    const { forecast } = this.chosen;
    const button = (/** @type {Choice} */ choice, /** @type {number} */ place) =>
      el(
        "button",
        { type: "button", class: "button option", "data-dice": choice.option, "data-key": place + 1, onclick: () => this.#roll(choice.option) },
        el(
          "span",
          {},
          choice.dice ? counted(choice.dice, "die", "dice") : "Free move",
          handful(choice.dice),
          el("small", {}, [gain(forecast, choice), choice.strong > 0 && `${strong(forecast)} ${percent(choice.strong)}`, risk(choice)].filter(Boolean).join(" · ")),
        ),
        el("kbd", { "aria-hidden": "true" }, place + 1),
      );
    return {
      prompt: `${this.map.figures.get(forecast.figure).name}: ${forecast.words}`,
      totals: el("p", { class: "hint" }, summary(forecast)),
      options: forecast.choices.map(button),
      primary: el("button", { type: "button", class: "button", "data-key": "Escape", onclick: () => this.cancel() }, "Just the dice"),
    };
  }

  /** The same choices beside the target. Returns whether there are any. */
  callout() {
    if (!this.chosen) return false;
    const { square, forecast } = this.chosen;
    const choices = forecast.choices.map((choice) =>
      el(
        "span",
        { "data-choice": choice.option, onclick: () => this.#roll(choice.option) },
        choice.dice ? handful(choice.dice) : "Free",
        el("b", {}, gain(forecast, choice)),
        el("small", {}, risk(choice)),
      ),
    );
    this.map.callout(square, /** @type {any} */ (el("div", { class: "quick-choices" }, choices)), /** @type {any} */ (forecast.path));
    return true;
  }
}

/** Whether the activation roll that was just ordered is still to be settled. @param {Game} game */
const waitsForDice = ({ question, events }) =>
  /-activation$|^reroll$/.test(question?.kind ?? "") && !events.some((event) => event.new && event.type === "quality-rolled");
/** @param {Forecast} forecast */
const isWithinReach = ({ needed }) => needed !== null && needed <= MOST_ACTIONS;
/** @param {Forecast} forecast */
const strong = ({ kind }) => (kind === "shot" ? "aimed" : "powerful");
/** @param {Choice} choice */
const risk = ({ turnover }) => (turnover ? `turnover ${percent(turnover)}` : "no turnover");
/** @param {Forecast} forecast @param {Choice} choice */
const gain = (forecast, { done, actions }) => (isWithinReach(forecast) ? `done ${percent(done)}` : `${actions.toFixed(1)} actions`);

/** @param {Forecast} forecast */
function summary(forecast) {
  const { needed, odds, kind } = forecast;
  const cost = needed === null ? "It cannot be done in one activation" : `It takes ${counted(needed, "action")}`;
  const [plain, better] = odds.map((one) => worstFate(one).join(" "));
  return [
    isWithinReach(forecast) ? `${cost}.` : `${cost}: the figure goes as far as its dice allow.`,
    forecast.leaves_melee && "Leaving melee draws free hacks, which may stop the move.",
    forecast.meets_terror && "Terror may stop the last move: it takes a Quality roll.",
    isWithinReach(forecast) && plain && `The ${kind === "shot" ? "shot" : "blow"}: ${plain}${better ? `; ${strong(forecast)}, with an action to spare: ${better}` : ""}.`,
  ].filter(Boolean).join(" ");
}
