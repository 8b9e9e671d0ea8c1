import { post, request } from "../base/api.js";
import { toast } from "../base/dom.js";
import { rematch } from "../game/result.js";
import "./dates.js";

document.addEventListener("click", async (event) => {
  const action = event.target.closest("[data-action]")?.dataset.action;
  if (!action) return;
  const row = event.target.closest("[data-id]");
  const path = `/api/games/${row.dataset.id}`;
  if (action === "same" || action === "new") return rematch(path, action === "same");
  try {
    await (action === "delete" ? request("DELETE", path) : post(`${path}/restore`));
    row.querySelector(".deleted").hidden = action === "restore";
    row.querySelector(`[data-action="${action === "delete" ? "restore" : "delete"}"]`).focus();
  } catch (error) {
    toast(error.message, "bad");
  }
});
