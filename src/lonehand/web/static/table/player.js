// One player's side of the table: threat, engaged enemies, heroes, allies and hand.
import { el } from "../base/dom.js";
import { dial } from "./dial.js";
import { FACES } from "./faces.js";
import { band, pile, zone } from "./zones.js";

/**
 * @typedef {import("../base/dom.js").Child} Child
 * @typedef {{id: string, code: string} & Record<string, any>} Card
 * @typedef {{threat: number, threat_limit: number, engaged: Card[], party: Card[], held: Card[],
 *   on_deck: Card[], top_card: Card[], hand: Card[], deck_size: number, discard: unknown[]}} Player
 *
 * @typedef {object} Drawing What the table lends to a player's area.
 * @property {(cards: Card[], tags?: import("./card.js").Tag[]) => HTMLElement[]} slots Draws cards in play.
 * @property {(cards: Card[]) => HTMLElement[]} handSlots
 * @property {Child} [underDial]
 * @property {Child} [besideEnemies] Zones of the whole table that share the enemies' row.
 */

export const isHero = (/** @type {Card} */ { code, type = FACES[code].type }) => type === "hero";

/** @param {Player} player @param {Drawing["slots"]} slots */
export function companyZones(player, slots) {
  return [
    zone("heroes", "Heroes", slots(player.party.filter(isHero)), "None"),
    zone("allies wide", "Allies", slots(player.party.filter((card) => !isHero(card))), "No allies yet"),
    zone("held", "With you", [...slots(player.held), ...slots(player.on_deck, [{ text: "On your deck", tone: "bad" }])]),
  ];
}

/** @param {Player} player @param {Drawing["handSlots"]} handSlots */
export const topCard = (player, handSlots) => zone("top-card", "Top of deck", handSlots(player.top_card));

/** @param {Player} player @param {string} deckLabel @param {string} [suffix] tells one seat's piles from another's */
export function ownPiles(player, deckLabel, suffix = "") {
  return el("div", { class: "piles" }, pile(`deck${suffix}`, deckLabel, player.deck_size, "deck"), pile(`discard${suffix}`, "Discard", player.discard.length));
}

/** The rows of a lone player's area, from the top. @param {Player} player @param {Drawing} drawing */
export function playerArea(player, { slots, handSlots, underDial, besideEnemies }) {
  return [
    band(
      "front",
      el("section", { class: "zone threat-zone" }, el("h2", {}, "Your threat"), el("div", { class: "gauges" }, dial(player.threat, player.threat_limit), underDial)),
      zone("engaged wide", "Engaged with you", slots(player.engaged), "No enemy is upon you"),
      besideEnemies,
    ),
    band("company", companyZones(player, slots)),
    band(
      "own-cards",
      zone("hand wide", ["Hand", el("b", {}, player.hand.length)], handSlots(player.hand), "Your hand is empty"),
      topCard(player, handSlots),
      ownPiles(player, "Your deck"),
    ),
  ];
}
