// Beside the map: the goal, the clock and every figure. Also one figure's sheet.
import { el, icon, put } from "../base/dom.js";
import { patch } from "../base/patching.js";
import { counted, percent } from "./dice.js";
import { placeName } from "./geometry.js";
import { conditions, outward, portrait } from "./tokens.js";

const FATES = { killed: "killed", gruesome: "killed", fled: "fled", escaped: "got away", removed: "removed" };
const ROOMY = 11; // figures that the roster holds at full size
const LONGEST_CLOCK = 48;
const byId = (id) => document.getElementById(id);

export function showGoal({ scenario, turn, turn_limit: limit, facedown, pile, roll_call: rollCall, upgrades, layout }) {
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
        layout.unexplored?.length > 0 && tally("map", layout.planned - layout.tiles.filter(({ rows }) => rows.length === rows[0].length).length, "still to lay"),
        tally("skull", count("goblins", "killed", "gruesome"), "slain"),
        count("dwarves", "escaped") > 0 && tally("check", count("dwarves", "escaped"), "away"),
        upgrades.map(({ name, effect, uses }) => el("li", { title: effect }, icon("again"), `${name}: `, el("b", {}, uses), " left")),
      ),
  );
}

function member({ figure, fate, need, combat, role, deed }) {
  const name = el("b", {}, figure.name);
  if (fate) return el("li", {}, el("div", { class: fate === FATES.escaped ? "member" : "member gone" }, portrait(figure), el("span", {}, name, el("small", {}, fate))));
  const states = conditions(figure).join(", ");
  const classes = ["member", ...["activated", "acting", "fallen"].filter((state) => figure[state])];
  const number = (words, value) => el("span", { title: words }, el("span", { class: "sr-only" }, `${words} `), value);
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", class: classes.join(" "), "data-subject": `figure:${figure.id}` },
      portrait(figure),
      el("span", {}, name, states ? el("small", { class: "state" }, states) : role && el("small", {}, role)),
      el("span", { class: "numbers" }, number("Activates on", `${need}+`), number("Combat", `C${combat}`)),
      deed && el("small", { class: "deed" }, deed),
    ),
  );
}

/** @param {import("./map.js").BattleMap} map @param {import("../game/types.js").Game} game */
export function showRoster(map, { view, events }) {
  const deeds = new Map(events.filter(({ type }) => type === "planned").map(({ figure, intent, reason }) => [figure, `${intent} (${reason})`]));
  const members = view.roll_call.map((entry, order) => {
    const known = { ...entry, order, ...map.known.get(entry.id), square: null };
    const role = entry.side === "dwarves" && known.profile_name?.replace(/^Dwarf /, "");
    return { figure: outward(known), fate: FATES[entry.fate], need: known.need, combat: known.combat, role, deed: deeds.get(entry.id) };
  });
  byId("roster").classList.toggle("crowded", view.figures.length > ROOMY);
  patch(byId("band"), members.filter(({ figure }) => figure.side === "dwarves"), member);
  patch(byId("enemies"), members.filter(({ figure, fate }) => figure.side === "goblins" && !fate), member);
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
    Upgrades: figure.upgrades.join(", "),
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
