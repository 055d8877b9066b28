// Checking an answer, comparing a trace, and generating a test.

import { cli } from "../support.js";
import { expect, test } from "./fixtures.js";

/** Whether the ghost is drawn around a cell. */
async function expectGhostAt(app, grid, row, col) {
  const [{ left, top, right, bottom }, { position }] = [await app.extent("ghost"), grid.position(row, col)];
  expect(Math.hypot((left + right) / 2 - position.x, (top + bottom) / 2 - position.y)).toBeLessThan(6);
}

test("a wrong answer leads to the ghost at the step where it departs", async ({ app, page }) => {
  await app.example("Sample 1: walls only");
  const grid = await app.grid(8, 8);
  await app.tab("Test my program");
  await app.press("Check my answer");
  const answer = page.getByRole("textbox", { name: "Your answer" });
  await app.paste("8 3", answer);
  await expect(page.getByText("head row: 8, but it should be 1.")).toBeVisible();
  await expect(page.getByText("You get 8 3 if a turn counts as a move.")).toBeVisible();
  expect((await app.extent("ghost")).count).toBe(0);
  await app.press("Show me at step 5");
  await expect(app.slider).toHaveValue("5");
  await expectGhostAt(app, grid, 1, 5);
  await page.keyboard.press("ArrowRight");
  await expectGhostAt(app, grid, 2, 5);
  await app.teach("Predict");
  await app.tab("Test my program");
  await expect(page.getByText("it should be 1")).toBeHidden();
  expect((await app.extent("ghost")).count).toBe(0);
  await app.press("Stop predicting");
  await app.press("Show me at step 5");
  await answer.fill("1 7");
  await expect(page.getByText("Accepted")).toBeVisible();
  expect((await app.extent("ghost")).count).toBe(0);
});

for (const [problem, example, answer, cause, step, label] of [
  ["Fishing King", "Sample 1", "0", "None of the usual mistakes"],
  ["Fishing King", "A pile-up", "1", "the smaller shark stays", 1, "your total: 0"],
  ["Darts", "Centre, circles and misses", "#1 30\n#2 2\n#3 -4", "None of the usual mistakes"],
  ["Darts", "Centre, circles and misses", "#1 30\n#2 2\n#3 0", "a dart at (0, 0) scores 11", 1, "your total: 11 (+11)"],
]) {
  test(`a dropped answer to ${problem} gets: ${cause}`, async ({ app, page }) => {
    await app.press(problem);
    await app.example(example);
    await app.drop("mine.out", answer);
    await expect(page.locator(".findings")).toContainText(cause);
    if (cause.startsWith("None")) return;
    expect((await app.extent("ghost")).count).toBe(0);
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.labels = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...more) {
        labels.push(text);
        fillText.call(this, text, ...more);
      };
    });
    await app.press(`Show me at step ${step}`);
    await expect(app.slider).toHaveValue(String(step));
    await expect.poll(() => page.evaluate(() => labels)).toContain(label);
  });
}

test("a trace takes the player to its first wrong line", async ({ app, page }) => {
  const grid = await app.grid(8, 8);
  await app.tab("Test my program");
  await app.press("Check my steps");
  await app.paste("1 2\n1 3\n1 4\n1 5\n8 5\n7 5", page.getByRole("textbox", { name: "Your trace" }));
  await expect(
    page.getByText("Line 5 is the first to differ: at step 5 you have 8 5; it should be 2 5."),
  ).toBeVisible();
  await expect(page.getByText("Compared: head row, head column.")).toBeVisible();
  await expect(app.slider).toHaveValue("5");
  await expectGhostAt(app, grid, 8, 5);
  await page.getByRole("textbox", { name: "Your trace" }).fill("hello");
  await expect(page.getByText("Line 1 of your trace: The trace holds no numbers.")).toBeVisible();
});

test("the Generate panel makes what the command that it shows makes", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read"]);
  await app.teach("Generate a test");
  await page.getByRole("combobox", { name: "Kind of test" }).selectOption("collision");
  for (const seed of [1, 2]) {
    await app.press("Generate");
    const command = `gen snake --shape collision --size 10 --seed ${seed}`;
    await expect(page.getByText(`stepjudge ${command}`)).toBeVisible();
    await app.input.press("ControlOrMeta+a");
    await app.input.press("ControlOrMeta+c");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(cli(command.split(" ")).stdout);
  }
});
