// The field for a dungeon's tiles follows the form's scenario, which may fix the size.

/** @typedef {{fixed: string} | {least: number, usual: number}} Size */

const field = /** @type {HTMLInputElement} */ (document.querySelector("input[data-sizes]"));
const form = /** @type {HTMLFormElement} */ (field.form);
/** @type {Record<string, Size>} */
const sizes = JSON.parse(field.dataset.sizes ?? "{}");
const fixed = document.createElement("b");
field.after(fixed);

/** Bring the field up to date. @returns {string} the size that will be played, in words */
export function showSize() {
  const size = sizes[String(new FormData(form).get("scenario"))];
  field.hidden = field.disabled = "fixed" in size;
  fixed.hidden = !field.hidden;
  field.parentElement?.querySelector(".hint")?.toggleAttribute("hidden", field.hidden);
  if ("fixed" in size) {
    fixed.textContent = `Always ${size.fixed}`;
    return size.fixed;
  }
  field.min = String(size.least);
  field.placeholder = String(size.usual);
  const tiles = Math.max(size.least, Number(field.value || size.usual));
  return tiles === 1 ? "1 tile" : `${tiles} tiles`;
}

form.addEventListener("change", showSize);
// By then a draft, or the browser's Back, has put the chosen scenario in place.
addEventListener("pageshow", showSize);
showSize();
