// Runs a program in a worker of its own, and replaces the worker when a run does not come back.

import { Sandboxed } from "./sandbox.js";

/** @import { Job, Ran } from "./types.js" */

/** @template {{ run(job: Job): Promise<Ran> }} Api */
export class TimedWorker {
  #script;
  #load;
  #graceMs;
  /** @type {Promise<Sandboxed<Api>> | null} */
  #worker = null;
  /** The same, as soon as it can be ended. @type {Sandboxed<Api> | null} */
  #started = null;
  #isClosed = false;

  /**
   * @param {Blob} script
   * @param {(api: import("comlink").Remote<Api>) => Promise<unknown>} load Readies a new worker.
   * @param {number} graceMs How long a worker has to report a time-out itself.
   */
  constructor(script, load, graceMs) {
    this.#script = script;
    this.#load = load;
    this.#graceMs = graceMs;
  }

  worker() {
    if (this.#isClosed) throw new Error("The program was closed.");
    this.#worker ??= Sandboxed.start(this.#script).then(async (/** @type {Sandboxed<Api>} */ worker) => {
      this.#started = worker;
      if (this.#isClosed) worker.end();
      await worker.ask(this.#load);
      return worker;
    });
    return this.#worker;
  }

  /** @param {Job} job @returns {Promise<Awaited<ReturnType<Api["run"]>> | Ran>} */
  async run(job) {
    const worker = await this.worker();
    let isLate = false;
    // If this thread was busy, the answer may be waiting behind the timer. The second lets it through.
    let timer = setTimeout(
      () => {
        timer = setTimeout(() => {
          isLate = true;
          worker.end();
        }, 5);
      },
      1000 * job.seconds + this.#graceMs + job.input.length / 50_000,
    );
    try {
      return await worker.ask((api) => /** @type {Api} */ (/** @type {unknown} */ (api)).run(job));
    } catch (error) {
      if (!isLate) throw error;
      return {
        exit: "time-out",
        seconds: job.seconds,
        printed: "",
        errors: "",
        log: "",
        read: [],
        written: [],
        memory: 0,
        stack: 0,
      };
    } finally {
      clearTimeout(timer);
      if (worker.isEnded) this.#worker = null;
    }
  }

  close() {
    this.#isClosed = true;
    this.#started?.end();
  }
}
