// The row that is open in a class's table: its failure on the board, its lines, and what the teacher can correct.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../../follow.js";
import { examine } from "../../../runner/examine.js";
import { explanation } from "../../test/program/explanation.js";
import { createFailureView } from "../../test/program/failure-view.js";
import { compilerErrors } from "../../test/program/results.js";
import { whereToLook } from "../../test/program/where.js";
import { labelledMenu, linkButton, note } from "../../widgets.js";
import { entryOf, reportOf } from "./submissions.js";

/** @import { Failure, NamedLine } from "#engine/stepjudge.js" */
/** @import { Flag, Stage, Words, Workspace } from "../../state/index.js" */
/** @import { Entry, Row } from "../../store/marks.js" */

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace,
 *   takeProgram: import("../../source-code.js").TakeProgram, current(): import("./submissions.js").Submissions | undefined }} deps
 */
export function createOpenRow({ words, isHomework, stage, workspace, takeProgram, current }) {
  const key = signal("");
  const row = computed(() => current()?.rows.find((one) => one.key === key.value));
  const getFailure = () => reportOf(row.value)?.failure;
  const failureView = createFailureView({ stage, workspace, getFailure });
  /** The finding of the lines, while it is under way. */
  const search = signal(/** @type {AbortController | null} */ (null));
  /** @type {WeakMap<Entry, Failure>} */
  const lines = new WeakMap();

  // The board never keeps the failure of a program that is no longer the open one.
  const entry = computed(() => entryOf(row.value));
  /** @type {string | undefined} */
  let shownInput;
  follow(() => {
    const now = entry.value;
    untracked(() => {
      if (getFailure()) failureView.show();
      else if (workspace.draft.input === shownInput) workspace.leaveFound();
      shownInput = getFailure()?.input;
      findLines(now);
    });
  });

  /** @param {Row | null} chosen */
  function open(chosen) {
    if (chosen && chosen.key === key.value) failureView.show();
    key.value = chosen?.key ?? "";
  }

  /** @param {Entry | undefined} entry */
  async function findLines(entry) {
    search.value?.abort();
    const own = entry && getFailure() && !lines.has(entry) ? new AbortController() : null;
    search.value = own;
    const request = entry && current()?.requestFor(entry);
    if (!request || !own) return;
    const outcome = await examine({ ...request, findsLines: true }, own.signal, () => {}).catch(() => undefined);
    const failure = outcome?.report?.failure;
    if (failure?.where && (failure.where.length || !own.signal.aborted)) lines.set(entry, failure);
    if (search.value === own) search.value = null;
  }

  /** @param {Row} row */
  function render(row) {
    /** @param {{ target: HTMLInputElement }} change */
    const rename = ({ target }) => current()?.update(row, { name: target.value.trim() || row.given });
    const files = row.programs.map(({ file }, place) => /** @type {[number, string]} */ ([place, file]));
    return html`${entry.value ? findings(entry.value) : nothing}
      <div class="row">
        <label class="field">${words.text("class.name")}<input .value=${row.name} maxlength="200" @change=${rename}></label>
        ${files.length > 1 ? labelledMenu(words.text("class.file"), files, row.chosen, (chosen) => current()?.update(row, { chosen, choice: undefined })) : nothing}
      </div>
      ${row.choice === "doubtful" ? html`<p>${linkButton(words.text("class.confirm-file"), () => current()?.update(row, { choice: undefined }))}</p>` : nothing}
      ${files.length > 1 ? html`<p>${linkButton(words.text("class.split"), () => current()?.split(row))}</p>` : nothing}`;
  }

  /** @param {Entry} entry */
  function findings(entry) {
    const [{ source, languages }, { report, refusal } = {}] = [entry, entry.findings];
    /** @param {Pick<NamedLine, "line">} place @param {string} name */
    const heading = ({ line }, name) => html`<b>${name}</b><pre>${source.split("\n")[line - 1]?.trim()}</pre>`;
    /** @param {number | null} line */
    const place = (line) => line && heading({ line }, words.text("program.line", { line }));
    const stop = Boolean(search.value) && (() => search.value?.abort());
    const where = whereToLook(
      lines.get(entry) ?? {},
      { stop, wasStopped: !lines.has(entry), givesHelp: !isHomework.value, heading },
      words,
    );
    const notes = [entry.note ?? [], report?.notes ?? []].flat();
    const edit = () => takeProgram(source, languages.length === 1 ? languages[0] : undefined);
    return html`${report?.failure ? explanation(report.failure, where, { failureView, words, problem: workspace.problem }) : nothing}
      ${refusal ? compilerErrors(refusal.errors, languages, place, words) : nothing}
      ${notes.map((message) => note(words.message(message)))}
      ${source ? html`<p>${linkButton(words.text("class.edit"), edit)}</p>` : nothing}`;
  }

  return { failureView, is: (/** @type {Row} */ one) => one.key === key.value, open, render };
}
