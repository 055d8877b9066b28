// Turns mouse, pen and touch on a canvas into taps, strokes, pans and zooms.

/** @import { Point } from "../views/view.js" */
/**
 * Places are in pixels from the canvas's top left corner.
 * @typedef {object} Handlers
 * @property {(pixel: Point | null) => void} hover
 * @property {(pixel: Point) => void} tap
 * @property {(pixel: Point) => void} doubleTap
 * @property {() => boolean} paints Whether a drag is a stroke rather than a pan.
 * @property {(pixel: Point, isStart: boolean) => void} stroke
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, pixel: Point) => void} zoom
 * @property {() => boolean} takesWheel Whether a plain wheel zooms. Otherwise it is the page's.
 */

/** How far a tap may wander, in pixels. */
const SLACK = 6;

/** @param {HTMLCanvasElement} canvas @param {Handlers} on */
export function watchGestures(canvas, on) {
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  const down = new Map();
  /** @type {"tap" | "stroke" | "pan"} */
  let gesture = "tap";

  /** @param {MouseEvent} event @returns {Point} */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const stretch = canvas.clientWidth / width;
    return [(clientX - left) * stretch, (clientY - top) * stretch];
  };
  /** @param {Point} a @param {Point} b */
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    gesture = down.size > 1 || event.button === 1 ? "pan" : "tap";
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    if (!from) return on.hover(to);
    if (gesture === "tap") {
      if (distance(from, to) < SLACK) return;
      gesture = on.paints() ? "stroke" : "pan";
      if (gesture === "stroke") on.stroke(from, true);
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, to);
    if (gesture === "stroke") {
      // A quick hand skips pixels, and so cells.
      const stops = Math.ceil(distance(from, to) / 4);
      for (let stop = 1; stop <= stops; stop++) {
        on.stroke([from[0] + ((to[0] - from[0]) * stop) / stops, from[1] + ((to[1] - from[1]) * stop) / stops], false);
      }
      return;
    }
    if (other)
      on.zoom(distance(to, other) / Math.max(1, distance(from, other)), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
    on.pan((to[0] - from[0]) / down.size, (to[1] - from[1]) / down.size);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && gesture === "tap") on.tap(pixelOf(event));
  });
  canvas.addEventListener("dblclick", (event) => on.doubleTap(pixelOf(event)));
  canvas.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && on.hover(null));

  /** A pinch on a touchpad comes as a wheel with Ctrl held. @param {WheelEvent} event */
  const wheel = (event) => {
    if (!event.ctrlKey && !event.metaKey && !on.takesWheel()) return;
    event.preventDefault();
    const turn = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) * (event.deltaMode ? 16 : 1), 30);
    on.zoom(Math.exp(-turn / 100), pixelOf(event));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
