// The judge: how many mutants it catches and explains, and how long it takes.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { root } from "../scripts/shell.js";
import { problems } from "../www/engine/game.js";
import { SOURCES } from "./mutants/trial.js";
import { folder, percentile, stepjudge, table, time } from "./tools.js";

const MUTANTS_OF_EACH = 34;

/** @param {number} value */
const seconds = (value) => `${value.toFixed(1)} s`;

export async function mutants() {
  /** @type {import("./mutants/trial.js").Fate[]} */
  const all = [];
  const waiting = [...SOURCES];
  /** @param {(typeof all)[number]} fate */
  const note = (fate) => {
    all.push(fate);
    if (fate.fate === "survived" || fate.faults.length) console.error(fate.id, fate.fate, ...fate.faults);
    writeFileSync(
      join(folder, "mutants.json"),
      JSON.stringify(all, (key, value) => (["input", "got"].includes(key) ? value.slice(0, 300) : value)),
    );
  };
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const workerData = { stepjudge, file, count: MUTANTS_OF_EACH };
      await once(
        new Worker(new URL("mutants/lane.js", import.meta.url), { workerData, execArgv: [] }).on("message", note),
        "exit",
      );
    }
  };
  await Promise.all([work(), work()]);

  const rows = [...problems().map(({ name }) => name), ""].map((problem) => {
    const own = all.filter(({ id }) => id.startsWith(problem));
    const count = (/** @type {string[]} */ ...fates) => own.filter(({ fate }) => fates.includes(fate)).length;
    const share = (/** @type {number} */ part, /** @type {number} */ whole) =>
      `${part}, ${Math.round((100 * part) / whole)}%`;
    const [same, caught] = [count("same code", "equivalent"), count("caught", "explained")];
    const noted = count("noted");
    const times = own.filter(({ report }) => report).map((fate) => fate.seconds);
    const found = [
      noted,
      share(caught, own.length - same - noted),
      share(count("explained"), caught),
      own.filter(({ faults }) => faults.length).length,
      share(own.filter(({ failsPack }) => failsPack).length, caught),
    ];
    return [
      problem || "all",
      own.length,
      same,
      ...found,
      ...[0.5, 0.95, 1].map((part) => seconds(percentile(times, part))),
    ];
  });
  table(
    "Mutants",
    [
      "Problem",
      "Mutants",
      "Equivalent",
      "Noted as undefined",
      "Caught, of the rest",
      "Explained",
      "False explanations",
      "Caught by 20 tests",
      "Median",
      "95%",
      "Longest",
    ],
    rows,
  );
}

/** Right solutions and the page's buggy example, from the start to the report. */
export function judging() {
  const rows = problems().map(({ name: problem }) => {
    const solutions = join(root, "tests/solutions", problem);
    const right = [".cpp", ".py", ".java"].map((ending) =>
      join(solutions, readdirSync(solutions).find((file) => file.endsWith(ending)) ?? ""),
    );
    const times = [...right, join(root, "www/views", problem, "programs/buggy.cpp")].map((source) => {
      const [program, isCompiled] = [join(folder, "solution"), source.endsWith(".cpp")];
      if (isCompiled) spawnSync("g++", ["-O2", "-o", program, source]);
      const run = () => {
        const { status } = spawnSync(stepjudge, ["judge", problem, ...(isCompiled ? ["--", program] : [source])]);
        if (status !== (right.includes(source) ? 0 : 1)) throw new Error(`${source} was misjudged.`);
      };
      return seconds(time(run) / 1000);
    });
    return [problem, ...times];
  });
  table("Judging a program", ["Problem", "Right C++", "Right Python", "Right Java", "Wrong C++"], rows);
}
