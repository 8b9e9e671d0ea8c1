import { get, request } from "../base/api.js";
import { isOvertaken } from "../base/drafts.js";
import { once } from "../base/once.js";

/**
 * Have a form add a set, or replace the one that `saved` names.
 * @param {HTMLFormElement} form
 * @param {{id?: string, version?: string}} saved
 * @param {object} page
 * @param {import("../base/drafts.js").Draft} page.draft
 * @param {() => {name: string}} page.contents
 * @param {Element} page.place for notices
 * @param {Element} page.problem
 */
export function saveOnSubmit(form, { id, version }, { draft, contents, place, problem }) {
  async function save(send) {
    problem.textContent = "";
    try {
      await send(contents());
      draft.forget();
      return "/tiles";
    } catch (error) {
      if (isOvertaken(error)) offerCopy();
      else problem.textContent = error.message;
    }
  }
  const offerCopy = () => draft.offerCopy(place, "set", () => save(addCopy));
  const replace = (set) => request("PUT", `/api/tile-sets/${encodeURIComponent(id)}`, { ...set, version: draft.version });
  form.addEventListener("submit", once(() => save(id ? replace : add)));
  if (id && draft.version !== Number(version)) offerCopy();
}

const add = (set) => request("POST", "/api/tile-sets", set);

/** No two sets share a name, so a copy's gets a number. */
async function addCopy(set) {
  const taken = new Set((await get("/api/tile-sets")).map(({ name }) => name.toLowerCase()));
  let name = set.name.trim();
  for (let number = 2; taken.has(name.toLowerCase()); number += 1) name = `${set.name.trim().slice(0, 190)} (${number})`;
  return add({ ...set, name });
}
