// What boards of cells share: their geometry, their ground and their row and column numbers.
// A cell is one unit wide, and the board's top left corner is the origin.

import { clamp } from "../clamp.js";

/** @import { Cell } from "#engine/stepjudge.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Box, Point, Space } from "./view.js" */

/** The change in x and y for a direction as layers number them: up, right, down, left. */
export const DELTAS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const DIRECTIONS = ["up", "right", "down", "left"];

/** @param {Cell} cell @returns {Point} */
export const centre = ({ row, col }) => [col - 0.5, row - 0.5];

/** @param {Cell} cell */
export const cellName = ({ row, col }) => `(${row}, ${col})`;

/** A window that holds one cell's centre. @param {Cell} cell @returns {Box} */
export const around = ({ row, col }) => ({ left: col - 0.9, top: row - 0.9, right: col - 0.1, bottom: row - 0.1 });

/** @param {Box} box @param {number} by @returns {Box} */
export const grown = ({ left, top, right, bottom }, by) => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

/**
 * @template {import("../types/index.js").Problem} P
 * @param {(state: import("./scene.js").StateOf<P>) => [number, number]} shape Rows and columns.
 * @param {Box} margin
 * @param {number} readable
 * @returns {Space<P>}
 */
export function gridSpace(shape, margin, readable) {
  return {
    margin,
    readable,
    legible: 9,
    stride: 1,
    pointOf: ([row, col]) => centre({ row, col }),
    bounds: (state) => ({ left: 0, top: 0, right: shape(state)[1], bottom: shape(state)[0] }),
    spotAt([x, y], state) {
      const [rows, cols] = shape(state);
      return x >= 0 && x < cols && y >= 0 && y < rows ? [Math.floor(y) + 1, Math.floor(x) + 1] : null;
    },
  };
}

/** The multiples of `every` from one number to another. @param {number} from @param {number} to */
export function multiples(from, to, every = 1) {
  const first = Math.ceil(from / every);
  return Array.from({ length: Math.floor(to / every) - first + 1 }, (_, index) => (first + index) * every);
}

/** @param {Pen} pen @param {Box} board @param {string} fill */
export function drawGround(pen, board, fill) {
  const { window } = pen;
  const seen = {
    left: Math.max(0, window.left - 1),
    top: Math.max(0, window.top - 1),
    right: Math.min(board.right, window.right + 1),
    bottom: Math.min(board.bottom, window.bottom + 1),
  };
  pen.box(seen, { fill });
  if (pen.scale >= 8) {
    /** @param {Point} from @param {Point} to */
    const line = (from, to) => pen.lines([[from, to]], { stroke: "grid" });
    for (const y of multiples(seen.top, seen.bottom)) line([seen.left, y], [seen.right, y]);
    for (const x of multiples(seen.left, seen.right)) line([x, seen.top], [x, seen.bottom]);
  }
  pen.box(seen, { stroke: "border", width: 1.5 });
}

/** The size of the row and column numbers, and the width that they take up to some number, in pixels. @param {number} scale */
export function rulerType(scale) {
  const size = clamp(scale / 3.4, 11, 22);
  return { size, roomFor: (/** @type {number} */ last) => String(last).length * size * 0.62 + 6 };
}

/**
 * Numbers stand beside the board, or along the canvas's edge once the board runs past it.
 * @param {Pen} pen
 * @param {Box} board
 * @param {{ row?: number, col?: number }} current Printed strongly.
 * @param {"top" | "bottom"} side Where the column numbers go.
 * @param {number} first The number of the first row and column.
 */
export function drawRulers(pen, board, current, side, first = 1) {
  const { window, scale } = pen;
  const { size, roomFor } = rulerType(scale);
  const right = Math.max(-6 / scale, window.left + (roomFor(board.bottom) + 2) / scale);
  const strip = (size + 8) / scale;
  const top =
    side === "top"
      ? Math.max(-6 / scale - strip, window.top)
      : Math.min(board.bottom + 3 / scale, window.bottom - strip);
  if (right > 0) pen.box({ ...window, right }, { fill: "surface", alpha: 0.92 });
  if (top + strip > 0 && top < board.bottom)
    pen.box({ ...window, top, bottom: top + strip }, { fill: "surface", alpha: 0.92 });

  /** @param {number} from @param {number} to @param {number} last @param {number} room */
  const labels = (from, to, last, room) => {
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((every) => every * scale >= room) ?? 2000;
    const shown = multiples(Math.max(1, from + 0.5), Math.min(last, to + 0.5), every);
    return every >= 5 && from < 0.5 ? [1, ...shown] : shown;
  };
  const look = (/** @type {boolean} */ bold) => ({ fill: bold ? "ink" : "muted", bold });
  const clear = side === "top" ? [top + strip, window.bottom] : [window.top, top];
  for (const row of labels(clear[0], clear[1], board.bottom, size + 8)) {
    pen.text(String(row - 1 + first), [right - 4 / scale, row - 0.5], size, {
      ...look(row === current.row),
      align: "right",
    });
  }
  for (const col of labels(right, window.right, board.right, roomFor(board.right) + 6)) {
    pen.text(String(col - 1 + first), [col - 0.5, top + strip / 2], size, look(col === current.col));
  }
}

/** Marks the cells that break the statement. @param {Pen} pen @param {Cell[]} cells */
export function drawFlaws(pen, cells) {
  const MOST_MARKED = 400;
  for (const cell of cells.slice(0, MOST_MARKED)) {
    pen.square(centre(cell), Math.max(pen.scale - 2, 8), { stroke: "warning", width: 3 });
    const corner = pen.shifted(centre(cell), pen.scale * 0.36, -pen.scale * 0.36);
    if (pen.scale >= 20) pen.text("!", corner, 12, { plate: "warning" });
  }
}
