// The Correct tab: move, fell, stand, wound, remove or add a figure.
import { el, toast } from "../base/dom.js";

export class Corrections {
  /** "figure:ID", on the map or gone from it, or "profile:ID" for a newcomer. */
  chosen = "";

  /** @param {import("./map.js").BattleMap} map @param {import("../game/frame.js").Frame} frame */
  constructor(map, frame) {
    Object.assign(this, { map, frame });
  }

  select(chosen) {
    this.chosen = chosen;
    this.frame.panels.refresh();
  }

  get #target() {
    const [, kind, id] = this.chosen.match(/^(\w+):(.*)/) ?? [];
    return { kind, id, figure: kind === "figure" && this.frame.game.view.figures.find((figure) => figure.id === id) };
  }

  /** Put whoever is chosen on a square. */
  put(square) {
    const { kind, id, figure } = this.#target;
    if (!kind) return toast("Choose a figure first, or one to add.", "warn");
    return this.frame.correct({ type: figure ? "move" : "add", [kind]: id, square });
  }

  panel({ view }) {
    if (!view.roll_call.length) return el("p", {}, "There is nothing to correct until the map is laid.");
    const { kind, id, figure } = this.#target;
    const group = (label, prefix, entries) =>
      entries.length > 0 &&
      el("optgroup", { label }, entries.map(([key, name]) => el("option", { value: `${prefix}:${key}`, selected: this.chosen === `${prefix}:${key}` }, name)));
    const listed = (onMap) => view.roll_call.filter(({ fate }) => (fate === "in play") === onMap).map((entry) => [entry.id, entry.name]);
    const profiles = Object.entries(this.map.ground.profiles);
    const distinct = ([key, name]) => [key, profiles.filter(([, other]) => other === name).length > 1 ? `${name} (${key})` : name];
    const button = (label, change) =>
      el("button", { type: "button", class: "button small", "data-keep": label, onclick: () => this.frame.correct({ ...change, figure: id }) }, label);
    return [
      el(
        "label",
        { class: "field" },
        el("span", {}, "Figure"),
        el(
          "select",
          { "data-keep": "figure", onchange: (event) => this.select(event.target.value) },
          el("option", { value: "" }, "Choose here, or on the map"),
          group("On the map", "figure", listed(true)),
          group("Bring back", "figure", listed(false)),
          group("Add", "profile", profiles.map(distinct)),
        ),
      ),
      figure &&
        el(
          "div",
          { class: "row" },
          figure.fallen ? button("Stand up", { type: "stand" }) : button("Fell", { type: "fell" }),
          figure.wounds < figure.most_wounds && button("Add a wound", { type: "wounds", wounds: figure.wounds + 1 }),
          figure.wounds > 0 && button("Take a wound off", { type: "wounds", wounds: figure.wounds - 1 }),
          button("Kill", { type: "remove", killed: true }),
          button("Remove", { type: "remove" }),
        ),
      el("p", { class: kind ? "notice warn" : "hint" }, figure ? "To move it, drag it or choose a square." : kind ? "Choose the square where it stands." : "While this tab is open, any figure can be dragged."),
    ];
  }
}
