// Copies or saves one table or plot. A PNG is drawn here from the SVG, so the static site has it too.
import { el, toast } from "../base/dom.js";
import { once } from "../base/once.js";

const KINDS = { md: "Markdown", png: "PNG", svg: "SVG" };
const SCALE = 2;
const TALLEST_CANVAS = 16_000;
const KEPT_MS = 60_000;

/** @typedef {keyof typeof KINDS} Suffix */

/** @param {string} figure its address @param {Suffix} suffix @returns {Promise<Blob>} */
async function fetched(figure, suffix) {
  if (suffix === "png") return drawn(await fetched(figure, "svg"));
  const reply = await fetch(`${figure}.${suffix}`).catch(() => null);
  if (!reply?.ok) throw new Error("Lonehand did not send it. Is it still running?");
  return reply.blob();
}

/** @param {Blob} svg @returns {Promise<Blob>} */
async function drawn(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.min(SCALE, TALLEST_CANVAS / image.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((give, fail) => canvas.toBlob((png) => (png ? give(png) : fail(new Error("It is too large for a PNG.")))));
}

/** @param {Blob} content @param {string} name */
function save(content, name) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * Safari wants the clipboard written during the click, so it is given a promise of the content.
 * @param {Promise<Blob>} content @param {string} type @returns {Promise<boolean>} whether it was allowed
 */
async function copy(content, type) {
  try {
    if (type === "text/plain" && !window.ClipboardItem) await navigator.clipboard.writeText(await (await content).text());
    else await navigator.clipboard.write([new ClipboardItem({ [type]: content.then((blob) => new Blob([blob], { type })) })]);
    return true;
  } catch {
    return false;
  }
}

/** @param {HTMLElement} button */
async function publish(button) {
  const figure = button.closest("[data-figure]")?.getAttribute("data-figure") ?? "";
  const suffix = /** @type {Suffix} */ (button.dataset.copy ?? button.dataset.save);
  const content = fetched(figure, suffix);
  if (button.dataset.copy && (await copy(content, suffix === "png" ? "image/png" : "text/plain"))) {
    return toast(`Copied as ${KINDS[suffix]}.`, "good");
  }
  try {
    save(await content, `lonehand-${figure.split("/").at(-1)}.${suffix}`);
    if (button.dataset.copy) toast("This browser does not allow copying here, so it was saved as a file.", "warn");
  } catch (error) {
    toast(/** @type {Error} */ (error).message, "bad");
  }
}

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copy], [data-save]"))) {
  button.addEventListener("click", once(() => publish(button)));
}

document.getElementById("copy-command")?.addEventListener("click", async () => {
  const command = /** @type {HTMLElement} */ (document.getElementById("command"));
  if (await copy(Promise.resolve(new Blob([command.textContent ?? ""])), "text/plain")) return toast("Copied.", "good");
  getSelection()?.selectAllChildren(command);
  toast("It is selected, for you to copy.", "warn");
});
