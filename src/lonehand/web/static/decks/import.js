// Importing a deck: read it, let the player settle the cards that we do not play, then save it.
import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";

/** @typedef {{name: string, heroes: string[], cards: Record<string, number>}} Deck */
/** @typedef {{name: string, copies: number, is_hero: boolean, reason: string, suggestion: string}} Unplayed */
/** @typedef {{deck: Deck, unplayed: Unplayed[], warnings: string[]}} Reading */

const MOST_BYTES = 1_000_000;
const form = document.getElementById("import");
const review = document.getElementById("review");
const problem = document.getElementById("import-problem");

/** Run one step at a time, and show why it failed. @param {() => Promise<void>} step */
async function attempt(step) {
  const button = form.querySelector("button");
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  put(problem);
  try {
    await step();
  } catch (error) {
    put(problem, error.message).scrollIntoView({ block: "nearest" });
  }
  button.ariaBusy = "false";
}

/** @param {Deck} deck */
async function save(deck) {
  const saved = await post("/api/decks", deck);
  location.assign(`/decks/${saved.id}`);
}

/** @param {{text: string} | {file: string, name: string}} source */
async function read(source) {
  review.hidden = true;
  /** @type {Reading} */
  const reading = await post("/api/decks/read", source);
  if (reading.unplayed.length || reading.warnings.length) showReview(reading);
  else await save(reading.deck);
}

/** The bytes go as they are: the server works out the encoding. @param {File} file */
async function readFile(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 1 MB, which no deck is.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  await read({ file: base64, name: file.name.replace(/\.\w+$/, "") });
}

/** @param {Unplayed} card @returns {HTMLSelectElement} */
function choiceFor(card) {
  const template = document.getElementById(card.is_hero ? "hero-choices" : "card-choices");
  const select = template.content.firstElementChild.cloneNode(true);
  select.value = card.suggestion;
  return select;
}

/** @param {Reading} reading @param {string[]} codes the replacement for each unplayed card, or "" */
function withReplacements({ deck, unplayed }, codes) {
  const heroes = new Set(deck.heroes);
  const cards = { ...deck.cards };
  unplayed.forEach((card, index) => {
    const code = codes[index];
    if (code && card.is_hero) heroes.add(code);
    else if (code) cards[code] = (cards[code] ?? 0) + card.copies;
  });
  return { name: review.elements.title.value, heroes: [...heroes], cards };
}

/** @param {Reading} reading */
function showReview(reading) {
  const unplayed = reading.unplayed;
  const choices = unplayed.map(choiceFor);
  const rows = unplayed.map((card, index) => {
    const title = el("strong", {}, card.is_hero ? `${card.name}, hero` : `${card.copies}× ${card.name}`);
    return el("li", {}, el("label", {}, el("span", {}, title, el("span", { class: "hint" }, card.reason)), choices[index]));
  });
  put(document.getElementById("unplayed"), rows);
  put(document.getElementById("review-warnings"), reading.warnings.map((text) => el("p", { class: "notice warn" }, text)));
  review.elements.title.value = reading.deck.name;

  review.onchange = () => {
    const counts = { replace: 0, drop: 0 };
    unplayed.forEach((card, index) => (counts[choices[index].value ? "replace" : "drop"] += card.copies));
    const changes = Object.entries(counts).filter(([, count]) => count).map((change) => change.join(" "));
    put(review.elements.save, changes.length ? `Save: ${changes.join(", ")}` : "Save deck");
  };
  review.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => save(withReplacements(reading, choices.map((choice) => choice.value))));
  };
  review.onchange();
  review.hidden = false;
  review.querySelector("h2").focus();
  review.scrollIntoView();
}

review.addEventListener("reset", () => (review.hidden = true));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => read({ text: form.elements.text.value }));
});
form.elements.file.addEventListener("change", ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (file) attempt(() => readFile(file));
});
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});
document.addEventListener("dragleave", () => form.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  form.classList.remove("dropping");
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  attempt(() => readFile(file));
});
