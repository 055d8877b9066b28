// The main job: a Snake input in, the output and the path out.

import { caseText, cli } from "../support.js";
import { expect, test } from "./fixtures.js";

const largest = () => cli(["gen", "snake", "--seed", "2", "--shape", "largest"]).stdout;
const solved = (input) => cli(["solve", "snake"], { input }).stdout;

test("opens on the sample, solved and labelled, with everything in sight", async ({ app, page }) => {
  expect(await app.output.textContent()).toBe("1 7 8\n");
  await expect(page.locator(".output dl")).toHaveText(/head row\s*1\s*head column\s*7\s*length\s*8/);
  for (const part of [app.input, app.output, app.canvas, app.slider, app.button("Play"), app.button("Rules")]) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  const grid = await app.grid(8, 8);
  expect([
    await grid.colour(1, 0.8),
    await grid.colour(1.1, 2),
    await grid.colour(0.7, 6),
    await grid.colour(5, 5),
  ]).toEqual(["green-deep", "red", "stone", "board"]);
  expect((await app.extent("ahead")).count).toBeGreaterThan(200);
  expect((await app.extent("blue")).count).toBe(0);
});

test("stepping and scrubbing move the snake and lay the path travelled", async ({ app }) => {
  const grid = await app.grid(8, 8);
  await app.press("Step forward");
  expect([await grid.colour(1, 1.8), await grid.colour(1.1, 1.2)]).toEqual(["green-deep", "green"]);
  await app.slider.fill("15");
  await expect(app.sentence).toHaveText("No wall ahead: keep going up and move to (7, 8).");
  expect([
    await grid.colour(7.2, 8),
    await grid.colour(2, 8.2),
    await grid.colour(1, 2),
    await grid.colour(1.15, 2),
  ]).toEqual(["green-deep", "green", "blue", "board"]);
  await app.press("Step back");
  await expect(app.sentence).toHaveText("No wall ahead: keep going up and cross the edge to (8, 8).");
  await app.press("First step");
  expect(await grid.colour(1.1, 2)).toBe("red");
});

test("every control has a button and a key", async ({ app, page }) => {
  const moves = [
    ["Next event", "n", 1],
    ["Last step", "End", 24],
    ["Previous event", "p", 23],
    ["Step back", "ArrowLeft", 22],
    ["Step forward", "ArrowRight", 23],
    ["First step", "Home", 0],
  ];
  for (const act of [([name]) => app.press(name), ([, key]) => page.keyboard.press(key)]) {
    for (const move of moves) {
      await act(move);
      await expect(app.slider).toHaveValue(String(move[2]));
    }
  }
  await page.keyboard.press("g");
  await page.keyboard.type("5\n");
  await expect(app.sentence).toHaveText(
    "Wall at (1, 6): turn right, then move to (2, 5) and eat the apple, so the length is 4.",
  );
  await app.canvas.press(".");
  await expect(page.getByRole("combobox", { name: "Speed" })).toHaveValue("Infinity");
  await app.canvas.press(" ");
  await expect(app.sentence).toHaveAttribute("aria-live", "off");
  await expect(app.slider).toHaveValue("24");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.sentence).toHaveAttribute("aria-live", "polite");
});

test("a paste is solved, and the output copies and downloads exactly", async ({ app, page }) => {
  await app.paste(caseText("snake/collision-1.in"));
  await expect(app.output).toHaveText("3 4 11 4 5");
  await app.press("Copy the output");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("3 4 11 4 5\n");
  expect(await app.downloaded(app.button("Download snake.out"))).toEqual(["snake.out", "3 4 11 4 5\n"]);
  const grid = await app.grid(10, 10);
  await app.press("Last step");
  const { refused } = await page.locator("step-judge").evaluate((element) => element.state());
  expect(await grid.colour(refused.row, refused.col)).toBe("red");
  await app.canvas.hover(grid.position(2, 2));
  await expect(app.readout).toHaveText("Row 2, column 2: wall");
});

