import { request } from "../base/api.js";
import { toast } from "../base/dom.js";

for (const set of document.querySelectorAll(".tile-set")) {
  const path = `/api/tile-sets/${encodeURIComponent(set.dataset.id)}`;
  const remove = set.querySelector("[data-delete]");
  const restore = set.querySelector("[data-restore]");

  /** @param {boolean} deleted */
  async function mark(deleted) {
    try {
      await (deleted ? request("DELETE", path) : request("POST", `${path}/restore`));
      set.classList.toggle("deleted", deleted);
      (deleted ? restore : remove).focus();
    } catch (error) {
      toast(error.message, "bad");
    }
  }

  remove.addEventListener("click", () => mark(true));
  restore.addEventListener("click", () => mark(false));
}
