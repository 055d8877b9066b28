// The Teach tab's hints, test pack, inputs made to order, and marking of a class.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { openProgram, runProgram } from "../../benches/page-judge.js";
import { cli, read, scratch } from "../support.js";
import { expect, test } from "./fixtures.js";
import { SLOW } from "./program.js";

const zip = (files) => ({
  name: "class.zip",
  mimeType: "application/zip",
  buffer: Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))),
});

test("hints open one at a time, each with an input to watch, and leave the draft alone", async ({ app, page }) => {
  await app.tab("Test my program");
  await app.press("How to solve it");
  for (const count of [0, 1, 2]) {
    await expect(page.getByRole("listitem").filter({ has: page.getByRole("heading") })).toHaveCount(count);
    await app.press(`Show hint ${count + 1}`);
  }
  await app.button("Watch an example").first().click();
  await expect(app.output).toHaveText("2 3");
  await app.press("Solution");
  await expect(page.getByText("int main")).toHaveCount(0);
  await app.press("Show it in C++");
  await expect(page.getByText("int main")).toBeVisible();
  await app.tab("Watch");
  await app.press("Back to my draft");
  await expect(app.output).toHaveText("1 7 8");
});

test("the inside of the program follows the step both ways", async ({ app, page }) => {
  await app.input.fill("2 8 9  1 1 4  1 1 2");
  await app.teach("How to solve it", "Inside the program");
  const queue = page.getByRole("group", { name: /circular queue/ });
  const expectQueue = async (changed, pointers) => {
    await expect(queue.locator("mark")).toHaveText(changed);
    await expect(queue.locator(".pointers td")).toHaveText(["", ...pointers]);
  };
  await expectQueue([], ["tailhead", "", ""]);
  await app.slider.fill("3");
  await expectQueue(["2", "3"], ["head", "", "tail"]);
  await app.press("Step back");
  await expectQueue(["1", "3"], ["", "tail", "head"]);
});

test("a link for homework turns hints and solutions off, for as long as the tab lasts", async ({ app, page }) => {
  await app.press("Share");
  const link = page.getByRole("textbox", { name: "Link" });
  const plain = await link.inputValue();
  await page.getByLabel("For homework").check();
  await expect(link).not.toHaveValue(plain);
  const homework = await link.inputValue();
  await app.press("Close");
  await page.goto(homework);
  await app.press("Back to my draft");
  await page.reload();
  for (const [tab, always] of [
    ["Test my program", "Run tests"],
    ["Teach", "Predict"],
  ]) {
    await app.tab(tab);
    await expect(app.button(always)).toBeVisible();
    await expect(app.button("How to solve it")).toHaveCount(0);
  }
});

for (const problem of ["Snake", "Fishing King", "Darts"]) {
  test(`the model solutions of ${problem} score 100 in the page`, SLOW, async ({ app, page }) => {
    test.setTimeout(400_000);
    await app.press(problem);
    await app.teach("How to solve it", "Solution");
    for (const language of ["C++", "Python"]) {
      await app.teach(`Show it in ${language}`);
      const [name, source] = await app.downloaded(page.getByRole("button", { name: /^Download \w+\.(cpp|py)/ }));
      await app.tab("Test my program");
      await openProgram(page, name, source);
      await runProgram(page);
      await expect(page.getByRole("status", { name: "Verdict" })).toContainText("100/100");
    }
  });
}

test("Generate takes wishes, gives the command, and says when they do not go together", async ({ app, page }) => {
  await app.teach("Generate a test");
  await page.getByText("Make to order").click();
  await page.getByLabel("Apples").fill("12");
  await page.getByRole("combobox", { name: "Ends in a collision" }).selectOption({ label: "yes" });
  await page.locator(".tool-form .primary").click();
  const command = await page.locator(".tool-form code").textContent();
  expect(await app.output.textContent()).toBe(
    cli(["solve", "snake"], { input: cli(command.split(" ").slice(1)).stdout }).stdout,
  );
  await app.press("Last step");
  await expect(app.sentence).toContainText("body");
  await page.getByLabel("Level").fill("2");
  await page.locator(".tool-form .primary").click();
  await expect(page.getByRole("alert")).toContainText("a collision level 3");
});

