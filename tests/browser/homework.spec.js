// A homework, from setting it to handing it back.

import { strFromU8, unzipSync } from "fflate";
import { classOf, EXERCISES, homeworkFiles, slipped } from "../../benches/homework-cases.js";
import { expectNoViolation } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { checked, file, LONG, savedBy, unfold, zip } from "./own.js";
import { run, SLOW, verdictOf } from "./program.js";

test.describe.configure({ timeout: 400_000 });

const [TOTAL, LARGEST, STARS] = EXERCISES;
const named = (name, files) => ({ ...zip(files), name });
const textsIn = ({ buffer }) =>
  Object.fromEntries(Object.entries(unzipSync(buffer)).map(([path, bytes]) => [path, strFromU8(bytes)]));
const exercisesOf = (page) => page.getByRole("navigation").getByRole("button");
const rowsOf = (page) => page.locator(".marks tbody tr");
const cellOf = (page, start) => page.locator(".marks").getByRole("button", { name: start });

async function open(app, upload) {
  await app.press("Your own problem");
  await app.page.getByLabel("Problem files").setInputFiles(upload, LONG);
  await expect(app.page.getByRole("dialog")).toBeHidden(LONG);
}

async function mark(app, files) {
  await app.page.locator("#files").setInputFiles(named("class.zip", files));
  await app.page.getByRole("button", { name: /^Mark the(m| rest)/ }).click(LONG);
  await expect(app.page.getByRole("status", { name: "Marking" })).toHaveText(/^(\d+) of \1 done$/, {
    timeout: 300_000,
  });
  await expect(app.button("Stop")).toBeHidden();
}

test("a teacher sets a homework, a pupil does it and hands it in, and a correction keeps the programs", async ({
  app,
  page,
}) => {
  await app.teach("Set homework");
  await page.getByLabel("Title of the homework").fill("Week 3", LONG);
  await app.press("Write a new exercise");
  await page.getByLabel("Title", { exact: true }).fill("Total");
  await page.getByRole("textbox", { name: "Statement" }).fill(TOTAL.statement);
  await page.getByRole("textbox", { name: "Solution" }).fill(TOTAL.py);
  await page.getByRole("textbox", { name: "Example 1" }).fill("2\n3 4");
  await page.getByRole("textbox", { name: "Example 2" }).fill("1\n5");
  await app.press("Save or change…");
  await page.getByRole("combobox", { name: /Add a problem/ }).selectOption("darts");
  await app.press("Move Darts up");
  await expectNoViolation(page, "the homework's dialog");
  const pupils = await savedBy(app, "Save for pupils", page.getByRole("dialog"));
  expect(pupils.name).toBe("Week-3-for-pupils.zip");
  expect(Object.values(textsIn(pupils)).join()).not.toContain("s += x");

  await page.reload();
  await expect(exercisesOf(page)).toHaveText(["Darts", "Total"], LONG);
  await app.tab("Problem");
  await unfold(page, "statement");
  await page.getByRole("textbox", { name: "Statement" }).fill("Add them up.");
  await app.press("Save or change…");
  await app.press("Move Darts down");
  const corrected = await savedBy(app, "Save for pupils", page.getByRole("dialog"));
  await app.press("Close");

  await page.route("**/week.zip", (route) => route.fulfill({ body: pupils.buffer }));
  await page.goto("/?homework=week.zip");
  await expect(page.getByLabel("Your full name")).toBeVisible(LONG);
  await expect(exercisesOf(page)).toHaveText(["Darts", "Total"]);
  await expect(app.button("How to solve it")).toBeHidden();
  await app.press("Total");
  await expect(page.getByRole("tab")).toHaveText(["Test my program"]);
  await run(page, "a.py", TOTAL.py);
  await expect(verdictOf(page)).toContainText("2 of 2");
  await expect(exercisesOf(page)).toHaveText(["Darts", "✓Total"]);

  await page.goto("/");
  await page.locator("#file").setInputFiles(corrected);
  await expect(exercisesOf(page)).toHaveText(["✓Total", "Darts"], LONG);
  await expect(page.getByText(/New or changed: Total/)).toBeVisible();
  await expect(page.locator(".statement")).toContainText("Add them up.");
  await page.getByLabel("Your full name").fill("Ana Pop");
  const handed = await savedBy(app, "Save to hand in");
  expect([handed.name, textsIn(handed)]).toEqual(["Ana Pop.zip", { "1-total.py": TOTAL.py }]);
  await expect(page.getByText("with programs for 1 of 2 exercises")).toBeVisible();

  await app.press("Your own problem");
  await page
    .getByRole("listitem")
    .filter({ hasText: /2 exercises\s*Remove/ })
    .getByRole("button", { name: "Week 3" })
    .click();
  await app.press("Mark a class");
  await page.locator("#files").setInputFiles([handed, file("Bob.zip", handed.buffer)]);
  await app.button("Mark them").click(LONG);
  await expect(rowsOf(page)).toHaveText([/Ana Pop\s*100\s*–\s*100/, /Bob\s*100\s*–\s*100/], LONG);
});

