// The room that Test my program gives to the editor. Nothing here is compiled.

import { openProgram } from "../../benches/page-judge.js";
import { expect, test } from "./fixtures.js";
import { resultsOf } from "./program.js";

const PROGRAM = "print(1)\n".repeat(60);
const dividerOf = (page) => page.getByRole("separator", { name: "Size of the editor" });
const editorBox = (page) => page.locator(".program > .editor").boundingBox();

async function linesInSight(page) {
  const line = await page.locator(".program .cm-line").first().boundingBox();
  return Math.floor((await editorBox(page)).height / line.height);
}

async function drag(page, right, down) {
  const { x, y, width, height } = await dividerOf(page).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down);
  await page.mouse.up();
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 680 } });

  test("twenty lines stand beside the results and the board, in each language", async ({ app, page }) => {
    await openProgram(page, "a.py", PROGRAM);
    for (const part of [resultsOf(page), app.slider]) await expect(part).toBeInViewport({ ratio: 1 });
    for (const language of ["en", "ro", "ko"]) {
      await page.locator("header select").selectOption(language);
      expect(await linesInSight(page)).toBeGreaterThanOrEqual(20);
    }
  });

  test("a divider stored in format 1 opens where it was", async ({ app: _, page }) => {
    await page.evaluate(() => localStorage.setItem("stepjudge.divider", '{"version":1,"width":55,"height":30}'));
    await page.reload();
    await openProgram(page, "a.py", PROGRAM);
    await expect(dividerOf(page)).toHaveAttribute("aria-valuenow", "55");
  });

  test("the divider moves by pointer and by key, and stays where it was left", async ({ app, page }) => {
    await openProgram(page, "a.py", PROGRAM);
    const { width } = await editorBox(page);
    await drag(page, 100, 0);
    const dragged = (await editorBox(page)).width;
    expect(Math.abs(dragged - width - 100)).toBeLessThan(3);
    await dividerOf(page).press("ArrowRight");
    const keyed = (await editorBox(page)).width;
    expect(keyed).toBeGreaterThan(dragged);
    await expect(app.slider).toHaveValue("0");
    await page.reload();
    expect((await editorBox(page)).width).toBe(keyed);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("the editor and its buttons fit the first screen, and the divider sets its height", async ({ app, page }) => {
    await openProgram(page, "a.py", PROGRAM);
    for (const name of ["Run tests", "Step through my program"])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const lines = await linesInSight(page);
    expect(lines).toBeGreaterThanOrEqual(12);
    await drag(page, 0, 100);
    expect(await linesInSight(page)).toBeGreaterThan(lines + 3);
  });
});
