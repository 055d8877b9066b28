// A smoke test in Firefox. Playwright drives only its own build of that, so Puppeteer drives the installed one.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { fragmentOf, root } from "../support.js";
import { expect, test } from "./fixtures.js";
import { changed, SLIPS, slowUnless } from "./program.js";

test("the site, the single file and the element work in Firefox", async ({ site }) => {
  test.skip(!firefoxPath && !process.env.CI, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    // A page that is still storing a large input asks before it is left.
    page.on("dialog", (dialog) => dialog.accept());
    const shadow = (selector) => `step-judge >>> ${selector}`;
    const expectText = (selector, text) =>
      expect.poll(() => page.$eval(shadow(selector), (node) => node.textContent).catch(() => "")).toContain(text);

    await page.goto(site);
    await expectText("output", "1 7 8");
    await page.click(shadow('[aria-label="Step forward"]'));
    await expectText(".sentence", "move to (1,\u00a02)");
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

for (const [language, place] of [
  ["C++", (site) => site],
  ["Python", () => pathToFileURL(join(root, "dist/stepjudge-full.html")).href],
]) {
  test(`Firefox explains a wrong ${language} program`, slowUnless(language === "C++"), async ({ site }) => {
    test.skip(!firefoxPath && !process.env.CI, "Firefox is not installed");
    test.setTimeout(400_000);
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
    try {
      const [page, [file, wrong, right]] = [await browser.newPage(), SLIPS[language]];
      await page.goto(place(site), { timeout: 100_000 });
      await page.waitForSelector("step-judge >>> output");
      await page.evaluate(
        (source) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([source], "program.txt"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        changed(file, [right, wrong]),
      );
      await (await page.waitForSelector(".run .primary:enabled")).click();
      await page.waitForSelector(".verdict:not(.busy), .results [role=alert]", { timeout: 300_000 });
      expect(await page.$eval(".results", (node) => node.textContent)).toContain(
        "the program's head is at (1,\u00a09)",
      );
    } finally {
      await browser.close();
    }
  });
}
