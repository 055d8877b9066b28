// Nothing that the user brings is lost.

import { cli, fixture, fragmentOf } from "../support.js";
import { driver, expect, test } from "./fixtures.js";
import { slowUnless } from "./program.js";

/** A level 1 input whose M tells it from every other, padded with blank lines to a size. */
const numbered = (moves, size = 0) => `1\n8 ${moves}\n0\n0\n`.padEnd(size, "\n");
const expectMoves = (app, moves) => expect(app.slider).toHaveAttribute("max", String(moves));

async function open(context) {
  const page = await context.newPage();
  await page.goto("/");
  await expect(page.getByRole("status")).toBeVisible();
  return driver(page);
}

async function chooseRecent(app, moves) {
  const option = app.page.locator("optgroup option", { hasText: `1 / 8 ${moves} / 0 / 0` }).first();
  await app.page.getByRole("combobox", { name: "Examples" }).selectOption(await option.getAttribute("value"));
  await expectMoves(app, moves);
}

test("holding Backspace in a large input removes one character a press", async ({ app, page }) => {
  await app.paste(numbered(77, 40_000));
  await app.input.press("ControlOrMeta+End");
  for (let press = 0; press < 45; press++) await page.keyboard.press("Backspace");
  await page.reload();
  await app.teach("Draw");
  expect((await app.downloaded(app.button("Download snake.in")))[1]).toBe(numbered(77, 40_000 - 45));
});

test("an input replaced by an example or a file comes back by undo, and from the recent ones after a reload", async ({
  app,
  page,
}) => {
  await app.input.fill(numbered(5));
  await app.example("A tail chase");
  await app.press("Undo");
  await expectMoves(app, 5);
  await app.drop("other.in", numbered(6));
  await expectMoves(app, 6);
  await app.example("A spiral");
  await page.reload();
  for (const moves of [5, 6]) await chooseRecent(app, moves);
});

