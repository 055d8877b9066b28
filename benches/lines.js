// Where to look: how often the page names the faulty line of a program that was not written for it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { loading } from "../www/engine/game.js";
import { finish } from "../www/engine/work.js";
import { linesFound, openProgram, runProgram, savedReport } from "./page-judge.js";
import { readScreen } from "./page-stepper.js";
import { inPage } from "./playground.js";
import { folder, percentile, stepjudge, table } from "./tools.js";

/** A right program with a slip, and the lines that point at it. @typedef {{ program: string, kind: string, slip: string, edits: { from: string, to: string }[], lines: number[] }} Slip */
/** @typedef {Slip & { where: { line: number, basis: string }[], change?: string[], isFalse: boolean, toLines: number, inAll: number }} Result */

const KINDS = {
  token: "One wrong token",
  missing: "Something left out",
  order: "Wrong order",
  size: "Too small",
  slow: "Slow or endless",
  two: "Two bugs",
};

/** @param {string} file */
const read = (file) => readFileSync(join(root, "benches/lines", file), "utf8");

/** @param {Slip} slip */
export const sourceOf = ({ program, edits }) =>
  edits.reduce((text, { from, to }) => text.replace(from, () => to), read(program));

/** The lines that the page shows as they are and as they should be. @param {import("@playwright/test").Page} page */
const shownChange = (page) => page.locator(".where details details pre").allTextContents();

/** The source with that change typed in, near a line. @param {string} source @param {number} line @param {string[]} change */
export function typedIn(source, line, [old, mended]) {
  const [lines, olds] = [source.split("\n"), old.split("\n")];
  const fits = (/** @type {number} */ start) => olds.every((text, more) => lines[start + more]?.trim() === text.trim());
  const [start] = [...lines.keys()].filter(fits).sort((a, b) => Math.abs(a + 1 - line) - Math.abs(b + 1 - line));
  const first = olds.findIndex((text) => text.trim());
  const indent = lines[start + first].slice(0, -olds[first].length);
  lines.splice(start, olds.length, ...mended.split("\n").map((text) => indent + text));
  return lines.join("\n");
}

/** A mend is checked by the command line, with another compiler. @param {string} program @param {string} source */
function passes(program, source) {
  const [problem, name] = program.split("/");
  mkdirSync(join(folder, "lines"), { recursive: true });
  writeFileSync(join(folder, "lines", name), source);
  const judge = () =>
    execFileSync(stepjudge, ["judge", problem, "--json", join(folder, "lines", name)], {
      timeout: 120_000,
      stdio: "pipe",
    });
  try {
    return JSON.parse(String(judge())).score === 100;
  } catch {
    return false;
  }
}

/**
 * What a variable is said to hold must be on the stepper's screen after that line, and what it should hold must be
 * in the true game's state, or one less.
 * @param {import("@playwright/test").Page} page
 * @param {any} report
 */
async function variableHolds(page, { problem, failure: { where, input, option } }) {
  const { line, sentence } = where.find((/** @type {{ basis: string }} */ { basis }) => basis === "variable") ?? {};
  if (!line) return true;
  const { move, part, yours, expected } = sentence.args;
  const game = finish(loading(input, { problem, ...Object.fromEntries(option ? [option] : []) }));
  const truths = JSON.stringify({ ...game.state(move), output: "", step: "", steps: "" })
    .match(/-?\d+/g)
    ?.map(Number);
  await page.getByRole("button", { name: `Line ${line}`, exact: true }).click();
  await readScreen(page);
  await page.getByRole("button", { name: "Next line, skipping function calls" }).click();
  const shown = (await readScreen(page)).values[part];
  await page.getByRole("button", { name: "Stop stepping" }).click();
  return (
    [expected, expected + 1].some((value) => truths?.includes(value)) && [undefined, String(yours)].includes(shown)
  );
}

/** @param {import("@playwright/test").Page} page @param {Slip} slip @returns {Promise<Result>} */
export async function tried(page, slip) {
  const source = sourceOf(slip);
  await openProgram(page, slip.program.replace(/.*\//, ""), source);
  const start = performance.now();
  await runProgram(page);
  const scored = performance.now();
  await linesFound(page);
  const [toLines, inAll] = [scored, start].map((since) => (performance.now() - since) / 1000);
  const isJudged = await page.getByRole("button", { name: "Save the report" }).count();
  const report = isJudged ? await savedReport(page) : undefined;
  const where = report?.failure?.where ?? [];
  const change = where[0]?.basis === "mend" ? await shownChange(page) : undefined;
  const isMendFalse = Boolean(change && !passes(slip.program, typedIn(source, where[0].line, change)));
  const isFalse = isMendFalse || (where.length > 0 && !(await variableHolds(page, report)));
  return { ...slip, where, change, isFalse, toLines, inAll };
}

/** @param {Result} result */
const rankOf = ({ where, lines }) => where.findIndex(({ line }) => lines.includes(line));

/** @param {string} name @param {Result[]} results */
function rowOf(name, results) {
  const count = (/** @type {(result: Result) => unknown} */ fits) => results.filter(fits).length;
  const share = (/** @type {number} */ part) => `${part}, ${Math.round((100 * part) / results.length)}%`;
  const named = [count((result) => rankOf(result) === 0), count((result) => rankOf(result) >= 0)];
  const times = [percentile(results.map(({ toLines }) => toLines)), Math.max(...results.map(({ inAll }) => inAll))];
  const claims = [count(({ change }) => change), count(({ isFalse }) => isFalse)];
  return [name, results.length, ...named.map(share), ...claims, ...times.map((time) => `${time.toFixed(0)} s`)];
}

export const lines = () =>
  inPage(async (page, open) => {
    /** @type {Record<string, Result[]>} */
    const sets = { seen: [], unseen: [] };
    for (const [set, results] of Object.entries(sets)) {
      for (const slip of JSON.parse(read(`${set}.json`))) {
        const problem = slip.program.split("/")[0];
        if (!results.at(-1)?.program.startsWith(problem)) await open(problem);
        results.push(await tried(page, slip));
        writeFileSync(join(folder, "lines.json"), JSON.stringify(sets));
      }
    }
    const all = [...sets.seen, ...sets.unseen];
    const rows = [
      ...Object.entries(KINDS).map(([kind, name]) =>
        rowOf(
          name,
          all.filter((result) => result.kind === kind),
        ),
      ),
      rowOf("All", all),
      rowOf("Those not used for tuning", sets.unseen),
    ];
    const head = [
      "Programs",
      "Named first",
      "Among the three",
      "Fixes",
      "False claims",
      "Score to lines: median",
      "In all: longest",
    ];
    table("Where to look", ["Mistake", ...head], rows);
  });
