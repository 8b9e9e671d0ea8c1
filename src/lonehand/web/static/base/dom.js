import { located } from "./address.js";

const SVG = "http://www.w3.org/2000/svg";
const TOAST_MS = 6000;

/** The elements that were made with listeners. */
export const listening = new WeakSet();

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */

/**
 * @template {Element} E
 * @param {E} element @param {Record<string, any>} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
      listening.add(element);
    } else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, children);
}

/**
 * Replace an element's children. Strings stay text; false and null are left out.
 * @template {Element} E
 * @param {E} element @param {...Child} children
 */
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((c) => c !== false && c != null));
  return element;
}

/**
 * Make an element: `el("button", { class: "button", onclick }, "Pass")`.
 * @param {string} tag @param {Record<string, any>} [attributes] @param {...Child} children
 */
export const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes.href ? { ...attributes, href: located(attributes.href) } : attributes, children);

/** @param {string} tag @param {Record<string, any>} [attributes] @param {...Child} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

/** An icon from the sprite. Without a label it is decoration. @param {string} name */
export const icon = (name, label = "") =>
  svg(
    "svg",
    label ? { class: "icon", role: "img", "aria-label": label } : { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `/static/base/icons.svg#${name}` }),
  );

/** Show a passing message. @param {string} message @param {"" | "good" | "warn" | "bad"} [tone] */
export function toast(message, tone = "") {
  const notice = el("p", { class: `notice ${tone}` }, message);
  put(document.getElementById("toasts"), notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}
