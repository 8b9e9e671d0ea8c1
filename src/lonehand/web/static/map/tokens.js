// A figure as drawn: its portrait, and its token on the map.
import { svg } from "../base/dom.js";
import { centre } from "./geometry.js";

export const SPRITE = "/static/map/figures.svg";
const LARGE = ["troll", "ogre", "bone-giant"];
const BEARDS = 6;
const LONGEST_LABEL = 7;
const OUTWARD = "id name side kind profile range rules order square fallen wounds activated ordered acting ambushing looting out_of_ammunition".split(" ");

/** As much of a figure as shows on its token. */
export const outward = (figure) => Object.fromEntries(OUTWARD.map((field) => [field, figure[field]]));

/** The weapon, face and headgear that suit a figure's profile, a player's own included. */
function parts({ side, kind, profile, rules = [], range }) {
  const has = (rule) => rules.some((name) => name.startsWith(rule));
  if (side === "dwarves") {
    if (has("Leader")) return ["hammer", "dwarf", "horned-helm"];
    if (range) return ["crossbow", "dwarf", profile.includes("elite") ? "hood" : "kettle-hat"];
    return has("Lethal") ? ["great-axe", "dwarf", "crest"] : ["axe", "dwarf", "helm"];
  }
  const big = ["Big", "Huge", "Gargantuan"].some(has);
  if (kind === "ogre") return ["ogre", "club"];
  if (kind === "orc") {
    if (has("Mounted")) return ["spear", "boar"];
    if (has("Leader")) return ["cleaver", "orc", "war-helm"];
    if (range) return ["orc", "topknot", "bow"];
    return has("Dashing") ? ["great-axe", "orc", "war-paint"] : ["cleaver", "orc", "iron-cap"];
  }
  if (kind === "undead") {
    if (big) return ["bone-giant"];
    if (has("Leader")) return ["blade", "skull", "barrow-crown"];
    if (has("Long Move")) return ["grave-hound"];
    if (has("Poison")) return ["ghoul"];
    return range ? ["skull", "shroud", "bow"] : ["spear", "skull"];
  }
  if (has("Mounted")) return ["warg"];
  if (kind === "troll" || big) return ["troll", "club"];
  if (has("Leader")) return ["blade", "goblin", "crown"];
  return range ? ["goblin", "cowl", "bow"] : ["blade", "goblin", "skullcap"];
}

/** In a box of 100 units round the origin. `order` is the figure's place in the roll call. */
function likeness(figure) {
  const drawn = [...parts(figure), ...(figure.profile?.endsWith("-chieftain") ? ["chieftain"] : [])];
  return svg(
    "g",
    { class: `likeness ${figure.side} beard-${figure.order % BEARDS}${LARGE.includes(drawn[0]) ? " large" : ""}` },
    svg("circle", { class: "base", r: 44 }),
    drawn.map((part) => svg("use", { href: `${SPRITE}#${part}`, x: -50, y: -52, width: 100, height: 100 })),
  );
}

export const portrait = (figure) => svg("svg", { class: "portrait", viewBox: "-50 -52 100 100", "aria-hidden": "true" }, likeness(figure));

/** What fits on a token: a short name, or else its number or first letters. */
function label({ name, side }) {
  const number = name.match(/ (\d+)$/)?.[1];
  const words = name.split(" ");
  if (side === "dwarves" && [...name].length <= LONGEST_LABEL) return name;
  if (number) return `${[...words.at(-2)][0] ?? ""}${number}`;
  if (side === "goblins") return "";
  return [...words[0]].slice(0, LONGEST_LABEL).join("");
}

/** A figure's states, in words. */
export function conditions(figure) {
  return [
    figure.fallen && "fallen",
    figure.wounds > 0 && `${figure.wounds} ${figure.wounds === 1 ? "wound" : "wounds"}`,
    figure.ambushing && "ambushing",
    figure.looting && "looting",
    figure.out_of_ammunition && "out of ammunition",
    figure.ordered && "in a group, still to act",
    figure.activated && !figure.acting && "has acted",
  ].filter(Boolean);
}

const badge = (kind, x, y, mark) =>
  svg("g", { class: `badge ${kind}`, transform: `translate(${x} ${y})` }, svg("circle", { r: 15 }), mark);

export function token(figure) {
  const name = label(figure);
  const width = Math.max(30, [...name].length * 11.5 + 14);
  const states = ["fallen", "activated", "acting"].filter((state) => figure[state]);
  const body = svg(
    "g",
    { transform: "scale(0.01)" },
    svg("circle", { class: "cast", cx: 4, cy: 6, r: 46 }),
    svg("circle", { class: "ring", r: 50 }),
    likeness(figure),
    name && svg("g", { class: "name" }, svg("rect", { x: -width / 2, y: 27, width, height: 24, rx: 7 }), svg("text", { y: 46 }, name)),
    figure.activated && !figure.acting && badge("acted", 33, -33, svg("path", { d: "M-7 0l5 6 9-11" })),
    badge("down", 36, 10, svg("path", { d: "M0-8v15M-7 1l7 7 7-7" })),
    figure.wounds > 0 && badge("wounds", -36, 10, svg("text", { y: 8 }, figure.wounds)),
    figure.ambushing && badge("ambush", -33, -30, svg("text", { y: 8 }, "!")),
  );
  const attributes = { class: ["token", figure.side, ...states].join(" "), "data-subject": `figure:${figure.id}` };
  const node = svg("g", attributes, svg("title", {}, [figure.name, ...conditions(figure)].join(", ")), body);
  return standOn(node, figure.square);
}

/** @param {SVGElement} node @param {import("./geometry.js").Square} square */
export function standOn(node, square) {
  node.style.setProperty("translate", offset(square));
  return node;
}

export const offset = (square) => centre(square).map((part) => `${part}px`).join(" ");
