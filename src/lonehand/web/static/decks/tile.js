// One card on the builder's shelf, with the controls that put it in the deck.
import { el, icon } from "../base/dom.js";

/**
 * @typedef {object} Card
 * @property {string} code
 * @property {string} name
 * @property {string} label its name, and its pack if another card bears that name
 * @property {string} type
 * @property {string} sphere
 * @property {string[]} boxes its pack, then the starter decks that reprint it
 * @property {number} release its pack's place in the order of release
 * @property {boolean} unique
 * @property {number | "X" | null} cost null for a card that stays outside the deck
 * @property {number[]} stats willpower, attack, defence and hit points
 * @property {number} questPoints
 * @property {string[]} traits
 * @property {string[]} keywords
 * @property {string} summary
 * @property {number} limit the most copies in a deck
 * @property {number | null} mostHeroes that a contract allows
 * @property {boolean} promotes a contract that makes a hero of an ally
 * @property {boolean} canBeMessenger
 */

/** @typedef {{heroes: string[], cards: Record<string, number>}} Deck */

const STATS = ["Willpower", "Attack", "Defence", "Hit points"];

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Card} card */
function header(card) {
  const kind = card.unique && card.type !== "hero" ? `Unique ${card.type}` : capital(card.type);
  const costName = el("span", { class: "sr-only" }, card.type === "hero" ? "Threat cost" : "Cost");
  return el(
    "header",
    {},
    el("b", { class: card.type === "hero" ? "cost hero" : "cost" }, costName, ` ${card.cost ?? "–"}`),
    el(
      "div",
      {},
      el("h3", {}, card.name),
      el("p", { class: "hint" }, [kind, card.traits.join(", ")].filter(Boolean).join(" · ")),
    ),
    icon(card.sphere, capital(card.sphere)),
  );
}

/** @param {Card} card */
function numbers(card) {
  const isCharacter = card.type === "hero" || card.type === "ally";
  const stats = (isCharacter ? STATS : []).map((name, place) =>
    el("span", {}, icon(name.toLowerCase().replace(" ", "-"), name), ` ${card.stats[place]}`),
  );
  const words = [...(card.questPoints ? [`${card.questPoints} quest points`] : []), ...card.keywords];
  const chips = words.map((word) => el("span", { class: "chip" }, word));
  return stats.length + chips.length > 0 && el("p", { class: "row stats" }, stats, chips);
}

/** @param {Card} card */
function partyToggle(card) {
  const box = el("input", { type: "checkbox", "aria-label": `${card.label} in the party` });
  const words = [
    el("span", { class: "when-out" }, card.type === "hero" ? "Add" : "As hero"),
    el("span", { class: "when-in" }, card.type === "hero" ? "In the party" : "Hero"),
  ];
  return el("span", { class: "copies party-toggle" }, el("label", {}, box, el("span", {}, words)));
}

/** @param {Card} card */
function copiesToggles(card) {
  const radios = Array.from({ length: card.limit + 1 }, (_, copies) => {
    const label = `${copies}× ${card.label}`;
    const radio = el("input", { type: "radio", name: `copies-${card.code}`, value: `${copies}`, "aria-label": label });
    return el("label", {}, radio, el("span", {}, `${copies}`));
  });
  return el("span", { class: "copies" }, radios);
}

/** @param {Card} card */
export function tileOf(card) {
  return el(
    "li",
    { class: `shelf-card sphere-${card.sphere}`, "data-code": card.code },
    header(card),
    numbers(card),
    el("p", { class: "ability" }, card.summary),
    el(
      "footer",
      {},
      el("span", { class: "hint" }, card.boxes[0]),
      (card.type === "hero" || card.canBeMessenger) && partyToggle(card),
      card.type !== "hero" && copiesToggles(card),
    ),
  );
}

/**
 * Show what the deck holds of this card.
 * @param {Element} tile @param {Card} card @param {Deck} deck
 * @param {boolean} takesMessenger whether the deck's contract makes a hero of an ally
 */
export function markTile(tile, card, deck, takesMessenger) {
  const inParty = deck.heroes.includes(card.code);
  const copies = deck.cards[card.code] ?? 0;
  tile.classList.toggle("chosen", inParty || copies > 0);
  tile.querySelector(".party-toggle")?.toggleAttribute("hidden", card.canBeMessenger && !takesMessenger);
  for (const input of tile.querySelectorAll("input")) {
    input.checked = input.type === "checkbox" ? inParty : Number(input.value) === copies;
  }
}
