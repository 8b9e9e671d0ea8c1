import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";
import { chosenTitle, complain, form, last, ruleSpecs, startForm } from "./form.js";

const fourth = el("fieldset", { class: "fourth-heroes", hidden: true });
form.querySelector('[data-rule="splash"] .settings').prepend(fourth);
let fourthHero = last?.fourth_hero?.[0];
let asked = 0;

/** Offer the heroes of the sphere that the deck lacks, each with the threat it would start at. */
function offer(heroes) {
  fourth.hidden = !heroes.length;
  const chosen = heroes.find(({ code }) => code === fourthHero) ?? heroes.find((hero) => hero.suggested) ?? heroes[0];
  const hadFocus = fourth.contains(document.activeElement);
  const radio = (hero) =>
    el(
      "label",
      { class: "choice" },
      el("input", { type: "radio", name: "fourth_hero", value: hero.code, checked: hero === chosen, onchange: () => (fourthHero = hero.code) }),
      el("span", {}, hero.name),
      el("b", {}, `threat ${hero.starting_threat}`),
    );
  put(fourth, el("legend", {}, "Your fourth hero, from the missing sphere"), el("div", { class: "choices" }, heroes.map(radio)));
  if (hadFocus) fourth.querySelector(":checked")?.focus();
  return chosen;
}

async function changed() {
  const turn = ++asked;
  const body = { deck: new FormData(form).get("deck"), rules: ruleSpecs() };
  const check = await post("/api/decks/check", body).catch((error) => error);
  if (turn !== asked) return;
  const hero = offer(check.fourth_heroes ?? []);
  if (check instanceof Error) return complain(check.message);
  const warnings = hero ? check.warnings.filter((warning) => !warning.includes("Splash")) : check.warnings;
  put(
    document.getElementById("chosen-party"),
    el("p", { class: "party-name" }, chosenTitle("deck"), hero && `, with ${hero.name}`),
    el("div", { class: "figure" }, el("b", { id: "starting-threat" }, (hero ?? check).starting_threat), el("span", {}, "starting threat")),
    warnings.map((warning) => el("p", { class: "hint" }, warning)),
  );
}

startForm({ changed, options: (data) => ({ deck: data.get("deck"), fourth_hero: data.get("fourth_hero") }) });
