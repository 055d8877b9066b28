// Compiles mutants of the right solutions in tests/solutions/, judges them, and audits the reports.

import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { failsPack } from "./answer.js";
import { falseClaims } from "./audit.js";
import equivalent from "./equivalent.json" with { type: "json" };
import { mutantsOf } from "./mutate.js";

/**
 * @typedef {object} Fate
 * @property {string} id
 * @property {"same code" | "equivalent" | "noted" | "survived" | "caught" | "explained"} fate
 * @property {string[]} faults Claims that did not hold.
 * @property {number} seconds
 * @property {any} [report]
 * @property {boolean} [failsPack] Whether a pack of 20 tests catches it too.
 */

const SOLUTIONS = join(root, "tests/solutions");
/** The notes on undefined behaviour that changed no answer. */
const UNDEFINED = ["fault.lurking", "habit.format"];

/** The C and C++ solutions, as `PROBLEM/FILE`. */
export const SOURCES = readdirSync(SOLUTIONS, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.c(pp)?$/.test(file))
  .sort();

/** @param {string} program @param {string[]} args @param {string} cwd @returns {Promise<{ ok: boolean, stdout: string }>} */
const run = (program, args, cwd) =>
  new Promise((resolve) =>
    execFile(program, args, { cwd, maxBuffer: 1 << 28 }, (error, stdout) => resolve({ ok: !error, stdout })),
  );

/**
 * The fates of the first mutants of a solution that compile.
 * @param {string} stepjudge
 * @param {string} file
 * @param {number} count
 * @param {(id: string) => boolean} isWanted
 * @param {(fate: Fate) => void} [onFate]
 */
export async function tryMutants(stepjudge, file, count, isWanted, onFate) {
  const [problem, folder] = [file.split("/")[0], mkdtempSync(join(tmpdir(), "stepjudge-mutants-"))];
  const [name, program] = [file.replace(/.*\./, "mutant."), join(folder, "mutant")];
  /** Its bytes, or null. @param {string} source */
  const compile = async (source) => {
    writeFileSync(join(folder, name), source);
    const { ok } = await run(name.endsWith(".c") ? "gcc" : "g++", ["-O2", "-w", "-s", "-o", program, name], folder);
    return ok ? readFileSync(program) : null;
  };
  const source = readFileSync(join(SOLUTIONS, file), "utf8");
  await run(stepjudge, ["pack", problem, "--tests", "20", "-o", "pack"], folder);
  const original = await compile(source);
  /** @type {Fate[]} */
  const fates = [];
  for (const { id, source: mutated } of mutantsOf(file, source).filter(({ id }) => isWanted(id))) {
    if (fates.length === count) break;
    const start = performance.now();
    const compiled = await compile(mutated);
    const compiling = performance.now() - start;
    if (!compiled) continue;
    fates.push(
      original?.equals(compiled) ? { id, fate: "same code", faults: [], seconds: 0 } : await judged(id, compiling),
    );
    onFate?.(fates[fates.length - 1]);
  }
  rmSync(folder, { recursive: true });
  return fates;

  /** @param {string} id @param {number} compiling @returns {Promise<Fate>} */
  async function judged(id, compiling) {
    // The judge compiles twice, the second time with checks.
    const start = performance.now() + 2 * compiling;
    const report = JSON.parse((await run(stepjudge, ["judge", problem, "--json", name], folder)).stdout);
    const [{ failure }, seconds] = [report, (performance.now() - start) / 1000];
    if (!failure) {
      const isNoted = report.notes.some((/** @type {{ code: string }} */ { code }) => UNDEFINED.includes(code));
      return {
        id,
        fate: isNoted ? "noted" : Object.hasOwn(equivalent, id) ? "equivalent" : "survived",
        faults: [],
        seconds,
      };
    }
    const { when, limit, fault, mistakes, growsWith } = failure;
    const isExplained = when || limit || fault || mistakes.length || growsWith.length;
    const isSlow = report.verdict === "too-slow" && !failure.when;
    return {
      id,
      fate: isExplained ? "explained" : "caught",
      faults: isSlow ? [] : falseClaims(program, problem, failure),
      seconds,
      report,
      failsPack: failsPack(program, problem, join(folder, "pack")),
    };
  }
}
