// The cell that is open in a class's table: its program with its failure and lines, and what the teacher can correct.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { clamp } from "../../../clamp.js";
import { follow } from "../../../follow.js";
import { examine } from "../../../runner/examine.js";
import { catalogEntry } from "../../state/catalog.js";
import { answers, block, explanation, told } from "../../test/program/explanation.js";
import { createFailureView } from "../../test/program/failure-view.js";
import { compilerErrors } from "../../test/program/results.js";
import { isUnsure, whereToLook } from "../../test/program/where.js";
import { aside, button, ICONS, iconButton, labelledMenu, linkButton, note, optionalNumber } from "../../widgets.js";
import {
  cellOf,
  changeOf,
  findingOf,
  isOutdated,
  isOvertaken,
  lacksLines,
  reportOf,
  requestFor,
  scoreOf,
} from "./cells.js";
import { linesIn } from "./marking.js";

/** @import { NamedLine } from "#engine/stepjudge.js" */
/** @import { Flag, Links, Stage, Words, Workspace } from "../../state/index.js" */
/** @import { Entry, Row } from "../../store/marks.js" */
/** @import { Cell } from "./cells.js" */

/** Of a longer program, the rest can be seen in the editor. */
const MOST_LINES = 1000;

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, links: Links,
 *   takeProgram: import("../../source-code.js").TakeProgram, current(): import("./submissions.js").Submissions | undefined }} deps
 */
