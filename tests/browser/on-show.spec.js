// A paste, an undo and a result all belong to what is on show.

import { openProgram, runProgram } from "../../benches/page-judge.js";
import { fragmentOf } from "../support.js";
import { expect, test } from "./fixtures.js";
import { editorOf, slowUnless, verdictOf } from "./program.js";

test.describe.configure({ timeout: 300_000 });

/** The verdict of a run on one input, which has no score. */
const ON_ONE_INPUT = /^\s*(Right on this input|Wrong answer)/;
const answerOf = (page) => page.getByRole("textbox", { name: "Your answer" });
const leaveBoxes = (page) => page.evaluate(() => document.activeElement.blur());

/** Chooses each of a menu's recent texts in turn, and gives what the box then holds. */
async function recentTexts(app, menu, box) {
  const select = app.page.getByRole("combobox", { name: menu });
  const texts = [await app.text(box)];
  for (const key of await select.locator("optgroup option").evaluateAll((all) => all.map(({ value }) => value))) {
    const stored = await app.page.evaluate((key) => JSON.parse(localStorage[key]).input, key);
    await select.selectOption(key);
    // An editor draws only the lines in sight.
    await expect.poll(async () => (await app.text(box)).slice(0, 200)).toBe(stored.slice(0, 200));
    texts.push(stored);
  }
  return texts;
}

test("a program that Load a program… replaced is there after a reload", async ({ app, page }) => {
  await app.tab("Test my program");
  await editorOf(page).fill("print('mine')");
  await page.getByRole("combobox", { name: "Load a program…" }).selectOption({ label: "A program with a bug" });
  await page.reload();
  expect(await recentTexts(app, "Load a program…", editorOf(page))).toContain("print('mine')");
});

test("a paste and Ctrl+Z outside every box act on the text on show", async ({ app, page }) => {
  await app.input.fill("1 8 3 0 0");
  await openProgram(page, "a.py", "n = int(input())\nprint(n)\n");
  await leaveBoxes(page);
  await app.paste("print(n + 1)", null);
  await expect.poll(() => app.text(editorOf(page))).toMatch(/(?=.*print\(n \+ 1\))(?=.*int\(input)/s);
  await leaveBoxes(page);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => app.text(editorOf(page))).toBe("n = int(input())\nprint(n)\n");

  await app.press("Check my answer");
  await app.paste("1 4", null);
  await expect(page.getByText("Accepted")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => app.text(answerOf(page))).toBe("");
  await app.tab("Watch");
  expect(await app.text()).toBe("1 8 3 0 0");
});

test("some lines pasted into the sample go into it", async ({ app, page }) => {
  const sample = await app.text();
  await app.input.press("ControlOrMeta+End");
  await app.paste("7 7\n5 2", null);
  await expect.poll(app.text).toBe(`${sample}7 7\n5 2`);
  await expect(page.getByText(/count/).first()).toBeVisible();
});

test("after a failed run, an answer is checked against the input that is on the board", async ({ app, page }) => {
  await app.input.fill("1 8 3 0 0");
  await openProgram(page, "a.py", "print(0)");
  await runProgram(page);
  await expect(page.getByText("an input on which the program fails.")).toBeVisible();
  await app.teach();
  await expect(app.button("Back to my input")).toBeVisible();
  await app.tab("Test my program");
  await app.press("Check my answer");
  await expect(app.button("Back to my input")).toBeVisible();
  await answerOf(page).fill(await app.output.textContent());
  await expect(page.getByText("Accepted")).toBeVisible();
});

test("the focus stays in the page when its button goes away or is disabled", async ({ app, page }) => {
  for (const reach of [
    () => app.teach("Test pack").then(() => app.button("Add this board as a test")),
    () => app.teach("Back", "How to solve it", "Show hint 1", "Show hint 2").then(() => app.button("Show hint 3")),
    () => app.button("Last step"),
  ]) {
    await (await reach()).press("Enter");
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await expect(page.locator("body :focus").first()).toBeAttached();
  }
});

