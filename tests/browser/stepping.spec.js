// Stepping through a program: what is shown is what the program itself says.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openProgram, runProgram } from "../../benches/page-judge.js";
import { openStepper, readScreen, settle, stepSlider } from "../../benches/page-stepper.js";
import { read, root } from "../support.js";
import { driver, expect, test } from "./fixtures.js";
import { changed, resultsOf, SLIPS, SLOW, slowUnless, solution } from "./program.js";

test.describe.configure({ timeout: 240_000 });

const panelOf = (page) => page.locator(".walk");
const streamOf = (page, name) => page.locator("figure.stream", { hasText: name }).locator("pre");
const press = (page, name) => panelOf(page).getByRole("button", { name, exact: true }).click();
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

async function begin(page, name, source) {
  await openProgram(page, name, source);
  await openStepper(page);
}

async function toNextRun(page, line) {
  const number = page.locator(".program .cm-lineNumbers").getByText(String(line), { exact: true });
  await page.locator(".program .cm-scroller").evaluate((box, line) => {
    box.scrollTop = (line - 5) * box.querySelector(".cm-line").offsetHeight;
  }, line);
  await number.last().click();
  await press(page, `Next time line ${line} runs`);
}

/** The current line prints `name = value; …`. The screen must say the same, and be the same after a step and back. */
async function compare(page, line) {
  const { values, ...place } = await readScreen(page);
  expect(place.line).toBe(line);
  const picture = await panelOf(page).innerText();
  for (const [away, back] of [
    ["Previous line", "Next line"],
    ["Next line", "Previous line"],
  ]) {
    await press(page, away);
    await settle(page);
    if (away === "Next line") {
      const said = (await streamOf(page, "stderr").innerText()).split("\n").at(-1).replace(/;\s*$/, "");
      expect.soft(values).toMatchObject(Object.fromEntries(said.split("; ").map((pair) => pair.split(" = "))));
    }
    await press(page, back);
    await settle(page);
    expect(await panelOf(page).innerText()).toBe(picture);
  }
}

/** The lines that print, in the order of the run; a comprehension and a recursion come back to theirs. */
const SAYINGS = {
  "values.cpp": [31, 20, 20, 20, 36, 36, 38, 26, 43, 44, 50, 54, 55, 61, 62, 70, 70, 65],
  "values.c": [16, 16, 16, 33, 24, 41, 41, 43],
  "values.py": [19, 19, 21, 21, 27, 29, 29, 36, 37],
};
for (const [name, lines] of Object.entries(SAYINGS)) {
  test(`${name} prints what its variables show`, slowUnless(name !== "values.c"), async ({ app: _, page }) => {
    await begin(page, name, read("tests/fixtures/stepping", name));
    for (const line of lines) {
      await toNextRun(page, line);
      await compare(page, line);
    }
  });
}

