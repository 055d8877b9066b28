// A Python source, run by Pyodide.

import { inPlainWords } from "./plain-words.js";
import reference from "./reference/reference.py" with { type: "text" };
import { measureSlowness } from "./slowness.js";
import { TimedWorker } from "./timed-worker.js";

/** @import { Adapted, Built, Job, Toolchain } from "./types.js" */
/** @typedef {typeof import("./workers/python.js").api} Python */

/** Python interrupts itself at its limit. A new interpreter takes seconds, so it is given time for that. */
const GRACE_MS = 1500;

/** @type {number | undefined} */
let slowness;
/** An interpreter that has run nobody's code. @type {TimedWorker<Python> | null} */
let spare = null;

/** Starts an interpreter for the next program. @param {Toolchain} toolchain @param {string} checker */
export function readyInterpreter(toolchain, checker) {
  spare ??= new TimedWorker(toolchain["python.js"], (api) => api.load(toolchain, checker), GRACE_MS);
  spare.worker().catch(() => {});
  return spare;
}

/** @param {Adapted} adapted @param {Toolchain} toolchain @param {AbortSignal} signal @returns {Promise<Built>} */
export async function buildInterpreted({ source, checker }, toolchain, signal) {
  const worker = readyInterpreter(toolchain, checker);
  spare = null;
  signal.addEventListener("abort", () => worker.close());
  const error = await (await worker.worker()).ask((api) => api.syntaxError(source));
  if (error) {
    spare = worker;
    return { errors: [inPlainWords(error)] };
  }
  /** @param {string} source */
  const runner = (source) => (/** @type {Job} */ job) => worker.run(Object.assign({ source }, job));
  slowness ??= await measureSlowness("python", runner(reference));
  return { program: { slowness, run: runner(source), close: () => worker.close() }, notes: [], said: "" };
}
