// Mark a class: a table of scores and causes, in which a row opens its failure on the board.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { download } from "../../../player/export.js";
import { askJudge } from "../../../runner/examine.js";
import { languageOfFile } from "../../../runner/language.js";
import { mayHaveCompilers } from "../../../runner/packs.js";
import { button, icon, linkButton } from "../../../widgets.js";
import { saveButton } from "../../fields.js";
import { PAGE_ICONS } from "../../icons.js";
import { aside, errorAlert, note } from "../../notes.js";
import { FailureView } from "../../test/program/failure-view.js";
import { explanation, megabytes } from "../../test/program/results.js";
import { uploadButtons } from "../../uploads.js";
import { markOf, sharedCauses } from "./causes.js";
import { isWaiting, MOST_PROGRAMS, reportOf, Submissions } from "./submissions.js";

/** @import { Row } from "./submissions.js" */
/** @import { Links, Stage, Words, Workspace } from "../../state/index.js" */

/** Of the files that are no programs, this many are named. */
const NAMED = 5;

export class ClassTool {
  #deps;
  /** By problem. @type {Record<string, Submissions>} */
  #byProblem = {};
  #chosen = signal(/** @type {Row | null} */ (null));
  #trouble = signal(/** @type {Error | null} */ (null));

  /**
   * @param {{ words: Words, stage: Stage, workspace: Workspace, links: Links,
   *   takeProgram: import("../../source-code.js").TakeProgram, project(): void }} deps
   */
  constructor(deps) {
    const { stage, workspace, links } = deps;
    const failure = () => this.#open && reportOf(this.#open)?.failure;
    this.#deps = deps;
    this.failureView = new FailureView({ stage, workspace, links, failure });
  }

  /** Whether closing the page would lose marks. */
  get isBusy() {
    return Object.values(this.#byProblem).some(({ work }) => work);
  }

  /** @param {import("../../uploads.js").Upload[]} uploads */
  take(uploads) {
    return this.#attempt(() => this.#submissions.add(uploads));
  }

  render() {
    const [{ words }, { rows, others, work }, trouble] = [this.#deps, this.#submissions, this.#trouble.value];
    if (!mayHaveCompilers()) return note(words.text("no-compilers"));
    const names = others.slice(0, NAMED).join(", ") + (others.length > NAMED ? ", …" : "");
    return html`${rows.length ? this.#buttons() : html`<p class="dropzone">${words.text("class.how")}</p>`}
      ${errorAlert(trouble && words.fault(trouble))}
      ${rows.length ? [this.#shared(), this.#table()] : nothing}
      ${others.length ? aside(words.text("class.others", { names })) : nothing}
      ${uploadButtons(words, (uploads) => this.take(uploads))}
      <p class="aside">${words.text("class.limits", { most: MOST_PROGRAMS })}
        ${rows.length && !work ? linkButton(words.text("class.clear"), () => this.#submissions.clear()) : nothing}</p>`;
  }

  get #submissions() {
    const { problem } = this.#deps.workspace;
    this.#byProblem[problem] ??= new Submissions(problem);
    return this.#byProblem[problem];
  }

  get #open() {
    return this.#submissions.rows.find((row) => row === this.#chosen.value);
  }

  #buttons() {
    const [{ words }, submissions] = [this.#deps, this.#submissions];
    const [{ rows, work }, count] = [submissions, submissions.rows.filter(isWaiting).length];
    const done = rows.length - count;
    // One button, so that the focus stays on it.
    const main = work
      ? button(words.text("program.stop"), () => work.stop.abort())
      : button(
          words.text(count && rows.some(({ outcome }) => outcome) ? "class.go-on" : "class.mark"),
          () => this.#attempt(() => submissions.mark()),
          { kind: "primary", disabled: !count },
        );
    const step = work?.step?.name === "fetching" && {
      done: megabytes(work.step.done),
      total: megabytes(work.step.total),
    };
    return html`<div class="row">${main}${saveButton(words.text("class.export"), () => this.#attempt(() => this.#export()), { disabled: !done })}
        <span class="aside" role="status" aria-label=${words.text("class.progress")}>${words.text("class.done", { done, count: rows.length })}</span></div>
      ${work ? html`<progress aria-label=${words.text("class.progress")} max=${rows.length} value=${done}></progress>` : nothing}
      ${step ? html`<p class="aside">${words.text("program.step.fetching")} ${words.text("program.fetched", step)}</p>` : nothing}`;
  }

  #shared() {
    const { words } = this.#deps;
    /** @param {ReturnType<typeof sharedCauses>[number]} group */
    const item = ({ topic, members }) => {
      const project = () => {
        this.#deps.project();
        this.#choose(members[0]);
      };
      return html`<li class="note cause"><p><b>${words.text("class.sharing", { count: members.length })}</b> ${topic}</p>
        ${aside(members.map(({ name }, place) => html`${place ? ", " : ""}<bdi>${name}</bdi>`))}
        ${button([icon(PAGE_ICONS.projector), words.text("class.project")], project)}</li>`;
    };
    const groups = sharedCauses(this.#submissions.rows, words);
    return groups.length
      ? html`<ul class="causes" aria-label=${words.text("class.causes")}>${groups.map(item)}</ul>`
      : nothing;
  }

  #table() {
    const [{ words }, { rows, work }, open] = [this.#deps, this.#submissions, this.#open];
    /** @param {Row} row */
    const line = (row) => {
      const [[score, cause], name] = [markOf(row, words), html`<bdi>${row.name}</bdi>`];
      const toggle = () => this.#choose(row === open ? null : row);
      return html`<tr class=${reportOf(row)?.verdict === "accepted" ? "good" : score ? "bad" : "waiting"}>
          <th scope="row">${row.outcome ? html`<button type="button" class="link" aria-expanded=${row === open} @click=${toggle}>${name}</button>` : name}</th>
          <td>${score}</td><td>${row === work?.row ? words.text("class.running") : cause}</td></tr>
        ${row === open ? html`<tr class="more-of"><td colspan="3"><div class="results">${this.#details(row)}</div></td></tr>` : nothing}`;
    };
    return html`<table class="marks"><caption class="aside">${words.text("program.unofficial")}</caption>
      <thead><tr>${["name", "score", "cause"].map((key) => html`<th scope="col">${words.text(`class.${key}`)}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody></table>`;
  }

  /** @param {Row} row */
  #details(row) {
    const [{ words, workspace, takeProgram }, report] = [this.#deps, reportOf(row)];
    return html`${report?.failure ? explanation(report.failure, this.failureView, words, workspace.problem) : nothing}
      ${report?.notes.map((message) => note(words.message(message)))}
      <p>${linkButton(words.text("class.edit"), () => takeProgram(row.source, languageOfFile(row.name)))}</p>`;
  }

  /** @param {Row | null} row */
  #choose(row) {
    this.#chosen.value = row;
    this.failureView.show();
  }

  async #export() {
    const { words, workspace } = this.#deps;
    /** @type {[string, string, string][]} */
    const marks = this.#submissions.rows.map((row) => [row.name, ...markOf(row, words)]);
    download(`${workspace.problem}-marks.csv`, await askJudge((api) => api.marksAsCsv(marks)));
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    this.#trouble.value = null;
    await action().catch((error) => (this.#trouble.value = error));
  }
}
