// At a real table the player says what the dice showed and which card came up.
import { el, icon, put } from "../base/dom.js";

const FACES = [1, 2, 3, 4, 5, 6];
const FEWEST_TO_SEARCH = 5;

/**
 * A quick way to answer the open chance question, or null if plain options serve better.
 * @param {import("./frame.js").Frame} frame
 * @param {typeof import("./question.js").optionButton} optionButton
 */
export function chanceEntry(frame, optionButton) {
  const { options } = frame.game.question;
  const dice = options[0].id.split("-").length;
  const isRoll = options.length === 6 ** dice && options.every(({ id }) => /^[1-6](-[1-6])*$/.test(id));
  if (isRoll) return dicePad(frame, dice);
  return options.length >= FEWEST_TO_SEARCH ? namePicker(frame, options, optionButton) : null;
}

function dicePad(frame, count) {
  const faces = [];
  const soFar = el("div", { class: "row dice-so-far", role: "status" });
  const show = () =>
    put(
      soFar,
      el("span", { class: "muted small" }, count === 1 ? "Tap what the die shows" : `Die ${faces.length + 1} of ${count}`),
      faces.map((face) => icon(`die-${face}`, String(face))),
      faces.length > 0 &&
        el("button", { type: "button", class: "button quiet small", "data-key": "Backspace", onclick: takeBack }, "Take back"),
    );
  const takeBack = () => {
    faces.pop();
    show();
  };
  const tap = (face) => {
    if (frame.busy) return;
    faces.push(face);
    if (faces.length === count) frame.answer([faces.splice(0).join("-")]);
    else show();
  };
  const die = (face) =>
    el(
      "button",
      { type: "button", class: "button", "data-face": face, "data-key": face, onclick: () => tap(face) },
      icon(`die-${face}`, String(face)),
    );
  return [show(), el("div", { class: "dice-pad" }, FACES.map(die))];
}

const words = (text) => text.normalize("NFKD").toLowerCase().replace(/[^a-z0-9 -]/g, "").split(/[ -]+/).filter(Boolean);

/** How well typed letters name a card, lower being better: "hil", "tro" and "ht" all find Hill Troll. */
function fit(label, typed) {
  const name = words(label);
  const letters = words(typed).join("");
  return [
    name.join("").startsWith(letters),
    words(typed).every((part) => name.some((word) => word.startsWith(part))),
    name.map((word) => word[0]).join("").includes(letters),
    name.join("").includes(letters),
  ].indexOf(true);
}

function namePicker(frame, options, optionButton) {
  const names = el("div", { class: "card-names" });
  const sorted = options.toSorted((a, b) => a.label.localeCompare(b.label));
  const filter = () => {
    const matches = sorted
      .map((option) => ({ option, rank: fit(option.label, input.value) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank);
    put(names, matches.map(({ option }) => optionButton(frame, option)));
    if (!matches.length) put(names, el("p", { class: "hint" }, "No card of that name can be there."));
    else if (input.value.trim()) names.firstChild.classList.add("first");
  };
  const input = el("input", {
    type: "search",
    class: "name-filter",
    placeholder: "Tap it, or type a few letters and Enter",
    "aria-label": "The card's name",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: filter,
    onkeydown: (event) => event.key === "Enter" && !event.repeat && names.querySelector(".first")?.click(),
  });
  filter();
  return [input, names];
}
