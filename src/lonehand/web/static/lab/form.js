import { post } from "/static/base/api.js";
import { keepFields } from "/static/base/drafts.js";
import { once } from "/static/base/once.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("experiment"));
const problem = document.getElementById("problem");
const rules = [...form.querySelectorAll("[data-rule]")];

/** Show only what the chosen experiment and rules use. What is hidden is not validated. */
function showWhatApplies() {
  const show = (part, shown) => (part.hidden = part.disabled = !shown);
  for (const part of form.querySelectorAll("[data-kinds]")) {
    show(part, part.dataset.kinds.split(" ").includes(form.elements.kind.value));
  }
  for (const rule of rules) {
    const mode = rule.querySelector("select");
    if (mode.selectedOptions[0].disabled) mode.value = "on";
    const settings = rule.querySelector("fieldset");
    if (settings) show(settings, mode.value !== "off");
  }
}

/** The rules in this mode, as the command line writes them. @param {"on" | "with"} mode */
function specs(mode) {
  return rules
    .filter((rule) => rule.querySelector("select").value === mode)
    .flatMap((rule) => {
      const changed = [...rule.querySelectorAll("[data-setting]")]
        .filter((field) => field.value !== field.dataset.default)
        .map((field) => `${field.dataset.setting}=${field.value}`);
      return changed.length ? changed : [rule.dataset.rule];
    });
}

function axes() {
  return [...form.querySelectorAll("[data-axis]:not(:disabled *)")].flatMap((axis) => {
    const name = axis.querySelector("select").value;
    const values = axis.querySelector("input").value.trim();
    return name ? [values ? `${name}=${values}` : name] : [];
  });
}

function experiment() {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  const { kind, bot, games, seed, tiles, target, partner_2, partner_3, partner_4, ...named } = Object.fromEntries(filled);
  const partners = [partner_2, partner_3, partner_4].filter(Boolean);
  if (partners.length) named.partners = partners;
  return {
    kind,
    bot,
    games: Number(games),
    with: specs("with"),
    over: axes(),
    target: kind === "tune" && target ? Number(target) / 100 : null,
    setup: { ...named, game: form.dataset.game, rules: specs("on"), seed: Number(seed), tiles: tiles && Number(tiles) },
  };
}

/** Decks go by name, so list them for the player to thin out. */
for (const axis of form.querySelectorAll("[data-axis]")) {
  axis.querySelector("select").addEventListener("change", ({ target }) => {
    const decks = ["deck", "partner"].includes(target.value) ? [...form.elements.deck.options].map((deck) => deck.text) : [];
    axis.querySelector("input").value = (target.value === "partner" ? ["none", ...decks] : decks).join(", ");
    form.dispatchEvent(new Event("input"));
  });
}

form.addEventListener("change", showWhatApplies);
form.addEventListener("submit", once(async () => {
  problem.textContent = "";
  const body = experiment();
  if (body.kind === "compare" && !body.with.length) {
    problem.textContent = "Set at least one house rule to “Compare”.";
    return;
  }
  try {
    return `/lab/${(await post("/api/lab/runs", body)).id}`;
  } catch (error) {
    problem.textContent = error.message;
  }
}));
keepFields(form, `lab/${form.dataset.game}`, { quiet: true });
showWhatApplies();
