// What a set starts with, so that the usual choice takes one click.
import { ownSeat } from "./seats.js";

/** By seat, the questers who were last picked on this screen, and in which round. */
const planned = new Map();

/** @param {import("../game/types.js").Game} game @param {number} seat @param {string[]} picks */
export function plan({ question, round }, seat, picks) {
  if (question.kind === "commit") planned.set(seat, { round, picks });
}

/** Last round's questers go again. Only for newcomers does the view's suggestion count. */
function questers({ view, events, round }, { seat, suggested }) {
  const { name, party } = view.seats[seat];
  if (planned.get(seat)?.round === round) return planned.get(seat).picks;
  const last = events.findLastIndex(({ type, role, player }) => type === "declared" && role === "Questing" && (!player || player === name));
  // With several players a round can be longer than the part of the log that is sent.
  const before = events[last]?.cards ?? planned.get(seat)?.picks;
  const arrived = events.slice(last + 1).filter(({ type, how }) => type === "played" || how === "enters play").map(({ card }) => card);
  return party.map(({ id }) => id).filter((id) => (!before || arrived.includes(id) ? suggested : before).includes(id));
}

/** @type {import("../game/types.js").Board["suggest"]} */
export function suggest(game) {
  const { question, view } = game;
  if (question.kind !== "commit") return view.asked.suggested;
  const turns = [{ seat: question.seat, suggested: view.asked.suggested }, ...(ownSeat(game) === null ? view.asked.across : [])];
  return turns.flatMap((turn) => questers(game, turn));
}
