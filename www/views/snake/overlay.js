// A program's own snake, from its answers after each move, beside the true one.

import { clamp } from "../../clamp.js";
import { cellName } from "../grid.js";

/** @import { Point } from "../view.js" */

/** How far beside the true path theirs is drawn, in cells. */
const ASIDE = 0.16;

/** @type {import("../view.js").Lesson<"snake">["drawOverlay"]} */
export function drawOverlay(pen, { state, words }, seen) {
  // A refused move is not a step, so what the program made of it shows at the end.
  const shown = seen.filter((one) => "step" in one && (one.step <= state.step || state.done));
  const heads = shown.filter((one) => one.kind === "head").sort((a, b) => a.step - b.step);
  const head = heads.at(-1);
  if (!head) return;
  /** A place off the board is drawn on its rim. @param {{ spot: [number, number] }} place @returns {Point} */
  const pointOf = ({ spot: [row, col] }, aside = 0) => [
    clamp(col - 0.5, 0, state.size) + aside,
    clamp(row - 0.5, 0, state.size) + aside,
  ];
  const size = Math.max(pen.scale, 14);
  const moves = heads.slice(1).flatMap((to, place) => {
    const [from, [row, col]] = [heads[place], to.spot];
    const isNear = Math.abs(row - from.spot[0]) + Math.abs(col - from.spot[1]) <= 2;
    return isNear ? [[pointOf(from, ASIDE), pointOf(to, to === head ? 0 : ASIDE)]] : [];
  });
  pen.lines(moves, { stroke: "ghost", width: clamp(pen.scale / 14, 2, 4), dash: [1, 7] });
  if (head.step < state.step) return;

  /** @param {Point} point @param {string} text @param {number} way Up, -1, or down, 1, where there is room. */
  const label = ([x, y], text, way) => {
    const [room, down] = [
      (text.length * 3.8) / pen.scale,
      (size * 0.42 + 12) * (y < 1 ? 1 : y > state.size - 1 ? -1 : way),
    ];
    pen.text(text, pen.shifted([clamp(x, room, state.size - room), y], 0, down), 12, { plate: "ghost" });
  };
  /** @param {{ spot: [number, number] }} place @param {{ row: number, col: number }} cell */
  const differs = ({ spot: [row, col] }, cell) => row !== cell.row || col !== cell.col;
  /** @param {{ spot: [number, number] }} place */
  const named = ({ spot: [row, col] }) => ({ cell: cellName({ row, col }) });
  const now = shown.filter((one) => "step" in one && one.step === head.step);
  const [tail, length] = [now.find((one) => one.kind === "tail"), now.find((one) => one.kind === "length")?.length];
  pen.circle(pointOf(head), size * 0.42, { fill: "ghost", alpha: 0.3 });
  pen.circle(pointOf(head), size * 0.42, { stroke: "ghost", width: 3, dash: [5, 6] });
  if (tail && differs(tail, state.tail)) {
    pen.circle(pointOf(tail), size * 0.28, { stroke: "ghost", width: 3, dash: [4, 5] });
    label(pointOf(tail), words.text("snake.yours.tail", named(tail)), 1);
  }
  const findings = [
    differs(head, state.head) && words.text("snake.yours.head", named(head)),
    length !== undefined && length !== state.length && words.text("snake.yours.length", { length }),
  ];
  label(pointOf(head), findings.filter(Boolean).join(" · ") || words.text("ghost.yours"), -1);
}
