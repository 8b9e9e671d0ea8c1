import { el, icon } from "../base/dom.js";
import { startGame } from "../game/frame.js";
import { offers, select } from "./across.js";
import { asker, seatSetting, standings, waitingFor } from "./asker.js";
import { chooseToCorrect, corrections } from "./corrections.js";
import { inspect, peek } from "./details.js";
import { confirmation, illustrate } from "./house_options.js";
import { runs, totals } from "./reckoning.js";
import { canFold, frontSeat, openNext, ownSeat, stayOn, suffixOf, toggleOpen } from "./seats.js";
import { suggest } from "./suggest.js";
import { settings } from "./stops.js";
import { drawTable, fitCardTexts, whenResized } from "./table.js";

const PHASES = ["resource", "planning", "quest", "travel", "encounter", "combat", "refresh"];
const MAJOR = ["revealed", "shadow-turned", "quested", "struck", "stage-begins", "handle", "corrected", "eliminated", "ended"];

function moment(game) {
  const { round, phase, view } = game;
  return [
    el("p", { class: "round" }, el("b", {}, round ? `Round ${round}` : "Set-up"), view.extra_card && el("small", {}, view.extra_card)),
    el("p", { class: "threat-now" }, icon("threat", "threat"), ` ${frontSeat(game).threat}`),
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
  const lit = root.querySelector(".in-front .lit") ?? root.querySelector(".lit");
  const target = root.querySelector(".turned, .offered") ?? lit?.closest(".zone, .plate, .seat");
  target?.scrollIntoView({ block: "nearest" });
}

function redraw() {
  frame.page.classList.remove("replaying");
  drawTable(frame.game, frame);
  frame.refresh();
  fitCardTexts();
}

/** A click on a player who cannot be chosen opens or folds their seat. */
function foldSeat(subject, options, { game, root }) {
  const seat = game.view.seats.find(({ id }) => id === subject);
  if (!seat || options.length) return false;
  if (!canFold(game) || seat.eliminated || seat === frontSeat(game)) return true;
  toggleOpen(seat.number, game);
  redraw();
  root.querySelector(`.seat-${seat.number}`).scrollIntoView({ block: "nearest" });
  root.querySelector(`.seat-${seat.number} .nameplate`).focus({ preventScroll: true });
  return true;
}

function openNextSeat() {
  openNext(frame.game);
  redraw();
}

/** A line about one of several players bears their colour. */
function logClass({ type, player, seat = player ? Number(player.at(-1)) - 1 : null }) {
  const weight = type === "round-begins" ? "heading" : MAJOR.includes(type) ? "major" : type === "bot-moved" ? "by-bot" : "";
  return seat === null ? weight : `${weight} by-seat seat-${seat}`;
}

const frame = startGame({
  render: drawTable,
  shown(frame) {
    fitCardTexts();
    requestAnimationFrame(() => showWhatMatters(frame));
  },
  illustrate,
  confirmation,
  isSpeltOut: ({ id, run }, { question, view }) => view.asked.spelt_out.includes(id) || (Boolean(run) && question.kind === "defend"),
  offers,
  select,
  ownSeat,
  asker,
  standings,
  interlude: waitingFor,
  totals,
  runs,
  peek,
  inspect,
  corrections,
  settings: (game, frame) => [seatSetting(game, frame), settings(game, frame)],
  moment,
  suggest,
  isPrimary,
  confirmLabel: ({ view }) => view.asked.confirm,
  activate: (...click) => chooseToCorrect(...click) || foldSeat(...click),
  logClass,
  keys: [
    { keys: ["d"], label: "Your discard pile", run: () => frame.panels.inspect(`pile:discard${suffixOf(frontSeat(frame.game))}`) },
    { keys: ["o"], label: "Open the next folded seat", run: openNextSeat },
    { keys: ["e"], label: "Encounter discard pile", run: () => frame.panels.inspect("pile:encounter_discard") },
    { keys: ["w"], label: "Stop at every window, on or off", run: () => frame.prefer({ every_window: !frame.game.preferences.every_window }) },
  ],
});

whenResized(() => frame.game && redraw());

frame.root.addEventListener("click", ({ target }) => {
  const subject = target.closest("[data-inspect]")?.dataset.inspect;
  if (subject) frame.panels.inspect(subject);
  const stay = target.closest("[data-stay]")?.dataset.stay;
  if (stay && !frame.busy) stayOn(frame.ownSeat === null ? Number(stay) : null, frame);
});
