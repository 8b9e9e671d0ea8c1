// What the rail says when there are several players: whose choice it is, and what the bot did.
import { el, icon } from "../base/dom.js";
import { stepBack } from "../game/step_back.js";
import { seatsAsked } from "./across.js";
import { isHero } from "./player.js";
import { isShared, ownSeat, seatsOf, stayOn } from "./seats.js";

/**
 * @typedef {import("../game/types.js").Game} Game
 * @typedef {import("../game/frame.js").Frame} Frame
 * @typedef {import("./seats.js").Seat} Seat
 */

/** @param {Seat} seat @param {import("../base/dom.js").Child} [more] */
const chip = (seat, more, look = "") => el("span", { class: `seat-chip seat-${seat.number} ${look}`, "data-seat": seat.number }, el("b", {}, seat.name), more);
/** @param {Seat} seat */
const heroesOf = (seat) => seat.party.filter(isHero).map(({ name }) => name).join(", ");

/** @param {Game} game */
function botMoves(game) {
  /** @type {{text: string}[]} */
  const moves = game.bot_moves;
  const list = el("ol", { class: "plain", tabindex: 0, "aria-label": "What the bot did" }, moves.map(({ text }) => el("li", {}, text)));
  return moves.length > 0 && el("div", { class: "notice bot-moves", "data-part": `bot ${game.version}` }, el("b", {}, "The bot"), list);
}

/** @param {Game} game */
export function asker(game) {
  if (!isShared(game)) return null;
  const asked = seatsAsked(game).map(({ seat, role }) => ({ ...seatsOf(game)[seat], role }));
  const [first] = asked;
  const whose = first?.bot
    ? el("span", { class: "seat-chip" }, el("b", {}, "The table"), ` decides for ${first.name}`)
    : asked.map((seat) => chip(seat, asked.length === 1 && ` ${heroesOf(seat)}`, seat.role));
  return [botMoves(game), first && el("p", { class: "whose" }, whose)];
}

/** Stands in the question's place on a screen that stays on another seat. @param {Game} game @param {Frame} frame */
export function waitingFor(game, frame) {
  if (!frame.waiting || !game.question) return null;
  const { seat, prompt } = game.question;
  return {
    tone: "waiting",
    prompt: [icon("hourglass"), ` Waiting for ${seatsOf(game)[seat].name}`],
    totals: el("p", { class: "hint" }, `They are asked: ${prompt}`),
    options: stepBack(frame),
  };
}

/** How each player stood at the end. @param {Game} game */
export function standings(game) {
  if (!isShared(game)) return null;
  const line = (/** @type {Seat} */ seat) =>
    el("li", {}, chip(seat), ` ${[seat.deck_name, seat.bot && "the bot", seat.eliminated ? "out of the game" : `threat ${seat.threat}`].filter(Boolean).join(" · ")}`);
  return el("ul", { class: "plain standings" }, seatsOf(game).map(line));
}

/** @param {Game} game @param {Frame} frame */
export function seatSetting(game, frame) {
  if (!isShared(game)) return null;
  const choice = (/** @type {number | null} */ seat, /** @type {string} */ label) =>
    el("label", { class: "check" }, el("input", { type: "radio", name: "seat", checked: ownSeat(game) === seat, "data-keep": `seat ${seat}`, onchange: () => stayOn(seat, frame) }), label);
  return el(
    "fieldset",
    { class: "stack tight" },
    el("legend", {}, "This screen plays"),
    el("p", { class: "hint" }, "A screen that stays on one seat waits while the others choose on theirs."),
    choice(null, "Every seat"),
    seatsOf(game).filter(({ bot }) => !bot).map(({ number, name }) => choice(number, `Only ${name}`)),
  );
}
