// The server's drawing of the tiles, fetched again only when the layout changes.
import { get } from "../base/api.js";
import { el, put, svg, toast } from "../base/dom.js";
import { tileBox } from "./geometry.js";

/** Our own server's SVG, whose text is already escaped. @param {string} markup */
function parse(markup) {
  const holder = svg("g");
  holder.innerHTML = markup;
  return holder.firstElementChild;
}

export class Ground {
  /** The names of the profiles that a correction may add, by id. */
  profiles = {};
  #designs = {};
  #key = null;

  /** @param {import("./map.js").BattleMap} map */
  constructor(map) {
    this.map = map;
  }

  /** @param {import("../game/types.js").Game} game @param {import("../game/frame.js").Frame} frame */
  async update(game, frame) {
    const { layout } = game.view;
    const laying = !layout.finished || game.question?.kind === "layout";
    const key = laying ? game.version : JSON.stringify(layout);
    if (key === this.#key) return;
    this.#key = key;
    const { layers, root } = this.map;
    root.removeAttribute("data-laid");
    const reply = await get(`${frame.path}/ground`).catch((error) => error);
    if (key !== this.#key) return;
    if (reply instanceof Error) {
      this.#key = null;
      return toast(reply.message, "bad");
    }
    this.profiles = reply.profiles;
    this.#designs = reply.designs;
    put(layers.shadow, layout.tiles.map((tile) => svg("rect", tileBox(tile))));
    put(layers.ground, parse(reply.ground));
    put(document.getElementById("held"), reply.held && [this.picture(reply.held), el("figcaption", {}, "In your hand, closed side at the top")]);
    this.map.camera.draw();
    root.setAttribute("data-laid", "");
    if (laying) frame.refresh();
  }

  /** One tile's design, if the open question is about it. @param {string} design */
  picture(design) {
    return design in this.#designs ? parse(this.#designs[design]) : null;
  }
}
