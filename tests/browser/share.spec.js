// Links, the Share dialog, and the page away from its server.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { fixture, fragmentOf, root, scratch } from "../support.js";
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
  await app.press("Tail is in the way");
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
  await app.press("Back to my input");
  await expect(app.output).toHaveText("1 4");

  await page.goto(link);
  await app.press("Make this my input");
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

test("a link carries the phase, and the address follows the step at a pace that Safari allows", async ({
  app,
  page,
}) => {
  await app.press("Fishing King");
  await app.slider.fill("2");
  await page.getByRole("button", { name: /^2 / }).click();
  const sentence = await app.sentence.textContent();
  const [link, script] = await shared(app);
  expect(script).toContain('step="2" phase="2"');
  await page.goto("about:blank");
  await page.clock.install();
  await page.goto(link);
  await expect(app.sentence).toHaveText(sentence);

  const changes = await page.evaluateHandle(() => {
    const [times, replace] = [[], history.replaceState.bind(history)];
    history.replaceState = (...args) => replace(...args) ?? times.push(performance.now());
    return times;
  });
  for (const [turn, rest] of [50, 200, 350, 450, 450, 100, 450].entries()) {
    await app.slider.fill(String(3 + (turn % 2)));
    await page.clock.runFor(rest);
  }
  await app.slider.fill("5");
  const stepInAddress = () => JSON.parse(inflateSync(Buffer.from(page.url().split("#v1.")[1], "base64url"))).step;
  await expect.poll(stepInAddress).toBe(5);
  const times = await changes.jsonValue();
  for (const [place, time] of times.slice(1).entries()) expect(time - times[place]).toBeGreaterThan(30_000 / 100);
});

test("Back returns to the draft, and undoing a kept link brings back the options too", async ({ app, page }) => {
  const input = "3 8 20 0 7 1 2 1 3 1 4 1 5 1 6 1 7 1 8";
  await app.input.fill(input);
  for (const kept of [`${input}\n`, input]) {
    const link = `http://elsewhere/${fragmentOf({ problem: "snake", input: kept, options: { tail: "blocks" } })}`;
    await app.paste(link);
    await expect(app.output).toHaveText("1 8 8 1 1");
    const opened = page.url();
    await app.press("Step forward");
    await expect(page).not.toHaveURL(opened);
    await page.goBack();
    await expect(app.output).toHaveText("1 5 8 1 6");

    await page.goForward();
    await expect(app.slider).toHaveValue("1");
    await app.press("Make this my input");
    for (const [name, output] of [
      ["Undo", "1 5 8 1 6"],
      ["Redo", "1 8 8 1 1"],
      ["Undo", "1 5 8 1 6"],
    ]) {
      await app.press(name);
      await expect(app.output).toHaveText(output);
    }
  }
});

