// Draws the target: each dart while they are few, the engine's picture of their density when not.
// Drawing units are the target's, with y turned downward.

import { clamp } from "../../clamp.js";
import { CROSS } from "../shapes.js";

/** @import { Pen } from "../pen.js" */
/** @import { Point } from "../view.js" */
/** @typedef {import("../view.js").Scene<"darts">} Scene */

/** Darts farther out than this are drawn here, at the frame. */
const REACH = 212;
export const FRAME = { left: -REACH - 4, top: -REACH - 4, right: REACH + 4, bottom: REACH + 4 };

export const DOT = "M30 0a30 30 0 1 0 0 .1z";

/** A test with more darts than this shows as density. */
const FEW = 1500;

/** @param {{ x: number, y: number }} dart @returns {Point} */
export const pointOf = ({ x, y }) => [clamp(x, -REACH, REACH), clamp(-y, -REACH, REACH)];

/** @param {Pen} pen @param {Scene} scene */
export function draw(pen, scene) {
  const { state, hidden, omits } = scene;
  const { number, within, count: all } = scene.event();
  const count = hidden.path ? number : all;
  const rings = scene.rows("rings");
  pen.box(FRAME, { fill: "board", stroke: "grid" }, 12);
  for (const { radius, points } of rings) {
    const fill = radius === within && count <= FEW ? "ring-hit" : points % 2 ? "surface" : "ring";
    pen.circle([0, 0], radius * pen.scale, { fill });
  }
  if (count > FEW) {
    /** @type {Record<keyof import("#engine/stepjudge.js").DartsInks, string>} */
    const inks = { hit: number ? "blue" : "ahead" };
    pen.picture(scene, FRAME, inks, state.step + (number ? 0 : count));
  }
  drawScale(pen, rings, !omits?.rulers);
  if (count <= FEW) drawDarts(pen, scene, count > 200 ? 9 : 15);
  if (state.dart) drawCurrent(pen, state.dart, !omits?.trail);
}

/** @param {Pen} pen @param {Scene} scene @param {number} size */
function drawDarts(pen, { rows, state }, size) {
  // The last is the current one, which is drawn in another colour.
  for (const dart of rows("darts").slice(0, state.dart ? -1 : undefined)) {
    if (dart.points) pen.sprite(DOT, pointOf(dart), size, { fill: "blue" });
    else pen.sprite(CROSS, pointOf(dart), size, { stroke: "blue", width: 13 });
  }
  for (const dart of rows("coming")) {
    pen.sprite(dart.points ? DOT : CROSS, pointOf(dart), size, { stroke: "ahead", width: 13 });
  }
  for (const dart of rows("flaws")) pen.square(pointOf(dart), size + 6, { stroke: "warning", width: 2.5 });
}

/**
 * The circles, their points up the y axis and their radii along the x axis.
 * @param {Pen} pen
 * @param {import("#engine/stepjudge.js").Ring[]} rings
 * @param {boolean} hasAxes
 */
function drawScale(pen, rings, hasAxes) {
  const width = (rings[0].radius - rings[1].radius) * pen.scale;
  const size = clamp(width * 0.55, 10, 18);
  const labelEvery = width > 34 ? 1 : width > 14 ? 2 : 5;
  /** @param {Point} from @param {Point} to */
  const axis = (from, to) => [from, to];
  const axes = [axis([-REACH, 0], [REACH, 0]), axis([0, width / 4 / pen.scale], [0, REACH])];
  if (hasAxes) pen.lines(axes, { stroke: "border", alpha: 0.5 });
  for (const { radius, points } of rings) {
    pen.circle([0, 0], radius * pen.scale, { stroke: "border" });
    if (width >= 9 || points % 3 === 1)
      pen.text(String(points), pen.shifted([0, -radius], 0, width / 2), size, { bold: true });
    if (hasAxes && (points - 1) % labelEvery === 0)
      pen.text(String(radius), pen.shifted([radius, 0], -2, 9), 10, { fill: "ink", align: "right" });
  }
}

/**
 * The dart just thrown, with the right triangle that gives x² + y².
 * @param {Pen} pen
 * @param {import("#engine/stepjudge.js").ScoredDart} dart
 */
export function drawCurrent(pen, { x, y, points }, hasTriangle = true) {
  const point = pointOf({ x, y });
  if (hasTriangle) {
    pen.lines([[[0, 0], [point[0], 0], point]], { stroke: "red", width: 1.5, dash: [3, 4] });
    pen.lines([[[0, 0], point]], { stroke: "red", width: 2 });
  }
  if (points) pen.circle(point, 7, { fill: "red", stroke: "surface", width: 2 });
  else pen.sprite(CROSS, point, 22, { stroke: "red", width: 16 });
  labelDart(pen, point, `(${x}, ${y}) +${points}`, "red");
}

/**
 * A label beside a dart, on the side of the centre, so that it stays within the frame.
 * @param {Pen} pen
 * @param {Point} point
 * @param {string} text
 * @param {string} plate
 * @param {number} line 1 for the label nearest to the dart, 2 for the next.
 */
export function labelDart(pen, [x, y], text, plate, line = 1) {
  const room = Math.max(0, REACH - (text.length * 3.8) / pen.scale);
  const down = 22 * line * (y < 0 ? 1 : -1);
  pen.text(text, pen.shifted([clamp(x, -room, room), y], 0, down), 13, { plate });
}
