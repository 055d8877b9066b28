// The running of the user's program: the one under way, and how the last one for each problem came out.

import { batch, signal } from "@preact/signals-core";
import { examine } from "../../../runner/examine.js";

/** @import { Outcome, Request, Step } from "../../../runner/examine.js" */
/**
 * @typedef {object} Run
 * @property {Request} request
 * @property {Step} [step] While it is under way.
 * @property {Outcome} [outcome]
 * @property {Error & { code?: string }} [trouble] What kept it from being run, through no fault of its own.
 * @property {boolean} [wasStopped]
 * @property {boolean | null} [isMended] Whether it is now right on the input on which it last failed.
 */

/** Hundreds of runs go by in a second, and few are worth a redraw. */
const SHOWN_EVERY_MS = 100;

export class Runs {
  #runs = signal(/** @type {Record<string, Run>} */ ({}));
  #work = signal(/** @type {AbortController | null} */ (null));
  /** The input on which each problem's program last failed. @type {Record<string, string | undefined>} */
  #lastFailures = {};

  get isBusy() {
    return this.#work.value !== null;
  }

  /** @param {string} problem @returns {Run | undefined} */
  of(problem) {
    return this.#runs.value[problem];
  }

  /** @param {string} problem @param {Request} request @returns {Promise<Run>} */
  async start(problem, request) {
    const work = new AbortController();
    this.#work.value = work;
    /** @type {Run} */
    let run = { request, step: { name: "compiling" } };
    let shown = -Infinity;
    const show = () => {
      shown = performance.now();
      this.#runs.value = { ...this.#runs.value, [problem]: run };
    };
    /** @param {Step} step */
    const onStep = (step) => {
      const isNews = outline(step) !== outline(run.step) || performance.now() - shown > SHOWN_EVERY_MS;
      run = { request, step, isMended: step.name === "running" ? step.progress.isMended : null };
      if (isNews) show();
    };
    show();
    const ending = await examine({ ...request, lastFailure: this.#lastFailures[problem] }, work.signal, onStep).then(
      (outcome) => ({ outcome }),
      (trouble) => (work.signal.aborted ? {} : { trouble }),
    );
    run = { ...run, step: undefined, wasStopped: work.signal.aborted, ...ending };
    const report = run.outcome?.report;
    if (report) this.#lastFailures[problem] = report.failure?.input;
    batch(() => {
      show();
      this.#work.value = null;
    });
    return run;
  }

  stop() {
    this.#work.value?.abort();
  }
}

/** What is always worth showing when it changes. @param {Step} [step] */
const outline = (step) =>
  step?.name === "running" ? `${step.progress.stage.name} ${step.progress.groups.length}` : step?.name;
