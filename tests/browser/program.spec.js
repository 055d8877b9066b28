// From a wrong program to its failure on the board, and on to full marks.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { mutantsOf } from "../../benches/mutants/mutate.js";
import { gist, openProgram, runProgram, savedReport } from "../../benches/page-judge.js";
import { serve } from "../../scripts/server.js";
import { binary, fixture, root, scratch, without } from "../support.js";
import { driver, expect, test } from "./fixtures.js";
import { changed, editorOf, resultsOf, run, SLIPS, slowUnless, solution, verdictOf } from "./program.js";

test.describe.configure({ timeout: 400_000 });

for (const place of ["a sub-path", "file://"]) {
  for (const [language, [file, wrong, right]] of Object.entries(SLIPS)) {
    test(
      `from ${place}, a wrong ${language} program shows its ghost, and scores 100 once mended`,
      slowUnless(place !== "file://" && language === "C++"),
      async ({ browser }) => {
        const [server, page] = [await serve(join(root, "dist"), 0), await browser.newPage()];
        const [app, requests] = [driver(page), []];
        page.on("request", (request) => requests.push(request.url()));
        await page.goto(
          place === "file://"
            ? pathToFileURL(join(root, "dist/stepjudge-full.html")).href
            : `${server.url}site/index.html`,
        );
        await app.input.fill("1 8 3 0 0");
        await app.tab("Test my program");
        await app.paste(changed(file, [right, wrong]), editorOf(page));
        await expect(page.getByRole("combobox", { name: "Programming language" }).locator(":checked")).toHaveText(
          language,
        );
        expect(requests.filter((url) => url.includes("compilers"))).toEqual([]);

        await runProgram(page);
        await expect(verdictOf(page)).toHaveText(/\b\d\d?\/100\s+Wrong answer.*not the official/s);
        await expect(resultsOf(page)).toContainText(
          "At move 8 the program's head is at (1, 9); it should be at (1, 1).",
        );
        await expect(resultsOf(page)).toContainText("The program is wrong when the head crosses the edge");
        await expect(app.slider).toHaveValue("8");
        const [grid, ghost] = [await app.grid(8, 8), await app.extent("ghost")];
        expect(ghost.right).toBeGreaterThan(grid.position(1, 8).position.x);
        expect(ghost.bottom).toBeLessThan(grid.position(3, 1).position.y);
        await app.slider.fill("3");
        expect((await app.extent("ghost")).right).toBeLessThan(grid.position(1, 5).position.x);

        const line = solution(file)
          .split("\n")
          .findIndex((text) => text.includes(right));
        await editorOf(page).press("ControlOrMeta+Home");
        for (const key of [...Array(line).fill("ArrowDown"), "Home", "Shift+End"]) await page.keyboard.press(key);
        await page.keyboard.insertText(solution(file).split("\n")[line].trim());
        await expect(resultsOf(page)).toContainText("You have changed the program");
        await app.press("Run tests");
        await expect(resultsOf(page)).toContainText("now right on the input that failed last time.", {
          timeout: 100_000,
        });
        await expect(verdictOf(page)).toContainText("100/100", { timeout: 200_000 });

        await app.tab("Watch");
        await app.press("Back to my input");
        await expect.poll(app.text).toBe("1 8 3 0 0");
        expect(requests.filter((url) => /^http/.test(url) && !url.startsWith(`${server.url}site/`))).toEqual([]);
        await page.close();
        server.close();
      },
    );
  }
}

