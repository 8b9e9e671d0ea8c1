import { post, request } from "/static/base/api.js";
import { el, put, toast } from "/static/base/dom.js";

const MOST_LISTED = 10;

/** @typedef {{kind: string, id: string, name: string, outcome: string, detail: string}} Imported */

const things = document.getElementById("things");
const report = document.getElementById("report");
const picker = /** @type {HTMLInputElement} */ (document.getElementById("files"));

/** Redraw the lists, leaving the import's report where it is. */
async function refresh() {
  const reply = await fetch(location.href);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  put(things, ...page.getElementById("things").children);
}

/** @param {string} tone @param {string} text */
const notice = (tone, text) => el("p", { class: `notice ${tone}` }, text);

/** @param {Imported} thing */
function describe({ kind, id, name, outcome, detail }) {
  if (outcome === "refused") return notice("bad", `Refused the ${kind} “${name}” (${id}). ${detail}`);
  return notice(["copied", "kept"].includes(outcome) ? "warn" : "good", `The ${kind} “${name}”: ${detail}.`);
}

/** @param {File} file @returns {Promise<HTMLElement[]>} what became of the things in it */
async function importFile(file) {
  const most = Number(picker.dataset.mostBytes);
  if (file.size > most) {
    return [notice("bad", `${file.name} is larger than the limit of ${(most / 2 ** 20).toLocaleString("en")} MB.`)];
  }
  const address = `/api/import?name=${encodeURIComponent(file.name)}`;
  const reply = await fetch(address, { method: "POST", body: file }).catch(() => null);
  if (!reply) return [notice("bad", "Lonehand is not answering. Is it still running?")];
  /** @type {{imported: Imported[], detail?: string}} */
  const { imported, detail } = await reply.json();
  if (!reply.ok) return [notice("bad", detail)];
  if (imported.length && imported.length <= MOST_LISTED) return imported.map(describe);
  const having = (...outcomes) => imported.filter((thing) => outcomes.includes(thing.outcome));
  const counts = `${having("added").length} added, ${having("present").length} already here`;
  return [notice("good", `${file.name}: ${counts}.`), ...having("copied", "kept", "refused").map(describe)];
}

picker.addEventListener("change", async () => {
  const notices = [];
  for (const file of picker.files) {
    put(report, notices, notice("", `Importing ${file.name}…`));
    notices.push(...(await importFile(file)));
  }
  picker.value = "";
  put(report, notices);
  await refresh();
});

things.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  button.disabled = true;
  try {
    if (button.dataset.delete) await request("DELETE", button.dataset.delete);
    else await post(`${button.dataset.restore}/restore`);
    await refresh();
    things.focus({ preventScroll: true });
    toast(button.dataset.delete ? "Deleted. You can restore it below." : "Restored.", "good");
  } catch (error) {
    button.disabled = false;
    toast(error.message, "bad");
  }
});
