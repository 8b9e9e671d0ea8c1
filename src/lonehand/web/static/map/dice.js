// Dice as they fell, and chances as bars.
import { counted } from "../base/words.js";
import { el, icon } from "../base/dom.js";

const RESULTS = { recoils: "recoils", falls: "falls", spared: "falls", wounded: "wounded", killed: "killed", gruesome: "gruesome kill" };

export const percent = (chance) => `${Math.round(chance * 100)}%`;
const slain = (suffers) => suffers.killed + suffers.gruesome;
/** The worst that the target is likely to suffer, and its chance. */
export const worstFate = ({ defender }) => (defender.wounded ? ["wound", percent(defender.wounded)] : ["kill", percent(slain(defender))]);
export { counted };
export const outcome = (fight) => RESULTS[fight.result] ?? "no effect";

const die = (face, kind = "") => el("span", { class: `die ${kind}`, "data-rolled": face }, icon(`die-${face}`));

/** One event's dice, or null if it has none. */
export function rolled(event) {
  const row = (...parts) => el("div", { class: "roll" }, parts);
  const words = (heading, detail) => el("span", { class: "words" }, el("b", {}, heading), el("small", {}, detail));
  if (event.type === "quality-rolled") {
    const { name, dice, need, successes, purpose } = event;
    const acting = purpose === "activation" || purpose === "group";
    const result = acting ? counted(successes, "action") : `${purpose}: ${counted(successes, "success", "successes")}`;
    return row(dice.map((face) => die(face, face < need ? "failed" : "passed")), words(name, `needs ${need}+ · ${result}`));
  }
  if (event.type === "fought") {
    const [attacker, defender] = [0, 1].map((side) => {
      const bonus = event.totals[side] - event.dice[side];
      const sum = `${event.dice[side]} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} = ${event.totals[side]}`;
      const lost = event.loser === event.figures[side];
      return [die(event.dice[side]), words(event.names[side], lost ? `${sum} · ${outcome(event)}` : sum)];
    });
    return row(attacker, el("i", {}, "v"), defender);
  }
  if (event.type === "die-rolled") return row(die(event.die), words(event.name, `${event.purpose}: ${event.result}`));
  return event.type === "turnover" && !event.ignored ? el("div", { class: "roll turnover" }, icon("warning"), "Turnover") : null;
}

function share(kind, chance) {
  const part = el("i", { class: kind });
  part.style.setProperty("--chance", chance);
  return part;
}

/** The odds of every result of an attack: the target's fates from the left, the attacker's from the right. */
export function oddsBar({ odds, terms, cost }, withSums) {
  const fates = (suffers) =>
    Object.entries({ killed: slain(suffers), wounded: suffers.wounded, falls: suffers.falls, recoils: suffers.recoils }).filter(([, chance]) => chance);
  const [theirs, ours] = [odds.defender, odds.attacker].map(fates);
  const told = (list) => list.map(([fate, chance]) => `${fate} ${percent(chance)}`).join(", ");
  const sum = (side) => side.map(([source, amount], place) => `${amount < 0 ? "− " : place ? "+ " : ""}${source} ${Math.abs(amount)}`).join(" ");
  return [
    withSums && el("small", { class: "sums" }, `${counted(cost, "action")}. ${terms.map(sum).join(" against ")}. No effect ${percent(odds.tie)}.`),
    el(
      "span",
      { class: "odds-bar" },
      theirs.map(([fate, chance]) => share(`theirs ${fate}`, chance)),
      share("tie", odds.tie),
      ours.toReversed().map(([fate, chance]) => share(`ours ${fate}`, chance)),
    ),
    Object.entries({ Target: theirs, Attacker: ours }).map(([who, list]) => list.length > 0 && el("small", { class: "fates" }, el("b", {}, who), ` ${told(list)}`)),
  ];
}

export const handful = (count) => el("span", { class: "handful" }, Array.from({ length: count }, () => icon("die-5")));
