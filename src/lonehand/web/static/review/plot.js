// The chance of winning by round, drawn to the width that it is given so that its text stays readable.
import { svg } from "../base/dom.js";

/**
 * @typedef {{ label: string, does: string }} Move
 * @typedef {{ point: number, round: number, through: number, phase: string, prompt: string,
 *   played: Move, better: Move, cost: number, ci95: number[] }} Mistake
 * @typedef {{ round: number, win_rate: number, ci95: number[] }} Standing
 * @typedef {{ done: boolean, progress: number, won: boolean, last_round: number, rounds: Standing[],
 *   decisions: number, unread: number, mistakes: Mistake[] }} Review
 */

const HEIGHT = 280;
const MARGIN = { left: 42, right: 14, top: 34, bottom: 42 };
const LABEL_WIDTH = 30;
const MARKER_RADIUS = 11;

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {Review} review @param {number} width @param {string} turn what a round is called */
export function plot(review, width, turn) {
  const { rounds, won, last_round: last } = review;
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (/** @type {number} */ round) => MARGIN.left + ((round - 1) / Math.max(1, last)) * (right - MARGIN.left);
  const y = (/** @type {number} */ share) => bottom - share * (bottom - MARGIN.top);
  const end = { round: Math.max(1, last) + 1, win_rate: Number(won), ci95: [Number(won), Number(won)] };
  const complete = review.done || review.decisions > 0;
  const course = complete ? [...rounds, end] : rounds;
  const points = (/** @type {Standing[]} */ rows, /** @type {(row: Standing) => number} */ share) =>
    rows.map((row) => `${x(row.round)},${y(share(row))}`).join(" ");

  const grid = [0, 0.25, 0.5, 0.75, 1].map((share) => [
    svg("line", { class: "grid", x1: MARGIN.left, x2: right, y1: y(share), y2: y(share) }),
    svg("text", { x: MARGIN.left - 8, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ]);
  const every = Math.ceil(LABEL_WIDTH / (x(2) - x(1)));
  const ticks = Array.from({ length: last }, (_, index) => index + 1)
    .filter((round) => (round - 1) % every === 0)
    .map((round) => svg("text", { x: x(round), y: bottom + 18, "text-anchor": "middle" }, round));
  const words = (/** @type {Standing} */ row) => `${turn} ${row.round}: ${percent(row.win_rate)}`;
  const result = won ? "Victory" : "Defeat";
  const ending = { class: won ? "end won" : "end" };

  return svg(
    "svg",
    { width, height: HEIGHT, role: "group", "aria-label": `Chance of winning. ${[...rounds.map(words), result].join(". ")}.` },
    grid,
    ticks,
    svg("text", { x: (MARGIN.left + right) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, turn),
    svg("polygon", { class: "band", points: `${points(course, (row) => row.ci95[1])} ${points([...course].reverse(), (row) => row.ci95[0])}` }),
    svg("polyline", { class: "course", points: points(course, (row) => row.win_rate) }),
    rounds.map((row) => svg("circle", { class: "dot", cx: x(row.round), cy: y(row.win_rate), r: 3.5 }, svg("title", {}, words(row)))),
    complete && [
      svg("circle", { ...ending, cx: x(end.round), cy: y(end.win_rate), r: 5 }),
      svg("text", { ...ending, x: width, y: won ? y(1) + 20 : bottom + 34, "text-anchor": "end" }, result),
    ],
    markers(review.mistakes, x, right, bottom),
  );
}

/**
 * A numbered flag over each mistake. Flags that would overlap stand side by side.
 * @param {Mistake[]} mistakes @param {(round: number) => number} x @param {number} right @param {number} bottom
 */
function markers(mistakes, x, right, bottom) {
  const flags = mistakes.map(({ round, through }, index) => ({ number: index + 1, at: x(Math.max(1, round + through)) }));
  const [apart, top] = [2 * MARKER_RADIUS + 2, MARKER_RADIUS + 1];
  let taken = -Infinity;
  return flags
    .sort((one, other) => one.at - other.at)
    .map(({ number, at }, place) => {
      taken = Math.min(Math.max(at, taken + apart), right - apart * (flags.length - 1 - place));
      return svg(
        "a",
        { class: "marker", href: `#mistake-${number}`, "aria-label": `Costly decision ${number}` },
        svg("line", { x1: taken, x2: at, y1: top, y2: MARGIN.top }),
        svg("line", { x1: at, x2: at, y1: MARGIN.top, y2: bottom }),
        svg("circle", { cx: taken, cy: top, r: MARKER_RADIUS }),
        svg("text", { x: taken, y: top + 4, "text-anchor": "middle" }, number),
      );
    });
}
