// The rule that is being written, in the shape of its file, and the changes that an author can make.

/**
 * @typedef {{setting: string, label: string, default: number, low: number, high: number}} NumberBlank
 * @typedef {{label: string, default: string, words: Record<string, string>}} PickBlank
 * @typedef {{title: string, form: string, topic: string, blanks: Record<string, NumberBlank | PickBlank>, moments: string[]}} Phrase
 * @typedef {{moments: Record<string, {words: string, conditions: string[]}>, conditions: Record<string, Phrase>, effects: Record<string, Phrase>}} Book
 * A phrase with its blanks filled. A number's blank holds a number, a setting's name, or null while it is empty.
 * @typedef {{kind: string, [blank: string]: any}} Part
 * @typedef {{at: string, only: Part[], do: Part}} Clause
 * @typedef {{default: number | null, description: string}} Setting
 * @typedef {{game: string, title: string, source: string, notes: string, settings: Record<string, Setting>, clauses: Clause[]}} Rule
 * One number of a rule, and where it stands.
 * @typedef {{clause: Clause, part: Part, key: string, blank: NumberBlank}} Place
 */

export const SETTING_NAME = /^[a-z][a-z0-9_]{0,29}$/;

export class Writing {
  /** @param {Book} book @param {Rule} rule */
  constructor(book, rule) {
    this.book = book;
    this.rule = rule;
  }

  addClause() {
    const [[kind, effect]] = Object.entries(this.book.effects);
    this.rule.clauses.push({ at: effect.moments[0], only: [], do: filled(kind, effect) });
  }

  /** @param {Clause} clause */
  removeClause(clause) {
    this.rule.clauses = this.rule.clauses.filter((each) => each !== clause);
    this.#dropUnusedSettings();
  }

  /** @param {Clause} clause */
  moveUp(clause) {
    const { clauses } = this.rule;
    const place = clauses.indexOf(clause);
    clauses.splice(place - 1, 2, clause, clauses[place - 1]);
  }

  /** Its moment and conditions stay where the new effect can take them. @param {Clause} clause @param {string} kind */
  setEffect(clause, kind) {
    const effect = this.book.effects[kind];
    clause.do = filled(kind, effect);
    this.setMoment(clause, effect.moments.includes(clause.at) ? clause.at : effect.moments[0]);
  }

  /** @param {Clause} clause @param {string} moment */
  setMoment(clause, moment) {
    clause.at = moment;
    clause.only = clause.only.filter(({ kind }) => this.book.moments[moment].conditions.includes(kind));
    this.#dropUnusedSettings();
  }

  /** @param {Clause} clause @param {string} kind */
  addCondition(clause, kind) {
    clause.only.push(filled(kind, this.book.conditions[kind]));
  }

  /** @param {Clause} clause @param {Part} part */
  removeCondition(clause, part) {
    clause.only = clause.only.filter((each) => each !== part);
    this.#dropUnusedSettings();
  }

  /** Every number of the rule. @returns {Place[]} */
  places() {
    const { effects, conditions } = this.book;
    return this.rule.clauses.flatMap((clause) =>
      [clause.do, ...clause.only].flatMap((part) =>
        Object.entries((part === clause.do ? effects : conditions)[part.kind].blanks).flatMap(([key, blank]) =>
          "low" in blank ? [{ clause, part, key, blank }] : [],
        ),
      ),
    );
  }

  /** @param {string} name */
  placesOf = (name) => this.places().filter((place) => settingAt(place) === name);

  /** @param {Place} place @returns {number | null} */
  valueAt(place) {
    const name = settingAt(place);
    return name ? this.rule.settings[name].default : place.part[place.key];
  }

  /** @param {Place} place @param {number | null} value */
  setValue(place, value) {
    const name = settingAt(place);
    if (name) this.rule.settings[name].default = value;
    else place.part[place.key] = value;
  }

  /** A setting must suit every number that it stands for. @param {Place} place */
  rangeAt(place) {
    const name = settingAt(place);
    const blanks = (name ? this.placesOf(name) : [place]).map(({ blank }) => blank);
    return { low: Math.max(...blanks.map(({ low }) => low)), high: Math.min(...blanks.map(({ high }) => high)) };
  }

  /** What is wrong with a clause's numbers, if anything. @param {Clause} clause */
  mistakeIn(clause) {
    for (const place of this.places().filter((each) => each.clause === clause)) {
      const value = this.valueAt(place);
      const { low, high } = this.rangeAt(place);
      if (value === null || !Number.isInteger(value) || value < low || value > high) {
        return `“${place.blank.label}” takes a whole number from ${low} to ${high}.`;
      }
    }
    return "";
  }

  /** Make a number a setting, or a setting a plain number again. @param {Place} place */
  toggleSetting(place) {
    const { part, key, blank } = place;
    const value = this.valueAt(place);
    if (settingAt(place)) {
      part[key] = value;
      this.#dropUnusedSettings();
      return;
    }
    let name = blank.setting;
    for (let number = 2; Object.hasOwn(this.rule.settings, name); number += 1) name = `${blank.setting}_${number}`;
    this.rule.settings[name] = { default: value, description: blank.label };
    part[key] = name;
  }

  /** Taking another setting's name joins that one. @param {string} name @param {string} next */
  renameSetting(name, next) {
    const { settings } = this.rule;
    for (const { part, key } of this.placesOf(name)) part[key] = next;
    if (!Object.hasOwn(settings, next)) {
      this.rule.settings = Object.fromEntries(Object.entries(settings).map(([key, setting]) => [key === name ? next : key, setting]));
    }
    this.#dropUnusedSettings();
  }

  #dropUnusedSettings() {
    for (const name of Object.keys(this.rule.settings)) if (!this.placesOf(name).length) delete this.rule.settings[name];
  }
}

/** The name of the setting that this number is, or "". @param {Place} place @returns {string} */
export const settingAt = ({ part, key }) => (typeof part[key] === "string" ? part[key] : "");

/** @param {string} kind @param {Phrase} phrase @returns {Part} */
const filled = (kind, { blanks }) => ({ kind, ...Object.fromEntries(Object.entries(blanks).map(([key, blank]) => [key, blank.default])) });
