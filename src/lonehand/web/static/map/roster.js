// Beside the map: the goal, the clock and every figure. Also one figure's sheet.
import { el, icon, put } from "../base/dom.js";
import { counted, percent } from "./dice.js";
import { placeName } from "./geometry.js";
import { conditions, portrait } from "./tokens.js";

const FATES = { killed: "killed", gruesome: "killed", fled: "fled", escaped: "got away", removed: "removed" };
const LONGEST_CLOCK = 48;
const byId = (id) => document.getElementById(id);

export function showGoal({ scenario, turn, turn_limit: limit, facedown, pile, roll_call: rollCall, benefits }) {
  const count = (side, ...fates) => rollCall.filter((entry) => entry.side === side && fates.includes(entry.fate)).length;
  const tally = (symbol, number, words) => el("li", {}, icon(symbol), el("b", {}, number), ` ${words}`);
  const left = limit - turn + 1;
  const ticks = limit <= LONGEST_CLOCK && Array.from({ length: limit }, (_, index) => el("i", { class: index + 1 < turn ? "gone" : index + 1 === turn ? "now" : "" }));
  put(
    byId("goal"),
    el("p", { class: "aim" }, scenario.aim),
    limit && el("div", { class: left <= 3 ? "clock late" : "clock" }, el("span", {}, icon("hourglass"), el("b", {}, left), left === 1 ? " turn left" : " turns left"), el("span", { class: "ticks" }, ticks)),
    rollCall.length > 0 &&
      el(
        "ul",
        { class: "plain tallies" },
        scenario.goal === "pursuit" ? tally("cards", pile, "to come") : tally("cards", facedown.length, "facedown"),
        tally("skull", count("goblins", "killed", "gruesome"), "slain"),
        count("dwarves", "escaped") > 0 && tally("check", count("dwarves", "escaped"), "away"),
        Object.entries(benefits).map(([benefit, uses]) => tally("again", uses, benefit.replaceAll("-", " "))),
      ),
  );
}

/** @param {import("./map.js").BattleMap} map @param {import("../game/types.js").Game} game */
export function showRoster(map, { view, events }) {
  const plans = new Map(events.filter(({ type }) => type === "planned").map((plan) => [plan.figure, plan]));
  const row = (entry, order) => {
    const figure = map.figures.get(entry.id);
    if (!figure) {
      const shown = { ...entry, order, ...map.known.get(entry.id) };
      return el("li", {}, el("div", { class: "member gone" }, portrait(shown), el("span", {}, el("b", {}, entry.name), el("small", {}, FATES[entry.fate]))));
    }
    const states = conditions(figure);
    const plan = plans.get(figure.id);
    const note = states.join(", ") || (plan ? "" : figure.side === "dwarves" ? figure.profile_name.replace(/^Dwarf /, "") : "");
    const classes = ["member", ...["activated", "acting", "fallen"].filter((state) => figure[state])];
    return el(
      "li",
      {},
      el(
        "button",
        { type: "button", class: classes.join(" "), "data-subject": `figure:${figure.id}` },
        portrait(figure),
        el("span", {}, el("b", {}, figure.name), note && el("small", { class: states.length ? "state" : "" }, note)),
        el("span", { class: "numbers" }, el("span", { title: "Number needed to activate" }, el("span", { class: "sr-only" }, "needs "), `${figure.need}+`), el("span", { title: "Combat" }, `C${figure.combat}`)),
        plan && el("small", { class: "deed" }, `${plan.intent} (${plan.reason})`),
      ),
    );
  };
  const side = (name, heading, keep) => {
    const rows = view.roll_call.map((entry, order) => entry.side === name && keep(entry) && row(entry, order)).filter(Boolean);
    return rows.length > 0 && [el("h2", {}, heading), el("ul", { class: `plain ${name}` }, rows)];
  };
  put(byId("roster"), side("dwarves", "The band", () => true), side("goblins", "Enemies", ({ id }) => map.figures.has(id)));
}

export function sheet(figure, map) {
  const names = (ids) => ids.map((id) => map.known.get(id).name).join(", ");
  const facts = {
    Activates: `on ${figure.need}+${figure.led_by ? `, led by ${names([figure.led_by])}` : ""}`,
    Turnover: `${percent(figure.turnover[1])} on two dice, ${percent(figure.turnover[2])} on three`,
    Moves: counted(figure.move, "square"),
    Shoots: figure.range > 0 && `${figure.range} squares to a length`,
    "In contact": names(figure.in_contact),
    "May shoot": names(figure.can_shoot),
    Kills: figure.kills,
    Stands: placeName(map.view.layout, figure.square),
  };
  return el(
    "div",
    { class: "figure-sheet" },
    portrait(figure),
    el("div", {}, el("h3", {}, figure.name), el("p", { class: "hint" }, `${figure.profile_name} · Quality ${figure.quality}+ · Combat ${figure.combat}`)),
    el("p", { class: "row" }, conditions(figure).map((state) => el("span", { class: "chip warn" }, state)), figure.rules.map((rule) => el("span", { class: "chip" }, rule))),
    el("dl", {}, Object.entries(facts).map(([term, fact]) => (fact ? [el("dt", {}, term), el("dd", {}, fact)] : null))),
  );
}
