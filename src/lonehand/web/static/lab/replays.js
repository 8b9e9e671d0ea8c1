// Deleting a replay from the lab's list, and taking that back.
import { post, request } from "../base/api.js";
import { toast } from "../base/dom.js";
import { once } from "../base/once.js";

for (const row of document.querySelectorAll("#replays [data-id]")) {
  const address = `/api/games/${row.getAttribute("data-id")}`;
  const [remove, restore] = row.querySelectorAll("button");

  /** @param {boolean} deleted */
  async function mark(deleted) {
    try {
      await (deleted ? request("DELETE", address) : post(`${address}/restore`));
    } catch (error) {
      return toast(/** @type {Error} */ (error).message, "bad");
    }
    row.classList.toggle("deleted", deleted);
    remove.hidden = deleted;
    restore.hidden = !deleted;
    (deleted ? restore : remove).focus();
  }

  remove.addEventListener("click", once(() => mark(true)));
  restore.addEventListener("click", once(() => mark(false)));
}
