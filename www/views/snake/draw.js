// Draws the Snake board: shapes when cells are large enough, the engine's picture when not.

import { centre, DELTAS, DIRECTIONS, drawFlaws, drawGround, drawRulers, grown, multiples } from "../grid.js";
import { ARROW, CROSS } from "../shapes.js";

/** @import { Pen } from "../pen.js" */
/** @import { Point } from "../view.js" */
/** @typedef {import("../view.js").Scene<"snake">} Scene */

export const APPLE =
  "M0-20C-14-32-36-26-36 2-36 22-20 40-8 38-4 37-2 36 0 36S4 37 8 38C20 40 36 22 36 2 36-26 14-32 0-20Z";
export const WALL = "M-44-44h88v26h-88zM-44-13h41v26h-41zM3-13h41v26H3zM-44 18h88v26h-88z";
const LEAF = "M0-22C0-38 10-46 24-44 22-32 14-24 0-22Z";
export const HEAD = "M-34-30C-20-42 14-40 32-22 44-10 44 10 32 22 14 40-20 42-34 30-44 18-44-18-34-30Z";
const EYES = "M20-17a11 11 0 1 0 0 .1zM20 17a11 11 0 1 0 0 .1z";
const PUPILS = "M19-16a6 6 0 1 0 0 .1zM19 16a6 6 0 1 0 0 .1z";
const TONGUE = "M38 0H50M50 0l4-4M50 0l4 4";
const TAIL = "M50-29C20-29-10-16-36 0-10 16 20 29 50 29Z";
const CHEVRON = "M-22-36L22 0-22 36";

/** Below this many pixels to a cell, the engine paints. */
const SHAPES_FROM = 9;
const FEW_LEGS = 150;
/** @type {Record<keyof import("#engine/stepjudge.js").SnakeInks, string>} */
const INKS = { wall: "stone", apple: "red", ahead: "ahead", travelled: "blue", body: "green" };

/** @param {Pen} pen @param {Scene} scene */
export function draw(pen, scene) {
  const { state, omits } = scene;
  const board = { left: 0, top: 0, right: state.size, bottom: state.size };
  const window = grown(pen.window, 1);
  drawGround(pen, board, "board");
  if (pen.scale < SHAPES_FROM) {
    pen.picture(scene, board, omits?.trail ? { ...INKS, travelled: "board" } : INKS);
    drawDirections(pen, scene, "ahead");
    if (!omits?.trail) drawDirections(pen, scene, "travelled");
    if (state.length > 1) pen.sprite(TAIL, centre(state.tail), 12, { fill: "green-deep" }, tailDirection(scene));
  } else {
    drawPath(pen, scene, "ahead");
    if (!omits?.trail) drawPath(pen, scene, "travelled");
    for (const wall of scene.rows("walls", { window })) pen.sprite(WALL, centre(wall), pen.scale, { fill: "stone" });
    for (const apple of scene.rows("apples", { window })) {
      pen.sprite(APPLE, centre(apple), pen.scale * 0.72, { fill: "red" });
      pen.sprite(LEAF, centre(apple), pen.scale * 0.72, { fill: "green" });
    }
    pen.within(board, () => drawBody(pen, scene));
  }
  drawFlaws(pen, scene.rows("flaws", { window }));
  drawHead(pen, scene);
  drawRefusal(pen, scene);
  if (!omits?.rulers) drawRulers(pen, board, state.head, "top");
}

/**
 * The lines of a leg: one from the cell before it, or two stubs if it crosses the edge. They are
 * cut to the window, since a dashed line a thousand cells long is slow even when out of sight.
 * @param {Pen} pen
 * @param {import("#engine/stepjudge.js").DrawnLeg} leg
 */
function trace(pen, leg) {
  const [dx, dy] = DELTAS[leg.direction];
  const [x, y] = centre(leg);
  const { left, top, right, bottom } = grown(pen.window, 1);
  /** @param {number} along @returns {Point} */
  const at = (along) => [x + dx * along, y + dy * along];
  const seen = (dx ? [left - x, right - x] : [top - y, bottom - y]).map((offset) => Math.round(offset * (dx + dy)));
  const [from, to] = [Math.max(Math.min(...seen), leg.start), Math.min(Math.max(...seen), leg.end)];
  const lines = [...(from < to ? [[at(from), at(to)]] : []), ...(leg.exit ? [[at(leg.exit - 0.5), at(leg.exit)]] : [])];
  return { at, from, to, lines, edges: leg.exit ? [at(leg.start), at(leg.exit)] : [] };
}

