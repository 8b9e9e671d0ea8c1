// Work that is not saved yet, kept in the browser as it is typed: iOS gives no warning of leaving.
//
// Each tab has its own copy of a draft, so two tabs never overwrite each other. A page takes up its
// own tab's draft, or else one that another tab has left. One still open elsewhere is only offered.
import { el } from "./dom.js";
import { once } from "./once.js";

/** @typedef {{data: any, version: number}} Work */
/** @typedef {{value: Work, time: number, open: boolean}} Kept */

const KEPT_FOR_MS = 90 * 24 * 60 * 60 * 1000;
const PREFIX = "draft ";

/** Storage can be switched off or full. @template T @param {() => T} use */
function ifPossible(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const TAB = ifPossible(() => (sessionStorage.tab ??= Math.random().toString(36).slice(2)));

/** This page's drafts by key, which outlast a failure of the storage. @type {Map<string, Work>} */
const held = new Map();
/** @type {Set<string>} */
const unstored = new Set();
let inUse = false;

/** @param {string} key @returns {Kept | undefined} */
const read = (key) => ifPossible(() => JSON.parse(localStorage.getItem(key) ?? "")) ?? undefined;
const keys = () => (ifPossible(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));

/** @param {string} key @param {Work} value @param {boolean} [open] */
function write(key, value, open = true) {
  held.set(key, value);
  unstored.add(key);
  ifPossible(() => {
    localStorage.setItem(key, JSON.stringify({ value, time: Date.now(), open }));
    unstored.delete(key);
  });
}

/** @param {string} key */
function erase(key) {
  held.delete(key);
  unstored.delete(key);
  ifPossible(() => localStorage.removeItem(key));
}

/** @param {string} label @param {() => void} act done before the page is drawn afresh */
function reloadButton(label, act) {
  const onclick = () => {
    act();
    location.reload();
  };
  return el("button", { type: "button", class: "button small", onclick }, label);
}

/** Whether a save was refused because the thing has changed or gone. @param {{status?: number}} error */
export const isOvertaken = ({ status }) => status === 409 || status === 404;

export class Draft {
  #name;
  #key;
  /** @type {Element | undefined} */
  #notice;

  /** @param {string} name what is being edited, such as `deck/ID` @param {number} [version] as stored */
  constructor(name, version = 0) {
    inUse = true;
    this.#name = name;
    this.#key = `${PREFIX}${TAB} ${name}`;
    /** The stored version that the work began from. A save must name it, so as to overwrite no later one. */
    this.version = version;
  }

  /**
   * The unsaved work, if there is any. With `place`, a notice at its top says so and can discard it.
   * Without, the draft is a passing choice, and only this tab's counts.
   * @param {Element} [place]
   */
  recall(place) {
    const own = held.get(this.#key) ?? read(this.#key)?.value;
    const others = !own && place ? this.#inOtherTabs() : [];
    const left = others.find(({ open }) => !open);
    const work = own ?? left?.value;
    if (work) {
      this.#take(work, left?.key);
      this.#tell(place, "These changes are not saved yet.", reloadButton("Discard them", () => this.forget()));
    } else if (others.length) {
      const [{ value, key }] = others;
      this.#tell(place, "Another tab has unsaved changes to this.", reloadButton("Bring them here", () => this.#take(value, key)));
    }
    return work?.data;
  }

  /** @param {unknown} data plain data */
  keep(data) {
    write(this.#key, { data, version: this.version });
  }

  /** The work is saved, or is back as it was. */
  forget() {
    if (held.has(this.#key)) this.#notice?.remove();
    erase(this.#key);
  }

  /**
   * The stored thing has been changed or deleted elsewhere: offer to keep both.
   * @param {Element} place @param {string} noun @param {() => Promise<string | undefined>} saveCopy may give an address to go to
   */
  offerCopy(place, noun, saveCopy) {
    const copy = el("button", { type: "button", class: "button small primary", onclick: once(saveCopy) }, "Save mine as a copy");
    const buttons = el("span", { class: "row" }, copy, reloadButton("Discard mine", () => this.forget()));
    this.#tell(place, `This ${noun} was changed or deleted elsewhere. Your changes here are not saved.`, buttons);
    this.#notice?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Work} work @param {string} [key] where another tab kept it */
  #take({ data, version }, key) {
    if (key) erase(key);
    this.version = version;
    this.keep(data);
  }

  /** Latest first. */
  #inOtherTabs() {
    return keys()
      .filter((key) => key.slice(key.indexOf(" ", PREFIX.length) + 1) === this.#name)
      .flatMap((key) => {
        const kept = read(key);
        return kept ? [{ key, ...kept }] : [];
      })
      .sort((one, other) => other.time - one.time);
  }

  /** @param {Element | undefined} place @param {string} text @param {Element} button */
  #tell(place, text, button) {
    if (!place) return;
    this.#notice?.remove();
    this.#notice = el("p", { class: "notice warn row spread", role: "status", "data-draft": true }, text, button);
    place.prepend(this.#notice);
  }
}

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const KEPT_FIELDS = "input:not([type=file], [type=hidden]), select, textarea";
const isTick = (/** @type {Field} */ field) => field.type === "checkbox" || field.type === "radio";
const stateOf = (/** @type {Field} */ field) => (isTick(field) && "checked" in field ? field.checked : field.value);

/** Fields by what identifies them on any drawing of the page. @param {Element} root */
function fieldsOf(root) {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  for (const field of /** @type {NodeListOf<Field>} */ (root.querySelectorAll(KEPT_FIELDS))) {
    if (field.closest("[data-no-draft]")) continue;
    const row = field.closest("[data-draft-row]")?.getAttribute("data-draft-row");
    let key = JSON.stringify([row, field.name || field.id || field.dataset, isTick(field) && field.value]);
    while (fields.has(key)) key += "+";
    fields.set(key, field);
  }
  return fields;
}

/** @param {Field} field @param {string | boolean} state */
function restore(field, state) {
  // A choice that is no longer offered must not leave its group or its menu empty.
  if (typeof state === "boolean") {
    if ("checked" in field && (state || field.type !== "radio")) field.checked = state;
  } else if (!("options" in field) || [...field.options].some(({ value }) => value === state)) field.value = state;
  field.closest("details")?.setAttribute("open", "");
}

/**
 * Keep what is typed, ticked and chosen under `root`, and put back what was kept before.
 *
 * Only the fields that were changed are kept, so the others follow what the server now says.
 * `data-no-draft` leaves a field out, and `data-draft-row` tells like fields in a list apart.
 * A script that fills a field sends it an `input` event. Call `forget` on the result once saved.
 * @param {Element} root @param {string} name
 * @param {{quiet?: boolean, version?: number}} [how] `quiet`: passing choices, for this tab only and with no notice
 */
export function keepFields(root, name, { quiet = false, version = 0 } = {}) {
  const draft = new Draft(name, version);
  const fields = fieldsOf(root);
  const drawn = new Map([...fields].map(([key, field]) => [key, stateOf(field)]));
  const note = () => {
    const changed = [...fields].map(([key, field]) => /** @type {const} */ ([key, stateOf(field)])).filter(([key, state]) => state !== drawn.get(key));
    if (changed.length) return draft.keep(changed);
    draft.forget();
    draft.version = version;
  };
  const kept = draft.recall(quiet ? undefined : root);
  for (const [key, state] of Array.isArray(kept) ? kept : []) {
    const field = fields.get(key);
    if (field) restore(field, state);
  }
  if (kept) note();
  root.addEventListener("input", note);
  return draft;
}

for (const key of keys()) if (Date.now() - (read(key)?.time ?? 0) > KEPT_FOR_MS) erase(key);

addEventListener("pagehide", () => {
  // A draft that another tab has taken away is not written back.
  for (const [key, value] of held) if (read(key)) write(key, value, false);
});
// Back can bring the page as it was left, which is no longer what the server or the drafts hold.
addEventListener("pageshow", ({ persisted }) => persisted && inUse && !unstored.size && location.reload());
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
