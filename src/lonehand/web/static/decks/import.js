// Importing a deck: read it, let the player settle the cards that we do not play, then save it.
import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";
import { Draft, keepFields } from "../base/drafts.js";
import { once } from "../base/once.js";
import { accountOf } from "./account.js";

/** @typedef {{name: string, heroes: string[], cards: Record<string, number>}} Deck */
/** @typedef {{name: string, copies: number, is_hero: boolean, reason: string, suggestion: string}} Unplayed */
/** @typedef {{name: string, copies: number, options: {code: string, is_hero: boolean, label: string}[], chosen: number}} Shared a name that several cards bear */
/** @typedef {{deck: Deck, unplayed: Unplayed[], choices?: Shared[], warnings: string[], lines: import("./account.js").LineRead[], pasted: boolean}} Reading */

const MOST_BYTES = 1_000_000;
const form = document.getElementById("import");
const review = document.getElementById("review");
const problem = document.getElementById("import-problem");
const pasted = keepFields(form, "import");
const reviewed = new Draft("import/review");

/** Run one step at a time, and show why it failed. */
const attempt = once(async (/** @type {() => Promise<string | undefined>} */ step) => {
  const button = form.querySelector("button:not([type])");
  button.ariaBusy = "true";
  put(problem);
  try {
    return await step();
  } catch (error) {
    put(problem, error.message).scrollIntoView({ block: "nearest" });
  } finally {
    button.ariaBusy = "false";
  }
});

/** @param {Deck} deck @param {Reading} reading */
async function save(deck, reading) {
  const saved = await post("/api/decks", deck);
  if (reading.pasted) pasted.forget();
  reviewed.forget();
  new Draft(`import/${saved.id}`).keep(reading.lines);
  return `/decks/${saved.id}`;
}

/** @param {{text: string} | {file: string, name: string}} source */
async function read(source) {
  closeReview();
  /** @type {Reading} */
  const reading = { ...(await post("/api/decks/read", source)), pasted: "text" in source };
  if (!reading.unplayed.length && !reading.warnings.length) return save(reading.deck, reading);
  showReview(reading, reading.deck.name, reading.unplayed.map((card) => card.suggestion));
}

function closeReview() {
  review.hidden = true;
  reviewed.forget();
}

/** The bytes go as they are: the server works out the encoding. @param {File} file */
async function readFile(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 1 MB, which no deck is.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return read({ file: base64, name: file.name.replace(/\.\w+$/, "") });
}

/** Any card may stand in, those of the likelier kind first. @param {Unplayed} card @param {string} code */
function choiceFor(card, code) {
  const select = document.getElementById("card-choices").content.firstElementChild.cloneNode(true);
  if (!card.is_hero) select.append(select.querySelector("[data-heroes]"));
  select.value = code;
  return select;
}

/** @param {Reading} reading @param {HTMLSelectElement[]} choices the replacement for each unplayed card */
function withReplacements({ deck, unplayed }, choices) {
  const heroes = new Set(deck.heroes);
  const cards = { ...deck.cards };
  unplayed.forEach((card, index) => {
    const code = choices[index].value;
    if (choices[index].querySelector("[data-heroes] :checked")) heroes.add(code);
    else if (code) cards[code] = (cards[code] ?? 0) + card.copies;
  });
  return { name: review.elements.title.value, heroes: [...heroes], cards };
}

/** @param {Reading} reading @param {HTMLSelectElement[]} picks the card meant by each shared name @returns {Reading} */
function withNamesakes(reading, picks) {
  const heroes = [...reading.deck.heroes];
  const cards = { ...reading.deck.cards };
  picks.forEach((pick, index) => {
    const { options, chosen, copies } = reading.choices[index];
    const [read, meant] = [options[chosen], options[pick.selectedIndex]];
    const place = read.is_hero ? heroes.indexOf(read.code) : -1;
    if (!read.is_hero) cards[read.code] -= copies;
    if (!meant.is_hero) cards[meant.code] = (cards[meant.code] ?? 0) + copies;
    heroes.splice(place < 0 ? heroes.length : place, 1, ...(meant.is_hero ? [meant.code] : []));
  });
  return { ...reading, deck: { ...reading.deck, heroes, cards } };
}

/** @param {Shared[]} names @param {number[]} picked */
function showNamesakes(names, picked) {
  const picks = names.map(({ options, chosen }, index) =>
    el("select", {}, options.map(({ label }, place) => el("option", { selected: place === (picked[index] ?? chosen) }, label))),
  );
  const rows = names.map(({ name, copies, options, chosen }, index) => {
    const title = el("strong", {}, options[chosen].is_hero ? name : `${copies}× ${name}`);
    return el("li", {}, el("label", {}, el("span", {}, title, el("span", { class: "hint" }, `${options.length} cards fit this name.`)), picks[index]));
  });
  put(document.getElementById("namesakes"), rows);
  return picks;
}

/** @param {Reading} reading @param {string} name @param {string[]} codes @param {number[]} picked */
function showReview(reading, name, codes, picked = []) {
  const picks = showNamesakes(reading.choices ?? [], picked);
  const unplayed = reading.unplayed;
  const choices = unplayed.map((card, index) => choiceFor(card, codes[index]));
  const rows = unplayed.map((card, index) => {
    const title = el("strong", {}, card.is_hero ? `${card.name}, hero` : `${card.copies}× ${card.name}`);
    return el("li", {}, el("label", {}, el("span", {}, title, el("span", { class: "hint" }, card.reason)), choices[index]));
  });
  put(document.getElementById("unplayed"), rows);
  put(document.getElementById("review-warnings"), reading.warnings.map((text) => el("p", { class: "notice warn" }, text)));
  put(document.getElementById("review-lines"), accountOf(reading.lines));
  review.elements.title.value = name;

  review.oninput = () => {
    reviewed.keep([reading, review.elements.title.value, choices.map((choice) => choice.value), picks.map((pick) => pick.selectedIndex)]);
    const counts = { replace: 0, drop: 0 };
    unplayed.forEach((card, index) => (counts[choices[index].value ? "replace" : "drop"] += card.copies));
    const changes = Object.entries(counts).filter(([, count]) => count).map((change) => change.join(" "));
    put(review.elements.save, changes.length ? `Save: ${changes.join(", ")}` : "Save deck");
  };
  review.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => save(withReplacements(withNamesakes(reading, picks), choices), reading));
  };
  review.oninput();
  review.hidden = false;
  review.querySelector("h2").focus();
  review.scrollIntoView();
}

const inReview = reviewed.recall();
if (inReview) showReview(...inReview);
review.addEventListener("reset", closeReview);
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
