// Draws a rule's clauses as sentences with blanks, and its settings. Ids let focus outlast a redraw.
import { el, icon, toast } from "../base/dom.js";
import { SETTING_NAME, settingAt } from "./rule.js";

/**
 * @typedef {import("./rule.js").Clause} Clause
 * @typedef {import("./rule.js").Part} Part
 * @typedef {import("./rule.js").Phrase} Phrase
 * @typedef {import("./rule.js").Place} Place
 * @typedef {Event & {target: HTMLInputElement}} FieldEvent
 *
 * @typedef {object} Bench
 * @property {import("./rule.js").Writing} writing
 * @property {{conditions: number, settings: number, title: number}} limits
 * @property {() => void} typed Call it after a change that leaves the fields as they are.
 * @property {(focusId?: string) => void} rebuilt Call it after one that needs them drawn afresh.
 */

/** @param {[string, string][]} choices Values with their words. @param {string} [chosen] */
const options = (choices, chosen) => choices.map(([value, words]) => el("option", { value, selected: value === chosen }, words));

/** @param {string} id @param {string} symbol @param {string} label @param {() => void} onclick */
const iconButton = (id, symbol, label, onclick) => el("button", { id, type: "button", class: "button small quiet", title: label, onclick }, icon(symbol, label));

/** @param {Bench} bench @param {Clause} clause @param {number} index */
export function clauseCard(bench, clause, index) {
  const { writing, rebuilt } = bench;
  const id = `clause-${index}`;
  const step = (/** @type {string} */ words) => el("span", { class: "step eyebrow", "aria-hidden": "true" }, words);
  const moveUp = () => {
    writing.moveUp(clause);
    rebuilt(`clause-${index - 1}-effect`);
  };
  const remove = () => {
    writing.removeClause(clause);
    rebuilt("add-clause");
  };
  const effect = writing.book.effects[clause.do.kind];
  return el(
    "section",
    { class: "panel clause", "aria-labelledby": id },
    el(
      "header",
      {},
      el("h2", { id }, `Clause ${index + 1}`),
      index > 0 && el("button", { type: "button", class: "button small quiet", onclick: moveUp }, "Move up"),
      writing.rule.clauses.length > 1 && iconButton(`${id}-remove`, "trash", "Remove this clause", remove),
    ),
    step("What"),
    el("div", { class: "stack tight" }, effectMenu(bench, clause, id), phraseRow(bench, clause, clause.do, effect, `${id}-do`), signHint(effect)),
    step("When"),
    el("div", { class: "stack tight" }, momentMenu(bench, clause, id), conditions(bench, clause, id)),
    el("p", { id: `${id}-read`, class: "read wording" }),
  );
}

/** @param {Phrase} effect */
const signHint = ({ blanks }) =>
  Object.values(blanks).some((blank) => "low" in blank && blank.low < 0) && el("p", { class: "hint" }, "For the opposite, give a minus number.");

/** @param {Bench} bench @param {Clause} clause @param {string} id */
function effectMenu({ writing, rebuilt }, clause, id) {
  const effects = Object.entries(writing.book.effects);
  const topics = [...new Set(effects.map(([, { topic }]) => topic))];
  /** @param {string} topic @returns {[string, string][]} */
  const under = (topic) => effects.filter(([, effect]) => effect.topic === topic).map(([kind, { title }]) => [kind, title]);
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    writing.setEffect(clause, target.value);
    rebuilt();
  };
  const groups = topics.map((label) => el("optgroup", { label }, options(under(label), clause.do.kind)));
  return el("select", { id: `${id}-effect`, class: "menu", "aria-label": "What happens", onchange }, groups);
}

/** @param {Bench} bench @param {Clause} clause @param {string} id */
function momentMenu({ writing, rebuilt }, clause, id) {
  const { effects, moments } = writing.book;
  const allowed = Object.entries(moments).filter(([key]) => effects[clause.do.kind].moments.includes(key));
  if (allowed.length === 1) return el("p", { class: "fixed" }, moments[clause.at].words);
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    writing.setMoment(clause, target.value);
    rebuilt();
  };
  /** @type {[string, string][]} */
  const choices = allowed.map(([key, { words }]) => [key, words]);
  return el("select", { id: `${id}-moment`, class: "menu", "aria-label": "When", onchange }, options(choices, clause.at));
}

