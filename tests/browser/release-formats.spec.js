// What release 0.1 stored or put in a link opens whole. These tests are never edited to fit a change.

import { fixture } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

/** Opens the playground in a browser that holds a fixture's records. */
async function openWith(page, records, fragment = "") {
  await page.goto("/frame.html");
  await page.evaluate(async ({ localStorage: local, sessionStorage: session, indexedDB: large }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    if (!large) return;
    const request = indexedDB.open("keyval-store");
    request.onupgradeneeded = () => request.result.createObjectStore("keyval").put(large.value, large.key);
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  }, records);
  await page.goto(`/${fragment}`);
  return driver(page);
}

const expectText = (app, name, text) =>
  expect.poll(() => app.text(app.page.getByRole("textbox", { name, exact: true }))).toBe(text);

async function expectHomework(app) {
  await expect(app.output).toHaveText("9");
  await expect(app.slider).toHaveValue("2");
  await expect(app.button("3 Swim")).toHaveAttribute("aria-pressed", "true");
  await app.tab("Teach");
  await expect(app.button("Predict")).toBeVisible();
  await expect(app.button("How to solve it")).toHaveCount(0);
}

test("drafts and preferences of version 1", async ({ page }) => {
  const app = await openWith(page, fixture("storage-v1.json"));
  await expect(app.output).toHaveText("#1 10");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.press("Snake");
  await expect(app.output).toHaveText("1 8 8 1 1");
  await app.tab("Teach");
  await expect(app.button("How to solve it")).toBeVisible();
});

test("inputs of version 2: the newest opens, and a large one that is aside can be chosen", async ({ page }) => {
  const app = await openWith(page, { ...fixture("storage-v2.json"), sessionStorage: {} });
  await expectText(app, "Input", "1\n8 5\n0\n0\n");
  const large = page.locator("optgroup option", { hasText: "8 6" });
  await page.getByRole("combobox", { name: "Examples" }).selectOption(await large.getAttribute("value"));
  await expectText(app, "Input", "1\n8 6\n0\n0\n");
});

test("a tab of version 1, with its options, its step, its trace and its answer", async ({ page }) => {
  const app = await openWith(page, fixture("storage-v2.json"));
  await expect(app.output).toHaveText("1 8 8 1 1");
  await expect(app.slider).toHaveValue("4");
  await expectText(app, "Your trace", "1 2\n2 2");
  await app.press("Check my answer");
  await expectText(app, "Your answer", "1 8 8 1 1");
});

test("a tab of version 1 that was visiting homework, in the middle of a step", async ({ app, page }) => {
  // A visit is resumed only by a reload, and the page that is left writes its own record first.
  await page.addInitScript(
    (records) => Object.assign(sessionStorage, records.sessionStorage),
    fixture("tab-v1-homework.json"),
  );
  await page.reload();
  await expect(page.getByRole("tab", { name: "Teach" })).toHaveAttribute("aria-selected", "true");
  await expectHomework(app);
});

test("a program of version 1", async ({ page }) => {
  const localStorage = fixture("program-v1.json");
  const { source, language } = JSON.parse(localStorage["stepjudge.program.snake"]);
  const app = await openWith(page, { localStorage });
  await app.tab("Test my program");
  await expectText(app, "Program", source);
  await expect(page.getByRole("combobox", { name: "Programming language" })).toHaveValue(language);
});

test("a link of version 1 with a phase, for homework", async ({ page }) => {
  const { fragment, content } = fixture("link-v1-homework.json");
  const app = await openWith(page, {}, fragment);
  await expectText(app, "Input", content.input);
  await expectHomework(app);
});
