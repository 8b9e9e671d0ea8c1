// Addresses are written from Lonehand's root, which on the static site lies under a sub-path.
// There a service worker catches every request but a move to another page, so only moves come here.

/** The sub-path, without its last slash. */
const ROOT = document.documentElement.dataset.root ?? "";

/** Where the browser finds one of our pages. @param {string} address */
export const located = (address) => (/^\/(?!\/)/.test(address) ? ROOT + address : address);

/** @param {string} address */
export const goTo = (address) => location.assign(located(address));

/** Go there, and leave this page out of Back. @param {string} address */
export const goInstead = (address) => location.replace(located(address));

/** Stay on this page, under a new address. @param {string} address */
export function renameAs(address) {
  history.replaceState(null, "", located(address));
  dispatchEvent(new Event("renamed"));
}
