// A Python source, run by Pyodide.

import reference from "./reference/reference.py" with { type: "text" };
import { measureSlowness } from "./slowness.js";
import { TimedWorker } from "./timed-worker.js";

/** @import { Host, Job, Settings, Toolchain } from "./types.js" */
/** @typedef {typeof import("./workers/python.js").api} Python */

/** Python interrupts itself at its limit. A new interpreter takes seconds, so it is given time for that. */
const GRACE_MS = 1500;

/** @type {number | undefined} */
let slowness;
/** An interpreter that has run nobody's code. @type {TimedWorker<Python> | null} */
let spare = null;

/** Starts an interpreter for the next program. @param {Toolchain} toolchain @param {Settings} settings */
export function readyInterpreter(toolchain, settings) {
  spare ??= new TimedWorker(toolchain["python.js"], (api) => api.load(toolchain, settings), GRACE_MS);
  spare.worker().catch(() => {});
  return spare;
}

/** @param {Toolchain} toolchain @param {Settings} settings @returns {Promise<Host>} */
export async function interpretedHost(toolchain, settings) {
  const worker = readyInterpreter(toolchain, settings);
  spare = null;
  let source = "";
  /** The interpreter that has compiled it. @type {unknown} */
  let checker;
  /** @param {boolean} isCombined */
  async function check(isCombined) {
    const own = await worker.worker();
    checker = own;
    return own.ask((api) => api.check(source, isCombined));
  }
  /** @param {string} source @param {Job} job */
  const run = (source, job) => worker.run({ source, ...job });
  return {
    async compile(given) {
      source = given.source;
      const said = await check(given.isCombined);
      return said ? { refused: said } : { built: "" };
    },
    async run(job) {
      if (!job.switches) return run(source, job);
      // A combined program is compiled once for all its runs, unless one of those ends the interpreter.
      if (checker !== (await worker.worker())) await check(true);
      return worker.run(job);
    },
    async slowness() {
      slowness ??= await measureSlowness("python", (job) => run(reference, job));
      return slowness;
    },
    close: () => worker.close(),
  };
}