/** @param {Bench} bench @param {Clause} clause @param {string} id */
function conditions(bench, clause, id) {
  const { writing, rebuilt, limits } = bench;
  const phrases = writing.book.conditions;
  const rows = clause.only.map((part, number) => {
    const row = phraseRow(bench, clause, part, phrases[part.kind], `${id}-only-${number}`);
    const remove = () => {
      writing.removeCondition(clause, part);
      rebuilt(`${id}-more`);
    };
    row.append(iconButton(`${id}-only-${number}-remove`, "close", "Remove this condition", remove));
    return row;
  });
  // A condition with no blanks would say nothing new a second time.
  const isNew = (/** @type {string} */ kind) => Object.keys(phrases[kind].blanks).length || clause.only.every((part) => part.kind !== kind);
  /** @type {[string, string][]} */
  const offered = writing.book.moments[clause.at].conditions.filter(isNew).map((kind) => [kind, phrases[kind].title]);
  if (!offered.length || rows.length >= limits.conditions) return rows;
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    writing.addCondition(clause, target.value);
    rebuilt(rows.length + 1 < limits.conditions ? `${id}-more` : `${id}-only-${rows.length}-remove`);
  };
  const menu = { id: `${id}-more`, class: "more", "aria-label": "Add a condition", onchange };
  return [...rows, el("select", menu, options([["", "+ Add a condition"], ...offered]))];
}

/** A phrase's words, with a field in each blank. @param {Bench} bench @param {Clause} clause @param {Part} part @param {Phrase} phrase @param {string} id */
function phraseRow(bench, clause, part, phrase, id) {
  const pieces = phrase.form.split(/\{(\w+)\}/).map((key, place) => {
    if (place % 2 === 0) return key.trim() !== "" && el("span", {}, key.trim());
    const blank = phrase.blanks[key];
    if ("low" in blank) return numberField(bench, { clause, part, key, blank }, `${id}-${key}`);
    const onchange = (/** @type {FieldEvent} */ { target }) => {
      part[key] = target.value;
      bench.typed();
    };
    return el("select", { id: `${id}-${key}`, "aria-label": blank.label, onchange }, options(Object.entries(blank.words), part[key]));
  });
  return el("div", { class: "phrase" }, pieces);
}

/** @param {Bench} bench @param {Place} place @param {string} id */
function numberField({ writing, limits, typed, rebuilt }, place, id) {
  const name = settingAt(place);
  const { label } = place.blank;
  const { low, high } = writing.rangeAt(place);
  const oninput = (/** @type {FieldEvent} */ { target }) => {
    writing.setValue(place, target.value === "" ? null : Number(target.value));
    const twins = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(`[data-setting="${name}"]`));
    for (const twin of twins) if (twin !== target) twin.value = target.value;
    typed();
  };
  const onclick = () => {
    if (!name && Object.keys(writing.rule.settings).length >= limits.settings) return toast(`A rule has at most ${limits.settings} settings.`, "warn");
    writing.toggleSetting(place);
    rebuilt();
  };
  const range = { min: low, max: high, step: 1, required: true };
  const title = name ? "A setting. Press to fix the number" : "Make this number a setting";
  return el(
    "span",
    { class: name ? "blank tuned" : "blank" },
    el("input", { id, type: "number", "aria-label": label, "data-setting": name || null, value: writing.valueAt(place), ...range, oninput }),
    el("button", { id: `${id}-tune`, type: "button", class: "button square", "aria-pressed": String(Boolean(name)), title, onclick }, icon("settings", `Make a setting of: ${label}`)),
  );
}

/** @param {Bench} bench */
export function settingRows(bench) {
  const names = Object.keys(bench.writing.rule.settings);
  const joining = names.length > 1 && el("p", { class: "hint" }, "Give two settings the same short name to make them one.");
  return [...names.map((name, index) => settingRow(bench, name, `setting-${index}`)), joining];
}

/** @param {Bench} bench @param {string} first its name as drawn @param {string} id */
function settingRow({ writing, limits, typed, rebuilt }, first, id) {
  let name = first;
  const setting = writing.rule.settings[name];
  const places = writing.placesOf(name);
  const { low, high } = writing.rangeAt(places[0]);
  const clauses = [...new Set(places.map(({ clause }) => writing.rule.clauses.indexOf(clause) + 1))];
  const describe = (/** @type {FieldEvent} */ { target }) => {
    setting.description = target.value;
    typed();
  };
  // A redraw would swallow the click that took the focus away, so only joining another setting makes one.
  const rename = (/** @type {FieldEvent} */ { target }) => {
    const next = target.value.trim().toLowerCase().replace(/[\s-]+/g, "_");
    if (!SETTING_NAME.test(next)) {
      target.value = name;
      return toast("A short name begins with a letter, and has only a to z, digits and spaces.", "warn");
    }
    const joins = next !== name && Object.hasOwn(writing.rule.settings, next);
    writing.renameSetting(name, next);
    name = next;
    target.value = next;
    return joins ? rebuilt() : typed();
  };
  const field = (/** @type {string} */ label, /** @type {Element} */ input) => el("label", { class: "field" }, el("span", {}, label), input);
  return el(
    "div",
    { class: "tuning" },
    field("What it sets", el("input", { id: `${id}-description`, value: setting.description, maxlength: limits.title, oninput: describe })),
    field("Short name", el("input", { id: `${id}-name`, value: name, maxlength: 30, autocapitalize: "off", spellcheck: "false", onchange: rename })),
    el("p", { class: "hint" }, `From ${low} to ${high}. In ${clauses.length > 1 ? "clauses" : "clause"} ${clauses.join(" and ")}.`),
  );
}
