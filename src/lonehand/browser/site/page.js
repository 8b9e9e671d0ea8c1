// Added to every page of the site, which is shown in the shell's frame.
const root = document.documentElement.dataset.root ?? "";

function tellShell() {
  const address = location.pathname.slice(root.length) + location.search + location.hash;
  parent.postMessage({ address, title: document.title }, location.origin);
}

tellShell();
for (const name of ["hashchange", "renamed"]) addEventListener(name, tellShell);
addEventListener("pageshow", ({ persisted }) => persisted && tellShell());

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || !link.protocol.startsWith("http")) return;
  if (link.origin !== location.origin) link.target = "_blank";
  // Chromium would ask the network for it, not the service worker. The reply says to save it anyway.
  else link.removeAttribute("download");
});
