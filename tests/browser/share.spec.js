// Links, the Share dialog, and the page away from its server.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { fixture, fragmentOf, root } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

const MARKUP = '</step-judge><img src=x onerror="document.title=`run`">';

async function shared(app) {
  await app.press("Share");
  const names = ["Link", "Embed with a script", "Embed with an iframe"];
  return Promise.all(names.map((name) => app.page.getByRole("textbox", { name }).inputValue()));
}

test("a link carries the input, the option and the step, and leaves the visitor's draft alone", async ({
  app,
  page,
}) => {
  await app.example("A tail chase");
  await app.press("Tail blocks");
  await app.slider.fill("4");
  const [link] = await shared(app);
  await app.press("Close");
  await app.input.fill("1 8 3 0 0");

  await page.goto(link);
  await expect(app.output).toHaveText("1 8 8 1 1");
  await expect(app.slider).toHaveValue("4");
  await app.input.fill("1 8 5 0 0");
  await expect(page).not.toHaveURL(link);
  await page.reload();
  await expect(app.output).toHaveText("1 6");
  await app.press("Back to my draft");
  await expect(app.output).toHaveText("1 4");

  await page.goto(link);
  await app.press("Keep this instead");
  await expect(app.button("Undo")).toBeEnabled();
  await page.reload();
  await expect(app.output).toHaveText("1 8 8 1 1");
});

test("the frozen link of version 1 opens whole", async ({ page }) => {
  const { fragment, content } = fixture("link-v1.json");
  await page.goto(`/${fragment}`);
  await expect
    .poll(() => driver(page).text(page.getByRole("textbox", { name: "Date de intrare" })))
    .toBe(content.input);
  await expect(page.getByRole("slider")).toHaveValue("4");
  await page.getByRole("button", { name: "Nu mai ghici" }).click();
  await page.getByRole("tab", { name: "Programul meu" }).click();
  await expect(page.getByText("În varianta „coada blochează”, el este 1 8 8 1 1.")).toBeVisible();
});

test("a cut-off link and a bomb each get a message, above the visitor's draft", async ({ app, page }) => {
  await page.goto(`/${fixture("link-v1.json").fragment.slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.goto(`/#v1.${deflateSync(Buffer.alloc(200 << 20, " ")).toString("base64url")}`);
  await expect(page.getByRole("alert")).toContainText("more than the largest input");
  await expect(app.output).toHaveText("1 7 8");
});

test("markup stays text in the input, in a link and in both snippets, which work", async ({ app, page, host }) => {
  await page.goto(`/${fragmentOf({ problem: "snake", input: `${MARKUP}\n1 8 3 0 0`, step: 2, answer: MARKUP })}`);
  await expect(page.getByText("Wrong answer.")).toBeVisible();
  await app.tab("Watch");
  await expect(page.getByText("Skipped “</step-judge><img")).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  const [, script, frame] = await shared(app);
  await host(script + frame);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.getByRole("status")).toHaveText("1 4");
    await expect(scope.getByRole("slider")).toHaveValue("2");
    await expect(scope.getByText("Skipped “</step-judge><img")).toBeVisible();
    await expect(scope.locator("img")).toHaveCount(0);
  }
});

test("an input too large for a link is offered as a file, and the board saves as PNG", async ({ app, page }) => {
  await app.example("1000×1000, a million moves");
  await app.press("Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const [inputName, input] = await app.downloaded(app.button("Download snake.in"));
  expect([inputName, input.split("\n").length]).toEqual(["snake.in", 4 + 4500 + 50_000 + 1]);
  const [name, picture] = await app.downloaded(app.button("Save the board as PNG"));
  expect([name, picture.slice(1, 4), picture.length > 50_000]).toEqual(["snake-0.png", "PNG", true]);
});

test("the single file works from file:// and asks for nothing else", async ({ page }) => {
  const [app, requests] = [driver(page), []];
  page.on("request", (request) => requests.push(request.url()));
  const url = pathToFileURL(join(root, "dist/stepjudge.html")).href;
  await page.goto(url);
  await expect(app.output).toHaveText("1 7 8");
  await app.input.fill("1 8 3 0 0");
  const [link] = await shared(app);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.output).toHaveText("1 4");
  expect(new Set(requests.filter((request) => !request.startsWith("data:")))).toEqual(new Set([url]));
});

test("the site works under a sub-path, with a strict policy and without storage", async ({ page }) => {
  const headers = {
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; sandbox allow-scripts",
  };
  await page.route("**/*", (route) => {
    const file = new URL(route.request().url()).pathname.match(/^\/a\/b\/(.*)/);
    return file ? route.fulfill({ path: join(root, "dist/site", file[1] || "index.html"), headers }) : route.abort();
  });
  await page.goto("/a/b/");
  const app = driver(page);
  await expect(app.output).toHaveText("1 7 8");
  await app.input.fill("1 8 3 0 0");
  await expect(app.output).toHaveText("1 4");
  await expect(page.locator(".cm-scroller")).toHaveCSS("line-height", "24px");
  await expect(page.getByText("could not be saved")).toBeVisible();
});
