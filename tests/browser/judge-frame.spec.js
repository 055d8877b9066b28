// The judging frame, in a problem page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cli, read, scratch } from "../support.js";
import { expect, test } from "./fixtures.js";
import { changed, editorOf, SLIPS, SLOW, verdictOf } from "./program.js";

const [PAGE_POLICY, FRAME_POLICY] = [...read("docs/embedding.md").matchAll(/`(default-src[^`]*)`/g)].map(
  ([, one]) => one,
);
const [FILE, WRONG, RIGHT] = SLIPS["C++"];
const LISTEN =
  'window.posted = []; addEventListener("message", ({ data }) => data.stepjudge === "judged" && posted.push(data.detail))';
const frameOf = (query, sandbox = "allow-scripts allow-same-origin") =>
  `<iframe src="judge.html?${query}" sandbox="${sandbox}" width="900" height="880"></iframe>`;

async function open(page, host, markup) {
  await page.addInitScript(LISTEN);
  await host(markup);
  return page.frameLocator("iframe");
}

async function submit(frame, name, source) {
  await frame.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await expect(editorOf(frame)).toContainText(source.trim().split("\n")[0]);
  await frame.getByRole("button", { name: "Run tests" }).click();
}

const posted = (page) => expect.poll(() => page.evaluate(() => posted), { timeout: 100_000 });

for (const [device, viewport, details] of [
  ["a phone", { width: 390, height: 720 }, {}],
  ["a laptop", { width: 1280, height: 900 }, SLOW],
]) {
  test(`on ${device}, a visitor to example.html submits and sees the failing move`, details, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.route("**/{example,judge}.html*", async (route) => {
      const policy = route.request().url().includes("judge.html") ? FRAME_POLICY : PAGE_POLICY;
      await route.fulfill({
        response: await route.fetch(),
        headers: { "content-type": "text/html", "content-security-policy": policy },
      });
    });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.addInitScript(LISTEN);
    await page.goto("/example.html");
    await expect(page.getByRole("status").first()).toHaveText(/\d/);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    const frame = page.frameLocator("iframe");
    await expect(frame.getByRole("list", { name: "Limits" })).toContainText("Board size N: 8 to 1000");
    expect(fetched.filter((url) => url.includes("compilers/"))).toEqual([]);

    await submit(frame, "a.cpp", changed(FILE, [RIGHT, WRONG]));
    await posted(page).toMatchObject([{ problem: "snake", verdict: "wrong-answer", failure: { step: 8 } }]);
    const [{ failure }] = await page.evaluate(() => window.posted);
    expect(Object.keys(failure.where[0])).toEqual(["line", "basis"]);
    await expect(verdictOf(frame)).toContainText("/100");
    await expect(frame.getByRole("slider", { name: "Step", exact: true })).toHaveValue("8");
    await expect(frame.getByRole("list", { name: "Where to look" })).toContainText("Line");
    expect(await frame.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    expect(await frame.locator(".results").evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
    await frame.getByRole("button", { name: "Step through my program" }).click();
    await expect(frame.getByRole("table", { name: "Variables" })).toBeVisible({ timeout: 60_000 });
    await posted(page).toHaveLength(1);
  });
}

test("a package is judged, needs no compiler until then, and keeps the visitor's program", async ({ page, host }) => {
  const zip = join(scratch(), "gifts.zip");
  expect(cli(["pack", "docs/examples/gifts", "--layout", "kattis", "-o", zip]).status).toBe(0);
  await page.route("**/problems/gifts.zip", (route) => route.fulfill({ body: readFileSync(zip) }));
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const frame = await open(page, host, frameOf("package=problems/gifts.zip"));
  await expect(frame.getByRole("heading", { level: 1 })).toHaveText("Two gifts");
  expect(fetched.filter((url) => /clang|llvm|python|pyodide/.test(url))).toEqual([]);
  await submit(frame, "a.py", "print(1, 2");
  await posted(page).toMatchObject([{ problem: "problems/gifts.zip", verdict: "compile-error", score: 0 }]);
  await submit(frame, "a.py", "print(1, 1)");
  await posted(page).toMatchObject([{}, { verdict: "wrong-answer" }]);
  await page.reload();
  await expect(editorOf(frame)).toHaveText("print(1, 1)");
});

for (const [markup, said] of [
  [frameOf("problem=snak"), "There is no problem called “snak”"],
  [frameOf("package=none.zip"), "“none.zip” could not be downloaded"],
  [frameOf("package=//elsewhere.invalid/a.zip"), "is not on this site"],
  [frameOf("package=icon.svg"), "could not be read"],
  [frameOf("problem=snake", "allow-scripts"), "must add allow-same-origin"],
]) {
  test(`a frame that cannot work says why: ${said}`, async ({ page, host }) => {
    await expect((await open(page, host, markup)).getByRole("alert")).toContainText(said);
  });
}

test("Share writes a frame that opens with the chosen settings, and the rules have the limits", async ({
  app,
  page,
  host,
}) => {
  await app.press("Darts");
  await app.press("Rules");
  await expect(page.getByRole("list", { name: "Limits" })).toContainText("x and y: -200 to 200");
  await app.press("Share");
  await page.getByRole("dialog").getByRole("combobox", { name: "Language" }).selectOption("ro");
  await page.getByLabel("For homework").check();
  const field = page.getByRole("textbox", { name: "Let visitors test their programs" });
  await expect(field).toHaveValue(/homework/);
  const frame = await open(page, host, await field.inputValue());
  await expect(frame.locator("html")).toHaveAttribute("lang", "ro");
  await expect(frame.locator(".limits")).toContainText("x și y");
  await expect(frame.locator(".other-ways option")).toHaveCount(3);
});
