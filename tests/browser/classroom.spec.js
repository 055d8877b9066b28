// Drawing, events, predicting and the projector.

import { caseText, fragmentOf } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

async function set(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole("spinbutton", { name, exact: true }).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

async function startDrawing(app, problem) {
  await app.press(problem);
  await app.teach("Draw", "Empty board");
}

test("the second sample can be drawn on an empty board", async ({ app, page }) => {
  await startDrawing(app, "Snake");
  await set(page, { "Board size": 8, Moves: 24, Level: 2 });
  const grid = await app.grid(8, 8);
  for (const [row, col] of ["16", "23", "37", "45", "52", "68", "74", "81"]) await grid.click(+row, +col);
  await app.press("Apple");
  for (const [row, col] of ["12", "13", "25", "31", "33", "34", "35"]) await grid.click(+row, +col);
  await expect(app.output).toHaveText("1 7 8");
  const editor = page.getByRole("group", { name: "Draw" });
  expect(await app.downloaded(editor.getByRole("button", { name: "snake.in" }))).toEqual([
    "snake.in",
    caseText("snake/sample-2.in"),
  ]);
  expect(await app.downloaded(app.button("Download snake.out"))).toEqual(["snake.out", "1 7 8\n"]);
});

test("a stroke of walls is marked as touching and undone as one; the start is refused; a second click erases", async ({
  app,
  page,
}) => {
  await startDrawing(app, "Snake");
  const grid = await app.grid(10, 10);
  await app.canvas.dragTo(app.canvas, {
    sourcePosition: grid.position(5, 2).position,
    targetPosition: grid.position(5, 4).position,
  });
  await expect.poll(app.text).toBe("3\n10 20\n3\n5 2\n5 3\n5 4\n0\n");
  expect((await app.extent("warning")).count).toBeGreaterThan(300);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(app.text).toBe("3\n10 20\n0\n0\n");
  await app.press("Redo");
  await grid.click(1, 1);
  await expect(page.getByText("Cell (1, 1) must be free")).toBeVisible();
  await grid.click(5, 3);
  await expect.poll(app.text).toBe("3\n10 20\n2\n5 2\n5 4\n0\n");
  expect((await app.extent("warning")).count).toBe(0);
});

test("a shark can be drawn, and a second click removes it", async ({ app, page }) => {
  await startDrawing(app, "Fishing King");
  await page.getByRole("combobox", { name: "Direction" }).selectOption({ label: "down" });
  await set(page, { Speed: 2, Size: 9 });
  const grid = await app.grid(4, 6, "water");
  await grid.click(2, 3);
  await grid.click(1, 5);
  await expect.poll(app.text).toBe("4 6 2\n2 3 2 2 9\n1 5 2 2 10\n");
  await expect(app.output).toHaveText("19");
  await grid.click(2, 3);
  await expect.poll(app.text).toBe("4 6 1\n1 5 2 2 10\n");
});

test("a click after stepping brings back the board that is being drawn, and changes nothing", async ({ app, page }) => {
  await app.teach("Draw");
  const grid = await app.grid(8, 8);
  await app.slider.fill("15");
  await expect(page.getByText("You are looking at another step")).toBeVisible();
  await grid.click(5, 5);
  await expect(app.slider).toHaveValue("0");
  await expect(app.button("Undo")).toHaveCount(0);
  await grid.click(8, 8);
  await expect.poll(app.text).toMatch(/^2\n8 24\n9\n/);
});

test("a dart goes into the test on show, a second click removes it, and a test can be started", async ({ app }) => {
  await app.press("Darts");
  await app.input.fill("2  1 150 150  1 -150 150");
  await app.teach("Draw");
  const { position } = await app.grid(432, 432);
  const click = () => app.canvas.click(position(216 - 50, 216));
  await click();
  await expect(app.output).toHaveText("#1 8\n#2 0");
  await click();
  await expect(app.output).toHaveText("#1 0\n#2 0");
  await app.press("Last step");
  await click();
  await expect(app.output).toHaveText("#1 0\n#2 8");
  await app.press("Start a test");
  await click();
  await expect(app.output).toHaveText("#1 0\n#2 8\n#3 8");
  await expect(app.button("Dart")).toHaveAttribute("aria-pressed", "true");
});

test("drawing darts goes on from where Undo and Redo leave it, and no test stays empty", async ({ app }) => {
  await startDrawing(app, "Darts");
  const { position } = await app.grid(432, 432);
  const place = (up) => app.canvas.click(position(216 - up, 216));
  await app.press("Start a test");
  for (const up of [10, 50, 90]) await place(up);
  await expect(app.output).toHaveText("#1 24");
  await app.press("Undo");
  await app.press("Redo");
  await expect(app.slider).toHaveValue("3");
  await place(130);
  await expect(app.output).toHaveText("#1 28");
});

test("after choosing an example, the right arrow steps", async ({ app, page }) => {
  await page.getByRole("combobox", { name: "Examples" }).focus();
  await app.example("Sample 1: walls only");
  await expect(app.output).toHaveText("1 7");
  await page.keyboard.press("ArrowRight");
  await expect(app.slider).toHaveValue("1");
  await expect(app.output).toHaveText("1 7");
});

test("the projector shows the output, a shark's fate by size, and the Darts test and total", async ({ app, page }) => {
  await app.press("Fishing King");
  await app.teach("Projector");
  await (await app.grid(4, 6, "water")).click(4, 1);
  await expect(page.getByText("The shark of size 8 is caught in second 1.")).toBeInViewport({ ratio: 1 });
  await expect(app.output).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await app.press("Darts");
  await app.tab("Watch");
  await app.example("Centre, circles and misses");
  await app.slider.fill("5");
  await app.teach("Projector");
  await expect(page.getByRole("spinbutton", { name: "Test" })).toHaveValue("2");
  await expect(page.locator(".panel dl")).toHaveText(/total so far\s*2/);
  await expect(page.locator(".panel dl")).toBeInViewport({ ratio: 1 });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a dart can be drawn", async ({ app }) => {
    await startDrawing(app, "Darts");
    // The frame is 432 units wide, with the origin in its middle.
    await app.canvas.tap((await app.grid(432, 432)).position(216 - 50, 216));
    await expect.poll(app.text).toMatch(/^1\n1\n-?[012] (4[89]|5[012])\n$/);
    await expect(app.output).toHaveText("#1 8");
  });
});

