// A card in full, with its modifiers, and the piles.
import { el, icon } from "../base/dom.js";
import { FACES, IMAGES, STAT_NAMES, capitalised, cardOf, hasCost, signed, statIcon, typeName, withFace } from "./faces.js";
import { muteSwitch } from "./stops.js";

const PILE_TITLES = {
  discard: "Your discard pile",
  encounter_discard: "Encounter discard pile",
  victory: "Victory display",
  aside: "Set aside or removed",
  deck: "Your deck",
  encounter_deck: "Encounter deck",
};

function statRow(card, [stat, value]) {
  const terms = card.modifiers[stat] ?? [];
  const left = stat === "hit_points" && card.damage > 0 && `${value - card.damage} left`;
  const sum = terms.length > 0 && [`printed ${card.printed[stat]}`, ...terms.map(([source, amount]) => `${signed(amount)} ${source}`)];
  return el(
    "li",
    { class: sum || left ? "changed" : "" },
    icon(statIcon(stat)),
    el("b", {}, ` ${value} `),
    STAT_NAMES[stat],
    (sum || left) && el("span", { class: "muted" }, ` (${[...(sum || []), left].filter(Boolean).join(", ")})`),
  );
}

function kindLine(card) {
  const printed = FACES[card.code].cost;
  const cost = card.type === "hero" ? `threat cost ${card.cost}` : hasCost(card) && `cost ${card.cost}${card.cost === printed ? "" : ` (printed ${printed})`}`;
  return [
    [card.unique && "unique", card.sphere, typeName(card)].filter(Boolean).join(" "),
    card.type === "enemy" ? `engages at ${card.engagement}` : cost,
    card.victory > 0 && `victory ${card.victory}`,
    card.escape > 0 && `escape ${card.escape}`,
  ].filter(Boolean).join(" · ");
}

/** @param {Record<string, any>} card with its face */
function cardDetails(card) {
  const keywords = [...card.keywords, ...card.granted.map((tag) => `${capitalised(tag)} (granted)`)];
  return el(
    "div",
    { class: "details stack tight" },
    el("div", {}, el("p", { class: "eyebrow" }, kindLine(card)), el("h2", {}, card.title), el("p", { class: "traits" }, card.traits.join(" · "))),
    el("ul", { class: "plain stat-list" }, Object.entries(card.stats).map((entry) => statRow(card, entry))),
    el("p", {}, keywords.length > 0 && el("b", {}, `${keywords.join(". ")}. `), card.summary),
    card.shadow && el("p", {}, icon("shadow"), el("b", {}, " Shadow: "), card.shadow),
    Object.entries(card.bans).map(([ban, source]) => el("p", { class: "notice bad" }, `${capitalised(ban)} (${source}).`)),
    card.why_not && el("p", { class: "notice why" }, el("b", {}, card.zone && card.type !== "location" ? "Its ability waits: " : "Not now: "), `${card.why_not}.`),
    IMAGES.has(card.code) && el("img", { class: "whole-image", src: `/images/${card.code}`, alt: "" }),
  );
}

/** @param {string[]} codes @param {Record<string, number>} [copies] */
function cardList(codes, copies) {
  const row = (code) => {
    const face = withFace({ code });
    const summary = el("summary", {}, copies && `${copies[code]} × `, el("b", {}, face.title), el("span", { class: "muted" }, ` ${typeName(face)}`));
    return el("li", {}, el("details", {}, summary, cardDetails(face)));
  };
  return codes.length ? el("ul", { class: "plain pile-list" }, codes.map(row)) : el("p", { class: "muted" }, "Empty.");
}

function pileSheet(pile, table) {
  const [name, number = 0] = pile.split("@");
  const seat = table.seats[number];
  const view = { ...table, discard: seat.discard, decks: { ...table.decks, deck: seat.deck } };
  const codesIn = (pile) => view[pile].map(({ code }) => code);
  const title = el("h2", {}, table.seats.length > 1 ? PILE_TITLES[name].replace("Your", `${seat.name}'s`) : PILE_TITLES[name]);
  if (name === "aside") return [title, cardList([...codesIn("aside"), ...codesIn("removed")])];
  if (!(name in view.decks)) return [title, el("p", { class: "hint" }, "The top card first."), cardList(codesIn(name).toReversed())];
  const { top, bottom, unseen } = view.decks[name];
  return [
    title,
    top.length > 0 && [el("p", { class: "hint" }, "Known to lie on top, in order:"), cardList(top)],
    el("p", { class: "hint" }, "Not yet seen, whether in the deck or dealt facedown:"),
    cardList(Object.keys(unseen).sort((a, b) => FACES[a].name.localeCompare(FACES[b].name)), unseen),
    bottom.length > 0 && [el("p", { class: "hint" }, "Known to lie at the bottom:"), cardList(bottom)],
  ];
}

/** A card that a later player of this window could use is not held up by whose turn it is. */
function shownCard(subject, game) {
  const card = cardOf(subject, game.view);
  const usable = game.view.asked?.same_window.some(({ options }) => options.some((option) => option.subject === subject));
  return card && usable ? { ...card, why_not: null } : card;
}

/** @type {import("../game/types.js").Board["peek"]} */
export function peek(subject, game) {
  const card = shownCard(subject, game);
  return card && cardDetails(card);
}

/** @type {import("../game/types.js").Board["inspect"]} */
export function inspect(subject, game, frame) {
  if (subject.startsWith("pile:")) return pileSheet(subject.slice("pile:".length), game.view);
  const card = shownCard(subject, game);
  return card && [cardDetails(card), card.mutable && muteSwitch(frame, card.code, "Mute: do not stop the game for this card")];
}
