// Redrawing only what has changed, which is most of what makes a click quick.
// `patch` keeps the children whose data is as it was, and `morph` those that stand for the same thing.
import { listening, put } from "./dom.js";

/** The item that each patched child was drawn from. */
const items = new WeakMap();
/** The attributes that each morphed element was last drawn with. Those added since are left alone. */
const drawn = new WeakMap();
/** What `lazily` was told of an element. */
const contents = new WeakMap();

/**
 * Give a parent one child for each key, moving as few as possible.
 * @param {Element} parent @param {string[]} keys
 * @param {(child: Node) => string | undefined} keyOf
 * @param {(place: number, kept: Node | undefined) => Node} settle gives the child for one place
 */
function arrange(parent, keys, keyOf, settle) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child) ?? child;
    if (!spare.get(key)?.push(child)) spare.set(key, [child]);
  }
  const kept = keys.map((key) => spare.get(key)?.shift());
  for (const child of [...spare.values()].flat()) child.remove();
  let next = parent.firstChild;
  for (const [place, twin] of kept.entries()) {
    const child = settle(place, twin);
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Give a parent one child for each item, keeping the children of items that are as they were.
 * @template T
 * @param {Element} parent @param {T[]} wanted plain data @param {(item: T) => Element} draw
 */
export function patch(parent, wanted, draw) {
  const keys = wanted.map((item) => JSON.stringify(item));
  arrange(parent, keys, (child) => items.get(child), (place, kept) => {
    const child = kept ?? draw(wanted[place]);
    items.set(child, keys[place]);
    return child;
  });
}

/** Have a child drawn afresh by the next patch, whether or not its item has changed. */
export const spoil = (node) => items.delete(node);

const attributesOf = (element) => new Map(element.getAttributeNames().map((name) => [name, element.getAttribute(name)]));
const words = (text = "") => text.split(" ").filter(Boolean);
const within = (node) => (node instanceof Element ? [node, ...node.querySelectorAll("*")] : []);

/** Siblings with one role stand for the same thing. */
function roleOf(node) {
  if (!(node instanceof Element)) return "#text";
  const named = node.getAttribute("data-part") ?? node.getAttribute("data-subject") ?? node.getAttribute("data-option");
  return `${node.nodeName} ${named ?? node.classList[0]}`;
}

function copyAttributes(live, wanted) {
  const before = drawn.get(live);
  const after = attributesOf(wanted);
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const value = after.get(name);
    if (value === before.get(name)) continue;
    if (name === "class") {
      live.classList.remove(...words(before.get(name)));
      live.classList.add(...words(value));
    } else if (name === "style") live.style.cssText = value ?? ""; // the CSP forbids the attribute
    else if (value === undefined) live.removeAttribute(name);
    else live.setAttribute(name, value);
  }
  drawn.set(live, after);
  if (live.onclick !== wanted.onclick) live.onclick = wanted.onclick;
}

/**
 * Leave an element's children for `morph` to draw, which it does only if their data has changed.
 * @template {Element} E
 * @param {E} element @param {unknown} data plain, and all that `draw` depends on
 * @param {() => import("./dom.js").Child} draw
 */
export function lazily(element, data, draw) {
  contents.set(element, { key: JSON.stringify(data), draw });
  return element;
}

/** Finish drawing an element that is about to go on the page. */
function adopt(element) {
  if (contents.has(element)) put(element, contents.get(element).draw());
  drawn.set(element, attributesOf(element));
  for (const child of element.children) adopt(child);
}

function morphInto(kept, wanted, anew) {
  copyAttributes(kept, wanted);
  const content = contents.get(wanted);
  if (content && content.key === contents.get(kept)?.key) return;
  if (content) contents.set(kept, content);
  else contents.delete(kept);
  morph(kept, [...(content ? put(wanted, content.draw()) : wanted).childNodes], anew);
}

/**
 * Make a parent's children like these nodes, keeping those that it has where it can.
 * Of their listeners only the `onclick` property is carried over.
 * @param {Element} parent @param {Node[]} nodes
 * @param {string} [anew] a selector for elements that are always put in afresh, to start an animation
 */
export function morph(parent, nodes, anew) {
  const roles = nodes.map((node) => (anew && node.matches?.(anew) ? "" : roleOf(node)));
  arrange(parent, roles, (child) => (child instanceof Text || drawn.has(child) ? roleOf(child) : undefined), (place, kept) => {
    const node = nodes[place];
    if (kept instanceof Element) morphInto(kept, node, anew);
    else if (node instanceof Element) adopt(node);
    else if (kept && kept.data !== node.data) kept.data = node.data;
    return kept ?? node;
  });
}

/**
 * Like `put`, but by morphing, unless a child has listeners that a kept element would lack.
 * @param {Element} parent @param {...import("./dom.js").Child} children
 */
export function update(parent, ...children) {
  const nodes = [...put(document.createElement("div"), children).childNodes];
  if (nodes.flatMap(within).some((element) => listening.has(element))) put(parent, nodes);
  else morph(parent, nodes);
}
