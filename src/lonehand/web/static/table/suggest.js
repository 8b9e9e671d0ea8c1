// What a set starts with, so that the usual choice takes one click.

/** @type {import("../game/types.js").Board["suggest"]} */
export function suggest({ question, view, events }) {
  if (question.kind !== "commit") return view.asked.suggested;
  // Last round's questers go again. Only for newcomers does the view's suggestion count.
  const last = events.findLastIndex(({ type, role }) => type === "declared" && role === "Questing");
  const arrived = events.slice(last + 1).filter(({ type, how }) => type === "played" || how === "enters play").map(({ card }) => card);
  const goes = (card) => (last < 0 || arrived.includes(card.id) ? view.asked.suggested.includes(card.id) : events[last].cards.includes(card.id));
  return view.party.filter(goes).map(({ id }) => id);
}
