// Snake on paper: its margins, its legend, and the board as text.

import { DELTAS, rulerType } from "../grid.js";
import { warningEntry } from "../legend.js";
import { CROSS } from "../shapes.js";
import { HEAD } from "./draw.js";
import { snake } from "./view.js";

const ARROWS = "^>v<";
/** No page is wide enough for a larger board. */
const LARGEST_AS_TEXT = 60;

/** @type {import("../view.js").Figures<"snake">} */
export const figures = {
  scale: 40,
  hasPath: () => true,

  margin(scale, { state, omits }) {
    // A small head has a ring around it, which may reach over the edge.
    const edge = scale < 9 ? 15 : 8;
    const { size, roomFor } = rulerType(scale);
    const [left, top] = omits?.rulers ? [edge, edge] : [roomFor(state.size) + 9, size + 15];
    return { left, top, right: edge, bottom: edge };
  },

  legend(drew, scenes) {
    const [{ words, hidden }] = scenes;
    const [wall, apple, travelled, ahead] = snake.legend(scenes[0]);
    /** The engine's picture is given every colour, whether it uses it or not. @param {(scene: (typeof scenes)[0]) => boolean} holds */
    const painted = (holds) => drew("picture", "stone") && scenes.some(holds);
    return [
      { label: words.text("snake.head"), path: HEAD, colour: "green-deep" },
      (drew(wall.path, "stone") || painted(({ rows }) => rows("walls").length > 0)) && wall,
      (drew(apple.path, "red") || painted(({ rows }) => rows("apples").length > 0)) && apple,
      (drew("lines", "blue") || painted(({ state, omits }) => state.step > 0 && !omits?.trail)) && travelled,
      (drew("lines", "ahead") || painted(({ state }) => !hidden.path && !state.done)) && ahead,
      drew(CROSS, "red") && { label: words.text("snake.legend.refused"), path: CROSS, colour: "red", dash: "none" },
      warningEntry(drew, words),
    ];
  },

  /** An arrow shows the way by which the snake leaves a cell. */
  text({ state: { size, head }, rows, omits }) {
    if (size > LARGEST_AS_TEXT) return null;
    const marks = Array.from({ length: size }, () => Array(size).fill("."));
    /** @param {string} mark @returns {(cell: { row: number, col: number }) => void} */
    const put =
      (mark) =>
      ({ row, col }) => {
        marks[row - 1][col - 1] = mark;
      };
    let from = { row: 1, col: 1 };
    for (const { row, col, direction, moves } of omits?.trail ? [] : rows("path")) {
      const [right, down] = DELTAS[direction];
      for (let move = 0; move < moves; move++) {
        put(ARROWS[direction])(from);
        from = { row: row + down * move, col: col + right * move };
      }
    }
    rows("walls").forEach(put("#"));
    rows("apples").forEach(put("@"));
    rows("body").forEach(put("o"));
    put("S")(head);

    const numbers = marks.map((_, place) => String(place + 1));
    const table = omits?.rulers ? marks : [["", ...numbers], ...marks.map((line, place) => [numbers[place], ...line])];
    const width = omits?.rulers ? 1 : String(size).length;
    return table.map((line) => `${line.map((mark) => mark.padStart(width)).join(" ")}\n`).join("");
  },
};
