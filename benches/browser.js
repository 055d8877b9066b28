// The playground in Chromium.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.js";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { problems } from "../www/engine/game.js";
import { arrival, droppedFrames, seeks } from "./in-page.js";
import { GROWTH, LEGAL } from "./inputs.js";
import { folder, ms, percentile, stage, table } from "./tools.js";

/** It is refused. */
const ONE_TOKEN = { name: "One token of 130 MB", problem: "darts", text: () => "7".repeat(130e6) };
const WINDOWS_LINES = GROWTH.filter(({ name }) => name === "10 × darts").map((input) => ({
  ...input,
  name: `${input.name}, with Windows line ends`,
  text: () => input.text().replaceAll("\n", "\r\n"),
}));

export async function browser() {
  copyFileSync(join(root, "dist/stepjudge.html"), join(folder, "index.html"));
  const [server, chrome] = await Promise.all([serve(folder, 0), chromium.launch(chromiumOptions)]);

  /** @param {import("./inputs.js").Input} input */
  const open = async ({ problem, text }) => {
    stage(text());
    const page = await chrome.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
    await page.goto(server.url);
    await page
      .getByRole("button", { name: problems().find(({ name }) => name === problem)?.title.message, exact: true })
      .click();
    await page.waitForTimeout(500);
    return page;
  };
  /**
   * Each time after a small input, so that nothing is already in place.
   * @param {import("@playwright/test").Page} page
   * @param {string} how
   */
  const arrive = async (page, how) => {
    await page.getByRole("combobox", { name: "Examples" }).selectOption({ index: 2 });
    await page.waitForTimeout(300);
    return page.evaluate(arrival, { how, url: "input" });
  };

  const rows = [];
  for (const input of LEGAL) {
    const page = await open(input);
    const row = [input.name];
    for (const how of ["paste", "drop"]) {
      const totals = [];
      for (let round = 0; round < 5; round++) totals.push((await arrive(page, how)).total);
      row.push(ms(percentile(totals)));
    }
    await page.waitForTimeout(1000);
    const [idle, playing] = [[0], [0]];
    const speed = page.getByRole("combobox", { name: "Speed" });
    for (let index = 0; index < (await speed.locator("option").count()); index++) {
      await speed.selectOption({ index });
      idle.push(await page.evaluate(droppedFrames, false));
      playing.push(await page.evaluate(droppedFrames, true));
    }
    row.push(ms(percentile(await page.evaluate(seeks), 0.95)));
    await page.getByRole("button", { name: "Zoom to what is moving" }).click();
    row.push(ms(percentile(await page.evaluate(seeks), 0.95)), `${Math.max(...playing)} (${Math.max(...idle)})`);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.getByRole("button", { name: "Fit" }).click();
    row.push(ms(percentile(await page.evaluate(seeks), 0.95)));
    rows.push(row);
    await page.close();
  }
  const head = [
    "Input",
    "Paste to board",
    "Drop to board",
    "Seek, p95",
    "Seek zoomed in, p95",
    "Frames dropped of 120 (idle)",
    "Seek, CPU slowed 4×",
  ];
  table(`In Chromium ${chrome.version().split(".")[0]}`, head, rows);

  const slow = [];
  for (const input of [...GROWTH, ...WINDOWS_LINES, ONE_TOKEN].filter(({ name }) =>
    /^(Worst route|Worst:|10 × darts|One token)/.test(name),
  )) {
    const page = await open(input);
    const { total, longest } = await arrive(page, "drop");
    slow.push([input.name, ms(total), ms(longest)]);
    await page.close();
  }
  table("Slow inputs in Chromium", ["Input", "Drop to board", "Longest frame meanwhile"], slow);
  await chrome.close();
  server.close();
  rmSync(join(folder, "input"));
}
