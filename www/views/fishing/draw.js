// Draws the sea: shapes for a few sharks or large cells, the engine's picture for a crowd.

import { clamp } from "../../clamp.js";
import { cellName, centre, drawFlaws, drawGround, drawRulers, grown } from "../grid.js";
import { ARROW } from "../shapes.js";

/** @import { Pen } from "../pen.js" */
/** @import { Point } from "../view.js" */
/** @import { FishingInks, FishingPhase, SeenShark } from "#engine/stepjudge.js" */
/** @typedef {import("../view.js").Scene<"fishing">} Scene */

export const SHARK =
  "M48 0C40-14 24-20 10-20L-8-38-9-18C-18-15-26-10-32-6L-48-22-42 0-48 22-32 6C-26 10-18 15-9 18L-8 38 10 20C24 20 40 14 48 0Z";
export const BITE = "M0-48L11-27 34-34 27-11 48 0 27 11 34 34 11 27 0 48-11 27-34 34-27 11-48 0-27-11-34-34-11-27Z";
export const BOAT = "M-62 22H14L0 48H-48Z";
const FIGURE = "M-14-22a11 11 0 1 0 0 .1zM-38 22C-38-14-12-14-12 22Z";
const ROD = "M-20 6L0-46V48";

/** Shapes are drawn for cells of at least this many pixels, or for at most this many sharks. */
const SHAPES_FROM = 18;
const FEW = 300;
/** Every shark's swim is traced only while they are this few. */
const TRACED = 24;
/** @type {Record<keyof FishingInks, string>} */
const INKS = { small: "shark-small", large: "shark" };

/** @param {string | null} phase */
export const phaseOf = (phase) => /** @type {FishingPhase | null} */ (phase);

/** @param {Pen} pen @param {Scene} scene */
export function draw(pen, scene) {
  const { state } = scene;
  const sea = { left: 0, top: 0, right: state.cols, bottom: state.rows };
  const window = grown(pen.window, 1);
  drawGround(pen, sea, "water");
  if (state.angler) pen.box({ ...sea, left: state.angler - 1, right: state.angler }, { fill: "gold", alpha: 0.22 });
  const { swimmers, eaten } = scene.event();
  if (pen.scale >= SHAPES_FROM || swimmers <= FEW) {
    const sharks = scene.rows("sharks", { window });
    if (phaseOf(scene.phase) === "swim")
      for (const { id } of sharks) if (swimmers <= TRACED || id === scene.selected) drawSwim(pen, scene, id);
    if (eaten) {
      for (const cell of scene.rows("meals", { window }))
        pen.sprite(BITE, centre(cell), pen.scale * 1.05, { fill: "red", alpha: 0.55 });
    }
    drawSharks(pen, sharks);
  } else {
    pen.picture(scene, sea, INKS);
  }
  if (scene.selected) drawRoute(pen, scene);
  drawFlaws(pen, scene.rows("flaws", { window }));
  if (!scene.omits?.rulers) drawRulers(pen, sea, { col: state.angler }, "bottom");
  drawAngler(pen, scene);
}

/** @param {Pen} pen @param {SeenShark[]} sharks */
function drawSharks(pen, sharks) {
  const cell = Math.max(pen.scale, 9);
  const largest = sharks.reduce((most, shark) => Math.max(most, shark.size), 1);
  /** How many have been drawn in each cell, so that those that meet fan out. @type {Map<string, number>} */
  const crowd = new Map();
  for (const { row, col, direction, speed, size } of sharks.sort((a, b) => b.size - a.size)) {
    const earlier = crowd.get(`${row} ${col}`) ?? 0;
    crowd.set(`${row} ${col}`, earlier + 1);
    const spread = earlier ? cell * 0.3 : 0;
    const point = pen.shifted(centre({ row, col }), spread * Math.cos(earlier * 2.4), spread * Math.sin(earlier * 2.4));
    const length = cell * (earlier ? 0.6 : 0.72 + (0.24 * size) / largest);
    pen.sprite(SHARK, point, length, { fill: "shark", stroke: earlier ? "water" : undefined, width: 5 }, direction);
    if (cell < 28) continue;
    const digits = String(size).length;
    const plate = digits > 2 ? "shark" : undefined;
    pen.text(String(size), point, Math.min(length * 0.3, (cell * 1.15) / digits), { fill: "water", bold: true, plate });
    if (cell < 44 || earlier) continue;
    const corner = pen.shifted(point, cell * 0.47, cell * 0.38);
    pen.text(`»${speed}`, corner, Math.min(15, cell * 0.21), { fill: "shark", align: "right", room: cell * 0.9 });
  }
}

