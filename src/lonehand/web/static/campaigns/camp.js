// The camp and the chronicle. The server draws both: this sends an action and shows the new page.
import { goTo } from "../base/address.js";
import { post, request } from "../base/api.js";
import { put, toast } from "../base/dom.js";
import { keepFields } from "../base/drafts.js";
import { isSecondClick } from "../base/once.js";
import { picks, ruleSpecs, supplied, survivalDice, ticked } from "./fields.js";

const STALE = 409;
const byId = (id) => document.getElementById(id);
const campaign = byId("camp").dataset.id;

/** What each form adds to its request. @type {Record<string, (form: HTMLFormElement) => object>} */
export const FORMS = {
  battle: (form) => ({
    scenario: form.elements.scenario.value,
    rules: ruleSpecs(form),
    content: ticked(form, "content"),
    supply: supplied(form),
  }),
  count: (form) => ({ dice: survivalDice(form), picks: picks(form) }),
  note: (form) => ({ note: form.elements.note.value }),
  rules: (form) => ({ rules: ruleSpecs(form) }),
};

/** Each form's and each name's draft. @type {WeakMap<Element, import("../base/drafts.js").Draft>} */
const drafts = new WeakMap();

/** A redraw replaces every field, so what was typed in them is put back from their drafts. */
function keepTyping() {
  for (const form of byId("camp").querySelectorAll("form[data-action]")) {
    const { action, body = "" } = form.dataset;
    const name = `campaign/${campaign}/${action}/${body}${form.querySelector("h2")?.textContent ?? ""}`;
    if (!drafts.has(form)) drafts.set(form, keepFields(form, name, { quiet: ["battle", "quest", "count"].includes(action) }));
  }
  for (const field of byId("camp").querySelectorAll("[data-rename]")) {
    drafts.set(field, keepFields(field.parentElement, `campaign/${campaign}/name/${field.dataset.rename}`, { quiet: true }));
  }
  showChoices();
}

/** Fetch the page again, keeping open folds, whatever is not saved yet, and the focus. */
async function redraw() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  const [old, fresh] = [byId("camp"), page.getElementById("camp")];
  if (!fresh) return location.reload();
  const { id, selectionStart, selectionEnd } = document.activeElement;
  for (const fold of old.querySelectorAll("details[id][open]")) page.getElementById(fold.id)?.setAttribute("open", "");
  const offered = (root) => [...root.querySelectorAll("#next :is(h2, [role=radiogroup])")].map(({ textContent }) => textContent).join();
  if (offered(old) === offered(fresh)) page.getElementById("next")?.replaceWith(byId("next"));
  old.dataset.replaced = "";
  old.replaceWith(fresh);
  document.title = page.title;
  keepTyping();
  document.dispatchEvent(new Event("redrawn"));
  const again = byId(id) ?? byId("shop") ?? byId("ended") ?? byId("news");
  again?.focus({ preventScroll: true });
  if (again?.id === id && typeof selectionStart === "number") again.setSelectionRange(selectionStart, selectionEnd);
}

const send = (action, body) => post(`/api/campaigns/${campaign}/${action}`, { version: Number(byId("camp").dataset.version), ...body });

/** @param {string} action @param {object} body @param {() => void} saved */
async function perform(action, body, saved) {
  try {
    const reply = await send(action, body).catch(async (error) => {
      // A name does not depend on whatever else has changed.
      if (error.status !== STALE || action !== "rename") throw error;
      await redraw();
      return send(action, body);
    });
    saved();
    if (["battle", "quest"].includes(action)) return goTo(`/games/${reply.battle}`);
    await redraw();
    if (action === "buy") toast(`${document.querySelector(".basket li:last-child span").textContent.trim()}.`, "good");
    if (["count", "retire"].includes(action)) scrollTo(0, 0);
  } catch (error) {
    toast(error.status === STALE ? `${error.message} This is how it stands now.` : error.message, "bad");
    if (error.status === STALE) await redraw().catch(() => {});
  }
}

// A name is saved when its field is left, so the click that left it must wait its turn.
let queue = Promise.resolve();
let pressed = false;
let pointerUp = Promise.resolve();
/** The fields whose names are on their way, by id. */
const renaming = new Map();

/** Send a button's or a form's action. A second press before the answer is ignored. */
function press(source, read = () => ({})) {
  if (pressed) return;
  pressed = true;
  const sent = read();
  // What is typed while the answer is awaited stays a draft.
  const saved = () => JSON.stringify(read()) === JSON.stringify(sent) && drafts.get(source)?.forget();
  queue = queue.then(() => perform(source.dataset.action, { ...JSON.parse(source.dataset.body ?? "{}"), ...sent }, saved)).finally(() => (pressed = false));
}

/** Save a name that differs from the stored one. A field left empty goes back to that. */
function rename(field) {
  if (!field.matches("[data-rename]") || field.closest("[data-replaced]")) return;
  const { id, value: name } = field;
  if (!name.trim()) {
    field.value = field.defaultValue;
    return drafts.get(field).forget();
  }
  if (name === (renaming.get(id) ?? field.defaultValue)) return;
  renaming.set(id, name);
  const saved = () => byId(id)?.value === name && drafts.get(byId(id)).forget();
  queue = queue
    .then(() => pointerUp)
    .then(() => perform("rename", { member: field.dataset.rename || null, name }, saved))
    .finally(() => renaming.get(id) === name && renaming.delete(id));
}

function showChoices() {
  const form = byId("next");
  if (!form) return;
  const needed = form.querySelector('[name="scenario"]:checked')?.dataset.content;
  for (const box of form.querySelectorAll('[name="content"]')) box.checked ||= box.value === needed;
  const on = [...form.querySelectorAll("#battle-rules .choice:has(:checked) strong")];
  put(byId("chosen"), on.map(({ textContent }) => textContent).join(", ") || "none");
}

document.addEventListener("pointerdown", () => {
  pointerUp = new Promise((done) => {
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(done), { once: true });
  });
});

document.addEventListener("click", async (event) => {
  const { target } = event;
  if (isSecondClick(event) && target.closest("button")) return event.preventDefault();
  const button = target.closest("button[data-action]");
  if (button?.dataset.refusal) toast(button.dataset.refusal, "warn");
  else if (button) press(button);
  else if (target.closest("#delete") && confirm("Delete this campaign? The Data page can restore it.")) {
    await request("DELETE", `/api/documents/campaign/${campaign}`).then(
      () => goTo("/campaigns"),
      (error) => toast(error.message, "bad"),
    );
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  press(event.target, () => FORMS[event.target.dataset.action](event.target));
});

document.addEventListener("change", showChoices);
document.addEventListener("focusout", ({ target }) => rename(target));
document.addEventListener("keydown", ({ key, target, isComposing }) => key === "Enter" && !isComposing && rename(target));

keepTyping();
for (const field of document.querySelectorAll("[data-rename]")) rename(field);
