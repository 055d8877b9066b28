// A problem of the user's own, in the page.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { linesFound, savedReport } from "../../benches/page-judge.js";
import { filesOf, folderOf, PROGRAMS } from "../own-problems.js";
import { cli, read, scratch } from "../support.js";
import { expect, test } from "./fixtures.js";
import { bring, checked, file, LONG, savedBy, unfold, zip } from "./own.js";
import { run, SLOW, slowUnless, verdictOf } from "./program.js";

test.describe.configure({ timeout: 400_000 });

for (const [name, { file: source, wrong, line }] of Object.entries(PROGRAMS)) {
  test(
    `${name}: the page names the line, and has the terminal's score and failing input`,
    slowUnless(name === "ant"),
    async ({ app, page }) => {
      await app.press("Your own problem");
      await page.getByRole("button", { name: name === "ant" ? /^The ant/ : /^Two gifts/ }).click(LONG);
      await checked(page);
      await run(page, source, wrong);
      await linesFound(page);
      await expect(page.getByRole("list", { name: "Where to look" }).getByRole("listitem").first()).toContainText(
        `Line ${line}`,
      );
      const [cwd, { score, failure }] = [scratch(), await savedReport(page)];
      writeFileSync(join(cwd, source), wrong);
      const terminal = JSON.parse(cli(["judge", folderOf(name), source, "--json"], { cwd }).stdout);
      expect([score, failure.input, failure.symptoms]).toEqual([
        terminal.score,
        terminal.failure.input,
        terminal.failure.symptoms,
      ]);
      await expect(app.output).toHaveText(failure.expected);
      await app.press("Step through my program");
      await expect(page.getByRole("slider", { name: "Program step" })).toBeVisible(LONG);

      // A result belongs to the problem as it was.
      await app.tab("Problem");
      await page.getByLabel("Time limit").fill("2");
      await app.tab("Test my program");
      await expect(verdictOf(page)).toBeEmpty();
    },
  );
}

const MAZE = `n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
y, x, coins = 0, 0, 0
for letter in input():
    ny = y + (letter == "D") - (letter == "U")
    nx = x + (letter == "R") - (letter == "L")
    if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] != "#":
        y, x = ny, nx
    if maze[y][x] == "o":
        maze[y][x] = "."
        coins += 1
print(coins)
`;

test("a pasted solution gets a board, which outlives a reload, and a run of it plays on a problem page", async ({
  app,
  page,
  host,
}) => {
  await app.press("Any program");
  await expect(app.button("Add an example")).toBeVisible(LONG);
  await page.getByRole("textbox", { name: "Program" }).fill(MAZE);
  await app.input.fill("3 4\n.o#.\n..o.\n#..o\nRRDRRD");
  await app.tab("Problem");
  await page.getByLabel("Title").fill("Coins");
  await unfold(page, "Solution");
  await app.press("Use the program from Test my program");
  await app.press("Add an example");
  await expect(app.output).toHaveText("3", LONG);
  await unfold(page, "Board");
  await app.press("Make a board");
  await expect(app.slider).toHaveAttribute("max", "6", LONG);
  for (const [label, name] of [
    ["Variable to draw", "maze"],
    ["Row of the moving piece", "y"],
    ["Column of the moving piece", "x"],
  ])
    await expect(page.getByRole("combobox", { name: label })).toHaveValue(name);
  await page.getByLabel("Symbol of o").fill("$");

  await app.tab("Watch");
  await app.input.fill("1 3\n.oo\nRRL");
  await expect(app.output).toHaveText("2", LONG);
  await expect(page.getByText("Nobody has checked that it is legal")).toBeVisible();
  await page.reload();
  await expect(app.slider).toHaveAttribute("max", "3", LONG);
  await app.slider.fill("3");
  await app.press("Step back");
  await expect(app.sentence).toHaveText("The marker moves to (0, 2). Cell (0, 2) becomes “.”.");

  await app.press("Share");
  const [name, saved] = await app.downloaded(page.getByRole("button", { name: /^my-coins-\w+\.json$/ }));
  expect(saved).toContain('"sign":"$"');
  expect(saved).not.toContain("letter");
  const snippet = await page.getByLabel("Put this example in").inputValue();
  await page.getByRole("button", { name: "Make a picture" }).click();
  expect((await app.downloaded(page.getByRole("button", { name: /SVG/ })))[1]).toContain("<circle");
  await page.route(`**/${name}`, (route) => route.fulfill({ body: saved }));
  await host(snippet);
  await expect(app.output).toHaveText("2");
  expect(await page.locator("step-judge").evaluate((element) => element.seek(3))).toMatchObject({
    marker: { row: 0, col: 1 },
    numbers: { coins: "2" },
  });
});

test(
  "the board that is proposed for a C++ array is the one that the example was given",
  SLOW,
  async ({ app, page }) => {
    const { "stepjudge.json": settings, ...files } = filesOf("ant");
    await bring(app, zip(files));
    await app.tab("Problem");
    await unfold(page, "Board");
    await app.press("Make a board");
    await expect(app.slider).toHaveAttribute("max", "40", LONG);
    const saved = unzipSync((await savedBy(app, "Save the problem")).buffer)["stepjudge.json"];
    const [{ looks, ...proposed }, { looks: given, ...board }] = [Buffer.from(saved), settings].map(
      (text) => JSON.parse(text).board,
    );
    expect(proposed).toEqual({ ...board, numbers: ["facing", "black"] });
    expect(looks).toEqual(expect.arrayContaining(given));
  },
);

