import { post } from "../base/api.js";
import { put } from "../base/dom.js";
import { keepFields } from "../base/drafts.js";
import { once } from "../base/once.js";
import { survivalDice } from "../campaigns/fields.js";
import { form } from "../card_helpers/helper.js";

const { id, version } = form.dataset;
const rows = [...form.querySelectorAll("[data-member]")];
const fateOf = (row) => row.querySelector("select").value;
const draft = keepFields(form, `result/${id}`);

function showFields() {
  const leaderless = "leaderless" in form.elements.scenario.selectedOptions[0].dataset;
  for (const row of rows) {
    row.hidden = leaderless && "leader" in row.dataset;
    const dice = row.querySelector("[data-dice]");
    if (dice) dice.parentElement.hidden = dice.disabled = row.hidden || fateOf(row) !== "killed";
  }
}

form.elements.campaign.addEventListener("change", ({ target }) => (location.search = new URLSearchParams({ campaign: target.value })));
form.addEventListener("change", showFields);
form.addEventListener("submit", once(async () => {
  const fought = rows.filter(({ hidden }) => !hidden);
  const won = Boolean(form.elements.won.value);
  const lost = fought.filter((row) => ["killed", "gruesome"].includes(fateOf(row))).map((row) => row.querySelector("b").textContent);
  if (!confirm(`Enter a ${won ? "victory" : "defeat"} with ${lost.join(", ") || "nobody"} killed?`)) return;
  const deeds = fought.map((row) => [row.dataset.member, { fate: fateOf(row), kills: row.querySelector('[name="kills"]').valueAsNumber }]);
  const body = { version: Number(version), scenario: form.elements.scenario.value, won, deeds: Object.fromEntries(deeds), dice: survivalDice(form) };
  try {
    await post(`/api/campaigns/${id}/result`, body);
    draft.forget();
    return `/campaigns/${id}`;
  } catch (error) {
    put(document.getElementById("problem"), error.message, error.status === 409 && " Reload this page to see it as it stands: what you entered is kept.");
  }
}));
showFields();
