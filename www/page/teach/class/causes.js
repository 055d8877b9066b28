// What a row of the class's table says, and which pupils share a cause.

import { onOneLine } from "../../state/workspace.js";
import { plain } from "../../test/program/results.js";
import { entryOf, isWaiting, reportOf } from "./submissions.js";

/** @import { Words } from "../../../locales/words.js" */
/** @import { Row } from "../../store/marks.js" */

/** The score, which is empty unless it was marked, and the cause in one line. @param {Row} row @param {Words} words @returns {[string, string]} */
export function markOf(row, words) {
  const [entry, others] = [entryOf(row), row.programs.filter((_, place) => place !== row.chosen)];
  if (!entry) return ["", row.lack ? words.message(row.lack) : ""];
  const named = (/** @type {Row["programs"]} */ programs) => programs.map(({ file }) => file).join(", ");
  if (isWaiting(row))
    return [
      "",
      `${words.text("class.waiting")} ${row.name.endsWith(entry.file) ? "" : named(row.choice === "open" ? row.programs : [entry])}`.trim(),
    ];
  const [score, cause] = resultOf(entry, words);
  const doubt = row.choice === "doubtful" && words.text("class.doubtful-file");
  const which = others.length && words.text("class.marked-file", { file: entry.file, others: named(others) });
  return [score, [doubt, cause, score && which].filter(Boolean).join(" ")];
}

/** @param {import("../../store/marks.js").Entry} entry @param {Words} words */
function resultOf(entry, words) {
  const { report, refusal, error = entry.error } = entry.findings ?? {};
  if (report) return [report.partial ? "" : String(report.score), words.message(report.summary)];
  if (error) return ["", `${words.text("program.not-judged")}: ${words.message(error)}`];
  if (!refusal) return ["", words.text(entry.fault ?? "class.java")];
  if (refusal.cause) return ["0", words.message(refusal.cause)];
  const [first] = refusal.errors;
  const where = first?.line ? ` (${words.text("program.line", { line: first.line })})` : "";
  return ["0", `${words.text("program.grade.compile-error")}${where}${first ? `: ${plain(first, words)}` : ""}`];
}

/**
 * What a failure has been shown to come from, in words that hold for every program that shares it. Failing
 * everywhere, or for no established cause, is nothing to share.
 * @param {Row} row
 * @param {Words} words
 */
function topicOf(row, words) {
  const failure = reportOf(row)?.failure;
  if (!failure) return null;
  const [{ mistakes, limit, growsWith, when }, args] = [failure, failure.causes[0]?.args];
  if (mistakes.length) return words.text("class.topic.mistake", args);
  if (limit) return words.text("class.topic.limit", args);
  if (growsWith.length) return words.text("class.topic.slow", args);
  if (when?.length) return words.text("class.topic.when", args);
  // On a user's own problem no cause is known, but the same wrong answer to the same small input is worth showing.
  const [input, got] = [failure.input, failure.got].map(onOneLine);
  const isTelling = reportOf(row)?.ownTests && got && input.length + got.length < 100;
  return isTelling ? words.text("class.topic.same", { input, got }) : null;
}

/** The causes that several share, the commonest first. In each, the smallest failure comes first. @param {Row[]} rows @param {Words} words */
export function sharedCauses(rows, words) {
  /** @type {Map<string, Row[]>} */
  const groups = new Map();
  for (const row of rows) {
    const topic = topicOf(row, words);
    if (topic) groups.set(topic, [...(groups.get(topic) ?? []), row]);
  }
  const size = (/** @type {Row} */ row) => reportOf(row)?.failure?.input.length ?? 0;
  return [...groups]
    .map(([topic, members]) => ({ topic, members: members.sort((a, b) => size(a) - size(b)) }))
    .filter(({ members }) => members.length > 1)
    .sort((a, b) => b.members.length - a.members.length);
}
