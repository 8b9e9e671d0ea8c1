import { el, put } from "../base/dom.js";
import { form, keepAnswered, verdict } from "../card_helpers/helper.js";

const ROLES = ["attacker", "defender"];
const RESULTS = { recoils: "Recoils", falls: "Falls", wounded: "Wounded", killed: "Killed", gruesome: "Gruesome" };
const HEADLINES = { recoils: "recoils", falls: "falls", wounded: "is wounded", killed: "is killed", gruesome: "is gruesomely killed" };
const SHOWN = { melee: ["", "melee", "blow"], shot: ["", "shot"], "free hack": ["", "melee"] };
const CIRCUMSTANCES = ["fallen", "higher_ground", "behind_obstacle", "ambush", "charging"];

/** Whether both dice have been given and their result shown. */
let settled = false;

const byId = (id) => document.getElementById(id);
const fields = (role, name) => [...form.querySelectorAll(`:is(#${role}, #${role}-more) [name="${name}"]:enabled`)];
const isOn = (role, name) => fields(role, name).some(({ checked }) => checked);
const dieOf = (role) => Number(form.elements[`${role}-die`].value) || null;
const percent = (chance) => (chance ? `${Math.round(chance * 100)}%` : "–");

function takeProfile(role) {
  const { combat } = fields(role, "profile")[0].selectedOptions[0].dataset;
  if (combat) fields(role, "combat")[0].value = combat;
}

function showKind() {
  for (const label of form.querySelectorAll("[data-for]")) {
    label.hidden = label.querySelector("input").disabled = !SHOWN[form.elements.kind.value].includes(label.dataset.for);
  }
}

const side = (role) => ({
  profile: fields(role, "profile")[0].value,
  rules: fields(role, "rules").filter(({ checked }) => checked).map(({ value }) => value),
  ...Object.fromEntries(["combat", "foes", "wounds"].map((name) => [name, fields(role, name)[0]?.valueAsNumber])),
  ...Object.fromEntries(CIRCUMSTANCES.map((name) => [name, isOn(role, name)])),
  die: dieOf(role),
});

const question = () => ({
  kind: form.elements.kind.value,
  attacker: side("attacker"),
  defender: side("defender"),
  strong: isOn("attacker", "powerful") || isOn("attacker", "aimed"),
  lengths: fields("attacker", "lengths")[0]?.valueAsNumber,
  cover: isOn("defender", "cover"),
});

function draw({ names, scores, sums, odds, outcome }) {
  settled = Boolean(outcome);
  const totals = ROLES.map((role, index) => scores[index] + dieOf(role));
  ROLES.forEach((role, index) => {
    put(byId(role).querySelector(".score"), dieOf(role) ? `= ${totals[index]}` : `${scores[index] < 0 ? "−" : "+"} ${Math.abs(scores[index])}`);
    put(byId(`${role}-more`).querySelector("[data-sum]"), sums[index]);
  });
  const shown = Object.keys(RESULTS).filter((result) => result !== "wounded" || ROLES.some((role) => odds[role].wounded));
  put(
    byId("odds"),
    el("thead", {}, el("tr", {}, el("td", {}, `No effect ${percent(odds.tie)}`), shown.map((result) => el("th", { scope: "col" }, RESULTS[result])))),
    el("tbody", {}, ["defender", "attacker"].map((role) => el("tr", {}, el("th", { scope: "row" }, role), shown.map((result) => el("td", {}, percent(odds[role][result])))))),
  );
  if (!outcome) return verdict(byId("result"), "", "Tap the two dice you rolled", "");
  const { loser, result, why } = outcome;
  const detail = `${totals[0]} against ${totals[1]}${why ? `: ${why}` : ""}.${result === "gruesome" ? " Friends nearby test morale." : ""}`;
  if (loser === null) return verdict(byId("result"), "warn", "No effect", detail);
  const name = names[0] === names[1] ? `The ${ROLES[loser]}` : names[loser];
  verdict(byId("result"), loser ? "good" : "bad", `${name} ${HEADLINES[result]}`, detail);
}

/** Dice belong to one fight: other fighters, or the first die of the next roll, clear them. */
function clearOldDice({ type, target }) {
  const dice = [...form.querySelectorAll(".die input")];
  const rollsAgain = type === "click" && dice.includes(target) && settled;
  if (!rollsAgain && !(type === "input" && ["kind", "profile", "combat"].includes(target.name))) return;
  for (const die of dice) die.checked = die === target;
  settled = false;
  if (rollsAgain) update(); // the same face again is no change to the browser
}

for (const role of ROLES) {
  fields(role, "profile")[0].addEventListener("input", () => takeProfile(role));
  takeProfile(role);
}
form.querySelector(".kinds").addEventListener("input", showKind);
showKind();
for (const type of ["click", "input"]) form.addEventListener(type, clearOldDice, true);
const update = keepAnswered("fight", question, draw);
