// Makes the runs from which the engine finds where a program's moves start (src/judge/inspect/tie.rs).

import { askJudge } from "./examine.js";

/** @import { Watch, Watched } from "./types.js" */

/** A probe is a small input, so a program that needs more steps than this beyond its usual ones hangs on it. */
const PROBE_STEPS = 20_000;
/** In steps, over all the probes. A program that starts with a long preparation gets fewer of them. */
const ALL_PROBES = 1_500_000;

/** @param {Watched} watched */
const traceOf = ({ lines, depths }) => ({ lines: Array.from(lines), depths: Array.from(depths) });

/**
 * The step at which each move of the true game starts. Empty if that is not established.
 * @param {{ problem: string }} options
 * @param {string} input
 * @param {Watched} whole The run on it.
 * @param {(input: string, watch: Watch) => Promise<Watched>} run
 */
export async function findMoves(options, input, whole, run) {
  const [tie, own, steps] = [await askJudge((api) => api.tie(options, input)), traceOf(whole), whole.lines.length];
  const until = (steps < ALL_PROBES / 3 ? steps : 0) + PROBE_STEPS;

  /** @param {string[]} inputs */
  async function runAll(inputs) {
    const traces = [];
    for (let left = ALL_PROBES; left > 0 && traces.length < inputs.length; ) {
      const watched = await run(inputs[traces.length], { until });
      traces.push(traceOf(watched));
      left -= watched.lines.length;
    }
    return traces;
  }

  try {
    const moves = await tie.moves(own, await runAll(await tie.probes()));
    return moves.length ? moves : await tie.movesByCutting(own, await runAll(await tie.cuts()));
  } finally {
    tie.free().catch(() => {});
  }
}
