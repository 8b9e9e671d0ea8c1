// One tab runs the keeper for all. When it closes, or the browser freezes it, another takes over.
import { NAME } from "./names.js";

const CALL_MS = 1000;
const MOST_UNANSWERED = 5;

/** @typedef {{setUp?: number, ready?: boolean, homeChanged?: boolean, failure?: string}} News */

/** @param {(news: News) => void} hear told how the keeper is getting on, in whichever tab */
export function shareKeeper(hear) {
  const channel = new BroadcastChannel(`${NAME} tabs`);
  /** @type {Worker | null} */ let keeper = null;
  /** @type {News} */ let latest = {};
  let inLine = new AbortController();
  let unanswered = 0;

  /** @param {News} news */
  function announce(news) {
    latest = { ...news, homeChanged: false };
    hear(news);
    channel.postMessage({ news });
  }

  function run() {
    keeper = new Worker(new URL("keeper.js", import.meta.url), { type: "module" });
    keeper.onmessage = ({ data }) => announce(data);
    keeper.onerror = ({ message }) => announce({ failure: message || "Its worker did not start." });
    announce({});
    return new Promise(() => {}); // the lock is held for as long as the tab lives
  }

  /** @param {LockOptions} options */
  async function claim(options) {
    await navigator.locks.request(`${NAME} keeper`, options, run).catch(() => {});
    if (options.signal?.aborted) return; // it left the line to take the lock by force
    keeper?.terminate();
    keeper = null;
    inLine = new AbortController();
    claim({ signal: inLine.signal });
  }

  function call() {
    if (keeper || document.hidden) unanswered = 0;
    else if (unanswered++ < MOST_UNANSWERED) channel.postMessage({});
    else {
      inLine.abort();
      unanswered = 0;
      claim({ steal: true });
    }
  }

  channel.onmessage = ({ data: { news } }) => {
    if (keeper) return news || channel.postMessage({ news: latest });
    if (!news) return;
    unanswered = 0;
    hear(news);
  };
  claim({ signal: inLine.signal });
  call();
  setInterval(call, CALL_MS);
}
