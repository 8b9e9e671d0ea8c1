import { renameAs } from "../base/address.js";
import { post } from "../base/api.js";
import { keepFields } from "../base/drafts.js";
import { once } from "../base/once.js";

/** @typedef {HTMLInputElement & HTMLSelectElement} Field */

const form = /** @type {HTMLFormElement} */ (document.getElementById("experiment"));
/** @param {string} selector @param {Element} [within] */
const all = (selector, within = form) => /** @type {Field[]} */ ([...within.querySelectorAll(selector)]);
/** @param {string} selector @param {Element} [within] */
const one = (selector, within = form) => all(selector, within)[0];
const kind = () => one("[name=kind]:checked").value;
/** @param {Element} field */
const applies = (field) => !field.closest("[hidden]");

/** What is hidden is neither checked nor sent. @param {Field} part @param {boolean} shown */
function show(part, shown) {
  part.hidden = !shown;
  for (const field of part.matches("label") ? all("input, select", part) : [part]) field.disabled = !shown;
}

/** @param {Field} field */
const labelOf = (field) => /** @type {Field} */ (field.closest(".field"));

/** Show only what the chosen experiment, players and rules use. */
function showWhatApplies() {
  for (const part of all("[data-kinds]")) show(part, (part.dataset.kinds ?? "").split(" ").includes(kind()));
  for (const rule of all("[data-rule]")) {
    const mode = one("select", rule);
    if (mode.selectedOptions[0].disabled) mode.value = "on";
    for (const settings of all("fieldset", rule)) show(settings, mode.value !== "off");
  }
  showOneMore(all("[data-partner]"));
  for (const seat of all("[data-partner]")) {
    const [deck, hero] = all("select", seat);
    show(labelOf(hero), deck.value !== "");
  }
  showOneMore(all("[data-set=partner]").map(labelOf));
  show(labelOf(one("#set-value")), one("#set-what").value !== "");
  showAxes();
  const untilSure = one("[name=until_sure]");
  const capped = applies(untilSure) && untilSure.value !== "";
  one("#games-label").textContent = capped ? "At most" : "Games";
  one("[name=games]").placeholder = capped ? "20000" : "200";
}

/** Each is offered once the one before it is filled. @param {Field[]} parts */
function showOneMore(parts) {
  let open = true;
  for (const part of parts) {
    show(part, open);
    open &&= !["", "none"].includes(one("select", part).value);
  }
}

function showAxes() {
  const axes = all("[data-axis]");
  showOneMore(axes);
  one("select", axes[0]).required = kind() !== "compare";
  for (const axis of axes) {
    const name = one("select", axis).value;
    const lists = all("[data-values]", axis);
    for (const list of lists) show(list, list.dataset.values === name);
    const byName = lists.some((list) => !list.hidden);
    show(one("[data-ticking]", axis), byName);
    show(one("[data-typed]", axis), name !== "" && !byName);
  }
}

/** @param {...string} modes */
const rulesIn = (...modes) => all("[data-rule]").filter((rule) => modes.includes(one("select", rule).value));

/** A rule as the command line writes it. @param {Field} rule */
function specs(rule) {
  const changed = all("[data-setting]", rule)
    .filter((field) => field.value !== field.dataset.default)
    .map((field) => `${field.dataset.setting}=${field.value}`);
  return changed.length ? changed : [rule.dataset.rule];
}

function variant() {
  const setting = one("#set-value");
  return [
    ...all("[data-set]")
      .filter((field) => applies(field) && field.value.trim())
      .map((field) => `${field.dataset.set}=${field.value}`),
    ...(applies(setting) ? [`${one("#set-what").value}=${setting.value}`] : []),
    ...rulesIn("base").map((rule) => `${rule.dataset.rule}=off`),
  ];
}

/** The values that are ticked, or else all. @param {Field} list */
function ticked(list) {
  const name = list.dataset.values;
  const chosen = all("input:checked", list);
  if (!chosen.length && name === "upgrade") return name; // the server knows which this band can have
  return { name, values: (chosen.length ? chosen : all("input", list)).map((box) => box.value) };
}

/** @param {Field} axis */
function varied(axis) {
  const list = all("[data-values]", axis).find(applies);
  if (list) return ticked(list);
  const [name, values] = [one("select", axis).value, one("[data-typed] input", axis).value.trim()];
  return name && values ? `${name}=${values}` : name;
}

function experiment() {
  const data = new FormData(form);
  const text = (/** @type {string} */ name) => data.get(name) || undefined;
  const number = (/** @type {string} */ name) => (data.get(name) ? Number(data.get(name)) : undefined);
  const partners = all("[data-partner]")
    .filter((seat) => applies(seat) && one("select", seat).value)
    .map((seat) => all("select", seat))
    .map(([deck, hero]) => (hero.value ? { deck: deck.value, fourth_hero: hero.value } : deck.value));
  const [content, target] = [data.getAll("content"), number("target")];
  return {
    kind: kind(),
    bot: text("bot"),
    games: number("games"),
    until_sure: number("until_sure"),
    with: rulesIn("with").flatMap(specs),
    set: variant(),
    over: all("[data-axis], #quests").filter(applies).map(varied).filter(Boolean),
    target: target === undefined ? null : target / 100,
    setup: {
      game: form.dataset.game,
      ...Object.fromEntries(["scenario", "deck", "fourth_hero", "warband"].map((name) => [name, text(name)])),
      partners: partners.length ? partners : undefined,
      content: content.length ? content : undefined,
      tiles: number("tiles"),
      rules: rulesIn("on", "base").flatMap(specs),
      seed: number("seed"),
    },
  };
}

/** A link may choose the experiment, a rule to compare or tune, and a deck. */
function followTheLink() {
  const asked = new URLSearchParams(location.search);
  if (!["kind", "rule", "deck"].some((name) => asked.has(name))) return;
  for (const radio of all("[name=kind]")) if (radio.value === asked.get("kind")) radio.checked = true;
  /** @param {Field | undefined} select @param {(value: string) => boolean} wanted */
  const choose = (select, wanted) => {
    const option = [...(select?.options ?? [])].find(({ value }) => wanted(value));
    if (option) option.selected = true;
  };
  choose(one("[name=deck]"), (value) => value === asked.get("deck"));
  for (const rule of all("[data-rule]").filter(({ dataset }) => dataset.rule === asked.get("rule"))) {
    one("select", rule).value = kind() === "compare" ? "with" : "on";
    rule.closest("details")?.setAttribute("open", "");
    const first = one("[data-setting]", rule)?.dataset.setting ?? rule.dataset.rule;
    if (["sweep", "tune"].includes(kind())) choose(one("[data-axis] select"), (value) => value === first);
  }
  form.dispatchEvent(new Event("input"));
  renameAs(`/lab?game=${form.dataset.game}`); // or a reload would undo later changes
}

async function run() {
  const problem = one("#problem");
  problem.textContent = "";
  const body = experiment();
  if (body.kind === "compare" && !body.with.length && !body.set.length) {
    problem.textContent = "Set at least one house rule to “Compare”, or change something in the variant.";
    return;
  }
  try {
    return `/lab/${(await post("/api/lab/runs", body)).id}`;
  } catch (error) {
    problem.textContent = /** @type {Error} */ (error).message;
  }
}

form.addEventListener("change", showWhatApplies);
form.addEventListener("submit", once(run));
keepFields(form, `lab/${form.dataset.game}`, { quiet: true });
followTheLink();
showWhatApplies();
