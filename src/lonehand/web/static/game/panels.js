// The rail's upper part: the log, corrections, settings, key help, and one subject's sheet.
import { el, icon, put } from "../base/dom.js";
import { optionsOf } from "./subjects.js";

const phone = matchMedia("(max-width: 860px)");
const byId = (id) => document.getElementById(id);

export class Panels {
  /** @type {string | null} */ current = null;
  /** @type {(() => import("../base/dom.js").Child) | null} */ #sheet = null;
  #peeked;

  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
    for (const tab of document.querySelectorAll("[data-tab]")) {
      tab.addEventListener("click", () => this.toggle(tab.dataset.tab));
    }
    byId("supplied").addEventListener("change", async () => {
      const supply = [...byId("supplied").querySelectorAll(":checked")].map((box) => box.value);
      if (!(await frame.send("supply", { supply }))) this.refresh();
    });
    phone.addEventListener("change", () => this.close());
    this.close();
  }

  /** @param {string | null} name */
  open(name) {
    const left = this.current;
    this.current = name;
    byId("rail").dataset.panel = name ?? "none";
    for (const panel of document.querySelectorAll(".rail-panel")) panel.hidden = panel.id !== `panel-${name}`;
    for (const tab of document.querySelectorAll("[data-tab]")) tab.setAttribute("aria-expanded", tab.dataset.tab === name);
    const { frame } = this;
    if (frame.game) this.refresh();
    if (frame.game && (left === "correct") !== (name === "correct")) frame.refresh();
    // Looking at a card or a setting in between is not the end of correcting.
    if (left === "correct" && ["log", null].includes(name) && frame.game.question?.kind === "waiting") frame.answer(["resume"]);
    if (name === "log") this.frame.log.scrollToEnd();
  }

  close() {
    this.open(phone.matches ? null : "log");
  }

  /** @param {string} name */
  toggle(name) {
    if (this.current === name) this.close();
    else this.open(name);
  }

  /** Show something in the log's place. `draw` runs again after each change, until it gives nothing. */
  sheet(draw) {
    this.#sheet = draw;
    this.open("sheet");
    byId("panel-sheet").scrollTop = 0;
  }

  /** @param {string} subject */
  inspect(subject) {
    const { frame } = this;
    if (frame.board.inspect) this.sheet(() => frame.board.inspect(subject, frame.game, frame));
  }

  /** Describe the subject that is pointed at, over the log. @param {string} [subject] */
  peek(subject) {
    if (subject === this.#peeked) return;
    this.#peeked = subject;
    const { frame } = this;
    const shown = subject && this.current === "log" && !frame.busy;
    const about = shown && frame.board.peek?.(subject, frame.game);
    const offers = shown ? optionsOf(frame, subject) : [];
    put(byId("peek"), el("div", { class: "stack tight" }, about || null, offers.map(({ label, detail }) =>
      el("p", { class: "notice warn" }, el("b", {}, label), detail && el("span", { class: "hint" }, ` ${detail}`)),
    )));
    byId("peek").hidden = !about && !offers.length;
  }

  refresh() {
    const { frame } = this;
    const { game, board } = frame;
    this.#peeked = undefined;
    byId("peek").hidden = true;
    const focused = document.activeElement?.dataset.keep;
    if (this.current === "correct") {
      put(byId("corrections"), game.result ? "The game is over." : board.corrections?.(game, frame));
    } else if (this.current === "settings") {
      put(byId("board-settings"), board.settings?.(game, frame));
      for (const box of byId("supplied").querySelectorAll("input")) box.checked = game.supply.includes(box.value);
    } else if (this.current === "sheet") {
      const content = this.#sheet();
      if (!content) return this.close();
      const shut = el("button", { type: "button", class: "button quiet small shut", onclick: () => this.close() }, icon("close", "Close"));
      put(byId("panel-sheet"), shut, content);
    }
    // A control with `data-keep` keeps the focus when its panel is redrawn.
    if (focused) document.querySelector(`.rail-panel:not([hidden]) [data-keep="${CSS.escape(focused)}"]`)?.focus();
  }
}
