// Tests from examples: which of the programs that pass an exercise's examples fail once the proposal is accepted.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { command, entriesOf, exercisesIn, onEachCore } from "./exercises.js";
import { folder, table } from "./tools.js";

/** @param {string} problem @param {string} program */
const judged = async (problem, program) =>
  JSON.parse((await command("judge", problem, program, "--json")).stdout || "{}");

/** @param {string} exercise */
async function measure(exercise) {
  const [name, given] = [basename(exercise), join(exercise, "problem")];
  const problem = join(folder, "made-tests", name);
  rmSync(problem, { recursive: true, force: true });
  cpSync(given, problem, { recursive: true });
  const { stderr: rules } = await command("generator", problem, "--accept");
  const programs = [];
  for (const kind of ["wrong", "right"]) {
    for (const file of entriesOf(join(exercise, kind))) {
      if ((await judged(given, file)).verdict !== "accepted") continue;
      const { failure, failsBeyondPoints } = await judged(problem, file);
      programs.push({ kind, file, input: failure?.input, losesPoints: Boolean(failure && !failsBeyondPoints) });
    }
  }
  return { name, rules, programs };
}

/** Whether an input is legal can only be read from the statement, so the rules and the failing inputs are saved. @param {string} exercises */
export async function madeTests(exercises) {
  const results = await onEachCore(exercisesIn(exercises), measure);
  const saved = join(folder, "made-tests.json");
  writeFileSync(saved, JSON.stringify(results, null, 2));
  const rows = ["wrong", "right"].map((kind) => {
    const own = results.flatMap(({ programs }) => programs).filter((program) => program.kind === kind);
    return [
      kind,
      own.length,
      own.filter(({ input }) => input).length,
      own.filter(({ losesPoints }) => losesPoints).length,
    ];
  });
  table(
    `Tests from examples (details in ${saved})`,
    ["Programs", "Pass the examples", "Then fail", "On a scored test"],
    rows,
  );
}
