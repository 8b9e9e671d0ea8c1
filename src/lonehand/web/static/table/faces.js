// What is printed on each card, which the page carries so that no reply need repeat it.
const { dataset } = document.getElementById("card-table");

/** @type {Record<string, Record<string, any>>} */
export const FACES = JSON.parse(dataset.faces);
export const IMAGES = new Set(JSON.parse(dataset.images));

export const STAT_NAMES = {
  threat: "threat",
  willpower: "willpower",
  attack: "attack",
  defence: "defence",
  hit_points: "hit points",
  quest_points: "quest points",
};
const STAT_ICONS = { hit_points: "hit-points", quest_points: "progress" };

/** @param {string} stat */
export const statIcon = (stat) => STAT_ICONS[stat] ?? stat;

/** A card of the view with its printed side filled in. @param {{code: string}} card */
export function withFace(card) {
  const face = FACES[card.code];
  const none = { modifiers: {}, attachments: [], granted: [], bans: {}, why_not: null };
  const stats = card.stats ?? face.stats;
  const ordered = Object.keys(STAT_NAMES).filter((stat) => stat in stats).map((stat) => [stat, stats[stat]]);
  return { ...none, ...face, printed: face.stats, ...card, stats: Object.fromEntries(ordered) };
}

/** Every card that the view shows, attached ones included. */
export function everyCard(view) {
  const own = (zone) => view.seats.flatMap((seat) => seat[zone]);
  const cards = [own("party"), view.quest, view.active, view.staging, own("engaged"), own("held"), own("on_deck"), view.prison, view["out-of-play"], view.campaign, view.resolving, own("hand"), own("top_card")];
  return [...cards.flat(), ...(view.asked?.offered ?? [])].flatMap((card) => [card, ...hangingOn(card)]);
}

/** A subject is a card's id, or "code:" and a code for a card that lies in no zone. */
export function cardOf(subject, view) {
  const card = everyCard(view).find(({ id }) => id === subject);
  if (card) return withFace(card);
  return subject.startsWith("code:") ? withFace({ id: subject, code: subject.slice("code:".length) }) : null;
}

/** Whatever hangs on a card, however deep. */
export const hangingOn = (card) => (card.attachments ?? []).flatMap((attached) => [attached, ...hangingOn(attached)]);
export const typeName = ({ type }) => (type === "player-side-quest" ? "side quest" : type);
/** A hero has a threat cost instead, and a contract or an Encounter card none. */
export const hasCost = ({ sphere, type, keywords }) => Boolean(sphere) && !["hero", "contract"].includes(type) && !keywords.includes("Encounter");
export const signed = (amount) => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
