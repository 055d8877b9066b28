// The running of the user's program: the one under way, and how the last one for each problem came out.

import { signal } from "@preact/signals-core";
import { examine } from "../../../runner/examine.js";

/** @import { Outcome, Request, Step } from "../../../runner/examine.js" */
/**
 * @typedef {object} Run
 * @property {Request} request
 * @property {Step} [step] Until its outcome is known.
 * @property {boolean} [isLocating] Whether the lines of its failure are being found.
 * @property {boolean} [wasLocatingStopped]
 * @property {Outcome} [outcome]
 * @property {Error & { code?: string }} [trouble] What kept it from being run, through no fault of its own.
 * @property {boolean} [wasStopped]
 * @property {boolean | null} [isMended] Whether it is now right on the input on which it last failed.
 */

/** Hundreds of runs go by in a second, and few are worth a redraw. */
const SHOWN_EVERY_MS = 100;

export class Runs {
  #runs = signal(/** @type {Record<string, Run>} */ ({}));
  #work = new AbortController();
  /** The input on which each problem's program last failed. @type {Record<string, string | undefined>} */
  #lastFailures = {};

  /** Finding lines keeps nothing else from starting, and gives way to it. */
  get isBusy() {
    return Object.values(this.#runs.value).some(({ step }) => step);
  }

  /** @param {string} problem @returns {Run | undefined} */
  of(problem) {
    return this.#runs.value[problem];
  }

  /** @param {string} problem @param {Request} request @returns {Promise<Run>} As soon as its outcome is known. */
  start(problem, request) {
    this.stop();
    this.#work = new AbortController();
    return new Promise((resolve) => this.#follow(problem, request, this.#work.signal, resolve));
  }

  stop() {
    this.#work.abort();
  }

  /** @param {string} problem @param {Request} request @param {AbortSignal} signal @param {(run: Run) => void} onOutcome */
  async #follow(problem, request, signal, onOutcome) {
    /** @type {Run} */
    let run = { request, step: { name: "compiling" } };
    let shown = -Infinity;
    const show = () => {
      shown = performance.now();
      this.#runs.value = { ...this.#runs.value, [problem]: run };
      const report = run.outcome?.report;
      if (report) this.#lastFailures[problem] = report.failure?.input;
      if (!run.step) onOutcome(run);
    };
    /** @param {Step} step */
    const onStep = (step) => {
      const isNews = outline(step) !== outline(run.step) || performance.now() - shown > SHOWN_EVERY_MS;
      if (step.name === "locating") {
        const outcome = { report: step.report, slowness: step.slowness };
        run = { ...run, step: undefined, outcome, isLocating: true };
      } else run = { request, step, isMended: step.name === "running" ? step.progress.isMended : null };
      if (isNews) show();
    };
    show();
    const ending = await examine(
      { ...request, findsLines: true, lastFailure: this.#lastFailures[problem] },
      signal,
      onStep,
    ).then(
      (outcome) => ({ outcome }),
      (trouble) => (signal.aborted || run.isLocating ? {} : { trouble }),
    );
    // A later run may have taken its place.
    if (this.of(problem)?.request !== request) return;
    const stopped = run.isLocating ? { wasLocatingStopped: signal.aborted } : { wasStopped: signal.aborted };
    run = { ...run, step: undefined, isLocating: false, ...stopped, ...ending };
    show();
  }
}

/** What is always worth showing when it changes. @param {Step} [step] */
const outline = (step) =>
  step?.name === "running" ? `${step.progress.stage.name} ${step.progress.groups.length}` : step?.name;
