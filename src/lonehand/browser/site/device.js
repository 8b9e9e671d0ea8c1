// The Data page's panels on the browser's storage and the player's card images.
import { askToPersist, dates, isPersistent } from "./backups.js";
import { imageCodes } from "./images.js";
import { NAME, newId } from "./names.js";

const NEARLY_FULL = 0.9;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {number} bytes */
const megabytes = (bytes) => `${Math.round(bytes / 1e6).toLocaleString("en")} MB`;
/** @param {number} count */
const cards = (count) => (count === 1 ? "1 card" : `${count.toLocaleString("en")} cards`);

const channel = new BroadcastChannel(NAME);
const pickers = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-images]"));

/** @param {boolean} [refusedAgain] */
async function showStorage(refusedAgain) {
  const persistent = await isPersistent();
  const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
  const isFull = usage > NEARLY_FULL * quota;
  const promise = persistent
    ? "This browser has agreed to keep your games until you clear its data."
    : `This browser has ${refusedAgain ? "again refused" : "not agreed"} to keep your games for good. It may clear them when space is short, or after some time unused. Installing Lonehand usually changes its mind.`;
  byId("promise").textContent = isFull ? `Its storage is nearly full. Export, then free some space. ${promise}` : promise;
  byId("promise").className = `notice ${isFull ? "bad" : persistent ? "good" : "warn"}`;
  byId("persisting").hidden = persistent;
  const { exported } = dates();
  const last = exported ? `You last exported everything on ${new Date(exported).toLocaleDateString("en", { dateStyle: "long" })}.` : "You have not yet exported everything.";
  byId("room").textContent = `${last} ${usage ? `Lonehand and your data take ${megabytes(usage)}.` : ""}`;
}

/** @param {string} [problem] */
async function showImages(problem = "") {
  const { length } = await imageCodes();
  byId("images-kept").textContent = `${problem} ${length ? `You have images of ${cards(length)}.` : "You have none yet."}`.trim();
  byId("images-kept").className = problem ? "notice bad" : "muted";
  byId("forgetting").hidden = !length;
}

/** The keeper does the work, since it has Python. @param {File[] | null} files null removes them all */
function changeImages(files) {
  const id = newId();
  for (const picker of pickers) picker.disabled = true;
  byId("images-kept").textContent = "Working…";
  channel.onmessage = ({ data }) => {
    if (data.kind !== "images-changed" || data.id !== id) return;
    if (!data.done) {
      byId("images-kept").textContent = `Kept ${cards(data.count)} so far…`;
      return;
    }
    for (const picker of pickers) Object.assign(picker, { disabled: false, value: "" });
    showImages(data.failure ?? (files && !data.count ? "None of those is an image named by a card's code or OCTGN id." : ""));
    showStorage();
  };
  channel.postMessage({ kind: "change-images", id, files });
}

for (const picker of pickers) picker.onchange = () => picker.files?.length && changeImages([...picker.files]);
byId("forget-images").onclick = () => changeImages(null);
byId("persist").onclick = async () => showStorage(!(await askToPersist()));
addEventListener("storage", () => showStorage());
showImages();
showStorage();