for (const [problem, title, file] of [
  ["snake", "Snake", "snake/ring.c"],
  ["fishing", "Fishing King", "fishing/arrays.c"],
  ["darts", "Darts", "darts/table.cpp"],
]) {
  test(
    `the page and the command line agree on mutants of ${file}`,
    slowUnless(problem === "snake"),
    async ({ app, page }) => {
      test.skip(Boolean(without("g++")), "g++ is not installed");
      await app.press(title);
      const [cwd, name] = [scratch(), file.replace(/.*\//, "")];
      // What a mutant with undefined behaviour does is up to its compiler.
      const mutants = mutantsOf(file, solution(file)).filter(({ id }) => MUTATED.test(id));
      expect(mutants.length).toBeGreaterThan(1);
      for (const { id, source } of mutants.slice(0, 2)) {
        writeFileSync(join(cwd, name), source);
        const { stdout } = spawnSync(binary, ["judge", problem, name, "--json"], { cwd, encoding: "utf8" });
        await run(page, name, source);
        const own = gist(await savedReport(page));
        expect(own, id).toEqual(gist(JSON.parse(stdout)));
        expect(own.verdict, id).toBe("wrong-answer");
        expect(own.when ?? own.step, id).toBeTruthy();
      }
    },
  );
}
const MUTATED = /ring\.c:(5[23]|48):|arrays\.c:34:.* < [24]|table\.cpp:(10:.* < r \*|9:.* < r;)/;

for (const [title, cause, marks] of [
  ["Fishing King", "when sharks meet", "A purple ring marks a shark"],
  ["Darts", "when the dart is less than 1 outside a circle", "The purple dots show"],
]) {
  test(`the buggy example of ${title} is explained and drawn`, slowUnless(title === "Darts"), async ({ app, page }) => {
    await app.press(title);
    await app.tab("Test my program");
    await page.getByRole("combobox", { name: "Load a program…" }).selectOption({ label: "A program with a bug" });
    await runProgram(page);
    for (const text of [cause, marks]) await expect(resultsOf(page)).toContainText(text);
    expect((await app.extent("ghost")).count).toBeGreaterThan(100);
    await page.getByRole("combobox", { name: "Language", exact: true }).selectOption("ro");
    await expect(page.locator(".why")).toContainText(/Programul greșește/);
  });
}

test("a program is recognised, kept for its problem, and never run until asked", async ({ app, page }) => {
  const language = page.getByRole("combobox", { name: "Programming language" });
  await app.paste("print(input())", null);
  await expect(language).toHaveValue("python");
  await language.selectOption("c");
  await app.press("Darts");
  expect(await app.text(editorOf(page))).toBe("");
  await openProgram(page, "Main.java", solution("darts/Main.java"));
  await expect(resultsOf(page)).toContainText("stepjudge judge darts Main.java");
  await expect(app.button("Run tests")).toBeDisabled();
  await openProgram(page, "a.py", Buffer.from("\ufeffpass #상어", "utf16le"));
  await expect.poll(() => app.text(editorOf(page))).toBe("pass #상어");
  await app.press("Undo");
  await expect(language).toHaveValue("java");
  await page.reload();
  await app.press("Snake");
  await expect.poll(() => app.text(editorOf(page))).toBe("print(input())");
  await expect(language).toHaveValue("c");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a program stored in format 1 opens whole", async ({ app, page }) => {
  const records = fixture("program-v1.json");
  await page.evaluate((records) => Object.assign(localStorage, records), records);
  await page.reload();
  await app.tab("Test my program");
  const { source, language } = JSON.parse(records["stepjudge.program.snake"]);
  expect(await app.text(editorOf(page))).toBe(source);
  await expect(page.getByRole("combobox", { name: "Programming language" })).toHaveValue(language);
});

test("a download tells its size, can be tried again, and is made once", async ({ app: _, page }) => {
  let [isDown, fetched] = [true, 0];
  await page.route("**/compilers/*", (route) => {
    if (isDown && route.request().url().includes("stdlib")) return route.fulfill({ body: "Blocked by the school." });
    fetched++;
    return route.continue();
  });
  await openProgram(page, "a.py", "print(1, 7, 8)");
  await expect(resultsOf(page)).toContainText(/downloads a compiler \(\d MB/);
  await runProgram(page, "Run on this input");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  isDown = false;
  await runProgram(page, "Try again");
  await expect(verdictOf(page)).toHaveText("Right on this input");
  await page.reload();
  await runProgram(page, "Run on this input");
  await expect(verdictOf(page)).toHaveText("Right on this input");
  expect(fetched).toBe(6);
});

test("a copy without compilers says so, and where they are", async ({ app, page }) => {
  await page.route("**/compilers/*", (route) => route.fulfill({ status: 404 }));
  await expect(await run(page, "a.py", "print(1)")).toContainText("This copy has no compilers");
  await page.goto(pathToFileURL(join(root, "dist/stepjudge.html")).href);
  await app.tab("Test my program");
  await expect(resultsOf(page)).toContainText("stepjudge-full.html, which has them");
});
