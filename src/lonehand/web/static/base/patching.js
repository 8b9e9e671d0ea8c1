// Redrawing only what has changed, which is most of what makes a click quick.

const drawn = new WeakMap();

/**
 * Give a parent one child for each item, keeping the children of items that are as they were.
 * @template T
 * @param {Element} parent @param {T[]} items plain data @param {(item: T) => Element} draw
 */
export function patch(parent, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  const kept = new Map(keys.map((key) => [key, []]));
  for (const node of [...parent.children]) {
    if (!kept.get(drawn.get(node))?.push(node)) node.remove();
  }
  let next = parent.firstElementChild;
  for (const [place, key] of keys.entries()) {
    const node = kept.get(key).shift() ?? draw(items[place]);
    drawn.set(node, key);
    if (node === next) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
  for (const spare of [...kept.values()].flat()) spare.remove();
}

/** Have a child drawn afresh by the next patch, whether or not its item has changed. */
export const spoil = (node) => drawn.delete(node);
