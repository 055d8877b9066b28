// The part of the Problem tab that lists a problem's tests, adds to them, removes some and replaces them.

import { askJudge, html, nothing, signal } from "../common.js";
import { refusalOf, uploadButtons } from "../uploads.js";
import { aside, button, ICONS, iconButton, linkButton } from "../widgets.js";
import { asMessage } from "./problem.js";
import { strengthOf } from "./strength.js";

/** @import { StoredTests, Upload } from "../../runner/types.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @import { Refusal } from "../uploads.js" */
/** @import { OwnProblem } from "./problem.js" */

/** In bytes: the size of a longer input is shown. */
const LONG = 1000;

/** @param {StoredTests} tests */
export const countOf = ({ groups }) => groups.reduce((sum, [, count]) => sum + count, 0);

/** @param {{ words: Words, stage: Stage, workspace: Workspace, makeTests(problem: OwnProblem): unknown }} deps */
export function createTestsSection({ words, stage, workspace, makeTests }) {
  const refused = signal(/** @type {(Refusal & { problem: OwnProblem }) | null} */ (null));
  /** The tests from before the last change. */
  const earlier = signal(/** @type {{ problem: OwnProblem, tests: StoredTests } | null} */ (null));
  /** Each test's name, the start of its input and its size, once the list has been opened. */
  const outline = signal({ stamp: "", all: /** @type {[string, string, number][]} */ ([]) });
  const isListOpen = signal(false);
  let asked = "";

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

  /** @param {OwnProblem} problem @param {import("#engine/stepjudge.js").Task} task */
  async function apply(problem, task) {
    await problem.examples.settled();
    change(problem, await problem.run(task));
  }

  /** @param {OwnProblem} problem @param {boolean} isBusy */
  function list(problem, isBusy) {
    const { tests } = problem.kept;
    if (isListOpen.value && asked !== tests.stamp) {
      asked = tests.stamp;
      askJudge((api) => api.outlineOf(tests)).then(
        (all) => (outline.value = { stamp: tests.stamp, all }),
        () => (asked = ""),
      );
    }
    // A place in a list that is out of date may be another test's.
    const disabled = isBusy || outline.value.stamp !== tests.stamp;
    const item = (/** @type {[string, string, number]} */ [name, start, bytes], /** @type {number} */ place) =>
      html`<li><span class="aside">${name.split("/").pop()} ${bytes > LONG ? words.text("own.tests.size", { size: Math.round(bytes / 1000) }) : nothing}</span>
        <pre tabindex="0">${start}${bytes > LONG ? "…" : ""}</pre>
        ${iconButton(ICONS.close, words.text("own.tests.remove", { name }), () => apply(problem, { kind: "remove", place }), { disabled, once: true })}</li>`;
    return html`<details @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ { target }) => (isListOpen.value = target.open)}>
      <summary>${words.text("own.tests.list")}</summary><ol class="test-list">${isListOpen.value ? outline.value.all.map(item) : nothing}</ol></details>`;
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
      ${count ? html`<ul class="remarks">${tests.groups.map(row)}</ul>${list(problem, isBusy)}` : aside(words.text("own.tests.generated"))}
      <div class="row">${button(words.text("own.tests.add"), () => apply(problem, { kind: "add", inputs: [workspace.draft.input] }), { disabled: isBusy || !stage.game, once: true })}
        ${count && problem.definition.solution && problem.definition.generator ? button(words.text("own.tests.choose"), () => apply(problem, { kind: "choose" }), { disabled: isBusy, once: true }) : nothing}
        ${makeTests(problem)}${before ? linkButton(words.text("undo"), undo) : nothing}</div>
      ${strengthOf(problem, words)}
      ${aside(words.text("own.tests.replace"))}${uploadButtons(words, (uploads) => replace(problem, uploads), { id: "test-" })}
      ${refusalOf(words, refused.value?.problem === problem ? refused.value : null)}</details>`;
  };
}
