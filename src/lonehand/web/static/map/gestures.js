// Mouse and touch on the map: drag to pan, wheel or pinch to zoom, and drag a figure to place it.

const SLOP = 7; // pixels that a click may wander

/**
 * @param {import("./camera.js").Camera} camera
 * @param {{lift: (event: PointerEvent) => string | undefined,
 *   carry: (figure: string, point: number[]) => void,
 *   drop: (figure: string, square: number[] | null) => void}} figures
 */
export function bindGestures(camera, figures) {
  const { drawing } = camera;
  const pointers = new Map();
  let dragged = false;
  let carried;

  const spread = () => {
    const [a, b = a] = pointers.values();
    return {
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
    };
  };
  const letGo = (square) => {
    if (carried && dragged) figures.drop(carried, square);
    carried = undefined;
  };

  drawing.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    if (pointers.size > 1) return letGo(null);
    dragged = false;
    carried = figures.lift(event);
  });
  drawing.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !event.buttons) return;
    if (!dragged && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SLOP) return;
    dragged = true;
    drawing.setPointerCapture(event.pointerId);
    const before = spread();
    pointers.set(event.pointerId, event);
    if (carried) return figures.carry(carried, camera.pointAt(event));
    const after = spread();
    camera.pan(before.clientX - after.clientX, before.clientY - after.clientY);
    if (before.apart) camera.zoom(after.apart / before.apart, camera.pointAt(after));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    drawing.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      letGo(type === "pointerup" ? camera.squareAt(event) : null);
    });
  }
  // A quick drag would otherwise count as a fling, and the browser would swallow the next tap.
  drawing.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault(), { passive: false });
  // The click that ends a drag chooses nothing, and must not skip the animation that the drop began.
  window.addEventListener("click", (event) => dragged && drawing.contains(event.target) && event.stopPropagation(), true);
  drawing.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), camera.pointAt(event));
    },
    { passive: false },
  );
}
