// Runs a compiled program as a plain judge would, with none of stepjudge's own code.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** What the program printed, or null if it crashed or hung. @param {string} program @param {string} problem @param {string} input */
export function answerOf(program, problem, input, timeout = 1000) {
  const [cwd, out] = [dirname(program), join(dirname(program), `${problem}.out`)];
  writeFileSync(join(cwd, `${problem}.in`), input);
  rmSync(out, { force: true });
  // The limit on a file's size stops a program that prints for ever.
  const line = `ulimit -s 262144; ulimit -f 4096; ulimit -v 2000000; exec "$0" < ${problem}.in > printed`;
  const { status } = spawnSync("sh", ["-c", line, program], { cwd, timeout, stdio: "ignore" });
  if (status !== 0) return null;
  try {
    return readFileSync(out, "utf8");
  } catch {
    return readFileSync(join(cwd, "printed"), "utf8");
  }
}

/** Twice the longest time limit, so that a busy computer catches nothing. */
const GENEROUS_MS = 4000;

/** Whether a program fails any test of a pack of pairs. @param {string} program @param {string} problem @param {string} pack */
export function failsPack(program, problem, pack) {
  const words = (/** @type {string | null} */ text) => text?.trim().split(/\s+/).join(" ");
  const read = (/** @type {string} */ file) => readFileSync(join(pack, file), "utf8");
  const inputs = readdirSync(pack).filter((file) => file.endsWith(".in"));
  return inputs.some(
    (file) => words(answerOf(program, problem, read(file), GENEROUS_MS)) !== words(read(file.replace(".in", ".out"))),
  );
}
