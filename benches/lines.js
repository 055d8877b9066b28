// Where to look: how often `judge --lines` names the faulty line, and whether the page names the same lines.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { command, onEachCore } from "./exercises.js";
import { linesFound, openProgram, runProgram, savedReport } from "./page-judge.js";
import { inPage } from "./playground.js";
import { folder, percentile, table } from "./tools.js";

/** A right program with a slip, and the lines that point at it. @typedef {{ program: string, kind: string, slip: string, edits: { from: string, to: string }[], lines: number[], isUnseen: boolean }} Slip */
/** @typedef {{ line: number, basis: string, help?: { old: string, new: string } }} Named */
/** @typedef {Slip & { where: Named[], isFalse?: boolean, seconds: number }} Result */

const KINDS = {
  token: "One wrong token",
  missing: "Something left out",
  order: "Wrong order",
  size: "Too small",
  slow: "Slow or endless",
  two: "Two bugs",
};
/** The command's results, with which the page's are compared. */
const SAVED = join(folder, "lines.json");

/** @param {string} file */
const read = (file) => readFileSync(join(root, "benches/lines", file), "utf8");

/** @returns {Slip[]} */
const slips = () =>
  ["seen", "unseen"].flatMap((set) =>
    JSON.parse(read(`${set}.json`)).map((/** @type {Slip} */ slip) => ({ ...slip, isUnseen: set === "unseen" })),
  );

/** @param {Slip} slip */
const sourceOf = ({ program, edits }) =>
  edits.reduce((text, { from, to }) => text.replace(from, () => to), read(program));

/** The source with a change typed in, near a line. @param {string} source @param {number} line @param {string[]} change The lines as they are and as they should be. */
export function typedIn(source, line, [old, mended]) {
  const [lines, olds] = [source.split("\n"), old.split("\n")];
  const fits = (/** @type {number} */ start) => olds.every((text, more) => lines[start + more]?.trim() === text.trim());
  const [start] = [...lines.keys()].filter(fits).sort((a, b) => Math.abs(a + 1 - line) - Math.abs(b + 1 - line));
  const first = olds.findIndex((text) => text.trim());
  const indent = lines[start + first].slice(0, -olds[first].length);
  lines.splice(start, olds.length, ...mended.split("\n").map((text) => indent + text));
  return lines.join("\n");
}

let written = 0;

/** @param {Slip} slip @param {string} source @param {string[]} flags @returns {Promise<any>} */
async function judged({ program }, source, ...flags) {
  const [problem, name] = program.split("/");
  const file = join(folder, "lines", `${written++}-${name}`);
  mkdirSync(join(folder, "lines"), { recursive: true });
  writeFileSync(file, source);
  return JSON.parse((await command("judge", problem, file, "--json", ...flags)).stdout);
}

/** Whether a change that the page says is enough is not, once it is typed in and given to other compilers. @param {Slip} slip @param {Named} [named] */
const isMendFalse = async (slip, { line = 0, help } = /** @type {Named} */ ({})) =>
  Boolean(help && (await judged(slip, typedIn(sourceOf(slip), line, [help.old, help.new]))).score !== 100);

/** @param {Slip} slip @returns {Promise<Result>} */
async function inTerminal(slip) {
  const start = performance.now();
  const where = (await judged(slip, sourceOf(slip), "--lines")).failure?.where ?? [];
  const seconds = (performance.now() - start) / 1000;
  return { ...slip, where, seconds };
}

/** @param {import("@playwright/test").Page} page @param {Slip} slip @param {Promise<unknown>[]} checks Gets the check of its fix, which goes on meanwhile. @returns {Promise<Result>} */
async function inPlayground(page, slip, checks) {
  await openProgram(page, slip.program.replace(/.*\//, ""), sourceOf(slip));
  const start = performance.now();
  await runProgram(page);
  await linesFound(page);
  const seconds = (performance.now() - start) / 1000;
  const isJudged = await page.getByRole("button", { name: "Save the report" }).count();
  const report = isJudged ? await savedReport(page) : undefined;
  const where = report?.failure?.where ?? [];
  // The saved report leaves the change out.
  const [old, mended] = await page.locator(".where details details pre").allTextContents();
  if (where[0]?.basis === "mend") where[0].help = { old, new: mended };
  const result = { ...slip, where, seconds, isFalse: false };
  checks.push(isMendFalse(slip, where[0]).then((isFalse) => (result.isFalse = isFalse)));
  return result;
}

/** @param {string} name @param {Result[]} results */
function rowOf(name, results) {
  const count = (/** @type {(result: Result) => unknown} */ fits) => results.filter(fits).length;
  const share = (/** @type {number} */ part) => `${part}, ${Math.round((100 * part) / results.length)}%`;
  const rankOf = (/** @type {Result} */ { where, lines }) => where.findIndex(({ line }) => lines.includes(line));
  const named = [count((result) => rankOf(result) === 0), count((result) => rankOf(result) >= 0)];
  const claims = [
    count(({ where }) => where[0]?.help),
    "isFalse" in results[0] ? count(({ isFalse }) => isFalse) : "–",
  ];
  const seconds = results.map(({ seconds }) => seconds);
  const times = [percentile(seconds), Math.max(...seconds)].map((time) => `${time.toFixed(0)} s`);
  return [name, results.length, ...named.map(share), ...claims, ...times];
}

/** @param {string} title @param {Result[]} results */
function summarise(title, results) {
  const seen = results.filter(({ isUnseen }) => !isUnseen);
  const ofKind = (/** @type {string} */ wanted) => seen.filter(({ kind }) => kind === wanted);
  const head = ["Mistake", "Programs", "Named first", "Among the three", "Fixes", "False claims", "Median", "Longest"];
  table(title, head, [
    ...Object.entries(KINDS).map(([kind, name]) => rowOf(name, ofKind(kind))),
    rowOf("All of those", seen),
    rowOf(
      "Unseen programs",
      results.filter(({ isUnseen }) => isUnseen),
    ),
  ]);
}

export async function lines() {
  const results = await onEachCore(slips(), inTerminal);
  writeFileSync(SAVED, JSON.stringify(results));
  summarise("Where to look, in a terminal", results);
}

/** The page's own table, and the programs for which it names other lines than the last run of `lines` did. */
export async function pageLines() {
  /** @type {[Result[], Promise<unknown>[]]} */
  const [results, checks] = [[], []];
  await inPage(async (page, open) => {
    for (const slip of slips()) {
      const problem = slip.program.split("/")[0];
      if (!results.at(-1)?.program.startsWith(problem)) await open(problem);
      results.push(await inPlayground(page, slip, checks));
    }
  });
  await Promise.all(checks);
  writeFileSync(join(folder, "page-lines.json"), JSON.stringify(results));
  summarise("Where to look, in the page", results);
  if (!existsSync(SAVED)) await lines();
  /** @type {Result[]} */
  const terminal = JSON.parse(readFileSync(SAVED, "utf8"));
  const listed = (/** @type {Named[]} */ where) => where.map(({ line, basis }) => `${line} ${basis}`).join(", ");
  const differing = results.flatMap(({ program, slip, where }, place) => {
    const other = terminal[place].where;
    return listed(where) === listed(other) ? [] : [[program, slip, listed(where), listed(other)]];
  });
  table("Where the two differ", ["Program", "Mistake", "Page", "Terminal"], differing);
}
