// Tests from examples, in the page.

import { cli, folderWith } from "../support.js";
import { expect, test } from "./fixtures.js";
import { bring, checked, LONG, unfold, zip } from "./own.js";
import { run, verdictOf } from "./program.js";

const RIGHT = "input()\nprint(sum(x for x in map(int, input().split()) if x >= 50))\n";
const FILES = { "solution.py": RIGHT, "1.in": "3\n7 70 20\n", "2.in": "4\n95 9 60 94\n" };

test("the rules can be corrected and accepted, and the tests seen, removed and made again", async ({ app, page }) => {
  test.setTimeout(300_000);
  const dialog = page.getByRole("dialog", { name: "Make tests from the examples" });
  const most = dialog.getByRole("group", { name: "n is a whole number." }).getByLabel("Most");
  await bring(app, zip(FILES));
  await app.press("Make tests…");
  await expect(dialog).toContainText("A line with n values x.", LONG);
  await most.fill("many");
  await app.press("Accept and add tests");
  await expect(dialog.getByRole("alert")).toContainText("“many” cannot be a limit of n.", LONG);
  await most.fill("10^3");
  await app.press("Accept and add tests");
  await expect(dialog).toContainText("now has a generator and 22 tests", LONG);
  await expect(dialog).toContainText(/We put \d+ small mistakes/, LONG);
  await app.press("Done");
  await run(page, "a.py", RIGHT.replace(">=", ">"));
  await expect(verdictOf(page)).toContainText(/\b[1-9]\d\/100/, LONG);

  await page.reload();
  await app.tab("Problem");
  await checked(page);
  await unfold(page, /^Tests/);
  await unfold(page, "See and remove tests");
  await expect(page.locator(".test-list li").last()).toContainText(/made-20.in.*kB.*1000/s);
  await app.press("Remove made-20.in");
  await expect(page.locator(".test-list li")).toHaveCount(21);
  await app.press("Make tests…");
  await expect(most).toHaveValue("1000", LONG);
  await page.keyboard.press("Escape");
  await unfold(page, "Generator");
  const inTerminal = cli(["generator", folderWith(FILES)]).stdout.replace("N_MAX = 10", "N_MAX = 1000");
  await expect(page.getByRole("textbox", { name: "Generator" })).toContainText(
    inTerminal.split("\n").slice(0, 16).join(""),
  );
});

test("a rule can be typed beside the statement, and every made input keeps to it", async ({ app, page }) => {
  test.setTimeout(300_000);
  const dialog = page.getByRole("dialog", { name: "Make tests from the examples" });
  const [box, rule] = [dialog.getByLabel("Add a rule"), dialog.getByLabel("sum(x) % 7 is equal to 3.")];
  const type = async (text) => {
    await box.fill(text);
    await box.press("Enter");
  };
  const rests = async () => {
    await expect(dialog.getByRole("progressbar")).toHaveCount(0, LONG);
    const inputs = await dialog.locator("td:first-child").allTextContents();
    return inputs.map((input) => input.split(/\s/).reduce((sum, one, at) => sum + (at && Number(one)), 0) % 7);
  };
  const solution = "print(sum(int(input()) for _ in range(int(input()))))\n";
  const examples = { "1.in": "3\n7\n70\n24\n", "2.in": "2\n95\n6\n" };
  await bring(app, zip({ "solution.py": solution, ...examples, "statement.md": "The sum leaves 3 by sevens." }));
  await app.press("Make tests…");
  await dialog.getByText("Problem statement").click(LONG);
  await expect(dialog.getByText("The sum leaves 3 by sevens.")).toBeVisible();
  await type("sum(q) % 7 = 3");
  await expect(dialog.getByRole("alert")).toContainText("is not a rule that stepjudge can read", LONG);
  await expect(box).toHaveValue("sum(q) % 7 = 3");
  await type("sum(x)%7=3");
  await expect(rule).toBeChecked(LONG);
  await expect(box).toHaveValue("");
  await expect(dialog).not.toContainText("examples breaks the rule");
  expect(await rests()).toEqual([3, 3, 3]);
  await rule.uncheck();
  expect(await rests()).not.toEqual([3, 3, 3]);
  await expect(rule).not.toBeChecked();
  await type("x > 6");
  await expect(dialog).toContainText("One of your examples breaks the rule “x > 6”.", LONG);
  await box.fill("max(x) > 50");
  await dialog.getByRole("button", { name: "Accept and add tests" }).click({ delay: 200 });
  await expect(dialog).toContainText("now has a generator and 22 tests", LONG);
});

test("a program that passes the tests and fails a generated input reads as wrong", async ({ app, page }) => {
  test.setTimeout(300_000);
  const generator = "import sys\nprint(2)\nprint(50, int(sys.argv[1]) % 90)\n";
  await bring(app, zip({ ...FILES, "generator.py": generator }));
  await run(page, "a.py", RIGHT.replace(">=", ">"));
  await expect(verdictOf(page)).toContainText("Not right yet: it fails on an input that is not in the tests", LONG);
  await expect(verdictOf(page).locator("strong")).toHaveCount(0);
});
