import { get } from "../base/api.js";
import { el, put, toast } from "../base/dom.js";
import { patch } from "../base/patching.js";

const BEAT_MS = 90;
const LONGEST_MS = 900;
const byId = (id) => document.getElementById(id);

/** When one of `count` new lines comes in, as a CSS time. @param {number} order @param {number} count */
export const delayOf = (order, count) => `${Math.round(order * Math.min(BEAT_MS, LONGEST_MS / count))}ms`;

/** The log, with what happened since the last decision marked and brought in line by line. */
export class Log {
  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
    byId("earlier").addEventListener("click", () => this.#showAll());
  }

  /** @param {import("./types.js").Game} game @param {boolean} animated */
  update(game, animated) {
    const fresh = game.events.filter((event) => event.new);
    this.frame.page.classList.toggle("replaying", animated);
    this.#write("log", game.events);
    this.#write("recent", fresh);
    byId("earlier").hidden = !(game.events[0]?.point > 0);
    this.scrollToEnd();
  }

  /** Put off until just before the next paint, as measuring any sooner costs an extra layout. */
  scrollToEnd() {
    requestAnimationFrame(() => {
      for (const box of [byId("panel-log"), byId("recent")]) box.scrollTop = box.scrollHeight;
    });
  }

  /** Tell a screen reader what happened and what is asked. @param {import("./types.js").Game} game */
  announce(game) {
    const news = game.events.filter((event) => event.new).map((event) => event.text);
    const { question, view } = game;
    const asked = question && view.seats?.length > 1 ? `${view.seats[question.seat].name}: ` : "";
    put(byId("announcer"), [...news, asked + (question?.prompt ?? "")].join(" "));
  }

  #write(list, events) {
    const count = events.filter((event) => event.new).length;
    let order = 0;
    const lines = events.map((event) => ({
      text: event.text,
      point: event.point,
      kind: this.frame.board.logClass?.(event) ?? "",
      delay: event.new ? delayOf(order++, count) : null,
    }));
    patch(byId(list), lines, ({ text, kind, delay }) => {
      const line = el("li", { class: delay === null ? kind : `${kind} fresh` }, text);
      if (delay !== null) line.style.setProperty("--delay", delay);
      return line;
    });
  }

  async #showAll() {
    const panel = byId("panel-log");
    try {
      const { events } = await get(`${this.frame.path}/log`);
      const fromEnd = panel.scrollHeight - panel.scrollTop;
      this.frame.page.classList.remove("replaying");
      this.#write("log", events);
      byId("earlier").hidden = true;
      panel.scrollTop = panel.scrollHeight - fromEnd;
      panel.focus();
    } catch (error) {
      toast(error.message, "bad");
    }
  }
}
