// Turns mouse, pen and touch on the board into taps, strokes, pans and zooms.

/** @import { Point } from "../views/view.js" */

/** How far a tap may wander, in pixels. */
const SLACK = 6;

/** @param {import("./board.js").Board} board @param {import("./model/player.js").Player} player @param {import("./screen.js").Host} host */
export function watchGestures(board, player, host) {
  const [{ canvas }, { viewport }] = [board, player];
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  const down = new Map();
  /** @type {"tap" | "stroke" | "pan"} */
  let gesture = "tap";

  /** From the canvas's top left corner. @param {MouseEvent} event @returns {Point} */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const stretch = canvas.clientWidth / width;
    return [(clientX - left) * stretch, (clientY - top) * stretch];
  };
  /** @param {Point} a @param {Point} b */
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  /** Uses the tool once on each spot that a drag passes. @param {Point} pixel @param {boolean} isStart */
  const stroke = (pixel, isStart) => {
    if ((board.pointAt(pixel) || isStart) && player.cursor) host.tool?.use(player.cursor, isStart);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    gesture = down.size > 1 || event.button === 1 ? "pan" : "tap";
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    if (!from) return board.pointAt(to);
    if (gesture === "tap") {
      if (distance(from, to) < SLACK) return;
      gesture = host.tool?.paints ? "stroke" : "pan";
      if (gesture === "stroke") stroke(from, true);
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, to);
    if (gesture === "stroke") {
      // A quick hand skips pixels, and so cells.
      const stops = Math.ceil(distance(from, to) / 4);
      for (let stop = 1; stop <= stops; stop++) {
        stroke([from[0] + ((to[0] - from[0]) * stop) / stops, from[1] + ((to[1] - from[1]) * stop) / stops], false);
      }
      return;
    }
    if (other)
      viewport.zoom(distance(to, other) / Math.max(1, distance(from, other)), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
    viewport.pan((to[0] - from[0]) / down.size, (to[1] - from[1]) / down.size);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId) || gesture !== "tap") return;
    board.pointAt(pixelOf(event));
    board.activate();
  });
  // A way to any part of a large board that needs no dragging.
  canvas.addEventListener("dblclick", (event) => host.tool || viewport.zoom(2.5, pixelOf(event)));
  canvas.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && player.point(null));

  /** A pinch on a touchpad comes as a wheel with Ctrl held. @param {WheelEvent} event */
  const wheel = (event) => {
    if (!event.ctrlKey && !event.metaKey && !host.takesWheel) return;
    event.preventDefault();
    const turn = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) * (event.deltaMode ? 16 : 1), 30);
    viewport.zoom(Math.exp(-turn / 100), pixelOf(event));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
