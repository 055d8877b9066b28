// Where to look: the lines of a wrong program, the help for them, and the report.

import { pathToFileURL } from "node:url";
import { typedIn } from "../../benches/lines.js";
import { linesFound, savedReport } from "../../benches/page-judge.js";
import { readScreen } from "../../benches/page-stepper.js";
import { scratch } from "../support.js";
import { expect, test } from "./fixtures.js";
import { bring, LONG, zip } from "./own.js";
import { changed, editorOf, resultsOf, run, SLOW, verdictOf } from "./program.js";

test.describe.configure({ timeout: 240_000 });

const listOf = (page) => page.getByRole("list", { name: "Where to look" });
const marksOf = (page) => page.locator(".program .cm-lintRange");
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
const named = ({ failure }) => failure.where.map(({ line, basis }) => [line, basis]);

async function locate(page, name, source) {
  await run(page, name, source);
  await linesFound(page);
}

const STRICT = changed("darts/bisect.c", ["if (d2 >", "if (d2 >="]).replace(
  "\n",
  ' // "</td><script>alert(1)</script>\n',
);

test("help comes a step at a time, a line opens the stepper, and the change typed in scores 100", async ({
  app,
  page,
}) => {
  const line = lineOf(STRICT, "if (d2 >=");
  await app.press("Darts");
  await run(page, "a.c", STRICT);
  await expect(verdictOf(page)).toContainText(/\b\d\d?\/100/);
  await linesFound(page);
  await expect(listOf(page).getByRole("listitem").first()).toHaveText(
    new RegExp(`^Line ${line} One change here is enough`),
  );
  const evidence = resultsOf(page).getByText(/on all \d+ inputs/);
  await expect(evidence).toHaveCount(1);
  await expect(evidence).toBeHidden();
  await expect(resultsOf(page).getByText(/^Hint:/)).toBeVisible();
  await expect(marksOf(page).first()).toContainText("if");
  await expect(marksOf(page).first()).toBeInViewport();
  await expect(page.locator(".where mark")).toBeHidden();
  await page.getByText("Which part?").click();
  await expect(page.locator(".where mark")).toHaveText(">=");
  await expect(page.locator(".where .new")).toBeHidden();
  await page.getByText("Show the change").click();
  const change = await page.locator(".where details details pre").allInnerTexts();
  expect(await app.text(editorOf(page))).toContain("if (d2 >=");

  const first = named(await savedReport(page));
  await locate(page, "a.c", STRICT);
  expect(named(await savedReport(page))).toEqual(first);

  await app.press(`Line ${line}`);
  expect((await readScreen(page)).line).toBe(line);
  await app.press("Stop stepping");
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.type(" ");
  await expect(marksOf(page)).toHaveCount(0);
  await expect(app.button(`Line ${line}`)).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await expect(app.button(`Line ${line}`)).toHaveCount(1);

  await locate(page, "a.c", typedIn(STRICT, line, change));
  await expect(verdictOf(page)).toContainText("100/100");
  await expect(resultsOf(page)).not.toContainText("Where to look");
});

test(
  "homework stops at the line, Stop keeps the score, and the saved report is a page of text",
  SLOW,
  async ({ app, page }) => {
    await app.press("Darts");
    await app.press("Share");
    const link = page.getByRole("textbox", { name: "Link" });
    const plain = await link.inputValue();
    await page.getByLabel("For homework").check();
    await expect(link).not.toHaveValue(plain);
    const homework = await link.inputValue();
    await app.press("Close");
    await page.goto(homework);
    await run(page, "a.c", STRICT);
    await page.getByRole("button", { name: "Stop", exact: true }).click();
    await expect(resultsOf(page)).toContainText("The search was stopped");
    await expect(verdictOf(page)).toContainText(/\b\d\d?\/100/);

    await app.button("Run tests").dblclick();
    await expect(listOf(page)).toContainText("One change here is enough", { timeout: 100_000 });
    await expect(resultsOf(page)).not.toContainText(/Which part|Hint:/);
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save the report")]);
    const file = `${scratch()}/${download.suggestedFilename()}`;
    await download.saveAs(file);
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Darts: \d\d?\/100\. Wrong answer$/);
    await expect(page.locator("tr.marked").first()).toContainText(/if \(d2 >=.*One change here/s);
    await expect(page.locator("tr").first()).toContainText("<script>alert(1)</script>");
    await expect(page.locator("pre")).toHaveText([/^1\s+1\s/, /^#1 \d+/, /^#1 \d+/]);
    expect(await page.getByRole("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
    expect(await page.locator("#report").textContent()).not.toContain('"help"');
  },
);

test("a slip in Python is found, and the sea opens where sharks meet", SLOW, async ({ app, page }) => {
  await app.press("Fishing King");
  await locate(page, "a.py", changed("fishing/dicts.py", ["other[0] < size", "other[0] > size"]));
  await expect(listOf(page).getByRole("listitem").first()).toHaveText(/^Line 32 One change/);
  await expect(app.sentence).toContainText(/eats?\b/);
});

test("the line that printed the wrong output is shown while the search goes on", async ({ app, page }) => {
  await bring(app, zip({ "1.in": "2\n", "1.out": "4\n", "2.in": "7\n", "2.out": "14\n" }));
  // Each run takes a while, so the search is still under way.
  await run(page, "a.py", "import time\ntime.sleep(0.2)\nprint(int(input()) ** 3 + 31)\n");
  await expect(listOf(page)).toContainText(/Line 3 This line printed “39”/, LONG);
  await expect(verdictOf(page)).toHaveAttribute("aria-busy", "true");
});
