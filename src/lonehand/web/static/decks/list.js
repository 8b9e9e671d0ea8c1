import { post, request } from "../base/api.js";
import { toast } from "../base/dom.js";
import { once } from "../base/once.js";
import "./import.js";

for (const part of document.querySelectorAll("[data-share]")) {
  part.style.setProperty("--share", part.dataset.share);
}

for (const tile of document.querySelectorAll(".deck-tile")) {
  const path = `/api/decks/${encodeURIComponent(tile.dataset.id)}`;

  /** @param {string} selector @param {() => Promise<string | void>} action */
  const on = (selector, action) =>
    tile.querySelector(selector)?.addEventListener("click", once(() => action().catch((error) => toast(error.message, "bad"))));

  on("[data-copy]", async () => {
    const copy = await post("/api/decks", JSON.parse(tile.dataset.deck));
    return `/decks/${copy.id}`;
  });
  on("[data-delete]", async () => {
    await request("DELETE", path);
    tile.classList.add("is-deleted");
    tile.querySelector("[data-restore]").focus();
  });
  on("[data-restore]", async () => {
    await post(`${path}/restore`);
    location.reload();
  });
}
