// A folder of exercises by others, and the command that is measured on them. docs/performance.md has the layout.

import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stepjudge } from "./tools.js";

/** Whole paths. @param {string} folder */
export const entriesOf = (folder) =>
  existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : [];

/** Every folder in it that has a folder `problem`, at any depth. @param {string} folder @returns {string[]} */
export const exercisesIn = (folder) =>
  existsSync(join(folder, "problem")) ? [folder] : entriesOf(folder).flatMap(exercisesIn);

/** @param {string[]} words @returns {Promise<{ stdout: string, stderr: string, seconds: number }>} */
export function command(...words) {
  const [start, limits] = [performance.now(), { timeout: 300_000, maxBuffer: 1 << 28 }];
  return new Promise((resolve) =>
    execFile(stepjudge, words, limits, (_, stdout, stderr) =>
      resolve({ stdout, stderr, seconds: (performance.now() - start) / 1000 }),
    ),
  );
}

/** One item on each core. @template T, R @param {T[]} items @param {(item: T) => Promise<R>} work */
export async function onEachCore(items, work) {
  const [results, waiting] = [/** @type {R[]} */ ([]), items.entries()];
  const lane = async () => {
    for (const [place, item] of waiting) results[place] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return results;
}
