// The cards on offer in the builder: searching and filtering them, and drawing a screenful at a time.
import { counted } from "../base/words.js";
import { put } from "../base/dom.js";
import { isOwned } from "./owned.js";
import { markTile, tileOf } from "./tile.js";

/** @typedef {import("./tile.js").Card} Card */

const SCREENFUL = 12;
const FACETS = {
  sphere: (card) => [card.sphere],
  type: (card) => [card.type],
  pack: (card) => card.boxes,
  trait: (card) => card.traits,
  keyword: (card) => card.keywords.map((each) => each.split(" ")[0]),
};
const filters = document.getElementById("filters");
const shelf = document.getElementById("shelf");
const more = document.getElementById("more");
const outBy = document.getElementById("out-by");

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();

/** Every card, by code, in the shelf's order. `words` is all that a search looks through. @type {Map<string, Card & {words: string, title: string}>} */
export const cards = new Map();
for (const card of JSON.parse(document.getElementById("pool").textContent)) {
  const words = fold([card.name, card.type, card.sphere, ...card.traits, ...card.keywords, card.summary].join(" "));
  cards.set(card.code, { ...card, words, title: fold(card.name) });
}

/** Whether it was out by the chosen quest. @param {Card} card */
export const wasOut = (card) => !outBy.value || card.release <= Number(outBy.selectedOptions[0].dataset.release);

/** @param {import("./tile.js").Deck} deck */
export const contractOf = (deck) => Object.keys(deck.cards).map((code) => cards.get(code)).find((card) => card.type === "contract");

let fitting = [];
let marked = { heroes: [], cards: {} };

/** @param {import("./tile.js").Deck} deck */
export function markShelf(deck) {
  marked = deck;
  const takesMessenger = Boolean(contractOf(deck)?.promotes);
  for (const tile of shelf.children) markTile(tile, cards.get(tile.dataset.code), deck, takesMessenger);
}

const nearTheEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showMore(), { rootMargin: "200px" });

function showMore() {
  const drawn = shelf.children.length;
  shelf.append(...fitting.slice(drawn, drawn + SCREENFUL).map(tileOf));
  more.hidden = shelf.children.length === fitting.length;
  markShelf(marked);
  // Watched afresh, so that a tall window goes on filling.
  nearTheEnd.unobserve(more);
  nearTheEnd.observe(more);
}

function applyFilters() {
  const chosen = new FormData(filters);
  const words = fold(chosen.get("words")).split(/\s+/);
  const facets = Object.keys(FACETS).filter((name) => chosen.get(name)).map((name) => [FACETS[name], chosen.getAll(name)]);
  fitting = [...cards.values()].filter(
    (card) =>
      words.every((word) => card.words.includes(word)) &&
      facets.every(([valuesOf, wanted]) => valuesOf(card).some((value) => wanted.includes(value))) &&
      isOwned(card) &&
      wasOut(card),
  );
  // A card that is named comes before those that only mention the words.
  const isNamed = (card) => words.every((word) => card.title.includes(word));
  if (words.some(Boolean)) fitting = [...fitting.filter(isNamed), ...fitting.filter((card) => !isNamed(card))];
  put(shelf);
  showMore();
  put(document.getElementById("shown"), `${fitting.length} of ${counted(cards.size, "card")}`);
  document.getElementById("none-shown").hidden = fitting.length > 0;
}

more.addEventListener("click", showMore);
document.getElementById("owned").addEventListener("change", applyFilters);
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
// The fields are cleared only after this event. The quest is a limit on the deck, so it stays.
filters.addEventListener("reset", () => {
  const quest = outBy.value;
  for (const option of outBy.options) option.defaultSelected = option.value === quest;
  setTimeout(applyFilters);
});
applyFilters();
