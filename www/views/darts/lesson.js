// Darts in the playground: rules, examples, the ghost of a mistake, the editor and the quiz.

import { drawCurrent, labelDart, pointOf } from "./draw.js";
import { figures } from "./figures.js";
import strings from "./lesson.json" with { type: "json" };

/** @param {number} points */
const pointsAnswer = (points) => ({ value: points, key: "darts.guess", args: { points } });

/** @type {import("../view.js").Lesson<"darts">} */
export const darts = {
  strings,
  rules: ["target", "score", "input", "output", "source"].map((key) => `darts.rule.${key}`),
  limits: ["darts", "coordinate"],
  examples: [
    { key: "darts.example.sample", text: "1\n5\n80 -14\n117 12\n98 -69\n-86 21\n-121 99\n" },
    { key: "darts.example.lines", text: "3\n3\n0 0\n12 16\n20 1\n2\n120 160\n0 -200\n2\n200 1\n-200 -200\n" },
    { key: "darts.example.many", shape: "aimed", seed: 2, size: 300 },
    { key: "darts.example.largest", shape: "aimed", seed: 1, size: 1_000_000 },
  ],
  hints: [
    {
      key: "darts.hint.squares",
      text: "1\n2\n30 40\n-50 50\n",
      about: ["negative", "negative-x", "negative-y", "near-line", "hair"],
    },
    { key: "darts.hint.limits", text: "1\n3\n12 16\n20 1\n0 0\n", about: ["on-line", "centre"] },
    { key: "darts.hint.tests", text: "2\n2\n200 0\n150 150\n1\n5 5\n", about: ["later-test", "miss", "far"] },
  ],

  drawGhost(pen, { state, words }, { points, total }) {
    const point = pointOf(state.dart ?? { x: 0, y: 0 });
    const whose = total === null ? words.text("ghost.yours") : words.text("ghost.total", { total });
    pen.circle(point, 12, { stroke: "ghost", width: 3, dash: [4, 6] });
    labelDart(pen, point, `${whose} (${points < 0 ? "" : "+"}${points})`, "ghost", 2);
  },

  drawOverlay(pen, { state }, seen) {
    const side = Math.max(4, pen.scale * 5);
    for (const { spot, isRight } of seen.filter((one) => one.kind === "spot")) {
      if (!isRight) pen.square(pointOf({ x: spot[0], y: spot[1] }), side, { fill: "ghost", alpha: 0.8 });
    }
    if (state.dart) drawCurrent(pen, state.dart);
  },

  pointOfRow: ({ spot: [x, y] }) => pointOf({ x, y }),
  rowsAt(_, { state, event, hidden }) {
    const { number, count } = event();
    const first = state.step - number;
    return { first, end: first + (hidden.path ? number : count), reach: 12 };
  },

  figures,

  editor: {
    tools: ["dart", "test"],
    once: "test",
    edit: (tool, [x, y], _, { test, tests }) =>
      tool === "test"
        ? { problem: "darts", tool: "dart", x, y, test: tests + 1 }
        : { problem: "darts", tool, x, y, test },
    paints: false,
    // The whole of the test on show.
    step: ({ state, event }) => state.step - event().number + event().count,
    options: [],
  },

  // A click would name the score of its spot, which is the answer, so guesses are buttons only.
  quiz: {
    step: (_, { state }) => state.step + 1,
    question: ({ dart }, words) => words.text("darts.question", { place: `(${dart?.x}, ${dart?.y})` }),
    answer: ({ dart }) => pointsAnswer(dart?.points ?? 0),
    choices: Array.from({ length: 11 }, (_, points) => pointsAnswer(points)),
    hint(pen, { dart }) {
      if (dart) pen.text("?", pointOf(dart), 13, { plate: "ghost" });
    },
  },
};
