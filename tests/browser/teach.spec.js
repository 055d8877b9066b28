// The Teach tab's hints, test pack, and inputs made to order.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { openProgram, runProgram } from "../../benches/page-judge.js";
import { cli, fragmentOf, scratch } from "../support.js";
import { expect, test } from "./fixtures.js";
import { SLOW } from "./program.js";

test("hints open one at a time, each with an input to watch, and leave the draft alone", async ({ app, page }) => {
  await app.tab("Test my program");
  await app.press("How to solve it");
  for (const count of [0, 1, 2]) {
    await expect(page.getByRole("listitem").filter({ has: page.getByRole("heading") })).toHaveCount(count);
    await app.press(`Show hint ${count + 1}`);
  }
  await app.button("Watch an example").first().click();
  await expect(app.output).toHaveText("2 3");
  await app.press("Solution");
  await expect(page.getByText("int main")).toHaveCount(0);
  await app.press("Show it in C++");
  await expect(page.getByText("int main")).toBeVisible();
  await app.tab("Watch");
  await app.press("Back to my input");
  await expect(app.output).toHaveText("1 7 8");
});

test("Back leads from the hints to the tab where they were opened", async ({ app, page }) => {
  await app.tab("Test my program");
  await app.press("How to solve it");
  await app.press("Back");
  await expect(app.button("Run tests")).toBeVisible();
  await app.teach("How to solve it", "Back");
  await expect(app.button("Projector")).toBeVisible();
  await app.tab("Test my program");
  await app.press("Check my answer");
  await page.keyboard.type("1 7 8");
  await expect(page.getByText("the answer is right")).toBeVisible();
});

test("the inside of the program follows the step both ways", async ({ app, page }) => {
  await app.input.fill("2 8 9  1 1 4  1 1 2");
  await app.teach("How to solve it", "Inside the program");
  const queue = page.getByRole("group", { name: /array of/ });
  const expectQueue = async (changed, pointers) => {
    await expect(queue.locator("mark")).toHaveText(changed);
    await expect(queue.locator(".pointers td")).toHaveText(["", ...pointers]);
  };
  await expectQueue([], ["tailhead", "", ""]);
  await app.slider.fill("3");
  await expectQueue(["2", "3"], ["head", "", "tail"]);
  await app.press("Step back");
  await expectQueue(["1", "3"], ["", "tail", "head"]);
  await app.press("Darts");
  await expect(app.button("Show hint 1")).toBeVisible();
});

test("a link for homework turns hints and solutions off, until another is opened", async ({ app, page }) => {
  await app.press("Share");
  const link = page.getByRole("textbox", { name: "Link" });
  const plain = await link.inputValue();
  await page.getByLabel("For homework").check();
  await expect(link).not.toHaveValue(plain);
  const homework = await link.inputValue();
  await app.press("Close");
  await page.goto(homework);
  await expect(app.button("Back to my input")).toBeVisible();
  await page.reload();
  for (const [tab, always] of [
    ["Test my program", "Run tests"],
    ["Teach", "Predict"],
  ]) {
    await app.tab(tab);
    await expect(app.button(always)).toBeVisible();
    await expect(app.button("How to solve it")).toHaveCount(0);
  }
  await app.tab("Watch");
  await app.press("Make this my input");
  await app.press("Darts");
  await app.tab("Teach");
  await page.reload();
  await expect(app.button("Predict")).toBeVisible();
  await expect(app.button("How to solve it")).toHaveCount(0);
  await page.goto(plain);
  await app.tab("Teach");
  await expect(app.button("How to solve it")).toBeVisible();
});

test("a link for homework gives no solution by other ways, and keeps its input", async ({ app, page }) => {
  await page.goto(`/${fragmentOf({ problem: "snake", input: "1 8 3 0 0", homework: true })}`);
  await expect(app.output).toHaveText("1 4");
  await app.press("Snake");
  await app.tab("Test my program");
  await expect(page.getByRole("combobox", { name: "Load a program…" })).toContainText("Python");
  await expect(page.getByRole("option", { name: "A program with a bug" })).toHaveCount(0);
  await app.teach("Test pack");
  await expect(page.getByLabel("Seed")).toBeVisible();
  await expect(page.getByRole("option", { name: /Kattis/ })).toHaveCount(0);
  await expect(app.output).toHaveText("1 4");
});

