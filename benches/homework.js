// Marking a homework in the page: how the time and the memory grow with the class, and how many files are matched rightly.

import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { classOf, homeworkFiles } from "./homework-cases.js";
import { inPage } from "./playground.js";
import { table } from "./tools.js";

const SIZES = [30, 300];

/** @param {string} name @param {Record<string, string>} files */
function zip(name, files) {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return { name, mimeType: "application/zip", buffer: Buffer.from(zipSync(Object.fromEntries(entries))) };
}

/** In megabytes, of all of Chromium's processes. Only Linux tells. */
function browserMemory() {
  /** @param {string} id */
  function kilobytesOf(id) {
    try {
      const isChromium = readFileSync(`/proc/${id}/comm`, "utf8").includes("chrom");
      return isChromium ? Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: *(\d+)/m)?.[1]) : 0;
    } catch {
      return 0;
    }
  }
  const ids = process.platform === "linux" ? readdirSync("/proc") : [];
  return Math.round(ids.reduce((sum, id) => sum + kilobytesOf(id), 0) / 1024);
}

/** @param {import("@playwright/test").Page} page @param {number} size */
async function measure(page, size) {
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  const { files, pupils } = classOf(size);
  await press("Your own problem");
  await page.getByLabel("Problem files").setInputFiles(zip("week.zip", homeworkFiles(20)));
  await press("Mark a class");
  await page.locator("#files").setInputFiles(zip("class.zip", files));
  await press("Mark them");
  let memory = 0;
  const [start, timer] = [performance.now(), setInterval(() => (memory = Math.max(memory, browserMemory())), 2000)];
  await page.getByText(`${size} of ${size} done`).waitFor({ timeout: 60_000 * size });
  const seconds = Math.round((performance.now() - start) / 1000);
  clearInterval(timer);
  const labels = await page.locator(".marks .cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const work = pupils.flatMap((pupil) => pupil.work);
  const matched = work.filter(({ file }, place) => labels[place]?.includes(` ${file}:`)).length;
  return [size, work.length, matched, await page.locator(".marks .doubtful").count(), `${seconds} s`, `${memory} MB`];
}

export async function homework() {
  /** @type {(string | number)[][]} */
  const rows = [];
  for (const size of SIZES)
    await inPage(async (page, open) => {
      await open("darts");
      rows.push(await measure(page, size));
    });
  table(
    "Marking a homework in the page",
    ["Pupils", "Files", "Matched rightly", "Flagged", "Time", "Most memory"],
    rows,
  );
}