/** Where each prints, what, and a slip that makes it wrong. */
const STYLES = {
  Snake: {
    "snake/deque.cpp": ["board[row][col] = BODY", "row col dir snake[0].second head.first", ["% 4", "% 3"]],
    "snake/matrix.cpp": ["headL = l", "l c len tailC m", ["len++", "len--"]],
    "snake/ring.c": ["taken[next] = 1", "next head ring[1] dy", ["-old", "old"]],
    "snake/sets.py": ["moves -= 1", "head[1] body[0][0] dr moves", ["dc, -dr", "-dc, dr"]],
  },
  "Fishing King": {
    "fishing/phase.cpp": ["sharks.swap", "caught top sharks[0].row.phase alive[0].size", ["start - 1", "start"]],
    "fishing/arrays.c": ["other = owner", "sum i row[1] size[1]", ["2 - *pos", "1 - *pos"]],
    "fishing/dicts.py": ["sharks = moved", "total angler size velocity", ["-velocity", "velocity"]],
  },
  Darts: {
    "darts/rings.cpp": ["total +=", "x y total i", ["<= radius", "> radius"]],
    "darts/bisect.c": ["if (d2 >", "d2 lo hi mid", ["400", "40"]],
    "darts/lookup.py": ["if squared <", "x y squared total table[0]", ["x * x", "x * y"]],
  },
};
for (const [problem, styles] of Object.entries(STYLES)) {
  for (const [file, [where, names, slip]] of Object.entries(styles)) {
    test(
      `${file} prints what its variables show, right and wrong`,
      slowUnless(file === "snake/ring.c"),
      async ({ app, page }) => {
        await app.press(problem);
        const [parts, isPython] = [names.split(" "), file.endsWith(".py")];
        const format = parts.map((part) => `${part} = ${isPython ? `{${part}}` : "%lld"}`).join("; ");
        const saying = isPython
          ? `print(f"${format}", file=sys.stderr)`
          : `fprintf(stderr, "${format}\\n", ${parts.map((part) => `(long long)${part}`)});`;
        for (const plain of [solution(file), changed(file, slip)]) {
          const lines = `${isPython ? "" : "#include <stdio.h>\n"}${plain}`.split("\n");
          const line = lineOf(lines.join("\n"), where);
          lines.splice(line - 1, 0, lines[line - 1].match(/^ */)[0] + saying);
          await begin(page, file.replace(/.*\//, ""), lines.join("\n"));
          await stepSlider(page).press("Home");
          for (let time = 0; time < 3; time++) {
            await (time ? press(page, `Next time line ${line} runs`) : toNextRun(page, line));
            await compare(page, line);
          }
        }
      },
    );
  }
}

const LOOPS = { "C++": "while (m > 0)", Python: "while moves" };
for (const [language, [file, wrong, right]] of Object.entries(SLIPS)) {
  test(
    `from stepjudge-full.html and by keyboard, a wrong ${language} program opens at its wrong move`,
    slowUnless(language === "C++"),
    async ({ page }) => {
      const [app, source, loop] = [driver(page), changed(file, [right, wrong]), LOOPS[language]];
      await page.goto(pathToFileURL(join(root, "dist/stepjudge-full.html")).href);
      await openProgram(page, file.replace(/.*\//, ""), source);
      await runProgram(page);
      await app.button("Step through my program").press("Enter");
      expect(await readScreen(page)).toMatchObject({ line: lineOf(source, loop), move: 8 });
      await expect(app.slider).toHaveValue("8");
      await page.keyboard.press("ArrowLeft");
      await expect(app.slider).toHaveValue("7");
      await page.keyboard.press("Home");
      await expect(app.slider).toHaveValue("0");
      await page.keyboard.press("End");
      await expect(panelOf(page)).toContainText("The program ends here.");
      for (const [code, words] of [
        ["ro", /Programul/],
        ["ko", /프로그램/],
      ]) {
        await page.locator("header select").selectOption(code);
        await expect(panelOf(page)).toContainText(words);
      }
    },
  );
}

test("a program that plays no game is tied to nothing", SLOW, async ({ app, page }) => {
  await begin(page, "a.py", "total = 0\nfor i in range(9):\n    total += i\nprint(total)\n");
  await app.slider.fill("2");
  await stepSlider(page).press("End");
  expect(await readScreen(page)).toMatchObject({ line: 4, move: undefined });
  await expect(app.slider).toHaveValue("2");
});

const ENDINGS = {
  "a.c": ["int a[3];\nint main() {\n  for (int i = 0; ; i++)\n    a[i] = 1;\n}\n", 4, { i: "3" }, /index 3/i],
  "b.c": ["int main() {\n  int n = 0;\n  return 5 / n;\n}\n", 3, { n: "0" }, /zero/],
  "a.py": ["a = [1]\nfor i in range(3):\n    a[i] = 2\n", 3, { i: "1" }, /IndexError/],
};
test("a crash is the last step, with its variables", async ({ app: _, page }) => {
  for (const [name, [source, line, values, cause]] of Object.entries(ENDINGS)) {
    await begin(page, name, source);
    expect(await readScreen(page)).toMatchObject({ line, values });
    await expect(panelOf(page)).toContainText(cause);
  }
});

test("an endless loop has a million lines", SLOW, async ({ app: _, page }) => {
  const loops = {
    "a.c": "int n;\nint main() {\n  for (;;)\n    n++;\n}\n",
    "a.py": "n = 0\nwhile True:\n    n += 1\n",
  };
  for (const [name, source] of Object.entries(loops)) {
    await begin(page, name, source);
    await expect(stepSlider(page)).toHaveAttribute("max", "999999");
    await stepSlider(page).press("End");
    expect(Number((await readScreen(page)).values.n)).toBeGreaterThanOrEqual(499_999);
    await expect(panelOf(page)).toContainText("only its first million lines");
  }
});

test("files are followed, calls are stepped over and out of, and a cell leads to its change", async ({ app, page }) => {
  const source = solution("snake/matrix.cpp");
  await app.input.fill("3 4 5\n1\n2 2\n1\n1 3\n");
  await begin(page, "a.cpp", source);
  await toNextRun(page, lineOf(source, "fin >> k"));
  await expect(streamOf(page, "snake.in")).toHaveText("3 4 5\n1\n2 2");
  await toNextRun(page, 54);
  await press(page, "Next line");
  await expect(page.getByRole("list", { name: "Calls" })).toHaveText(/go.*main/s);
  await press(page, "Forward to where this function returns");
  await press(page, "Previous line, skipping function calls");
  expect((await readScreen(page)).line).toBe(54);
  await press(page, "a[2][2] = '#' 35");
  await expect(panelOf(page)).toContainText("This line is about to change a[2][2].");
  expect((await readScreen(page)).line).toBe(39);
  await toNextRun(page, 77);
  await expect(streamOf(page, "snake.out")).toHaveText("1 2 2");

  await press(page, "Stop stepping");
  await runProgram(page, "Run on this input");
  await expect(resultsOf(page)).toContainText(/snake\.in.*1 3.*snake\.out.*1 2 2 1 1/s);
});
