// The whole dungeon at a glance, while the map shows only a part of it.
import { put, svg } from "../base/dom.js";
import { patch } from "../base/patching.js";
import { area, centre, floorOf } from "./geometry.js";

export class Minimap {
  #window = svg("rect", { class: "window" });

  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
    this.drawing = document.getElementById("minimap");
    put(this.drawing, svg("g"), svg("g"), this.#window);
    this.drawing.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.drawing.getScreenCTM().inverse());
      camera.frame({ x, y, width: 0, height: 0 }, camera.scale);
    });
  }

  draw({ layout, facedown, figures }) {
    const { x, y, width, height } = this.camera.bounds;
    const radius = Math.max(0.6, Math.max(width, height) / 70);
    const floor = (hidden) => layout.tiles.filter((_, index) => facedown.includes(index) === hidden);
    const [ground, dots] = this.drawing.children;
    this.drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    patch(ground, [["explored", floor(false)], ["unseen", floor(true)], ["objective", [], layout.goal]], ([kind, tiles, squares]) =>
      svg("path", { class: kind, d: area(squares ?? tiles.flatMap(floorOf)) }),
    );
    patch(dots, figures.map(({ side, square }) => [side, ...centre(square), radius]), ([side, cx, cy, r]) => svg("circle", { class: side, cx, cy, r }));
  }

  follow() {
    const { seen, bounds } = this.camera;
    for (const [name, value] of Object.entries(seen)) this.#window.setAttribute(name, value);
    this.drawing.classList.toggle("needless", seen.width >= bounds.width && seen.height >= bounds.height);
  }
}
