// A second tap or click never answers a question that the player has not had time to see.
import { el } from "../base/dom.js";

const PAIR_MS = 500; // the longest gap within a double tap
const GLANCE_MS = 300; // how long a new question must have been in sight
const STILL_ITS_ANSWER_MS = 3000;
const ANSWERING = "#question, #board";

export class SecondTapGuard {
  #asked = "";
  #askedAt = 0;
  #byTouch = false;
  /** @type {{x: number, y: number, at: number, asked: string} | null} */
  #last = null;

  constructor() {
    document.addEventListener("pointerdown", (event) => this.#pressed(event), true);
    document.addEventListener("click", (event) => this.#clicked(event), true);
  }

  /** Say what stands in the question's place. @param {string} asked differs for each question */
  nowAsking(asked) {
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#askedAt = performance.now();
    const tap = this.#last;
    if (tap && this.#byTouch && this.#askedAt - tap.at < STILL_ITS_ANSWER_MS) {
      cover(tap, Math.max(GLANCE_MS, tap.at + PAIR_MS - this.#askedAt));
    }
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    this.#byTouch = event.pointerType !== "mouse";
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    // A click that a key has made has no count.
    if (!event.detail || !(event.target instanceof Element) || event.target.matches(".tap-cover")) return;
    const answering = event.target.closest(ANSWERING);
    const unseen = event.detail === 2 || (event.detail > 2 && event.timeStamp - this.#askedAt < GLANCE_MS);
    if (answering && !this.#byTouch && unseen && this.#last && this.#last.asked !== this.#asked) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    this.#last = answering && { x: event.clientX, y: event.clientY, at: event.timeStamp, asked: this.#asked };
  }
}

/**
 * Touch screens do not count taps reliably, so the spot just tapped is covered for a moment.
 * @param {{x: number, y: number}} spot @param {number} milliseconds
 */
function cover({ x, y }, milliseconds) {
  const lid = el("div", { class: "tap-cover" });
  lid.style.left = `${x}px`;
  lid.style.top = `${y}px`;
  document.body.append(lid);
  setTimeout(() => lid.remove(), milliseconds);
}
