// The one fixed place where the open question stands.
import { el, icon } from "../base/dom.js";
import { update } from "../base/patching.js";
import { chanceEntry } from "./chance.js";
import { resultParts } from "./result.js";
import { stepBack } from "./step_back.js";

/** @typedef {import("./frame.js").Frame} Frame */

// So few lit options are spelt out as well: a lit card does not say what a click will do.
const MOST_SPELT_OUT = 3;
const MOVING_ON = ["done", "pass"];
const byId = (id) => document.getElementById(id);
/** As a property, so that the question can be patched rather than rebuilt. */
const pressable = (element, onclick) => Object.assign(element, { onclick });

/**
 * @param {Frame} frame @param {import("./types.js").Option} option
 * @param {{key?: string | number, primary?: boolean}} [how]
 */
export function optionButton(frame, option, { key, primary = false } = {}) {
  const picks = option.id === "done" ? undefined : frame.selection?.picks;
  const button = el(
    "button",
    {
      type: "button",
      class: `button option${primary ? " primary" : ""}`,
      "data-option": option.id,
      "data-key": key,
      "aria-pressed": picks && String(picks.includes(option.id)),
    },
    el("span", {}, option.label, frame.board.illustrate?.(option, frame.game) || (option.detail && el("small", {}, option.detail))),
    key && el("kbd", { "aria-hidden": "true" }, key),
  );
  return pressable(button, () => frame.choose(option.id));
}

/** @param {Frame} frame @param {Set<string>} onBoard the subjects that are lit */
export function showQuestion(frame, onBoard) {
  const { game } = frame;
  const focused = byId("question").contains(document.activeElement) && document.activeElement.dataset.option;
  const parts = interruption(frame) || frame.board.interlude?.(game, frame) || (game.question ? questionParts(frame, onBoard) : resultParts(frame));
  update(byId("chores"), choreList(game));
  update(byId("asker"), frame.board.asker?.(game));
  for (const part of ["prompt", "totals", "options", "primary"]) update(byId(part), parts[part]);
  const unadvised = String(!game.question || game.question.chance || game.question.kind === "waiting" || frame.correcting || frame.waiting);
  // Classes, because :has() would restyle the whole rail at every change in it.
  const idle = unadvised === "true" && !byId("primary").firstChild && game.question;
  const look = ["question", parts.tone, game.chores.length > 0 && "with-chores", idle && "idle-foot"].filter(Boolean).join(" ");
  if (byId("question").className !== look) byId("question").className = look;
  byId("options").classList.toggle("many", Boolean(byId("options").querySelector(":scope > :nth-child(3), .card-names")));
  for (const button of byId("question").querySelectorAll(".adviser-tools button")) {
    if (button.getAttribute("aria-disabled") !== unadvised) button.setAttribute("aria-disabled", unadvised);
  }
  if (focused && frame.selection?.picks.length) {
    byId("question").querySelector(`[data-option="${CSS.escape(focused)}"]`)?.focus();
  }
  // On a phone the keyboard would cover the names that can be tapped.
  if (matchMedia("(hover: hover)").matches) byId("options").querySelector("input")?.focus();
}

function choreList({ chores }) {
  return chores.length > 0 && el("div", { class: "notice warn handle" }, el("b", {}, "With your cards"), el("ol", {}, chores.map((chore) => el("li", {}, chore))));
}

function mainButton(label, onclick, attributes = {}) {
  const key = el("kbd", { "aria-hidden": "true" }, "Space");
  return pressable(el("button", { type: "button", class: "button option primary", "data-key": "Space", ...attributes }, label, key), onclick);
}

/** What the frame itself puts in the question's place: the wait for Correct, or an option to confirm. */
function interruption(frame) {
  const { game, confirming } = frame;
  if (frame.correcting) {
    return {
      tone: "correcting",
      prompt: "The game waits while you correct it",
      totals: game.question.kind !== "waiting" && el("p", { class: "hint" }, `Next: ${game.question.prompt}`),
      primary: mainButton("Done correcting", () => frame.panels.close()),
    };
  }
  if (game.question?.kind === "waiting") {
    return { prompt: game.question.prompt, primary: optionButton(frame, game.question.options[0], { key: "Space", primary: true }) };
  }
  if (!confirming) return null;
  const { totals, label } = frame.board.confirmation(confirming, game);
  const confirm = mainButton(label, () => frame.answer([confirming.id]), { "data-confirm": confirming.id });
  return { prompt: `${confirming.label}?`, totals, options: widenButton(frame), primary: confirm };
}

