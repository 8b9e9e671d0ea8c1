// One card as it lies on the table.
import { el, svg } from "../base/dom.js";
import { lazily } from "../base/patching.js";
import { counted } from "../base/words.js";
import { art, emblem, emblemOf } from "./art.js";
import { IMAGES, STAT_NAMES, capitalised, hangingOn, hasCost, statIcon, typeName, withFace } from "./faces.js";

const TOKENS = { resources: "resource", progress: "progress", damage: "damage" };
const LONG_NAME = 21;
const LONG_WORD = /\p{L}{10}/u;
const LONGEST_TRACK = 20;

/** @typedef {{text: string, tone?: string}} Tag */

/** A `<use>` is dear to make, so a card that is drawn again keeps the icons that it has. */
function icon(name, label = "") {
  const frame = svg("svg", label ? { class: "icon", role: "img", "aria-label": label } : { class: "icon", "aria-hidden": "true" });
  return lazily(frame, name, () => svg("use", { href: `/static/base/icons.svg#${name}` }));
}

const hasTrack = ({ type }) => ["quest", "player-side-quest"].includes(type);

const nameLook = ({ name, type }) =>
  ["card-name", type !== "quest" && name.length > LONG_NAME && "long", type !== "quest" && LONG_WORD.test(name) && "long-word"].filter(Boolean).join(" ");

/** The cost of a player card, or an enemy's engagement cost. */
function corner(card) {
  if (card.type === "enemy") return el("span", { class: "cost", title: "Engagement cost" }, card.engagement);
  if (hasCost(card) && !["party", "staging", "held"].includes(card.zone)) return el("span", { class: "cost", title: "Cost" }, card.cost);
  return null;
}

function stats(card) {
  const shown = Object.entries(card.stats).filter(([stat]) => stat !== "quest_points" || !hasTrack(card));
  if (!shown.length) return null;
  const stat = ([name, value]) => {
    const change = value - card.printed[name];
    const kind = change > 0 ? "raised" : change < 0 ? "lowered" : "";
    return el("span", { class: `stat ${kind}`, "data-stat": name }, icon(statIcon(name)), value);
  };
  return el("span", { class: "card-stats" }, shown.map(stat));
}

function tokens(card, moved) {
  const token = ([name, symbol]) => {
    const held = card[name] ?? 0;
    const shown = held > 0 ? !hasTrack(card) || name !== "progress" : name === "resources" && card.type === "hero";
    const changed = moved.includes(name);
    return shown && el("span", { class: `token ${symbol}${changed ? " changed" : ""}` }, icon(symbol), name === "resources" && card.token_names.resources ? counted(held, card.token_names.resources) : held);
  };
  return el("span", { class: "tokens" }, Object.entries(TOKENS).map(token));
}

function track({ progress = 0, stats: { quest_points: points } }) {
  const steps = Array.from({ length: Math.min(points, LONGEST_TRACK) }, (_, step) => el("i", { class: step < progress && "filled" }));
  return el("span", { class: "track" }, steps, el("b", {}, icon("progress"), points ? ` ${progress} / ${points}` : ` ${progress}`));
}

function text(card) {
  const sentences = (words) => words.split(/(?<=[.!?] )/).map((sentence) => el("span", { class: "sentence" }, sentence));
  if (card.asShadow) return [el("b", {}, "Shadow: "), sentences(card.shadow || "no effect.")];
  const keywords = [...card.keywords, ...card.granted.map(capitalised)];
  return [
    card.summary.length < 50 && el("i", {}, card.traits.join(" · ")),
    keywords.length > 0 && el("b", { class: "sentence" }, `${keywords.join(". ")}. `),
    card.summary && sentences(card.summary),
  ];
}

