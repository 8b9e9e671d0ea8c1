// A card shows whole sentences only. Text that does not fit is set smaller, then loses its last
// sentences, and the card says that there is more.

/** How many steps each card had to take, by its size and words: measuring needs a layout. */
const steps = /** @type {Map<string, number>} */ (new Map());
const MOST_REMEMBERED = 2000;

/** @param {HTMLElement} text */
function keyOf(text) {
  const slot = /** @type {HTMLElement} */ (text.closest(".slot"));
  const [name, reason] = [".card-name", ".why-not"].map((part) => slot.querySelector(part)?.textContent);
  return [slot.style.width, slot.style.height, slot.dataset.strips, name, reason, text.textContent].join("|");
}

const sentencesOf = (/** @type {HTMLElement} */ text) => /** @type {HTMLElement[]} */ ([...text.querySelectorAll(".sentence")]);

/** @param {HTMLElement} text @param {number} step 0 is as drawn, 1 is smaller and takes the picture's room, and each further one drops a sentence */
function take(text, step) {
  text.parentElement?.classList.toggle("tight", step > 0);
  text.classList.toggle("abridged", step > 1);
  for (const [fromEnd, sentence] of sentencesOf(text).reverse().entries()) sentence.toggleAttribute("hidden", fromEnd < step - 1);
}

/** Call it after all drawing. @param {HTMLElement} table */
export function fitTexts(table) {
  if (steps.size > MOST_REMEMBERED) steps.clear();
  const texts = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(".card-text")]).map((text) => ({ text, key: keyOf(text) }));
  let unsettled = texts.filter(({ key }) => !steps.has(key));
  for (const { text, key } of texts) take(text, steps.get(key) ?? 0);
  for (let step = 0; unsettled.length; step += 1) {
    for (const { key } of unsettled) steps.set(key, step);
    unsettled = unsettled.filter(({ text }) => text.scrollHeight > text.clientHeight + 1 && step <= sentencesOf(text).length);
    for (const { text } of unsettled) take(text, step + 1);
  }
}
