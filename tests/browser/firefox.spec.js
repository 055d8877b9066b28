// A smoke test in Firefox. Playwright drives only its own build of that, so Puppeteer drives the installed one.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { fragmentOf, root } from "../support.js";
import { expect, test } from "./fixtures.js";

test("the site, the single file and the element work in Firefox", async ({ site }) => {
  test.skip(!firefoxPath && !process.env.CI, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    const shadow = (selector) => `step-judge >>> ${selector}`;
    const expectText = (selector, text) =>
      expect.poll(() => page.$eval(shadow(selector), (node) => node.textContent).catch(() => "")).toContain(text);

    await page.goto(site);
    await expectText("output", "1 7 8");
    await page.click(shadow('[aria-label="Step forward"]'));
    await expectText(".sentence", "move to (1, 2)");
    await page.click(".editor >>> .cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type("1 8 3 0 0");
    await expectText("output", "1 4");
    await page.select(".input select", "1000×1000, a million moves");
    await expectText(".position", "1,000,000");
    const colours = () =>
      page.$eval(
        shadow("canvas"),
        (canvas) =>
          new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer))
            .size,
      );
    await expect.poll(colours).toBeGreaterThan(20);

    await page.goto(
      pathToFileURL(join(root, "dist/stepjudge.html")).href + fragmentOf({ problem: "darts", input: "1 1 0 0" }),
    );
    await expectText("output", "#1 10");
    await page.goto(`${site}example.html`);
    await expectText("output", "1 7");
  } finally {
    await browser.close();
  }
});
