import { post } from "../base/api.js";
import { el, icon, toast } from "../base/dom.js";
import { once } from "../base/once.js";
import { stepBack } from "./step_back.js";

/** @param {string} path the game's route @param {boolean} sameSeed */
export const rematch = once(async (path, sameSeed) => {
  try {
    return `/games/${(await post(`${path}/rematch`, { same_seed: sameSeed })).id}`;
  } catch (error) {
    toast(error.message, "bad");
  }
});

/** What stands in the question's place once the game is over. @param {import("./frame.js").Frame} frame */
export function resultParts(frame) {
  const { game } = frame;
  const { won, cause, score } = game.result;
  const figure = (value, label) => el("div", { class: "figure" }, el("b", {}, value), el("span", {}, label));
  const chip = (text, tone = "") => el("span", { class: `chip ${tone}` }, text);
  const again = (label, sameSeed, more) =>
    el("button", { type: "button", class: "button option", onclick: () => rematch(frame.path, sameSeed), ...more }, label);
  const rules = [...document.querySelectorAll(".rule-chips li.chip")];
  const standings = frame.board.standings?.(game);
  const primary = { class: "button option primary" };
  return {
    tone: won ? "won" : "lost",
    prompt: [icon(won ? "victory" : "skull"), won ? " Victory" : " Defeat"],
    totals: [
      el("p", { class: "result-cause" }, `${cause[0].toUpperCase()}${cause.slice(1)}.`),
      el("div", { class: "row spread" }, game.round > 0 && figure(game.round, frame.page.dataset.turn + (game.round === 1 ? "" : "s")), score !== null && figure(score, standings ? "group score" : "score"), figure(game.seed, "seed")),
      standings || el("p", { class: "muted" }, game.party),
      el(
        "p",
        { class: "row" },
        rules.length ? rules.map((rule) => chip(rule.textContent)) : chip("No house rules"),
        game.edited && chip("Edited", "warn"),
        game.rewound && chip("Undone past a reveal or roll", "warn"),
      ),
    ],
    options: [
      el("div", { class: "asides" }, stepBack(frame)),
      el("a", { class: "button option", href: `/games/${game.id}/review` }, "Review the game"),
      !game.campaign_name && [again("Rematch on the same seed", true), el("a", { class: "button option", href: "/history" }, "See the history")],
    ],
    primary: game.campaign_name
      ? el("a", { ...primary, href: `/campaigns/${game.campaign}` }, "Back to the campaign")
      : again(["Rematch on a new seed", el("kbd", { "aria-hidden": "true" }, "N")], false, { ...primary, "data-key": "n" }),
  };
}
