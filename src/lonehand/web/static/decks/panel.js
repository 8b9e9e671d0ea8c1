// Drawing the deck in the builder: its list, cost curve and sphere split, and the server's report.
import { el, icon, put } from "../base/dom.js";
import { isOwned } from "./owned.js";
import { cards, wasOut } from "./shelf.js";

/** @typedef {import("./tile.js").Card} Card */
/** @typedef {{card: Card, copies: number, isHero?: boolean}} Line */
/** @typedef {(code: string, copies: number) => void} SetCopies */
/** @typedef {(code: string, joins: boolean) => void} SetHero */

const HEADINGS = { hero: "Heroes", contract: "Contract", ally: "Allies", attachment: "Attachments", event: "Events", "side quest": "Side quests" };
const SPHERES = ["leadership", "tactics", "spirit", "lore", "neutral"];
const DEAREST = 6;
const COSTS = [0, 1, 2, 3, 4, 5, `${DEAREST}+`, "X"];

const part = (/** @type {string} */ id) => document.getElementById(id);
const total = (/** @type {Line[]} */ lines) => lines.reduce((sum, line) => sum + line.copies, 0);

/** @param {HTMLElement} element @param {number} share */
function sized(element, share) {
  element.style.setProperty("--share", share);
  return element;
}

/** @param {string} sphere */
function sphereIcon(sphere) {
  const mark = icon(sphere, sphere);
  mark.classList.add(`sphere-${sphere}`);
  return mark;
}

/** @param {Line} line @param {SetCopies} setCopies */
function deckLine({ card, copies, isHero }, setCopies) {
  /** @param {string} picture @param {string} label @param {number} change */
  const step = (picture, label, change) =>
    el(
      "button",
      { id: `${picture}-${card.code}`, class: "button small quiet", type: "button", onclick: () => setCopies(card.code, copies + change) },
      icon(picture, `${label} ${card.name}`),
    );
  const isSingle = isHero || card.type === "contract";
  return el(
    "li",
    { class: "deck-line" },
    !isSingle && el("b", {}, `${copies}×`),
    sphereIcon(card.sphere),
    el("span", { class: "title", title: `${card.label}: ${card.summary}` }, card.name),
    !isOwned(card) && el("span", { class: "chip warn", title: card.boxes[0] }, "not owned"),
    !wasOut(card) && el("span", { class: "chip warn", title: card.boxes[0] }, "not out yet"),
    card.cost === null && !isSingle && el("span", { class: "chip" }, "set aside"),
    isSingle ? step("close", "Remove", -1) : [step("minus", "One fewer", -1), step("plus", "One more", 1)],
  );
}

/** @param {Line[]} lines */
function drawCharts(lines) {
  const byCost = COSTS.map((cost) => total(lines.filter(({ card }) => (card.cost >= DEAREST ? `${DEAREST}+` : card.cost) === cost)));
  const tallest = Math.max(1, ...byCost);
  const bars = COSTS.map((cost, index) => {
    const copies = byCost[index];
    const label = `Cost ${cost}: ${copies}`;
    return el("li", { title: label, "aria-label": label }, copies > 0 && copies, sized(el("i"), copies / tallest), el("b", {}, cost));
  });
  put(part("curve"), bars);
  const shares = SPHERES.map((sphere) => {
    const copies = total(lines.filter(({ card }) => card.sphere === sphere));
    return copies > 0 && sized(el("li", { class: `sphere-${sphere}` }, sphereIcon(sphere), ` ${copies}`), copies);
  });
  put(part("split"), shares);
}

/** @param {{heroes: string[], cards: Record<string, number>}} deck @param {SetCopies} setCopies @param {SetHero} setHero */
export function drawDeck(deck, setCopies, setHero) {
  const heroes = deck.heroes.map((code) => ({ card: cards.get(code), copies: 1, isHero: true }));
  const others = [...cards.values()].map((card) => ({ card, copies: deck.cards[card.code] })).filter((line) => line.copies);
  const groups = Object.entries(HEADINGS).map(([type, heading]) => {
    const lines = [...heroes, ...others].filter(({ card, isHero }) => (isHero ? "hero" : card.type) === type);
    const list = el("ul", { class: "plain" }, lines.map((line) => deckLine(line, line.isHero ? setHero : setCopies)));
    return lines.length > 0 && el("div", {}, el("h3", {}, heading, el("span", {}, total(lines))), list);
  });
  const focused = document.activeElement.id;
  put(part("contents"), groups.some(Boolean) ? groups : el("p", { class: "empty" }, "Start with three heroes."));
  part("contents").querySelector(`[id="${focused}"]`)?.focus();
  const shuffled = others.filter(({ card }) => card.cost !== null);
  put(part("size"), total(shuffled));
  put(part("badge"), `(${total(shuffled)})`);
  drawCharts(shuffled);
}

/** @param {any} report the reply of /api/decks/check @param {boolean} splash */
export function drawReport(report, splash) {
  put(part("threat"), report.starting_threat);
  put(part("threat-label"), splash ? "Splash threat" : "starting threat");
  put(part("warnings"), report.warnings.map((text) => el("p", { class: "notice warn" }, text)));
}

/** @param {{code: string, name: string, starting_threat: number}[]} heroes @param {SetHero} setHero */
export function drawFourthHeroes(heroes, setHero) {
  const offers = heroes
    .filter(({ code }) => isOwned(cards.get(code)) && wasOut(cards.get(code)))
    .map(({ code, name, starting_threat }) =>
      el("button", { class: "button small", type: "button", onclick: () => setHero(code, true) }, sphereIcon(cards.get(code).sphere), `${name}: ${starting_threat}`),
    );
  put(part("fourth-heroes"), offers);
  part("splash").hidden = offers.length === 0;
}