test("the list of events jumps, deep in a run of a million moves", async ({ app, page }) => {
  await app.input.fill("1 1000 1000000 0 0");
  await app.slider.fill("500500");
  await app.press("Events");
  await expect(page.locator(".events li")).toHaveCount(8);
  await page
    .getByRole("button", { name: "501,000 No wall ahead: keep going right and cross the edge to (1, 1)." })
    .click();
  await expect(app.slider).toHaveValue("501000");
});

test("a link opens in predict mode, which hides the future until it is revealed", async ({ page }) => {
  await page.goto(`/${fragmentOf({ problem: "snake", input: caseText("snake/sample-1.in"), predict: true })}`);
  const app = driver(page);
  await expect(page.getByText("Hidden while you predict.")).toBeVisible();
  await expect(app.output).toBeHidden();
  expect((await app.extent("ahead")).count).toBeLessThan(20);
  const grid = await app.grid(8, 8);
  for (const [row, col, verdict] of [
    [2, 5, "Right! The answer was (2, 5)."],
    [3, 5, "You guessed (3, 5), and the answer was (3, 4)."],
  ]) {
    await grid.click(row, col);
    await app.press("Reveal");
    await expect(page.getByText(verdict)).toBeVisible();
  }
  await expect(app.sentence).toHaveText("Wall at (4, 5): turn right, then move to (3, 4).");
  await app.press("Last step");
  await app.press("Show the output");
  await expect(app.output).toHaveText("1 7");
});

test("the class can predict a catch and a score", async ({ app, page }) => {
  await app.press("Fishing King");
  await app.teach("Predict");
  await (await app.grid(4, 6, "water")).click(4, 1);
  await app.press("Reveal");
  await expect(page.getByText("Right! The answer was the shark of size 8.")).toBeVisible();
  for (const name of ["Darts", "6", "Reveal"]) await app.press(name);
  await expect(page.getByText("Right! The answer was 6.")).toBeVisible();
});

test("the clicker stops on each phase in projector mode", async ({ app, page }) => {
  await app.press("Fishing King");
  await app.teach("Projector");
  await expect(app.input).toBeHidden();
  await expect(app.output).toHaveText("22");
  for (const [key, sentence] of [
    ["PageDown", /to column 1/],
    ["PageDown", /He catches/],
    ["PageUp", /to column 1/],
    ["PageUp", /waits/],
  ]) {
    await page.keyboard.press(key);
    await expect(app.sentence).toHaveText(sentence);
  }
});

test("a lesson can be run by keyboard alone", async ({ app, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (target, key = "Tab") => {
    for (let tabs = 0; tabs < 60 && !(await target.evaluate((element) => element.matches(":focus"))); tabs++)
      await keys(key);
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS("outline-style", "solid");
  };
  await tabTo(page.getByRole("tab", { name: "Watch" }));
  await keys("ArrowLeft");
  for (const name of ["Draw", "Empty board"]) {
    await tabTo(app.button(name));
    await keys("Enter");
  }
  await tabTo(app.canvas);
  await keys("ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  await expect.poll(app.text).toBe("3\n10 20\n1\n1 4\n0\n");

  await tabTo(app.button("Predict"), "Shift+Tab");
  await keys("Enter", "Tab", "Enter");
  await expect(app.canvas).toBeFocused();
  await keys("ArrowRight", "ArrowRight", "ArrowDown", "Enter", "PageDown");
  await expect(page.getByText("Right! The answer was (2, 3).")).toBeVisible();
  await expect(app.sentence).toHaveText("Wall at (1, 4): turn right, then move to (2, 3).");
  await keys("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toBeVisible();
  await keys("Escape", "Escape");
  await expect(app.button("Projector")).toBeFocused();
});
