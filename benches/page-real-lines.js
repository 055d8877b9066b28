// How long the page takes to name the lines of other people's short programs.

import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { entriesOf, exercisesIn } from "./exercises.js";
import { linesFound, openProgram, runProgram } from "./page-judge.js";
import { inPage } from "./playground.js";
import { percentile, table } from "./tools.js";

const MOST_LINES = 59;

/** @param {import("@playwright/test").Page} page @param {string} name @param {string} source */
async function secondsFor(page, name, source) {
  await openProgram(page, name, source);
  const start = performance.now();
  await runProgram(page);
  await linesFound(page);
  return (performance.now() - start) / 1000;
}

/** @param {string} exercises */
export async function pageRealLines(exercises) {
  /** @type {{ language: string, first: number, later: number }[]} */
  const results = [];
  await inPage(async (page, open) => {
    for (const exercise of exercisesIn(exercises)) {
      await open("snake");
      await page.getByRole("button", { name: "Your own problem" }).click();
      await page.getByLabel("Problem files").setInputFiles(entriesOf(join(exercise, "problem")));
      await page.getByRole("dialog").waitFor({ state: "hidden", timeout: 200_000 });
      for (const file of entriesOf(join(exercise, "wrong"))) {
        const [name, source] = [basename(file), readFileSync(file, "utf8")];
        if (source.split("\n").length > MOST_LINES) continue;
        // The first run starts the compilers. The next has another text, so nothing of the program's own is kept.
        const [first, later] = [await secondsFor(page, name, source), await secondsFor(page, name, `\n${source}`)];
        results.push({ language: extname(file), first, later });
      }
    }
  });
  const rows = [...new Set(results.map(({ language }) => language))].map((language) => {
    const own = results.filter((result) => result.language === language);
    const [firsts, laters] = [own.map(({ first }) => first), own.map(({ later }) => later)];
    const times = [percentile(laters), Math.max(...laters), percentile(firsts)];
    return [language, own.length, ...times.map((seconds) => `${seconds.toFixed(1)} s`)];
  });
  const head = ["Language", "Programs", "Median", "Longest", "Median of a first run"];
  table("From Run tests to the lines, in the page", head, rows);
}
