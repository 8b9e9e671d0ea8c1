// Cards, figures and squares that stand for options.

/** @typedef {import("./frame.js").Frame} Frame */

// Past this many, Tab stops at one lit subject and the arrow keys reach the rest.
const MOST_TAB_STOPS = 30;
const ADDED = ["role", "tabindex", "aria-label"];

/** @param {Frame} frame @param {string} subject */
export const optionsOf = (frame, subject) => frame.options.filter((option) => option.subject === subject);

/**
 * Light the subjects of the open options.
 * @param {Frame} frame
 * @returns {Set<string>} the subjects that are on the board
 */
export function light(frame) {
  const bySubject = new Map();
  for (const option of frame.options) {
    if (option.subject) bySubject.set(option.subject, [...(bySubject.get(option.subject) ?? []), option]);
  }
  const found = new Set();
  for (const node of frame.root.querySelectorAll("[data-subject]")) {
    const { subject } = node.dataset;
    const options = bySubject.get(subject);
    if (!options && !node.classList.contains("lit")) continue;
    const picks = options?.filter(({ id }) => frame.selection?.picks.includes(id)).length ?? 0;
    const picked = picks > 0;
    if (picked && options.length > 1) node.dataset.picks = picks;
    else delete node.dataset.picks;
    node.classList.toggle("lit", Boolean(options));
    node.classList.toggle("picked", picked);
    node.classList.toggle("narrowed", subject === frame.narrowed);
    node.removeAttribute("aria-pressed");
    node.removeAttribute("aria-description");
    for (const name of node.dataset.added?.split(" ") ?? []) node.removeAttribute(name);
    delete node.dataset.added;
    if (!options) continue;

    const words = options.map(({ label, detail }) => (detail ? `${label}: ${detail}` : label)).join(". ");
    if (frame.selection) node.setAttribute("aria-pressed", picked);
    node.setAttribute("aria-description", words);
    if (node.localName !== "button") {
      const values = ["button", found.size && bySubject.size > MOST_TAB_STOPS ? -1 : 0, words];
      const lacking = ADDED.filter((name) => !node.hasAttribute(name));
      for (const name of lacking) node.setAttribute(name, values[ADDED.indexOf(name)]);
      if (lacking.length) node.dataset.added = lacking.join(" ");
    }
    found.add(subject);
  }
  return found;
}

/** @param {Frame} frame @param {string} subject */
export function activate(frame, subject) {
  if (frame.busy) return;
  const options = optionsOf(frame, subject);
  if (frame.board.activate?.(subject, options, frame)) return;
  if (!options.length) return frame.panels.inspect(subject);
  frame.confirming = null;
  if (options.length === 1) return frame.choose(options[0].id);
  if (frame.selection && options.every(({ label }) => label === options[0].label)) {
    return frame.selection.oneMore(options.map(({ id }) => id));
  }
  frame.narrowed = frame.narrowed === subject ? null : subject;
  frame.refresh();
}

/** Move the focus to the nearest lit subject in a direction. @param {Frame} frame */
export function moveFocus(frame, dx, dy) {
  const lit = [...frame.root.querySelectorAll(".lit")];
  if (!frame.root.contains(document.activeElement)) return lit[0]?.focus();
  const centre = (node) => {
    const box = node.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(document.activeElement);
  const ahead = lit.flatMap((node) => {
    const [toX, toY] = centre(node);
    const along = (toX - x) * dx + (toY - y) * dy;
    const across = Math.abs((toX - x) * dy) + Math.abs((toY - y) * dx);
    return along > 4 ? [{ node, cost: along + 4 * across }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.node.focus();
}

/** @param {Frame} frame */
export function bindSubjects(frame) {
  const { root, panels } = frame;
  const subjectOf = (event) => event.target.closest("[data-subject]")?.dataset.subject;
  root.addEventListener("click", (event) => {
    const subject = subjectOf(event);
    if (subject && !event.defaultPrevented) activate(frame, subject);
  });
  root.addEventListener("contextmenu", (event) => {
    if (!subjectOf(event) || !frame.board.inspect) return;
    event.preventDefault();
    panels.inspect(subjectOf(event));
  });
  root.addEventListener("pointermove", (event) => event.pointerType === "mouse" && panels.peek(subjectOf(event)));
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && panels.peek(subjectOf(event)));
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => panels.peek());
}
