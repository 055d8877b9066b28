// What the tests of a user's own problem share.

import { zipSync } from "fflate";
import { expect } from "./fixtures.js";

export const LONG = { timeout: 120_000 };

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
export const zip = (files) =>
  file(
    "problem.zip",
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), { level: 1 }),
  );

export const checked = (page) =>
  expect(page.getByRole("status", { name: "Check of the problem", includeHidden: true })).toHaveAttribute(
    "aria-busy",
    "false",
    LONG,
  );

export async function bring(app, ...files) {
  await app.press("Your own problem");
  await app.page.getByLabel("Problem files").setInputFiles(files, LONG);
  await expect(app.page.getByRole("dialog")).toBeHidden(LONG);
  await checked(app.page);
}

export const unfold = (page, title) => page.locator("summary:visible", { hasText: title }).click();
export const savedBy = async (app, name, within = app.page) => {
  const [saved, bytes] = await app.downloaded(within.getByRole("button", { name, exact: true }));
  return file(saved, Buffer.from(bytes, "latin1"));
};
