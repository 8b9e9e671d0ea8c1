// What each line of an imported list was read as.
import { el } from "../base/dom.js";

/** @typedef {{number: number, text: string, role: string, detail: string}} LineRead */

/** Each role's label, and its plural. @type {Record<string, [string, string]>} */
const ROLES = {
  card: ["card line", "card lines"],
  title: ["title", "titles"],
  heading: ["heading", "headings"],
  sideboard: ["sideboard line", "sideboard lines"],
  note: ["note", "notes"],
  doubt: ["doubt", "doubts"],
};
/** @type {Record<string, string>} */
const TONES = { card: "good", doubt: "bad", sideboard: "warn" };

/** @param {LineRead[]} lines */
export function accountOf(lines) {
  const counts = Object.entries(ROLES).flatMap(([role, [one, many]]) => {
    const count = lines.filter((line) => line.role === role).length;
    return count ? [`${count} ${count === 1 ? one : many}`] : [];
  });
  const rows = lines.map(({ number, text, role, detail }) =>
    el(
      "li",
      {},
      el("span", { class: "muted" }, number || ""),
      el("span", { class: `chip ${TONES[role] ?? ""}` }, role),
      el("span", {}, text, detail && el("span", { class: "hint" }, detail)),
    ),
  );
  const summary = el("summary", { class: "small" }, "How the list was read: ", el("span", { class: "muted" }, counts.join(", ")));
  return el("details", { class: "line-account" }, summary, el("ol", { class: "plain small" }, rows));
}
