// The input's editor, its ties to the board, and what a paste does.

import { caseText, fragmentOf } from "../support.js";
import { expect, test } from "./fixtures.js";

/** The middle of the ring around the piece that the caret is on. */
async function expectRingAt(app, { position }) {
  await expect
    .poll(async () => {
      const { left, top, right, bottom } = await app.extent("gold");
      return Math.hypot((left + right) / 2 - position.x, (top + bottom) / 2 - position.y);
    })
    .toBeLessThan(5);
}
const selected = async (app) => {
  await app.input.focus();
  await app.page.keyboard.press("ControlOrMeta+c");
  return app.page.evaluate(() => navigator.clipboard.readText());
};
const line = (page, text) => page.locator(".cm-line").getByText(text, { exact: true });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the caret rings a wall or an apple, and a click on one selects its row", async ({ app, page }) => {
  const grid = await app.grid(8, 8);
  await line(page, "4 5").click();
  await expectRingAt(app, grid.position(4, 5));
  await line(page, "1 3").click();
  await expectRingAt(app, grid.position(1, 3));
  await line(page, "8 24").click();
  expect((await app.extent("gold")).count).toBe(0);
  await grid.click(3, 4);
  await expect(line(page, "3 4")).toBeInViewport();
  expect(await selected(app)).toBe("3 4");
});

test("a shark is tied to its row wherever it has swum, and so is a dart", async ({ app, page }) => {
  await app.press("Fishing King");
  await app.input.fill("3 6 2  3 2 2 3 7  1 6 0 1 4");
  const sea = await app.grid(3, 6, "water");
  await app.press("Step forward");
  await sea.click(3, 4);
  expect(await selected(app)).toBe("3 2 2 3 7");
  await app.press("Darts");
  const target = await app.grid(432, 432);
  await line(page, "-86 21").click();
  await expectRingAt(app, target.position(216 - 21, 216 - 86));
  await target.click(216 + 69, 216 + 98);
  expect(await selected(app)).toBe("98 -69");
});

test("the last and a middle line of a million are reached, and can be changed", async ({ app, page }) => {
  await app.press("Darts");
  await app.drop("darts.in", `1\n999998\n${"200 200\n".repeat(999_997)}0 0`);
  await expect(app.output).toHaveText("#1 10");
  await expect(line(page, "999998")).toBeVisible();
  await app.input.press("ControlOrMeta+End");
  await expect(page.locator(".cm-gutterElement").getByText("1000000")).toBeInViewport();
  await page.keyboard.type("30");
  await expect(app.output).toHaveText("#1 9");
  await page.locator(".input .cm-scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight / 2));
  await expect(
    page
      .locator(".cm-gutterElement")
      .getByText(/^(49|50)\d{4}$/)
      .nth(3),
  ).toBeVisible();
});

test("a wrong count is a warning at its line, marked in place", async ({ app, page }) => {
  await app.paste(caseText("snake/sample-2.in").replace("\n8\n", "\n7\n"));
  await expect(app.output).toHaveText("1 7 9");
  await expect(
    page.getByText("Line 3 of the input, character 1: This line says 7, but the list under it has 8 walls."),
  ).toBeVisible();
  await expect(page.locator(".cm-gutterElement.warning").first()).toHaveText("3");
});

for (const [where, focus] of Object.entries({
  nowhere: () => {},
  "in the editor": (app) => app.input.click(),
  "on the board": (app) => app.canvas.click(),
  "on a button": (app) => app.press("Step forward"),
  "on a menu": (app) => app.page.getByRole("combobox", { name: "Speed" }).focus(),
})) {
  test(`a paste on a fresh page replaces the sample, with the focus ${where}`, async ({ app }) => {
    await focus(app);
    await app.paste("1\n8 3\n0\n0\n", null);
    await expect.poll(app.text).toBe("1\n8 3\n0\n0\n");
    await expect(app.output).toHaveText("1 4");
  });
}

test("a paste into the user's own text is inserted, and Clear can be undone", async ({ app }) => {
  await app.input.fill("1 8 ");
  await app.paste("3 0 0", null);
  await expect(app.output).toHaveText("1 4");
  await app.press("Clear");
  await expect.poll(app.text).toBe("");
  await expect(app.input).toBeFocused();
  await app.press("Undo");
  await expect.poll(app.text).toBe("1 8 3 0 0");
});

test("a pasted link to any copy of the page opens here", async ({ app, page }) => {
  await app.input.fill("1 8 3 0 0");
  for (const [copy, dart] of [
    ["https://school.example/a/index.html", 0],
    ["file:///D:/My lessons/stepjudge.html", 30],
  ]) {
    await app.paste(`${copy}${fragmentOf({ problem: "darts", input: `1 1 ${dart} 0` })}\n`);
    await expect(app.output).toHaveText(dart ? "#1 9" : "#1 10");
  }
  await page.goBack();
  await expect(app.output).toHaveText("#1 10");
  await app.press("Snake");
  await expect.poll(app.text).toBe("1 8 3 0 0");
});

test("a pasted or dropped program goes to its own editor, and the input stays", async ({ app, page }) => {
  for (const program of [
    "#include <fstream>\nint main() {\n1 8 3 0 0",
    "n, m = map(int, input().split())\nprint(n + m)",
    "import java.util.*;\nclass A {}",
  ]) {
    await app.input.fill("1 8 5 0 0");
    await (program.includes("java") ? app.drop("A.java", program) : app.paste(program));
    await expect.poll(() => app.text(page.getByRole("textbox", { name: "Program" }))).toBe(program);
    await app.tab("Watch");
    await expect.poll(app.text).toBe("1 8 5 0 0");
    await app.input.fill("1 8 4 0 0");
  }
});

for (const [locale, written, wrong] of [
  ["ro", "654.321", "654,5"],
  ["en", "654,321", "654.5"],
  ["ko", "654 321", "6x"],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`step ${written} is read as the page writes it, and ${wrong} is refused`, async ({ app, page }) => {
      await page.getByRole("textbox").fill("1 8 1000000 0 0");
      const field = page.getByRole("spinbutton");
      for (const text of [written, wrong]) {
        await field.fill(text);
        await field.press("Enter");
        await expect(page.getByRole("slider")).toHaveValue("654321");
      }
      expect(await field.evaluate((input) => input.validity.valid)).toBe(false);
      await expect(app.canvas).toBeVisible();
    });
  });
}
