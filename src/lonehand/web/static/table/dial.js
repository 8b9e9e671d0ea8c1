import { el, svg } from "../base/dom.js";

const SWEEP = (300 * Math.PI) / 180;
const DIRE_WITHIN = 6;

/** The threat dial: a tick for each point, up to elimination. @param {number} threat @param {number} limit @param {string} [player] one of several */
export function dial(threat, limit, player = "") {
  const tick = (point) => {
    const at = (step) => {
      const angle = (step / limit - 0.5) * SWEEP;
      return `${(60 + 48 * Math.sin(angle)).toFixed(1)} ${(60 - 48 * Math.cos(angle)).toFixed(1)}`;
    };
    // A wider gap after every tenth point makes the dial countable.
    return `M${at(point + 0.12)}L${at(point + (point % 10 === 9 ? 0.55 : 0.82))}`;
  };
  const ticks = Array.from({ length: limit }, (_, point) => tick(point));
  return el(
    "span",
    { class: limit - threat <= DIRE_WITHIN ? "dial dire" : "dial" },
    svg(
      "svg",
      { viewBox: "0 0 120 124", role: "img", "aria-label": player ? `Threat ${threat}, out at ${limit}` : `Your threat is ${threat}. You lose at ${limit}.` },
      svg("circle", { class: "plate", cx: 60, cy: 60, r: 58 }),
      svg("path", { class: "ticks", d: ticks.slice(threat).join("") }),
      svg("path", { class: "ticks reached", d: ticks.slice(0, threat).join("") }),
      svg("use", { href: "/static/base/icons.svg#threat", x: 51, y: 24, width: 18, height: 18 }),
      svg("text", { id: !player && "threat", x: 60, y: 78 }, threat),
      svg("text", { class: "limit", x: 60, y: 106 }, `of ${limit}`),
    ),
  );
}
