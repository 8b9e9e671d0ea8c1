// The rule editor: keeps the draft, reads the rule back, and saves it before every way of using it.
import { renameAs } from "../base/address.js";
import { post, request } from "../base/api.js";
import { el, put, toast } from "../base/dom.js";
import { Draft, isOvertaken } from "../base/drafts.js";
import { once } from "../base/once.js";
import { clauseCard, settingRows } from "./clauses.js";
import { byId, measure, messageOf, play } from "./page.js";
import { Writing } from "./rule.js";

/** @typedef {{id: string, name: string, version: number, rule: import("./rule.js").Rule}} Saved */

const TEXTS = /** @type {const} */ (["title", "source", "notes"]);
const UNTITLED = "Your rule";

const form = byId("editor");
const start = JSON.parse(form.dataset.start);
const { game, book, limits } = start;
/** An example is adapted as a new rule. @type {Saved | undefined} */
let saved = start.saved?.version ? start.saved : undefined;
let draft = new Draft(`rule/${start.saved?.id ?? `new-${game}`}`, saved?.version);

const writing = new Writing(book, structuredClone(start.saved?.rule) ?? { game, title: "", source: "", notes: "", settings: {}, clauses: [] });
if (!start.saved) writing.addClause();
else if (!saved) writing.rule.title = `My ${writing.rule.title}`;
let unchanged = JSON.stringify(writing.rule);
writing.rule = draft.recall(byId("bench")) ?? writing.rule;

const complain = (message = "") => put(byId("problem"), message);

/** @type {AbortController | undefined} */
let reading;

async function readBack() {
  const { rule } = writing;
  reading?.abort();
  reading = new AbortController();
  const { signal } = reading;
  put(byId("read-title"), rule.title.trim() || UNTITLED);
  const mistakes = rule.clauses.map((clause) => writing.mistakeIn(clause));
  for (const [index, mistake] of mistakes.entries()) {
    if (mistake) put(byId(`clause-${index}-read`), mistake).classList.add("mistaken");
  }
  byId("read-back").classList.toggle("stale", mistakes.some(Boolean));
  if (mistakes.some(Boolean)) return;
  try {
    const { sentences } = await post("/api/workshop/check", { rule: { ...rule, title: UNTITLED } }, signal);
    if (signal.aborted) return;
    for (const [index, sentence] of sentences.entries()) put(byId(`clause-${index}-read`), sentence).classList.remove("mistaken");
    put(byId("read-back"), sentences.map((/** @type {string} */ sentence) => el("p", {}, sentence)));
  } catch (error) {
    if (!signal.aborted) complain(messageOf(error));
  }
}

function keepDraft() {
  if (JSON.stringify(writing.rule) === unchanged) draft.forget();
  else draft.keep(writing.rule);
}

function typed() {
  keepDraft();
  complain();
  readBack();
}

function draw() {
  const bench = { writing, limits, typed, rebuilt };
  const { clauses } = writing.rule;
  put(byId("clauses"), ...clauses.map((clause, index) => clauseCard(bench, clause, index)));
  put(byId("settings"), settingRows(bench));
  byId("add-clause").disabled = clauses.length >= limits.clauses;
}

function rebuilt(focusId = document.activeElement?.id ?? "") {
  draw();
  byId(focusId)?.focus();
  typed();
}

/** @param {boolean} asCopy @returns {Promise<Saved>} */
async function save(asCopy) {
  const sent = JSON.stringify(writing.rule);
  if (saved && !asCopy && sent === unchanged) return saved;
  const body = { rule: writing.rule };
  /** @type {Saved} */
  const reply = await (saved && !asCopy
    ? request("PUT", `/api/workshop/${encodeURIComponent(saved.id)}`, { ...body, version: draft.version })
    : post("/api/workshop", { ...body, copy: asCopy }));
  draft.forget();
  saved = reply;
  unchanged = sent;
  draft = new Draft(`rule/${reply.id}`, reply.version);
  keepDraft(); // whatever was typed while the save was on its way
  renameAs(`/workshop/${encodeURIComponent(reply.id)}`);
  return reply;
}

/** @param {Saved} rule */
const attempt = ({ name }) => ({ game, name, scenario: byId("scenario").value });

/** What each button does once the rule is saved. An address is gone to. @type {Record<string, (rule: Saved) => string | void | Promise<string>>} */
const USES = {
  save: ({ rule }) => toast(`“${rule.title}” is saved. Set-up and the lab now offer it.`, "good"),
  play: (rule) => play(attempt(rule)),
  measure: (rule) => measure(attempt(rule)),
  "set-up": (rule) => `/new/${game}?${new URLSearchParams({ rule: rule.name, scenario: attempt(rule).scenario })}`,
  lab: ({ name, rule }) => `/lab?${new URLSearchParams({ game, kind: Object.keys(rule.settings).length ? "tune" : "compare", rule: name })}`,
  file: ({ id }) => {
    const link = el("a", { href: `/api/workshop/${encodeURIComponent(id)}/file`, download: true, hidden: true });
    form.append(link);
    link.click();
    link.remove();
  },
};

/** @param {(rule: Saved) => string | void | Promise<string>} use @param {boolean} [asCopy] */
async function saveAnd(use, asCopy = false) {
  complain();
  try {
    return await use(await save(asCopy));
  } catch (error) {
    if (saved && isOvertaken(/** @type {{status?: number}} */ (error))) offerCopy();
    else complain(messageOf(error));
  }
}

function offerCopy() {
  const saveCopy = async () => (await saveAnd(({ id }) => `/workshop/${encodeURIComponent(id)}`, true)) ?? undefined;
  draft.offerCopy(byId("bench"), "rule", saveCopy);
}

for (const key of TEXTS) {
  byId(key).value = writing.rule[key];
  byId(key).addEventListener("input", () => {
    writing.rule[key] = byId(key).value;
    typed();
  });
}
byId("add-clause").addEventListener("click", () => {
  writing.addClause();
  rebuilt(`clause-${writing.rule.clauses.length - 1}-effect`);
});
const submit = (/** @type {SubmitEvent} */ { submitter }) => saveAnd(USES[submitter?.getAttribute("value") ?? "save"]);
form.addEventListener("submit", once(submit));

draw();
readBack();
if (saved && draft.version !== saved.version) offerCopy();
