// Which pupils share a cause.

import { onOneLine } from "../../state/workspace.js";
import { told } from "../../test/program/explanation.js";
import { isOutdated, reportOf } from "./cells.js";

/** @import { Words } from "../../../locales/words.js" */
/** @import { Cell } from "./cells.js" */
/** Its smallest failure comes first. @typedef {{ topic: string, members: Cell[] }} SharedCause */

/**
 * What a failure has been shown to come from, in words that hold for every program that shares it. Failing
 * everywhere, or for no established cause, is nothing to share.
 * @param {Cell} cell
 * @param {Words} words
 */
function topicOf(cell, words) {
  const failure = reportOf(cell)?.failure;
  if (!failure || isOutdated(cell)) return null;
  const [{ mistakes, limit, growsWith, when }, args] = [failure, failure.causes[0]?.args];
  if (mistakes.length) return words.text("class.topic.mistake", args);
  if (limit) return words.text("class.topic.limit", args);
  if (growsWith.length) return words.text("class.topic.slow", args);
  if (when?.length) return words.text("class.topic.when", args);
  // On a user's own problem no cause is known, but the same wrong answer to the same small input is worth showing.
  const [input, got, expected] = [failure.input, failure.got, failure.expected].map(onOneLine);
  if (!reportOf(cell)?.ownTests || input.length + got.length + expected.length > 150) return null;
  const what = told(failure.symptoms, words);
  return got
    ? words.text("class.topic.same", { input, got, expected })
    : words.text("class.topic.silent", { input, what });
}

/** The commonest first. @param {Cell[]} cells @param {Words} words @returns {SharedCause[]} */
export function sharedCauses(cells, words) {
  /** @type {Map<string, SharedCause>} */
  const groups = new Map();
  for (const cell of cells) {
    const topic = topicOf(cell, words);
    const key = `${cell.column.id} ${topic}`;
    if (topic) groups.set(key, { topic, members: [...(groups.get(key)?.members ?? []), cell] });
  }
  const size = (/** @type {Cell} */ cell) => reportOf(cell)?.failure?.input.length ?? 0;
  return [...groups.values()]
    .filter(({ members }) => members.length > 1)
    .map(({ topic, members }) => ({ topic, members: members.sort((a, b) => size(a) - size(b)) }))
    .sort((a, b) => b.members.length - a.members.length);
}
