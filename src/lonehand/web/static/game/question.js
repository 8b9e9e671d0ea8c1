// The one fixed place where the open question stands.
import { el, icon, put } from "../base/dom.js";
import { chanceEntry } from "./chance.js";
import { resultParts } from "./result.js";
import { isEcho } from "./subjects.js";

/** @typedef {import("./frame.js").Frame} Frame */

// So few lit options are spelt out as well: a lit card does not say what a click will do.
const MOST_SPELT_OUT = 3;
const MOVING_ON = ["done", "pass"];
const byId = (id) => document.getElementById(id);

/**
 * @param {Frame} frame @param {import("./types.js").Option} option
 * @param {{key?: string | number, primary?: boolean}} [how]
 */
export function optionButton(frame, option, { key, primary = false } = {}) {
  const picks = option.id === "done" ? undefined : frame.selection?.picks;
  return el(
    "button",
    {
      type: "button",
      class: `button option${primary ? " primary" : ""}`,
      "data-option": option.id,
      "data-key": key,
      "aria-pressed": picks && String(picks.includes(option.id)),
      onclick: (event) => !isEcho(event) && frame.choose(option.id),
    },
    el("span", {}, option.label, frame.board.illustrate?.(option, frame.game) || (option.detail && el("small", {}, option.detail))),
    key && el("kbd", { "aria-hidden": "true" }, key),
  );
}

/** @param {Frame} frame @param {Set<string>} onBoard the subjects that are lit */
export function showQuestion(frame, onBoard) {
  const { game } = frame;
  const focused = byId("question").contains(document.activeElement) && document.activeElement.dataset.option;
  const parts = frame.board.interlude?.(game, frame) || (game.question ? questionParts(frame, onBoard) : resultParts(frame));
  byId("question").className = `question ${parts.tone ?? ""}`;
  put(byId("prompt"), parts.prompt);
  put(byId("totals"), parts.totals);
  put(byId("options"), parts.options);
  put(byId("primary"), parts.primary);
  for (const button of byId("question").querySelectorAll(".adviser-tools button")) {
    button.setAttribute("aria-disabled", !game.question || game.question.chance);
  }
  if (focused && frame.selection?.picks.length) {
    byId("question").querySelector(`[data-option="${CSS.escape(focused)}"]`)?.focus();
  }
  // On a phone the keyboard would cover the names that can be tapped.
  if (matchMedia("(hover: hover)").matches) byId("options").querySelector("input")?.focus();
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
  if (game.replay && game.redo.decision !== null) return { ...head, primary: nextMoveButton() };
  const entry = question.chance && chanceEntry(frame, optionButton);
  if (entry) return { ...head, options: entry };

  const primary = frame.options.find((option) => board.isPrimary?.(option, game) ?? MOVING_ON.includes(option.id));
  const others = frame.options.filter((option) => option !== primary);
  const lit = others.filter((option) => onBoard.has(option.subject));
  const runs = board.runs?.(game) ?? [];
  const spelt = !selection && !runs.length && lit.length <= MOST_SPELT_OUT;
  const buttons = others.filter((option) =>
    frame.narrowed ? option.subject === frame.narrowed : spelt || !onBoard.has(option.subject) || board.isSpeltOut?.(option),
  );
  return {
    ...head,
    options: [
      runs.map((run, place) => runButton(frame, run, numberKey(place))),
      buttons.map((option, place) => optionButton(frame, option, { key: numberKey(runs.length + place) })),
      frame.narrowed && widenButton(frame),
      el("div", { class: "asides" }, !frame.narrowed && !spelt && lit.length > 0 && litList(frame, lit), stepBack(frame)),
    ],
    primary: [
      selection && primary && others.length > 1 && allButton(selection, others),
      primary && optionButton(frame, primary, { key: "Space", primary: true }),
    ],
  };
}

const numberKey = (place) => (place < 9 ? place + 1 : undefined);

function runButton(frame, { options, label, detail }, key) {
  const onclick = (event) => !isEcho(event) && frame.answer(options);
  return el(
    "button",
    { type: "button", class: "button option", "data-run": JSON.stringify(options), "data-key": key, onclick },
    el("span", {}, label, el("small", {}, detail)),
    key && el("kbd", { "aria-hidden": "true" }, key),
  );
}

/** A bot's game from the lab is there to be stepped through. */
function nextMoveButton() {
  const key = el("kbd", { "aria-hidden": "true" }, "Space");
  return el("button", { type: "button", class: "button option primary", "data-command": "redo", "data-key": "Space" }, "The bot's next move", key);
}

function widenButton(frame) {
  const onclick = () => {
    frame.narrowed = null;
    frame.refresh();
  };
  return el("button", { type: "button", class: "button quiet small", onclick }, "Choose something else");
}

function allButton(selection, options) {
  const label = selection.picks.length < options.length ? "All" : "None";
  return el("button", { type: "button", class: "button", "data-command": "all", title: `${label} (A)` }, label);
}

/** The lit options in words, made only when asked for: a figure may have hundreds of moves. */
function litList(frame, lit) {
  const summary = el("summary", {}, `${frame.selection ? "Pick from" : "Choose from"} the ${lit.length} lit`);
  const fill = () => put(list, summary, lit.map((option) => optionButton(frame, option)));
  const open = Boolean(frame.selection?.picks.length && byId("options").querySelector(".lit-list[open]"));
  const list = el("details", { class: "lit-list", open, ontoggle: () => list.children.length === 1 && fill() }, summary);
  return open ? fill() : list;
}

function stepBack(frame) {
  const { skipped } = frame.game.undo;
  if (!skipped.length) return null;
  return el(
    "details",
    { class: "skipped" },
    el("summary", {}, `Step back: ${skipped.length} skipped`),
    skipped.map(({ point, prompt }) =>
      el("button", { type: "button", class: "button small option", onclick: () => frame.send("undo", { to: point }) }, prompt),
    ),
  );
}
