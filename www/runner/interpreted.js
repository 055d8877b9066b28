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

/** @param {Adapted} adapted @param {Pack} pack @param {AbortSignal} signal @returns {Promise<Built>} */
export async function buildInterpreted({ source, checker }, pack, signal) {
  /** @type {Leash<Python>} */
  const leash = new Leash(pack["python.js"], (api) => api.load(pack, checker, source), GRACE_MS);
  signal.addEventListener("abort", () => leash.close());
  const worker = await leash.worker();
  const error = await worker.ask((api) => api.syntaxError());
  if (error) {
    leash.close();
    return { errors: [inPlainWords(error)] };
  }
  slowness ??= await measureSlowness("python", (job) => worker.ask((api) => api.run(job, reference)));
  return {
    program: { slowness, run: (/** @type {Job} */ job) => leash.run(job), close: () => leash.close() },
    notes: [],
  };
}
