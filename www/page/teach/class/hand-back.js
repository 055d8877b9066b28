// What leaves the page once a class is marked: the CSV file, and a sheet for each pupil.

import { askJudge } from "../../../runner/examine.js";
import { catalogEntry } from "../../state/catalog.js";
import { told } from "../../test/program/explanation.js";
import { faultyLines } from "../../test/program/results.js";
import { asFileName } from "../../uploads.js";
import { download } from "../../widgets.js";
import { causeOf, changeOf, findingOf, isHandedIn, isOutdated, markOf, reportOf, totalOf } from "./cells.js";

/** @import { Section } from "../../../runner/workers/report-page.js" */
/** @import { Words } from "../../state/index.js" */
/** @import { Cell, Column } from "./cells.js" */
/** @import { Submissions } from "./submissions.js" */

/** @param {Column} column @param {Words} words */
const titleOf = ({ problem }, words) => words.message(catalogEntry(problem).facts.title);

/** @param {Submissions} submissions @param {Words} words */
export async function saveCsv(submissions, words) {
  const { rows, columns, hasOwnTests } = submissions;
  const [name, score, total, cause, comment] = [
    "name",
    hasOwnTests ? "given-score" : "score",
    "total",
    "cause",
    "comment",
  ].map((key) => words.text(`class.csv.${key}`));
  /** @param {Cell} cell */
  const field = (cell) => ({
    score: markOf(cell),
    isHandedIn: isHandedIn(cell),
    cause: causeOf(cell, columns, words),
    comment: cell.work.comment ?? "",
  });
  /** @type {import("#engine/stepjudge.js").MarkTable} */
  const table = {
    headings: { name, score, total, cause, comment },
    titles: columns.map((column) => titleOf(column, words)),
    rows: rows.map((row) => [row.name, submissions.cellsOf(row).map(field)]),
  };
  // Where decimals are written with a comma, Excel expects semicolons between columns.
  const hasComma = [words.language, navigator.language].some((locale) => (0.5).toLocaleString(locale).includes(","));
  download(submissions.fileName("marks.csv"), await askJudge((api) => api.asCsv(table, hasComma ? ";" : ",")));
}

/** @param {Cell} cell @param {Words} words @param {boolean} showsFixes @returns {Section} */
function sectionOf(cell, words, showsFixes) {
  const [{ entry, work }, result, mark] = [cell, isOutdated(cell) ? undefined : cell.result, markOf(cell)];
  const failure = result && reportOf(cell)?.failure;
  const where = result?.lines?.where ?? [];
  /** @param {string} key @param {string} text */
  const block = (key, text) => ({ title: words.text(key), text });
  const fixes = where.flatMap(({ help }) =>
    showsFixes && help ? [block("where.old", help.old), block("where.new", help.new)] : [],
  );
  const marks = failure
    ? where.map(({ line, sentence }) => ({ line, text: words.message(sentence) }))
    : faultyLines({ ...result?.findings, slowness: 1 }, words).map(({ line, message }) => ({ line, text: message }));
  return {
    title: `${titleOf(cell.column, words)}${mark === null ? "" : `: ${mark}/100`}`,
    comment: work.comment?.trim() ? block("class.sheet.comment", work.comment) : undefined,
    sentences: [changeOf(cell, words), (failure && told(failure.symptoms, words)) || findingOf(cell, words)],
    program: entry?.source ? { title: entry.file, text: entry.source } : undefined,
    marks,
    blocks: failure
      ? [
          block("program.input", failure.input),
          block("program.printed", failure.got),
          block("program.expected", failure.expected),
          ...fixes,
        ]
      : [],
  };
}

/** @param {Submissions} submissions @param {Words} words @param {boolean} showsFixes */
function sheetsOf(submissions, words, showsFixes) {
  return submissions.rows.map((row) => {
    const cells = submissions.cellsOf(row);
    const total = cells.length > 1 ? totalOf(cells) : null;
    const lead = [
      submissions.title(words),
      total !== null && words.text("class.sheet.total", { total, most: 100 * cells.length }),
    ];
    return {
      title: row.name,
      lead: lead.filter(Boolean).join(" · "),
      sections: cells.map((cell) => sectionOf(cell, words, showsFixes)),
      notes: [submissions.whoseTests(words)],
    };
  });
}

/** As a ZIP file with a page for each pupil. @param {Submissions} submissions @param {Words} words @param {boolean} showsFixes */
export async function saveSheets(submissions, words, showsFixes) {
  /** @type {Map<string, [string, string]>} */
  const files = new Map();
  for (const sheet of sheetsOf(submissions, words, showsFixes)) {
    let name = `${asFileName(sheet.title)}.html`;
    for (let number = 2; files.has(name.toLowerCase()); number++) name = `${asFileName(sheet.title)} (${number}).html`;
    files.set(name.toLowerCase(), [
      name,
      await askJudge((api) => api.sheetsPage(words.language, sheet.title, [sheet])),
    ]);
  }
  download(submissions.fileName("sheets.zip"), await askJudge((api) => api.zipOf([...files.values()])));
}

/** Each starts a page. @param {Submissions} submissions @param {Words} words @param {boolean} showsFixes */
export async function printSheets(submissions, words, showsFixes) {
  const sheets = sheetsOf(submissions, words, showsFixes);
  const srcdoc = await askJudge((api) => api.sheetsPage(words.language, submissions.title(words), sheets));
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", srcdoc, inert: true });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.getElementById(frame.id)?.remove();
  document.documentElement.append(frame);
}
