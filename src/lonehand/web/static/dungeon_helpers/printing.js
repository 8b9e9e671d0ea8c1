// A large dungeon's PDF takes some seconds to draw, so the page says that it is coming.
import { el, put, toast } from "../base/dom.js";

const status = /** @type {HTMLElement} */ (document.getElementById("printing"));

/** @param {string} address */
async function save(address) {
  const reply = await fetch(address).catch(() => null);
  if (!reply) throw new Error("Lonehand is not answering. Is it still running?");
  if (!reply.ok) throw new Error((await reply.json()).detail);
  const download = /filename="([^"]+)"/.exec(reply.headers.get("Content-Disposition") ?? "")?.[1];
  el("a", { href: URL.createObjectURL(await reply.blob()), download }).click();
}

for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-print]"))) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (status.hasChildNodes()) return;
    put(status, el("progress", { "aria-label": "Drawing" }), " Drawing the pages…");
    await save(link.href).catch((error) => toast(error.message, "bad"));
    put(status);
  });
}