for (const problem of ["Snake", "Fishing King", "Darts"]) {
  test(`the model solutions of ${problem} score 100 in the page`, SLOW, async ({ app, page }) => {
    test.setTimeout(400_000);
    await app.press(problem);
    await app.teach("How to solve it", "Solution");
    for (const language of ["C++", "Python"]) {
      await app.teach(`Show it in ${language}`);
      const [name, source] = await app.downloaded(page.getByRole("button", { name: /^Download \w+\.(cpp|py)/ }));
      await app.tab("Test my program");
      await openProgram(page, name, source);
      await runProgram(page);
      await expect(page.getByRole("status", { name: "Verdict" })).toContainText("100/100");
    }
  });
}

test("Generate takes wishes, gives the command, and says when they do not go together", async ({ app, page }) => {
  await app.teach("Generate a test");
  await page.getByText("Choose the numbers").click();
  await page.getByLabel("Apples").fill("12");
  await page.getByRole("combobox", { name: "Ends in a collision" }).selectOption({ label: "yes" });
  await page.locator(".tool-form .primary").click();
  const command = await page.locator(".tool-form code").textContent();
  expect(await app.output.textContent()).toBe(
    cli(["solve", "snake"], { input: cli(command.split(" ").slice(1)).stdout }).stdout,
  );
  await app.press("Last step");
  await expect(app.sentence).toContainText("body");
  await page.getByLabel("Level").fill("2");
  await page.locator(".tool-form .primary").click();
  await expect(page.getByRole("alert")).toContainText("a collision needs level 3");
});

test("the page's pack is the command line's, and a folder of tests is audited", async ({ app, page }) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "mine"), "1 8 3 0 0");
  await app.input.fill("1 8 3 0 0");
  await app.teach("Test pack", "Add this board as a test");
  for (const refused of ["class9b", "9".repeat(18)]) {
    await page.getByLabel("Seed").fill(refused);
    await app.press("Download the ZIP");
    await expect(page.getByLabel("Seed")).toBeFocused();
    await expect(page.getByLabel("Seed")).toHaveValue(refused);
  }
  await page.getByLabel("Seed").fill("9");
  const [name, bytes] = await app.downloaded(app.button("Download the ZIP"));
  cli("pack snake --tests 20 --seed 9 --add mine -o tests".split(" "), { cwd });
  const files = unzipSync(Buffer.from(bytes, "latin1"));
  expect([name, Object.keys(files).sort()]).toEqual(["snake-tests.zip", readdirSync(join(cwd, "tests")).sort()]);
  for (const [file, content] of Object.entries(files))
    expect(readFileSync(join(cwd, "tests", file)).equals(content), file).toBe(true);

  mkdirSync(join(cwd, "own"));
  writeFileSync(join(cwd, "own/1.in"), "1\n8 3\n0\n0\n");
  writeFileSync(join(cwd, "own/1.ok"), "1 5\n");
  await page.locator("#folder").setInputFiles(join(cwd, "own"));
  await expect(page.getByText("1.ok is not the right answer, which is 1 4.")).toBeVisible();
  await expect(page.getByText("could still score 100 if a turn counts as a move")).toBeVisible();
});

test("a doubtful test is warned of when it is added, and stays in a pack through a reload", async ({ app, page }) => {
  await app.example("Two turns across the edge");
  const input = await app.text();
  await app.teach("Test pack");
  await page.getByLabel("Seed").fill("9");
  await page.getByLabel("How many tests").fill("200");
  await app.press("Add this board as a test");
  await expect(page.getByText("It stays in the pack unless you remove it.")).toBeVisible({ timeout: 60_000 });
  await page.reload();
  await expect(page.getByLabel("Seed")).toHaveValue("9");
  const files = unzipSync(Buffer.from((await app.downloaded(app.button("Download the ZIP")))[1], "latin1"));
  expect(Object.values(files).map((bytes) => Buffer.from(bytes).toString())).toContain(input);
  await expect(page.getByText(/You asked for 200 tests, but there are only \d+/)).toBeVisible();
});

test("in Korean, the solution's comments and a pack's table have no English", async ({ app, page }) => {
  await app.teach("How to solve it", "Solution", "Show it in Python");
  await page.locator("header select").selectOption("ko");
  await expect(page.locator(".model")).toContainText("# 도는 것은 이동으로 세지 않습니다.");
  await page.locator("header select").selectOption("en");
  await app.press("Back");
  await app.press("Test pack");
  await page.locator("header select").selectOption("ko");
  const [, bytes] = await app.downloaded(page.locator(".tab .primary"));
  const table = Buffer.from(unzipSync(Buffer.from(bytes, "latin1"))["points.csv"]).toString();
  expect(table).toMatch(/^\ufeff그룹,[^a-z]+$/);
});
