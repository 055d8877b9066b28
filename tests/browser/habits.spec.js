// Right programs with habits get the same verdict and notes in the page and in the terminal.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { savedReport } from "../../benches/page-judge.js";
import { scrambled } from "../habits/scramble.js";
import { HABITS, habitsIn, steadyNotes } from "../habits/table.js";
import { binary, PATIENCE, scratch, without } from "../support.js";
import { expect, test } from "./fixtures.js";
import { run, slowUnless, verdictOf } from "./program.js";

test.describe.configure({ timeout: 600_000 });

const TITLES = { snake: "Snake", fishing: "Fishing King", darts: "Darts" };
const gist = (report) => [report.verdict, report.score, steadyNotes(report).map(({ message }) => message)];

/** With any seed, they score 100 with the same notes. */
const SCRAMBLED = HABITS.filter(({ name }) =>
  /void main|%I64d|%ld|separators|overloads|variable size|Studio|y1 with math|conio/.test(name),
).map((habit, seed) => ({
  ...habit,
  name: `${habit.name}, scrambled with seed ${seed}`,
  source: scrambled(habit.source, seed),
}));

test("there are at least 40 habits", () => expect(HABITS.length).toBeGreaterThanOrEqual(40));

const PARTS = 8;
for (let part = 0; part < PARTS; part++) {
  test(
    `habits cost nothing, and are told alike in both places (part ${part + 1})`,
    slowUnless(!part),
    async ({ app, page }) => {
      test.skip(Boolean(without("g++")), "g++ is not installed");
      for (const { name, problem, file, source, notes } of [...HABITS, ...SCRAMBLED].filter(
        (_, place) => place % PARTS === part,
      )) {
        const cwd = scratch();
        writeFileSync(join(cwd, file), source);
        const { stdout } = await promisify(execFile)(binary, ["judge", problem, file, "--json"], {
          cwd,
          timeout: PATIENCE,
        }).catch((failed) => failed);
        const terminal = JSON.parse(stdout);
        expect.soft([terminal.score, habitsIn(terminal)], name).toEqual([100, notes]);

        await app.press(TITLES[problem]);
        const results = await run(page, file, source);
        const said = await results.textContent();
        expect.soft(said, name).toContain("100/100");
        if (!said.includes("100/100")) continue;
        const own = await savedReport(page);
        expect.soft(gist(own), name).toEqual(gist(terminal));
        expect.soft((await verdictOf(page).textContent()).includes("real judge"), name).toBe(own.warnings.length > 0);
        expect.soft(await page.locator(".verdict.good").count(), name).toBe(own.warnings.length ? 0 : 1);
      }
    },
  );
}