export function createOpenCell({ words, isHomework, stage, workspace, links, takeProgram, current }) {
  /** Its row's key, and its exercise's problem. It is open only while that problem is on show. */
  const place = signal({ key: "", problem: "" });
  const cell = computed(() => {
    const row = current()?.rows.find((one) => one.key === place.value.key);
    const column = current()?.columns.find(({ problem }) => problem === place.value.problem);
    return row && column?.problem === workspace.problem ? cellOf(row, column) : undefined;
  });
  const getFailure = () => (cell.value && !isOutdated(cell.value) ? reportOf(cell.value)?.failure : undefined);
  const failureView = createFailureView({ stage, workspace, getFailure });
  /** The finding of the lines, while it is under way. */
  const search = signal(/** @type {AbortController | null} */ (null));

  // The board never keeps the failure of a program that is no longer the open one.
  const subject = computed(() => JSON.stringify([place.value, cell.value?.entry?.file, getFailure()?.input]));
  /** @type {string | undefined} */
  let shownInput;
  follow(() => {
    void subject.value;
    untracked(() => {
      if (getFailure()) failureView.show();
      else if (workspace.draft.input === shownInput) workspace.leaveFound();
      shownInput = getFailure()?.input;
      findLines(cell.value);
    });
  });

  /** The problem of its open cell, if it has one. @param {Row} row */
  const columnIn = (row) => (row.key === cell.value?.row.key ? workspace.problem : null);
  /** @param {Cell} one */
  const is = ({ row, column }) => columnIn(row) === column.problem;

  /** @param {Cell} one */
  async function open({ row, column }) {
    if (column.problem !== workspace.problem) await links.switchTo(column.problem);
    else if (columnIn(row) === column.problem) failureView.show();
    place.value = { key: row.key, problem: column.problem };
  }

  const close = () => (place.value = { key: "", problem: "" });

  /** @param {Cell} one */
  async function toggle(one) {
    if (is(one)) return void close();
    await open(one);
    await Promise.resolve();
    document.querySelector(".open-cell")?.scrollIntoView({ block: "nearest" });
  }

  /** Past the last row is the first of the next exercise. @param {Cell} from @param {number} down @param {number} right */
  async function moveFrom({ row, column }, down, right) {
    const { rows = [], columns = [] } = current() ?? {};
    const [line, exercise] = [
      rows.findIndex(({ key }) => key === row.key),
      columns.findIndex(({ id }) => id === column.id),
    ];
    const next = clamp(
      clamp(exercise + right, 0, columns.length - 1) * rows.length + line + down,
      0,
      rows.length * columns.length - 1,
    );
    await open(cellOf(rows[next % rows.length], columns[Math.floor(next / rows.length)]));
  }

  /** @param {Cell | undefined} one */
  async function findLines(one) {
    search.value?.abort();
    const [own, submissions] = [one && lacksLines(one) ? new AbortController() : null, current()];
    search.value = own;
    if (!own || !one?.entry) return;
    const request = { ...requestFor(one.entry, one.column), findsLines: true };
    const lines = linesIn(await examine(request, own.signal, () => {}).catch(() => undefined));
    if (lines && !own.signal.aborted) submissions?.record(one, { ...one.result, lines });
    if (search.value === own) search.value = null;
  }

  function render() {
    const one = cell.value;
    if (!one) return null;
    const title = words.message(catalogEntry(one.column.problem).facts.title);
    /** @param {KeyboardEvent} event */
    const onKey = async (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      /** @type {HTMLElement} */ (event.target).blur();
      await moveFrom(one, 1, 0);
      await Promise.resolve();
      /** @type {HTMLElement | null} */ (document.querySelector(".open-cell textarea"))?.focus();
    };
    return html`<section class="card open-cell" aria-label=${words.text("class.open")} @keydown=${onKey}>
      <div class="row"><h2><bdi>${one.row.name}</bdi> <span class="aside">${title}</span></h2>
        ${button(words.text("class.previous"), () => moveFrom(one, -1, 0))}
        ${button(words.text("class.next"), () => moveFrom(one, 1, 0), { hint: "Ctrl+Enter" })}
        ${iconButton(ICONS.close, words.text("close"), close)}</div>
      ${keyed(`${one.row.key} ${one.column.id}`, html`<div class="results" tabindex="0" role="group" aria-label=${words.text("program.results")}>${lastWord(one)}${choice(one)}${findings(one)}${pupil(one.row)}</div>`)}</section>`;
  }

  /** @param {Cell} one */
  function lastWord(one) {
    const { mark, comment = "" } = one.work;
    const field = { value: mark, min: 0, max: 100, unset: String(scoreOf(one) ?? "") };
    /** @param {{ target: HTMLTextAreaElement }} typed */
    const onInput = ({ target }) => current()?.correct(one, { comment: target.value });
    /** @param {number | undefined} mark */
    const setMark = (mark) => current()?.correct(one, { mark, replaced: scoreOf(one) });
    return html`<div class="last-word">${optionalNumber(words, words.text("class.own-mark"), field, setMark)}
        <textarea rows="2" aria-label=${words.text("class.comment")} placeholder=${words.text("class.comment")} .value=${comment} @input=${onInput}></textarea></div>
      ${mark === undefined ? nothing : aside([changeOf(one, words), " ", linkButton(words.text("class.mark-undo"), () => setMark(undefined)), " ", isOvertaken(one) ? linkButton(words.text("class.mark-keep"), () => setMark(mark)) : nothing])}`;
  }

  /** @param {Cell} one */
  function choice(one) {
    const { row, work } = one;
    const files = row.programs.map(({ file }, place) => /** @type {[number, string]} */ ([place, file]));
    const isSingle = current()?.columns.length === 1;
    if (!isSingle || work.chosen === undefined) files.unshift([-1, words.text("class.no-file")]);
    /** @param {number} place */
    const choose = (place) => current()?.choose(one, place < 0 ? null : place);
    const confirm = linkButton(words.text("class.confirm-file"), () => choose(work.chosen ?? -1));
    return html`${work.choice === "doubtful" ? html`<p class="fault warning">${words.text("class.doubtful-file")} ${confirm}</p>` : nothing}
      ${files.length > 1 ? labelledMenu(words.text("class.file"), files, work.chosen ?? -1, choose) : nothing}`;
  }

  /** @param {Row} row */
  function pupil(row) {
    /** @param {{ target: HTMLInputElement }} change */
    const rename = ({ target }) => current()?.rename(row, target.value.trim() || row.given);
    return html`<label class="field">${words.text("class.name")}<input .value=${row.name} maxlength="200" @change=${rename}></label>
      ${row.programs.length > 1 ? html`<p>${linkButton(words.text("class.split"), () => current()?.split(row))}</p>` : nothing}`;
  }

  /** @param {Entry} entry */
  const headingIn =
    ({ source }) =>
    (/** @type {Pick<NamedLine, "line">} */ { line }, /** @type {string} */ name) =>
      html`<b>${name}</b><pre>${source.split("\n")[line - 1]?.trim()}</pre>`;

  /** @param {Cell} one */
  function findings(one) {
    const [{ entry, result }, failure] = [one, getFailure()];
    if (!entry?.source) return html`<p>${findingOf(one, words)}</p>`;
    const [{ source, languages }, { report, refusal } = {}, heading] = [entry, result?.findings, headingIn(entry)];
    /** @param {number | null} line */
    const place = (line) => line && heading({ line }, words.text("program.line", { line }));
    const stop = Boolean(search.value) && (() => search.value?.abort());
    const where = whereToLook(
      result?.lines ?? {},
      { stop, wasStopped: !result?.lines, givesHelp: !isHomework.value, heading },
      words,
    );
    const notes = [entry.note ?? [], report?.notes ?? []].flat();
    const edit = () => takeProgram(source, languages.length === 1 ? languages[0] : undefined);
    return html`${failure ? explanation(failure, where, { failureView, words, problem: workspace.problem }) : html`<p>${findingOf(one, words)}</p>`}
      ${refusal ? compilerErrors(refusal.errors, languages, place, words) : nothing}
      ${notes.map((message) => note(words.message(message)))}
      ${listing(entry, (failure && result?.lines?.where) || [])}
      <p>${linkButton(words.text("class.edit"), edit)}</p>`;
  }

  /** @param {Entry} entry @param {NamedLine[]} where */
  function listing({ file, source }, where) {
    /** @param {string} text @param {number} place */
    const line = (text, place) => {
      const found = where.find(({ line }) => line === place + 1);
      return html`<li class=${found ? (isUnsure(found) ? "unsure" : "faulty") : nothing}>${text}</li>`;
    };
    return html`<figure><figcaption>${file}</figcaption><ol class="listing">${source.trimEnd().split("\n", MOST_LINES).map(line)}</ol></figure>`;
  }

  /** For the projector. It has nothing that tells whose the program is. @param {string} topic */
  function mistake(topic) {
    const [failure, { entry, result } = {}] = [getFailure(), cell.value];
    if (!failure || !entry) return null;
    const place = result?.lines?.where?.find((one) => !isUnsure(one));
    const code = place && entry.source.split("\n")[place.line - 1].replace(/(?:^|\s)(?:#|\/\*).*/, "");
    const line = entry.languages[0] === "python" ? code : code?.replace(/\/\/.*/, "");
    return html`<section class="mistake results" aria-label=${words.text("class.mistake")}><h2>${topic}</h2>
      <p>${told(failure.symptoms, words)}</p>
      ${workspace.entry.can.watch ? nothing : block(words.text("input"), failure.input, words)}${answers(failure, words)}
      ${place && line ? html`${block(words.text("class.one-line"), line.trim(), words)}<p>${words.message(place.sentence)}</p>` : nothing}</section>`;
  }

  return { failureView, is, columnIn, open, toggle, moveFrom, render, mistake };
}
