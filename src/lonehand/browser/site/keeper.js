// The worker that owns the data. It answers every tab's requests, one at a time, and lets no reply
// go until what the request changed is stored.
import { Errands } from "./errands.js";
import { Folder, HOME, Overtaken } from "./folder.js";
import { imageCodes, keepImages } from "./images.js";
import { FILES, HOME_PAGE, IMAGES, NAME, newId, ROOT } from "./names.js";
import { startPython } from "./python.js";

/** @typedef {{id: string, method: string, target: string, headers: Record<string, string>, body: Uint8Array}} Asked */
/** @typedef {{status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>}} Reply */

const HOME_PAGE_DELAY_MS = 1500;
const FULL = "This browser's storage is full. Nothing was changed. Export your data, then free some space.";

const channel = new BroadcastChannel(NAME);
const adviser = new Errands();
const lab = new Errands((word) => inTheLab((runs) => runs.hear(python.toPy(word))));
/** @type {any} */ let python;
/** @type {any} */ let host;
/** @type {Folder} */ let folder;
/** @type {Promise<unknown>} */ let queue = Promise.resolve();
let experiment = 0; // counted, so that the last words of a cancelled one are dropped
let homePageTimer = 0;

/** @template T @param {() => T | Promise<T>} work @returns {Promise<T>} */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** A Python error's message follows its traceback. @param {any} error */
function explain(error) {
  if (error?.name === "QuotaExceededError") return FULL;
  const last = String(error?.message ?? error).trim().split(/\n {2}.*/).at(-1);
  return last?.trim().replace(/^lonehand[\w.]+: /, "");
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  postMessage({ failure: explain(error) });
}

/** If it cannot be stored it is forgotten too, so that no page shows what a restart would not. */
async function store() {
  try {
    if (!(await folder.store())) return;
  } catch (error) {
    host.close();
    await folder.load().then(() => host.open()).catch(giveUp);
    throw error;
  }
  clearTimeout(homePageTimer);
  homePageTimer = setTimeout(() => inTurn(keepHomePage), HOME_PAGE_DELAY_MS);
}

/** @param {any} error */
const unstored = (error) =>
  error?.name === "QuotaExceededError" ? FULL : `This browser could not store that (${explain(error)}). Nothing was changed.`;

/** @param {number} status @param {string} detail @returns {Reply} */
const refusal = (status, detail) => ({
  status,
  headers: { "content-type": "application/json" },
  body: new TextEncoder().encode(JSON.stringify({ detail })),
});

/** @param {Omit<Asked, "id">} asked @param {Uint8Array} [result] @returns {Reply | Uint8Array} a reply or an errand */
function ask({ method, target, headers, body }, result) {
  const given = [body, result].map((bytes) => bytes && python.toPy(bytes));
  const answer = host.answer(method, target, JSON.stringify(headers), ...given);
  const plain = answer.toJs({ dict_converter: Object.fromEntries });
  for (const proxy of [answer, ...given]) proxy?.destroy();
  return Array.isArray(plain) ? { status: plain[0], headers: plain[1], body: plain[2] } : plain;
}

/** @param {Asked} asked @param {Uint8Array} [result] @returns {Promise<Reply | Uint8Array>} */
async function askAndStore(asked, result) {
  const before = experiment;
  const answer = ask(asked, result);
  try {
    await store();
    return answer;
  } catch (error) {
    if (experiment !== before) host.runs.close();
    if (error instanceof Overtaken) return askAndStore(asked, result);
    return asked.method === "GET" ? answer : refusal(507, unstored(error));
  }
}

