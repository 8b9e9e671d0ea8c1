// The form that founds a campaign of the card game.
import { post } from "../base/api.js";
import { put } from "../base/dom.js";
import { keepFields } from "../base/drafts.js";
import { once } from "../base/once.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("founding"));
const draft = keepFields(form, "campaign/new/lotr", { quiet: true });

async function found() {
  const data = new FormData(form);
  const body = { name: data.get("name"), path: data.get("path"), expert: data.has("expert"), after: data.get("after") || null };
  try {
    const { id } = await post("/api/campaigns/lotr", body);
    draft.forget();
    return `/campaigns/${id}`;
  } catch (error) {
    put(/** @type {HTMLElement} */ (document.getElementById("problem")), /** @type {Error} */ (error).message);
  }
}

form.addEventListener("submit", once(found));
form.querySelector("button")?.removeAttribute("disabled");