test("an error takes the caret to its place, marks the board stale, and is recovered from", async ({ app, page }) => {
  await app.paste("1\r\n8 1O\r\n0\r\n0\r\n");
  await expect(page.getByRole("alert")).toContainText("Line 2 of the input, character 3: Found “1O” for M");
  expect(await app.text()).toBe("1\n8 1O\n0\n0\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("1O");
  await expect(page.locator(".cm-gutterElement.error")).toHaveText("2");
  await expect(app.output).toHaveCSS("text-decoration-line", "line-through");
  await expect(app.button("Copy the output")).toBeHidden();
  await expect(page.getByText("the last input that worked")).toBeVisible();
  expect((await app.extent("board")).count).toBe(0);
  for (const key of ["Delete", "Delete", "3"]) await page.keyboard.press(key);
  await expect(app.output).toHaveText("1 4");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(app.output).toHaveCSS("text-decoration-line", "none");
  expect((await app.extent("board")).count).toBeGreaterThan(1000);
  expect((await app.extent("stone")).count).toBe(0);
});

test("a Windows file keeps its lines, even where it is read in two pieces", async ({ app, page }) => {
  const firstPiece = `1\r\n8 5\r\n${" ".repeat((4 << 20) - 9)}\r`;
  await app.drop("snake.in", `${firstPiece}\n0\r\n1O\r\n`);
  await expect(page.getByRole("alert")).toContainText("Line 5 of the input, character 1: Found “1O”");
  // Converted twice, a file has two returns to a line, and the engine counts each.
  await app.drop("snake.in", "1\r\r\n8 5\r\r\n2O");
  await expect(page.getByRole("alert")).toContainText("Line 5 of the input, character 1: Found “2O”");
});

test("the tail notice gives both outputs, and the rule can be switched", async ({ app, page }) => {
  await app.example("A tail chase");
  await expect(page.locator(".notice")).toContainText(/1 5 8 1 6.*1 8 8 1 1/);
  await app.press("Tail is in the way");
  await expect(app.output).toHaveText("1 8 8 1 1");
});

test("the largest input can be dropped, scrubbed, followed, panned and fitted, and survives a reload", async ({
  app,
  page,
}) => {
  const input = largest();
  await app.drop("snake.in", input);
  await expect(app.output).toHaveText(solved(input));
  expect((await app.text()).length).toBeLessThan(10_000);
  await app.slider.fill("654321");
  const { head } = await page.locator("step-judge").evaluate((element) => element.state());
  expect((await app.extent("blue")).count).toBeGreaterThan(500);
  expect((await app.extent("red")).count).toBeLessThan(50);

  await app.press("Zoom to what is moving");
  expect((await app.extent("red")).count).toBeGreaterThan(500);
  const { x, y, width, height } = await app.canvas.boundingBox();
  await app.canvas.press("Enter");
  await expect(app.readout).toHaveText(`Row ${head.row}, column ${head.col}: head`);
  await page.mouse.move(x + width / 2, y + height / 2);
  const before = await app.readout.textContent();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 100, y + height / 2 + 100, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(app.readout).not.toHaveText(before);
  await expect(app.button("Zoom to what is moving")).toHaveAttribute("aria-pressed", "false");
  await app.press("Fit the board");
  expect((await app.extent("red")).count).toBeLessThan(50);
  const { left: fitted } = await app.extent("board");
  await app.canvas.dblclick();
  expect((await app.extent("board")).left).toBeLessThan(fitted);

  await page.reload();
  await expect(app.output).toHaveText(solved(input));
});

test("an error deep in a large paste can be mended in place", async ({ app, page }) => {
  const lines = largest().split("\n");
  await app.paste(lines.with(40_000, `x${lines[40_000]}`).join("\n"));
  await expect(page.getByRole("alert")).toContainText("Line 40001 of the input, character 1");
  await page.keyboard.press("Delete");
  await expect(app.output).toHaveText(solved(lines.join("\n")));
  await app.paste("1 8 3 0 0");
  await expect(app.output).toHaveText("1 4");
});

test("a chosen UTF-16 file is read, and undo brings the old text back", async ({ app, page }) => {
  await page
    .locator("#file")
    .setInputFiles({ name: "a.in", mimeType: "text/plain", buffer: Buffer.from("\ufeff1 8 3 0 0", "utf16le") });
  await expect(app.output).toHaveText("1 4");
  await app.press("Undo");
  await expect(app.output).toHaveText("1 7 8");
});

test("Ctrl+Z in the box goes back through typing, examples and large pastes", async ({ app }) => {
  await app.paste("1 8 3 0 0");
  await app.example("A tail chase");
  await app.paste(largest());
  await app.paste("1 8 ");
  await app.input.pressSequentially("5 0 0");
  for (const text of [/^1 8 $/, /^(\d+( \d+)?\n){30}/, /^3\n8 20\n/, /^1 8 3 0 0$/]) {
    await app.input.press("ControlOrMeta+z");
    await expect.poll(app.text).toMatch(text);
  }
  await expect(app.output).toHaveText("1 4");
  await app.input.press("ControlOrMeta+y");
  await expect(app.output).toHaveText("1 5 8 1 6");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });

  test("the canvas is sharp, a tap names a cell, and a pinch zooms", async ({ app, page }) => {
    expect(await app.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const inDevicePixels = (await app.grid(8, 8)).position(1, 1).position;
    await app.canvas.tap({ position: { x: inDevicePixels.x / 3, y: inDevicePixels.y / 3 } });
    await expect(app.readout).toHaveText("Row 1, column 1: head");
    const { x, y } = await app.canvas.boundingBox();
    const touch = await page.context().newCDPSession(page);
    const fingers = (gap) => [-1, 1].map((side, id) => ({ x: x + 170 + side * gap, y: y + 150, id }));
    const before = await app.extent("board");
    for (const [type, touchPoints] of [
      ["touchStart", fingers(20)],
      ["touchMove", fingers(40)],
      ["touchMove", fingers(70)],
      ["touchEnd", []],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    expect((await app.extent("board")).right).toBeGreaterThan(before.right);
  });
});
