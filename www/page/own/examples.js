// A problem's examples: the pairs that the user types, and keeping the tests in step with them.

import { askJudge, signal } from "../common.js";

/** @import { Example } from "#engine/stepjudge.js" */

/** Typing has stopped after so long. */
const REST_MS = 600;

export class Examples {
  #problem;
  /** Those of the tests with this stamp. */
  #read = signal({ stamp: "", pairs: /** @type {Example[]} */ ([]) });
  #asked = "";
  /** What the tests were last made from. */
  #applied = "";
  #work = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {{ kept: import("./store.js").Kept, update(changes: Partial<import("./store.js").Kept>): void,
   *   run(task: import("#engine/stepjudge.js").Task): Promise<import("../../runner/examine.js").TaskResult> }} problem */
  constructor(problem) {
    this.#problem = problem;
  }

  /** Null until they have been read from the tests. */
  get pairs() {
    const { examples, tests } = this.#problem.kept;
    if (examples) return examples;
    if (this.#asked !== tests.stamp) {
      this.#asked = tests.stamp;
      askJudge((api) => api.examplesOf(tests)).then(
        (pairs) => (this.#read.value = { stamp: tests.stamp, pairs }),
        () => {},
      );
    }
    return this.#read.value.stamp === tests.stamp ? this.#read.value.pairs : null;
  }

  /** They are stored at once. @param {Example[]} examples */
  change(examples) {
    this.#problem.update({ examples });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settled(), REST_MS);
  }

  /** Makes the tests follow, if they do not yet. */
  settled() {
    this.#work = this.#work.then(async () => {
      const { examples, definition, tests: old } = this.#problem.kept;
      const wanted = JSON.stringify([examples, Boolean(definition.solution)]);
      if (!examples || wanted === this.#applied) return;
      const { tests } = await this.#problem.run({ kind: "examples", examples });
      // The tests may have been replaced meanwhile.
      if (!tests || this.#problem.kept.tests.stamp !== old.stamp) return;
      this.#applied = wanted;
      if (tests.stamp !== old.stamp) this.#problem.update({ tests });
    });
    return this.#work;
  }
}