test("a class is marked in one table, corrected by the teacher, and handed back", async ({ app, page }) => {
  await open(app, named("week.zip", homeworkFiles(3)));
  await checked(page);
  await app.press("Mark a class");
  await mark(app, {
    "Ana/ex1.py": TOTAL.py,
    "Ana/media.py": slipped(STARS, "py", 0),
    "Bob/stars.py": `# Bob's\n${slipped(STARS, "py", 0)}`,
    "Bob/largest.pas": "begin end.",
    "Dan/a.py": "print(",
  });
  await expect(rowsOf(page)).toHaveText([/Ana\s*100\s*–\s*0\s*100/, /Bob\s*–\s*\?\s*0\s*$/, /Dan\s*0\s*–\s*–\s*0/]);
  const opened = page.getByRole("region", { name: "The pupil's program" });
  await app.press("Show the first");
  await cellOf(page, "Dan, Total").press("ArrowRight");
  await opened.getByLabel("Program to mark").selectOption({ label: "a.py" });
  await app.button("Mark the rest").click();
  await expect(rowsOf(page).last()).toHaveText(/Dan\s*–\s*0\s*–\s*0/, LONG);

  await cellOf(page, "Ana, Stars").click();
  await expect(opened.locator(".listing .faulty")).toHaveText(/range\(1, n\)/, LONG);
  await expectNoViolation(page, "an open cell");
  await opened.getByLabel("Mark", { exact: true }).fill("60");
  await opened.getByLabel("Comment for the pupil").fill("<b>One row</b> is missing.");
  await page.keyboard.press("Control+Enter");
  await expect(opened.getByRole("heading", { name: "Bob" })).toBeVisible();
  await expect(opened.getByLabel("Comment for the pupil")).toBeEmpty();

  await app.tab("Problem");
  await page.getByLabel("Time limit").fill("2");
  await app.tab("Teach");
  await app.press("Mark again");
  await expect(rowsOf(page).nth(1)).toHaveText(/Bob\s*–\s*\?\s*0/, LONG);
  await expect(app.button("Mark them")).toBeVisible(LONG);
  await page.reload();
  await expect(cellOf(page, "Ana, Stars")).toHaveAccessibleName(/: 60 The teacher changed the mark from 0/, LONG);
  const csv = (await app.downloaded(app.button("Export CSV")))[1];
  expect(csv).toMatch(/\r\n"Ana",100,,60,160,.*"<b>One row<\/b> is missing\."\r\n"Bob",,,0,,/);

  await app.press("Show on the projector, without names");
  const shown = page.getByRole("region", { name: "A mistake that several pupils made" });
  await expect(shown).toContainText(/Stars: 2 programs.*The program printed.*range\(1, n\)/s, LONG);
  await expect(page.getByText(/Ana|Bob/).filter({ visible: true })).toHaveCount(0);
  await page.keyboard.press("Escape");

  const sheets = textsIn(await savedBy(app, "Save the pupils' sheets"));
  expect(Object.keys(sheets)).toEqual(["Ana.html", "Bob.html", "Dan.html"]);
  expect(sheets["Ana.html"]).toMatch(
    /Total: 160 of 300.*Stars: 60\/100.*&#60;b&#62;One row.*class="marked".*range\(1, n\)/s,
  );
  expect(sheets["Ana.html"]).not.toMatch(/Bob|Dan|n \+ 1/);
  expect(sheets["Bob.html"]).toContain('class="marked"');
  await page.getByLabel("Show the fixes").check();
  expect(textsIn(await savedBy(app, "Save the pupils' sheets"))["Ana.html"]).toContain("n + 1");
  await app.press("Print them");
  await expect(page.frameLocator("#printed").locator("article")).toHaveCount(3);

  await page.locator("#files").setInputFiles(named("Ana.zip", { "2-largest.py": LARGEST.py, "media.py": STARS.py }));
  await app.press("Add it to their row");
  await app.button("Mark the rest").click();
  await expect(rowsOf(page).first()).toHaveText(/Ana\s*100\s*100\s*60\s*260/, LONG);
  await expect(cellOf(page, "Ana, Stars")).toHaveAccessibleName(/from 0\. The tests now give 100/, LONG);
  await expect(page.getByText("For 1 mark that you gave")).toBeVisible();
});

test("thirty pupils' files each go to their exercise", SLOW, async ({ app, page }) => {
  const { files, pupils } = classOf(30);
  await open(app, named("week.zip", homeworkFiles(20)));
  await app.press("Mark a class");
  await mark(app, files);
  const labels = await page.locator(".marks .cell").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const isTrue = ({ file, isRight }, place) =>
    labels[place].includes(` ${file}:`) && labels[place].includes(": 100 ") === isRight;
  expect(pupils.flatMap(({ work }) => work).filter((work, place) => !isTrue(work, place))).toEqual([]);
});
