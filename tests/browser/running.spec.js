// Programs that do not compile, that misbehave, that have habits, and that try to get out.

import { once } from "node:events";
import { createServer } from "node:http";
import { openProgram, runProgram } from "../../benches/page-judge.js";
import { read } from "../support.js";
import { driver, expect, test } from "./fixtures.js";
import { editorOf, resultsOf, run, SLOW, verdictOf } from "./program.js";

test.describe.configure({ timeout: 400_000 });

const tried = (page, name, source) => run(page, name, source, "Run on this input");
const markedLines = (page) => page.locator(".cm-gutterElement.error").allTextContents();

/** Each is a file's name, its text, what the page says of it, and the lines that are marked. */
async function expectEach(page, cases) {
  for (const [name, source, said, lines] of cases) {
    await expect(await tried(page, name, source), source).toContainText(said);
    if (lines) expect(await markedLines(page), source).toEqual(lines.map(String));
  }
}

test("errors of compiling are marked on their lines, in plain words", async ({ app, page }) => {
  await expectEach(page, [
    [
      "a.cpp",
      "int main() {\n  int a = 1\n  int c;\n  return b;\n}",
      /Line 2 A semicolon.*Line 4 “b” is not known/s,
      [2, 4],
    ],
    ["a.c", "int f() { return 0; }", "no function called main", []],
    ["a.py", "x = 1\nif x\n  print(x)", "Line 2 A colon", [2]],
  ]);
  await app.press("Line 2");
  await expect(editorOf(page)).toBeFocused();
  await runProgram(page);
  await expect(verdictOf(page)).toHaveText(/^\s*0\/100\s+It does not compile/);
});

test("a fault names its line and its values", async ({ app: _, page }) => {
  const c = (body) => `#include <stdio.h>\nint a[3], n;\nint main() {\n  scanf("%d", &n);\n  ${body}\n}`;
  await expectEach(page, [
    ["a.c", c('printf("%d", a[n + 1]);'), "Line 5 uses index 3 of an array whose indexes go from 0 to 2.", [5]],
    ["a.c", c('printf("%d", 8 / (n - 2));'), "Line 5 divides by zero.", [5]],
    ["a.c", c('printf("%d", n * 2000000000);'), "Line 5 computes 2 * 2000000000, which does not fit in int."],
    [
      "a.cpp",
      "#include <vector>\nint main(int n, char**) {\n  std::vector<int> v(4);\n  return v[n + 3];\n}",
      "Line 4 uses index 4 of an array whose indexes go from 0 to 3.",
      [4],
    ],
    [
      "a.cpp",
      "#include <queue>\nint main() {\n  std::queue<int> q;\n  return q.front();\n}",
      "Line 4 takes an element",
    ],
    [
      "a.py",
      "a, i = [1], 5\nprint(a[i])",
      "Line 2 stops the program with this error: IndexError: list index out of range. At that moment, len(a) = 1, i = 5.",
      [2],
    ],
  ]);
});

test("a warning is shown, and on a phone a button leads to the board", async ({ app, page }) => {
  const results = await run(page, "a.c", '#include <stdio.h>\nint main() { int total; printf("%d", total); }');
  await expect(results).toContainText(/line 2.*total/s);
  await expect(page.getByRole("button", { name: "Show it on the board" })).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  await editorOf(page).scrollIntoViewIfNeeded();
  await expect(page.locator("canvas").first()).not.toBeInViewport();
  await app.press("Show it on the board");
  await expect(page.locator("canvas").first()).toBeInViewport({ ratio: 0.9 });
});

test("endless loops, output, recursion and allocation each get their verdict", SLOW, async ({ app, page }) => {
  await expectEach(page, [
    ["a.c", "int main() { volatile int x; for (;;) x = 1; }", /probably never ends/],
    ["a.c", '#include <stdio.h>\nint main() { for (;;) puts("hello"); }', "Too much output"],
    [
      "a.c",
      "int f(int n) { volatile int a = n; return a * f(n + 1) + f(n); }\nint main() { return f(1); }",
      /crashed.*recursion that never ends/s,
    ],
    ["a.cpp", "int main() { for (;;) { int *volatile p = new int[50000000]; } }", "out of memory"],
    ["a.py", "while True: pass", /^(?!.*Interrupt).*probably never ends/s],
    ["a.py", "while True: print('hello' * 99)", "Too much output"],
    ["a.py", "def f(): f()\nf()", /^(?!.*browser).*deeper than Python allows/s],
    ["a.py", "import time\ntime.sleep(99)", "asleep"],
    ["a.c", "#include <unistd.h>\nint main() { sleep(99); }", "asleep"],
    [
      "a.c",
      '#include <stdio.h>\nint main() { FILE *f = fopen("snake.out", "w"); for (;;) fputs("hello", f); }',
      "a huge file",
    ],
    ["a.py", "a = []\nwhile True: a.append([0] * 10**8)", "out of memory"],
  ]);
  await openProgram(page, "a.py", "print(10**10**10)");
  await app.press("Run tests");
  await expect(verdictOf(page)).toHaveText("Running the tests…", { timeout: 60_000 });
  await app.press("Step forward");
  await expect(app.slider).toHaveValue("1");
  await app.press("Stop");
  await expect(verdictOf(page)).toHaveText("Stopped.");
});

