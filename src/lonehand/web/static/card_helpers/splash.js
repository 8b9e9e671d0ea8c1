import { put } from "../base/dom.js";
import { form, keepAnswered, verdict } from "./helper.js";

// Kept in the browser, since a phone that sleeps in mid-game may reload the page.
const STORAGE_KEY = "lonehand-splash-helper";
const part = (/** @type {string} */ id) => document.getElementById(id);
const fields = [...form.querySelectorAll("select, input")];
const costFields = [...form.elements.cost];

for (const cost of costFields) {
  const hero = cost.previousElementSibling;
  cost.value = hero.selectedOptions[0].dataset.cost;
  hero.addEventListener("input", () => (cost.value = hero.selectedOptions[0].dataset.cost ?? cost.value));
  cost.addEventListener("input", () => (hero.value = ""));
}

/** `raised` is how far threat has moved from where it started. */
const counter = { round: 1, raised: 0 };
/** The counter as the server last answered for it. A tap that gets no answer does not count. */
const answered = { ...counter };
const kept = JSON.parse(localStorage.getItem(STORAGE_KEY));
if (kept?.values.length === fields.length) {
  Object.assign(counter, kept.counter);
  Object.assign(answered, counter);
  fields.forEach((field, index) => (field.value = kept.values[index]));
}

const remember = () => localStorage.setItem(STORAGE_KEY, JSON.stringify({ counter: answered, values: fields.map((field) => field.value) }));

function question() {
  remember();
  return { ...counter, costs: costFields.map((field) => field.valueAsNumber) };
}

function draw(answer) {
  counter.raised = answer.threat - answer.starting_threat;
  Object.assign(answered, counter);
  remember();
  put(part("starting-threat"), answer.starting_threat);
  put(part("round"), counter.round);
  put(part("threat"), answer.threat);
  part("back").disabled = counter.round === 1;
  const next = answer.next_extra_round ? `The next extra card comes in round ${answer.next_extra_round}.` : "No extra cards are to come.";
  if (answer.eliminated) verdict(part("call"), "bad", "The game is lost", `Your threat has reached ${answer.threat}.`);
  else if (answer.extra_card) verdict(part("call"), "warn", "Reveal an extra card this round", next);
  else verdict(part("call"), "", "No extra card this round", next);
}

const update = keepAnswered("splash", question, draw, () => Object.assign(counter, answered));

/** @param {number} rounds @param {number} threat */
function move(rounds, threat) {
  if (counter.round + rounds < 1) return;
  counter.round += rounds;
  counter.raised += threat;
  update();
}

part("next").addEventListener("click", () => move(1, 1));
part("back").addEventListener("click", () => move(-1, -1));
part("raise").addEventListener("click", () => move(0, 1));
part("lower").addEventListener("click", () => move(0, -1));
part("restart").addEventListener("click", () => {
  if (confirm("Go back to round 1 and the starting threat?")) move(1 - counter.round, -counter.raised);
});
