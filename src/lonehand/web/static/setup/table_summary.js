// The summary of a game for several players.
import { el } from "../base/dom.js";

/**
 * @typedef {import("./partners.js").Check} Check
 * @typedef {import("./partners.js").Offer} Offer
 * @param {Check[]} checks Each seat's deck.
 * @param {(Offer | undefined)[]} fourthHeroes
 * @param {number[]} botSeats
 * @param {string[]} warnings Those about the table as a whole.
 */
export function tableSummary(checks, fourthHeroes, botSeats, warnings) {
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
  // Whether Splash has its four heroes is judged for the whole table.
  const own = checks.flatMap((check, number) =>
    check.warnings.filter((warning) => !warning.includes("Splash")).map((warning) => `Player ${number + 1}: ${warning}`),
  );
  return [
    el("p", { class: "hint" }, "Starting threat"),
    el("ol", { class: "plain table-seats" }, checks.map(seat)),
    [...warnings, ...own].map((warning) => el("p", { class: "hint table-warning" }, warning)),
  ];
}
