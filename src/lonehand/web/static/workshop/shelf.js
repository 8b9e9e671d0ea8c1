import { post, request } from "../base/api.js";
import { put, toast } from "../base/dom.js";
import { keepFields } from "../base/drafts.js";
import { once } from "../base/once.js";
import { readText } from "../tiles/files.js";
import { byId, measure, messageOf, play } from "./page.js";

for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".written-rule"))) {
  const { id = "", game = "", name = "", scenario = "" } = card.dataset;
  const path = `/api/documents/rule/${encodeURIComponent(id)}`;
  /** @param {string} role @returns {HTMLElement | null} */
  const button = (role) => card.querySelector(`[data-${role}]`);

  /** @param {string} role @param {() => Promise<string | void>} action */
  function on(role, action) {
    const told = () => action().catch((error) => toast(messageOf(error), "bad"));
    button(role)?.addEventListener("click", once(told));
  }

  /** @param {boolean} deleted */
  async function mark(deleted) {
    await (deleted ? request("DELETE", path) : post(`${path}/restore`));
    card.classList.toggle("deleted", deleted);
    button(deleted ? "restore" : "delete")?.focus();
  }

  on("play", () => play({ game, name, scenario }));
  on("measure", () => measure({ game, name, scenario }));
  on("delete", () => mark(true));
  on("restore", () => mark(false));
}

const draft = keepFields(byId("bring"), "shared-rule");

/** @param {() => Promise<{name?: string, text: string}>} read */
async function add(read) {
  try {
    const file = await read();
    const { id } = await post("/api/workshop/files", file);
    if (!file.name) draft.forget();
    return `/workshop/${encodeURIComponent(id)}`;
  } catch (error) {
    put(byId("problem"), messageOf(error));
  }
}

const addChosenFile = async () => {
  const [file] = byId("file").files;
  const address = file && (await add(async () => ({ name: file.name, text: await readText(file) })));
  byId("file").value = "";
  return address;
};
const addPastedText = () => add(async () => ({ text: byId("text").value }));
byId("file").addEventListener("change", once(addChosenFile));
byId("bring").addEventListener("submit", once(addPastedText));
