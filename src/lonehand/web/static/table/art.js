// Draws a card's picture: its emblem and badge, over a skyline made from its code.
// games/lotr/display/pictures.py says what each card shows.
import { svg } from "../base/dom.js";
import { lazily } from "../base/patching.js";

/** @typedef {[emblem: string, badge: string, ground: string, sky: string]} Picture */

/** @param {string} name @param {Record<string, any>} [attributes] */
export const emblem = (name, attributes) => svg("use", { href: `/static/table/emblems.svg#${name}`, ...attributes });

/** @param {{picture: Picture}} card */
export const emblemOf = ({ picture }) => picture[0];

/** Numbers from 0 to 1 that are always the same for one text. */
function noise(text) {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 7);
  return () => ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 0) / 2 ** 32;
}

function ridge(random, level, height, step) {
  let path = "M0 80";
  for (let x = 0, peak = 0; x < 240 + 2 * step; x += step * (0.6 + random()), peak ^= 1) {
    path += `L${x.toFixed()} ${(level - height * (peak + random()) / 2).toFixed()}`;
  }
  return `${path}V80Z`;
}

/** A band from edge to edge, of shapes about `step` wide that each end at the height where they began. */
function frieze(random, level, step, shape) {
  let path = `M0 80V${level}`;
  for (let x = 0; x < 240; ) {
    const width = Math.round(step * (0.6 + random()));
    path += shape(width, 0.5 + random());
    x += width;
  }
  return `${path}V80Z`;
}

const pine = (width, size) => `l${width / 2} ${-22 * size}l${width / 2} ${22 * size}`;
const hill = (width, size) => `q${width / 2} ${-22 * size} ${width} 0`;
const wave = (width) => `q${width / 2} 9 ${width} 0`;
const tower = (width, size) => `h${width - 15}v${-22 * size}h3v3h3v-3h3v3h3v-3h3v${22 * size}`;
const merlon = () => "v-5h8v5h8";

/** A ridge upside down. */
const roof = (path) => path.replaceAll(/(?<=[ V])-?[\d.]+/g, (y) => String(80 - Number(y)));

/** Three layers, from far to near. */
const GROUNDS = {
  peaks: (random) => [ridge(random, 58, 36, 22), ridge(random, 70, 18, 14), ridge(random, 79, 14, 4)],
  woods: (random) => [frieze(random, 54, 20, pine), frieze(random, 68, 15, pine), ridge(random, 80, 8, 30)],
  hills: (random) => [frieze(random, 52, 90, hill), frieze(random, 66, 70, hill), frieze(random, 79, 100, hill)],
  walls: (random) => [ridge(random, 60, 20, 36), frieze(random, 62, 36, tower), frieze(random, 75, 10, merlon)],
  cavern: (random) => [roof(ridge(random, 64, 44, 7)), roof(ridge(random, 76, 26, 5)), ridge(random, 78, 30, 9)],
  sea: (random) => [frieze(random, 50, 18, wave), frieze(random, 60, 24, wave), frieze(random, 70, 32, wave)],
};

/** What hangs in a namesake's sky, beside the colour that art.css gives it. */
const SKIES = { night: "moon", dawn: "sun", rain: "storm" };

/** @param {{code: string, type: string, picture: Picture}} card */
export function art({ code, type, picture: [main, badge, ground, sky] }) {
  const skyline = () => GROUNDS[ground](noise(code)).map((d) => svg("path", { d }));
  const layer = (look, name) => lazily(svg("svg", { class: look, "aria-hidden": "true" }), name, () => emblem(name));
  return [
    lazily(svg("svg", { class: `skyline ${sky}`, viewBox: "0 0 240 80", preserveAspectRatio: "none", "aria-hidden": "true" }), code, skyline),
    Boolean(sky) && layer("emblem in-sky", SKIES[sky]),
    type !== "quest" && layer("emblem", main),
    Boolean(badge) && layer("emblem as-badge", badge),
  ];
}
