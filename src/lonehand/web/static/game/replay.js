import { el, put } from "../base/dom.js";

const byId = (id) => document.getElementById(id);

/**
 * Let the board act out new events one at a time. Any click or key skips the rest.
 * @param {import("./frame.js").Frame} frame @param {import("./types.js").Game} next
 */
export async function replay(frame, next) {
  if (!frame.board.animate || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const watching = new AbortController();
  const skipped = new Promise((resolve) => {
    for (const type of ["click", "keydown"]) {
      const skip = (event) => {
        if (event.repeat) return;
        event.stopPropagation();
        resolve(true);
      };
      document.addEventListener(type, skip, { capture: true, signal: watching.signal });
    }
  });
  try {
    for (const event of next.events.filter((one) => one.new)) {
      const acting = frame.board.animate(event, frame, next);
      if (!acting) continue;
      put(byId("prompt"), event.text);
      put(byId("totals"));
      put(byId("options"));
      put(byId("primary"), el("button", { type: "button", class: "button option" }, "Skip", el("kbd", {}, "Any key")));
      if (await Promise.race([skipped, acting.then(() => false)])) break;
    }
  } finally {
    watching.abort();
  }
}