for (const [name, address] of [
  ["served on this computer", "/"],
  ["that is one file", pathToFileURL(join(root, "dist/stepjudge.html")).href],
]) {
  test(`a page ${name} leads with files, and offers all that its snippet needs`, async ({ page, host }) => {
    const app = driver(page);
    const saved = async (button) => {
      const [name, bytes] = await app.downloaded(button);
      return [name, Buffer.from(bytes, "latin1")];
    };
    await page.goto(address);
    await app.example("1000×1000, a million moves");
    await expect(app.slider).toHaveAttribute("max", "1000000");
    const output = await app.output.textContent();
    await app.press("Share");
    await expect(page.getByText("too large for a link")).toBeVisible();
    const [, whole] = await saved(app.button("Save as a web page"));
    const snippet = await page.getByRole("textbox", { name: "Embed with a script" }).inputValue();
    const files = {};
    for (const [, file] of snippet.matchAll(/src="([^"]*)"/g)) files[file] = (await saved(app.button(file)))[1];
    expect(Object.keys(files)).toEqual([
      address === "/" ? "embed-snake.js" : "embed.js",
      expect.stringMatching(/^snake-\w+\.in$/),
    ]);

    await page.route("**/*", (route) =>
      route.fulfill({ body: files[route.request().url().replace(/.*\//, "")] ?? "" }),
    );
    await host(`<h1>Mine</h1>${snippet}`);
    await expect(app.output).toHaveText(output);
    await expect(page.getByRole("heading")).toHaveText(["Mine"]);
    const file = join(scratch(), "snake.html");
    writeFileSync(file, whole);
    await page.unrouteAll();
    await page.goto(pathToFileURL(file).href);
    await expect(app.output).toHaveText(output);
  });
}

test("a site on a web server leads with the link, and its snippet needs no file", async ({ browser }) => {
  const page = await browser.newPage({ locale: "en" });
  await page.route("**/*", (route) =>
    route.fulfill({ path: join(root, "dist/site", route.request().url().replace(/.*\//, "") || "index.html") }),
  );
  await page.goto("https://school.test/lab/");
  await expect(page.getByRole("status")).toBeVisible();
  const [link, script] = await shared(driver(page));
  await expect(page.locator("#share textarea").first()).toHaveValue(link);
  expect(script).toContain('src="https://school.test/lab/embed-snake.js"');
  await expect(page.getByText("Download into the folder")).toHaveCount(0);
  await page.close();
});

test("the single file works from file:// and asks for nothing else", async ({ page }) => {
  const [app, requests] = [driver(page), []];
  page.on("request", (request) => requests.push(request.url()));
  const url = pathToFileURL(join(root, "dist/stepjudge.html")).href;
  await page.goto(url);
  await expect(app.output).toHaveText("1 7 8");
  await app.input.fill("1 8 3 0 0");
  await app.press("Share");
  await expect(page.getByRole("textbox", { name: "Embed with an iframe" })).toHaveCount(0);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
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

test("without the clipboard API a selection is copied, in a dialog and in the player", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read"]);
  await page.evaluate(() => {
    navigator.clipboard.writeText = undefined;
    addEventListener(
      "copy",
      (event) => Object.assign(window, { selected: event.composedPath()[0].selectionEnd }),
      true,
    );
  });
  const copied = () => page.evaluate(async () => [await navigator.clipboard.readText(), window.selected]);
  await app.press("Copy the output");
  await expect.poll(copied).toEqual(["1 7 8\n", 6]);
  const [link] = await shared(app);
  await app.press("Copy the link");
  await expect.poll(copied).toEqual([link, link.length]);
});

test("a link's settings show in Share, and all but homework mode end with the visit", async ({ app, page }) => {
  const settings = { lang: "ro", predict: true, homework: true };
  await page.goto(`/${fragmentOf({ problem: "snake", input: "1 8 3 0 0", ...settings })}`);
  const dialog = page.getByRole("dialog");
  const shown = async () => [
    await dialog.locator("select").inputValue(),
    await dialog.locator(":checked:not(option)").count(),
  ];
  await expect(page.locator("html")).toHaveAttribute("lang", "ro");
  await page.locator("header .share").last().click();
  await expect.poll(shown).toEqual(["ro", 2]);
  await page.keyboard.press("Escape");
  await page.locator(".preview .link").first().click();
  await expect(app.output).toBeVisible();
  await app.press("Share");
  await expect.poll(shown).toEqual(["", 1]);
});

test("what is ticked in Share is still ticked when it opens again", async ({ app, page }) => {
  const link = page.getByRole("textbox", { name: "Link" });
  await app.press("Share");
  const plain = await link.inputValue();
  await page.getByLabel("For homework").check();
  await expect(link).not.toHaveValue(plain);
  const homework = await link.inputValue();
  await app.press("Close");
  await app.press("Share");
  await expect(page.getByLabel("For homework")).toBeChecked();
  await expect(link).toHaveValue(homework);
});

test("two long inputs are offered under two names", async ({ app, page }) => {
  const names = new Set();
  await app.press("Darts");
  for (const dart of ["1 2\n", "3 4\n"]) {
    await app.paste(`1\n2000\n${dart.repeat(2000)}`);
    await app.press("Share");
    const name = (await page.getByRole("textbox", { name: "Embed with a script" }).inputValue()).match(
      /src="(.*\.in)"/,
    )[1];
    expect(await app.downloaded(app.button(name))).toEqual([name, expect.stringContaining(dart)]);
    names.add(name);
    await app.press("Close");
  }
  expect(names.size).toBe(2);
});