test("typing makes one recent input, not one a key, and it outlives being erased key by key", async ({ app, page }) => {
  await app.press("Clear");
  await app.input.pressSequentially("1 8 35 0 0");
  await expect(page.locator("optgroup option")).toHaveText([/^1 8 35 0 0 \(/]);
  for (let press = 0; press < 10; press++) await page.keyboard.press("Backspace");
  await page.reload();
  await expect(page.locator("optgroup option")).toHaveText([/^1 \(/, /^1 8 35 0 0 \(/]);
});

test("a drawing outlives a smaller board that drops its pieces", async ({ app, page }) => {
  await app.teach("Draw", "Empty board");
  await (await app.grid(10, 10)).click(10, 10);
  await page.getByRole("spinbutton", { name: "Board size", exact: true }).press("ArrowDown");
  await expect.poll(app.text).toBe("3\n9 20\n0\n0\n");
  await expect(page.locator("optgroup")).toContainText("3 / 10 20 / 1 / 10 10 / 0");
});

test("each tab keeps its own input, and a new tab opens the latest", async ({ app, page, context }) => {
  const other = await open(context);
  await page.bringToFront();
  await app.paste(numbered(5));
  await expectMoves(await open(context), 5);
  await other.input.press("End");
  await other.input.press(" ");
  await page.reload();
  await expectMoves(app, 5);
  await other.page.reload();
  await expectMoves(other, 24);
});

test("a large input dropped on a link survives a reload, and so does the draft behind it", async ({ app, page }) => {
  await app.input.fill(numbered(5));
  await page.goto(`/${fragmentOf({ problem: "snake", input: numbered(6) })}`);
  await expectMoves(app, 6);
  await app.drop("snake.in", cli(["gen", "snake", "--seed", "2", "--shape", "largest"]).stdout);
  await expectMoves(app, 1_000_000);
  await page.reload();
  await expectMoves(app, 1_000_000);
  await expect(page).toHaveURL(/\/$/);
  await page.reload();
  await expectMoves(app, 1_000_000);
  await app.press("Back to my input");
  await expectMoves(app, 5);
});

test("with storage full the page says so, offers the file, and still survives a reload", async ({ app, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size; ) {
      try {
        localStorage.setItem(`f${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.paste(numbered(5));
  await expect(page.getByText("could not be saved")).toBeVisible();
  expect(await app.downloaded(app.button("Download snake.in"))).toEqual(["snake.in", numbered(5)]);
  await page.reload();
  await expectMoves(app, 5);
  await page.evaluate(() => localStorage.clear());
  await app.paste(numbered(6));
  await expect(page.getByText("could not be saved")).toBeHidden();
});

test("the answer, the trace, the step, the phase and the tab survive a reload", async ({ app, page }) => {
  const box = (name) => page.getByRole("textbox", { name });
  await app.press("Fishing King");
  await app.tab("Test my program");
  await app.press("Check my answer");
  await box("Your answer").fill("21");
  await app.press("Check my steps");
  await box("Your trace").fill("8\n9");
  await app.slider.fill("4");
  await app.press("3 Swim");
  await page.reload();
  await expect(app.slider).toHaveValue("4");
  await expect(app.button("3 Swim")).toHaveAttribute("aria-pressed", "true");
  expect(await app.text(box("Your trace"))).toBe("8\n9");
  await app.press("Check my answer");
  await expect(page.getByText("21, but it should be 22.")).toBeVisible();
  await app.press("Snake");
  await expect.poll(() => app.text(box("Your answer"))).toBe("");
});

test("stored values of the wrong type do not stop the page", async ({ page }) => {
  await page.goto("/frame.html");
  for (const bad of [5, null, [], { length: 1, snake: 5 }, "__proto__"]) {
    await page.evaluate((bad) => {
      const all = (names) => Object.fromEntries(names.split(" ").map((name) => [name, bad]));
      const sheets = { snake: all("input key options origin answer trace problem"), link: bad };
      localStorage["stepjudge.preferences"] = JSON.stringify({ version: 1, ...all("lang theme problem") });
      localStorage["stepjudge.draft.snake"] = JSON.stringify({ version: 1, ...all("options large") });
      localStorage["stepjudge.input.snake.x"] = JSON.stringify({ version: 2, ...all("time options large start") });
      sessionStorage["stepjudge.tab"] = JSON.stringify({
        version: 1,
        sheets,
        ...all("open address tab tool step phase"),
      });
    }, bad);
    await page.goto("/");
    await expect(page.getByRole("status")).toHaveText("1 7 8");
    await page.goto("/frame.html");
  }
});

test("the frozen recent inputs of version 2 and tab of version 1 open whole", async ({ page }) => {
  const stored = fixture("storage-v2.json");
  await page.goto("/frame.html");
  await page.evaluate(async ({ localStorage: local, sessionStorage: session, indexedDB: { key, value } }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    const request = indexedDB.open("keyval-store");
    request.onupgradeneeded = () => request.result.createObjectStore("keyval").put(value, key);
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, stored);
  await page.goto("/");
  const app = driver(page);
  await expect(app.output).toHaveText("1 8 8 1 1");
  await expect(app.slider).toHaveValue("4");
  await expect(page.getByText("Line 2 is the first to differ")).toBeVisible();
  await app.press("Check my answer");
  await expect(page.getByText("Accepted")).toBeVisible();
  await app.tab("Watch");
  for (const moves of [5, 6]) await chooseRecent(app, moves);
});

for (const seed of [1, 2, 3]) {
  test(
    `whatever is done, each of the user's texts can be got back (seed ${seed})`,
    slowUnless(seed === 1),
    async ({ app, context }) => {
      let state = seed;
      const below = (count) => {
        state = (state * 48_271) % 2_147_483_647;
        return (state >> 4) % count;
      };
      // Each tab with the M that it shows, and the M of every text that the user has brought.
      const [tabs, own, done] = [[{ app, moves: 24 }], [], []];
      const bring = async (tab, how) => {
        own.push(100 + own.length);
        await how(numbered(own.at(-1), below(4) ? 0 : 40_000));
        tab.moves = own.at(-1);
      };
      const ACTIONS = {
        paste: (tab) => bring(tab, (text) => tab.app.paste(text)),
        file: (tab) => bring(tab, (text) => tab.app.drop("snake.in", text)),
        // Not by `fill`: the editor may miss its selection, and then sees one digit corrected, which keeps no copy.
        type: (tab) =>
          bring(tab, async (text) => {
            await tab.app.input.press("ControlOrMeta+a");
            await tab.app.page.keyboard.insertText(text.slice(0, 20));
          }),
        async example(tab) {
          await tab.app.example(["Sample 1: walls only", "Sample 2: apples"][below(2)]);
          await tab.app.input.focus();
          tab.moves = 24;
        },
        async link(tab) {
          tab.moves = 50 + below(40);
          await tab.app.page.goto(
            `/${fragmentOf({ problem: "snake", input: numbered(tab.moves), step: done.length })}`,
          );
        },
        async draw(tab) {
          await tab.app.teach("Draw");
          await (await tab.app.grid(8, 8)).click(7, 7);
          await tab.app.tab("Watch");
        },
        reload: (tab) => tab.app.page.reload(),
        async tab() {
          const opened = await open(context);
          tabs.push({ app: opened, moves: Number(await opened.slider.getAttribute("max")) });
        },
      };
      for (let count = 0; count < 24; count++) {
        const [tab, name] = [tabs[below(tabs.length)], Object.keys(ACTIONS)[below(tabs.length < 3 ? 8 : 7)]];
        done.push(name);
        await tab.app.page.bringToFront();
        await ACTIONS[name](tab);
        for (const { app, moves } of tabs) await expect(app.slider, done.join()).toHaveAttribute("max", String(moves));
      }
      for (const { app } of tabs) await app.page.reload();
      const fresh = await open(context);
      expect(own.length).toBeGreaterThan(3);
      for (const moves of own) await chooseRecent(fresh, moves);
    },
  );
}
