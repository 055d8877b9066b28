// The built playground, open in a browser.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.js";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { problems } from "../www/engine/game.js";

/** @param {(page: import("@playwright/test").Page, open: (problem: string) => Promise<void>) => Promise<void>} use */
export async function inPage(use) {
  const [server, chrome] = await Promise.all([serve(join(root, "dist/site"), 0), chromium.launch(chromiumOptions)]);
  const page = await chrome.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  await use(page, async (problem) => {
    await page.goto(server.url);
    const name = problems().find(({ name }) => name === problem)?.title.message;
    await page.getByRole("button", { name, exact: true }).click();
  });
  await chrome.close();
  server.close();
}
