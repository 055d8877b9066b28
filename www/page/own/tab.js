// The Problem tab: a problem's check, its settings, its programs, its tests and its board.

import { askJudge, html, nothing, signal } from "../common.js";
import { uploadButtons } from "../uploads.js";
import { aside, button, checkbox, errorAlert, linkButton } from "../widgets.js";
import { createBoardForm } from "./board-form.js";
import { asMessage } from "./problem.js";
import { createProgramEditor } from "./programs.js";

/** @import { Message } from "#engine/stepjudge.js" */
/** @import { StoredTests, Upload } from "../../runner/types.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @import { OwnProblem } from "./problem.js" */

/** Of the tests that are generated on request. */
const SIZES = [2, 5, 10, 20, 35, 50, 65, 80, 100, 100];
const ROLES = /** @type {const} */ (["solution", "generator", "checker"]);

/** @param {{ words: Words, stage: Stage, workspace: Workspace, current(): OwnProblem | undefined, packages(problem: OwnProblem): unknown }} deps */
export function createProblemTab({ words, stage, workspace, current, packages }) {
  const editors = ROLES.map((role) => createProgramEditor(role, { words, current }));
  const boardForm = createBoardForm({ words, stage, workspace });
  const testFaults = signal(/** @type {Message[]} */ ([]));
  /** The tests from before the last change. */
  const earlier = signal(/** @type {{ problem: OwnProblem, tests: StoredTests } | null} */ (null));

  /** @param {OwnProblem} problem */
  function render(problem) {
    const remarks = [...(problem.checked.value?.remarks ?? []), ...problem.remarks];
    return html`<div class="own-problem">
      <div aria-live="polite">${remarks.map((remark) => aside(words.message(remark)))}</div>
      ${settings(problem)}${statement(problem)}${editors.map((editor) => editor.render(problem))}${tests(problem)}${boardForm.render(problem)}
      <div class="saving">${packages(problem)}</div></div>`;
  }

  /** @param {OwnProblem} problem */
  function settings(problem) {
    const { title, seconds, megabytes, files } = problem.settings;
    /** @param {string} key @param {string} value @param {(value: string) => void} onChange */
    const text = (key, value, onChange) =>
      html`<label class="field">${words.text(key)}<input maxlength="80" autocomplete="off" .value=${value}
        @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onChange(target.value.trim())}></label>`;
    /** @param {"seconds" | "megabytes"} key @param {number} value @param {number} step Also the least. @param {number} max */
    const number = (key, value, step, max) =>
      html`<label class="field">${words.text(`own.${key}`)}<input type="number" required min=${step} step=${step} max=${max} .value=${String(value)}
        @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => target.reportValidity() && problem.set({ [key]: target.valueAsNumber })}></label>`;
    const source = problem.definition.solution?.source ?? "";
    /** The one that the solution uses, if it uses one. @param {string} ending */
    const fileName = (ending) =>
      source.match(`["']([\\w.-]+\\.${ending})["']`)?.[1] ?? `${problem.name.replace(/^\w+-/, "")}.${ending}`;
    return html`<div class="form">
      ${text("own.paste.title", title, (title) => problem.set({ title }))}
      ${number("seconds", seconds, 0.01, 60)}${number("megabytes", megabytes, 1, 4096)}
      ${checkbox(words.text("own.use-files"), Boolean(files), (isOn) => problem.set({ files: isOn ? [fileName("in"), fileName("out")] : null }))}
      ${files ? text("own.input-file", files[0], (name) => problem.set({ files: [name, files[1]] })) : nothing}
      ${files ? text("own.output-file", files[1], (name) => problem.set({ files: [files[0], name] })) : nothing}</div>`;
  }

  /** @param {OwnProblem} problem */
  function statement(problem) {
    const { statement } = problem.definition;
    /** @param {{ target: HTMLTextAreaElement }} typed */
    const onInput = ({ target }) => problem.define({ statement: target.value });
    return html`<details><summary>${words.text("own.statement")} <span class="aside">${statement.trim() ? "" : words.text("own.none")}</span></summary>
      ${aside(words.text("own.statement.what"))}
      <textarea rows="10" aria-label=${words.text("own.statement")} .value=${statement} @input=${onInput}></textarea></details>`;
  }

  /** @param {OwnProblem} problem @param {Promise<{ tests: StoredTests | null, faults?: Message[] }>} reading */
  async function changeTests(problem, reading) {
    const { tests, faults = [] } = await reading.catch((error) => ({ tests: null, faults: [asMessage(error)] }));
    testFaults.value = faults;
    if (!tests || tests.stamp === problem.kept.tests.stamp) return;
    earlier.value = { problem, tests: problem.kept.tests };
    problem.update({ tests });
  }

  /** @param {OwnProblem} problem */
  function tests(problem) {
    const [{ tests }, before] = [problem.kept, earlier.value?.problem === problem && earlier.value.tests];
    const count = countOf(tests);
    const add = () =>
      changeTests(
        problem,
        askJudge((api) => api.addTest(tests, workspace.draft.input)).then((tests) => ({ tests })),
      );
    const addGenerated = () => changeTests(problem, withGenerated(problem));
    /** @param {Upload[]} uploads */
    const replace = (uploads) =>
      changeTests(
        problem,
        askJudge((api) => api.readTests(undefined, uploads)),
      );
    const undo = () =>
      before && changeTests(problem, Promise.resolve({ tests: before })).then(() => (earlier.value = null));
    const row = (/** @type {StoredTests["groups"][number]} */ [name, count, points]) =>
      html`<li>${words.text("own.group", { name, count, points })}</li>`;
    return html`<details><summary>${words.text("own.tests")} <span class="aside">${count || words.text("own.none")}</span></summary>
      ${count ? html`<ul class="remarks">${tests.groups.map(row)}</ul>` : aside(words.text("own.tests.generated"))}
      <div class="row">${button(words.text("own.tests.add"), add, { disabled: !stage.game })}
        ${count && problem.definition.generator ? button(words.text("own.tests.add-generated"), addGenerated, { disabled: Boolean(problem.step.value), once: true }) : nothing}${before ? linkButton(words.text("undo"), undo) : nothing}</div>
      ${aside(words.text("own.tests.replace"))}${uploadButtons(words, replace, { id: "test-" })}
      ${testFaults.value.map((fault) => errorAlert(words.message(fault)))}</details>`;
  }

  return { render };
}

/** Each press gives others, since the seeds follow from the number of tests. @param {OwnProblem} problem */
async function withGenerated(problem) {
  let { tests } = problem.kept;
  const first = 5000 + countOf(tests);
  for (const [place, size] of SIZES.entries()) {
    const { text, faults } = await problem.run({ kind: "generate", seed: first + place, size });
    if (faults.length) return { tests: null, faults };
    tests = await askJudge((api) => api.addTest(tests, text));
  }
  return { tests };
}

/** @param {StoredTests} tests */
const countOf = ({ groups }) => groups.reduce((sum, [, count]) => sum + count, 0);
