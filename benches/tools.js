// What the benchmark's parts share: compiled programs, timing and tables.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run } from "../scripts/shell.js";

export const folder = join(root, "build/bench");
export const stepjudge = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release/stepjudge");

export function compileAll() {
  mkdirSync(folder, { recursive: true });
  run(["cargo", "build", "--release", "--locked"]);
  for (const source of ["race", "baselines/snake", "baselines/fishing", "baselines/darts"]) {
    run(["g++", "-O2", "-o", join(folder, source.replace("baselines/", "")), `benches/${source}.cpp`]);
  }
}

/** Writes the input that the next programs read, and gives its path. @param {string} text */
export function stage(text) {
  writeFileSync(join(folder, "input"), text);
  return join(folder, "input");
}

/**
 * Alternates whole processes on one input.
 * @param {number} runs
 * @param {string} input
 * @param {string[][]} commands
 */
export function race(runs, input, ...commands) {
  const words = commands.flatMap((command) => ["--", ...command]).slice(1);
  const lines = execFileSync(join(folder, "race"), [String(runs), input, ...words], { encoding: "utf8" });
  return lines
    .trim()
    .split("\n")
    .map((line) => ({ ms: Number(line.split(" ")[0]), bytes: 1024 * Number(line.split(" ")[1]) }));
}

/** @param {() => unknown} action */
export function time(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** @param {number[]} values */
export const percentile = (values, share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** @param {number} value */
export const ms = (value) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;
/** @param {number} bytes */
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * Prints Markdown.
 * @param {string} title
 * @param {string[]} head
 * @param {(string | number)[][]} rows
 */
export function table(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
