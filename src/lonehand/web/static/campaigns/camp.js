// The camp and the chronicle. The server draws both: this sends an action and shows the new page.
import { post, request } from "../base/api.js";
import { put, toast } from "../base/dom.js";
import { ruleSpecs, survivalDice, ticked } from "./fields.js";

const STALE = 409;
const byId = (id) => document.getElementById(id);
const campaign = byId("camp").dataset.id;

/** What each form adds to its request. @type {Record<string, (form: HTMLFormElement) => object>} */
const FORMS = {
  battle: (form) => ({
    scenario: form.elements.scenario.value,
    rules: ruleSpecs(form),
    content: ticked(form, "content"),
    supply: form.elements.table.checked ? ticked(form, "supply") : [],
  }),
  count: (form) => ({ dice: survivalDice(form) }),
  note: (form) => ({ note: form.elements.note.value }),
  rules: (form) => ({ rules: ruleSpecs(form) }),
};

/** Fetch the page again, keeping open folds, the choices for the next battle, and the focus. */
async function redraw() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  const [old, fresh] = [byId("camp"), page.getElementById("camp")];
  if (!fresh) return location.reload();
  const focused = document.activeElement;
  const typing = focused.matches("[data-rename]") && focused.value !== focused.defaultValue;
  const { id, selectionStart, selectionEnd } = focused;
  for (const fold of old.querySelectorAll("details[id][open]")) page.getElementById(fold.id)?.setAttribute("open", "");
  const offered = (root) => [...root.querySelectorAll("#next :is(h2, [role=radiogroup])")].map(({ textContent }) => textContent).join();
  if (offered(old) === offered(fresh)) page.getElementById("next")?.replaceWith(byId("next"));
  old.dataset.replaced = "";
  old.replaceWith(fresh);
  document.title = page.title;
  const again = byId(id) ?? byId("shop") ?? byId("ended") ?? byId("news");
  again?.focus({ preventScroll: true });
  if (again?.id === id && again.matches("[data-rename]")) {
    if (typing && !renamed.has(focused)) again.value = focused.value;
    again.setSelectionRange(selectionStart, selectionEnd);
  }
  showChoices();
}

/** @param {string} action @param {object} body */
async function perform(action, body) {
  try {
    const reply = await post(`/api/campaigns/${campaign}/${action}`, { version: Number(byId("camp").dataset.version), ...body });
    if (action === "battle") return void (location.href = `/games/${reply.battle}`);
    await redraw();
    if (action === "buy") toast(`${document.querySelector(".basket li:last-child span").textContent.trim()}.`, "good");
    if (["count", "retire"].includes(action)) scrollTo(0, 0);
  } catch (error) {
    toast(error.status === STALE ? `${error.message} This is how it stands now.` : error.message, "bad");
    if (error.status === STALE || (error.status && action === "rename")) await redraw().catch(() => {});
  }
}

// A name is saved when its field is left, so the click that left it must wait its turn.
let queue = Promise.resolve();
let pressed = false;
let pointerUp = Promise.resolve();
const renamed = new WeakSet();

/** Send a button's or a form's action. A second press before the answer is ignored. */
function press(source, more = {}) {
  if (pressed) return;
  pressed = true;
  queue = queue.then(() => perform(source.dataset.action, { ...JSON.parse(source.dataset.body ?? "{}"), ...more })).finally(() => (pressed = false));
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

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button?.dataset.refusal) toast(button.dataset.refusal, "warn");
  else if (button) press(button);
  else if (target.closest("#delete") && confirm("Delete this campaign? The Data page can restore it.")) {
    await request("DELETE", `/api/documents/campaign/${campaign}`).then(
      () => (location.href = "/campaigns"),
      (error) => toast(error.message, "bad"),
    );
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  press(event.target, FORMS[event.target.dataset.action](event.target));
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-rename]")) return showChoices();
  if (target.closest("[data-replaced]")) return;
  renamed.add(target);
  const body = { member: target.dataset.rename || null, name: target.value };
  queue = queue.then(() => pointerUp).then(() => perform("rename", body));
});

addEventListener("pageshow", ({ persisted }) => persisted && redraw());
showChoices();
