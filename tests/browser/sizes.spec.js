// The iframe in each mode, at each size that the docs and the Share dialog give.

import { fragmentOf, read } from "../support.js";
import { expect, test } from "./fixtures.js";
import { TAIL_CHASE } from "./hosts.js";

const INPUTS = [
  [{ problem: "darts", input: "3\n1\n0 0\n1\n0 30\n1\n0 999\n" }, ".faults"],
  [{ problem: "snake", input: TAIL_CHASE }, ".output .note"],
  [{ problem: "fishing", input: "2 2 1  1 1 0 1 7" }, "output"],
];
const hiddenPart = (locator) => locator.evaluate((part) => part.scrollHeight - part.clientHeight);

for (const [width, height, modes] of [
  [390, 560, ["", "editable", "hide-output", "predict"]],
  [800, 560, ["", "editable", "hide-output", "predict"]],
  [320, 380, ["compact", "compact&editable"]],
]) {
  test(`at ${width}x${height} nothing is cut off without a way to it`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const mode of modes) {
      for (const [number, [content, extra]] of INPUTS.entries()) {
        await page.goto(`/frame.html?${mode}&${number}${fragmentOf(content)}`);
        await expect(page.locator("canvas")).toBeVisible();
        const [player, output] = [page.locator(".player"), page.locator(".output")];
        if (!mode.includes("editable")) expect(await hiddenPart(output), mode).toBeLessThan(2);
        if (mode !== "compact&editable")
          await expect(page.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 0.99 });
        if (mode === "")
          for (const part of ["output", extra]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        if (mode === "compact") await expect(page.locator("output")).toBeInViewport({ ratio: 0.99 });
        for (const part of [player, output]) {
          if ((await hiddenPart(part)) < 2) continue;
          // On a wide screen the board is beside the output, and takes no room from it.
          if (width < 640) expect((await page.locator("canvas").boundingBox()).height).toBeLessThan(130);
          await expect(part).toHaveCSS("background-attachment", /local/);
        }
        if (!mode.includes("editable")) continue;
        const box = page.getByRole("textbox");
        await expect(box).toBeInViewport({ ratio: 0.99 });
        expect((await box.boundingBox()).height).toBeGreaterThan(70);
        await box.fill("1 x");
        await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

test("at the smallest heights that the docs give, nothing scrolls", async ({ page }) => {
  const rows = [...read("docs/embedding.md").matchAll(/\| (\d+) px +\| (\d+) px/g)];
  expect(rows).toHaveLength(3);
  for (const [row, [width, mode]] of [
    [760, ""],
    [360, ""],
    [360, "compact"],
  ].entries()) {
    for (const [column, editable] of ["", "editable"].entries()) {
      await page.setViewportSize({ width, height: Number(rows[row][column + 1]) });
      await page.goto(`/frame.html?${mode}&${editable}&${width}${fragmentOf(INPUTS[2][0])}`);
      await expect(page.locator("canvas")).toBeVisible();
      for (const part of [".player", ".output"])
        expect(await hiddenPart(page.locator(part)), page.url()).toBeLessThan(2);
    }
  }
});
