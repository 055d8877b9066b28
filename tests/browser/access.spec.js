// Languages, small screens, and axe in every mode.

import { caseText, fragmentOf } from "../support.js";
import { expectNoViolation } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { changed, run, slowUnless } from "./program.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });
    const isLight = colorScheme === "light";

    for (const problem of ["Snake", "Fishing King", "Darts"]) {
      test(
        `axe finds nothing in any mode of ${problem}`,
        slowUnless(isLight || problem === "Snake"),
        async ({ app, page }) => {
          await app.press(problem);
          await app.press("Step forward");
          await expectNoViolation(page, "watching");
          for (const mode of [
            "Rules",
            "Events",
            "Test my program",
            "Check my answer",
            "Check my steps",
            "Teach",
            "Generate a test",
            "Draw",
            "Predict",
            "Projector",
          ]) {
            await app
              .button(mode)
              .or(page.getByRole("tab", { name: mode }))
              .click();
            await expectNoViolation(page, mode);
          }
        },
      );
    }

    test("axe finds nothing in a program's results", slowUnless(isLight), async ({ app, page }) => {
      await app.press("Darts");
      await run(page, "a.c", "int main() { oops }");
      await expectNoViolation(page, "compile errors");
      await run(page, "a.c", changed("darts/bisect.c", ["d2 > 400", "d2 >= 400"]));
      await expectNoViolation(page, "a failure");
    });

    test("axe finds nothing in dialogs, findings and faults", async ({ app, page }) => {
      for (const names of [
        ["How to solve it", "Show hint 1"],
        ["Inside the program"],
        ["Solution", "Show it in C++"],
        ["Back", "Test pack"],
        ["Back", "Mark a class"],
      ]) {
        await app.teach(...names);
        await expectNoViolation(page, names.join());
      }
      await app.tab("Watch");
      await app.press("Share");
      await app.press("Make a picture");
      for (const kind of ["One step", "Several steps", "Animation", "Text"]) {
        await app.press(kind);
        await expectNoViolation(page, kind);
      }
      await app.press("Close");
      for (const dialog of ["Share", "Help"]) {
        await app.press(dialog);
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectNoViolation(page, dialog);
        await app.press("Close");
      }
      await app.input.fill(`title\n${caseText("snake/chases-its-tail.in")}`);
      await expect(page.locator(".cm-lintRange-warning")).toBeVisible();
      await expectNoViolation(page, "warning and notice");
      await app.drop("mine.out", "1 6 8 1 7");
      await expect(app.button("Show me at step 20")).toBeVisible();
      await expectNoViolation(page, "findings");
      await app.press("Check my steps");
      await page.getByRole("textbox", { name: "Your trace" }).fill("2 2");
      await expectNoViolation(page, "trace");
      await app.tab("Watch");
      await app.input.fill(caseText("fishing/sample-1.in"));
      await expectNoViolation(page, "error");
      await page.setViewportSize({ width: 390, height: 844 });
      await expectNoViolation(page, "phone");
    });

    test("axe finds nothing on the sample problem page", async ({ page }) => {
      await page.goto("/example.html");
      await expect(page.getByRole("button", { name: "Show the output" })).toBeVisible();
      await expectNoViolation(page, "example");
    });
  });
}

for (const [locale, error, sentence] of [
  ["en-GB", "should have 20 walls", "The snake starts"],
  ["ro-RO", "să aibă 20 de ziduri", "Șarpele pornește"],
  ["ko-KR", "벽 20개,", "뱀은 (1, 1)에서"],
]) {
  test.describe(`for a browser in ${locale}`, () => {
    test.use({ locale, viewport: { width: 390, height: 844 } });

    test("the page and the engine's errors are in that language", async ({ app, page }) => {
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await expect(app.sentence).toContainText(sentence);
      await page.getByRole("textbox").fill("1 8 5 20");
      await expect(page.getByRole("alert")).toContainText(error);
    });

    test("no mode shows a bare key or an unfilled slot, or overflows a phone", async ({ app, page }) => {
      for (const problem of (await page.locator("nav button").all()).slice(0, 3)) {
        await problem.click();
        await app.canvas.press("End");
        const some = (selector, count) =>
          Array.from({ length: count }, (_, index) => page.locator(selector).nth(index));
        const [watch, check, teach] = some("[role=tab]", 3);
        const openers = [
          watch,
          ...some(".openers button", 2),
          check,
          ...some(".other-ways > .row + .row button", 1),
          ...some(".way-back button", 2).reverse(),
          teach,
          ...some(".actions [aria-pressed]", 3),
        ];
        for (const opener of [...(await page.locator(".phases button").all()), ...openers]) {
          await opener.click();
          expect(await page.locator("body").ariaSnapshot()).not.toMatch(
            /undefined|NaN|\{\w+[|}]|\b[a-z]+\.(?!in\b|out\b)[a-z]{2,}/,
          );
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
        }
      }
    });
  });
}

test("the switch overrides the browser and is kept; a link overrides both for its visit", async ({ app, page }) => {
  await page.getByRole("combobox", { name: "Language" }).selectOption("ko");
  await page.reload();
  await expect(app.sentence).toContainText("뱀은");
  await page.goto(`/${fragmentOf({ problem: "snake", input: "1 8 3 0 0", lang: "ro" })}`);
  await expect(app.sentence).toContainText("Șarpele");
  await page.goto("/");
  await expect(app.sentence).toContainText("뱀은");
});

test("reduced motion turns autoplay off", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host('<script src="embed.js"></script><step-judge autoplay loop>1 8 9 0 0</step-judge>');
  await page.locator("step-judge").evaluate((element) => element.ready);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});
