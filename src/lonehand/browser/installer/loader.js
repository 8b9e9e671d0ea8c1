// The first visit. Once the service worker has the release, this address is its shell instead.
const RELOADED = "lonehand reloaded";
const SOON_MS = 5000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} why */
function refuse(why) {
  byId("doing").textContent = why;
  byId("progress").hidden = true;
  byId("again").hidden = false;
}

async function install() {
  if (!isSecureContext) return refuse("Browsers keep a site for use offline only if its address begins with https://.");
  if (!navigator.serviceWorker || !navigator.locks || !window.DecompressionStream || !window.WebAssembly) {
    return refuse("This browser cannot keep Lonehand. It may be too old, or this may be a private window.");
  }
  const channel = new BroadcastChannel(`lonehand ${new URL(".", location.href).pathname}`);
  channel.onmessage = ({ data }) => {
    if (data.kind === "downloading") byId("progress").setAttribute("value", data.share);
    if (data.kind === "not-installed") refuse(`Lonehand could not be fetched. ${data.why}`);
  };
  await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  await navigator.serviceWorker.ready;
  if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < SOON_MS) {
    return refuse("This browser is passing Lonehand's service worker by, so it cannot start.");
  }
  sessionStorage.setItem(RELOADED, String(Date.now()));
  location.reload();
}

byId("again").onclick = () => location.reload();
install().catch((error) => refuse(`This browser would not keep Lonehand. It may be set to block sites' data. (${error.message})`));
