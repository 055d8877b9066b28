// What one browser tab had open, kept across a reload. docs/formats.md describes the record.

import { knownOptions } from "../../share/link.js";
import { fetchRecent, keyOf } from "./recents.js";
import { asCount, asText, read, remove, write } from "./records.js";

/** @import { Draft } from "./recents.js" */
/** An input with what the user has brought to check against it. @typedef {{ draft: Draft, answer: string, trace: string }} Doc */
/**
 * @typedef {object} TabState
 * @property {Record<string, Doc>} docs By problem, and "link" and "found" for previews.
 * @property {string} open The document on show.
 * @property {string} address The fragment that went with it.
 * @property {string} tab
 * @property {string} tool Of the Test tab.
 * @property {string} teachTool
 * @property {boolean} predicts
 * @property {boolean} homework
 * @property {number} step
 * @property {number} phase
 */

const [KEY, VERSION] = ["stepjudge.tab", 1];
/** If the whole does not fit, longer texts are left out. An input is then found among the recent ones. */
const LONGEST = [4_000_000, 500_000, 30_000, 0];

/** @param {TabState} state */
export function saveTab({ docs, ...state }) {
  remove("sessionStorage", KEY);
  for (const longest of LONGEST) {
    const fitting = (/** @type {string} */ text) => (text.length <= longest ? text : undefined);
    const sheets = Object.entries(docs).map(([name, { draft, answer, trace }]) => {
      const input = fitting(draft.input);
      const key = input === undefined ? keyOf(draft) : undefined;
      return [name, { ...draft, input, key, answer: fitting(answer), trace: fitting(trace) }];
    });
    if (write("sessionStorage", KEY, { version: VERSION, ...state, sheets: Object.fromEntries(sheets) })) return;
  }
}

/** @param {(name: unknown) => boolean} isProblem @returns {Promise<TabState>} */
export async function loadTab(isProblem) {
  const record = read("sessionStorage", KEY, VERSION) ?? {};
  /** @type {TabState["docs"]} */
  const docs = {};
  for (const [name, stored] of Object.entries(record.sheets ?? {})) {
    const { problem, input: inline, key, options, origin, answer, trace } = stored ?? {};
    if (!isProblem(problem) || ![problem, "link", "found"].includes(name)) continue;
    const input = asText(inline) ?? (await fetchRecent(problem, String(key)))?.input;
    if (input === undefined) continue;
    const draft = {
      problem,
      input,
      options: knownOptions(problem, options),
      origin: ["example", "link"].includes(origin) ? origin : "own",
    };
    docs[name] = { draft, answer: asText(answer) ?? "", trace: asText(trace) ?? "" };
  }
  const textOf = (/** @type {string} */ field) => asText(record[field]) ?? "";
  return {
    docs,
    open: textOf("open"),
    address: textOf("address"),
    tab: textOf("tab"),
    tool: textOf("tool"),
    teachTool: textOf("teachTool"),
    predicts: record.predicts === true,
    homework: record.homework === true,
    step: asCount(record.step),
    phase: asCount(record.phase),
  };
}
