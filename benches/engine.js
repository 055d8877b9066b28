// The engine alone, natively and in wasm under Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { load } from "../www/engine/index.js";
import { GROWTH, LEGAL } from "./inputs.js";
import { folder, mb, ms, percentile, race, stage, stepjudge, table, time } from "./tools.js";

/** @param {string} problem @param {string} file @param {number} loads */
const probe = (problem, file, loads) =>
  JSON.parse(
    execFileSync(process.execPath, [join(root, "benches/probe.js"), problem, file, String(loads)], {
      encoding: "utf8",
    }),
  );

export function speed() {
  const rows = LEGAL.map(({ name, problem, text }) => {
    const input = text();
    const [file, commands] = [stage(input), [[join(folder, problem)], [stepjudge, "solve", problem]]];
    const solve = () => load(input, { problem: /** @type {any} */ (problem) }).output;
    for (const [program, ...args] of commands)
      assert.equal(execFileSync(program, args, { input, encoding: "utf8" }), solve());
    for (let round = 0; round < 20; round++) solve();
    const rounds = Array.from({ length: 25 }, () => [
      ...race(7, file, ...commands).map(({ ms }) => ms),
      percentile([1, 2, 3].map(() => time(solve))),
    ]);
    const [baseline, ...ours] = [0, 1, 2].map((column) => percentile(rounds.map((round) => round[column])));
    return [name, ms(baseline), ...ours.map((time) => `${ms(time)}, ${(time / baseline).toFixed(2)}×`)];
  });
  table("Against tuned C++", ["Input", "Baseline", "`stepjudge solve`", "wasm `load`"], rows);
}

export function memory() {
  const rows = LEGAL.map(({ name, problem, text }) => {
    const { first, tenth, last } = probe(problem, stage(text()), 1000);
    return [name, ...[first, tenth, last].map(mb)];
  });
  table("Memory", ["Input", "After 1 load", "After 10", "After 1,000"], rows);
}

export function growth() {
  const rows = GROWTH.map(({ name, problem, text }) => {
    const input = text();
    const file = stage(input);
    const [[native], wasm] = [race(5, file, [stepjudge, "solve", problem]), probe(problem, file, 3)];
    return [name, mb(input.length), ms(native.ms), mb(native.bytes), ms(wasm.ms), mb(wasm.first)];
  });
  table("Growth", ["Input", "Text", "Native time", "Native peak", "wasm time", "wasm memory"], rows);
}
