// The table's rows, zones and piles, and their sizes on this screen.
import { el } from "../base/dom.js";
import { fitBands } from "./fitting.js";

/** @typedef {import("../base/dom.js").Child} Child */

// In rem, as table.css and seats.css have them.
const MARGINS = { across: 1, down: 0.7, eachBand: 0.15 };
const WIDTHS = { ".piles": 4.7, ".threat-zone": 7.9, ".threat-zone .chip:first-child": 10 };
const HEIGHTS = { ".seat": 0.15, ".seat.folded": 2.45, ".shared > .reminders:not(:empty)": 1.45 };
const SEAT_PLATE = 6.9;
const SLIM_BAND = 5;
const NARROW_CARD = 7.2;
const LOW_CARD = 7.5;
const TILE = 5.2;

/** @param {string} name @param {Child} title @param {HTMLElement[]} slots @param {string} vacant shown if it is empty; with none it is left out */
export function zone(name, title, slots, vacant = "") {
  if (!slots.length && !vacant) return null;
  const cards = el("div", { class: "cards" }, slots.length ? slots : el("p", { class: "vacant" }, vacant));
  return el("section", { class: `zone ${name}${slots.length ? "" : " bare"}`, "data-part": name }, el("h2", {}, title), cards);
}

/** @param {string} name @param {...Child} zones */
export const band = (name, ...zones) => el("div", { class: `band ${name}`, "data-part": name }, zones);

/** @param {string} name @param {string} label @param {number} count */
export function pile(name, label, count, look = "") {
  return el("button", { type: "button", class: `pile ${look}`, "data-subject": `pile:${name}` }, el("b", {}, count), label);
}

const all = (/** @type {Element} */ parent, /** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
const rem = (/** @type {number} */ size) => `${Math.floor(size * 32) / 32}rem`;
const zonesOf = (/** @type {Element} */ row) => all(row, ".zone:not(.threat-zone)");

/**
 * Size a drawing of the table that is not yet on the page, so that no layout is needed to do it.
 * @param {HTMLElement} drawing @param {{width: number, height: number} | null} room in rem; none on a phone
 */
export function sizeUp(drawing, room) {
  if (!room) {
    for (const slot of all(drawing, ".slot")) slot.classList.add("narrow");
    return;
  }
  const rows = all(drawing, ".band");
  const bands = rows.map((row) => ({
    taken: Object.entries(WIDTHS).reduce((taken, [selector, width]) => taken + all(row, selector).length * width, row.closest(".seat") ? SEAT_PLATE : 0),
    zones: zonesOf(row).map((each) => ({
      slots: all(each, ".slot").map((slot) => ({ strips: Number(slot.dataset.strips), wide: each.matches(".quest-zone"), seated: each.matches(".seat *") })),
    })),
  }));
  const fixed = Object.entries(HEIGHTS).reduce((taken, [selector, height]) => taken + all(drawing, selector).length * height, MARGINS.down);
  const fits = fitBands(bands, room.width - MARGINS.across, room.height - fixed - rows.length * MARGINS.eachBand);
  for (const [place, row] of rows.entries()) {
    const fit = fits[place];
    row.style.height = rem(fit.height);
    row.classList.toggle("slim", fit.height < SLIM_BAND);
    for (const [number, each] of zonesOf(row).entries()) sizeZone(each, fit.zones[number], fit.cardWidth);
  }
}

/** @param {HTMLElement} section @param {import("./fitting.js").ZoneFit} fit @param {number} cardWidth */
function sizeZone(section, fit, cardWidth) {
  if (!section.matches(".wide")) all(section, ".cards")[0].style.width = rem(fit.width + 0.9);
  for (const [place, slot] of all(section, ".slot").entries()) {
    const { width, columns } = fit.slots[place];
    const strips = Number(slot.dataset.strips);
    slot.style.width = rem(width);
    slot.style.height = rem(fit.cardHeight);
    slot.classList.toggle("narrow", cardWidth < NARROW_CARD && !section.matches(".quest-zone"));
    slot.classList.toggle("low", fit.cardHeight < LOW_CARD || (!columns && strips > 0 && fit.cardHeight < LOW_CARD + strips));
    slot.classList.toggle("tile", fit.cardHeight < TILE);
    slot.classList.toggle("beside", columns > 0);
    if (columns) slot.style.setProperty("--deep", String(Math.ceil(strips / columns)));
  }
}