/**
 * Each stretch between bounces lies a little beside the last.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} piece
 */
function drawSwim(pen, scene, piece) {
  const points = scene.rows("swim", { piece }).map(centre);
  const isVertical = points.some(([, y]) => y !== points[0][1]);
  const line = points.slice(1).flatMap((to, stretch) => {
    const aside = (stretch - (points.length - 2) / 2) * Math.min(7, pen.scale / 6);
    return [points[stretch], to].map((point) => pen.shifted(point, isVertical ? aside : 0, isVertical ? 0 : aside));
  });
  pen.lines([line], { stroke: "blue", width: 2, alpha: 0.7 });
  pen.circle(line[0], 3.5, { fill: "blue" });
}

/** The selected shark's place at each second. @param {Pen} pen @param {Scene} scene */
function drawRoute(pen, { rows, selected }) {
  const route = rows("route", { piece: selected });
  pen.lines([route.map(centre)], { stroke: "ghost", width: 2, dash: [2, 5] });
  /** The seconds at which it is in each cell. @type {Map<string, number[]>} */
  const visits = new Map();
  route.forEach((cell, second) => {
    visits.set(cellName(cell), [...(visits.get(cellName(cell)) ?? []), second]);
  });
  for (const seconds of visits.values()) {
    const point = centre(route[seconds[0]]);
    const label = seconds.slice(0, 3).join(", ") + (seconds.length > 3 ? "…" : "");
    if (pen.scale < 28) pen.circle(point, 2.5, { fill: "ghost" });
    else pen.text(label, pen.shifted(point, 0, -pen.scale * 0.37), 11, { plate: "ghost" });
  }
  const now = route[rows("standing")[0].swum];
  if (now) pen.circle(centre(now), Math.max(pen.scale / 2, 9), { stroke: "ghost", width: 3 });
}

/**
 * He keeps to the canvas's top when the surface is out of sight.
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawAngler(pen, { state, phase, rows, event }) {
  const size = clamp(pen.scale * 0.8, 30, 46);
  const [{ angler, fished }] = rows("standing");
  const x = Math.max(angler - 0.5, -4 / pen.scale);
  /** @type {Point} */
  const point = [x, Math.max(-(size * 0.48) / pen.scale, pen.window.top + (size * 0.55) / pen.scale)];
  const hooked = fished < state.step ? null : event().catch;
  if (phaseOf(phase) === "catch") {
    /** @type {Point} */
    const end = hooked ? centre(hooked.cell) : [x, state.rows];
    pen.lines([[point, pen.shifted(end, 0, hooked ? -pen.scale / 2 : 0)]], {
      stroke: "ink",
      width: 1.5,
      dash: hooked ? [] : [3, 5],
    });
    if (hooked) pen.circle(end, Math.max(pen.scale / 2, 8), { stroke: "warning", width: 3 });
    else pen.sprite(ARROW, end, 9, { fill: "ink" }, 2);
  }
  pen.sprite(ROD, point, size, { stroke: "ink", width: 4 });
  pen.sprite(FIGURE, point, size, { fill: "ink" });
  pen.sprite(BOAT, point, size, { fill: "gold" });
  if (hooked)
    pen.text(`+${hooked.size}`, pen.shifted(point, 14 + 4 * String(hooked.size).length, -size * 0.2), 13, {
      plate: "green-deep",
    });
}
