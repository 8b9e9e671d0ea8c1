// The sums under the question: what the quest, the attack or the test stands at.
import { el, icon } from "../base/dom.js";
import { counted } from "../base/words.js";
import { across, attacks } from "./across.js";
import { guidance } from "./guide.js";
import { strikeLine } from "./house_options.js";

const RAREST_DRAWN = 0.005;
const COUNTED_SETS = ["choice", "targets", "discard"];
const percent = (share) => {
  const whole = Math.round(share * 100);
  return whole === 0 && share > 0 ? "<1%" : whole === 100 && share < 1 - 1e-9 ? ">99%" : `${whole}%`;
};

function versus(left, right) {
  const side = ([symbol, value, label]) => el("div", { class: "figure" }, el("b", {}, icon(symbol), value), el("span", {}, label));
  return el("div", { class: "versus" }, side(left), el("i", {}, "against"), side(right));
}

/** A column for each amount of threat that staging may add. The last gathers the rare ones. */
function spreadChart(spread, margin) {
  const chance = (test) => spread.reduce((sum, [added, share]) => sum + (test(added) ? share : 0), 0);
  const [least] = spread[0];
  const most = spread.findLast(([, share]) => share >= RAREST_DRAWN)[0];
  const amounts = Array.from({ length: most - least + 1 }, (_, step) => least + step);
  const shares = amounts.map((amount) => chance((added) => (amount === most ? added >= most : added === amount)));
  const column = (amount, place) => {
    const outcome = amount < margin ? "gain" : amount > margin ? "loss" : "tie";
    const label = `${amount < 0 ? "−" : "+"}${Math.abs(amount)}${amount === most && most < spread.at(-1)[0] ? "…" : ""}`;
    const bar = el("i", {});
    bar.style.setProperty("--share", shares[place] / Math.max(...shares));
    return el("li", { class: outcome }, el("small", {}, shares[place] ? percent(shares[place]) : ""), bar, el("b", {}, label));
  };
  return [
    el("ol", { class: amounts.length > 9 ? "plain forecast dense" : "plain forecast", "aria-label": "Chance of each amount of added threat" }, amounts.map(column)),
    el(
      "p",
      { class: "odds" },
      el("span", { class: "gain" }, "Progress ", el("b", {}, percent(chance((added) => added < margin)))),
      el("span", { class: "tie" }, "Tie ", el("b", {}, percent(chance((added) => added === margin)))),
      el("span", { class: "loss" }, "Fail ", el("b", {}, percent(chance((added) => added > margin)))),
    ),
  ];
}

function quest({ stat, willpower, threat, reveals, spread, needed }, { seats, side_quest: aside }) {
  const margin = willpower - threat;
  const outcome = margin > 0 ? `${margin} progress` : margin < 0 ? `${seats.length > 1 ? "each player's" : "your"} threat rises by ${-margin}` : "a tie";
  const rest = needed > 0 ? ` The ${aside ? "side quest" : "stage"} needs ${needed} more.` : "";
  const cards = counted(reveals, "card");
  return [
    versus([stat, willpower, stat], ["threat", threat, "in staging"]),
    reveals > 0
      ? [el("p", { class: "hint" }, `Threat that ${cards} may add, with surges.${rest}`), spreadChart(spread, margin)]
      : el("p", {}, "As it stands: ", el("b", {}, outcome), `.${rest}`),
  ];
}

const fight = ({ strikes }) => strikes.map((strike) => strikeLine(strike));

function test({ strength, stat, escape, cards }) {
  const theirs = escape === null ? `escape, on ${counted(cards, "card")}` : "escape";
  return [
    versus([stat, strength, stat], ["arrow", escape ?? "?", theirs]),
    el("p", { class: "hint" }, "You pass the escape test only with the higher total."),
  ];
}

/** @type {import("../game/types.js").Board["runs"]} */
export const runs = (game) =>
  attacks(game).map(({ options, enemy, attackers, damage, fatal }) => ({
    options,
    label: fatal ? `Destroy ${enemy}` : `Deal ${damage} to ${enemy}`,
    detail: `with ${attackers.join(", ")}`,
  }));

/** Buttons that confirm the questers and answer the question that would come next. */
function sequelButtons(frame, { prompt, choices }) {
  const button = ({ options, label }) => {
    const run = [...frame.selection.answers, ...options];
    const onclick = () => frame.answer(run);
    return Object.assign(el("button", { type: "button", class: "button small", "data-run": JSON.stringify(run) }, label), { onclick });
  };
  return el("p", { class: "row sequel" }, el("span", { class: "hint" }, prompt ? `Go questing. ${prompt}` : "Go questing, and"), choices.map(button));
}

/** What the picks add that wait for a later question, as a Response comes before it. */
function deferredWillpower(game, selection) {
  const willpower = Object.assign({}, ...across(game).map(({ able }) => able));
  return (selection?.deferred ?? []).reduce((sum, id) => sum + willpower[id], 0);
}

/** Those who commit later and not on this screen, so that their willpower is not in the sum. */
function yetToCommit(game) {
  const { seats, seat } = game.view;
  if (game.question.kind !== "commit") return null;
  const first = seats.findIndex((each) => each.first);
  const order = [...seats.slice(first), ...seats.slice(0, first)];
  const here = across(game).map((turn) => turn.seat);
  const later = order.slice(order.indexOf(seats[seat]) + 1).filter(({ number, party, elsewhere }) => !elsewhere && !here.includes(number) && party.some((card) => !card.exhausted));
  return later.length > 0 && el("p", { class: "hint" }, `Still to commit: ${later.map(({ name }) => name).join(", ")}.`);
}

/** @type {import("../game/types.js").Board["totals"]} */
export function totals(game, frame) {
  const { selection } = frame;
  const { asked } = game.view;
  // The sums of the last preview stay up until the next one has come.
  if (selection?.preview) selection.sums = selection.preview.open ? selection.preview.view.asked : asked.with_all;
  const { reckoning, sequel } = (selection?.picks.length && selection.sums) || asked;
  const whole = reckoning?.kind === "quest" ? { ...reckoning, willpower: reckoning.willpower + deferredWillpower(game, selection) } : reckoning;
  return [
    guidance(game) && el("p", { class: "hint guidance" }, guidance(game)),
    asked.occasion && el("p", { class: "notice bad" }, asked.occasion),
    attacks(game).length > 0 && !asked.spelt_out.length && el("p", { class: "hint" }, "Take one of these, or click an enemy and pick its attackers."),
    reckoning && { quest, fight, test }[reckoning.kind](whole, game.view),
    reckoning?.kind === "quest" && yetToCommit(game),
    selection && COUNTED_SETS.includes(game.question.kind) && el("p", { class: "hint" }, `${selection.picks.length} picked.`),
    sequel && sequelButtons(frame, sequel),
  ];
}
