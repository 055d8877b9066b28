// Mark a class: a table of scores and causes, in which a row opens its failure on the board.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { languageOfFile } from "../../../engine/lab.js";
import { askJudge } from "../../../runner/examine.js";
import { examineWithLines } from "../../../runner/lines.js";
import { mayHaveCompilers } from "../../../runner/toolchains.js";
import { explanation } from "../../test/program/explanation.js";
import { createFailureView } from "../../test/program/failure-view.js";
import { megabytes } from "../../test/program/results.js";
import { whereToLook } from "../../test/program/where.js";
import { uploadButtons } from "../../uploads.js";
import { aside, button, download, errorAlert, ICONS, icon, linkButton, note, saveButton } from "../../widgets.js";
import { markOf, sharedCauses } from "./causes.js";
import { isWaiting, MOST_PROGRAMS, reportOf, Submissions } from "./submissions.js";

/** @import { Row } from "./submissions.js" */
/** @import { Flag, Links, Stage, Words, Workspace } from "../../state/index.js" */

/** Of the files that are no programs, this many are named. */
const NAMED = 5;

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, links: Links,
 *   takeProgram: import("../../source-code.js").TakeProgram, project(): void }} deps
 */
export function createClassTool({ words, isHomework, stage, workspace, links, takeProgram, project }) {
  /** By problem. @type {Record<string, Submissions>} */
  const byProblem = {};
  const chosen = signal(/** @type {Row | null} */ (null));
  /** The finding of the open row's lines, while it is under way. */
  const search = signal(/** @type {AbortController | null} */ (null));
  /** @type {WeakMap<Row, import("#engine/stepjudge.js").Failure["where"]>} */
  const lines = new WeakMap();
  const lastError = signal(/** @type {Error | null} */ (null));
  const openRow = () => current().rows.find((row) => row === chosen.value);
  const getFailure = () => reportOf(openRow() ?? {})?.failure;
  const failureView = createFailureView({ stage, workspace, links, getFailure });

  /** Whether closing the page would lose marks. */
  const isBusy = () => Object.values(byProblem).some(({ work }) => work);
  /** @param {import("../../uploads.js").Upload[]} uploads */
  const take = (uploads) => attempt(() => current().add(uploads));

  function render() {
    const [{ rows, others, work }, trouble] = [current(), lastError.value];
    if (!mayHaveCompilers()) return note(words.text("no-compilers"));
    const names = others.slice(0, NAMED).join(", ") + (others.length > NAMED ? ", …" : "");
    return html`${rows.length ? buttons() : html`<p class="dropzone">${words.text("class.how")}</p>`}
      ${errorAlert(trouble && words.fault(trouble))}
      ${rows.length ? [shared(), table()] : nothing}
      ${others.length ? aside(words.text("class.others", { names })) : nothing}
      ${uploadButtons(words, take)}
      <p class="aside">${words.text("class.limits", { most: MOST_PROGRAMS })}
        ${rows.length && !work ? linkButton(words.text("class.clear"), () => current().clear()) : nothing}</p>`;
  }

  function current() {
    const { problem } = workspace;
    byProblem[problem] ??= new Submissions(problem);
    return byProblem[problem];
  }

  function buttons() {
    const submissions = current();
    const [{ rows, work }, count] = [submissions, submissions.rows.filter(isWaiting).length];
    const done = rows.length - count;
    // One button, so that the focus stays on it.
    const main = work
      ? button(words.text("program.stop"), () => work.stop.abort())
      : button(
          words.text(count && rows.some(({ outcome }) => outcome) ? "class.go-on" : "class.mark"),
          () => attempt(() => submissions.mark()),
          { kind: "primary", disabled: !count },
        );
    const step = work?.step?.name === "fetching" && {
      done: megabytes(work.step.done),
      total: megabytes(work.step.total),
    };
    return html`<div class="row">${main}${saveButton(words.text("class.export"), () => attempt(exportMarks), { disabled: !done })}
        <span class="aside" role="status" aria-label=${words.text("class.progress")}>${words.text("class.done", { done, count: rows.length })}</span></div>
      ${work ? html`<progress aria-label=${words.text("class.progress")} max=${rows.length} value=${done}></progress>` : nothing}
      ${step ? html`<p class="aside">${words.text("program.step.fetching")} ${words.text("program.fetched", step)}</p>` : nothing}`;
  }

  function shared() {
    /** @param {ReturnType<typeof sharedCauses>[number]} group */
    const item = ({ topic, members }) => {
      const show = () => {
        project();
        choose(members[0]);
      };
      return html`<li class="note cause"><p><b>${words.text("class.sharing", { count: members.length })}</b> ${topic}</p>
        ${aside(members.map(({ name }, place) => html`${place ? ", " : ""}<bdi>${name}</bdi>`))}
        ${button([icon(ICONS.projector), words.text("class.project")], show)}</li>`;
    };
    const groups = sharedCauses(current().rows, words);
    return groups.length
      ? html`<ul class="causes" aria-label=${words.text("class.causes")}>${groups.map(item)}</ul>`
      : nothing;
  }

  function table() {
    const [{ rows, work }, open] = [current(), openRow()];
    /** @param {Row} row */
    const line = (row) => {
      const [[score, cause], name] = [markOf(row, words), html`<bdi>${row.name}</bdi>`];
      const toggle = () => choose(row === open ? null : row);
      const { verdict, warnings = [] } = reportOf(row) ?? {};
      return html`<tr class=${verdict === "accepted" ? (warnings.length ? "unsure" : "good") : score ? "bad" : "waiting"}>
          <th scope="row">${row.outcome ? html`<button type="button" class="link" aria-expanded=${row === open} @click=${toggle}>${name}</button>` : name}</th>
          <td>${score}</td><td>${row === work?.row ? words.text("class.running") : cause}</td></tr>
        ${row === open ? html`<tr class="more-of"><td colspan="3"><div class="results">${details(row)}</div></td></tr>` : nothing}`;
    };
    return html`<table class="marks"><caption class="aside">${words.text("program.unofficial")}</caption>
      <thead><tr>${["name", "score", "cause"].map((key) => html`<th scope="col">${words.text(`class.${key}`)}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody></table>`;
  }

  /** @param {Row} row */
  function details(row) {
    const report = reportOf(row);
    /** @param {import("#engine/stepjudge.js").NamedLine} place @param {string} name */
    const heading = ({ line }, name) => html`<b>${name}</b><pre>${row.source.split("\n")[line - 1]?.trim()}</pre>`;
    const stop = Boolean(search.value) && (() => search.value?.abort());
    const where = whereToLook(
      lines.get(row),
      { stop, wasStopped: !lines.has(row), givesHelp: !isHomework.value, heading },
      words,
    );
    return html`${report?.failure ? explanation(report.failure, where, { failureView, words, problem: workspace.problem }) : nothing}
      ${report?.notes.map((message) => note(words.message(message)))}
      <p>${linkButton(words.text("class.edit"), () => takeProgram(row.source, languageOfFile(row.name) ?? undefined))}</p>`;
  }

  /** @param {Row | null} row */
  function choose(row) {
    chosen.value = row;
    failureView.show();
    findLines(row);
  }

  /** @param {Row | null} row */
  async function findLines(row) {
    search.value?.abort();
    const own = row && getFailure() && !lines.has(row) ? new AbortController() : null;
    search.value = own;
    if (!row || !own) return;
    const request = { source: row.source, languages: row.languages, options: { problem: workspace.problem } };
    const outcome = await examineWithLines(request, own.signal, () => {}).catch(() => undefined);
    const where = outcome?.report?.failure?.where;
    if (where?.length || (where && !own.signal.aborted)) lines.set(row, where);
    if (search.value === own) search.value = null;
  }

  async function exportMarks() {
    /** @type {[string, string, string][]} */
    const marks = current().rows.map((row) => [row.name, ...markOf(row, words)]);
    download(`${workspace.problem}-marks.csv`, await askJudge((api) => api.marksAsCsv(marks)));
  }

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    lastError.value = null;
    await action().catch((error) => (lastError.value = error));
  }

  return { failureView, isBusy, take, render };
}
