// One pupil's work on one exercise: which program counts, how far its marking has come, and what is said of it.

import { plain } from "../../test/program/results.js";

/** @import { Words } from "../../../locales/words.js" */
/** @import { Entry, Result, Row, Work } from "../../store/marks.js" */
/** An exercise, with what its programs are marked with unless that is all built in. @typedef {import("../../state/homework.js").Exercise & { own?: import("../../../runner/types.js").Own }} Column */
/** @typedef {{ row: Row, column: Column, work: Work, entry?: Entry, result?: Result }} Cell */

/** @param {Entry} entry */
export const languagesIn = ({ languages }) => languages.filter((language) => language !== "java");

/** @param {Entry} entry */
export const canRun = (entry) => languagesIn(entry).length > 0 && !entry.error;

/** What the judge is asked about a program. @param {Entry} entry @param {Column} column */
export const requestFor = (entry, { problem, own }) => ({
  source: entry.source,
  languages: languagesIn(entry),
  options: { problem },
  own,
});

/** @param {Row} row @param {Column} column @returns {Cell} */
export function cellOf(row, column) {
  const work = row.work[column.id] ?? {};
  const entry = row.programs[work.chosen ?? -1];
  return { row, column, work, entry, result: entry?.results?.[column.id] };
}

/** @param {Cell} [cell] */
export const reportOf = (cell) => cell?.result?.findings?.report;

/** Whether it is yet to be found out which program counts. @param {Cell} cell */
export const isUnmatched = ({ row, work }) => work.chosen === undefined && row.programs.length > 0;

/** @param {Cell} cell */
export const isWaiting = (cell) => isUnmatched(cell) || Boolean(cell.entry && canRun(cell.entry) && !cell.result);

/** @param {Cell} cell */
export const isHandedIn = (cell) => Boolean(cell.entry) || isUnmatched(cell);

/** Whether it was marked before the problem or the tests changed. @param {Cell} cell */
export const isOutdated = ({ result, column }) => Boolean(result?.findings) && result?.against !== column.own?.version;

/** @param {Cell} cell */
export const lacksLines = (cell) => Boolean(reportOf(cell)?.failure) && !cell.result?.lines && !isOutdated(cell);

/** The judge's, if it has given one that holds. @param {Cell} cell */
export function scoreOf(cell) {
  const { report, refusal } = (!isOutdated(cell) && cell.result?.findings) || {};
  return report ? (report.partial ? null : report.score) : refusal ? 0 : null;
}

/** The teacher's, or else the judge's. @param {Cell} cell */
export const markOf = (cell) => cell.work.mark ?? scoreOf(cell);

/** There is none while a program that was handed in has no mark. @param {Cell[]} cells */
export const totalOf = (cells) =>
  cells.some((cell) => markOf(cell) === null && isHandedIn(cell))
    ? null
    : cells.reduce((sum, cell) => sum + (markOf(cell) ?? 0), 0);

/** The programs that count for no exercise. @param {Row} row @param {Column[]} columns */
export function unusedIn(row, columns) {
  const cells = columns.map((column) => cellOf(row, column));
  return cells.some(isUnmatched) ? [] : row.programs.filter((entry) => !cells.some((cell) => cell.entry === entry));
}

/** @param {Entry[]} programs */
export const named = (programs) => programs.map(({ file }) => file).join(", ");

/** What the judge has found, in one line. @param {Cell} cell @param {Words} words */
export function findingOf(cell, words) {
  const { row, entry, result } = cell;
  const { report, refusal, error = entry?.error } = result?.findings ?? {};
  if (isWaiting(cell)) return words.text("class.waiting");
  if (!entry) return row.lack ? words.message(row.lack) : words.text("class.nothing-for-it");
  if (isOutdated(cell)) return words.text("class.csv.outdated");
  if (report) return words.message(report.summary);
  if (error) return `${words.text("program.not-judged")}: ${words.message(error)}`;
  if (!refusal) return words.text(result?.fault ?? "class.java");
  if (refusal.cause) return words.message(refusal.cause);
  const [first] = refusal.errors;
  const where = first?.line ? ` (${words.text("program.line", { line: first.line })})` : "";
  return `${words.text("program.grade.compile-error")}${where}${first ? `: ${plain(first, words)}` : ""}`;
}

/** Whether the judge has come to another score since the teacher gave a mark. @param {Cell} cell */
export const isOvertaken = (cell) =>
  cell.work.mark !== undefined && ![null, cell.work.replaced, cell.work.mark].includes(scoreOf(cell));

/** @param {Cell} cell @param {Words} words */
export function changeOf(cell, words) {
  const { mark, replaced = null } = cell.work;
  if (mark === undefined) return "";
  const given =
    replaced === null ? words.text("class.mark-given") : words.text("class.mark-changed", { score: replaced });
  return isOvertaken(cell) ? `${given} ${words.text("class.mark-overtaken", { score: scoreOf(cell) ?? 0 })}` : given;
}

/** Whether the teacher should look at it. @param {Cell} cell */
export const needsLook = (cell) => cell.work.choice === "doubtful" || isOvertaken(cell);

/** That, with all else that the teacher should know of it. @param {Cell} cell @param {Column[]} columns @param {Words} words */
export function causeOf(cell, columns, words) {
  const { row, work, entry } = cell;
  const others = named(unusedIn(row, columns));
  const waiting = isWaiting(cell) && !row.name.endsWith(entry?.file ?? "/") && named(entry ? [entry] : row.programs);
  return [
    changeOf(cell, words),
    work.choice === "doubtful" && words.text("class.doubtful-file"),
    entry && columns.length > 1 && !others && !waiting && `${entry.file}:`,
    findingOf(cell, words),
    waiting || (entry && others && words.text("class.marked-file", { file: entry.file, others })),
  ]
    .filter(Boolean)
    .join(" ");
}
