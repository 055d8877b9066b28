// Makes the runs from which the engine ties a program to the true game (src/judge/inspect/tie.rs).

import { askJudge } from "./examine.js";

/** @import { Move, Value } from "#engine/stepjudge.js" */
/** @import { Departure, Variable } from "./stepping-types.js" */
/** @import { Ran, Watch, Watched } from "./types.js" */
/** @typedef {(input: string, watch: Watch) => Promise<Watched & { ran: Ran }>} Run */
/** A whole number within a variable. @typedef {{ variable: Variable, path: string[], value: number }} Part */

/** A probe is a small input, so a program that needs more steps than this beyond its usual ones hangs on it. */
const PROBE_STEPS = 20_000;
/** In steps, over all the probes. A program that starts with a long preparation gets fewer of them. */
const ALL_PROBES = 1_500_000;

/**
 * By names such as `head.first`. Of a list they are its length and its ends.
 * @param {Variable[]} variables
 */
function partsOf(variables) {
  /** @type {Map<string, Part>} */
  const parts = new Map();
  /** @param {Variable} variable @param {Value} value @param {string} name @param {string[]} path */
  function walk(variable, value, name, path) {
    if (value.kind === "plain" && /^-?\d{1,15}$/.test(value.text))
      parts.set(name, { variable, path, value: Number(value.text) });
    if (value.kind === "record")
      for (const [key, field] of value.fields) walk(variable, field, `${name}.${key}`, [...path, key]);
    if (value.kind !== "list" || value.items.length !== value.length) return;
    parts.set(`${name}.length`, { variable, path, value: value.length });
    if (!value.length) return;
    walk(variable, value.items[0], `${name}[0]`, [...path, "0"]);
    walk(variable, value.items[value.length - 1], `${name}[last]`, [...path, String(value.length - 1)]);
  }
  for (const variable of variables) walk(variable, variable.value, variable.name, []);
  return parts;
}

/** @param {Watched} watched */
const traceOf = ({ lines, depths }) => ({ lines: Array.from(lines), depths: Array.from(depths) });

/** @param {Map<string, Part>} parts */
const sampleOf = (parts) => Object.fromEntries([...parts].map(([name, { value }]) => [name, value]));

/**
 * @param {{ problem: string }} options
 * @param {string} input
 * @param {Watched & { output: string }} whole The run on it, with its answer.
 * @param {Run} run
 */
export async function tieToGame(options, input, whole, run) {
  const [tie, own] = [await askJudge((api) => api.tie(options, input)), traceOf(whole)];

  /** @param {string[]} inputs @param {number} until */
  async function runAll(inputs, until) {
    const runs = [];
    for (let left = ALL_PROBES; left > 0 && runs.length < inputs.length; ) {
      const { ran, ...watched } = await run(inputs[runs.length], { until });
      runs.push({ trace: traceOf(watched), output: (await askJudge((api) => api.sumUp(options.problem, ran))).output });
      left -= watched.lines.length;
    }
    return runs;
  }

  /** After each move that is seen to end. @param {string} text @param {Move[]} moves */
  async function partsAfter(text, moves) {
    const at = moves.flatMap(({ end }) => end ?? []);
    const states = at.length ? (await run(text, { until: at[at.length - 1], at, isBrief: true })).states : [];
    return states.map(({ variables }) => partsOf(variables));
  }

  const [probes, steps] = [await tie.probes(), whole.lines.length];
  const usual = steps < ALL_PROBES / 3 ? steps : 0;
  let [moves, ...ofProbes] = await tie.moves(own, await runAll(probes, usual + PROBE_STEPS));
  if (!moves.length) moves = await tie.movesByCutting(own, await runAll(await tie.cuts(), usual + PROBE_STEPS));
  const samples = [];
  for (const [place, some] of ofProbes.entries()) samples.push((await partsAfter(probes[place], some)).map(sampleOf));
  const after = await partsAfter(input, moves.slice(0, await tie.compared()));
  const followers = await tie.followers(samples, after.map(sampleOf), whole.output);

  /** @returns {Promise<Departure | null>} */
  async function findDeparture() {
    const [move, place] = (await tie.departure(after.map(sampleOf))) ?? [];
    if (move === undefined || place === undefined) return null;
    const [{ start, end }, { part, field }] = [moves[move - 1], followers[place]];
    const { variable, path, value } = /** @type {Part} */ (after[move - 1].get(part));
    const { change } = await run(input, {
      until: Number(end),
      part: { name: variable.name, depth: variable.depth, path },
    });
    const wasChanged = change !== null && change >= start;
    const step = wasChanged ? change : Number(end) - 1;
    return { step, wasChanged, move, part, field, yours: value, expected: (await tie.expected(move))[place] };
  }

  return {
    moves: moves.map(({ start }) => start),
    departure: await findDeparture(),
    close: () => tie.free().catch(() => {}),
    /** @param {number} step @param {Variable[]} variables */
    async truthsAt(step, variables) {
      const move = moves.findLastIndex(({ start }) => start <= step) + 1;
      if (!followers.length || !move) return [];
      const isOver = step >= (moves[move - 1].end ?? Infinity);
      const [before, after] = await Promise.all([tie.expected(isOver ? move : move - 1), tie.expected(move)]);
      // Another function's variable of the same name is another variable.
      const depth = whole.depths[moves[0].start];
      const parts = partsOf(variables.filter((variable) => !variable.depth || variable.depth === depth));
      return followers.flatMap(({ part, field }, place) => {
        const variable = parts.get(part)?.variable.name;
        return variable ? { variable, part, field, before: before[place], after: after[place] } : [];
      });
    },
  };
}