test("the page's pack is the command line's, and a folder of tests is audited", async ({ app, page }) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "mine"), "1 8 3 0 0");
  await app.input.fill("1 8 3 0 0");
  await app.teach("Test pack", "Add the input on the board");
  await page.getByLabel("Seed").fill("class9b");
  await app.press("Download the ZIP");
  await expect(page.getByLabel("Seed")).toBeFocused();
  await page.getByLabel("Seed").fill("9");
  const [name, bytes] = await app.downloaded(app.button("Download the ZIP"));
  cli("pack snake --tests 20 --seed 9 --add mine -o tests".split(" "), { cwd });
  const files = unzipSync(Buffer.from(bytes, "latin1"));
  expect([name, Object.keys(files).sort()]).toEqual(["snake-tests.zip", readdirSync(join(cwd, "tests")).sort()]);
  for (const [file, content] of Object.entries(files))
    expect(readFileSync(join(cwd, "tests", file)).equals(content), file).toBe(true);

  mkdirSync(join(cwd, "own"));
  writeFileSync(join(cwd, "own/1.in"), "1\n8 3\n0\n0\n");
  writeFileSync(join(cwd, "own/1.ok"), "1 5\n");
  await page.locator("#folder").setInputFiles(join(cwd, "own"));
  await expect(page.getByText("1.ok is not the right answer, which is 1 4.")).toBeVisible();
  await expect(page.getByText("could still score 100 if a turn uses up a move")).toBeVisible();
});

test("a class of right, wrong, looping and broken programs is marked, grouped and exported", async ({ app, page }) => {
  test.setTimeout(500_000);
  const right = read("src/problems/darts/handouts/model.cpp");
  const strict = right.replace("squared > limit", "squared >= limit");
  await app.press("Darts");
  await app.teach("Mark a class");
  await page.locator("#files").setInputFiles(
    zip({
      "6B/=1+1<img src=x>.cpp": right,
      "6B/b.cpp": strict,
      "6B/c.cpp": "int main() { return x }",
      "6B/d.cpp": "int main() { for (volatile int i = 0; ; ) i = 1; }",
      "6B/e.cpp": `// Another.\n${strict}`,
      "6B/f.py": "print(",
      "6B/g.cpp": " ".repeat(2 << 20),
      "6B/h/Main.java": "class Main {}",
      "6B/notes.docx": "",
      "__MACOSX/6B/._b.cpp": "",
    }),
  );
  const progress = page.getByRole("status", { name: "Marking" });
  await expect(progress).toHaveText("2 of 8 done");
  await expect(page.getByText("as no programs: 6B/notes.docx")).toBeVisible();
  await app.press("Mark them");
  await expect(progress).toHaveText("5 of 8 done", { timeout: 200_000 });
  await app.press("Stop");
  const scores = page.locator(".marks tbody td:nth-child(2)");
  await expect(scores).toHaveText(["100", /^\d\d$/, "0", "", "", "", "", ""]);
  await app.press("Mark the rest");
  await expect(progress).toHaveText("8 of 8 done", { timeout: 300_000 });
  await expect(page.locator(".marks tbody td:nth-child(3)")).toHaveText([
    /./,
    /outer ring/,
    /compile/,
    /Time-out/,
    /outer ring/,
    /compile/,
    /too large/,
    /Java/,
  ]);
  await expect(page.locator("img")).toHaveCount(0);

  await expect(page.getByRole("list", { name: "To teach again" })).toContainText(
    /^\s*2 programs: .*outer ring\.\s+b\.cpp, e\.cpp/,
  );
  await app.press("Project it, without names");
  await expect(app.slider).toHaveValue("1");
  await expect(page.getByText("b.cpp").filter({ visible: true })).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".more-of")).toContainText("it should be 10");
  await expect(page.locator(".more-of")).toContainText(/squared >= limit.*One change here/s, { timeout: 100_000 });

  const [name, csv] = await app.downloaded(app.button("Export CSV"));
  expect([name, csv.split("\r\n").length]).toEqual(["darts-marks.csv", 10]);
  expect(csv).toContain(`\r\n"'=1+1<img src=x>.cpp",100,`);
});

test("an archive that is damaged, or would unpack too large, costs only its own row", async ({ app, page }) => {
  await app.teach("Mark a class");
  const megabyte = " ".repeat(1 << 20);
  const bomb = zip(Object.fromEntries(Array.from({ length: 200 }, (_, place) => [`${place}.py`, megabyte])));
  const plain = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator("#files").setInputFiles([bomb, plain("cut.zip", "PK"), plain("mine.py", "print(1)")]);
  await expect(page.locator(".marks tbody td:nth-child(3)")).toHaveText([/was not unpacked/, /could not be read/, ""]);
});
