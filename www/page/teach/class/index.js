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
import { FailureView } from "../../test/program/failure-view.js";
import { explanation, megabytes } from "../../test/program/results.js";
import { uploadButtons } from "../../uploads.js";
import { markOf, sharedCauses } from "./causes.js";
import { isWaiting, MOST_PROGRAMS, reportOf, Submissions } from "./submissions.js";

/** @import { Row } from "./submissions.js" */

/** Of the files that are no programs, this many are named. */
const NAMED = 5;

export class ClassTool {
  #page;
  /** By problem. @type {Record<string, Submissions>} */
  #byProblem = {};
  #chosen = signal(/** @type {Row | null} */ (null));
  #trouble = signal(/** @type {Error | null} */ (null));

  /** @param {import("../../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    this.failureView = new FailureView(page, () => this.#open && reportOf(this.#open)?.failure);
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
    const [{ words }, { rows, others, work }, trouble] = [this.#page, this.#submissions, this.#trouble.value];
    if (!mayHaveCompilers()) return html`<p class="note">${words.text("no-compilers")}</p>`;
    const names = others.slice(0, NAMED).join(", ") + (others.length > NAMED ? ", …" : "");
    return html`${rows.length ? this.#buttons() : html`<p class="dropzone">${words.text("class.how")}</p>`}
      ${trouble ? html`<p class="fault error" role="alert">${words.fault(trouble)}</p>` : nothing}
      ${rows.length ? [this.#shared(), this.#table()] : nothing}
      ${others.length ? html`<p class="aside">${words.text("class.others", { names })}</p>` : nothing}
      ${uploadButtons(words, (uploads) => this.take(uploads))}
      <p class="aside">${words.text("class.limits", { most: MOST_PROGRAMS })}
        ${rows.length && !work ? linkButton(words.text("class.clear"), () => this.#submissions.clear()) : nothing}</p>`;
  }

  get #submissions() {
    const { problem } = this.#page.workspace;
    this.#byProblem[problem] ??= new Submissions(problem);
    return this.#byProblem[problem];
  }

  get #open() {
    return this.#submissions.rows.find((row) => row === this.#chosen.value);
  }

  #buttons() {
    const [{ words }, submissions] = [this.#page, this.#submissions];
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
    const { words, teach } = this.#page;
    /** @param {ReturnType<typeof sharedCauses>[number]} group */
    const item = ({ topic, members }) => {
      const project = () => {
        teach.projector.enter();
        this.#choose(members[0]);
      };
      return html`<li class="note cause"><p><b>${words.text("class.sharing", { count: members.length })}</b> ${topic}</p>
        <p class="aside">${members.map(({ name }, place) => html`${place ? ", " : ""}<bdi>${name}</bdi>`)}</p>
        ${button([icon(PAGE_ICONS.projector), words.text("class.project")], project)}</li>`;
    };
    const groups = sharedCauses(this.#submissions.rows, words);
    return groups.length
      ? html`<ul class="causes" aria-label=${words.text("class.causes")}>${groups.map(item)}</ul>`
      : nothing;
  }

  #table() {
    const [{ words }, { rows, work }, open] = [this.#page, this.#submissions, this.#open];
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
    const [{ words, test }, report] = [this.#page, reportOf(row)];
    return html`${report?.failure ? explanation(report.failure, this.failureView, this.#page) : nothing}
      ${report?.notes.map((note) => html`<p class="note">${words.message(note)}</p>`)}
      <p>${linkButton(words.text("class.edit"), () => test.takeProgram(row.source, languageOfFile(row.name)))}</p>`;
  }

  /** @param {Row | null} row */
  #choose(row) {
    this.#chosen.value = row;
    this.failureView.show();
  }

  async #export() {
    const { words, workspace } = this.#page;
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
