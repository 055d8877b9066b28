// Mark a class: a table of pupils with their scores and causes, in which a row opens its failure on the board.

import { signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { follow } from "../../../follow.js";
import { askJudge } from "../../../runner/examine.js";
import { hasJudge, mayHaveCompilers } from "../../../runner/toolchains.js";
import { nowFetching } from "../../fetching.js";
import { catalogEntry } from "../../state/catalog.js";
import { whoseTests } from "../../test/program/explanation.js";
import { refusalOf, uploadButtons } from "../../uploads.js";
import {
  aside,
  button,
  download,
  errorAlert,
  ICONS,
  icon,
  labelledMenu,
  linkButton,
  note,
  saveButton,
  unsavedWarning,
} from "../../widgets.js";
import { markOf, sharedCauses } from "./causes.js";
import { Marking } from "./marking.js";
import { createOpenRow } from "./open-row.js";
import { entryOf, isWaiting, reportOf, Submissions } from "./submissions.js";

/** @import { Flag, Stage, Tabs, Words, Workspace } from "../../state/index.js" */
/** @import { Row } from "../../store/marks.js" */

/** Of the files that belong to nobody, this many are named. */
const NAMED = 5;

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs,
 *   takeProgram: import("../../source-code.js").TakeProgram, project(): void }} deps
 */
