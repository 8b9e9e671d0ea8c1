import { post } from "../base/api.js";
import { el, put } from "../base/dom.js";
import { chosenTitle, complain, form, last, ruleSpecs, startForm } from "./form.js";
import { NO_HERO, checkPartners, heroesAtTable, partnerOptions, showPartners } from "./partners.js";
import { asksForFourth, tableSummary, tableWarnings } from "./table_summary.js";

const fourth = el("fieldset", { class: "fourth-heroes", hidden: true });
let fourthHero = last?.fourth_hero?.[0];
let asked = 0;
let shownQuest;

/** Offer the heroes of the sphere that the deck lacks, each with the threat it would start at. */
function offer(offers, threeHeroes) {
  const heroes = offers.length && threeHeroes ? [...offers, threeHeroes] : offers;
  fourth.hidden = !heroes.length;
  const rule = form.querySelector('[data-four-heroes]:has([name="rule"]:checked)');
  if (rule && !rule.contains(fourth)) rule.querySelector(".settings").prepend(fourth);
  const legend = rule?.dataset.rule === "splash" ? "Your fourth hero, from the missing sphere" : "Your fourth hero";
  const free = heroes.filter(({ code }) => !heroesAtTable().includes(code));
  const chosen = heroes.find(({ code }) => code === fourthHero) ?? free.find((hero) => hero.suggested) ?? free[0];
  const hadFocus = fourth.contains(document.activeElement);
  const radio = (hero) =>
    el(
      "label",
      { class: "choice" },
      el("input", { type: "radio", name: "fourth_hero", value: hero.code, checked: hero === chosen, onchange: () => (fourthHero = hero.code) }),
      el("span", {}, hero.name),
      el("b", {}, `threat ${hero.starting_threat}`),
    );
  put(fourth, el("legend", {}, legend), el("div", { class: "choices" }, heroes.map(radio)));
  if (hadFocus) fourth.querySelector(":checked")?.focus();
  return chosen;
}

function showQuest() {
  const about = form.querySelector(".quest-choice:has(:checked) .about");
  if (about === shownQuest) return; // or its button would lose the focus
  shownQuest = about;
  put(document.getElementById("chosen-quest"), [...about.cloneNode(true).children]);
}

async function changed() {
  showQuest();
  const turn = ++asked;
  const body = { deck: new FormData(form).get("deck"), rules: ruleSpecs() };
  const requests = [post("/api/decks/check", body), ...checkPartners(body.rules)];
  const checks = await Promise.all(requests.map((reply) => reply.catch((error) => error)));
  if (turn !== asked) return;
  const [check, ...partners] = checks;
  // Beside a partner who takes four heroes, a player may stay at three.
  const threeHeroes = partners.length > 0 && { code: NO_HERO, name: "None", starting_threat: check.starting_threat };
  const hero = offer(check.fourth_heroes ?? [], threeHeroes);
  if (!partners.length) put(document.getElementById("table-warnings"));
  const failure = checks.find((each) => each instanceof Error);
  if (failure) return complain(failure.message);
  if (partners.length) return showTable(turn, checks, hero === threeHeroes ? undefined : hero);
  const warnings = hero ? check.warnings.filter((warning) => !asksForFourth(warning)) : check.warnings;
  put(
    document.getElementById("chosen-party"),
    el("p", { class: "party-name" }, chosenTitle("deck"), hero && `, with ${hero.name}`),
    el("div", { class: "figure" }, el("b", { id: "starting-threat" }, (hero ?? check).starting_threat), el("span", {}, "starting threat")),
    warnings.map((warning) => el("p", { class: "hint" }, warning)),
  );
}

async function showTable(turn, checks, hero) {
  const heroes = [hero, ...showPartners(checks.slice(1), hero)];
  const seating = options(new FormData(form));
  const body = { game: "lotr", rules: ruleSpecs(), ...seating };
  const table = await post("/api/decks/check-table", body).catch(({ message }) => ({ problem: message, warnings: [] }));
  if (turn !== asked) return;
  complain(table.problem);
  put(document.getElementById("chosen-party"), tableSummary(checks, heroes, seating.bot_seats));
  put(document.getElementById("table-warnings"), tableWarnings(checks, table.warnings));
}

const options = (data) => ({ deck: data.get("deck"), fourth_hero: data.get("fourth_hero"), ...partnerOptions() });

startForm({ changed, options });