test("a run of format 1 plays, and a damaged one says so", async ({ page, host }) => {
  const saved = read("tests/fixtures/run-v1.json");
  await host(`<script src="embed.js"></script><step-judge step="3">${saved}</step-judge>
    <step-judge>${saved.replace('"rows":2', '"rows":1')}</step-judge>`);
  await expect(page.locator(".sentence")).toContainText("The marker moves");
  await expect(page.getByRole("alert")).toContainText("This saved run is damaged");
});

test("a fault is told by file until it is corrected, and a statement stays text", async ({ app, page }) => {
  await app.press("Your own problem");
  await page.getByLabel("Problem files").setInputFiles(zip({ "problem.yaml": "type: interactive" }), LONG);
  await expect(page.getByRole("alert")).toContainText("problem.yaml shows that this problem is interactive");
  await app.press("Close");
  const statement =
    "# Sum\n\nAdd **two** numbers. <img src=x onerror=alert(1)> ![a](http://a.invalid/a.png) [b](javascript:1)";
  const files = {
    "solution.py": "print(sum(map(int, input().split())) + 1)",
    "1.in": "1 2",
    "1.out": "3",
    "statement.md": statement,
  };
  await bring(app, ...Object.entries(files).map(([name, text]) => file(name, text)));
  await expect(page.getByRole("alert")).toContainText("solution.py disagrees with the answer to 1.in");
  await expect(page.locator(".statement b")).toHaveText("two");
  await expect(page.locator(".statement :is(img, a)")).toHaveCount(0);
  await app.press("Correct the problem");
  await expect(app.button("Save for pupils")).toBeDisabled();
  await unfold(page, "Solution");
  await page.getByRole("textbox", { name: "Solution" }).fill("print(sum(map(int, input().split())))");
  await expect(page.getByText("No fault was found")).toBeVisible(LONG);
  await app.press("Snake");
  await expect(app.output).toHaveText(/^\d+ \d+/);
  await expect(page.getByRole("tab")).toHaveCount(3);
});

test(
  "a pupil's copy has no teacher's tools, and a class's marks from before a change are called so",
  SLOW,
  async ({ app, page }) => {
    const { right, wrong } = PROGRAMS.gifts;
    await bring(app, zip(filesOf("gifts")));
    await app.tab("Problem");
    await bring(app, await savedBy(app, "Save for pupils"));
    await expect(page.getByRole("tab")).toHaveText(["Test my program"]);
    await run(page, "a.py", wrong);
    await expect(verdictOf(page)).toContainText("80/100");
    await bring(app, zip(filesOf("gifts")));
    await app.teach("Mark a class");
    await page.locator("#files").setInputFiles(zip({ "Ana.py": right, "Bob.py": wrong }));
    await app.press("Mark them");
    await expect(page.locator(".marks td:nth-child(2)")).toHaveText(["100", "80"], LONG);
    await app.tab("Problem");
    await page.getByLabel("Time limit").fill("2");
    await app.tab("Teach");
    await expect(page.getByText("2 scores are out of date")).toBeVisible();
  },
);

test("a change that passes only a few tests is not called enough", SLOW, async ({ app, page }) => {
  await bring(app, zip({ "1.in": "5 2", "1.out": "7", "2.in": "3 4", "2.out": "7" }));
  await checked(page);
  await run(page, "a.py", "a, b = map(int, input().split())\nprint(a - b)\n");
  await linesFound(page);
  await expect(page.locator(".where")).toContainText("Line 2 This line may be wrong. With a small change here");
  await page.getByText("Follow the wrong output back").click();
  await expect(page.getByRole("list", { name: "Follow the wrong output back" }).getByRole("listitem")).toHaveText([
    /Line 2 This line printed “3” where the answer has “7”/,
    /Line 1 Before that, this line read a/,
  ]);
});

test("a teacher's tests take the place of a built-in problem's", SLOW, async ({ app, page }) => {
  await app.press("Darts");
  await app.teach("Mark a class");
  await page.locator("#test-files").setInputFiles([file("1.in", "1\n1\n0 0\n"), file("2.in", "1\n1\n200 0\n")]);
  await expect(page.getByText("Your own tests are used: 2")).toBeVisible(LONG);
  await page.reload();
  await page.locator("#files").setInputFiles(file("Ana.py", 'print("#1 10")'));
  await app.press("Mark them");
  await expect(page.locator(".marks td:nth-child(2)")).toHaveText("50", LONG);
  await expect(page.locator(".marks caption")).toContainText("this problem's own tests");
});

test("a problem with 200 tests and 50 MB opens and is checked", SLOW, async ({ app, page }) => {
  const tests = Array.from({ length: 200 }, (_, place) => [`${place + 1}.in`, `${place + 100} `.repeat(65_000)]);
  const solution =
    '#include <cstdio>\nint main() { long long sum = 0; for (int x; scanf("%d", &x) == 1;) sum += x; printf("%lld\\n", sum); }';
  await bring(app, zip({ ...Object.fromEntries(tests), "solution.cpp": solution }));
  await app.tab("Problem");
  await expect(page.getByText("No fault was found in the problem or in its 200 tests")).toBeVisible();
});
