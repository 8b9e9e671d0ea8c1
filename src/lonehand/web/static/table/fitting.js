// Sharing the table out among its rows and cards, so that all of them are in sight. Sizes are in rem.

/**
 * @typedef {{strips: number, wide: boolean, seated: boolean}} Slot a card, with how many lie under it
 * @typedef {{slots: Slot[]}} Zone
 * @typedef {{zones: Zone[], taken: number}} Band `taken` is the width of what is not cards
 * @typedef {{width: number, columns: number}} SlotFit `columns` of strips stand beside the card
 * @typedef {{rows: number, width: number, cardHeight: number, slots: SlotFit[]}} ZoneFit
 * @typedef {{height: number, cardWidth: number, zones: ZoneFit[], fits: boolean}} BandFit
 */

// These five repeat table.css and card.css.
const GAP = 0.45;
const ZONE_ABOVE_AND_BELOW = 1.75;
const ZONE_BESIDE = 1.2;
const STRIP = 1.1;
const STRIP_COLUMN = 7.9;

const EMPTY_BAND = 2.9;
const EMPTY_ZONE = 5.5;
const NARROWEST = 5.6;
const WIDEST = 18;
const CARD_AREA = 112; // a low card is made wider, to leave its text the same room
const ONE_ROW = { least: 5.6, wanted: 11 };
const EACH_ROW = { least: 3.5, wanted: 7.5 };
const MOST_ROWS = 40;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Every zone starts as one row. While a band is too wide, its fullest zone gains another.
 * @param {Band[]} bands @param {number} width @param {number} height
 * @returns {BandFit[]} whose heights pass `height` only if the least that is readable does
 */
export function fitBands(bands, width, height) {
  const rows = bands.map(({ zones }) => zones.map(({ slots }) => Math.min(slots.length, 1)));
  for (;;) {
    const heights = shareHeight(rows.map((each) => Math.max(0, ...each)), height);
    const fitted = bands.map((band, place) => fitBand(band, rows[place], width - band.taken, heights[place]));
    const grown = fitted.filter((fit, place) => !fit.fits && addRow(bands[place], fit, rows[place]));
    if (!grown.length) return fitted;
  }
}

/** @param {Band} band @param {BandFit} fit @param {number[]} rows @returns {boolean} whether one could be added */
function addRow(band, fit, rows) {
  const widths = fit.zones.map((zone, place) => (rows[place] < Math.min(MOST_ROWS, band.zones[place].slots.length) ? zone.width : 0));
  const widest = Math.max(...widths);
  if (widest) rows[widths.indexOf(widest)] += 1;
  return widest > 0;
}

/** An empty band gets only what the full ones do not want. @param {number[]} rows @param {number} height */
function shareHeight(rows, height) {
  const needs = (/** @type {"least" | "wanted"} */ amount) =>
    rows.map((count) => (count ? ZONE_ABOVE_AND_BELOW + (count > 1 ? count * (EACH_ROW[amount] + GAP) - GAP : ONE_ROW[amount]) : EMPTY_BAND));
  const [least, wanted] = [needs("least"), needs("wanted")];
  const roomy = wanted.map((each) => Math.max(each, ZONE_ABOVE_AND_BELOW + ONE_ROW.wanted));
  if (sum(roomy) <= height) return roomy.map((each) => (each * height) / sum(roomy));
  const share = Math.max(0, (height - sum(least)) / (sum(wanted) - sum(least) || 1));
  return least.map((each, place) => each + share * (wanted[place] - each));
}

/** The widest cards that fit. @param {Band} band @param {number[]} rows @param {number} width @param {number} height */
function fitBand(band, rows, width, height) {
  const inner = height - ZONE_ABOVE_AND_BELOW;
  const widest = Math.round(Math.min(WIDEST, Math.max(10, CARD_AREA / inner)) * 2) / 2;
  for (let cardWidth = widest; ; cardWidth = Math.max(NARROWEST, cardWidth - 0.25)) {
    const zones = band.zones.map((zone, place) => fitZone(zone, rows[place], cardWidth, inner));
    const fits = sum(zones.map((zone) => zone.width + ZONE_BESIDE)) <= width;
    if (fits || cardWidth === NARROWEST) return { height, cardWidth, zones, fits };
  }
}

/** @param {Zone} zone @param {number} rows @param {number} cardWidth @param {number} height @returns {ZoneFit} */
function fitZone(zone, rows, cardWidth, height) {
  if (!rows) return { rows, width: EMPTY_ZONE, cardHeight: height, slots: [] };
  const cardHeight = (height - (rows - 1) * GAP) / rows;
  const slots = zone.slots.map(({ strips, wide, seated }) => {
    const left = cardHeight - strips * STRIP;
    // Each of several players has one row for a whole party, so width is dearer there.
    const under = left >= (seated ? 5.6 : 8) || (strips <= 1 && left >= 4.5) || !strips;
    const columns = under ? 0 : Math.ceil(strips / Math.floor(cardHeight / STRIP));
    return { columns, width: (wide ? Math.min(16, Math.max(11.5, 1.6 * cardWidth)) : cardWidth) + columns * STRIP_COLUMN };
  });
  const widths = slots.map((slot) => slot.width);
  let width = Math.max(...widths, sum(widths.map((each) => each + GAP)) / rows - GAP);
  while (rowsNeeded(widths, width) > rows) width += 0.25;
  return { rows, width, cardHeight, slots };
}

/** @param {number[]} widths @param {number} room */
function rowsNeeded(widths, room) {
  let [rows, used] = [1, 0];
  for (const width of widths) {
    if (used + width > room + 0.001) [rows, used] = [rows + 1, 0];
    used += width + GAP;
  }
  return rows;
}
