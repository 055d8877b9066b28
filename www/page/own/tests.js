// The part of the Problem tab that lists a problem's tests, adds to them and replaces them.

import { askJudge, html, nothing, signal } from "../common.js";
import { refusalOf, uploadButtons } from "../uploads.js";
import { aside, button, linkButton } from "../widgets.js";
import { asMessage } from "./problem.js";

/** @import { StoredTests, Upload } from "../../runner/types.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @import { Refusal } from "../uploads.js" */
/** @import { OwnProblem } from "./problem.js" */

/** Of the tests that are generated on request. */
const SIZES = [2, 5, 10, 20, 35, 50, 65, 80, 100, 100];

/** @param {StoredTests} tests */
const countOf = ({ groups }) => groups.reduce((sum, [, count]) => sum + count, 0);

/** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
export function createTestsSection({ words, stage, workspace }) {
  const refused = signal(/** @type {(Refusal & { problem: OwnProblem }) | null} */ (null));
  /** The tests from before the last change. */
  const earlier = signal(/** @type {{ problem: OwnProblem, tests: StoredTests } | null} */ (null));

  /** @param {OwnProblem} problem @param {Refusal & { tests: StoredTests | null }} result */
  function change(problem, { tests, faults, skip }) {
    refused.value = { problem, faults, skip };
    if (!tests || tests.stamp === problem.kept.tests.stamp) return;
    earlier.value = { problem, tests: problem.kept.tests };
    problem.update({ tests, examples: null });
  }

  /** @param {OwnProblem} problem @param {Upload[]} uploads */
  async function replace(problem, uploads, skipsUnread = false) {
    try {
      const read = await askJudge((api) => api.readTests(undefined, uploads, skipsUnread));
      change(problem, { ...read, skip: read.canSkip ? () => void replace(problem, uploads, true) : undefined });
    } catch (error) {
      change(problem, { tests: null, faults: [asMessage(/** @type {Error} */ (error))] });
    }
  }

  /** @param {OwnProblem} problem @param {string[]} inputs */
  async function add(problem, inputs) {
    await problem.examples.settled();
    change(problem, await problem.run({ kind: "add", inputs }));
  }

  /** Each press gives others, since the seeds follow from the number of tests. @param {OwnProblem} problem */
  async function addGenerated(problem) {
    const [first, inputs] = [5000 + countOf(problem.kept.tests), /** @type {string[]} */ ([])];
    for (const [place, size] of SIZES.entries()) {
      const { text, faults } = await problem.run({ kind: "generate", seed: first + place, size });
      if (faults.length) return change(problem, { tests: null, faults });
      inputs.push(text);
    }
    await add(problem, inputs);
  }

  /** @param {OwnProblem} problem */
  return (problem) => {
    const [{ tests }, before] = [problem.kept, earlier.value?.problem === problem && earlier.value.tests];
    const [count, isBusy] = [countOf(tests), Boolean(problem.step.value)];
    const undo = () => {
      if (before) problem.update({ tests: before, examples: null });
      earlier.value = null;
    };
    const row = (/** @type {StoredTests["groups"][number]} */ [name, count, points]) =>
      html`<li>${words.text("own.group", { name, count, points })}</li>`;
    return html`<details><summary>${words.text("own.tests")} <span class="aside">${count || words.text("own.none")}</span></summary>
      ${count ? html`<ul class="remarks">${tests.groups.map(row)}</ul>` : aside(words.text("own.tests.generated"))}
      <div class="row">${button(words.text("own.tests.add"), () => add(problem, [workspace.draft.input]), { disabled: isBusy || !stage.game, once: true })}
        ${count && problem.definition.generator ? button(words.text("own.tests.add-generated"), () => addGenerated(problem), { disabled: isBusy, once: true }) : nothing}${before ? linkButton(words.text("undo"), undo) : nothing}</div>
      ${aside(words.text("own.tests.replace"))}${uploadButtons(words, (uploads) => replace(problem, uploads), { id: "test-" })}
      ${refusalOf(words, refused.value?.problem === problem ? refused.value : null)}</details>`;
  };
}