/** @param {Asked} asked */
async function serve(asked) {
  /** @type {Reply | Uint8Array} */
  let reply;
  try {
    reply = await inTurn(() => askAndStore(asked));
    while (reply instanceof Uint8Array) {
      const result = await adviser.run(reply); // out of turn, so the game goes on meanwhile
      reply = await inTurn(() => askAndStore(asked, result));
    }
  } catch (error) {
    reply = refusal(500, `Lonehand failed (${explain(error)}).`);
    if (/** @type {any} */ (error)?.name !== "PythonError") giveUp(error);
  }
  channel.postMessage({ kind: "reply", id: asked.id, ...reply });
}

/** @param {(runs: any) => void} write */
function inTheLab(write, whose = experiment) {
  return inTurn(async () => {
    if (whose !== experiment) return;
    try {
      write(host.runs);
      await store();
    } catch (error) {
      host.runs.close(unstored(error));
    }
  });
}

const labWorker = {
  /** @param {any} errand */
  start(errand) {
    const whose = ++experiment;
    lab.run(errand.toJs()).then((result) => inTheLab((runs) => runs.end(python.toPy(result)), whose));
  },
  stop() {
    experiment++;
    lab.stop();
  },
};

/** A route cannot wait for a promise, so this blocks. See network.py. @param {string} address @param {number} seconds */
function get(address, seconds) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.timeout = seconds * 1000;
  try {
    request.send();
    return python.toPy([request.status, request.responseURL, new Uint8Array(request.response ?? 0)]);
  } catch (error) {
    return python.toPy([/** @type {Error} */ (error).name === "TimeoutError" ? -1 : 0, "", new Uint8Array()]);
  }
}

/** The next visit shows this copy while Python starts. @returns {Promise<boolean>} whether an older one differed */
async function keepHomePage() {
  const asked = { method: "GET", target: "/", headers: { accept: "text/html" }, body: new Uint8Array() };
  const { status, headers, body } = /** @type {Reply} */ (ask(asked));
  const cache = await caches.open(FILES);
  const older = await (await cache.match(HOME_PAGE))?.text();
  if (older === new TextDecoder().decode(body)) return false;
  await cache.put(HOME_PAGE, new Response(body, { status, headers })).catch(() => cache.delete(HOME_PAGE));
  return older !== undefined;
}

/** @param {{id: string, files: File[] | null}} order no files means that all images go */
async function changeImages({ id, files }) {
  /** @param {object} news */
  const tell = (news) => channel.postMessage({ kind: "images-changed", id, ...news });
  let outcome;
  try {
    if (!files) await caches.delete(IMAGES);
    outcome = { count: files ? await keepImages(python, files, (count) => tell({ count })) : 0 };
  } catch (error) {
    outcome = { failure: explain(error) };
  }
  host.show_images(await imageCodes());
  tell({ ...outcome, done: true });
}

async function start() {
  python = await startPython((setUp) => postMessage({ setUp }));
  host = python.globals.get("host");
  folder = new Folder(python.FS);
  const [codes] = await Promise.all([imageCodes(), folder.load()]);
  host.connect(HOME, ROOT, labWorker, get);
  host.show_images(codes);
  host.open();
  await store().catch(console.warn); // a migration; with no room for it the data can still be exported

  const taken = new Set();
  channel.onmessage = ({ data }) => {
    if (data.kind === "change-images") changeImages(data);
    if (data.kind !== "request" || taken.has(data.id)) return;
    taken.add(data.id);
    channel.postMessage({ kind: "taken", id: data.id, keeper });
    serve(data).finally(() => setTimeout(() => taken.delete(data.id), 60_000));
  };
  const keeper = newId();
  // Held for life, so that the service worker can see that someone is listening.
  await new Promise((held) => navigator.locks.request(`${NAME} ready`, { steal: true }, () => new Promise(() => held(null))).catch(() => {}));
  channel.postMessage({ kind: "ready", keeper });
  postMessage({ ready: true, homeChanged: await inTurn(keepHomePage) });
}

// Pyodide leaves some failures of its start unhandled, and would then wait for ever.
addEventListener("unhandledrejection", ({ reason }) => host || giveUp(reason));
start().catch(giveUp);
