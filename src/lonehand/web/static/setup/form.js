// What the two set-up forms share: house rules, the real table, memory, and starting the game.
import { post, request } from "../base/api.js";
import { el, put } from "../base/dom.js";
import { Draft } from "../base/drafts.js";
import { once } from "../base/once.js";

export const form = document.getElementById("setup");

const draft = new Draft(`setup/${form.dataset.game}`);
const returning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
// Once a game has started from it, the form as it was left matters only to Back.
const recalled = draft.recall();
const kept = returning || !recalled?.started ? recalled : undefined;
/** The fields as they were left, or else as last submitted, by name. @type {Record<string, string[]> | null} */
export const last = kept?.fields ?? JSON.parse(form.dataset.last);

const byId = (id) => document.getElementById(id);
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const fields = () => [...form.elements].filter((field) => field.name && field.name !== "seed");
const titleOf = (input) => input.closest(".choice").querySelector("strong").textContent;

/** The title of the radio button chosen under this name. @param {string} name */
export const chosenTitle = (name) => titleOf(form.querySelector(`[name="${name}"]:checked`));

/** @param {string} [message] */
export const complain = (message) => put(byId("problem"), message);

/** The house rules that are on, written as on the command line. */
export function ruleSpecs() {
  return [...form.querySelectorAll('[name="rule"]:checked')].flatMap(({ value: rule }) => [
    rule,
    ...fields()
      .filter(({ name }) => name.startsWith(`rule.${rule}.`))
      .map((field) => `${field.name.slice("rule.".length)}=${isTick(field) ? field.checked : field.value}`),
  ]);
}

/** @param {Record<string, string[]>} values */
function restore(values) {
  for (const field of fields()) {
    const given = values[field.name];
    if (!given) continue;
    if (field.type === "checkbox") field.checked = given.includes(field.value);
    else if (field.type === "radio") field.checked ||= given.includes(field.value);
    else if (!field.options || [...field.options].some(({ value }) => value === given[0])) field.value = given[0];
  }
}

function currentValues() {
  const values = {};
  for (const field of fields()) {
    // A setting left at its default follows that default when its author changes it.
    if (field.name.startsWith("rule.") && field.type === "number" && field.value === field.defaultValue) continue;
    values[field.name] ??= [];
    if (!isTick(field) || field.checked) values[field.name].push(field.value);
  }
  return values;
}

function showChoices() {
  for (const rule of form.querySelectorAll(".rule")) {
    const settings = rule.querySelector(".settings");
    settings.hidden = settings.disabled = !rule.querySelector("input").checked;
  }
  put(byId("chosen-scenario"), chosenTitle("scenario"));
  const on = form.querySelectorAll('[name="rule"]:checked, [name="table"]:checked');
  put(byId("chosen-rules"), [...on].map((input) => el("span", { class: "chip" }, titleOf(input))));
}

/**
 * @param {object} game
 * @param {() => unknown} game.changed Redraws the game's own part of the summary.
 * @param {(data: FormData) => object} game.options The game's own part of the request.
 */
export function startForm({ changed, options }) {
  const start = form.querySelector(".summary > button");
  const query = new URLSearchParams(kept && returning ? "" : location.search);
  restore({ ...last, ...Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)])) });
  byId("example-rules").open = byId("example-rules").querySelector('[name="rule"]:checked') !== null;
  if (kept) form.elements.seed.value = kept.seed;
  const keep = (started) => draft.keep({ fields: currentValues(), seed: form.elements.seed.value, started });
  let settled;
  const update = () => {
    complain();
    showChoices();
    settled = changed();
  };
  form.addEventListener("input", () => keep(false));
  form.addEventListener("change", update);
  const begin = async () => {
    try {
      await settled;
      const data = new FormData(form);
      const game = await post("/api/games", {
        game: form.dataset.game,
        scenario: data.get("scenario"),
        rules: ruleSpecs(),
        seed: data.get("seed") ? Number(data.get("seed")) : undefined,
        supply: data.getAll("supply"),
        ...options(data),
      });
      // The game exists either way, so a failure to remember must not keep the player from it.
      await request("PUT", `/api/last-setup/${form.dataset.game}`, { fields: currentValues() }).catch(() => {});
      keep(true);
      return `/games/${game.id}`;
    } catch (error) {
      complain(error.message);
    }
  };
  form.addEventListener("submit", once(begin));
  update();
  start.disabled = false;
}
