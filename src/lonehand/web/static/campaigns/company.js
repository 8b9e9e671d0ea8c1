// The card game's camp: each player's deck and heroes, and what they would start the quest with.
import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";
import { FORMS } from "./camp.js";
import { ruleSpecs, supplied, ticked } from "./fields.js";

/** @typedef {{starting_threat: number, penalty: number, notes: string[]}} Start */

const SPHERES = ["leadership", "tactics", "spirit", "lore"];
const USUAL_PARTY = 3;

const all = (/** @type {ParentNode} */ parent, /** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
const selects = (/** @type {ParentNode} */ parent, /** @type {string} */ role) => /** @type {HTMLSelectElement[]} */ (all(parent, `select[data-role="${role}"]`));
const seatsOf = (/** @type {Element} */ form) => all(form, ".player").slice(0, Number(selects(form, "count")[0]?.value ?? Number.POSITIVE_INFINITY));
const heroesOf = (/** @type {Element} */ seat) => selects(seat, "hero").map(({ value }) => value).filter(Boolean);
const deckOf = (/** @type {Element} */ seat) => selects(seat, "deck")[0].selectedOptions[0];
const listedHeroes = (/** @type {Element} */ seat) => deckOf(seat).dataset.heroes?.split(" ") ?? [];
const playsSplash = (/** @type {Element} */ form) => form.querySelector("[data-four-heroes]:checked") !== null;

/** @param {HTMLElement} form */
const orders = (form) => ({
  players: seatsOf(form).map((seat, number) => ({
    deck: deckOf(seat).value || null,
    heroes: heroesOf(seat),
    bot: selects(seat, "played-by")[0]?.value === "bot",
    healed: ticked(seat, `healed_${number}`).filter((/** @type {string} */ hero) => heroesOf(seat).includes(hero)),
    left_out: all(seat, "[data-boon]:not(:checked)").map(({ dataset }) => dataset.boon),
  })),
  rules: ruleSpecs(form),
  supply: supplied(form),
});
FORMS.quest = orders;

/** The deck's own heroes. Under 4 Hero Splash, three spheres get the fourth. @param {HTMLElement} seat @param {HTMLElement} form */
function takeListedHeroes(seat, form) {
  const slots = selects(seat, "hero");
  const offered = [...slots[0].options];
  const codes = listedHeroes(seat).filter((code) => offered.some(({ value }) => value === code));
  for (const [place, slot] of slots.entries()) slot.value = codes[place] ?? "";
  fitFourthHero(seat, form);
}

/** @param {HTMLElement} seat @param {HTMLElement} form */
function fitFourthHero(seat, form) {
  const slots = selects(seat, "hero");
  const fourth = slots[USUAL_PARTY];
  const missing = SPHERES.filter((sphere) => !slots.some((slot) => slot.selectedOptions[0]?.dataset.sphere === sphere));
  if (!playsSplash(form) && listedHeroes(seat).length <= USUAL_PARTY) fourth.value = "";
  if (!playsSplash(form) || fourth.value || missing.length !== 1) return;
  const atTable = seatsOf(form).flatMap((each) => selects(each, "hero").map((slot) => slot.selectedOptions[0]?.dataset.name));
  const free = [...fourth.options].filter(({ dataset }) => dataset.sphere === missing[0] && !atTable.includes(dataset.name));
  const earliest = free.sort((one, other) => one.value.localeCompare(other.value))[0];
  fourth.value = (free.find(({ value }) => value === deckOf(seat).dataset.fourth) ?? earliest)?.value ?? "";
}

/** @param {HTMLElement} seat @param {Start | undefined} start */
function showStart(seat, start) {
  put(all(seat, ".starting b")[0], start?.starting_threat ?? "–");
  put(all(seat, ".starting span")[0], start?.penalty ? `threat, with +${start.penalty}` : "threat");
  put(all(seat, ".notes")[0], (start?.notes ?? []).map((note) => el("li", {}, note)));
}

let asked = 0;

/** @param {HTMLElement} form */
async function check(form) {
  const seats = seatsOf(form);
  for (const seat of all(form, ".player")) {
    const fourth = selects(seat, "hero")[USUAL_PARTY];
    seat.hidden = !seats.includes(seat);
    fourth.closest("label")?.toggleAttribute("hidden", !fourth.value && !playsSplash(form));
    all(seat, "[data-listed]")[0].hidden = listedHeroes(seat).every((code) => heroesOf(seat).includes(code) || form.dataset.fallen?.includes(code));
  }
  const turn = ++asked;
  const { id, version } = /** @type {HTMLElement} */ (document.getElementById("camp")).dataset;
  const body = { version: Number(version), ...orders(form) };
  const reply = await post(`/api/campaigns/${id}/check-quest`, body).catch(({ message }) => ({ problem: message, players: [] }));
  if (turn !== asked) return;
  put(all(form, "#problem")[0], reply.problem);
  for (const [number, seat] of seats.entries()) showStart(seat, reply.players[number]);
}

/** @param {Event} event */
function changed({ target, type }) {
  const field = /** @type {HTMLElement} */ (target);
  const form = /** @type {HTMLElement | null} */ (field.closest?.("#next"));
  if (!form || (type === "click" && !field.matches("[data-listed]"))) return;
  const seat = /** @type {HTMLElement} */ (field.closest(".player"));
  // Once a quest is won, a change of hero has a price, so none is made unasked.
  const isFree = !form.dataset.logged;
  if (type === "click" || (isFree && field.dataset.role === "deck")) takeListedHeroes(seat, form);
  if ("fourHeroes" in field.dataset || (isFree && field.dataset.role === "count")) for (const each of seatsOf(form)) fitFourthHero(each, form);
  form.dispatchEvent(new Event("input", { bubbles: true }));
  check(form);
}

function checkIfShown() {
  const form = document.getElementById("next");
  if (form) check(form);
}

document.addEventListener("change", changed);
document.addEventListener("click", changed);
document.addEventListener("redrawn", checkIfShown);
checkIfShown();
