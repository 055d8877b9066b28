// Stepping in the page: how soon it opens, how long a step takes, and whether it opens at the wrong step.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { problems } from "../www/engine/game.js";
import { mutantsOf } from "./mutants/mutate.js";
import { SOURCES } from "./mutants/trial.js";
import { openProgram, runProgram, savedReport } from "./page-judge.js";
import { openStepper, readScreen, stepSlider } from "./page-stepper.js";
import { inPage } from "./playground.js";
import { folder, ms, percentile, table } from "./tools.js";

/** Of each solution's main loop: its first line, and one that runs once in each move. @type {Record<string, number[]>} */
const LOOPS = {
  "darts/bisect.c": [40, 43],
  "darts/rings.cpp": [23, 26],
  "darts/table.cpp": [18, 23],
  "fishing/arrays.c": [40, 46],
  "fishing/grid.cpp": [54, 62],
  "fishing/phase.cpp": [48, 70],
  "snake/deque.cpp": [31, 50],
  "snake/matrix.cpp": [51, 72],
  "snake/ring.c": [39, 59],
};
/** Each with the number of moves that makes a run of about 100,000 lines. */
const TIMED = { "snake/deque.cpp": 8400, "snake/ring.c": 6300, "snake/sets.py": 10_000 };
/** Each takes many seconds, so of the other problems' mutants only the first are opened. */
const SAMPLED = 4;
const FATES = /** @type {const} */ ([
  "At the wrong step",
  "At an earlier fault",
  "At the start",
  "At another step",
  "No step in the page",
]);
/** In each direction: more than are fetched ahead, and as often as a key that is held down repeats. */
const [PRESSES, REPEAT_MS] = [150, 33];

/** @param {string} file */
const read = (file) => readFileSync(join(root, "tests/solutions", file), "utf8");

/** From a key until its step is on screen. Runs in the page. @param {{ key: string, repeatMs: number }} press */
async function timeKey({ key, repeatMs }) {
  const shown = () => document.querySelector(".walk .state")?.ariaBusy === "false";
  const start = performance.now();
  document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  await new Promise((resolve) =>
    new MutationObserver(() => shown() && resolve(0)).observe(document.body, { subtree: true, attributes: true }),
  );
  const time = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, repeatMs - time));
  return time;
}

export const stepping = () =>
  inPage(async (page, open) => {
    const rows = [];
    for (const [file, moves] of Object.entries(TIMED)) {
      // The first time puts the compilers in the browser's store.
      let opening = 0;
      for (const _ of [1, 2]) {
        await open("snake");
        await page.getByRole("tab", { name: "Watch" }).click();
        await page.getByRole("textbox", { name: "Input" }).fill(`3 20 ${moves} 0 3 1 3 1 5 1 7`);
        await openProgram(page, file.replace(/.*\//, ""), read(file));
        await page.waitForTimeout(8000);
        const start = performance.now();
        await openStepper(page);
        opening = performance.now() - start;
      }
      const jump = await page.evaluate(timeKey, { key: "End", repeatMs: 1500 });
      /** @type {number[]} */
      const times = [];
      for (const key of ["ArrowLeft", "ArrowRight"])
        for (let press = 0; press < PRESSES; press++)
          times.push(await page.evaluate(timeKey, { key, repeatMs: REPEAT_MS }));
      const lines = Number(await stepSlider(page).getAttribute("max")) + 1;
      const steps = [0.5, 0.95, 1].map((part) => ms(percentile(times, part)));
      rows.push([file, lines, `${(opening / 1000).toFixed(1)} s`, ...steps, ms(jump)]);
    }
    table(
      "Stepping in the page",
      ["Program", "Lines run", "Opens in", "A step: median", "95%", "Longest", "A jump to the end"],
      rows,
    );
  });

/** Those that the `mutants` part found to have a wrong step. @param {string} file */
function withStep(file) {
  /** @type {import("./mutants/trial.js").Fate[]} */
  const fates = JSON.parse(readFileSync(join(folder, "mutants.json"), "utf8"));
  const ids = new Set(fates.filter(({ report }) => report?.failure?.step).map(({ id }) => id));
  return mutantsOf(file, read(file))
    .filter(({ id }) => ids.delete(id))
    .slice(0, file.startsWith("snake") ? undefined : SAMPLED);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 * @param {string} source
 * @param {number} first The main loop's first line.
 * @returns {Promise<(typeof FATES)[number]>}
 */
async function fateOf(page, name, source, first) {
  await openProgram(page, name, source);
  await runProgram(page);
  const isJudged = await page.getByRole("button", { name: "Save the report" }).count();
  const step = isJudged && (await savedReport(page)).failure?.step;
  if (!step) return "No step in the page";
  await openStepper(page);
  const { line, move, values } = await readScreen(page);
  if (line === first && Number(values.movesMade) === step - 1) return "At the wrong step";
  if (move === step) return "At another step";
  return (await stepSlider(page).inputValue()) === "0" ? "At the start" : "At an earlier fault";
}

/** Each mutant counts its own moves, so that the check does not rest on how the stepper finds them. */
export const opening = () =>
  inPage(async (page, open) => {
    const rows = [];
    for (const { name: problem } of problems()) {
      await open(problem);
      const counts = Object.fromEntries(FATES.map((fate) => [fate, 0]));
      for (const file of SOURCES.filter((file) => file.startsWith(problem))) {
        const [first, once] = LOOPS[file];
        for (const { id, source } of withStep(file)) {
          const lines = source.split("\n");
          lines[once - 1] += " movesMade++;";
          lines[lines.indexOf("")] = "int movesMade;";
          const fate = await fateOf(page, file.replace(/.*\./, "mutant."), lines.join("\n"), first);
          counts[fate]++;
          if (fate !== "At the wrong step") console.error(id, fate);
        }
      }
      const all = Object.values(counts).reduce((sum, count) => sum + count);
      rows.push([
        problem,
        all,
        ...Object.values(counts).map((count) => `${count}, ${Math.round((100 * count) / all)}%`),
      ]);
    }
    table("Where stepping opens", ["Problem", "Mutants with a step", ...FATES], rows);
  });
