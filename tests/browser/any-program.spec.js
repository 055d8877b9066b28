// A program with no problem: running it, giving it examples, and teaching with it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { linesFound, runProgram } from "../../benches/page-judge.js";
import { openStepper, readScreen, settle, stepSlider } from "../../benches/page-stepper.js";
import { read, root } from "../support.js";
import { driver, expect, test } from "./fixtures.js";
import { bring, LONG, zip } from "./own.js";
import { editorOf, verdictOf } from "./program.js";

test.describe.configure({ timeout: 240_000 });

const lesson = (name) => read("tests/fixtures/stepping", name);
const outputOf = (page) => page.getByRole("status", { name: "Output", exact: true });
const callsOf = (page) => page.getByRole("list", { name: "Calls" }).getByRole("listitem");

async function begin(app, source, input = "") {
  await app.press("Any program");
  await expect(app.button("Add an example")).toBeVisible(LONG);
  await editorOf(app.page).fill(source);
  await app.input.fill(input);
}

/** With the clicker, until the line with some text is about to run. */
async function clickTo(page, text) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("PageDown");
    await settle(page);
    if ((await page.locator(".cm-current").textContent()).includes(text)) return;
  }
  throw new Error(`${text} was not reached.`);
}

test("offline, a pasted program is stepped after two presses, with each call's argument and result", async ({
  page,
}) => {
  const app = driver(page);
  await page.goto(pathToFileURL(join(root, "dist/stepjudge-full.html")).href);
  await app.press("Any program");
  await expect(editorOf(page)).toBeFocused(LONG);
  await page.keyboard.insertText(lesson("fibonacci.py"));
  await openStepper(page);
  await clickTo(page, "return n");
  await expect(callsOf(page)).toHaveText([/^fib\(n=1\)/, /^fib\(n=2\)/, /^fib\(n=3\)/, /^fib\(n=4\)/, /Line/]);
  await page.keyboard.press("PageDown");
  await expect(callsOf(page).first()).toHaveText("fib(n=1) returned 1");

  // A click on a line leaves the keys to the stepper, and the buttons where they are.
  const [step, box] = [Number(await stepSlider(page).inputValue()), await app.button("Next line").boundingBox()];
  await page.locator(".program .cm-line").last().click();
  await page.keyboard.press("ArrowRight");
  await expect(stepSlider(page)).toHaveValue(String(step + 1));
  await page.keyboard.press("Space");
  await expect(app.button("Next line")).toBeVisible();
  expect(await app.button("Next line").boundingBox()).toEqual(box);
  await page.keyboard.press("End");
  await expect(page.locator("figure", { hasText: "After this line" })).toContainText("fib(n=4) returned 3");
});

test("a sort shows its array through a parameter, the cells in use, and who printed what", async ({ app, page }) => {
  await begin(app, lesson("bubble.cpp"), "4\n30 10 40 20");
  await app.press("Run");
  await expect(outputOf(page)).toHaveText("10 20 30 40", LONG);
  await openStepper(page);
  await app.press("Projector");
  await clickTo(page, "a[j] > a[j + 1]");
  expect((await readScreen(page)).values).toMatchObject({ "a[0]": "30", "a[3]": "20", n: "4" });
  await expect(page.locator("table .named")).toHaveText(["30", "10"]);
  await expect(page.locator(".walk .named").first()).toBeInViewport();
  await page.keyboard.press("Escape");
  await stepSlider(page).press("End");
  await expect(outputOf(page)).toHaveText("10 20 30 40");
  await outputOf(page)
    .locator("span")
    .click({ position: { x: 3, y: 8 } });
  await expect(page.getByText("about to print the character")).toBeVisible();
  expect((await readScreen(page)).values).toMatchObject({ i: "0", "v[3]": "40" });
});

test("C shows a grid that is passed on, a long array, and results of each type", async ({ app, page }) => {
  await begin(app, lesson("calls.c"));
  await openStepper(page);
  await clickTo(page, "g[1][2]");
  expect((await readScreen(page)).values).toMatchObject({ "g[0][0]": "1", "g[1][2]": "6" });
  for (const result of ["returned -6", "half(x=5) returned 2.5", "big() returned 5000000000"]) {
    await clickTo(page, "/* next */");
    await expect(callsOf(page).first()).toContainText(result);
  }
  await stepSlider(page).press("End");
  expect((await readScreen(page)).values["many[199]"]).toBe("199");
});

test("two typed examples lead to the wrong line, and outlive a reload", async ({ app, page }) => {
  await begin(app, "a, b = map(int, input().split())\nprint('sum', a - b)\n");
  for (const [number, input, answer] of [
    [1, "5 2", "sum 7"],
    [2, "4 0", "sum 4"],
  ]) {
    await app.press("Add an example");
    await page.getByRole("textbox", { name: `Example ${number}` }).fill(input);
    await page.getByRole("textbox", { name: `Answer ${number}` }).fill(answer);
  }
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Answer 2" })).toHaveValue("sum 4", LONG);
  await runProgram(page);
  await linesFound(page);
  await expect(verdictOf(page)).toContainText("1 of 2 examples pass");
  await expect(page.locator(".answers mark")).toHaveText(["3", "7"]);
  await expect(page.getByRole("list", { name: "Where to look" })).toContainText("Line 2");
  await app.button("Remove example 1").dblclick();
  await runProgram(page);
  await expect(verdictOf(page)).toContainText("1 of 1 example passes");
});

test("a link has the program, the input and the step, runs nothing, and leaves the visitor's program alone", async ({
  app,
  page,
}) => {
  await begin(app, "n = int(input())\nn += 1\nprint(n)\n", "41");
  await openStepper(page);
  await stepSlider(page).press("End");
  await app.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.press("Close");
  await editorOf(page).fill("print('mine')");
  await page.goto(link);
  await expect(editorOf(page)).toContainText("n += 1", LONG);
  await expect(outputOf(page)).toContainText("will be here");
  await openStepper(page);
  expect(await readScreen(page)).toMatchObject({ line: 3, values: { n: "42" } });
  await app.press("Any program");
  await expect(editorOf(page)).toHaveText("print('mine')");
});

test("plain text in a statement keeps its shape", async ({ app, page }) => {
  await bring(
    app,
    zip({ "1.in": "1", "1.out": "*", "statement.md": "Print a*b*c stars:\n\n  *\n * *\n***\n\n- one\n- two" }),
  );
  expect(await page.locator(".statement pre").textContent()).toBe("  *\n * *\n***");
  await expect(page.locator(".statement p").first()).toHaveText("Print a*b*c stars:");
  await expect(page.locator(".statement li")).toHaveCount(2);
});

test("a statement's simple formulas are made readable, and the rest is left as it is", async ({ app, page }) => {
  const lines = [
    ["With $1 \\le a_{i + 1} \\leq 10^9$, or $ 2 \\cdot 100\\,000$.", "With 1 ≤ ai + 1 ≤ 109, or 2 · 100 000."],
    ["$a * b * c < x_i$", "a * b * c < xi"],
    ["Print $\\frac{a}{b}$ and $2^{2^n}$."],
    ["It costs $5 or $6. '$' is gold, and so is '$'."],
  ];
  await bring(app, zip({ "1.in": "1", "1.out": "1", "statement.md": lines.map(([typed]) => typed).join("\n\n") }));
  await expect(page.locator(".statement p")).toHaveText(lines.map((line) => line.at(-1)));
  await expect(page.locator(".statement sub")).toHaveText(["i + 1", "i"]);
  await expect(page.locator(".statement sup")).toHaveText("9");
});
