// Each card's picture: an emblem for what it is, over a skyline made from its code.
import { svg } from "../base/dom.js";
import { lazily } from "../base/patching.js";

// The first emblem with a word in the card's name wins; failing that, in its traits or type.
const BY_NAME = {
  sack: /sacked|provisions|gifts|mathom|breakfast/,
  gollum: /^gollum|pale sheen/,
  tracks: /signs of|false lead|trail|path|footing|tracker/,
  web: /web|snare|shackles/,
  bat: /bats/,
  eagle: /crows|flock|eagle|eyrie|flight|aloft/,
  wolf: /warg|wolf|beast$/,
  serpent: /adder|worm/,
  insect: /insects|bee pastures/,
  bow: /legolas|arrows|haldir|brand son|cache/,
  axe: /axe/,
  sword: /blade|strike|feint|spear|stroke|infighting/,
  horn: /horn of/,
  flame: /torch|brand|campfire|roasted|light/,
  key: /key$/,
  scroll: /map$|knowledge|tales|counsel|lore of|search|rumour/,
  leaf: /athelas|lórien|galadhrim|lady/,
  tree: /for gondor|steward of/,
  star: /will|greeting|fortune|sacrifice/,
  horse: /rohirrim|ride to|speed/,
  shield: /plate|stand |guard$|preservation|vigilant/,
  storm: /storm|fog|mist$|flooding/,
  mountain: /rockslide|chasm/,
};
const BY_TRAIT = {
  spider: /spider/,
  troll: /troll/,
  orc: /orc|goblin|mordor/,
  wraith: /nazgûl|undead/,
  insect: /insect/,
  eagle: /eagle/,
  wizard: /istari/,
  harp: /song|minstrel/,
  bow: /archer/,
  dwarf: /dwarf/,
  horse: /rohan/,
  leaf: /silvan|noldor/,
  door: /hobbit/,
  paw: /beorning|^ally objective/,
  tree: /gondor/,
  star: /dúnedain|condition/,
  flame: /signal/,
  gem: /artifact|item/,
  tower: /stronghold/,
  gate: /dungeon/,
  mountain: /mountain|emyn muil|wasteland/,
  river: /riverland/,
  reeds: /marsh/,
  forest: /location/,
  eye: /enemy|treachery/,
};

const firstMatch = (table, text) => Object.keys(table).find((name) => table[name].test(text.toLowerCase()));

/** @param {string} name @param {Record<string, any>} [attributes] */
export const emblem = (name, attributes) => svg("use", { href: `/static/table/emblems.svg#${name}`, ...attributes });

/** @param {{name: string, type: string, traits: string[]}} card */
export function emblemOf({ name, type, traits }) {
  const named = type === "location" && !/web|bee/i.test(name) ? undefined : firstMatch(BY_NAME, name);
  return named ?? firstMatch(BY_TRAIT, [...traits, type].join(" ")) ?? "banner";
}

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

/** @param {{code: string, name: string, type: string, traits: string[]}} card */
export function art(card) {
  const skyline = () => {
    const random = noise(card.code);
    return [ridge(random, 58, 36, 22), ridge(random, 70, 18, 14), ridge(random, 79, 14, 4)].map((d) => svg("path", { d }));
  };
  return [
    lazily(svg("svg", { class: "skyline", viewBox: "0 0 240 80", preserveAspectRatio: "none", "aria-hidden": "true" }), card.code, skyline),
    card.type !== "quest" && lazily(svg("svg", { class: "emblem", "aria-hidden": "true" }), card.code, () => emblem(emblemOf(card))),
  ];
}
