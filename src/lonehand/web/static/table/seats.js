// Which seats this screen shows, and which it answers for.
import { hangingOn } from "./faces.js";

/**
 * @typedef {import("../game/types.js").Game} Game
 * @typedef {import("../game/types.js").Option} Option
 * @typedef {import("./player.js").Card} Card
 * @typedef {import("./player.js").Player & {number: number, id: string, name: string,
 *   deck_name: string, bot: boolean, first: boolean, eliminated: boolean, elsewhere: boolean}} Seat
 * @typedef {"open" | "ajar" | "folded"} Posture all of a seat, one row of it, or a strip
 */

export const phone = matchMedia("(max-width: 860px)");
const lowWindow = matchMedia("(max-height: 760px)");
const STAYING = `seat ${document.getElementById("game")?.dataset.id}`;
const MOST_OPEN = 2;

/** The seat that this screen stays on. */
let staying = storedSeat();
/** The seat that was opened by a click, and whose choice it was then. @type {{seat: number, during: number} | null} */
let opened = null;

function storedSeat() {
  try {
    const stored = localStorage.getItem(STAYING);
    return stored === null ? null : Number(stored);
  } catch {
    return null;
  }
}

/** @param {Game} game @returns {Seat[]} */
export const seatsOf = (game) => game.view.seats;
/** @param {Game} game */
export const isShared = (game) => seatsOf(game).length > 1;
/** The one seat that this screen answers for, or null if it plays them all. @param {Game} game */
export const ownSeat = (game) => (staying !== null && isShared(game) && seatsOf(game)[staying] ? staying : null);

/** @param {number | null} seat @param {import("../game/frame.js").Frame} frame */
export function stayOn(seat, frame) {
  staying = seat;
  try {
    if (seat === null) localStorage.removeItem(STAYING);
    else localStorage.setItem(STAYING, String(seat));
  } catch {
    // With storage switched off it lasts until the page is left.
  }
  frame.show(frame.game);
}

/** The seat in front: this screen's own, or else the person's who is asked. @param {Game} game */
export function frontSeat(game) {
  const seats = seatsOf(game);
  const acting = seats[ownSeat(game) ?? game.view.seat];
  return acting.bot ? (seats.find(({ bot, eliminated }) => !bot && !eliminated) ?? acting) : acting;
}

/** How a seat lies that is not in front. @param {Game} game @returns {Posture} */
function restingPosture(game) {
  if (phone.matches || seatsOf(game).filter(({ eliminated }) => !eliminated).length > MOST_OPEN) return "folded";
  return lowWindow.matches ? "ajar" : "open";
}

/** @param {Game} game */
export const canFold = (game) => restingPosture(game) !== "open";

/** Open a seat, or fold it again. @param {number} seat @param {Game} game */
export function toggleOpen(seat, game) {
  const during = frontSeat(game).number;
  opened = opened?.seat === seat && opened.during === during ? null : { seat, during };
}

/** Open the next seat round the table, and after the last one none. @param {Game} game */
export function openNext(game) {
  const during = frontSeat(game).number;
  const last = opened?.during === during ? opened.seat : -1;
  const next = seatsOf(game).find(({ number, eliminated }) => number > last && number !== during && !eliminated);
  opened = next ? { seat: next.number, during } : null;
}

/** @param {Seat} seat */
const cardsOf = (seat) => [...seat.party, ...seat.engaged, ...seat.held, ...seat.on_deck, ...seat.top_card, ...seat.hand].flatMap((card) => [card, ...hangingOn(card)]);

/** @param {Seat} seat @param {Game} game @param {Set<string | null>} choosable @returns {Posture} */
export function postureOf(seat, game, choosable) {
  const front = frontSeat(game).number;
  if (seat.eliminated) return "folded";
  if (!canFold(game) || seat.number === front || (opened?.seat === seat.number && opened.during === front)) return "open";
  const foe = choosable.size > 0 && game.view.attack?.enemy;
  return cardsOf(seat).some(({ id }) => choosable.has(id) || id === foe) ? "ajar" : restingPosture(game);
}

/** What follows the name of a seat's pile or card in hand. @param {{number: number}} seat */
export const suffixOf = ({ number }) => (number ? `@${number}` : "");
