import { el, put } from "../base/dom.js";
import { form, keepAnswered, verdict } from "../card_helpers/helper.js";
import { portrait } from "../map/tokens.js";

const MOST_CARDS = 8;
const FACES = [1, 2, 3, 4, 5, 6];
const byId = (id) => document.getElementById(id);
const freshSeed = () => Math.floor(Math.random() * 1e9);

let seed = freshSeed();
/** The row and column dice that stand; the server rolls any others. @type {number[][]} */
let dice = [];
/** Squares as "column,row". @type {Set<string>} */
const dwarves = new Set();

/** One card field for the card turned, and one for each card that it draws. */
function cardFields() {
  const fields = [...form.querySelectorAll('[name="card"]')];
  let wanted = 1;
  for (let index = 0; index < Math.min(wanted, MOST_CARDS); index++) {
    if (!fields[index]) {
      const label = fields[0].parentElement.cloneNode(true);
      put(label.firstElementChild, "Card drawn");
      fields.push(byId("cards").appendChild(label).lastElementChild);
    }
    wanted += Number(fields[index].selectedOptions[0].dataset.draw);
  }
  for (const spare of fields.splice(wanted)) spare.parentElement.remove();
  return fields;
}

const question = () => ({
  cards: cardFields().map(({ value }) => value),
  tile: form.elements.tile.value,
  dwarves: [...dwarves].map((square) => square.split(",").map(Number)),
  dice,
  seed,
});

function drawSquare(x, y, open, goblins) {
  const key = `${x},${y}`;
  const number = goblins.findIndex(({ square }) => square.join() === key);
  const held = dwarves.has(key);
  const toggle = () => {
    if (!dwarves.delete(key)) dwarves.add(key);
    update();
  };
  return el(
    "button",
    { type: "button", id: `square-${x}-${y}`, disabled: !open, "aria-pressed": String(held), "aria-label": `Row ${y}, column ${x}`, onclick: toggle },
    held && portrait({ side: "dwarves", profile: "", order: [...dwarves].indexOf(key) }),
    number >= 0 && [likeness(goblins[number]), el("b", { class: goblins[number].ambush ? "number ambush" : "number" }, number + 1)],
    !held && number < 0 && (x === 0 || y === 0) && el("span", { class: "line" }, x || y),
  );
}

const likeness = (goblin) => portrait({ ...goblin, side: "goblins", order: 0 });

function drawGoblin(goblin, index) {
  const die = (which, label) =>
    el(
      "select",
      { id: `die-${index}-${which}`, "aria-label": `${label} die of figure ${index + 1}`, oninput: ({ target }) => (dice[index][which] = Number(target.value)) },
      FACES.map((face) => el("option", { selected: face === goblin.dice[which] }, face)),
    );
  const [column, row] = goblin.square;
  return el(
    "li",
    { class: "placed", title: goblin.reaction },
    el("b", { class: goblin.ambush ? "number ambush" : "number" }, index + 1),
    el("span", {}, el("b", {}, goblin.name), el("span", { class: "hint" }, `Row ${row}, column ${column}`, goblin.shifted && " (shifted)", goblin.ambush && ": ambush")),
    die(0, "Row"),
    die(1, "Column"),
  );
}

function draw({ ground, open, goblins }) {
  const focused = document.activeElement.id;
  dice = goblins.map((goblin) => goblin.dice);
  byId("ground").setAttribute("viewBox", `0 0 ${open[0].length} ${open.length}`);
  byId("ground").innerHTML = ground;
  put(byId("squares"), open.map((row, y) => row.map((free, x) => drawSquare(x, y, free, goblins))));
  put(byId("goblins"), goblins.map(drawGoblin));
  if (!goblins.length) verdict(byId("call"), "good", "The tile is empty", "");
  else if (goblins.some(({ ambush }) => ambush)) verdict(byId("call"), "bad", "Ambush!", "The dwarves’ turn ends. Each ambusher adds 1 to its first attack.");
  else verdict(byId("call"), "good", "No ambush", dwarves.size ? "" : "Mark the dwarves to be sure.");
  byId(focused)?.focus();
}

/** Another card's figures get dice of their own. Those of the cards before it stay where they are. */
function rollFrom(field) {
  const fields = cardFields();
  const figures = (some) => some.reduce((sum, card) => sum + Number(card.selectedOptions[0].dataset.figures), 0);
  const kept = figures(fields.slice(0, Math.max(0, fields.indexOf(field))));
  const face = () => FACES[Math.floor(Math.random() * FACES.length)];
  if (!kept) seed = freshSeed();
  dice = Array.from({ length: figures(fields) }, (_, index) => (index < kept && dice[index]) || [face(), face()]);
}

form.elements.tile.addEventListener("input", () => dwarves.clear());
byId("cards").addEventListener("input", ({ target }) => rollFrom(target));
const update = keepAnswered("goblins", question, draw);
byId("roll").addEventListener("click", () => {
  [seed, dice] = [freshSeed(), []];
  update();
});
