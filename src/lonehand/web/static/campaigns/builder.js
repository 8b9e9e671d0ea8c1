// The band builder. It edits the band as JSON; the server prices it and holds it to the limits.
import { post } from "../base/api.js";
import { el, icon, put } from "../base/dom.js";
import { keepFields } from "../base/drafts.js";
import { isSecondClick, once } from "../base/once.js";
import { portrait } from "../map/tokens.js";
import { readText } from "../tiles/files.js";
import { ruleSpecs, ticked } from "./fields.js";

const byId = (id) => document.getElementById(id);
const form = byId("builder");

/** The server's last word on the band. */
let draft;
let queue = Promise.resolve();
const steps = form.querySelector(".steps");
const unsaved = keepFields(steps, "campaign/new");
form.elements.code.closest("details").open = form.elements.code.value !== form.elements.drawn.value;

const choices = () => ({ rules: ruleSpecs(form), content: ticked(form, "content") });
const complain = (error) => put(byId("problem"), error.message);

/** The band with its names as they stand in their fields, even in the middle of typing. */
function bandAsTyped() {
  const typed = (id) => byId("members").querySelector(`[data-id="${CSS.escape(id)}"] [data-field="name"]`).value;
  const members = draft.warband.members.map((member) => ({ ...member, name: typed(member.id).trim() || member.name }));
  return { ...draft.warband, name: form.elements.band.value.trim() || draft.warband.name, members };
}

function keepBand() {
  if (draft) form.elements.warband.value = JSON.stringify(bandAsTyped());
}

/** Changes take turns, each on the band that the last one left. @param {(band: any) => any} change */
function edit(change, isStart = false) {
  queue = queue
    .then(async () => {
      const band = structuredClone(draft?.warband) ?? form.elements.warband.value;
      const warband = (await change(band)) ?? band;
      draft = await post("/api/campaigns/draft", { warband, ...choices() });
      if (warband === form.elements.code.value) form.elements.drawn.value = warband;
      draw();
      if (!isStart) steps.dispatchEvent(new Event("input"));
    })
    .catch(complain);
}

/** The rules that a figure pays for, in the order of its `rule_names`. */
const rulesOf = (member) => [...new Set([...member.written.map(([rule]) => rule), ...member.profile.rules])];

function editMember(row, change) {
  edit((band) => {
    const member = band.members.find(({ id }) => id === row.dataset.id);
    if (member) change(member, band);
  });
}

function newRow(id) {
  const row = byId("member").content.firstElementChild.cloneNode(true);
  row.dataset.id = id;
  row.addEventListener("change", ({ target }) => {
    const { value, checked, dataset } = target;
    editMember(row, (member) => {
      const { profile } = member;
      if (dataset.field === "name") member.name = value;
      else if (dataset.field === "character") member.character = checked;
      else if (dataset.field !== "rule") profile[dataset.field] = Number(value);
      else if (value) Object.assign(profile, { rules: [...profile.rules, value], lethal: profile.lethal || "goblin" });
    });
  });
  row.querySelector("button").addEventListener("click", (event) => {
    if (isSecondClick(event)) return;
    byId("hire").firstElementChild.focus();
    editMember(row, (member, band) => band.members.splice(band.members.indexOf(member), 1));
  });
  return row;
}

function drawRow(row, member, order) {
  const { profile } = member;
  const names = draft.rule_names[order];
  const field = (name) => row.querySelector(`[data-field="${name}"]`);
  const drop = (rule) => () => {
    field("rule").focus();
    editMember(row, (member) => {
      member.profile.rules = member.profile.rules.filter((each) => each !== rule);
      member.written = member.written.filter(([each]) => each !== rule);
    });
  };
  const range = profile.rules.some((rule) => rule.startsWith("shooter"));
  put(row.querySelector("[data-portrait]"), portrait({ side: "dwarves", profile: profile.id, range, rules: names, order }));
  put(row.querySelector("[data-kind]"), profile.name);
  put(row.querySelector("[data-points]"), profile.points);
  put(
    row.querySelector("[data-rules]"),
    rulesOf(member).map((rule, index) =>
      el("button", { type: "button", class: "chip", "aria-label": `Remove ${names[index]}`, onclick: drop(rule) }, names[index], icon("close")),
    ),
  );
  if (field("name") !== document.activeElement) field("name").value = member.name;
  field("quality").value = profile.quality;
  field("combat").value = profile.combat;
  field("character").checked = member.character;
  field("rule").value = "";
  field("remove").disabled = draft.warband.members.length === 1;
  field("remove").ariaLabel = `Remove ${member.name}`;
}

function draw() {
  const { name, members } = draft.warband;
  const list = byId("members");
  for (const row of [...list.children]) if (!members.some(({ id }) => id === row.dataset.id)) row.remove();
  members.forEach((member, order) => {
    const row = [...list.children].find(({ dataset }) => dataset.id === member.id) ?? newRow(member.id);
    if (list.children[order] !== row) list.insertBefore(row, list.children[order] ?? null);
    drawRow(row, member, order);
  });
  const hire = ({ id, name, points }) =>
    el("button", { type: "button", class: "button small", onclick: once(() => edit((band) => void band.members.push({ profile: id }))) }, icon("plus"), `${name} (${points})`);
  const buttons = el("div", {}, draft.profiles.map(hire));
  if (buttons.textContent !== byId("hire").textContent) put(byId("hire"), [...buttons.children]);
  for (const gauge of form.querySelectorAll(".gauge")) {
    const bar = gauge.querySelector("progress");
    put(gauge.querySelector("b"), (bar.value = draft[gauge.id]));
    gauge.classList.toggle("over", draft[gauge.id] > bar.max);
  }
  const { band, code, drawn } = form.elements;
  if (band !== document.activeElement) band.value = name;
  if (["", drawn.value].includes(code.value)) code.value = drawn.value = draft.code;
  put(byId("warnings"), draft.warnings.join(" "));
  put(byId("problem"), draft.refusal);
  byId("begin").disabled = Boolean(draft.refusal);
}

form.elements.band.addEventListener("change", ({ target: { value } }) => edit((band) => void (band.name = value)));
form.addEventListener("change", ({ target }) => target.closest(".rule, .choices") && edit(() => {}));
byId("import").addEventListener("click", () => {
  const code = form.elements.code.value;
  edit(() => {
    if (!code.trim()) throw new Error("Paste a code or a link first.");
    return code;
  });
});
byId("file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (!file) return;
  edit(async () => {
    const text = await readText(file);
    if (!text.trim()) throw new Error(`${file.name} is empty.`);
    return text;
  });
});
// Captured, so that the band is in its field before the draft reads the fields.
form.addEventListener("input", keepBand, true);

// Enter ends the typing of a name; only the button begins the campaign.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  event.target.dispatchEvent(new Event("change", { bubbles: true }));
});

async function begin() {
  await queue;
  try {
    const { id } = await post("/api/campaigns", { name: form.elements.name.value, warband: bandAsTyped(), ...choices() });
    unsaved.forget();
    return `/campaigns/${id}`;
  } catch (error) {
    complain(error);
  }
}
form.addEventListener("submit", once(begin));

edit(() => {}, true);