/** @param {Pen} pen @param {Scene} scene @param {"ahead" | "travelled"} layer */
function drawPath(pen, scene, layer) {
  const { scale } = pen;
  const isAhead = layer === "ahead";
  const stroke = isAhead ? "ahead" : "blue";
  const width = Math.max(1.5, scale * (isAhead ? 0.04 : 0.075));
  for (const leg of scene.rows(layer, { window: grown(pen.window, 1) })) {
    const { at, from, to, lines, edges } = trace(pen, leg);
    pen.lines(lines, { stroke, width, dash: isAhead ? [width, width * 2.4] : [] });
    for (const along of multiples(Math.max(from + 0.5, edges.length / 2), to, scale < 24 ? 4 : 2)) {
      pen.sprite(CHEVRON, at(along - 0.5), Math.max(8, scale * 0.24), { stroke, width: 22 }, leg.direction);
    }
    for (const edge of edges) pen.sprite(ARROW, edge, Math.min(13, scale * 0.8), { fill: stroke }, leg.direction);
  }
}

/**
 * Arrows on the engine's picture of the path, while its legs are few.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {"ahead" | "travelled"} layer
 */
function drawDirections(pen, scene, layer) {
  const legs = scene.rows(layer, { window: pen.window });
  const fill = layer === "ahead" ? "ahead" : "blue";
  for (const leg of legs.length <= FEW_LEGS ? legs : []) {
    const { at, from, to, edges } = trace(pen, leg);
    const middle = (to - from) * pen.scale > 24 ? [at((from + to) / 2)] : [];
    for (const point of [...middle, ...edges]) pen.sprite(ARROW, point, 9, { fill }, leg.direction);
  }
}

/** The way from the tail to the next cell of the body. @param {Scene} scene */
function tailDirection({ state, event }) {
  return DIRECTIONS.indexOf(event(state.step - state.length + 2).made?.direction ?? state.direction);
}

/** @param {Pen} pen @param {Scene} scene */
function drawBody(pen, scene) {
  const { state } = scene;
  if (state.length === 1) return;
  const lines = scene.rows("spine", { window: grown(pen.window, 1) }).flatMap((leg) => trace(pen, leg).lines);
  const [tail, direction] = [centre(state.tail), tailDirection(scene)];
  // The body stops short of the tail's centre, and a tapering tip takes over.
  const [dx, dy] = DELTAS[direction];
  /** @param {Point} point @returns {Point} */
  const trimmed = ([x, y]) => (x === tail[0] && y === tail[1] ? [x + dx * 0.55, y + dy * 0.55] : [x, y]);
  const body = lines.map((line) => line.map(trimmed));
  pen.lines(body, { stroke: "green", width: pen.scale * 0.58 });
  pen.sprite(TAIL, tail, pen.scale, { fill: "green" }, direction);
  pen.lines(body, { stroke: "green-deep", width: pen.scale * 0.13, dash: [0, pen.scale / 3] });
}

/** @param {Pen} pen @param {Scene} scene */
function drawHead(pen, { state }) {
  const [head, size, direction] = [centre(state.head), Math.max(pen.scale, 15), DIRECTIONS.indexOf(state.direction)];
  if (pen.scale < SHAPES_FROM) pen.circle(head, 13, { fill: "surface", stroke: "green-deep", width: 2, alpha: 0.85 });
  pen.sprite(TONGUE, head, size, { stroke: "red", width: 4 }, direction);
  pen.sprite(HEAD, head, size, { fill: "green-deep" }, direction);
  pen.sprite(EYES, head, size, { fill: "white" }, direction);
  pen.sprite(PUPILS, head, size, { fill: "black" }, direction);
}

/**
 * The refused move is marked all along, faintly until it is reached.
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawRefusal(pen, { state, event }) {
  const cell = state.refused ?? event(Number.MAX_SAFE_INTEGER).refused?.to;
  if (!cell) return;
  const size = Math.max(pen.scale * (state.done ? 0.8 : 0.45), 14);
  if (state.done) pen.circle(centre(cell), size / 2, { fill: "surface", stroke: "red", width: size / 14 });
  pen.sprite(CROSS, centre(cell), size * 0.8, { stroke: "red", width: 16, alpha: state.done ? 1 : 0.7 });
}
