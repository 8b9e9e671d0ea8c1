import { el } from "../base/dom.js";

/**
 * The questions that were answered for the player since their last move. Once the game is over,
 * that move itself is offered too.
 * @param {import("./frame.js").Frame} frame
 */
export function stepBack(frame) {
  const { undo, result, version } = frame.game;
  /** @type {{point: number, prompt: string}[]} */
  const places = result && undo.decision !== null ? [{ point: undo.decision, prompt: "Your last move" }, ...undo.skipped] : undo.skipped;
  if (!places.length) return null;
  const buttons = places.map(({ point, prompt }) => {
    const button = el("button", { type: "button", class: "button small option" }, prompt);
    button.onclick = () => frame.send("undo", { to: point });
    return button;
  });
  const title = undo.skipped.length ? `Step back: ${undo.skipped.length} skipped` : "Step back";
  return el("details", { class: "skipped", "data-part": `skipped ${version}` }, el("summary", {}, title), buttons);
}
