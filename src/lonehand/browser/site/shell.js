// The top document. It stays while the pages change in its frame, so Python is started only once.
import { askToPersist, isExportDue, isPersistent, note } from "./backups.js";
import { FILES, HOME_PAGE, NAME, ROOT } from "./names.js";
import { shareKeeper } from "./tabs.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const frame = /** @type {HTMLIFrameElement} */ (byId("page"));
const page = () => /** @type {Window} */ (frame.contentWindow);
let shown = "";
let opened = false;
let failed = false;
let asked = false;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** The page that the address bar names, after its #. */
const wanted = () => (/^#\/(?![/\\])/.test(location.hash) ? location.hash.slice(1) : "/");
const isInGame = () => shown.startsWith("/games/");

/** Not before there is a page to show: Firefox ends a service worker that keeps a request too long. */
function open() {
  if (!opened) page().location.replace(ROOT + wanted());
  opened = true;
}

/** @param {import("./tabs.js").News} news */
function hear({ setUp, ready, homeChanged, failure }) {
  byId("starting").hidden = Boolean(ready);
  if (setUp) {
    byId("doing").textContent = "Setting up. Later visits skip this.";
    byId("progress").setAttribute("value", String(setUp));
  }
  if (ready) open();
  if (homeChanged && shown === "/") page().location.reload();
  if (!failure) return;
  failed = true;
  byId("doing").textContent = `Lonehand has stopped. What you saved is untouched. ${failure}`;
  byId("progress").hidden = true;
  byId("curtain").hidden = byId("again").hidden = false;
}

async function showNotices() {
  byId("update").hidden = isInGame() || !registration?.waiting;
  const promise = (await isPersistent()) ? "" : ", which has not agreed to keep them for good";
  byId("reminder").children[0].textContent = `Your games are only in this browser${promise}. Export a copy.`;
  byId("reminder").hidden = shown !== "/" || !isExportDue();
}

/** @param {{address: string, title: string}} arrival */
function follow({ address, title }) {
  shown = address;
  document.title = title;
  history.replaceState(null, "", address === "/" ? `${ROOT}/` : `#${address}`);
  byId("curtain").hidden = !failed;
  page().focus();
  if (isInGame()) note("played");
  // Firefox puts this to the player, so it waits until there is something to keep.
  if (!asked && /^\/(games|decks|campaigns|tiles|workshop)\//.test(address)) {
    asked = true;
    askToPersist();
  }
  showNotices();
}

async function watchForRelease() {
  registration = await navigator.serviceWorker.ready;
  const watch = () => registration?.installing?.addEventListener("statechange", showNotices);
  registration.addEventListener("updatefound", watch);
  watch();
  showNotices();
  registration.update().catch(() => {}); // there may be no network
}

addEventListener("message", ({ source, origin, data }) => source === page() && origin === location.origin && follow(data));
addEventListener("hashchange", () => opened && wanted() !== shown && page().location.replace(ROOT + wanted()));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
navigator.serviceWorker.onmessage = () => {
  byId("update").children[0].textContent = "Close Lonehand's other tabs first: one may hold a game.";
};
new BroadcastChannel(`${NAME} notices`).onmessage = () => {
  note("exported");
  showNotices();
};

byId("again").onclick = () => location.reload();
byId("update").children[1].addEventListener("click", () => registration?.waiting?.postMessage("take over"));
byId("export").onclick = () => page().location.assign(`${ROOT}/api/export`);
byId("later").onclick = () => {
  note("postponed");
  showNotices();
};

shareKeeper(hear);
// A reply that is no page of ours cannot say that it has come.
frame.addEventListener("load", () => {
  if (opened && frame.contentDocument?.contentType !== "text/html") byId("curtain").hidden = !failed;
});
if (wanted() === "/") caches.match(HOME_PAGE, { cacheName: FILES }).then((kept) => kept && open());
watchForRelease();
