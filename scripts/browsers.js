// The browsers that the page is built for, and those that the tests and the benchmark drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The README states them. */
export const OLDEST = { chrome: 109, firefox: 115, safari: 16.6 };

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

export const firefoxPath = process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]);

/** The driver of WebKitGTK, which is as near to Safari as Linux comes. */
export const webKitDriverPath = onPath(["WebKitWebDriver"]);

/** Without an `executablePath`, Playwright uses the Chromium that it has fetched. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
