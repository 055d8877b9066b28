// What is in sight, and within a finger's reach, on the screens that schools have.

import { caseText } from "../support.js";
import { expect, test } from "./fixtures.js";

/** The panels whose content does not fit them. */
const clipped = (page) =>
  page
    .locator(".tab, .panel, .output, .deck, .bar")
    .evaluateAll((panels) =>
      panels
        .filter((panel) => panel.scrollHeight > panel.clientHeight + 1 || panel.scrollWidth > panel.clientWidth + 1)
        .map((panel) => panel.className),
    );

for (const [width, height] of [
  [1366, 625],
  [1024, 640],
  [390, 844],
]) {
  for (const locale of ["en", "ro", "ko"]) {
    test.describe(`at ${width}x${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });

      test("the board and Play are in sight on every tab, and no panel is clipped", async ({ page }) => {
        await page.goto("/");
        await expect(page.getByRole("textbox")).toBeInViewport();
        for (const problem of [0, 1, 2]) {
          await page.locator("nav button").nth(problem).click();
          for (const tab of [2, 1, 0]) {
            await page.getByRole("tab").nth(tab).click();
            // A phone has no room for a program and the board at once.
            if (tab === 1 && width < 500) await page.locator(".other-ways .link, .way-back > .link").first().click();
            if (!tab) await page.locator(".input select").selectOption({ index: [3, 1, 2][problem] });
            await page.locator("canvas").press("ArrowRight");
            expect(await page.evaluate(() => scrollY)).toBe(0);
            for (const part of ["canvas", ".transport .primary"])
              await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
            expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(240);
            expect(await clipped(page), `problem ${problem}, tab ${tab}`).toEqual([]);
          }
        }
      });
    });
  }
}

test("a child's screen has no seed and no command", async ({ app, page }) => {
  for (const tab of ["Watch", "Test my program"]) {
    await app.tab(tab);
    expect(await page.locator("main").ariaSnapshot()).not.toMatch(/seed|stepjudge/i);
  }
  await app.teach("Generate a test", "Generate");
  expect(await page.locator("main").ariaSnapshot()).toMatch(/Seed.*stepjudge gen/s);
});

test("zooming keeps the head in sight, then and as it moves", async ({ app }) => {
  await app.input.fill("1 300 900 1 1 200 0");
  for (let times = 0; times < 6; times++) await app.press("Zoom in");
  for (const step of ["0", "180", "400"]) {
    await app.slider.fill(step);
    expect((await app.extent("green-deep")).count).toBeGreaterThan(100);
  }
});

test("a broken draft explains its missing board, on every tab", async ({ app, page }) => {
  await app.input.fill("1\n8 x");
  await page.reload();
  for (const tab of ["Watch", "Test my program", "Teach"]) {
    await app.tab(tab);
    await expect(page.locator(".waiting")).toHaveText(
      /Fix the input to see the board.*Line 2 of the input, character 3/s,
    );
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("every control is 44 pixels each way", async ({ app, page }) => {
    const small = () =>
      page
        .locator("button, select, input")
        .filter({ visible: true })
        .evaluateAll((controls) =>
          controls
            .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
            .map((control) => control.outerHTML),
        );
    for (const problem of ["Snake", "Fishing King", "Darts"]) {
      await app.press(problem);
      for (const open of [
        () => app.teach("Draw", "Predict"),
        () => app.press("Predict"),
        () => app.tab("Test my program"),
        () => app.tab("Watch"),
      ]) {
        await open();
        expect(await small()).toEqual([]);
      }
    }
    await app.input.fill("1 x");
    expect(await small()).toEqual([]);
  });

  test("a paste and a verdict scroll to their results", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 420 });
    await app.paste(caseText("snake/collision-1.in"));
    await expect(app.output).toHaveText("3 4 11 4 5");
    await expect(app.output).toBeInViewport({ ratio: 1 });
    await app.paste("1\n8 x", null);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
    await app.paste(caseText("snake/sample-1.in"));
    await page.evaluate(() => scrollTo(0, 9999));
    await app.drop("mine.out", "8 3");
    await expect(page.getByText("Wrong answer.")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("the first screen has the input, a large board and Play", async ({ app }) => {
    for (const part of [app.input.locator(".cm-line").nth(3), app.canvas, app.button("Play")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const { left, right } = await app.extent("board");
    expect(right - left).toBeGreaterThan(220);
  });

  test("Play stays on the first screen with a long output, and an output of one line does not wrap", async ({
    app,
    page,
  }) => {
    const choose = (label) => page.getByRole("combobox", { name: "Examples" }).selectOption({ label });
    await choose("1000×1000, a million moves");
    await expect(app.output).toHaveText(/^(\d+ ){4}\d+\n$/);
    expect((await app.output.boundingBox()).height).toBeLessThan(30);
    await expect(app.button("Play")).toBeInViewport({ ratio: 0.99 });
    await app.press("Darts");
    await choose("A few hundred darts");
    await expect(app.output).toContainText("#3");
    await expect(app.button("Play")).toBeInViewport({ ratio: 0.99 });
  });
});
