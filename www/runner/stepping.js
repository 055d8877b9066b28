// Opens a program for stepping: compiles it with hooks, records its run, and ties that to the true game.

import { askJudge, examine } from "./examine.js";
import { withNearby } from "./nearby.js";
import { streamsOf } from "./streams.js";
import { findMoves } from "./tie.js";

/** @import { Outcome, Request, Step } from "./examine.js" */
/** @import { Recording } from "./stepping-types.js" */
/** @import { Watch } from "./types.js" */

const MOST_STEPS = 1_000_000;
/** Steps bound a run, so only one that is stuck within a line needs this. */
const SECONDS = 15;

/** @typedef {Pick<Request, "source" | "languages" | "options" | "own">} Program */

/**
 * Compiles a program with hooks. Unless that fails, it can then be run and watched until it is closed.
 * @param {Program} program
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 * @param {import("./lane.js").Lane} [lane]
 */
export async function withHooks({ source, languages, options, own }, signal, onStep, lane) {
  const request = { source, languages, options, own, isForStepping: true };
  const { host, ...outcome } = await examine(request, signal, onStep, lane);
  const { supply } = outcome;
  if (!host || !supply) return { outcome };
  const indexed = [...new Set(source.match(/\w+(?=\s*\[)/g))];
  /** One run at a time, since each is timed. @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @param {string} text @param {Watch} watch */
  function run(text, watch) {
    const job = {
      input: new TextEncoder().encode(text),
      supply: /** @type {NonNullable<typeof supply>} */ (supply),
      seconds: SECONDS,
      isFollowed: true,
      watch: { ...watch, indexed },
    };
    const ran = last.then(async () => {
      const { watched, ...ran } = await /** @type {NonNullable<typeof host>} */ (host).run(job);
      if (!watched) throw new Error("The program is stuck within one line.");
      return { ...watched, ran };
    });
    last = ran.catch(() => {});
    return ran;
  }
  return { outcome, host: { run, close: host.close } };
}

/**
 * @param {Program & { input: string }} request
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 * @returns {Promise<{ recording: Recording } | { recording?: undefined, outcome: Outcome }>}
 */
export async function openStepping({ input, ...program }, signal, onStep) {
  const { host, outcome } = await withHooks(program, signal, onStep);
  if (!host) return { outcome };
  const [{ run }, { options }] = [host, program];
  signal.addEventListener("abort", host.close);
  try {
    const whole = await run(input, { until: MOST_STEPS - 1 });
    if (!whole.lines.length) throw new Error("The program ran none of its own lines.");
    const causes = await askJudge((api) => api.crashCauses(whole.ran));
    const ending = causes.length ? "crash" : whole.ran.exit === "time-out" ? "cut" : "end";
    const moves = outcome.hasGame ? await findMoves(options, input, whole, run) : [];
    const [bytes, lastStep] = [new TextEncoder().encode(input), whole.lines.length - 1];
    const statesAt = withNearby(lastStep, async (at) => (await run(input, { until: at[at.length - 1], at })).states);
    return {
      recording: {
        lines: Uint32Array.from(whole.lines),
        depths: Uint32Array.from(whole.depths),
        ending,
        causes,
        moves,
        async at(step) {
          const [{ calls, returns, variables, soFar }, before] = await statesAt(step);
          // Otherwise what the last line writes would never be seen.
          const streams = streamsOf(soFar && (step < lastStep || ending !== "end") ? soFar : whole.ran, bytes);
          const endsCalls = step === lastStep && ending === "end" && calls.length > 1;
          const lastReturns = endsCalls ? (await run(input, { until: step + 1, at: [step + 1] })).returns : [];
          return { calls, returns, lastReturns, variables, previous: before?.variables ?? [], streams };
        },
        lastChange: async (step, { name, depth }, path) =>
          (await run(input, { until: step, part: { name, depth, path: path.map(String) } })).change,
        async writerOf(step, name, offset) {
          // It is not there yet at `low`, and is at `high`. The last step's own output is shown with it.
          let [low, high] = [0, step + 1];
          while (high - low > 1) {
            const middle = (low + high) >> 1;
            const [{ soFar }] = (await run(input, { until: middle, at: [middle] })).states;
            const stream = soFar && streamsOf(soFar, bytes).find((one) => one.kind === "written" && one.name === name);
            if ((stream?.length ?? 0) > offset) high = middle;
            else low = middle;
          }
          return low;
        },
        close: host.close,
      },
    };
  } catch (error) {
    host.close();
    throw error;
  } finally {
    signal.removeEventListener("abort", host.close);
  }
}
