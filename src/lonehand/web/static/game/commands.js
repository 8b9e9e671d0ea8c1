// Buttons with `data-command`, and the keys.
import { el, put } from "../base/dom.js";
import { rematch } from "./result.js";
import { activate, moveFocus } from "./subjects.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("./frame.js").Frame} frame */
export function bindCommands(frame) {
  const { panels, adviser } = frame;
  const undoTo = (to) => frame.game.undo[to] !== null && frame.send("undo", to === "decision" ? {} : { to });
  const commands = {
    undo: () => undoTo("decision"),
    phase: () => undoTo("phase"),
    round: () => undoTo("round"),
    redo: () => frame.game.redo.decision !== null && frame.send("redo"),
    all: () => frame.selection?.toggleAll(),
    hint: () => adviser.hint(),
    delegate: () => adviser.delegate("decision"),
    "delegate-turn": () => adviser.delegate("turn"),
    rematch: () => rematch(frame.path, false),
  };
  frame.page.addEventListener("click", (event) => {
    const button = event.target.closest("[data-command]");
    if (button && button.ariaDisabled !== "true") commands[button.dataset.command]();
  });
  // A click or a key ends the animation of the last move.
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => frame.page.classList.toggle("replaying", false));
  }

  const focusedSubject = () => document.activeElement.dataset.subject;
  const stepBack = () => {
    const window = frame.game.undo.skipped.at(-1);
    if (window) frame.send("undo", { to: window.point });
  };
  const back = () => {
    if (frame.narrowed || frame.confirming) frame.narrowed = frame.confirming = null;
    else if (panels.current !== "log") panels.close();
    else frame.selection?.clear();
    frame.refresh();
  };
  /** @type {import("./types.js").Key[]} */
  const keys = [
    { keys: ["Space"], label: "Confirm, pass or move on" },
    { keys: [], shown: "1 – 9", label: "Take a numbered option, or enter a die" },
    { keys: Object.keys(ARROWS), shown: "← ↑ ↓ →", label: "Move between what is lit", repeats: true, run: ({ key }) => moveFocus(frame, ...ARROWS[key]) },
    { keys: ["Enter"], label: "Choose what has the focus" },
    { keys: ["i"], label: "Details of what has the focus (or right-click)", run: () => focusedSubject() && panels.inspect(focusedSubject()) },
    { keys: ["a"], label: "Pick all, or none", run: commands.all },
    { keys: ["Escape"], shown: "Esc", label: "Close a panel, or clear the picks", run: back },
    { keys: ["z"], label: "Undo a decision", repeats: true, run: commands.undo },
    { keys: ["y", "Z"], shown: "Y", label: "Redo a decision", repeats: true, run: commands.redo },
    { keys: ["p"], label: "Back to the start of the phase", run: commands.phase },
    { keys: ["r"], label: "Back to the start of the round", run: commands.round },
    { keys: ["b"], label: "Step back into the last skipped window", run: stepBack },
    { keys: ["h"], label: "Hint", run: commands.hint },
    { keys: ["g"], label: "Play this decision for me", run: commands.delegate },
    { keys: ["G"], shown: "Shift G", label: "Play the rest of this turn for me", run: commands["delegate-turn"] },
    ...(frame.board.keys ?? []),
    { keys: ["l"], label: "Log", run: () => panels.toggle("log") },
    { keys: ["c"], label: "Corrections", run: () => panels.toggle("correct") },
    { keys: ["s"], label: "Settings", run: () => panels.toggle("settings") },
    { keys: ["?"], label: "This list", run: () => panels.toggle("keys") },
  ];
  put(
    document.getElementById("keys"),
    keys.map(({ keys: [key], shown, label }) => [
      el("dt", {}, el("kbd", {}, shown ?? (key.length === 1 ? key.toUpperCase() : key))),
      el("dd", {}, label),
    ]),
  );
  document.addEventListener("keydown", (event) => press(frame, keys, event));
}

function press(frame, keys, event) {
  const { target } = event;
  // By Shift and not by case, so that Caps Lock changes nothing.
  const letter = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  const name = event.key === " " ? "Space" : event.key.length === 1 ? letter : event.key;
  const held = event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || event.altKey || (held && !["z", "Z", "y"].includes(name))) return;
  if (target.matches("input:not([type=checkbox]), select, textarea")) {
    if (name === "Escape") target.blur();
    if (!(held && target.value === "")) return;
  }
  const subject = frame.root.contains(target) && target.dataset.subject;
  if (name === "Enter" && subject) {
    event.preventDefault();
    if (!event.repeat) activate(frame, subject);
    return;
  }
  // Space still presses a control that was reached by keyboard.
  if (name === "Space" && !subject && target.matches(":is(button, summary, input, a)") && tabbed) return;
  const button = document.querySelector(`#question [data-key="${CSS.escape(name)}"]`);
  const key = keys.find((entry) => entry.run && entry.keys.includes(name));
  if (!button && !key) return;
  if (name in ARROWS && target.closest(".rail-panel")) return;
  event.preventDefault();
  if (event.repeat && (button || !key.repeats)) return;
  if (button) {
    if (name === "Space") target.blur();
    button.click();
  } else key.run(event);
}

let tabbed = false;
document.addEventListener("keydown", (event) => (tabbed ||= event.key === "Tab"), true);
document.addEventListener("pointerdown", () => (tabbed = false), true);
