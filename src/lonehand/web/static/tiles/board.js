import { el, put } from "../base/dom.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const WIDTH = 8;

/** The squares of one tile, painted by mouse, finger or keys. */
export class Board {
  #cursor = 0;
  /** @type {[number, number] | null} where the stroke last was */
  #last = null;

  /**
   * @param {HTMLElement} node
   * @param {Record<string, string>} names what each mark stands for
   * @param {(x: number, y: number, newStroke: boolean, mark?: string) => void} paint
   */
  constructor(node, names, paint) {
    Object.assign(this, { node, names, paint });
    node.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      node.setPointerCapture(event.pointerId);
      this.#last = this.#under(event);
      this.#moveTo(...this.#last);
      paint(...this.#last, true);
    });
    node.addEventListener("pointermove", (event) => this.#last && this.#drag(this.#under(event)));
    node.addEventListener("lostpointercapture", () => (this.#last = null));
    // Space, Enter and screen readers click without a pointer.
    node.addEventListener("click", (event) => {
      if (event.detail === 0 && event.target !== node) paint(...this.#place(event.target), true);
    });
    node.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {string[]} rows
   * @param {string[]} pictured the rows that the picture underneath shows
   * @param {[number, number][]} unreachable
   */
  show(rows, pictured, unreachable) {
    const marks = [...rows.join("")];
    if (this.node.children.length !== marks.length) {
      put(this.node, marks.map(() => el("button", { type: "button" })));
      this.#cursor = 0;
    }
    const cutOff = new Set(unreachable.map(([x, y]) => y * WIDTH + x));
    const shown = pictured.join("");
    marks.forEach((mark, index) => {
      const square = this.node.children[index];
      const [x, y] = this.#place(square);
      const warning = cutOff.has(index) ? ", cannot be reached" : "";
      square.setAttribute("aria-label", `Row ${y}, column ${x}: ${this.names[mark]}${warning}`);
      square.dataset.square = mark;
      square.tabIndex = index === this.#cursor ? 0 : -1;
      square.classList.toggle("swatch", mark !== shown[index]);
      square.classList.toggle("unreachable", cutOff.has(index));
    });
  }

  get #height() {
    return this.node.children.length / WIDTH;
  }

  #place(square) {
    const index = [...this.node.children].indexOf(square);
    return [index % WIDTH, Math.floor(index / WIDTH)];
  }

  #within(x, y) {
    const clamp = (value, size) => Math.min(size - 1, Math.max(0, Math.floor(value)));
    return [clamp(x, WIDTH), clamp(y, this.#height)];
  }

  /** @param {PointerEvent} event */
  #under({ clientX, clientY }) {
    const { left, top, width } = this.node.getBoundingClientRect();
    return this.#within(((clientX - left) * WIDTH) / width, ((clientY - top) * WIDTH) / width);
  }

  /** A quick hand skips squares, so paint the line between. */
  #drag([toX, toY]) {
    const [x, y] = this.#last;
    const length = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let step = 1; step <= length; step++) {
      const share = step / length;
      this.paint(Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share), false);
    }
    this.#last = [toX, toY];
  }

  #moveTo(x, y) {
    this.node.children[this.#cursor].tabIndex = -1;
    this.#cursor = y * WIDTH + x;
    this.node.children[this.#cursor].tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey) return;
    const [x, y] = this.#place(event.target);
    const step = STEPS[event.key];
    const mark = event.key.toUpperCase();
    if (step) {
      this.#moveTo(...this.#within(x + step[0], y + step[1]));
      this.node.children[this.#cursor].focus();
    } else if (Object.hasOwn(this.names, mark)) this.paint(x, y, true, mark);
    else return;
    event.preventDefault();
  }
}
