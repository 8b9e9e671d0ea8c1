// The other players: a deck each, who plays it, and a fourth hero under 4 Hero Splash.
import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";
import { form, last } from "./form.js";

/**
 * @typedef {{code: string, name: string, starting_threat: number, suggested: boolean}} Offer
 * @typedef {{row: HTMLElement, deck: HTMLSelectElement, player: HTMLSelectElement, fourth: HTMLSelectElement}} Seat
 * @typedef {{name: string, starting_threat: number, warnings: string[], fourth_heroes: Offer[]}} Check
 */

export const NO_HERO = "none";

const setup = /** @type {HTMLFormElement} */ (form);
const add = /** @type {HTMLButtonElement} */ (document.getElementById("add-partner"));
/** @type {Seat[]} */
const seats = [.../** @type {NodeListOf<HTMLElement>} */ (setup.querySelectorAll(".partner"))].map((row) => {
  const [deck, player, fourth] = row.querySelectorAll("select");
  return { row, deck, player, fourth };
});
/** The fourth hero that the player picked for each seat. Its options come and go. */
const picked = new Map(seats.map((seat) => [seat, last?.[seat.fourth.name]?.[0]]));

const taken = () => seats.filter(({ deck }) => deck.value);
const firstDeck = () => /** @type {RadioNodeList} */ (setup.elements.namedItem("deck"));
/** @param {string} id */
const optionOf = (id) => [...seats[0].deck.options].find(({ value }) => value === id);
/** @param {string} id */
const heroesOf = (id) => optionOf(id)?.dataset.heroes?.split(" ") ?? [];
const decksAtTable = () => [firstDeck().value, ...taken().map(({ deck }) => deck.value)];
export const heroesAtTable = () => decksAtTable().flatMap(heroesOf);

function announce() {
  for (const type of ["input", "change"]) setup.dispatchEvent(new Event(type));
}

/** The deck that is made for one at the table, or else the first with the fewest of their heroes. */
function likelyDeck() {
  const clashes = (/** @type {string} */ id) => heroesOf(id).filter((hero) => heroesAtTable().includes(hero)).length;
  const madeFor = decksAtTable().map((id) => optionOf(id)?.dataset.partner ?? "");
  const ids = [...madeFor, ...[...seats[0].deck.options].map(({ value }) => value)].filter(Boolean);
  return ids.sort((one, other) => clashes(one) - clashes(other))[0];
}

/** Players sit next to each other, so those after an empty seat move up. */
function closeUp() {
  const sitting = taken().map((seat) => ({ deck: seat.deck.value, player: seat.player.value, hero: picked.get(seat) }));
  seats.forEach((seat, place) => {
    seat.deck.value = sitting[place]?.deck ?? "";
    seat.player.value = sitting[place]?.player ?? "person";
    picked.set(seat, sitting[place]?.hero);
    seat.row.hidden = !seat.deck.value;
  });
  add.hidden = sitting.length === seats.length;
}

/** @param {Seat} seat @param {Offer[]} offers @param {string[]} inUse The codes of heroes at the table. */
function offerFourth(seat, offers, inUse) {
  const free = offers.filter(({ code }) => !inUse.includes(code));
  const wanted = picked.get(seat);
  const hero =
    wanted === NO_HERO ? undefined : (offers.find(({ code }) => code === wanted) ?? free.find((offer) => offer.suggested) ?? free[0]);
  put(
    seat.fourth,
    offers.map(({ code, name, starting_threat }) => el("option", { value: code }, `${name} (threat ${starting_threat})`)),
    offers.length > 0 && el("option", { value: NO_HERO }, "None: three heroes"),
  );
  seat.fourth.value = hero?.code ?? NO_HERO;
  seat.fourth.closest("label")?.toggleAttribute("hidden", !offers.length);
  return hero;
}

/** Each partner's deck as the server finds it under these house rules. @param {string[]} rules @returns {Promise<Check>[]} */
export function checkPartners(rules) {
  closeUp();
  return taken().map(({ deck }) => post("/api/decks/check", { deck: deck.value, rules }));
}

/**
 * Offer each partner's fourth heroes, and return the ones chosen.
 * @param {Check[]} checks @param {Offer | undefined} firstPlayers
 */
export function showPartners(checks, firstPlayers) {
  const inUse = [...heroesAtTable(), firstPlayers?.code ?? ""];
  return checks.map((check, place) => {
    const hero = offerFourth(seats[place], check.fourth_heroes, inUse);
    if (hero) inUse.push(hero.code);
    return hero;
  });
}

/** The partners' part of a request for a game. */
export const partnerOptions = () => ({
  partners: taken().map(({ deck, fourth }) => ({ deck: deck.value, fourth_hero: fourth.value || null })),
  bot_seats: taken().flatMap(({ player }, place) => (player.value === "bot" ? [place + 1] : [])),
});

add.addEventListener("click", () => {
  const seat = seats[taken().length];
  seat.deck.value = likelyDeck();
  announce();
  seat.deck.focus();
});

for (const seat of seats) {
  seat.fourth.addEventListener("change", () => picked.set(seat, seat.fourth.value));
  seat.row.querySelector("button")?.addEventListener("click", () => {
    seat.deck.value = "";
    announce();
    add.focus();
  });
}

// The summary's copies of these buttons come and go.
setup.addEventListener("click", ({ target }) => {
  const pair = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-pair]"));
  if (!pair) return;
  const [first, second = ""] = (pair.dataset.pair ?? "").split(" ");
  firstDeck().value = first;
  for (const seat of seats) seat.deck.value = seat === seats[0] ? second : "";
  announce();
});
