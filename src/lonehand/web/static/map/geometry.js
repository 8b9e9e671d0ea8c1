// Squares are [x, y], and one unit of the drawing is one square.

/** @typedef {[number, number]} Square */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const SOLID = "#O";
const SIDES = ["north", "east", "south", "west"];

/** @param {Square} square */
export const centre = ([x, y]) => [x + 0.5, y + 0.5];
export const same = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];

/** The square that a subject or an option id such as "move:3,4" names. @param {string} name */
export const squareIn = (name) => name.split(":")[1].split(",").map(Number);

/** @returns {Box} */
export const tileBox = ({ x, y, rows }) => ({ x, y, width: rows[0].length, height: rows.length });
export const tileCorners = (tile) => [[tile.x, tile.y], [tile.x + tile.rows[0].length - 1, tile.y + tile.rows.length - 1]];
export const rowZero = (tile) => SIDES[tile.turns];

/** @param {Square[]} squares @returns {Box} */
export function boxOf(squares, margin = 0) {
  const [[x, right], [y, bottom]] = [0, 1].map((axis) => {
    const values = squares.map((square) => square[axis]);
    return [Math.min(...values) - margin, Math.max(...values) + 1 + margin];
  });
  return { x, y, width: right - x, height: bottom - y };
}

/** @param {Square} square */
export const tileAt = (layout, [x, y]) => layout.tiles.find((tile) => tile.rows[y - tile.y]?.[x - tile.x]);

export const floorOf = (tile) =>
  tile.rows.flatMap((row, y) => [...row].flatMap((ground, x) => (SOLID.includes(ground) ? [] : [[tile.x + x, tile.y + y]])));

/** Whether a square is drawn as ground, and not as wall or pillar. @param {Square} square */
export function isFloor(layout, square) {
  const tile = tileAt(layout, square);
  return Boolean(tile) && !SOLID.includes(tile.rows[square[1] - tile.y][square[0] - tile.x]);
}

/** "Tile 2, row 3, column 5", counted from the tile's 0 as it lies. @param {Square} square */
export function placeName(layout, square) {
  const tile = tileAt(layout, square);
  if (!tile) return "solid rock";
  const { width, height } = tileBox(tile);
  const [x, y] = [square[0] - tile.x, square[1] - tile.y];
  const [back, up] = [width - 1 - x, height - 1 - y];
  const [row, column] = [[y, x], [back, y], [up, back], [x, up]][tile.turns];
  return `${tile.label}, row ${row}, column ${column}`;
}

/** Path data that fills these squares. @param {Square[]} squares */
export const area = (squares) => squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

/** Path data for the line round these squares. @param {Square[]} squares */
export function outline(squares) {
  const inside = new Set(squares.map(([x, y]) => `${x},${y}`));
  const edge = (x, y, line) => (inside.has(`${x},${y}`) ? "" : line);
  return squares
    .map(([x, y]) =>
      edge(x, y - 1, `M${x} ${y}h1`) + edge(x, y + 1, `M${x} ${y + 1}h1`) + edge(x - 1, y, `M${x} ${y}v1`) + edge(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join("");
}

/** Path data through the centres of these squares. @param {Square[]} squares */
export const through = (squares) => `M${squares.map(centre).join("L")}`;
