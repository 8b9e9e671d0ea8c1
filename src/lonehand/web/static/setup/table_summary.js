// The summary of a game for several players.
import { el } from "../base/dom.js";

/**
 * @typedef {import("./partners.js").Check} Check
 * @typedef {import("./partners.js").Offer} Offer
 * @param {Check[]} checks Each seat's deck.
 * @param {(Offer | undefined)[]} fourthHeroes
 * @param {number[]} botSeats
 */
export function tableSummary(checks, fourthHeroes, botSeats) {
  const seat = (/** @type {Check} */ check, /** @type {number} */ number) => {
    const hero = fourthHeroes[number];
    return el(
      "li",
      {},
      el("b", {}, (hero ?? check).starting_threat),
      el(
        "span",
        { class: "party-name" },
        el("small", {}, `Player ${number + 1}`, botSeats.includes(number) && ", the bot"),
        check.name,
        hero && `, with ${hero.name}`,
      ),
    );
  };
  return [el("p", { class: "hint" }, "Starting threat"), el("ol", { class: "plain table-seats" }, checks.map(seat))];
}

/** @param {Check[]} checks @param {string[]} shared The warnings about the table as a whole. */
export function tableWarnings(checks, shared) {
  // Whether Splash has its four heroes is judged for the whole table.
  const own = checks.flatMap((check, number) =>
    check.warnings.filter((warning) => !asksForFourth(warning)).map((warning) => `Player ${number + 1}: ${warning}`),
  );
  return [shared.map((warning) => el("p", { class: "notice warn" }, warning)), own.map((warning) => el("p", { class: "hint" }, warning))];
}

/** Whether a deck's warning is only that a house rule wants a fourth hero. @param {string} warning */
export const asksForFourth = (warning) => /Splash|Choose a fourth hero/.test(warning);
