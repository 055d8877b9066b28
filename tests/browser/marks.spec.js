// A mark in the page is true, or there is none.

import { CASES } from "../own-cases.js";
import { filesOf } from "../own-problems.js";
import { expect, test } from "./fixtures.js";
import { bring, checked, file, LONG, savedBy, unfold, zip } from "./own.js";
import { run, SLOW, verdictOf } from "./program.js";

test.describe.configure({ timeout: 900_000 });

const DOUBLE = { "1.in": "1\n", "1.out": "2\n", "2.in": "2\n", "2.out": "4\n" };
/** These depend on how the page compiles and runs programs. The rest is the code that the command has too. */
const OF_THE_PAGE = /throws on one output|crashes on one|memory limit|many headers|Kilonova's checker/;

/** The score, or `refused`, and all that the page then says. */
async function outcome(app, files, program) {
  const { page } = app;
  const dialog = page.getByRole("dialog");
  await app.press("Your own problem");
  await page.getByLabel("Problem files").setInputFiles(zip(files), LONG);
  await expect(dialog.filter({ hasNot: page.getByRole("alert") })).toHaveCount(0, LONG);
  if (await dialog.isVisible()) {
    const said = await dialog.textContent();
    await app.press("Close");
    return { score: "refused", said };
  }
  await checked(page);
  await run(page, ...Object.entries(program)[0]);
  const score = (await verdictOf(page).textContent()).match(/(\d+)\/100/)?.[1];
  return { score: score ? Number(score) : "refused", said: await page.locator("main").textContent() };
}

for (const isQuick of [true, false]) {
  const title = `problems give a true mark or none: ${isQuick ? "those that the page runs in its own way" : "the others"}`;
  test(title, isQuick ? {} : SLOW, async ({ app }) => {
    for (const { name, files, program, allowed, words } of CASES) {
      if (OF_THE_PAGE.test(name) !== isQuick) continue;
      const { score, said } = await outcome(app, files, program);
      expect.soft(allowed, `${name}: ${said}`).toContain(score);
      if (words) expect.soft(said, name).toMatch(words);
    }
  });
}

test("another judge's settings stop the page, and one button goes on without them", async ({ app, page }) => {
  await app.press("Your own problem");
  await page.getByLabel("Problem files").setInputFiles(zip({ ...DOUBLE, "init.yml": "points: 5" }), LONG);
  await expect(page.getByRole("alert")).toContainText("init.yml may set points", LONG);
  await app.press("Go on without this file");
  await expect(page.getByRole("dialog")).toBeHidden(LONG);
  await app.tab("Problem");
  await expect(page.getByText("init.yml was left out")).toBeVisible();
});

test("the Problem tab says how outputs are compared, and the teacher's choice is kept and saved", async ({
  app,
  page,
}) => {
  await bring(app, zip({ "1.in": "1\n", "1.out": "0.333333\n" }));
  await app.tab("Problem");
  await expect(page.getByText("may differ by 0.000001")).toBeVisible();
  const choice = page.getByRole("combobox", { name: "Compare outputs" });
  await choice.selectOption("lines");
  await expect(page.getByText("must have the same lines")).toBeVisible(LONG);
  await choice.selectOption("decimals");
  await page.getByLabel("Tolerance", { exact: true }).fill("0.01");
  await page.keyboard.press("Enter");
  await expect(page.getByText("may differ by 0.01,")).toBeVisible(LONG);
  await page.reload();
  await expect(choice).toHaveValue("decimals", LONG);
  await bring(app, await savedBy(app, "Save the problem"));
  await app.tab("Problem");
  await expect(page.getByText("may differ by 0.01,")).toBeVisible(LONG);
});

test("a test that is added keeps the generated ones, and a faulty checker marks no class", async ({ app, page }) => {
  const { "solution.py": solution, "generator.py": generator } = filesOf("gifts");
  await bring(app, zip({ "solution.py": solution, "generator.py": generator }));
  await app.input.fill("2 77\n70 7\n");
  await expect(app.output).toHaveText("1 2", LONG);
  await app.tab("Problem");
  const count = async () => Number((await page.getByText("No fault was found").textContent(LONG)).match(/\d+/)[0]);
  const generated = await count();
  await unfold(page, "Tests");
  await page.getByRole("button", { name: /^Add .* as a test/ }).click();
  await expect(page.getByText(`in its ${generated + 1} tests`)).toBeVisible(LONG);
  expect(generated).toBeGreaterThan(5);

  await unfold(page, "Checker");
  await page.getByRole("textbox", { name: "Checker" }).fill("print('fine')");
  await app.teach("Mark a class");
  await page.locator("#files").setInputFiles(file("Ana.py", "print(0)"));
  await app.press("Mark them");
  await expect(page.getByRole("tabpanel").getByRole("alert")).toContainText("checker.py accepts outputs", LONG);
  await expect(page.getByRole("status", { name: "Marking" })).toContainText("0");
});

test("a program that needs what a browser lacks is not judged", async ({ app, page }) => {
  await bring(app, zip(DOUBLE));
  await run(
    page,
    "a.c",
    "#include <signal.h>\n#include <unistd.h>\nint main(void) { signal(SIGALRM, SIG_IGN); alarm(1); }",
  );
  await expect(verdictOf(page)).toContainText("Not judged");
});

test("a program that has taken much memory when its time runs out is not called slow", async ({ app, page }) => {
  await bring(app, zip({ "1.in": "1", "1.out": "2" }));
  await app.tab("Problem");
  await page.getByLabel("Memory limit").fill("16");
  await page.getByLabel("Time limit").fill("3");
  await app.tab("Test my program");
  const hog =
    "#include <list>\nint main() { std::list<int> a(12000000, 1); for (volatile int i = 0; ; ) i = a.back(); }";
  await expect(await run(page, "a.cpp", hog)).toContainText("more than 128 MB of memory when its time ran out");
});