/** The card in one sentence, for a screen reader. @param {Tag[]} tags */
function spoken(card, tags) {
  return [
    card.title,
    [card.sphere, typeName(card)].join(" ").trim(),
    card.type === "enemy" ? `engages at ${card.engagement}` : hasCost(card) && `cost ${card.cost}`,
    ...Object.entries(card.stats).map(([stat, value]) => `${STAT_NAMES[stat]} ${value}`),
    ...Object.keys(TOKENS).map((name) => card[name] > 0 && (name === "resources" && card.token_names.resources ? counted(card[name], card.token_names[name]) : `${card[name]} ${name}`)),
    ...tags.map((tag) => tag.text),
    card.why_not,
  ].filter(Boolean).join(", ");
}

/** An attachment, a shadow card or a guarded objective, under the card that it belongs to. */
function strip(attached) {
  const card = withFace(attached);
  const unseen = card.type === "facedown" || card.facedown;
  const label = {
    shadows: unseen ? (card.type === "facedown" ? "Shadow" : `Seen: ${card.name}`) : [el("span", { class: "prefix" }, "Shadow: "), card.name],
    guarded: `Guards ${card.name}`,
    campaign: "Campaign card",
  }[card.zone] ?? (card.type === "facedown" ? "Facedown card" : [card.facedown && el("span", { class: "prefix" }, "Facedown: "), card.name]);
  const look = card.zone === "shadows" || unseen ? "facedown" : card.sphere || card.type;
  return el(
    "button",
    { type: "button", class: `strip ${look}${card.exhausted ? " exhausted" : ""}`, "data-subject": card.id },
    look === "facedown" ? icon("shadow") : lazily(svg("svg", { "aria-hidden": "true" }), card.code, () => emblem(emblemOf(card))),
    el("span", {}, label, card.resources > 0 && ` (${card.resources})`),
  );
}

/**
 * @param {Record<string, any>} source a card of the view
 * @param {object} [how]
 * @param {Tag[]} [how.tags]
 * @param {Record<string, any>} [how.before] the same card, one click ago
 * @param {string[]} [how.classes]
 * @param {boolean} [how.explain] print on its face why it cannot be used
 */
export function cardSlot(source, { tags = [], before, classes = [], explain = false } = {}) {
  const moved = Object.keys(TOKENS).filter((name) => before && (before[name] ?? 0) !== (source[name] ?? 0));
  const slot = el("div", { class: moved.length ? "slot touched" : "slot", "data-part": source.id, "data-strips": hangingOn(source).length });
  return lazily(slot, [source, tags, moved, classes, explain], () => cardParts(withFace(source), tags, moved, classes, explain));
}

function cardParts(card, tags, moved, classes, explain) {
  const look = ["card", card.type, card.sphere || `ground-${card.picture[2]}`, card.exhausted && "exhausted", IMAGES.has(card.code) && "pictured", ...classes];
  return [
    el(
      "button",
      { type: "button", class: look.filter(Boolean).join(" "), "data-subject": card.id, "aria-label": spoken(card, tags) },
      IMAGES.has(card.code) && el("img", { class: "card-image", src: `/images/${card.code}`, alt: "" }),
      el(
        "span",
        { class: `card-head sphere-${card.sphere}` },
        corner(card),
        el("span", { class: nameLook(card) }, card.name),
        card.sphere && icon(card.sphere),
      ),
      el(
        "span",
        { class: "card-art" },
        art(card),
        tokens(card, moved),
        el("span", { class: "tags" }, tags.map(({ text, tone = "" }) => el("span", { class: `tag ${tone}` }, text))),
      ),
      stats(card),
      hasTrack(card) && track(card),
      el("span", { class: "card-text" }, text(card)),
      explain && card.why_not && el("span", { class: "why-not" }, capitalised(card.why_not)),
    ),
    card.attachments.length > 0 && el("div", { class: "strips" }, hangingOn(card).map(strip)),
    el("button", { type: "button", class: "card-more", "data-inspect": card.id }, icon("info", `About ${card.name}`)),
  ];
}