test("an endless loop gets no hint about a faster method", SLOW, async ({ app: _, page }) => {
  const results = await run(page, "a.c", "int main() { volatile int x; for (;;) x = 1; }");
  await expect(results).toContainText("probably never ends");
  await expect(results).not.toContainText("Hint:");
});

test("what cannot be run here is not judged, and has no score", SLOW, async ({ app: _, page }) => {
  const deep = "int f(int n) { volatile int a = n; return n ? f(n - 1) ^ a : 0; }\nint main() { return !!f(2000000); }";
  for (const [name, source, said] of [
    ["a.cpp", "int main() {\n  try { throw 1; } catch (int) {}\n}", "cannot catch"],
    ["a.c", deep, "deeper than a browser allows"],
    ["a.c", "int a[400000000];\nint main(int n) { return a[n]++; }", "arrays are larger"],
    ["a.cpp", "#include <ext/rope>\n__gnu_cxx::rope<int> a;\nint main() {}", "needs <ext/rope>"],
    ["a.py", "import Foundation\nlet n = Int(readLine()!)!", "looks like Swift"],
  ]) {
    await run(page, name, source);
    await expect(verdictOf(page)).toContainText("Not judged");
    await expect(verdictOf(page)).toContainText(said);
    await expect(verdictOf(page)).not.toContainText("/100");
  }
});

test("text from a web page is named with its line, and can be cleaned", async ({ app, page }) => {
  const source = "```c\n#include <stdio.h>\nint main() {\n\u00a0 puts(“1 7 8”);\n}\n```";
  await expect(await tried(page, "a.c", source)).toContainText("Line 1 has ```");
  expect(await markedLines(page)).toEqual(["1"]);
  await app.press("Clean it up");
  await runProgram(page, "Run on this input");
  await expect(verdictOf(page)).toHaveText("Right on this input");
  await expect(await tried(page, "a.c", "int main() {\n\u00a0 return 0;\n}")).toContainText("Line 2 has an unusual");
});

test("every starter runs", SLOW, async ({ app, page }) => {
  await app.tab("Test my program");
  for (const label of ["A C++ starter", "A Python starter"]) {
    for (const problem of ["Snake", "Fishing King", "Darts"]) {
      await app.press(problem);
      await page.getByRole("combobox", { name: "Load a program…" }).selectOption({ label });
      await expect(editorOf(page)).toContainText("Write your code here.");
      await runProgram(page, "Run on this input");
      await expect(resultsOf(page)).toContainText(/Wrong answer.*printed\s+nothing/s);
    }
  }
});

test("what a program prints stays text", async ({ app: _, page }) => {
  const results = await tried(page, "a.py", 'import sys\nprint("<img src=x>")\nsys.stderr.write("<b>!</b>")');
  await expect(results).toContainText(/<img src=x>.*<b>!<\/b>/s);
  await expect(results.locator("img, b")).toHaveCount(0);
});

test("a Python program cannot reach a server, the page, its storage or another run", async ({ browser, site }) => {
  const hits = [];
  const mock = createServer((request, response) => response.end(String(hits.push(request.url))));
  mock.on("upgrade", (request, socket) => socket.destroy() && hits.push(request.url));
  await once(mock.listen(0, "127.0.0.1"), "listening");
  const { port } = mock.address();
  const page = await browser.newPage();
  await page.goto(site);
  await page.evaluate((port) => fetch(`http://127.0.0.1:${port}/from-the-page`, { mode: "no-cors" }), port);
  await driver(page).press("Darts");

  const source = read("tests/habits/escapes.py").replace("PORT", port);
  const results = await tried(page, "a.py", source);
  await expect(results).toContainText(/printed\s+reached nothing\s+The right/);
  // The same, as if the program had found its worker's whole JavaScript.
  const attempts = async (port) => {
    const ways = [
      () => fetch(`http://127.0.0.1:${port}/fetch`, { mode: "no-cors" }),
      () => import(`http://127.0.0.1:${port}/import.js`),
      () =>
        new Promise((onopen, onerror) =>
          Object.assign(new WebSocket(`ws://127.0.0.1:${port}/socket`), { onopen, onerror }),
        ),
      () => indexedDB.open("stepjudge.compilers"),
      () => localStorage.length,
      () => parent.document.title,
    ];
    return (await Promise.allSettled(ways.map(async (way) => way()))).map(({ status }) => status);
  };
  const [, frame] = page.frames();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  for (const place of [frame, ...page.workers()])
    expect(await place.evaluate(attempts, port)).toEqual(Array(6).fill("rejected"));
  expect(hits).toEqual(["/from-the-page"]);

  // It is right only if it finds nothing left by the test before.
  await run(page, "a.py", `${read("tests/habits/remembers.py")}\n${read("tests/solutions/darts/lookup.py")}`);
  await expect(verdictOf(page)).toContainText("100/100");
  await page.close();
  mock.close();
});

test("a set of strings has the same order on every visit", async ({ app: _, page }) => {
  await expectEach(page, [["a.py", 'import sys\nprint("shuffled", sys.flags.hash_randomization)', "shuffled 0"]]);
});