export function createClassTool({ words, isHomework, stage, workspace, tabs, takeProgram, project }) {
  /** By problem, once the tool has been opened for it. */
  const classes = signal(/** @type {Record<string, Submissions | undefined>} */ ({}));
  const current = () => classes.value[workspace.problem];
  /** One at a time, since each takes every core. */
  const marking = signal(/** @type {Marking | null} */ (null));
  const lastError = signal(/** @type {Error | null} */ (null));
  const refusedTests = signal(/** @type {import("../../uploads.js").Refusal | null} */ (null));
  const doubted = signal({ key: "", question: /** @type {import("#engine/stepjudge.js").Message | null} */ (null) });
  const openRow = createOpenRow({ words, isHomework, stage, workspace, takeProgram, current });

  follow(() => {
    if (tabs.teachTool !== "class" || !mayHaveCompilers()) return;
    const [submissions, { problem }] = [current(), workspace];
    if (!submissions) classes.value = { ...classes.value, [problem]: new Submissions(problem) };
    // The table's wording comes with the judge.
    else if (submissions.rows.length && !hasJudge.value) untracked(() => attempt(() => askJudge(async () => {})));
  });

  const isMarking = () => Boolean(marking.value);
  /** @param {import("../../uploads.js").Upload[]} uploads */
  const take = (uploads) => attempt(async () => current()?.add(uploads));

  function render() {
    const [submissions, trouble] = [current(), lastError.value];
    if (!submissions) return note(words.text("no-compilers"));
    const hasRows = submissions.rows.length > 0 && hasJudge.value;
    return html`${hasRows ? buttons(submissions) : html`<p class="dropzone">${words.text("class.how")}</p>`}
      ${errorAlert(trouble && words.fault(trouble))}
      <div class="findings" aria-live="polite">${question(submissions)}${outdated(submissions)}${doubt(submissions)}${arrival(submissions)}</div>
      ${hasRows ? [shared(submissions), table(submissions)] : nothing}
      ${uploadButtons(words, take)}
      ${footer(submissions, hasRows)}
      ${workspace.entry.can.make ? ownTests(submissions) : nothing}`;
  }

  /** @param {Submissions} submissions */
  function buttons(submissions) {
    const [{ rows }, work] = [submissions, marking.value];
    const [waiting, fetched] = [rows.filter(isWaiting).length, work?.download.value];
    const done = rows.length - waiting;
    const hasBegun = rows.some((row) => entryOf(row)?.findings);
    // One button, so that the focus stays on it.
    const main = work
      ? button(words.text("program.stop"), () => work.stop(), { once: true })
      : button(words.text(waiting && hasBegun ? "class.go-on" : "class.mark"), () => mark(submissions), {
          kind: "primary",
          disabled: !waiting,
          once: true,
        });
    return html`<div class="row">${main}${saveButton(words.text("class.export"), () => attempt(() => exportMarks(submissions)))}
        <span class="aside" role="status" aria-label=${words.text("class.progress")}>${words.text("class.done", { done, count: rows.length })}</span></div>
      ${work?.submissions === submissions ? html`<progress aria-label=${words.text("class.progress")} max=${rows.length} value=${done}></progress>` : nothing}
      ${fetched ? aside(nowFetching(fetched, words)) : nothing}`;
  }

  /** @param {Submissions} submissions */
  function outdated(submissions) {
    const count = submissions.outdated.length;
    const again = () => {
      submissions.forgetOutdated();
      mark(submissions);
    };
    if (!count || !hasJudge.value || marking.value) return nothing;
    return html`<p class="fault warning">${words.text("class.outdated", { count })} ${linkButton(words.text("class.again"), again)}</p>`;
  }

  /** A made test that most of the class fails may be illegal. @param {Submissions} submissions */
  function doubt({ rows, outdated }) {
    const failed = rows.flatMap((row) => (reportOf(row) ? [reportOf(row)?.failedMade ?? []] : []));
    if (marking.value || outdated.length || !failed.flat().length) return nothing;
    const key = JSON.stringify(failed);
    if (doubted.value.key !== key) {
      askJudge((api) => api.doubtfulTest(failed)).then(
        (question) => (doubted.value = { key, question }),
        () => {},
      );
      return nothing;
    }
    const { question } = doubted.value;
    const toTests = linkButton(words.text("class.to-tests"), () => tabs.show("problem"));
    return question ? html`<p class="fault warning">${words.message(question)} ${toTests}</p>` : nothing;
  }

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
    /** @param {"replace" | "both" | "skip"} choice */
    const answer = (choice) =>
      button(words.text(`class.clash.${choice}`), () => submissions.settle(choice), { once: true });
    return html`<div class="fault warning"><p>${words.text("class.clash", { name: submissions.rowOf(pupil)?.name ?? pupil.name })}
        ${rest.length ? words.text("class.clash.more", { count: rest.length }) : nothing}</p>
      <div class="row">${answer("replace")}${answer("both")}${answer("skip")}</div></div>`;
  }

  /** @param {Submissions} submissions */
  function arrival(submissions) {
    if (!submissions.arrival.value) return nothing;
    const { uploads, count, known, others, parts, namePart, keys } = submissions.arrival.value;
    const added = submissions.rows.filter((row) => keys.includes(row.key));
    const mayRegroup =
      added.length && parts.length > 1 && !marking.value && !added.some((row) => entryOf(row)?.findings);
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
  function shared({ rows }) {
    /** @param {ReturnType<typeof sharedCauses>[number]} group */
    const item = ({ topic, members }) => {
      const show = () => {
        project();
        openRow.open(members[0]);
      };
      return html`<li class="note cause"><p><b>${words.text("class.sharing", { count: members.length })}</b> ${topic}</p>
        ${aside(members.map(({ name }, place) => html`${place ? ", " : ""}<bdi>${name}</bdi>`))}
        ${button([icon(ICONS.projector), words.text("class.project")], show)}</li>`;
    };
    const groups = sharedCauses(rows, words);
    return groups.length
      ? html`<ul class="causes" aria-label=${words.text("class.causes")}>${groups.map(item)}</ul>`
      : nothing;
  }

  /** @param {Submissions} submissions */
  function table({ rows, problem, own, outdated }) {
    /** @param {Row} row */
    const line = (row) => {
      const [[score, cause], isOpen] = [markOf(row, words), openRow.is(row)];
      const { verdict, warnings = [] } = reportOf(row) ?? {};
      const isRunning = marking.value?.running.value.some((entry) => entry === entryOf(row));
      return html`<tr class=${row.choice === "doubtful" ? "unsure" : verdict === "accepted" ? (warnings.length ? "unsure" : "good") : score ? "bad" : "waiting"}>
          <th scope="row"><button type="button" class="link" aria-expanded=${isOpen} @click=${() => openRow.open(isOpen ? null : row)}><bdi>${row.name}</bdi></button></th>
          <td>${score}</td><td>${isRunning ? words.text("class.running") : cause}</td></tr>
        ${isOpen ? html`<tr class="more-of"><td colspan="3"><div class="results">${openRow.render(row)}</div></td></tr>` : nothing}`;
    };
    return html`<table class="marks"><caption><b>${words.message(catalogEntry(problem).facts.title)}</b> <span class="aside">${outdated.length ? nothing : whoseTests(Boolean(own), words)}</span></caption>
      <thead><tr>${["name", "score", "cause"].map((key) => html`<th scope="col">${words.text(`class.${key}`)}</th>`)}</tr></thead>
      <tbody>${repeat(rows, ({ key }) => key, line)}</tbody></table>`;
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
  async function mark(submissions) {
    const work = new Marking(submissions);
    marking.value = work;
    await attempt(() => work.run());
    marking.value = null;
  }

  /** @param {Submissions} submissions */
  async function exportMarks({ rows, problem, own, outdated }) {
    const heading = ["name", own ? "given-score" : "score", "cause"].map((key) => words.text(`class.csv.${key}`));
    const marks = rows.map((row) => [
      row.name,
      ...(outdated.includes(row) ? ["", words.text("class.csv.outdated")] : markOf(row, words)),
    ]);
    // Where decimals are written with a comma, Excel expects semicolons between columns.
    const hasComma = [words.language, navigator.language].some((locale) => (0.5).toLocaleString(locale).includes(","));
    download(`${problem}-marks.csv`, await askJudge((api) => api.asCsv(heading, marks, hasComma ? ";" : ",")));
  }

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    lastError.value = null;
    await action().catch((error) => (lastError.value = error));
  }

  return { failureView: openRow.failureView, isMarking, take, render };
}
