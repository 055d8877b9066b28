// Predict gives nothing away.

import { caseText, fragmentOf } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

/** Inputs that differ only after step 1, and after the dart that is then asked about. */
const PAIRS = {
  // One ends in a collision that its level forbids, and the other before that.
  snake: ["2 8 9  4 1 4 2 1 4 3 3 8  2 1 2 1 3", "2 8 3  4 1 4 2 1 4 3 3 8  2 1 2 1 3"],
  // Speeds are not written on a board of this size. One shark is caught in second 9, and the other later.
  fishing: ["2 40 1  1 9 0 3 5", "2 40 1  1 7 2 3 5"],
  darts: ["1 2  5 5  50 50", "3 4  5 5  50 50  0 0  900 900  1 1 1  1 2 2"],
};

const PLACES = {
  page: async ({ page }, shared) => {
    await page.goto("about:blank");
    await page.goto(`/${fragmentOf(shared)}`);
    return page;
  },
  element: async ({ page, host }, { problem, input, step }) => {
    await host(
      `<script src="embed.js"></script><step-judge problem="${problem}" step="${step}" predict>${input}</step-judge>`,
    );
    return page;
  },
  iframe: async ({ page, host }, shared) => {
    await host(
      `<iframe src="frame.html${fragmentOf(shared)}" sandbox="allow-scripts" width="900" height="600"></iframe>`,
    );
    return page.frameLocator("iframe");
  },
};

/** The text, the accessible names, the attributes and the pixels of all but the input's own text. */
async function look(scope) {
  await expect(scope.getByRole("slider")).toHaveValue("1");
  const seen = [await scope.locator("step-judge").ariaSnapshot(), await scope.locator(".player").innerHTML()];
  const names = [["Events"], ["Test my program", "tab"], ["Teach", "tab"], ["Watch", "tab"]];
  for (const [name, role = "button"] of (await scope.getByRole("tab").count()) ? names : []) {
    await scope.getByRole(role, { name }).click();
    if (name === "Test my program") await expect(scope.getByText("downloads a compiler")).toBeVisible();
    seen.push((await scope.locator("main").ariaSnapshot()).replace(/textbox "Input".*|code: .*/g, ""));
  }
  const pixels = await scope.locator("canvas").evaluate(async (canvas) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return canvas.toDataURL();
  });
  return { seen: seen.map((text) => text.replace(/lit\$\d+\$/g, "")), pixels };
}

for (const [problem, inputs] of Object.entries(PAIRS)) {
  for (const [place, open] of Object.entries(PLACES)) {
    test(`two ${problem} runs that part only later look the same in the ${place}, with no route ahead`, async ({
      page,
      host,
    }) => {
      const looks = [];
      for (const input of inputs) {
        const scope = await open({ page, host }, { problem, input, step: 1, predict: true });
        looks.push(await look(scope));
      }
      expect(looks[0].seen).toEqual(looks[1].seen);
      expect(looks[0].pixels === looks[1].pixels).toBe(true);
    });
  }
}

test("a chosen shark shows no route ahead and no fate", async ({ app, page }) => {
  await app.press("Fishing King");
  await (await app.grid(4, 6, "water")).click(2, 2);
  const whole = await app.extent("ghost");
  await expect(page.getByText("The shark of size 5")).toBeVisible();
  await app.teach("Predict");
  const known = await app.extent("ghost");
  expect(known.right - known.left).toBeLessThan((whole.right - whole.left) / 3);
  await expect(page.getByText("The shark of size 5")).toBeHidden();
});

test("a spot's score is told neither on hover, under the cursor nor by a click", async ({ app, page }) => {
  await app.press("Darts");
  await app.teach("Predict");
  await app.canvas.press("Enter");
  await expect(app.readout).toHaveText("(0, 0)");
  await (await app.grid(432, 432)).click(216 + 14, 216 + 80);
  await expect(app.readout).toHaveText(/^\(\d+, -\d+\)$/);
  await expect(page.getByText("Choose your guess.")).toBeVisible();
});

test("a homework link and its snippets open at the start, predicting", async ({ app, page }) => {
  await app.teach("Predict");
  await app.press("Last step");
  await app.press("Share");
  const [link, script] = await Promise.all(
    ["Link", "Embed with a script"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  expect(script).toContain('<step-judge problem="snake" predict>');
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.button("Reveal")).toBeVisible();
  await expect(app.slider).toHaveValue("0");
});

test("drawing, keeping a link and a reload all leave Predict on", async ({ page }) => {
  await page.goto(`/${fragmentOf({ problem: "snake", input: caseText("snake/sample-1.in"), predict: true })}`);
  const app = driver(page);
  const draw = async () => {
    await app.teach("Draw");
    await (await app.grid(8, 8)).click(8, 8);
    await expect.poll(app.text).toMatch(/^1\n8 24\n9\n/);
    await expect(app.button("Download snake.out")).toHaveCount(0);
  };
  for (const act of [() => app.press("Make this my input"), draw, () => page.reload()]) {
    await act();
    await expect(page.locator(".output")).toContainText("Hidden while you predict.");
  }
});

test("hide-output hides the path to come until the output is asked for", async ({ page, host }) => {
  await host('<script src="embed.js"></script><step-judge hide-output>1 8 6 0 0</step-judge>');
  const app = driver(page);
  await expect(app.slider).toHaveAttribute("max", "6");
  expect((await app.extent("ahead")).count).toBeLessThan(20);
  await app.press("Show the output");
  expect((await app.extent("ahead")).count).toBeGreaterThan(50);
});

test("a right guess is right in mid-second and after a change of language", async ({ app, page }) => {
  await app.press("Fishing King");
  await app.input.fill("3 3 2  1 1 0 1 4  3 2 1 1 7");
  await app.teach("Predict");
  const grid = await app.grid(3, 3, "water");
  for (const [phase, row, col, size] of [
    ["1 Walk", 1, 1, 4],
    ["2 Catch", 3, 2, 7],
  ]) {
    await app.press(phase);
    await grid.click(row, col);
    await page.locator("header select").selectOption("ro");
    await app.press("Dezvăluie");
    await expect(page.getByText(`Corect! Răspunsul a fost rechinul de mărime ${size}.`)).toBeVisible();
    await page.locator("header select").selectOption("en");
  }
  await page.locator("header select").selectOption("ro");
  for (const name of ["niciun rechin", "Dezvăluie"]) await app.press(name);
  await expect(page.getByText("Corect! Răspunsul a fost niciun rechin.")).toBeVisible();
});

test("a double click on Reveal gives one answer away", async ({ app }) => {
  await app.teach("Predict", "Reveal");
  const first = await app.slider.inputValue();
  await app.slider.fill("0");
  await app.button("Reveal").dblclick();
  await expect(app.slider).toHaveValue(first);
});
