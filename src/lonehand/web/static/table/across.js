// A screen that plays several seats answers for them in one go, where the rules ask them in turn.
import { Selection } from "../game/selection.js";
import { JointSelection } from "./joint_selection.js";
import { ownSeat, seatsOf } from "./seats.js";

/**
 * @typedef {import("../game/types.js").Game} Game
 * @typedef {import("../game/types.js").Option} Option
 * @typedef {import("../game/types.js").Question} Question
 * @typedef {{seat: number, kind: string, able: Record<string, number>, suggested: string[]}} Across
 * @typedef {{seat: number, options: Option[]}} Turn
 * @typedef {{options: string[], enemy: string, attackers: string[], damage: number, fatal: boolean}} Attack
 */

const BRINGS = /** @type {Record<string, string>} */ ({ commit: "willpower", join: "Ranged, attack", defend: "Sentinel, defence" });
const passes = (/** @type {number} */ count) => Array(count).fill("pass");

/** The other seats that are asked the same next, if this screen answers for them. @param {Game} game @returns {Across[]} */
export function across(game) {
  // Several defenders are a set, and a Sentinel is asked for only once it has closed empty.
  return ownSeat(game) === null && game.question?.kind !== "defenders" ? (game.view.asked?.across ?? []) : [];
}

/** @param {Across} turn @param {Game} game @returns {Turn} */
function turnOf({ seat, kind, able }, game) {
  const { name, party } = seatsOf(game)[seat];
  const options = party.filter(({ id }) => id in able).map((card) => {
    const blow = game.view.asked.blows[card.id];
    const fate = blow ? `: takes ${blow.damage} damage and ${blow.left ? `keeps ${blow.left}` : "is destroyed"}` : "";
    return { id: card.id, subject: card.id, label: `${card.name} (${name})`, detail: `${BRINGS[kind]} ${able[card.id]}${fate}` };
  });
  return { seat, options };
}

/** The later seats of a question that each may pass. @param {Game} game @returns {Turn[]} */
function laterTurns(game) {
  if (game.question?.kind === "defend") return across(game).map((turn) => turnOf(turn, game));
  /** @type {Turn[]} */
  const turns = ownSeat(game) === null ? (game.view.asked?.same_window ?? []) : [];
  return turns.map(({ seat, options }) => ({ seat, options: options.map((option) => ({ ...option, label: `${seatsOf(game)[seat].name}: ${option.label}` })) }));
}

/**
 * Every seat that the open question is put to on this screen, in order.
 * @param {Game} game @returns {{seat: number, role: "choosing" | "helping"}[]}
 */
export function seatsAsked(game) {
  const { question } = game;
  if (!question || question.kind === "waiting") return [];
  const role = question.kind === "commit" ? "choosing" : "helping";
  const later = question.picked ? across(game) : laterTurns(game);
  return [{ seat: question.seat, role: "choosing" }, ...later.map(({ seat }) => /** @type {const} */ ({ seat, role }))];
}

/** A later seat's option passes for those before it, and passing passes for all. @param {Game} game @returns {Option[]} */
export function offers(game) {
  const { kind, options } = /** @type {Question} */ (game.question);
  const turns = laterTurns(game);
  const pass = options.find(({ id }) => id === "pass");
  if (!turns.length || !pass) return options;
  const later = turns.flatMap(({ seat, options: theirs }, place) =>
    theirs.map((option) => ({ ...option, id: `seat:${seat}/${option.id}`, run: [...passes(place + 1), option.id] })),
  );
  // The bot's Sentinel may yet step in.
  const undefended = game.bot_seats.length ? "None of these defends" : "Leave it undefended";
  return [...options.filter((option) => option !== pass), ...later, { ...pass, label: kind === "defend" ? undefended : pass.label, run: passes(turns.length + 1) }];
}

/** @param {import("../game/frame.js").Frame} frame */
export function select(frame) {
  const turns = across(frame.game).map((turn) => turnOf(turn, frame.game));
  return turns.length ? new JointSelection(frame, turns) : new Selection(frame);
}

/**
 * The ready-made attacks. One without archers keeps them out of it, and a screen that stays on its
 * seat leaves them to be asked.
 * @param {Game} game @returns {Attack[]}
 */
export function attacks(game) {
  /** @type {Attack[]} */
  const all = game.view.asked.attacks;
  const mine = seatsOf(game)[game.view.seat].party.map(({ id }) => id);
  // A lone attacker is not asked for, so the enemy's id is then the whole of one's own part.
  const ownLength = (/** @type {string[]} */ options) => (mine.includes(options[1]) ? options.indexOf("done") + 1 : 1);
  const theirs = (/** @type {Attack} */ { options }) => options.slice(ownLength(options));
  if (ownSeat(game) !== null) {
    const unaided = all.filter((attack) => theirs(attack).every((id) => id === "done"));
    return unaided.map((attack) => ({ ...attack, options: attack.options.slice(0, ownLength(attack.options)) }));
  }
  return all.map((attack) => {
    const aided = /** @type {Attack} */ (all.find(({ options }) => options[0] === attack.options[0]));
    return attack === aided ? attack : { ...attack, options: [...attack.options, ...theirs(aided).filter((id) => id === "done")] };
  });
}
