// The cards on offer in the builder: searching, filtering and the packs that the player owns.
import { counted } from "../base/words.js";
import { request } from "../base/api.js";
import { put, toast } from "../base/dom.js";

/**
 * @typedef {object} Card
 * @property {string} code
 * @property {string} name
 * @property {string} type
 * @property {string} sphere
 * @property {string} pack
 * @property {number | "X"} cost
 * @property {string[]} traits
 * @property {string[]} keywords
 * @property {string} summary
 * @property {string} words everything that a search looks through
 * @property {HTMLElement} tile
 */

const filters = document.getElementById("filters");
const owned = document.getElementById("owned");

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();

/** Every card, by code, in the shelf's order. @type {Map<string, Card>} */
export const cards = new Map();
for (const tile of document.querySelectorAll(".shelf-card")) {
  const card = JSON.parse(tile.dataset.card);
  const words = fold([card.name, card.type, card.sphere, ...card.traits, ...card.keywords, card.summary].join(" "));
  cards.set(card.code, { ...card, words, tile });
}

export const ownedPacks = () => [...owned.querySelectorAll(":checked")].map((box) => box.value);

function applyFilters() {
  const chosen = new FormData(filters);
  const words = fold(chosen.get("words")).split(/\s+/);
  const packs = ownedPacks();
  /** @param {string} name @param {string[]} values */
  const allows = (name, values) => !chosen.get(name) || chosen.getAll(name).some((value) => values.includes(value));

  let shown = 0;
  for (const card of cards.values()) {
    const facets = { sphere: [card.sphere], type: [card.type], pack: [card.pack], trait: card.traits, keyword: card.keywords };
    const fits =
      packs.includes(card.pack) &&
      words.every((word) => card.words.includes(word)) &&
      Object.entries(facets).every(([name, values]) => allows(name, values));
    card.tile.hidden = !fits;
    if (fits) shown += 1;
  }
  put(document.getElementById("shown"), `${shown} of ${counted(cards.size, "card")}`);
  put(document.getElementById("owned-count"), `${packs.length} of ${owned.querySelectorAll("input").length}`);
  document.getElementById("none-shown").hidden = shown > 0;
}

// In turn, so that the last tick is the one remembered.
let remembering = Promise.resolve();
owned.addEventListener("change", () => {
  applyFilters();
  remembering = remembering
    .then(() => request("PUT", "/api/decks/owned-packs", { packs: ownedPacks() }))
    .catch((error) => toast(error.message, "bad"));
});
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
// The fields are cleared only after this event.
filters.addEventListener("reset", () => setTimeout(applyFilters));
applyFilters();
