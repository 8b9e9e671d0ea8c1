// Hint and "play this for me". The table stays playable while a hint is worked out.
import { get } from "../base/api.js";
import { el, put } from "../base/dom.js";

const percent = (share) => `${Math.round(share * 100)}%`;

export class Adviser {
  /** @type {AbortController | null} */ #asking = null;

  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
    this.box = document.getElementById("advice");
  }

  clear() {
    this.#asking?.abort();
    this.#asking = null;
    this.#waiting("hint", false);
    if (this.box.hasChildNodes()) this.box.parentElement.scrollTop = 0;
    put(this.box);
  }

  async hint() {
    const { frame } = this;
    if (this.#asking || !this.#canAdvise()) return;
    const { signal } = (this.#asking = new AbortController());
    this.#waiting("hint", true);
    put(this.box, el("p", { class: "hint" }, "Playing each move out…"));
    this.#reveal();
    const advice = await get(`${frame.path}/advice`, signal).catch((error) => error);
    if (signal.aborted) return;
    this.clear();
    if (advice instanceof Error) put(this.box, el("p", { class: "notice bad" }, advice.message));
    else if (advice.version === frame.game.version) this.#show(advice);
    frame.log.scrollToEnd();
    this.#reveal();
  }

  // On a short screen the question scrolls, and the advice may lie under its pinned buttons.
  #reveal() {
    const foot = this.box.parentElement.querySelector(".question-foot");
    this.box.style.scrollMarginBottom = `${foot.offsetHeight + 8}px`;
    this.box.scrollIntoView({ block: "nearest" });
  }

  /** @param {"decision" | "turn"} span */
  async delegate(span) {
    if (this.frame.busy || !this.#canAdvise()) return;
    if (span === "turn" && this.frame.ownSeat !== null) return; // it would play for the others too
    const command = span === "turn" ? "delegate-turn" : "delegate";
    this.#waiting(command, true);
    await this.frame.send("autoplay", { span });
    this.#waiting(command, false);
  }

  #canAdvise() {
    return this.frame.game.question?.chance === false && !this.frame.waiting;
  }

  #waiting(command, waiting) {
    document.querySelector(`[data-command="${command}"]`).setAttribute("aria-busy", waiting);
  }

  #show({ moves, enemy }) {
    const row = ({ options, label, does, win_rate: rate, ci95: [low, high], close }) => {
      const button = el(
        "button",
        { type: "button", class: "button option", onclick: () => this.frame.answer(options) },
        el("span", {}, label, Boolean(does) && el("small", { class: "does" }, does[0].toUpperCase() + does.slice(1)), close && el("small", {}, "too close to the best to call")),
        el("span", { class: "rate" }, percent(rate), el("small", {}, `${Math.round(low * 100)}–${percent(high)}`)),
      );
      button.style.setProperty("--rate", percent(rate));
      return button;
    };
    const { seats = [] } = this.frame.game.view;
    const whose = enemy ? "the enemy's" : seats.length > 1 ? "the table's" : "your";
    put(this.box, el("p", { class: "hint" }, `A bot's estimate of ${whose} chance. Click to play.`), moves.map(row));
  }
}
