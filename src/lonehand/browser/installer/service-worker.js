// Installs one release whole, serves its files, and hands every other request to the keeper.
// A classic script, since older browsers take no module here. scripts/site fills in RELEASE.

/** @type {{id: string, pack: string, bytes: number, sha256: string, files: [string, number][]}} */
const RELEASE = JSON.parse("RELEASE_JSON");

const worker = /** @type {any} */ (self);
const ROOT = new URL(worker.registration.scope).pathname.slice(0, -1);
const NAME = `lonehand ${ROOT}/`;
const CACHE = `${NAME} release ${RELEASE.id}`;
const FILES = new Set(RELEASE.files.map(([name]) => `/${name}`));
/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

const channel = new BroadcastChannel(NAME);
const notices = new BroadcastChannel(`${NAME} notices`);
/** Requests that await a reply. @type {Map<string, {asked: any, keeper?: string, resolve: (reply: Response) => void}>} */
const waiting = new Map();
/** @type {Promise<void> | null} */
let mending = null;

async function download() {
  const reply = await fetch(`${ROOT}/${RELEASE.pack}`, { cache: "no-store" });
  if (!reply.ok || !reply.body) throw new Error(`The server answered ${reply.status} for ${RELEASE.pack}.`);
  let bytes = 0;
  const counting = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      channel.postMessage({ kind: "downloading", share: bytes / RELEASE.bytes });
      onward.enqueue(chunk);
    },
  });
  const pack = await new Response(reply.body.pipeThrough(counting)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", pack));
  if (btoa(String.fromCharCode(...digest)) !== RELEASE.sha256) throw new Error("The download is damaged.");
  return new Response(new Blob([pack]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function install() {
  try {
    const content = await download();
    const cache = await caches.open(CACHE);
    let end = 0;
    const puts = RELEASE.files.map(([name, size]) => {
      end += size;
      const headers = { "Content-Type": TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream" };
      return cache.put(`${ROOT}/${name}`, new Response(new Uint8Array(content, end - size, size), { headers }));
    });
    await Promise.all(puts);
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    channel.postMessage({ kind: "not-installed", why: name === "QuotaExceededError" ? "This browser's storage is full." : message });
    throw error;
  }
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) if (name.startsWith(`${NAME} release `) && name !== CACHE) await caches.delete(name);
}

/** A tab must never find another release under it, so this waits for the others to close. @param {any} asker */
async function takeOver(asker) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isTab = (/** @type {any} */ { url, frameType }) => frameType !== "nested" && new URL(url).pathname === `${ROOT}/`;
  if (windows.filter(isTab).length > 1) asker.postMessage("other-tabs");
  else await worker.skipWaiting();
}

/** @param {string} path */
const kept = (path, cacheName = CACHE) => caches.match(ROOT + path, { cacheName });

/** A file of this release, which is fetched again if the browser has lost it. @param {string} path */
async function releaseFile(path) {
  const found = await kept(path);
  if (found) return found;
  mending ??= install().finally(() => {
    mending = null;
  });
  await mending;
  return kept(path);
}

/** @param {Request} request @param {string} target @returns {Promise<Response>} */
async function fromKeeper(request, target) {
  const headers = Object.fromEntries([...request.headers].filter(([name]) => ["accept", "content-type"].includes(name)));
  const body = new Uint8Array(await request.arrayBuffer());
  const asked = { kind: "request", id: crypto.getRandomValues(new Uint32Array(4)).join(), method: request.method, target, headers, body };
  return new Promise((resolve) => {
    waiting.set(asked.id, { asked, resolve });
    channel.postMessage(asked);
  });
}

/** @param {Request} request */
async function homePage(request) {
  const { held = [] } = await navigator.locks.query();
  const isReady = held.some(({ name }) => name === `${NAME} ready`);
  return (!isReady && (await kept("/site/home"))) || fromKeeper(request, "/");
}

/** @param {Request} request @param {URL} url */
async function respond(request, { pathname, search }) {
  // A page asks for /api/... and /static/... as it would of a server. Those come here too.
  const path = pathname.startsWith(`${ROOT}/`) ? pathname.slice(ROOT.length) : pathname;
  if (FILES.has(path)) return releaseFile(path);
  if (request.destination === "document") {
    if (path === "/") return releaseFile("/site/shell.html");
    return Response.redirect(path === "/index.html" ? `${ROOT}/` : `${ROOT}/#${path}${search}`);
  }
  if (path.startsWith("/images/")) return (await kept(path, `${NAME} images`)) ?? new Response(null, { status: 404 });
  return path + search === "/" && request.mode === "navigate" ? homePage(request) : fromKeeper(request, path + search);
}

/** @param {string} id @param {Response} reply */
function settle(id, reply) {
  waiting.get(id)?.resolve(reply);
  waiting.delete(id);
}

/** A change that an earlier keeper took may have been stored, so it is not made again. @param {string} keeper */
function handOver(keeper) {
  for (const [id, request] of waiting) {
    if (request.keeper === keeper) continue;
    if (!request.keeper || request.asked.method === "GET") channel.postMessage(request.asked);
    else settle(id, Response.json({ detail: "Lonehand's other tab closed before it answered. Check whether that was done." }, { status: 503 }));
  }
}

channel.onmessage = ({ data }) => {
  const request = waiting.get(data.id);
  if (data.kind === "ready") handOver(data.keeper);
  else if (data.kind === "taken" && request) request.keeper = data.keeper;
  else if (data.kind === "reply" && request) {
    const { id, status, headers, body } = data;
    if (request.asked.target === "/api/export" && status === 200) notices.postMessage("exported");
    settle(id, headers.location ? Response.redirect(headers.location, status) : new Response(body.length ? body : null, { status, headers }));
  }
};

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherReleases());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver(event.source));
worker.onfetch = (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  if (url.protocol !== "blob:" && url.origin === location.origin) event.respondWith(respond(event.request, url));
};
