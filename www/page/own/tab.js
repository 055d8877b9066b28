// The Problem tab: a problem's check, its settings, its programs, its tests and its board.

import { html, nothing } from "../common.js";
import { aside, checkbox, labelledMenu } from "../widgets.js";
import { createBoardForm } from "./board-form.js";
import { createProgramEditor } from "./programs.js";
import { createTestsSection } from "./tests.js";

/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @import { OwnProblem } from "./problem.js" */

const COMPARISONS = /** @type {const} */ (["tokens", "decimals", "lines"]);
const ROLES = /** @type {const} */ (["solution", "generator", "checker"]);

/** @param {{ words: Words, stage: Stage, workspace: Workspace, current(): OwnProblem | undefined, packages(problem: OwnProblem): unknown,
 *   makeTests(problem: OwnProblem): unknown, myProgram(): string }} deps */
export function createProblemTab({ words, stage, workspace, current, packages, makeTests, myProgram }) {
  const editors = ROLES.map((role) => createProgramEditor(role, { words, current, myProgram, makeTests }));
  const boardForm = createBoardForm({ words, stage, workspace });
  const tests = createTestsSection({ words, stage, workspace, makeTests });

  /** @param {OwnProblem} problem */
  function render(problem) {
    const remarks = [...(problem.checked.value?.remarks ?? []), ...problem.remarks];
    return html`<div class="own-problem">
      <div aria-live="polite">${remarks.map((remark) => aside(words.message(remark)))}</div>
      ${settings(problem)}${comparison(problem)}${statement(problem)}${editors.map((editor) => editor.render(problem))}${tests(problem)}${boardForm.render(problem)}
      <div class="saving">${packages(problem)}</div></div>`;
  }

  /** @param {OwnProblem} problem */
  function settings(problem) {
    const { title, seconds, megabytes, files } = problem.settings;
    /** @param {string} key @param {string} value @param {(value: string) => void} onChange */
    const text = (key, value, onChange) =>
      html`<label class="field">${words.text(key)}<input maxlength="80" autocomplete="off" .value=${value}
        @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onChange(target.value.trim())}></label>`;
    const source = problem.definition.solution?.source ?? "";
    /** The one that the solution uses, if it uses one. @param {string} ending */
    const fileName = (ending) =>
      source.match(`["']([\\w.-]+\\.${ending})["']`)?.[1] ?? `${problem.name.replace(/^\w+-/, "")}.${ending}`;
    return html`<div class="form">
      ${text("own.title", title, (title) => problem.set({ title }))}
      ${number("own.seconds", seconds, { min: 0.01, step: 0.01, max: 60 }, (seconds) => problem.set({ seconds, timeRule: null }))}
      ${number("own.megabytes", megabytes, { min: 1, step: 1, max: 4096 }, (megabytes) => problem.set({ megabytes, isMemoryStrict: true }))}
      ${checkbox(words.text("own.use-files"), Boolean(files), (isOn) => problem.set({ files: isOn ? [fileName("in"), fileName("out")] : null }))}
      ${files ? text("own.input-file", files[0], (name) => problem.set({ files: [name, files[1]] })) : nothing}
      ${files ? text("own.output-file", files[1], (name) => problem.set({ files: [files[0], name] })) : nothing}</div>`;
  }

  /** @param {string} key @param {number} value @param {{ min: number, step: number | "any", max: number }} range @param {(value: number) => void} onChange */
  function number(key, value, { min, step, max }, onChange) {
    return html`<label class="field">${words.text(key)}<input type="number" required min=${min} step=${step} max=${max} .value=${String(value)}
      @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => target.reportValidity() && onChange(target.valueAsNumber)}></label>`;
  }

  /** With a checker there is nothing to choose. @param {OwnProblem} problem */
  function comparison(problem) {
    const [{ comparison, tolerance, flags }, told] = [problem.settings, problem.checked.value?.comparison];
    /** @type {[NonNullable<typeof comparison> | "", string][]} */
    const choices = [["", words.text(flags ? "own.compare.package" : "own.compare.answers")]];
    for (const kind of COMPARISONS) choices.push([kind, words.text(`own.compare.${kind}`)]);
    const fields = html`${labelledMenu(words.text("own.compare"), choices, comparison ?? "", (kind) => problem.set({ comparison: kind || null }))}
      ${comparison === "decimals" ? number("own.tolerance", tolerance, { min: 0, step: "any", max: 1 }, (tolerance) => problem.set({ tolerance })) : nothing}`;
    return html`<div class="form">${problem.definition.checker ? nothing : fields}
      <div aria-live="polite">${told ? aside(words.message(told)) : nothing}</div></div>`;
  }

  /** @param {OwnProblem} problem */
  function statement(problem) {
    const { statement } = problem.definition;
    /** @param {{ target: HTMLTextAreaElement }} typed */
    const onInput = ({ target }) => problem.define({ statement: target.value });
    return html`<details ?open=${problem.isFromNothing}><summary>${words.text("own.statement")} <span class="aside">${statement.trim() ? "" : words.text("own.none")}</span></summary>
      ${aside(words.text("own.statement.what"))}
      <textarea rows="10" aria-label=${words.text("own.statement")} .value=${statement} @input=${onInput}></textarea></details>`;
  }

  return { render };
}
