// What the shelf and the editor share: finding their elements, and trying a saved rule.
import { post } from "../base/api.js";

/** @typedef {{game: string, name: string, scenario: string}} Attempt */

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Start a game with the rule, and give its address. @param {Attempt} attempt */
export async function play({ game, name, scenario }) {
  const { id } = await post("/api/games", { game, scenario, rules: [name] });
  return `/games/${id}`;
}

/** Start a comparison with and without the rule, and give its address. @param {Attempt} attempt */
export async function measure({ game, name, scenario }) {
  const { id } = await post("/api/lab/runs", { kind: "compare", setup: { game, scenario }, with: [name] });
  return `/lab/${id}`;
}
