// Snake in the playground: rules, examples, the ghost of a mistake, the editor and the quiz.

import { cellName, centre } from "../grid.js";
import { figures } from "./figures.js";
import strings from "./lesson.json" with { type: "json" };
import { drawOverlay } from "./overlay.js";

const WALLS = "8 24\n8\n1 6\n2 3\n3 7\n4 5\n5 2\n6 8\n7 4\n8 1\n";

/** @type {import("../view.js").Lesson<"snake">} */
export const snake = {
  strings,
  rules: ["start", "walls", "apples", "end", "input", "output", "tail", "source"].map((key) => `snake.rule.${key}`),
  limits: ["size", "moves", "walls", "apples"],
  examples: [
    { key: "snake.example.sample-2", text: `2\n${WALLS}7\n1 2\n1 3\n2 5\n3 1\n3 3\n3 4\n3 5\n` },
    { key: "snake.example.sample-1", text: `1\n${WALLS}0\n` },
    { key: "snake.example.collision", shape: "collision", seed: 1, size: 10 },
    { key: "snake.example.chase", text: "3\n8 20\n0\n7\n1 2\n1 3\n1 4\n1 5\n1 6\n1 7\n1 8\n" },
    { key: "snake.example.two-turns", text: "1\n8 12\n4\n1 4\n2 1\n4 3\n3 8\n0\n" },
    { key: "snake.example.spiral", shape: "spiral", seed: 1, size: 24 },
    { key: "snake.example.largest", shape: "largest", seed: 1 },
  ],
  hints: [
    {
      key: "snake.hint.ways",
      text: "1\n8 11\n1\n1 4\n0\n",
      about: ["turn", "two-turns", "edge", "wall-across-edge", "up", "right", "down", "left", "border"],
    },
    {
      key: "snake.hint.matrix",
      text: "2\n8 10\n2\n1 5\n5 4\n2\n1 3\n3 4\n",
      about: ["apple", "eaten-apple", "old-cell", "start-cell"],
    },
    {
      key: "snake.hint.queue",
      text: "3\n8 14\n1\n1 7\n3\n1 2\n1 4\n3 6\n",
      about: ["too-slow", "tail-cell", "after-apple"],
    },
  ],

  drawGhost(pen, { words }, ghost) {
    const [head, size] = [centre(ghost.head), Math.max(pen.scale, 14)];
    for (const cell of ghost.body) {
      pen.circle(centre(cell), Math.max(pen.scale * 0.3, 2), { stroke: "ghost", width: Math.min(2.5, pen.scale / 8) });
    }
    pen.circle(head, size * 0.42, { fill: "ghost", alpha: 0.35 });
    pen.circle(head, size * 0.42, { stroke: "ghost", width: 3, dash: [5, 6] });
    pen.text(words.text("ghost.yours"), pen.shifted(head, 0, size > 40 ? 0 : -size * 0.42 - 10), 12, {
      plate: "ghost",
    });
  },

  drawOverlay,
  figures,

  pointOfRow: ({ spot: [row, col] }) => centre({ row, col }),
  rowsAt: () => ({ first: 0, end: 2 ** 31, reach: 0 }),

  editor: {
    tools: ["wall", "apple"],
    edit: (tool, [row, col]) => ({ problem: "snake", tool, row, col }),
    paints: true,
    step: () => 0,
    options: [],
  },

  quiz: {
    step: (game, { state }) => game.eventFrom(state.step, 1),
    question: (_, words) => words.text("snake.question"),
    answer: ({ made }) => cellAnswer(made?.to ?? { row: 1, col: 1 }),
    guessAt: ([row, col]) => cellAnswer({ row, col }),
    choices: [],
  },
};

/** @param {import("#engine/stepjudge.js").Cell} cell */
const cellAnswer = (cell) => ({ value: cellName(cell), key: "snake.guess", args: { ...cell } });
