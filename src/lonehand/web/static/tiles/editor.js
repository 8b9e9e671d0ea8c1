import { post } from "../base/api.js";
import { el, icon, put } from "../base/dom.js";
import { Draft } from "../base/drafts.js";
import { once } from "../base/once.js";
import { Board } from "./board.js";
import { saveOnSubmit } from "./saving.js";

/**
 * @typedef {{faults: string[], unreachable: [number, number][], open: string[], picture: string}} Report
 * @typedef {{key: number, name: string, rows: string[]}} Drawing
 */

const CHECK_AFTER_MS = 60;
const BLANKS = {
  large: ["########", "#......#", "#......#", "........", "........", "#......#", "#......#", "###..###"],
  small: ["########", "#......#", "#......#", "###..###"],
};

const byId = (id) => document.getElementById(id);
const editor = byId("editor");
const brushes = [...document.querySelectorAll("[data-brush]")];
const given = JSON.parse(editor.dataset.drawings);
let keys = 0;
const keyed = ({ name, rows }) => ({ key: keys++, name, rows });

/** @type {Map<string, Report>} what the server says of each drawing */
const reports = new Map(given.map(({ rows, report }) => [rows.join(), report]));
/** @type {Drawing[]} replaced and never changed, so that undo can keep the old ones */
let tiles = (given.length ? given : [{ name: "Large 1", rows: BLANKS.large }]).map(keyed);
const setName = byId("save").elements.name;
const contents = () => ({ name: setName.value, tiles: tiles.map(({ name, rows }) => ({ name, rows })) });
const asSaved = JSON.stringify(contents());
const draft = new Draft(`tiles/${editor.dataset.id || location.search}`, Number(editor.dataset.version));
let current = 0;
let brush = "#";
let pictured = [];
let strokeKept = false;
let timer = 0;
const history = [];
const board = new Board(byId("squares"), JSON.parse(editor.dataset.squares), paint);

/** @param {Drawing[]} next @param {number} [selected] @param {boolean} [undoable] */
function change(next, selected = current, undoable = true) {
  if (undoable) history.push({ tiles, current });
  tiles = next;
  current = Math.min(selected, tiles.length - 1);
  keepDraft();
  show();
}

function keepDraft() {
  if (JSON.stringify(contents()) !== asSaved) return draft.keep(contents());
  draft.forget();
  draft.version = Number(editor.dataset.version);
}

/** @param {Partial<Drawing>} fields @param {boolean} [undoable] */
const edit = (fields, undoable) => change(tiles.with(current, { ...tiles[current], ...fields }), current, undoable);

function paint(x, y, newStroke, mark = brush) {
  const { rows } = tiles[current];
  if (newStroke) strokeKept = false;
  if (rows[y][x] === mark) return;
  edit({ rows: rows.with(y, rows[y].slice(0, x) + mark + rows[y].slice(x + 1)) }, !strokeKept);
  strokeKept = true;
}

/** Undo is for drawing: a tile keeps the name that it now has. */
function undo() {
  const before = history.pop();
  const named = (tile) => ({ ...tile, name: (tiles.find(({ key }) => key === tile.key) ?? tile).name });
  if (before) change(before.tiles.map(named), before.current, false);
}

/** A quarter turn, or a half turn for a small tile, which is always drawn lying down. */
function turn() {
  const quarter = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
  const rows = quarter(tiles[current].rows);
  edit({ rows: rows[0].length === 8 ? rows : quarter(rows) });
}

/** @param {"large" | "small"} size */
function add(size) {
  const rows = BLANKS[size];
  const number = tiles.filter((tile) => tile.rows.length === rows.length).length + 1;
  change([...tiles, keyed({ name: `${size === "large" ? "Large" : "Small"} ${number}`, rows })], tiles.length);
}

function chooseBrush(mark) {
  brush = mark;
  for (const button of brushes) button.setAttribute("aria-pressed", button.dataset.brush === mark);
}

async function check() {
  try {
    for (const { rows } of tiles) {
      if (!reports.has(rows.join())) reports.set(rows.join(), await post("/api/tiles/check", { rows }));
    }
    show();
  } catch (error) {
    byId("save-problem").textContent = error.message;
  }
}

/** @param {HTMLElement} node @param {Report} [report] */
function withPicture(node, report) {
  node.innerHTML = report?.picture ?? ""; // the server's own SVG, in which all text is escaped
  return node;
}

function showBox() {
  const focused = byId("box").contains(document.activeElement);
  const entries = tiles.map((tile, index) => {
    const report = reports.get(tile.rows.join());
    const onclick = () => change(tiles, index, false);
    return el(
      "button",
      { type: "button", "aria-current": index === current && "true", onclick },
      withPicture(el("span", { "aria-hidden": "true" }), report),
      el("span", {}, report?.faults.length > 0 && icon("warning", "Cannot be laid:"), tile.name || "No name"),
    );
  });
  put(byId("box"), entries.map((entry) => el("li", {}, entry)));
  if (focused) entries[current].focus();
  const large = tiles.filter((tile) => tile.rows.length === 8).length;
  byId("count").textContent = `${large} large, ${tiles.length - large} small`;
}

function show() {
  const { name, rows } = tiles[current];
  const report = reports.get(rows.join());
  if (report) {
    pictured = rows;
    withPicture(byId("picture"), report);
    const sound = `Ready to lay. Open to the ${new Intl.ListFormat("en-GB").format(report.open)}.`;
    byId("verdict").textContent = report.faults.join(" ") || sound;
    byId("verdict").className = `notice ${report.faults.length ? "bad" : "good"}`;
    showBox();
  } else if (pictured.length !== rows.length) {
    pictured = [];
    put(byId("picture"));
  }
  board.show(rows, pictured, report?.unreachable ?? []);
  if (byId("tile-name").value !== name) byId("tile-name").value = name;
  byId("undo").disabled = !history.length;
  byId("remove").disabled = tiles.length === 1;
  clearTimeout(timer);
  if (tiles.some((tile) => !reports.has(tile.rows.join()))) timer = setTimeout(check, CHECK_AFTER_MS);
}

const actions = {
  undo,
  turn,
  copy: once(() => change(tiles.toSpliced(current + 1, 0, keyed(tiles[current])), current + 1)),
  remove: once(() => change(tiles.toSpliced(current, 1))),
  "add-large": once(() => add("large")),
  "add-small": once(() => add("small")),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
for (const button of brushes) button.addEventListener("click", () => chooseBrush(button.dataset.brush));
byId("tile-name").addEventListener("input", ({ target }) => edit({ name: target.value }, false));

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input")) return;
  const held = event.ctrlKey || event.metaKey;
  if (held && event.key === "z") undo();
  else if (!held && /^[1-6]$/.test(event.key)) chooseBrush(brushes[event.key - 1].dataset.brush);
});

const kept = draft.recall(byId("notices"));
if (kept) {
  setName.value = kept.name;
  tiles = kept.tiles.map(keyed);
  keepDraft();
}
setName.addEventListener("input", keepDraft);
saveOnSubmit(byId("save"), editor.dataset, { draft, contents, place: byId("notices"), problem: byId("save-problem") });

chooseBrush(brush);
show();
