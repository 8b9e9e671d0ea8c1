// A line under the prompt in the first two rounds, for someone who has never played.
const BY_KIND = {
  mulligan: "A mulligan shuffles it back for a new hand, once.",
  action: "Click a lit card to play or use it. Point at any card to read it.",
  commit: "Click characters to send them or hold them back. Questers cannot fight this round.",
  quest: "This round's progress goes to the one that you click, after the active location.",
  travel: "The active location adds no threat, but takes progress before the quest does.",
  engage: "Enemies whose shield number is at most your threat will engage you anyway.",
  defend: "Click a defender. Undefended, a hero takes the whole attack. A shadow card may add to it.",
  attackers: "Click characters to add them or hold them back.",
  join: "Ranged characters may join an attack that another player has declared.",
  player: "Click a lit player.",
  volley: "Click two or more enemies.",
};

/** @param {import("../game/types.js").Game} game */
export const guidance = ({ question, round, view }) => (round <= 2 && !view.asked.careful && BY_KIND[question.kind]) || null;
