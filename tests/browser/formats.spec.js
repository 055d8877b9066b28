// What users have stored opens whole, from frozen fixtures. release-formats.spec.js has the older formats.

import { unzipSync } from "fflate";
import { fixture } from "../support.js";
import { expect, test } from "./fixtures.js";
import { editorOf, run, verdictOf } from "./program.js";

const LONG = { timeout: 100_000 };

/** Puts records in IndexedDB, and reloads. A fixture has the text of a Blob of tests. */
async function storeInDatabase(page, name) {
  await page.evaluate(async (records) => {
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("keyval", "readwrite");
    for (const [key, record] of Object.entries(records)) {
      if (record.tests) record.tests.content = new Blob([record.tests.content]);
      writing.objectStore("keyval").put(record, key);
    }
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, fixture(name));
  await page.reload();
}

test("recent programs, answers and traces in format 1", async ({ app, page }) => {
  const records = fixture("recent-v1.json");
  await page.evaluate((records) => Object.assign(localStorage, records), records);
  await page.reload();
  await app.tab("Test my program");
  const box = (name) => page.getByRole("textbox", { name });
  const places = [
    [null, "Load a program…", editorOf(page)],
    ["Check my answer", "Your recent answers", box("Your answer")],
    ["Check my steps", "Your recent traces", box(/trace/i)],
  ];
  for (const [place, [key, record]] of Object.entries(records).entries()) {
    const [tool, menu, editor] = places[place];
    if (tool) await app.press(tool);
    await page.getByRole("combobox", { name: menu }).selectOption(key);
    await expect.poll(() => app.text(editor)).toBe(JSON.parse(record).input);
  }
});

test("the choices for a test pack in format 1", async ({ app, page }) => {
  await storeInDatabase(page, "pack-v1.json");
  await app.teach("Test pack");
  await expect(page.getByLabel("Seed")).toHaveValue("9");
  const files = unzipSync(Buffer.from((await app.downloaded(app.button("Download the ZIP")))[1], "latin1"));
  expect(Object.keys(files).join()).toContain("problem.yaml");
  expect(Object.values(files).map((bytes) => Buffer.from(bytes).toString())).toContain("1\n8 3\n0\n0\n");
});

test("a class and its teacher's tests in format 1", async ({ app, page }) => {
  await storeInDatabase(page, "class-v1.json");
  await app.press("Darts");
  await app.teach("Mark a class");
  await expect(page.locator(".marks tbody tr")).toHaveText(
    [/Ana.py\s*50\s*\S/, /Bob.py\s*0.*compile/s, /Dan.docx.*docx/s],
    LONG,
  );
  await expect(page.getByText("Your own tests are used: 2")).toBeVisible();
  await expect(page.getByText("out of date")).toHaveCount(0);
  await app.press("Ana.py");
  await expect(app.output).toHaveText("#1 9");
});

test("a homework in format 1, and its class in format 2", async ({ app, page }) => {
  await storeInDatabase(page, "homework-v1-class-v2.json");
  await app.press("Your own problem");
  await app.button("Week 3").click(LONG);
  await app.press("Mark a class");
  await expect(page.locator(".marks tbody tr")).toHaveText(/Ana\s*–\s*70\s*70/, LONG);
  await page.getByRole("button", { name: /^Ana, Darts: 70 The teacher changed the mark from 50/ }).click();
  await expect(page.getByLabel("Comment for the pupil")).toHaveValue("Nearly.");
  await expect(page.getByRole("list", { name: "Where to look" })).toContainText("It is worth a look.");
  await expect(app.output).toHaveText("#1 9");
});

test("a user's own problem in format 1", async ({ app, page }) => {
  await storeInDatabase(page, "problem-v1.json");
  await app.press("Your own problem");
  await app.button("Coins").click(LONG);
  await expect(app.slider).toHaveAttribute("max", "6", LONG);
  await expect(app.output).toHaveText("3");
  await run(page, "a.py", "print(3)");
  await expect(verdictOf(page)).toContainText("100/100");
});

test("a user's own problem in format 2", async ({ app, page }) => {
  await storeInDatabase(page, "problem-v2.json");
  await app.press("Your own problem");
  await app.button("Thirds").click(LONG);
  await expect(app.output).toHaveText("1.000", LONG);
  await run(page, "a.py", "print(f'{int(input()) / 3:.1f}')");
  await expect(verdictOf(page)).toContainText(/3[78](\.5)?\/100/);
});
