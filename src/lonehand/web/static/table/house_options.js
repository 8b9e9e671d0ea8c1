// Options that house rules add. The server has played each on a copy, so no sum is made here.
import { el, icon } from "../base/dom.js";

/**
 * @typedef {import("../game/types.js").Game} Game
 * @typedef {import("../game/types.js").Option} Option
 * @typedef {{sum: string, outcome: string, fatal: boolean}} Strike
 */

/** @param {Option} option @param {Game} game @returns {{strikes: Strike[], confirm: boolean, narrows: boolean} | undefined} */
const tried = (option, game) => game.view.asked?.house_options[option.id];

/** @param {Strike} strike @param {string} tag */
export function strikeLine({ sum, outcome, fatal }, tag = "p") {
  return el(tag, { class: "strike" }, el("span", {}, sum), outcome && el("b", { class: fatal ? "fatal" : "" }, fatal && icon("skull"), ` ${outcome}`));
}

/** What a house rule's button says under its label. @param {Option} option @param {Game} game */
export function illustrate(option, game) {
  const outcome = tried(option, game);
  if (!outcome) return null;
  const detail = [option.detail, outcome.narrows && "You pick the targets next. With all of them:"].filter(Boolean).join(". ");
  return el("span", { class: "house-option" }, detail && el("small", {}, detail), outcome.strikes.map((strike) => strikeLine(strike, "span")));
}

/** An option that binds attackers to several enemies is shown in full before it is taken. @param {Option} option @param {Game} game */
export function confirmation(option, game) {
  const outcome = tried(option, game);
  if (!outcome?.confirm) return null;
  return {
    totals: [outcome.strikes.map((strike) => strikeLine(strike)), el("p", { class: "hint" }, "Others may still join each attack.")],
    label: option.id.startsWith("volley:") ? "Loose the volley" : "Confirm",
  };
}
