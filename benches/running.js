// Running programs in the page: how long it takes, and whether it finds what the command line does.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { root } from "../scripts/shell.js";
import { problems } from "../www/engine/game.js";
import { mutantsOf } from "./mutants/mutate.js";
import { SOURCES } from "./mutants/trial.js";
import { gist, openProgram, runProgram, savedReport } from "./page-judge.js";
import { inPage } from "./playground.js";
import { folder, ms, stepjudge, table } from "./tools.js";

/** Between opening a program and pressing the button. */
const PAUSES_MS = [0, 8000];
const MUTANTS_OF_EACH = 2;
const TIMED = [
  ...["snake/deque.cpp", "fishing/phase.cpp", "darts/rings.cpp"].map((file) => `tests/solutions/${file}`),
  "www/views/snake/programs/buggy.cpp",
  "tests/solutions/darts/lookup.py",
];

/** From the next click until every test has its result, and until the end; and the longest frame. Runs in the page. */
async function watchRun() {
  await new Promise((resolve) => addEventListener("click", resolve, { once: true }));
  const start = performance.now();
  let [last, longest, scored] = [start, 0, 0];
  do {
    await new Promise(requestAnimationFrame);
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    if (document.querySelector(".groups td") && !document.querySelector(".groups .waiting")) scored ||= last - start;
  } while (document.querySelector(".verdict.busy"));
  return { scored, ended: last - start, longest };
}

export const running = () =>
  inPage(async (page, open) => {
    // So that the compilers are in the browser's store.
    await open("darts");
    for (const name of ["a.c", "a.py"]) {
      await openProgram(page, name, "(");
      await runProgram(page);
    }
    const rows = [];
    for (const file of TIMED) {
      const [problem, name] = [file.split("/")[2], file.replace(/.*\//, "")];
      const row = [`${problem}, ${name}`];
      let longest = 0;
      for (const pause of PAUSES_MS) {
        await page.evaluate(() => localStorage.clear());
        await open(problem);
        await openProgram(page, name, readFileSync(join(root, file)));
        await page.waitForTimeout(pause);
        const [times] = await Promise.all([page.evaluate(watchRun), runProgram(page)]);
        row.push([times.scored, times.ended].map((time) => `${(time / 1000).toFixed(1)} s`).join(", "));
        longest = Math.max(longest, times.longest);
      }
      rows.push([...row, ms(longest)]);
    }
    table("Running in the page", ["Program", "At once: score, end", "After 8 s", "Longest frame"], rows);
  });

export const parity = () =>
  inPage(async (page, open) => {
    const rows = [];
    for (const { name: problem } of problems()) {
      await open(problem);
      let [tried, same] = [0, 0];
      for (const file of SOURCES.filter((file) => file.startsWith(problem))) {
        const mutants = mutantsOf(file, readFileSync(join(root, "tests/solutions", file), "utf8"));
        for (const { id, source } of mutants.slice(0, MUTANTS_OF_EACH)) {
          const name = file.replace(/.*\./, "mutant.");
          writeFileSync(join(folder, name), source);
          const { stdout } = spawnSync(stepjudge, ["judge", problem, name, "--json"], {
            cwd: folder,
            maxBuffer: 1 << 28,
          });
          const terminal = gist(JSON.parse(String(stdout)));
          if (terminal.verdict === "compile-error") continue;
          await openProgram(page, name, source);
          await runProgram(page);
          const own = gist(await savedReport(page));
          tried++;
          if (isDeepStrictEqual(own, terminal)) same++;
          else console.error(id, JSON.stringify({ page: own, terminal }));
        }
      }
      rows.push([problem, tried, same]);
    }
    table(
      "The page against the command line",
      ["Problem", "Mutants", "Same verdict, score, step and circumstances"],
      rows,
    );
  });

/** Thirty C++ programs for Snake: the right ones, the page's buggy example, and the first mutants, whatever they do. */
export const marking = () =>
  inPage(async (page, open) => {
    const read = (/** @type {string} */ file) => readFileSync(join(root, file), "utf8");
    const files = SOURCES.filter((file) => /^snake.*cpp/.test(file));
    const right = [...files.map((file) => `tests/solutions/${file}`), "src/problems/snake/handouts/model.cpp"].map(
      read,
    );
    const mutants = files.flatMap((file) => mutantsOf(file, read(`tests/solutions/${file}`)).slice(0, 10));
    const sources = [
      ...right,
      ...right,
      ...right,
      read("www/views/snake/programs/buggy.cpp"),
      ...mutants.map(({ source }) => source),
    ];
    await open("snake");
    await page.getByRole("tab", { name: "Teach" }).click();
    await page.getByRole("button", { name: "Mark a class" }).click();
    await page
      .locator("#files")
      .setInputFiles(
        sources.map((source, place) => ({ name: `${place}.cpp`, mimeType: "text/plain", buffer: Buffer.from(source) })),
      );
    const start = performance.now();
    await page.getByRole("button", { name: "Mark them" }).click();
    await page.getByText(`${sources.length} of ${sources.length} done`).waitFor({ timeout: 1_800_000 });
    const seconds = Math.round((performance.now() - start) / 1000);
    const accepted = await page.locator(".marks td:is(.good, .unsure)").count();
    table(
      "Marking a class in the page",
      ["Programs", "Accepted", "Time"],
      [[sources.length, accepted, `${seconds} s`]],
    );
  });
