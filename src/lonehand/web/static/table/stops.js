// The player's say in where the game stops.
import { el } from "../base/dom.js";
import { FACES, everyCard } from "./faces.js";

function check(name, checked, label, change) {
  const box = el("input", { type: "checkbox", checked, "data-keep": name, onchange: () => change(box.checked) });
  return el("label", { class: "check" }, box, label);
}

/** @param {import("../game/frame.js").Frame} frame @param {string} code @param {string} label */
export function muteSwitch(frame, code, label) {
  const muted = frame.game.preferences.muted ?? [];
  const others = muted.filter((other) => other !== code);
  return check(`mute-${code}`, muted.includes(code), label, (on) => frame.prefer({ muted: on ? [...others, code] : others }));
}

/** @type {import("../game/types.js").Board["settings"]} */
export function settings(game, frame) {
  const onTable = everyCard(game.view).map(({ code }) => code);
  const codes = [...new Set([...onTable, ...(game.preferences.muted ?? [])])].filter((code) => FACES[code]?.mutable);
  return el(
    "fieldset",
    { class: "stack tight" },
    el("legend", {}, "Where the game stops"),
    el("p", { class: "hint" }, "It stops only where an action could matter. A cancel or a Sentinel rescue is always offered."),
    check("every-window", Boolean(game.preferences.every_window), "Stop at every window and choice (W)", (on) => frame.prefer({ every_window: on })),
    codes.length > 0 && el("details", { open: document.querySelector("#board-settings details")?.open },
      el("summary", {}, "Mute cards"),
      codes.map((code) => muteSwitch(frame, code, FACES[code].name)),
    ),
  );
}
