// "Packs I own": a box for each pack and for each whole product, remembered on the server.
import { request } from "../base/api.js";
import { put, toast } from "../base/dom.js";

const panel = /** @type {HTMLElement} */ (document.getElementById("owned"));

/** @param {Element} within @param {string} selector */
const boxes = (within, selector = "[name=owned]") =>
  /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);
const ticked = () => new Set(boxes(panel, "[name=owned]:checked").map((box) => box.value));

let owned = ticked();

/** @param {import("./tile.js").Card} card */
export const isOwned = (card) => card.boxes.some((box) => owned.has(box));

function draw() {
  for (const product of panel.querySelectorAll(".product")) {
    const packs = boxes(product);
    for (const whole of boxes(product, "[data-whole]")) {
      whole.checked = packs.every((pack) => pack.checked);
      whole.indeterminate = !whole.checked && packs.some((pack) => pack.checked);
    }
  }
  put(/** @type {HTMLElement} */ (document.getElementById("owned-count")), `${owned.size} of ${boxes(panel).length}`);
}

// In turn, so that the last tick is the one remembered.
let remembering = Promise.resolve();

panel.addEventListener("change", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const product = box.matches("[data-whole]") && box.closest(".product");
  for (const pack of product ? boxes(product) : []) pack.checked = box.checked;
  owned = ticked();
  draw();
  remembering = remembering
    .then(() => request("PUT", "/api/decks/owned-packs", { packs: [...owned] }))
    .catch((error) => toast(error.message, "bad"));
});
for (const button of panel.querySelectorAll("[data-own]")) {
  button.addEventListener("click", () => {
    for (const pack of boxes(panel)) pack.checked = button.matches("[data-own=all]");
    panel.dispatchEvent(new Event("change"));
  });
}
draw();
