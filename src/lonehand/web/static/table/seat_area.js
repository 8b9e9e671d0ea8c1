// One of several players: open in two rows, cut down to one, or folded to a strip.
import { el, icon } from "../base/dom.js";
import { counted } from "../base/words.js";
import { dial } from "./dial.js";
import { companyZones, isHero, ownPiles, topCard } from "./player.js";
import { canFold, frontSeat, ownSeat, suffixOf } from "./seats.js";
import { band, zone } from "./zones.js";

/**
 * @typedef {import("./seats.js").Seat} Seat
 * @typedef {import("./seats.js").Card} Card
 * @typedef {import("../game/types.js").Game} Game
 *
 * @typedef {object} Placing
 * @property {import("./seats.js").Posture} posture
 * @property {"choosing" | "helping"} [role] Its part in the open question.
 * @property {Set<string | null>} choosable The subjects of the options.
 */

const ROLES = { choosing: "To choose", helping: "May act too" };

/** @param {Seat} seat @param {Game} game @param {Placing} placing @param {import("./player.js").Drawing} drawing */
export function seatArea(seat, game, placing, drawing) {
  const { posture, role } = placing;
  const look = ["seat", `seat-${seat.number}`, posture, role, seat === frontSeat(game) && "in-front", seat.eliminated && "out"];
  const attributes = { class: look.filter(Boolean).join(" "), "data-part": seat.id, "aria-label": seat.name };
  if (posture === "folded") return el("section", attributes, nameplate(seat, game, placing, glance(seat)));
  const piles = posture === "open" && ownPiles(seat, "Deck", suffixOf(seat));
  return el(
    "section",
    attributes,
    el("div", { class: "plate" }, nameplate(seat, game, placing, dial(seat.threat, seat.threat_limit, seat.name)), piles, staySwitch(seat, game)),
    el("div", { class: "rows" }, posture === "open" ? bothRows(seat, drawing) : oneRow(seat, placing, drawing)),
  );
}

/** @param {Seat} seat @param {import("./player.js").Drawing} drawing */
function bothRows(seat, { slots, handSlots }) {
  return [
    band("party", companyZones(seat, slots)),
    band(
      "own-cards",
      zone("engaged", "Engaged", slots(seat.engaged), "No enemy"),
      zone("hand wide", ["Hand", el("b", {}, seat.hand.length)], handSlots(seat.hand), "No cards"),
      topCard(seat, handSlots),
    ),
  ];
}

/** What is in play, and of the hand only what can be chosen. @param {Seat} seat @param {Placing} placing @param {import("./player.js").Drawing} drawing */
function oneRow(seat, { choosable }, { slots, handSlots }) {
  const playable = [...seat.hand, ...seat.top_card].filter(({ id }) => choosable.has(id));
  return band("party", zone("engaged", "Engaged", slots(seat.engaged)), companyZones(seat, slots), zone("hand", "In hand", handSlots(playable)));
}

/**
 * It stands for the player, when a card has one chosen.
 * @param {Seat} seat @param {Game} game @param {Placing} placing @param {import("../base/dom.js").Child} more
 */
function nameplate(seat, game, { posture, role }, more) {
  const folds = canFold(game) && !seat.eliminated && seat !== frontSeat(game);
  return el(
    "button",
    { type: "button", class: "nameplate", "data-subject": seat.id, "aria-expanded": folds && String(posture === "open") },
    el("span", { class: "seat-name" }, el("b", {}, seat.name), seat.first && el("span", { class: "first-token", role: "img", "aria-label": "first player", title: "First player" }, "1st")),
    el("span", { class: "seat-note" }, role ? ROLES[role] : seat.elsewhere ? "In another area" : seat.bot ? "The bot" : seat.deck_name),
    more,
    folds && icon("chevron"),
  );
}

/** A phone has it on the table; every screen has it under Settings. @param {Seat} seat @param {Game} game */
function staySwitch(seat, game) {
  const staying = ownSeat(game) === seat.number;
  if (seat.bot || !(staying || (ownSeat(game) === null && game.question))) return null;
  return el("button", { type: "button", class: "stay", "data-stay": seat.number, "aria-pressed": String(staying) }, icon("lock"), staying ? "Staying" : "Stay here");
}

/** @param {Seat} seat */
function glance(seat) {
  if (seat.eliminated) return el("span", { class: "glance" }, icon("skull"), " Out of the game");
  const allies = seat.party.filter((card) => !isHero(card));
  const ready = allies.filter(({ exhausted }) => !exhausted).length;
  return [
    el("span", { class: "seat-threat" }, icon("threat", "threat"), ` ${seat.threat}`),
    el(
      "span",
      { class: "glance" },
      seat.engaged.map((card) => brief(card, "foe")),
      seat.party.filter(isHero).map((card) => brief(card, card.exhausted ? "spent" : "")),
      allies.length > 0 && el("span", {}, `${counted(allies.length, "ally", "allies")}, ${ready} ready`),
      el("span", {}, `${seat.hand.length} in hand`),
    ),
  ];
}

/** A card's name and the hit points that it has left. @param {Card} card @param {string} look */
function brief({ name, stats, damage }, look) {
  const state = { foe: "engaged with ", spent: "exhausted " }[look];
  return el("span", { class: `brief ${look}` }, state && el("span", { class: "sr-only" }, state), `${name} `, el("b", {}, `♥${(stats.hit_points ?? 0) - damage}`));
}