for (const seed of [1, 2, 3]) {
  test(
    `whatever is done, no text is lost and no verdict is for another (seed ${seed})`,
    slowUnless(seed === 1),
    async ({ app, page }) => {
      let state = 7919 * seed;
      const below = (count) => {
        state = (state * 48_271) % 2_147_483_647;
        return (state >> 4) % count;
      };
      // Each input has an M of its own, and each program and answer is right for one M alone.
      const [own, done] = [{ inputs: [], programs: [], answers: [] }, []];
      const inputFor = (moves) => `1\n100 ${moves}\n0\n0\n`;
      const shownMoves = async () => Number(await app.slider.getAttribute("max"));
      const likelyAnswer = async () => `1 ${1 + (below(3) ? await shownMoves() : 30 + below(40))}`;
      const bring = (list, text) => list[list.push(text) - 1];
      const tool = async (name) => {
        await app.tab("Test my program");
        const isProgram = await editorOf(page).isVisible();
        if (name === "program" && !isProgram) await page.locator(".way-back button").first().click();
        if (name === "answer" && isProgram) await app.press("Check my answer");
      };
      const ACTIONS = {
        async input() {
          await app.tab("Watch");
          await app.paste(bring(own.inputs, inputFor(30 + done.length)), below(2) ? app.input : null);
          await expect.poll(shownMoves).toBe(30 + done.length);
        },
        async program() {
          await tool("program");
          const source = bring(own.programs, `print("${await likelyAnswer()}")  # ${done.length}`);
          await app.paste(source, editorOf(page));
          await expect.poll(() => app.text(editorOf(page))).toBe(source);
        },
        async answer() {
          await tool("answer");
          const answer = bring(own.answers, await likelyAnswer());
          await app.paste(answer, below(2) ? answerOf(page) : null);
          await expect.poll(() => app.text(answerOf(page))).toBe(answer);
        },
        async run() {
          await ACTIONS.program();
          await runProgram(page, "Run on this input");
          await expect(verdictOf(page)).toContainText(ON_ONE_INPUT);
        },
        async example() {
          await app.tab("Watch");
          await app.example("Sample 2: apples");
        },
        async starter() {
          await tool("program");
          await page.getByRole("combobox", { name: "Load a program…" }).selectOption({ label: "A program with a bug" });
        },
        async link() {
          await page.goto(`/${fragmentOf({ problem: "snake", input: inputFor(70 + (done.length % 29)) })}`);
          await expect.poll(shownMoves).toBe(70 + (done.length % 29));
        },
        tab: () => app.tab(["Watch", "Test my program", "Teach"][below(3)]),
        undo: () => leaveBoxes(page).then(() => page.keyboard.press("ControlOrMeta+z")),
        reload: () => page.reload(),
      };
      /** What is on show that should not be. */
      async function falsehood() {
        const output = (await app.output.textContent()).trim();
        if (await answerOf(page).isVisible()) {
          const isRight = (await app.text(answerOf(page))) === output;
          return isRight === (await page.getByText("Accepted").isVisible()) ? "" : "the answer's verdict";
        }
        const verdict = await verdictOf(page).textContent();
        const isRight = (await app.text(editorOf(page))).startsWith(`print("${output}")`);
        return ON_ONE_INPUT.test(verdict) && verdict.includes("Right") !== isRight ? verdict : "";
      }
      const checked = new Set();
      for (let count = 0; count < 30; count++) {
        const name = ["run", "answer", "input"][count] ?? Object.keys(ACTIONS)[below(10)];
        done.push(name);
        await ACTIONS[name]();
        await expect(app.output).toBeVisible();
        const tab = await page.getByRole("tab", { selected: true }).textContent();
        await app.tab("Test my program");
        await expect.poll(falsehood, done.join()).toBe("");
        checked.add(await answerOf(page).isVisible());
        await app.tab(tab.trim());
      }
      expect(checked.size).toBe(2);

      await page.reload();
      await app.tab("Watch");
      expect(await recentTexts(app, "Examples", app.input)).toEqual(expect.arrayContaining(own.inputs));
      await tool("program");
      expect(await recentTexts(app, "Load a program…", editorOf(page))).toEqual(expect.arrayContaining(own.programs));
      await tool("answer");
      expect(await recentTexts(app, "Your recent answers", answerOf(page))).toEqual(
        expect.arrayContaining(own.answers),
      );
    },
  );
}
