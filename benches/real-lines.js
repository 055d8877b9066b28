// Where to look, on a folder of exercises with other people's wrong programs.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, exercisesIn, onEachCore } from "./exercises.js";
import { folder, percentile, table } from "./tools.js";

/** @typedef {{ exercise: string, file: string, lines: number[], kind: string }} Program */
/** @typedef {Program & { where: { line: number, basis: string }[], seconds: number }} Result */

/** @param {string} exercise @returns {Program[]} */
const programsOf = (exercise) =>
  Object.entries(JSON.parse(readFileSync(join(exercise, "lines.json"), "utf8"))).map(([name, { lines, kind }]) => ({
    exercise,
    file: join(exercise, "wrong", name),
    lines,
    kind,
  }));

/** @param {Program} program @returns {Promise<Result>} */
async function measure(program) {
  const { stdout, seconds } = await command(
    "judge",
    join(program.exercise, "problem"),
    program.file,
    "--json",
    "--lines",
  );
  return { ...program, where: JSON.parse(stdout || "{}").failure?.where ?? [], seconds };
}

/** @param {string} name @param {Result[]} results */
function rowOf(name, results) {
  const ranks = results.map(({ where, lines }) => where.findIndex(({ line }) => lines.includes(line)));
  const counts = [
    ranks.filter((rank) => rank === 0),
    ranks.filter((rank) => rank >= 0),
    results.filter(({ where }) => !where.length),
    results.filter(({ where }) => where[0]?.basis === "mend"),
  ].map(({ length }) => length);
  return [name, results.length, ...counts, `${percentile(results.map(({ seconds }) => seconds)).toFixed(0)} s`];
}

/** @param {string} exercises */
export async function realLines(exercises) {
  const results = await onEachCore(exercisesIn(exercises).flatMap(programsOf), measure);
  const saved = join(folder, "real-lines.json");
  writeFileSync(saved, JSON.stringify(results, null, 2));
  const kinds = [...new Set(results.map(({ kind }) => kind))].filter(Boolean).sort();
  const rows = kinds.map((kind) =>
    rowOf(
      kind,
      results.filter((result) => result.kind === kind),
    ),
  );
  const head = ["Mistake", "Programs", "Named first", "Among the three", "No line", "Fixes", "Median"];
  table(`Where to look (details in ${saved})`, head, [...rows, rowOf("All", results)]);
}
