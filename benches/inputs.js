// The benchmark's inputs. Legal ones come from the engine's generator; the rest are built here.

import { generate } from "../www/engine/lab.js";

/** @typedef {{ name: string, problem: string, text(): string }} Input */

/** @param {string} name @param {string} problem @param {string} shape @returns {Input} */
const legal = (name, problem, shape) => ({ name, problem, text: () => generate({ problem }, shape, 1) });

export const LEGAL = [
  legal("Snake, largest", "snake", "largest"),
  legal("Snake, spiral", "snake", "spiral"),
  legal("Fishing King, 10,000 sharks", "fishing", "largest"),
  legal("Darts, 10⁶", "darts", "largest"),
];

/** @param {number} count @param {(index: number) => string} line */
const list = (count, line) => `${count}\n${Array.from({ length: count }, (_, index) => line(index)).join("\n")}\n`;

/**
 * Scatters the numbers below `range` without a repeat, for any range with no large prime factor.
 * @param {number} index
 * @param {number} range
 */
const scattered = (index, range) => (index * 2_654_435_761) % range;

/** @param {number} cell @param {number} side */
const place = (cell, side) => `${Math.floor(cell / side) + 1} ${(cell % side) + 1}`;

/**
 * Walls that wind the route inward in rings two cells apart, and scattered apples.
 * @param {number} side
 * @param {number} moves
 * @param {number} apples
 */
function spiral(side, moves, apples) {
  const walls = [];
  for (let [low, high] = [1, side]; high - low > 4; [low, high] = [low + 2, high - 2]) {
    walls.push(`${low} ${high}`, `${high} ${high - 1}`, `${high - 1} ${low}`, `${low + 1} ${low + 1}`);
  }
  const taken = new Set([...walls, "1 1"]);
  const cells = Array.from({ length: apples + walls.length + 1 }, (_, index) =>
    place(scattered(index, side * side), side),
  );
  const free = cells.filter((cell) => !taken.has(cell));
  return `3\n${side} ${moves}\n${walls.length}\n${walls.join("\n")}\n${list(apples, (index) => free[index])}`;
}

/** @param {number} side @param {number} count */
function crowded(side, count) {
  const cells = (/** @type {number} */ first) => list(count, (id) => place(scattered(first + id, side * side), side));
  return `3\n${side} 1000000000000000\n${cells(1)}${cells(count + 1)}`;
}

/** @param {number} side @param {number} count */
function sea(side, count) {
  /** @param {number} id */
  const shark = (id) =>
    [place(scattered(id, side * side), side), scattered(id, 997), (id % 4) + 1, scattered(id, count) + 1].join(" ");
  return `${side} ${side} ${list(count, shark)}`;
}

/** @param {number} count @param {number} reach */
const darts = (count, reach) =>
  list(count, (id) => [id, id >> 9].map((seed) => scattered(seed % 1e6, 2 * reach + 1) - reach).join(" "));

/** Each line after the first of a problem changes one thing. @type {Input[]} */
export const GROWTH = [
  { name: "Snake at the limits: N 1000, M 10⁶, 50,000 apples", problem: "snake", text: () => spiral(1000, 1e6, 5e4) },
  { name: "10 × moves", problem: "snake", text: () => spiral(1000, 1e7, 5e4) },
  { name: "M = 10¹⁵", problem: "snake", text: () => spiral(1000, 1e15, 5e4) },
  { name: "10 × apples", problem: "snake", text: () => spiral(1000, 1e6, 5e5) },
  { name: "10 × cells and moves", problem: "snake", text: () => spiral(3162, 1e7, 5e4) },
  { name: "Worst route: N 4000, M 10¹⁵, 10⁶ apples", problem: "snake", text: () => spiral(4000, 1e15, 1e6) },
  { name: "Worst counts: 10⁶ walls, 10⁶ apples", problem: "snake", text: () => crowded(4000, 1e6) },
  { name: "Fishing King at the limits: 100×100, 10,000 sharks", problem: "fishing", text: () => sea(100, 1e4) },
  { name: "10 × cells and sharks", problem: "fishing", text: () => sea(316, 316 * 316) },
  {
    name: "Worst: 1000×1000, 100,000 sharks that never meet",
    problem: "fishing",
    text: () => `1000 1000 ${list(1e5, (id) => `${place(id * 10, 1000)} 1998 3 ${scattered(id, 1e5) + 1}`)}`,
  },
  { name: "Darts at the limit: 10⁶", problem: "darts", text: () => `1\n${darts(1e6, 200)}` },
  { name: "10 × darts", problem: "darts", text: () => `1\n${darts(1e7, 200)}` },
  { name: "Worst tests: 10⁶ of 10 darts", problem: "darts", text: () => `1000000\n${darts(10, 200).repeat(1e6)}` },
  { name: "Worst values: 10⁷ darts to ±99,999", problem: "darts", text: () => `1\n${darts(1e7, 99_999)}` },
  {
    name: "Worst spacing: 10⁷ darts with commas",
    problem: "darts",
    text: () => `1\n${darts(1e7, 200).replaceAll(" ", ", ")}`,
  },
];
