// The whole dungeon at a glance, while the map shows only a part of it.
import { put, svg } from "../base/dom.js";
import { area, centre, floorOf } from "./geometry.js";

export class Minimap {
  #window = svg("rect", { class: "window" });

  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
    this.drawing = document.getElementById("minimap");
    this.drawing.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.drawing.getScreenCTM().inverse());
      camera.frame({ x, y, width: 0, height: 0 }, camera.scale);
    });
  }

  draw({ layout, facedown, figures }) {
    const { x, y, width, height } = this.camera.bounds;
    const floor = (hidden) => area(layout.tiles.filter((_, index) => facedown.includes(index) === hidden).flatMap(floorOf));
    const radius = Math.max(0.6, Math.max(width, height) / 70);
    this.drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    put(
      this.drawing,
      svg("path", { class: "explored", d: floor(false) }),
      svg("path", { class: "unseen", d: floor(true) }),
      svg("path", { class: "objective", d: area(layout.goal) }),
      figures.map(({ side, square }) => svg("circle", { class: side, cx: centre(square)[0], cy: centre(square)[1], r: radius })),
      this.#window,
    );
  }

  follow() {
    const { seen, bounds } = this.camera;
    for (const [name, value] of Object.entries(seen)) this.#window.setAttribute(name, value);
    this.drawing.classList.toggle("needless", seen.width >= bounds.width && seen.height >= bounds.height);
  }
}