function questionParts(frame, onBoard) {
  const { game, board, selection } = frame;
  const { question } = game;
  const head = {
    prompt: question.prompt,
    totals: [
      question.enemy && el("p", {}, el("span", { class: "chip bad" }, icon("skull"), "You choose for the enemy")),
      board.totals?.(game, frame),
    ],
  };
  if (game.replay && !game.preferences.second_try && game.redo.decision !== null) return { ...head, primary: nextMoveButton() };
  const entry = question.chance && chanceEntry(frame, optionButton);
  if (entry) return { ...head, options: entry };

  const { options } = frame;
  const primary = options.find((option) => board.isPrimary?.(option, game) ?? MOVING_ON.includes(option.id));
  const others = options.filter((option) => option !== primary);
  const lit = others.filter((option) => onBoard.has(option.subject));
  const unspelt = lit.filter((option) => !board.isSpeltOut?.(option, game));
  const runs = board.runs?.(game) ?? [];
  const spelt = !selection && !runs.length && lit.length <= MOST_SPELT_OUT;
  const buttons = others.filter((option) =>
    frame.narrowed ? option.subject === frame.narrowed : spelt || !onBoard.has(option.subject) || board.isSpeltOut?.(option, game),
  );
  const numbered = buttons.map((option, place) => optionButton(frame, option, { key: numberKey(runs.length + place) }));
  // Where Space will not decline, declining still keeps the place that never scrolls away.
  const declining = !primary && buttons.at(-1)?.id === "pass" && numbered.pop();
  return {
    ...head,
    options: [
      runs.map((run, place) => runButton(frame, run, numberKey(place))),
      numbered,
      frame.narrowed && widenButton(frame),
      el("div", { class: "asides" }, !frame.narrowed && !spelt && unspelt.length > 0 && litList(frame, lit), stepBack(frame)),
    ],
    primary: [
      selection && primary && others.length > 1 && allButton(selection, others),
      primary && optionButton(frame, primary, { key: "Space", primary: true }),
      declining,
    ],
  };
}

const numberKey = (place) => (place < 9 ? place + 1 : undefined);

function runButton(frame, { options, label, detail }, key) {
  const button = el(
    "button",
    { type: "button", class: "button option", "data-run": JSON.stringify(options), "data-key": key },
    el("span", {}, label, el("small", {}, detail)),
    key && el("kbd", { "aria-hidden": "true" }, key),
  );
  return pressable(button, () => frame.answer(options));
}

/** A bot's game from the lab is there to be stepped through. */
function nextMoveButton() {
  return mainButton("The bot's next move", null, { "data-command": "redo" });
}

function widenButton(frame) {
  const onclick = () => {
    frame.narrowed = frame.confirming = null;
    frame.refresh();
  };
  return pressable(el("button", { type: "button", class: "button quiet small" }, "Choose something else"), onclick);
}

function allButton(selection, options) {
  const label = selection.picks.length < options.length ? "All" : "None";
  return el("button", { type: "button", class: "button", "data-command": "all", title: `${label} (A)` }, label);
}

/** The lit options in words, made only when asked for: a figure may have hundreds of moves. */
function litList(frame, lit) {
  const part = `lit ${frame.game.version}`;
  const buttons = () => lit.map((option) => optionButton(frame, option));
  const summary = pressable(el("summary", {}, `${frame.selection ? "Pick from" : "Choose from"} the ${lit.length} lit`), ({ currentTarget }) => {
    if (!currentTarget.nextSibling) currentTarget.after(...buttons());
  });
  const open = byId("options").querySelector(".lit-list[open]")?.dataset.part === part;
  return el("details", { class: "lit-list", "data-part": part, open }, summary, open && buttons());
}
