// A Python source, run by Pyodide.

import reference from "./reference/reference.py" with { type: "text" };
import { measureSlowness } from "./slowness.js";
import { TimedWorker } from "./timed-worker.js";

/** @import { Host, Job, Settings, Toolchain } from "./types.js" */
/** @typedef {typeof import("./workers/python.js").api} Python */

/** Python interrupts itself at its limit. A new interpreter takes seconds, so it is given time for that. */
const GRACE_MS = 1500;
/** In bytes. */
const LITTLE_MEMORY = 1 << 20;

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

/** It may run several programs of one person's in turn. Another person's could tamper with it. */
export class Interpreter {
  /** @type {TimedWorker<Python> | null} */
  #worker = null;

  /** @param {Toolchain} toolchain @param {Settings} settings */
  worker(toolchain, settings) {
    if (!this.#worker) [this.#worker, spare] = [readyInterpreter(toolchain, settings), null];
    return this.#worker;
  }

  /** It starts again if it is wanted again. */
  close() {
    this.#worker?.close();
    this.#worker = null;
  }
}

/** @param {Toolchain} toolchain @param {Settings} settings @param {Interpreter} [shared] @returns {Promise<Host>} */
export async function interpretedHost(toolchain, settings, shared) {
  const interpreter = shared ?? new Interpreter();
  const worker = interpreter.worker(toolchain, settings);
  /** Memory that it has taken would be held against the next program. */
  let [hasGrown, isRunning] = [false, false];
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
  async function run(source, job) {
    isRunning = true;
    const ran = await worker.run({ source, ...job });
    [hasGrown, isRunning] = [hasGrown || ran.memory > LITTLE_MEMORY, false];
    return ran;
  }
  return {
    async compile(given) {
      source = given.source;
      const said = await check(given.isCombined);
      return said ? { refused: said } : { built: "" };
    },
    async run(job) {
      if (!job.switches) return run(source, job);
      hasGrown = true;
      // A combined program is compiled once for all its runs, unless one of those ends the interpreter.
      if (checker !== (await worker.worker())) await check(true);
      return worker.run(job);
    },
    async slowness() {
      slowness ??= await measureSlowness("python", (job) => run(reference, job));
      return slowness;
    },
    close() {
      if (!shared || hasGrown || isRunning || checker === undefined) interpreter.close();
    },
  };
}
