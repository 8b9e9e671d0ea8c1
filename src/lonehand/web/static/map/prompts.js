// What the dungeon adds to the open question and to the settings.
import { el, icon } from "../base/dom.js";
import { handful, oddsBar, percent, worstFate } from "./dice.js";
import { placeName } from "./geometry.js";
import { readsOrders, tileList } from "./orders.js";

const FEW_ATTACKS = 2;
const VERBS = { attack: "Attack", power: "Powerful blow", shoot: "Shoot", aim: "Aimed shot" };
const phone = matchMedia("(max-width: 860px)");
const DICE_KINDS = ["dice", "group-dice"];
const DRAW_LABELS = { encounter: "Let the program draw", layout: "Let the program lay the rest" };

const button = (label, onclick, attributes = {}) => el("button", { type: "button", class: "button small", onclick, ...attributes }, label);
const hint = (text) => el("p", { class: "hint how" }, text);

/** A picture or a bar in place of an option's words. */
export function illustrate(option, { view, question }, map, narrowed) {
  const target = view.targets.find((entry) => entry.option === option.id);
  if (target) return oddsBar(target, Boolean(narrowed) || view.targets.length <= FEW_ATTACKS);
  if (option.subject?.startsWith("design:")) return el("span", { "aria-hidden": "true" }, map.ground.picture(option.id));
  return DICE_KINDS.includes(question.kind) && option.subject && [handful(Number(option.id)), el("small", {}, option.detail)];
}

/** Attacks are listed with their odds, unless they would fill a phone's screen. */
export const isSpeltOut = ({ id }, { view: { targets } }) =>
  targets.some(({ option }) => option === id) && (targets.length <= FEW_ATTACKS || !phone.matches);

/** The choices about one figure again, beside it, to save the hand a journey. Keys and readers use the rail's. */
export function choicesCallout(map, frame, hidden) {
  const { question, view } = frame.game;
  const choice = (id, heading, detail) =>
    el("span", { "data-choice": id, onclick: (event) => event.detail !== 2 && frame.choose(id) }, heading, el("small", {}, detail));
  const attacks = view.targets.filter(({ target }) => frame.narrowed === `figure:${target}`);
  const figure = !hidden && map.figures.get(question?.kind === "dice" ? frame.narrowed && map.acting : attacks[0]?.target);
  if (!figure) return map.callout(null);
  const choices = attacks.length
    ? attacks.map(({ option, verb, odds }) => choice(option, el("b", {}, VERBS[verb]), worstFate(odds).join(" ")))
    : figure.turnover.map((chance, index) => choice(String(index + 1), handful(index + 1), chance ? `${percent(chance)} turnover` : "safe"));
  return map.callout(figure.square, el("div", { class: "quick-choices" }, choices));
}

/** The march that the M key would order, or undefined. */
export function marchOnOffer({ view, events }, flag) {
  if (!view.march) return undefined;
  if (flag) return { square: flag, label: "March to the flag", detail: placeName(view.layout, flag) };
  const last = events.findLast(({ type }) => type === "marched");
  if (last?.new && last.onward) return { square: last.goal, label: "March on", detail: `To ${placeName(view.layout, last.goal)}` };
  const { square, place } = view.march;
  return square ? { square, label: `March to ${place}`, detail: "Or choose any square on the map" } : undefined;
}

export function totals(game, frame, steering, orders) {
  const { question, view, events } = game;
  const march = marchOnOffer(game, steering.flag);
  const atTable = view.table.length > 0;
  const warnings = events.filter((event) => event.new && event.type === "overruled");
  const marchButton = ({ square, label, detail }) =>
    el(
      "button",
      { type: "button", class: "button option march", "data-key": "m", onclick: (event) => event.detail !== 2 && steering.march(square) },
      el("span", {}, icon("arrow"), ` ${label}`, el("small", {}, view.table.includes("dwarf-activation") ? `${detail}. The program rolls.` : detail)),
      el("kbd", { "aria-hidden": "true" }, "M"),
    );
  return [
    warnings.map(({ text }) => el("p", { class: "notice warn" }, text)),
    orders.openOrder(),
    march && marchButton(march),
    question.kind === "activate" && !march && hint("Choose a lit dwarf, on the map or in the roster."),
    question.kind === "take-places" && hint("Drag a dwarf to another square of the starting tile, or go on."),
    question.kind === "action" && hint(atTable ? "Drag the figure to where it stands on your table." : "Choose a lit square, a far one or an enemy. When he has done, choose the next figure."),
    question.kind === "dice" && el("p", { class: "hint" }, "Choose an enemy or a square, to see the chance of getting there. Or just roll:"),
    question.kind === "dice" && button("Choose another figure", () => frame.send("undo"), { class: "button quiet small aside" }),
    question.kind === "command" && button("Always run them by their card", () => frame.prefer({ goblins: "card" })),
    question.kind === "command" && button("Always let the bot command them", () => frame.prefer({ goblins: "bot" })),
    question.chance && button(DRAW_LABELS[question.kind] ?? "Let the program roll", () => frame.send("draw"), { class: "button small aside", "data-key": "d" }),
  ];
}

export function settings(game, frame) {
  const check = (label, checked, changed) =>
    el("label", { class: "check" }, el("input", { type: "checkbox", checked, "data-keep": label, onchange: (event) => frame.prefer(changed(event.target.checked)) }), label);
  const unseen = Object.entries(game.view.unseen_cards);
  return [
    el(
      "fieldset",
      { class: "stack tight" },
      el("legend", {}, "The goblins"),
      check("Run those in command by their card", game.preferences.goblins === "card", (on) => ({ goblins: on ? "card" : "ask" })),
      check("Let the bot command them, to win", game.preferences.goblins === "bot", (on) => ({ goblins: on ? "bot" : "ask" })),
      check("Read their turn out as orders", readsOrders(game), (on) => ({ orders: on })),
    ),
    unseen.length > 0 && el("details", {}, el("summary", {}, "Encounter cards not yet seen"), el("ul", { class: "plain tile-list" }, unseen.map(([name, count]) => el("li", {}, el("b", {}, `${count} ×`), ` ${name}`)))),
    el("details", {}, el("summary", {}, "The tiles as they lie"), tileList(game.view.layout)),
  ];
}
