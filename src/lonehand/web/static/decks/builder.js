// The deck being built: changing it, saving it and leaving with it.
import { goTo, renameAs } from "../base/address.js";
import { post, request } from "../base/api.js";
import { put, toast } from "../base/dom.js";
import { Draft, isOvertaken } from "../base/drafts.js";
import { once } from "../base/once.js";
import { accountOf } from "./account.js";
import { drawDeck, drawFourthHeroes, drawReport } from "./panel.js";
import { cards, contractOf, markShelf } from "./shelf.js";

const SPLASH_PARTY = 4;
const builder = document.getElementById("builder");
const nameField = document.getElementById("name");
const saveButton = document.getElementById("save");

/** `version` is 0 until the deck is the player's own. */
const deck = JSON.parse(builder.dataset.deck);
const contents = () => JSON.stringify([nameField.value, deck.heroes, Object.entries(deck.cards).sort()]);
let lastSaved = contents();
const isChanged = () => contents() !== lastSaved;
const complain = (/** @type {Error} */ error) => void (error.name === "AbortError" || isOvertaken(error) || toast(error.message, "bad"));

const panel = builder.querySelector(".deck");
const draftOf = () => new Draft(`deck/${deck.id}`, deck.version);
let draft = draftOf();

function takeUpDraft() {
  const kept = draft.recall(panel);
  if (!kept) return;
  nameField.value = kept.name;
  Object.assign(deck, { heroes: kept.heroes, cards: kept.cards });
  builder.dataset.showing = "deck";
  if (!isChanged() || draft.version === deck.version) draft.version = deck.version;
  else offerCopy();
}

function offerCopy() {
  show("deck");
  draft.offerCopy(panel, "deck", () => save(true).catch(complain));
}

/** @param {string} code @param {number} copies */
function setCopies(code, copies) {
  const contract = cards.get(code).type === "contract" && contractOf(deck);
  if (contract) delete deck.cards[contract.code];
  if (copies) deck.cards[code] = copies;
  else delete deck.cards[code];
  if (!contractOf(deck)?.promotes) deck.heroes = deck.heroes.filter((hero) => cards.get(hero).type === "hero");
  draw();
}

/** @param {string} code @param {boolean} joins */
function setHero(code, joins) {
  const others = deck.heroes.filter((hero) => hero !== code);
  if (joins && others.length >= SPLASH_PARTY) toast("A party has three heroes, or four with Splash or Bond of Friendship. Remove one first.", "warn");
  else deck.heroes = joins ? [...others, code] : others;
  draw();
}

let checking = new AbortController();

function draw() {
  markShelf(deck);
  drawDeck(deck, setCopies, setHero);
  drawSaveButton();

  check().catch(complain);
}

/** Threat and warnings come from the rules on the server, with Splash and without. */
async function check() {
  checking.abort();
  checking = new AbortController();
  const { signal } = checking;
  const [plain, splash] = await Promise.all([[], ["splash"]].map((rules) => post("/api/decks/check", { deck, rules }, signal)));
  if (signal.aborted) return;
  const needsSplash = deck.heroes.length === SPLASH_PARTY && !contractOf(deck)?.mostHeroes;
  drawReport(needsSplash ? splash : plain, needsSplash);
  drawFourthHeroes(splash.fourth_heroes, setHero);
}

function drawSaveButton() {
  if (isChanged()) draft.keep({ name: nameField.value, heroes: deck.heroes, cards: deck.cards });
  else draft.forget();
  const isBuiltIn = deck.id && !deck.version;
  saveButton.disabled = deck.version > 0 && !isChanged();
  put(saveButton, isBuiltIn ? "Save a copy" : saveButton.disabled ? "Saved" : "Save");
}

async function send(asCopy) {
  const sent = JSON.parse(contents());
  const body = { ...deck, name: nameField.value, version: draft.version };
  const reply = deck.version && !asCopy ? request("PUT", `/api/decks/${deck.id}`, body) : post("/api/decks", body);
  const saved = await reply.catch((error) => {
    if (isOvertaken(error)) offerCopy();
    throw error;
  });
  Object.assign(deck, { id: saved.id, version: saved.version });
  draft.forget();
  draft = draftOf();
  // The server numbers a name that another deck has.
  if (nameField.value === body.name) nameField.value = saved.name;
  lastSaved = JSON.stringify([saved.name, ...sent.slice(1)]);
  renameAs(`/decks/${saved.id}`);
  drawSaveButton();
}

/** A second click joins the save that is under way. @type {Promise<void> | null} */
let saving = null;
const save = (asCopy = false) => (saving ??= send(asCopy).finally(() => (saving = null)));

/** Go to an address that needs the deck as it now stands. @param {() => string} address */
async function leaveFor(address) {
  if (isChanged() || !deck.id) await save();
  goTo(address());
}

/** On a phone, the cards and the deck take turns. @param {string} side */
function show(side) {
  builder.dataset.showing = side;
  for (const button of builder.querySelectorAll("[data-show]")) button.ariaPressed = String(button.dataset.show === side);
  scrollTo(0, 0);
}

document.getElementById("shelf").addEventListener("change", ({ target }) => {
  const { code } = target.closest(".shelf-card").dataset;
  if (target.type === "checkbox") setHero(code, target.checked);
  else setCopies(code, Number(target.value));
});
for (const button of builder.querySelectorAll("[data-export]")) {
  button.addEventListener("click", () => leaveFor(() => `/api/decks/${deck.id}/export.${button.dataset.export}`).catch(complain));
}
for (const button of builder.querySelectorAll("[data-show]")) button.addEventListener("click", () => show(button.dataset.show));
document.getElementById("play").addEventListener("click", () => leaveFor(() => `/new/lotr?deck=${deck.id}`).catch(complain));
for (const limit of ["owned", "out-by"]) document.getElementById(limit).addEventListener("change", draw);
saveButton.addEventListener("click", once(() => save().catch(complain)));
nameField.addEventListener("input", drawSaveButton);
const imported = new Draft(`import/${deck.id}`);
const lines = imported.recall();
if (lines) document.getElementById("contents").before(accountOf(lines));
imported.forget();
takeUpDraft();
show(builder.dataset.showing);
draw();
