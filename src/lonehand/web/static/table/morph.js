// Turning the table on the page into a newly drawn one by the fewest changes, so that the
// browser restyles and repaints only what differs. Listeners are not carried over.

/** The attributes that each kept element was last drawn with. Those added since are left alone. */
const drawn = new WeakMap();

const attributesOf = (element) => new Map([...element.attributes].map(({ name, value }) => [name, value]));
const words = (text = "") => text.split(" ").filter(Boolean);

/** Siblings with one key stand for the same thing. */
const keyOf = (node) => `${node.nodeName} ${node.dataset?.part ?? node.dataset?.subject ?? node.classList?.[0]}`;

function remember(node) {
  if (node instanceof Element) for (const element of [node, ...node.querySelectorAll("*")]) drawn.set(element, attributesOf(element));
  return node;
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
}

/**
 * Make a parent's children like these nodes, keeping those that it has where it can.
 * @param {Element} parent @param {Node[]} nodes
 * @param {string} anew a selector for elements that are always put in afresh, to start an animation
 */
export function morph(parent, nodes, anew) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const twins = nodes.map((node) => (node.matches?.(anew) ? undefined : spare.get(keyOf(node))?.shift()));
  for (const node of [...spare.values()].flat()) node.remove();

  let next = parent.firstChild;
  for (const [place, node] of nodes.entries()) {
    const twin = twins[place];
    if (twin instanceof Element) {
      copyAttributes(twin, node);
      morph(twin, [...node.childNodes], anew);
    } else if (twin && twin.data !== node.data) twin.data = node.data;
    if (twin === next) next = next.nextSibling;
    else parent.insertBefore(twin ?? remember(node), next);
  }
}
