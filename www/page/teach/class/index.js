// Mark a class: a table of pupils with their marks, in which a cell opens its program beside the table.

import { signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../../follow.js";
import { askJudge } from "../../../runner/examine.js";
import { hasJudge, mayHaveCompilers } from "../../../runner/toolchains.js";
import { nowFetching } from "../../fetching.js";
import { catalogEntry } from "../../state/catalog.js";
import { homeworkWith } from "../../state/homework.js";
import { refusalOf, uploadButtons } from "../../uploads.js";
import {
  aside,
  button,
  checkbox,
  errorAlert,
  ICONS,
  icon,
  labelledMenu,
  linkButton,
  note,
  saveButton,
  unsavedWarning,
} from "../../widgets.js";
import { sharedCauses } from "./causes.js";
import { cellOf, isOutdated, isOvertaken, isWaiting, lacksLines, reportOf } from "./cells.js";
import { printSheets, saveCsv, saveSheets } from "./hand-back.js";
import { Marking } from "./marking.js";
import { createOpenCell } from "./open-cell.js";
import { Submissions } from "./submissions.js";
import { classTable } from "./table.js";

/** @import { Message } from "#engine/stepjudge.js" */
/** @import { Flag, Links, Stage, Tabs, Words, Workspace } from "../../state/index.js" */
/** @import { SharedCause } from "./causes.js" */
/** @import { Column } from "./cells.js" */

/** Of the files that belong to nobody, this many are named. */
const NAMED = 5;
/** So many shared mistakes stand above the table. The others open on request. */
const SHOWN = 2;

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
 *   takeProgram: import("../../source-code.js").TakeProgram, projector: { enter(): void, isOn(): boolean } }} deps
 */
