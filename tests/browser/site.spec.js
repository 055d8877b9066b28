// A published site: its offline file, and a tab that stays open while it is upgraded.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openProgram } from "../../benches/page-judge.js";
import { root } from "../support.js";
import { expect, test } from "./fixtures.js";
import { editorOf } from "./program.js";

test("the offline file that the page puts together is the one that the build makes", async ({ app, page }) => {
  await app.press("Help");
  const arriving = page.waitForEvent("download", { timeout: 100_000 });
  await app.press("Download stepjudge-full.html");
  const saved = readFileSync(await (await arriving).path());
  expect(saved.equals(readFileSync(join(root, "dist/stepjudge-full.html")))).toBe(true);
});

test("a tab from before an upgrade asks for a reload, and keeps the program", async ({ app, page }) => {
  await page.route("**/compilers/*.bin", (route) => route.fulfill({ status: 404 }));
  await openProgram(page, "a.py", "print(1)");
  await app.press("Run tests");
  await expect(page.getByRole("alert")).toContainText("This site has been updated");
  await Promise.all([page.waitForEvent("load"), app.press("Reload the page")]);
  await expect(editorOf(page)).toHaveText("print(1)");

  await page.route("**/compilers/NOTICES.txt", (route) => route.fulfill({ status: 404 }));
  await app.press("Run tests");
  await expect(page.getByRole("alert")).toContainText("This copy has no compilers");
});
