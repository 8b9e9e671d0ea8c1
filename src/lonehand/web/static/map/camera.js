// Which part of the map is in view.

const CLOSEST = 110; // pixels to the square
const TOOLS = 60; // pixels that the map's buttons and dice take of its height
const DRAWS_BACK = 0.7;
const GLIDE_MS = 320;
const still = matchMedia("(prefers-reduced-motion: reduce)");
const phone = matchMedia("(max-width: 860px)");
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  /** The point in the middle of the view, and the pixels to a square. */
  x = 0;
  y = 0;
  scale = 40;
  /** @type {import("./geometry.js").Box} */ bounds = { x: 0, y: 0, width: 8, height: 8 };
  /** The scale that the player last zoomed to. @type {number | undefined} */ liked;
  #size;
  #glide = 0;
  #heading = null;

  /**
   * @param {SVGSVGElement} drawing fills the view
   * @param {SVGSVGElement[]} sheets each holds the whole map, and slides about under the drawing
   * @param {() => void} moved
   */
  constructor(drawing, sheets, moved) {
    this.drawing = drawing;
    this.sheets = sheets;
    this.moved = moved;
    this.measure();
  }

  /** The scale at which a figure is easy to make out and to hit. */
  get comfortable() {
    return phone.matches ? 38 : 52;
  }

  measure() {
    const { width, height } = this.drawing.getBoundingClientRect();
    // On a phone the question grows from below; the top edge stays put, and so do the figures.
    if (this.#size) this.y += (height - this.#size.height) / 2 / this.scale;
    this.#size = { width: width || 1, height: height || 1 };
  }

  /** The point of the map under a pointer. */
  pointAt({ clientX, clientY }) {
    const box = this.drawing.getBoundingClientRect();
    return [this.x + (clientX - box.x - box.width / 2) / this.scale, this.y + (clientY - box.y - box.height / 2) / this.scale];
  }

  squareAt(event) {
    return this.pointAt(event).map(Math.floor);
  }

  /** Where a point of the map is, in pixels from the view's corner. */
  pixelOf([x, y]) {
    return [(x - this.x) * this.scale + this.#size.width / 2, (y - this.y) * this.scale + this.#size.height / 2];
  }

  pan(across, down) {
    this.#go({ x: this.x + across / this.scale, y: this.y + down / this.scale, scale: this.scale });
  }

  /** Zoom, keeping one point of the map where it is. */
  zoom(factor, [x, y] = [this.x, this.y]) {
    const scale = clamp(this.scale * factor, Math.min(this.scaleFor(this.bounds) * 0.8, this.scale), CLOSEST);
    this.liked = scale;
    const shrink = this.scale / scale;
    this.#go({ x: x + (this.x - x) * shrink, y: y + (this.y - y) * shrink, scale });
  }

  scaleFor({ width, height }) {
    const tall = Math.max(this.#size.height - TOOLS, TOOLS);
    return Math.min(this.#size.width / (width + 1), tall / (height + 1), this.comfortable);
  }

  /** Put a box in the middle, with as little empty table beside the map as may be. */
  frame(box, scale = this.scaleFor(box)) {
    const middle = (axis, extent) => {
      const half = this.#size[extent] / scale / 2 - 0.5;
      const [from, span] = [this.bounds[axis], this.bounds[extent]];
      return span < 2 * half ? from + span / 2 : clamp(box[axis] + box[extent] / 2, from + half - 1, from + span - half + 1);
    };
    this.#go({ x: middle("x", "width"), y: middle("y", "height"), scale }, true);
  }

  /** Bring a box into view, if it is not there already, drawing back a little if it does not fit. */
  reveal(box) {
    const { x, y, scale } = this.#heading ?? this;
    const overflows = (at, axis, extent) => Math.abs(box[axis] + box[extent] / 2 - at) + box[extent] / 2 > this.#size[extent] / scale / 2;
    if (!overflows(x, "x", "width") && !overflows(y, "y", "height")) return;
    const liked = this.liked ?? this.comfortable;
    const fitting = Math.min(this.#size.width / box.width, this.#size.height / box.height);
    this.frame(box, clamp(fitting, Math.min(liked, this.comfortable * DRAWS_BACK), liked));
  }

  /** @returns {import("./geometry.js").Box} */
  get seen() {
    const [width, height] = [this.#size.width / this.scale, this.#size.height / this.scale];
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  draw() {
    this.drawing.setAttribute("viewBox", Object.values(this.seen).join(" "));
    const { x, y, width, height } = this.bounds;
    const sheet = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
    for (const node of this.sheets) {
      const wanted = { viewBox: Object.values(sheet).join(" "), width: `${sheet.width * this.scale}`, height: `${sheet.height * this.scale}` };
      for (const [name, value] of Object.entries(wanted)) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      node.style.setProperty("translate", this.pixelOf([sheet.x, sheet.y]).map((part) => `${Math.round(part)}px`).join(" "));
    }
    this.moved();
  }

  #go(view, gliding = false) {
    cancelAnimationFrame(this.#glide);
    const { x, y, width, height } = this.bounds;
    const to = { x: clamp(view.x, x, x + width), y: clamp(view.y, y, y + height), scale: view.scale };
    const from = { x: this.x, y: this.y, scale: this.scale };
    const began = performance.now();
    const atOnce = !gliding || still.matches || !this.drawing.hasAttribute("viewBox");
    const step = () => {
      const done = atOnce ? 1 : Math.min((performance.now() - began) / GLIDE_MS, 1);
      const eased = 1 - (1 - done) ** 3;
      for (const part of Object.keys(to)) this[part] = from[part] + (to[part] - from[part]) * eased;
      this.#heading = done < 1 ? to : null;
      this.draw();
      if (done < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }
}
