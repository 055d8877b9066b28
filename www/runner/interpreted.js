// A Python source, run by Pyodide.

import { Leash } from "./leash.js";
import { inPlainWords } from "./plain-words.js";
import reference from "./reference/reference.py" with { type: "text" };
import { measureSlowness } from "./slowness.js";

/** @import { Adapted, Built, Job, Pack } from "./types.js" */
/** @typedef {typeof import("./workers/python.js").api} Python */

/** Python interrupts itself at its limit. A new interpreter takes seconds, so it is given time for that. */
const GRACE_MS = 1500;

/** @type {number | undefined} */
let slowness;
/** An interpreter that has run nobody's code. @type {Leash<Python> | null} */
let spare = null;

/** Starts an interpreter for the next program. @param {Pack} pack @param {string} checker */
export function readyInterpreter(pack, checker) {
  spare ??= new Leash(pack["python.js"], (api) => api.load(pack, checker), GRACE_MS);
  spare.worker().catch(() => {});
  return spare;
}

/** @param {Adapted} adapted @param {Pack} pack @param {AbortSignal} signal @returns {Promise<Built>} */
export async function buildInterpreted({ source, checker }, pack, signal) {
  const leash = readyInterpreter(pack, checker);
  spare = null;
  signal.addEventListener("abort", () => leash.close());
  const error = await (await leash.worker()).ask((api) => api.syntaxError(source));
  if (error) {
    spare = leash;
    return { errors: [inPlainWords(error)] };
  }
  /** @param {string} source */
  const runner = (source) => (/** @type {Job} */ job) => leash.run(Object.assign({ source }, job));
  slowness ??= await measureSlowness("python", runner(reference));
  return { program: { slowness, run: runner(source), close: () => leash.close() }, notes: [] };
}