export function createClassTool({ words, isHomework, stage, workspace, tabs, links, takeProgram, projector }) {
  /** By homework, once the tool has been opened for it. */
  const classes = signal(/** @type {Record<string, Submissions | undefined>} */ ({}));
  const homework = () => homeworkWith(workspace.problem)?.name ?? workspace.problem;
  const current = () => classes.value[homework()];
  /** One at a time, since each takes every core. */
  const marking = signal(/** @type {Marking | null} */ (null));
  const lastError = signal(/** @type {Error | null} */ (null));
  const refusedTests = signal(/** @type {import("../../uploads.js").Refusal | null} */ (null));
  /** By the made tests that were failed. */
  const questions = signal(/** @type {Record<string, Message | null | undefined>} */ ({}));
  const showsFixes = signal(false);
  /** The mistake that was last put on the projector. */
  const projected = signal("");
  const openCell = createOpenCell({ words, isHomework, stage, workspace, links, takeProgram, current });

  follow(() => {
    if (tabs.teachTool !== "class" || !mayHaveCompilers()) return;
    const [submissions, name] = [current(), homework()];
    if (!submissions) classes.value = { ...classes.value, [name]: new Submissions(name) };
    // The table's wording comes with the judge.
    else if (submissions.rows.length && !hasJudge.value) untracked(() => attempt(() => askJudge(async () => {})));
  });
  follow(() => {
    if (!projector.isOn()) projected.value = "";
  });
  addEventListener("focus", () => marking.value || current()?.catchUp());

  const isMarking = () => Boolean(marking.value);
  /** @param {import("../../uploads.js").Upload[]} uploads */
  const take = (uploads) => attempt(async () => current()?.add(uploads));

  function render() {
    const [submissions, trouble] = [current(), lastError.value];
    if (!submissions) return note(words.text("no-compilers"));
    const hasRows = submissions.rows.length > 0 && hasJudge.value;
    const table = () => classTable(submissions, { words, running: marking.value?.running.value ?? [], openCell });
    return html`${hasRows ? buttons(submissions) : html`<p class="dropzone">${words.text("class.how")}</p>`}
      ${errorAlert(trouble && words.fault(trouble))}
      <div class="findings" aria-live="polite">${question(submissions)}${outdated(submissions)}${doubts(submissions)}${arrival(submissions)}</div>
      ${hasRows ? [shared(submissions), table()] : nothing}
      ${uploadButtons(words, take)}
      ${footer(submissions, hasRows)}
      ${workspace.entry.can.make && submissions.name === workspace.problem ? ownTests(submissions) : nothing}`;
  }

  /** What stands beside the table, or on the projector. */
  function beside() {
    if (tabs.teachTool !== "class" || !hasJudge.value) return null;
    return projector.isOn() ? projected.value && openCell.mistake(projected.value) : openCell.render();
  }

  /** @param {Submissions} submissions */
  function buttons(submissions) {
    const [{ rows, cells }, work] = [submissions, marking.value];
    const waiting = rows.filter((row) => submissions.cellsOf(row).some(isWaiting)).length;
    const [searches, fetched, hasBegun] = [
      work?.searches.value,
      work?.download.value,
      cells.some(({ result }) => result),
    ];
    const count = searches || rows.length;
    const done = Math.max(0, count - (searches ? cells.filter(lacksLines).length : waiting));
    // One button, so that the focus stays on it.
    const main = work
      ? button(words.text("program.stop"), () => work.stop(), { once: true })
      : button(words.text(waiting && hasBegun ? "class.go-on" : "class.mark"), () => mark(submissions), {
          kind: "primary",
          disabled: !waiting,
          once: true,
        });
    /** @param {typeof saveSheets} deliver */
    const handBack = (deliver) => () =>
      withMarking(submissions, async (work) => {
        await submissions.catchUp();
        await work.score();
        await work.findLines();
        if (!work.isStopped) await deliver(submissions, words, showsFixes.value);
      });
    const look = { disabled: Boolean(work), once: true };
    const sheets = html`<div class="row">${saveButton(words.text("class.sheets.save"), handBack(saveSheets), look)}
      ${button(words.text("class.sheets.print"), handBack(printSheets), look)}
      ${checkbox(words.text("class.sheets.fixes"), showsFixes.value, (isOn) => (showsFixes.value = isOn))}</div>`;
    return html`<div class="row">${main}${saveButton(words.text("class.export"), () => attempt(() => submissions.catchUp().then(() => saveCsv(submissions, words))))}
        <span class="aside" role="status" aria-label=${words.text("class.progress")}>${words.text(searches ? "class.searched" : "class.done", { done, count })}</span></div>
      ${hasBegun ? sheets : nothing}
      ${work?.submissions === submissions ? html`<progress aria-label=${words.text("class.progress")} max=${count} value=${done}></progress>` : nothing}
      ${fetched ? aside(nowFetching(fetched, words)) : nothing}`;
  }

  /** @param {Submissions} submissions */
  function outdated(submissions) {
    const count = submissions.cells.filter(isOutdated).length;
    const again = () => {
      submissions.forgetOutdated();
      mark(submissions);
    };
    if (!count || !hasJudge.value || marking.value) return nothing;
    return html`<p class="fault warning">${words.text("class.outdated", { count })} ${linkButton(words.text("class.again"), again)}</p>`;
  }

  /** @param {Submissions} submissions */
  function doubts(submissions) {
    if (marking.value || !hasJudge.value) return nothing;
    /** @param {string} key @param {(cell: import("./cells.js").Cell) => boolean} holds */
    const warning = (key, holds) => {
      const cells = submissions.cells.filter(holds);
      const first = linkButton(words.text("class.doubtful.first"), () => openCell.open(cells[0]));
      return cells.length
        ? html`<p class="fault warning">${words.text(key, { count: cells.length })} ${first}</p>`
        : nothing;
    };
    return html`${warning("class.doubtful.count", ({ work }) => work.choice === "doubtful")}${warning("class.overtaken", isOvertaken)}
      ${submissions.columns.map((column) => doubtedTest(submissions, column))}`;
  }

  /** A made test that most of the class fails may be illegal. @param {Submissions} submissions @param {Column} column */
  function doubtedTest({ rows, columns }, column) {
    const cells = rows.map((row) => cellOf(row, column)).filter(reportOf);
    const failed = cells.map((cell) => reportOf(cell)?.failedMade ?? []);
    if (cells.some(isOutdated) || !failed.flat().length) return nothing;
    const key = JSON.stringify(failed);
    const question = questions.value[key];
    if (question === undefined)
      askJudge((api) => api.doubtfulTest(failed)).then(
        (found) => (questions.value = { ...questions.value, [key]: found }),
        () => {},
      );
    const toTests = () => links.switchTo(column.problem).then(() => tabs.show("problem"));
    return question
      ? html`<p class="fault warning">${label(column, columns)}${words.message(question)} ${linkButton(words.text("class.to-tests"), toTests)}</p>`
      : nothing;
  }

  /** An exercise's title, where there are several. @param {Column} column @param {Column[]} columns */
  const label = ({ problem }, columns) =>
    columns.length > 1 ? `${words.message(catalogEntry(problem).facts.title)}: ` : "";

  /** @param {Submissions} submissions */
  function ownTests(submissions) {
    const [tests, disabled] = [submissions.tests.value, Boolean(marking.value)];
    /** @param {import("../../uploads.js").Upload[]} [uploads] */
    const use = (uploads, skipsUnread = false) =>
      attempt(async () => {
        const { faults, canSkip } = await submissions.useTests(uploads, skipsUnread);
        refusedTests.value = { faults, skip: canSkip ? () => void use(uploads, true) : undefined };
      });
    const count = tests?.groups.reduce((sum, [, count]) => sum + count, 0);
    return html`<details ?open=${Boolean(tests)}><summary>${words.text(count ? "class.tests.used" : "class.tests", { count: count ?? 0 })}</summary>
      ${uploadButtons(words, use, { id: "test-", disabled })}
      ${refusalOf(words, refusedTests.value)}
      ${tests && !disabled ? aside(linkButton(words.text("class.tests.ours"), () => use())) : nothing}</details>`;
  }

  /** Asks about one pupil who is in the table already. @param {Submissions} submissions */
  function question(submissions) {
    const [pupil, ...rest] = submissions.clashes.value;
    if (!pupil) return nothing;
    /** @param {"add" | "replace" | "both" | "skip"} choice */
    const answer = (choice) =>
      button(words.text(`class.clash.${choice}`), () => submissions.settle(choice), { once: true });
    return html`<div class="fault warning"><p>${words.text("class.clash", { name: submissions.rowOf(pupil)?.name ?? pupil.name })}
        ${rest.length ? words.text("class.clash.more", { count: rest.length }) : nothing}</p>
      <div class="row">${submissions.columns.length > 1 ? answer("add") : nothing}${answer("replace")}${answer("both")}${answer("skip")}</div></div>`;
  }

  /** @param {Submissions} submissions */
  function arrival(submissions) {
    if (!submissions.arrival.value) return nothing;
    const { uploads, count, known, others, parts, namePart, keys } = submissions.arrival.value;
    const added = submissions.rows.filter((row) => keys.includes(row.key));
    const mayRegroup =
      added.length &&
      parts.length > 1 &&
      !marking.value &&
      !added.some((row) =>
        submissions.cellsOf(row).some(({ result, work }) => result || work.comment || work.mark !== undefined),
      );
    /** @type {[number, string][]} */
    const choices = [[-1, words.text("class.name-part.found")], ...parts.entries()];
    const regroup = (/** @type {number} */ part) =>
      attempt(() => submissions.add(uploads, part < 0 ? undefined : part));
    const files = others.slice(0, NAMED).join(", ") + (others.length > NAMED ? ", …" : "");
    return [
      count ? nothing : errorAlert(words.text("class.nobody")),
      mayRegroup
        ? html`<p>${labelledMenu(words.text("class.name-part"), choices, namePart ?? -1, regroup)}</p>`
        : nothing,
      known ? aside(words.text("class.known", { count: known })) : nothing,
      files ? aside(words.text("class.others", { files })) : nothing,
    ];
  }

  /** @param {Submissions} submissions */
  function shared({ cells, columns }) {
    /** @param {SharedCause} group */
    const item = ({ topic, members }) => {
      const count = `${label(members[0].column, columns)}${words.text("class.sharing", { count: members.length })}`;
      const show = () => {
        projector.enter();
        projected.value = `${count} ${topic}`;
        openCell.open(members[0]);
      };
      return html`<li class="note cause"><p><b>${count}</b> ${topic}</p>
        ${aside(members.map(({ row }, place) => html`${place ? ", " : ""}<bdi>${row.name}</bdi>`))}
        ${button([icon(ICONS.projector), words.text("class.project")], show)}</li>`;
    };
    // They would push the table about while it is being filled.
    const groups = marking.value && !marking.value.searches.value ? [] : sharedCauses(cells, words);
    const more = groups.slice(SHOWN);
    return html`${groups.length ? html`<ul class="causes" aria-label=${words.text("class.causes")}>${groups.slice(0, SHOWN).map(item)}</ul>` : nothing}
      ${more.length ? html`<details><summary>${words.text("class.causes.more", { count: more.length })}</summary><ul class="causes">${more.map(item)}</ul></details>` : nothing}`;
  }

  /** @param {Submissions} submissions @param {boolean} hasRows */
  function footer(submissions, hasRows) {
    if (submissions.emptied.value.length && !hasRows)
      return aside([words.text("class.emptied"), " ", linkButton(words.text("undo"), () => submissions.undoEmpty())]);
    if (!hasRows) return nothing;
    const empty = marking.value ? nothing : linkButton(words.text("class.clear"), () => submissions.empty());
    return submissions.isUnsaved.value
      ? unsavedWarning(words.text("class.unsaved"), empty)
      : aside([words.text("class.kept"), " ", empty]);
  }

  /** @param {Submissions} submissions */
  const mark = (submissions) => withMarking(submissions, (work) => work.score());

  /** @param {Submissions} submissions @param {(work: Marking) => Promise<void>} action */
  async function withMarking(submissions, action) {
    if (marking.value) return;
    const work = new Marking(submissions);
    marking.value = work;
    await attempt(() => action(work));
    marking.value = null;
  }

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    lastError.value = null;
    await action().catch((error) => (lastError.value = error));
  }

  return { failureView: openCell.failureView, isMarking, take, render, beside };
}
