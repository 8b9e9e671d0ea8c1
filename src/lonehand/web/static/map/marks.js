// What is drawn over the ground to explain a position: areas, lines, paths and tags.
import { svg } from "../base/dom.js";
import { area, centre, outline, through, tileBox } from "./geometry.js";
import { SPRITE } from "./tokens.js";

const BAND_NAMES = ["1 length", "2 lengths", "3 lengths"];

export const region = (kind, squares) =>
  svg("g", { class: `region ${kind}` }, svg("path", { class: "fill", d: area(squares) }), svg("path", { class: "edge", d: outline(squares) }));

/** Words on a plate, centred on a point. Text is laid out at 100 times its size, to stay crisp. */
export function tag([x, y], text, kind = "") {
  const width = [...text].length * 13 + 22;
  return svg(
    "g",
    { class: `tag ${kind}`, transform: `translate(${x} ${y}) scale(0.01)` },
    svg("rect", { x: -width / 2, y: -18, width, height: 36, rx: 12 }),
    svg("text", { y: 8 }, text),
  );
}

export const above = ([x, y]) => [x + 0.5, y - 0.12];

export const actionsLeft = ([x, y], actions) => tag([x + 0.86, y + 0.14], String(actions), "actions");

/** The chance of killing or wounding a target, narrow enough for targets to stand side by side. */
export const chance = ([x, y], fate, words) =>
  svg(
    "g",
    { class: "tag odds", transform: `translate(${x + 0.5} ${y + 0.02}) scale(0.01)` },
    svg("rect", { x: -47, y: -17, width: 94, height: 34, rx: 12 }),
    svg("use", { href: `/static/base/icons.svg#${fate === "kill" ? "skull" : "damage"}`, x: -42, y: -13, width: 26, height: 26 }),
    svg("text", { x: 13, y: 8 }, words),
  );

/** The gloom and the facedown card of an unexplored tile, and its light when it can be chosen. */
export function overTile({ tile, index, card, dark, offered }) {
  const box = tileBox(tile);
  const lie = `translate(${box.x + box.width / 2} ${box.y + box.height / 2}) rotate(${((index * 7) % 17) - 8})`;
  const back = { x: -0.77, y: -1.1, width: 1.54, height: 2.2 };
  return svg(
    "g",
    { "data-card": index },
    dark && svg("rect", { class: "gloom", ...box }),
    card &&
      svg(
        "g",
        { class: "facedown", transform: lie, role: "img", "aria-label": `${tile.label}, ${tile.name}: a facedown card` },
        svg("rect", { ...back, x: -0.68, y: -0.98, rx: 0.14 }),
        svg("use", { href: `${SPRITE}#card`, ...back }),
      ),
    offered && svg("rect", { class: "tile-choice", "data-subject": `tile:${index}`, ...box }),
  );
}

export function bands(shooter, taken) {
  const [x, y] = shooter.square;
  const far = ([toX, toY]) => Math.hypot(toX - x, toY - y);
  return shooter.bands.map((squares, index) => {
    const [end] = squares.filter((square) => !taken(square)).sort((a, b) => far(b) - far(a));
    const whole = index ? squares : [shooter.square, ...squares];
    return end && [region(`bands band-${index}`, whole), tag(centre(end), BAND_NAMES[index], "band")];
  });
}

/** A line to each enemy that the walls leave in view: solid if it may be shot. */
export const sight = (figure, byId) =>
  figure.sees
    .filter((id) => byId.has(id) && !figure.in_contact.includes(id))
    .map((id) => svg("path", { class: figure.can_shoot.includes(id) ? "sight shot" : "sight", d: through([figure.square, byId.get(id).square]) }));

/** Straight moves, with a dot where each begins and an arrowhead at the last. */
export function trail(squares, kind) {
  if (squares.length < 2) return null;
  const [[x, y], [toX, toY]] = squares.slice(-2).map(centre);
  const heading = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  // A path still to be taken starts at the rim of the figure, and one that is done ends there.
  const done = kind.includes("done");
  const [first, second] = squares;
  const share = done ? 0 : 0.45 / Math.hypot(second[0] - first[0], second[1] - first[1]);
  const d = through([first.map((part, axis) => part + (second[axis] - part) * share), ...squares.slice(1)]);
  return svg(
    "g",
    { class: `trail ${kind}` },
    svg("path", { class: "under", d }),
    svg("path", { class: "line", d }),
    !kind.includes("march") && squares.slice(done ? 0 : 1, -1).map(centre).map(([cx, cy]) => svg("circle", { cx, cy, r: 0.11 })),
    svg("path", { class: "head", d: "M.12 0l-.4-.22v.44z", transform: `translate(${toX} ${toY}) rotate(${heading}) translate(${done ? -0.58 : 0})` }),
  );
}

/** The moves among these events, joined into one trail for each figure's run. */
export function trails(events) {
  const runs = [];
  for (const { type, figure, start, end } of events) {
    if (type !== "moved") continue;
    if (runs.at(-1)?.figure === figure) runs.at(-1).squares.push(end);
    else runs.push({ figure, squares: [start, end] });
  }
  return runs;
}

export const flag = ([x, y]) =>
  svg(
    "g",
    { class: "flag", transform: `translate(${x} ${y})` },
    svg("ellipse", { cx: 0.5, cy: 0.55, rx: 0.36, ry: 0.2 }),
    svg("path", { d: "M.5.55V-.55h.72l-.2.24.2.24H.5" }),
  );

export function spot(square, kind = "") {
  const [cx, cy] = centre(square);
  return svg("circle", { class: `spot ${kind}`, cx, cy, r: 0.62 });
}
