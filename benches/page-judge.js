// Judges a program in the playground, as a user does.

/** @import { Page } from "@playwright/test" */

/** Puts a file in the program's editor. @param {Page} page @param {string} name @param {string | Uint8Array} source */
export async function openProgram(page, name, source) {
  await page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await page.getByRole("textbox", { name: "Program" }).waitFor();
}

/** Presses a button that runs the program, and waits for the end. @param {Page} page */
export async function runProgram(page, button = "Run tests") {
  await page.getByRole("button", { name: button }).click();
  await page.getByRole("button", { name: "Run tests" }).waitFor({ timeout: 200_000 });
}

/** The JSON in the report that the page offers for download. @param {Page} page */
export async function savedReport(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save the report" }).click(),
  ]);
  const saved = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  return JSON.parse(saved.match(/<script type="application\/json" id="report">(.*)<\/script>/s)?.[1] ?? "");
}

/** Waits until a failure's lines have been found. @param {Page} page */
export const linesFound = (page) =>
  page.getByRole("status", { name: "Verdict" }).and(page.locator('[aria-busy="false"]')).waitFor({ timeout: 200_000 });

/** What the page and the command line must agree on. @param {any} report */
export const gist = ({ verdict, score, failure }) => ({ verdict, score, step: failure?.step, when: failure?.when });
