// Holds a judge's report to the program itself, on inputs that the judge never saw.

import { loading } from "../../www/engine/game.js";
import { generate, reviewing, shapes } from "../../www/engine/lab.js";
import { finish } from "../../www/engine/work.js";
import { answerOf } from "./answer.js";

/** How many inputs that a claim clears are tried. */
const HELD_OUT = 120;
const FIRST_SEED = 1_000_000;
const DOUBTFUL = ["two-turns", "tail-cell"];

/** The input that ends after a step; a sea is always whole. @param {string} problem @param {string} input @param {number} step */
function cut(problem, input, step) {
  if (problem === "fishing") return input;
  if (problem === "snake") return input.replace(/^(\d\n\d+) \d+/, `$1 ${step}`);
  const lines = input.trim().split("\n").slice(1);
  /** @type {string[]} */
  const tests = [];
  for (let left = step; left > 0; ) {
    const darts = lines.splice(0, Number(lines.shift())).slice(0, left);
    tests.push([darts.length, ...darts].join("\n"));
    left -= darts.length;
  }
  return `${tests.length}\n${tests.join("\n")}\n`;
}

/**
 * The claims of a failure that do not hold.
 * @param {string} program
 * @param {string} problem
 * @param {any} failure As `judge --json` gives it.
 */
export function falseClaims(program, problem, { input, step, when, failsOtherwise, limit, mistakes }) {
  /** Null for an input on which right programs may differ. @param {string} text */
  const look = (text) => {
    const game = finish(loading(text, { problem }));
    const steps = game.handle.circumstances();
    const isFair = !steps.some((names) => DOUBTFUL.some((name) => names.includes(name)));
    // A sea cannot be cut, so its circumstances are those of the whole run.
    return { game, isFair, parts: problem === "fishing" ? [steps.flat()] : steps };
  };
  /** @param {string} text */
  const review = (text) => {
    const [game, answer] = [finish(loading(text, { problem })), answerOf(program, problem, text)];
    const found = answer === null ? null : finish(reviewing(game, answer));
    const isLegal = game.summary.warnings.length === 0;
    game.free();
    return {
      isLegal,
      isRight: found?.verdict === "accepted" || found?.verdict === "other-reading",
      causes: found?.causes ?? [],
    };
  };

  const faults = new Set();
  const own = review(input);
  if (!own.isLegal || own.isRight) faults.add("the input does not fail");
  if (step > 1 && problem !== "fishing" && !review(cut(problem, input, step - 1)).isRight)
    faults.add("it is wrong before the step");
  if (!when && !limit && !mistakes.length) return [...faults];

  const small = shapes({ problem }).filter(({ name }) => !["spiral", "slowest", "largest"].includes(name));
  const seeds = Array.from({ length: 20 * HELD_OUT }, (_, count) => FIRST_SEED + count);
  const textOf = (/** @type {number} */ seed) => generate({ problem }, small[seed % small.length].name, seed);
  const hasAll = (/** @type {string[]} */ names) => when.every((/** @type {string} */ name) => names.includes(name));
  let [tried, right] = [0, 0];
  if (failsOtherwise) {
    // The claim is only that the circumstances are enough.
    for (const seed of seeds) {
      const text = textOf(seed);
      const { game, isFair, parts } = look(text);
      game.free();
      const before = parts.findIndex(hasAll);
      if (!isFair || before < 0 || (before > 0 && !review(cut(problem, text, before)).isRight)) continue;
      right += Number(review(cut(problem, text, before + 1)).isRight);
      if (++tried === 30) break;
    }
    return [...faults, ...(3 * right > tried ? ["it is often right in those circumstances"] : [])];
  }
  for (const seed of seeds) {
    if (tried === HELD_OUT || faults.size) break;
    const text = textOf(seed);
    const { game, isFair, parts } = look(text);
    const lacks = when && !parts.some(hasAll);
    const isCleared = lacks || (limit && Number(game.handle.measure(limit.quantity)) <= limit.lastRight);
    game.free();
    const isAlways = when?.length === 0;
    if (!isFair || !(isCleared || isAlways || mistakes.length) || (isAlways && tried >= 20)) continue;
    const { isRight, causes } = review(text);
    tried++;
    right += Number(isRight);
    if (isCleared && !isRight) faults.add(`it also fails on ${JSON.stringify(text)}`);
    const isUnnamed = (/** @type {string} */ code) => !causes.some(({ mistake }) => mistake === code);
    if (!isRight && mistakes.some(isUnnamed)) faults.add(`the mistake does not fit ${JSON.stringify(text)}`);
  }
  if (when?.length === 0 && 2 * right > tried) faults.add("it is not always wrong");
  return [...faults];
}
