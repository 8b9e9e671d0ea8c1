import { el, icon } from "../base/dom.js";
import { startGame } from "../game/frame.js";
import { chooseToCorrect, corrections } from "./corrections.js";
import { inspect, peek } from "./details.js";
import { confirmation, illustrate } from "./house_options.js";
import { runs, totals } from "./reckoning.js";
import { suggest } from "./suggest.js";
import { settings } from "./stops.js";
import { drawTable, fitCardTexts, whenResized } from "./table.js";

const PHASES = ["resource", "planning", "quest", "travel", "encounter", "combat", "refresh"];
const MAJOR = ["revealed", "shadow-turned", "quested", "struck", "stage-begins", "handle", "corrected", "ended"];

function moment({ round, phase, view }) {
  return [
    el("p", { class: "round" }, el("b", {}, round ? `Round ${round}` : "Set-up"), view.extra_card && el("small", {}, view.extra_card)),
    el("p", { class: "threat-now" }, icon("threat", "threat"), ` ${view.threat}`),
    el("ol", { class: "plain phases", "aria-label": "Phases" }, PHASES.map((name) => el("li", { "aria-current": name === phase && "step" }, name))),
  ];
}

/** Space moves on, but never leaves an attack undefended or turns down a rescue. */
function isPrimary(option, { question, view }) {
  if (question.kind === "pay") return option.id === question.options[0].id;
  return ["done", "keep"].includes(option.id) || (option.id === "pass" && question.kind !== "defend" && !view.asked.careful);
}

/** On a small screen, bring what is lit, or else what was just turned up, into view. */
function showWhatMatters({ root }) {
  if (root.scrollHeight <= root.clientHeight) return;
  const target = root.querySelector(".turned, .offered") ?? root.querySelector(".lit")?.closest(".zone");
  target?.scrollIntoView({ block: "nearest" });
}

const frame = startGame({
  render: drawTable,
  shown(frame) {
    fitCardTexts();
    requestAnimationFrame(() => showWhatMatters(frame));
  },
  illustrate,
  confirmation,
  isSpeltOut: ({ id }, { view }) => view.asked.spelt_out.includes(id),
  totals,
  runs,
  peek,
  inspect,
  corrections,
  settings,
  moment,
  suggest,
  isPrimary,
  confirmLabel: ({ view }) => view.asked.confirm,
  activate: chooseToCorrect,
  logClass: ({ type }) => (type === "round-begins" ? "heading" : MAJOR.includes(type) ? "major" : ""),
  keys: [
    { keys: ["d"], label: "Your discard pile", run: () => frame.panels.inspect("pile:discard") },
    { keys: ["e"], label: "Encounter discard pile", run: () => frame.panels.inspect("pile:encounter_discard") },
    { keys: ["w"], label: "Stop at every window, on or off", run: () => frame.prefer({ every_window: !frame.game.preferences.every_window }) },
  ],
});

whenResized(() => {
  if (!frame.game) return;
  frame.page.classList.remove("replaying");
  drawTable(frame.game);
  frame.refresh();
  fitCardTexts();
});

frame.root.addEventListener("click", ({ target }) => {
  const subject = target.closest("[data-inspect]")?.dataset.inspect;
  if (subject) frame.panels.inspect(subject);
});
