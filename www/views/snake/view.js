// Snake in the player.

import { around, cellName, centre, gridSpace } from "../grid.js";
import { facts } from "../panel.js";
import { LINE } from "../shapes.js";
import { APPLE, draw, WALL } from "./draw.js";
import strings from "./strings.json" with { type: "json" };

/** @import { SnakeMove } from "#engine/stepjudge.js" */
/** @import { Words } from "../../locales/words.js" */

/** @type {import("../view.js").View<"snake">} */
export const snake = {
  strings,
  space: gridSpace(({ size }) => [size, size], { left: 42, top: 36, right: 14, bottom: 14 }, 26),
  draw,
  focus: ({ head }) => centre(head),
  isMajor: ({ made, end }) => Boolean(made?.eats || end),

  explain({ made, length, end, refused }, words) {
    const sentences = [made ? explainMove(made, length, words) : words.text("snake.start")];
    if (refused) {
      const turns = refused.walls.length ? "snake.end.collision-after-turn" : "snake.end.collision";
      sentences.push(words.text(turns, { cell: cellName(refused.to) }));
    } else if (end) {
      sentences.push(words.text(`snake.end.${end}`));
    }
    return sentences.join(" ");
  },

  describe([row, col], { state, rows, words }) {
    const is = (/** @type {{ row: number, col: number } | null} */ cell) => cell?.row === row && cell.col === col;
    const has = (/** @type {"body" | "walls" | "apples"} */ layer) =>
      rows(layer, { window: around({ row, col }) }).length > 0;
    const content = Object.entries({
      head: is(state.head),
      tail: is(state.tail),
      body: has("body"),
      wall: has("walls"),
      apple: has("apples"),
    }).find(([, holds]) => holds);
    return words.text("grid.cell", { row, col, content: words.text(content ? `snake.${content[0]}` : "grid.empty") });
  },

  panel: ({ state, words }) =>
    facts([
      [words.text("snake.head"), cellName(state.head)],
      [words.text("snake.length"), words.number(state.length)],
      [words.text("snake.tail"), cellName(state.tail)],
    ]),

  legend: ({ words, hidden }) => [
    { label: words.text("snake.wall"), path: WALL, colour: "stone" },
    { label: words.text("snake.apple"), path: APPLE, colour: "red" },
    { label: words.text("snake.travelled"), path: LINE, colour: "blue", dash: "none" },
    ...(hidden.path ? [] : [{ label: words.text("snake.ahead"), path: LINE, colour: "ahead", dash: "1 26" }]),
  ],
};

/**
 * One sentence: why it turns, how it moves, and what it finds.
 * @param {SnakeMove} move
 * @param {number} length
 * @param {Words} words
 */
function explainMove({ walls, to, direction, crossesEdge, eats, chasesTail }, length, words) {
  const how = words.text(crossesEdge ? "snake.move.across" : "snake.move.to", { cell: cellName(to) });
  const found = eats ? "snake.move.eat" : chasesTail && length > 1 ? "snake.move.chase" : null;
  return words.text(`snake.move.turns-${walls.length}`, {
    walls: walls.map(cellName).join(", "),
    direction: words.text(`grid.${direction}`),
    move: found ? words.text(found, { move: how, length }) : how,
  });
}
