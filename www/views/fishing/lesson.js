// Fishing King in the playground: rules, examples, the ghost of a mistake, the editor and the quiz.

import { centre, DIRECTIONS } from "../grid.js";
import { SHARK } from "./draw.js";
import { figures } from "./figures.js";
import strings from "./lesson.json" with { type: "json" };
import { sharkAt } from "./view.js";

const NO_SHARK = { value: 0, key: "fishing.guess.none" };
/** @param {number} id @param {number} size */
const sharkAnswer = (id, size) => ({ value: id, key: "fishing.guess", args: { size } });

/** @type {import("../view.js").Lesson<"fishing">} */
export const fishing = {
  strings,
  rules: ["angler", "swim", "eat", "input", "output", "source"].map((key) => `fishing.rule.${key}`),
  limits: ["rows", "cols", "sharks", "speed", "size"],
  examples: [
    {
      key: "fishing.example.sample",
      text: "4 6 8\n4 1 3 3 8\n1 3 5 2 9\n2 4 8 4 1\n4 5 0 1 4\n3 3 1 2 7\n1 5 8 4 3\n3 6 2 1 2\n2 2 2 3 5\n",
    },
    { key: "fishing.example.pile-up", text: "3 3 4\n1 2 1 2 3\n3 2 1 1 8\n2 3 1 4 5\n2 2 0 1 1\n" },
    { key: "fishing.example.swap", text: "2 4 2\n1 2 1 3 4\n1 3 1 4 9\n" },
    { key: "fishing.example.largest", shape: "largest", seed: 1 },
  ],
  hints: [
    { key: "fishing.hint.loop", text: "4 6 1\n1 6 1 2 9\n", about: ["bounce", "stops-on-edge"] },
    { key: "fishing.hint.remainder", text: "4 6 1\n1 6 998 2 9\n", about: ["too-slow", "full-lap"] },
    { key: "fishing.hint.grid", text: "2 4 2\n1 2 1 3 4\n1 3 1 4 9\n", about: ["meeting", "three-meet", "vacated"] },
  ],

  drawGhost(pen, { words }, { total, strays }) {
    for (const { cell, direction, size } of strays) {
      const point = pen.shifted(centre(cell), -pen.scale * 0.08, -pen.scale * 0.08);
      const ink = { stroke: "ghost", width: 4, dash: [7, 7] };
      pen.sprite(SHARK, point, Math.max(pen.scale * 0.85, 9), ink, DIRECTIONS.indexOf(direction));
      const corner = pen.shifted(point, -pen.scale * 0.26, -pen.scale * 0.26);
      if (pen.scale >= 28) pen.text(String(size), corner, 11, { plate: "ghost" });
    }
    const top = pen.shifted([(pen.window.left + pen.window.right) / 2, pen.window.top], 0, 14);
    pen.text(words.text("ghost.total", { total }), top, 13, { plate: "ghost" });
  },

  drawOverlay(pen, { rows, words }, seen) {
    const [[{ swum }], alive] = [rows("standing"), rows("sharks").map(({ id }) => id)];
    for (const { id, isCounted } of seen.filter((one) => one.kind === "piece")) {
      // One that has left the sea is marked where it was last.
      const route = rows("route", { piece: id });
      const cell = route[Math.min(swum, route.length - 1)];
      if (!cell) continue;
      const radius = Math.max(pen.scale * 0.46, 9);
      pen.circle(centre(cell), radius, { stroke: "ghost", width: 3, dash: [5, 6] });
      if (!alive.includes(id)) pen.sprite(SHARK, centre(cell), radius * 1.6, { fill: "ghost", alpha: 0.35 });
      const text = words.text(isCounted ? "fishing.yours.caught" : "fishing.yours.missed");
      pen.text(text, pen.shifted(centre(cell), 0, radius + 8), 12, { plate: "ghost" });
    }
  },

  pointOfRow({ index }, { rows }) {
    const cell = rows("route", { piece: index + 1 })[rows("standing")[0].swum];
    return cell ? centre(cell) : null;
  },
  rowsAt(spot, scene) {
    const shark = sharkAt(spot, scene);
    return shark ? { first: shark.id - 1, end: shark.id, reach: Infinity } : null;
  },

  figures,

  editor: {
    tools: ["shark"],
    edit: (tool, [row, col], { direction, speed, size }) => ({
      problem: "fishing",
      tool,
      row,
      col,
      direction,
      speed,
      size,
    }),
    paints: false,
    step: () => 0,
    options: [
      {
        name: "direction",
        key: "edit.direction",
        start: () => 3,
        choices: ["grid.up", "grid.down", "grid.right", "grid.left"],
      },
      { name: "speed", key: "fishing.limit.speed", start: () => 1 },
      { name: "size", key: "fishing.limit.size", start: ({ alive }) => 2 * alive + 1, counts: true },
    ],
  },

  quiz: {
    // Until this second's catch has been shown, it is the one asked about.
    step: (_, { rows }) => rows("standing")[0].fished + 1,
    question: (_, words) => words.text("fishing.question"),
    answer: ({ catch: hooked }) => (hooked ? sharkAnswer(hooked.shark, hooked.size) : NO_SHARK),
    guessAt(spot, scene) {
      const shark = sharkAt(spot, scene);
      return shark ? sharkAnswer(shark.id, shark.size) : null;
    },
    choices: [NO_SHARK],
  },
};
