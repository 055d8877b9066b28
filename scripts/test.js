// `npm test`: sets up what is missing and runs every suite, or those named after `--`.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumOptions } from "./browsers.js";
import { attempt, fail, root, run, say } from "./shell.js";
import { ensureRust } from "./toolchain.js";

/** @type {import("node:child_process").SpawnSyncOptions} */
const shown = { stdio: ["ignore", "inherit", "inherit"] };

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  run([process.execPath, "--test", "--test-reporter=spec", ...files.map((file) => join(folder, file))], shown);
}

/** @type {Record<string, () => void>} */
const SUITES = {
  rust: () => run(["cargo", "test", "--locked"], shown),
  node: () => nodeTests("tests/node"),
  release: () => nodeTests("tests/release"),
  windows: () => nodeTests("tests/windows"),
  browser() {
    if (!chromiumOptions.executablePath && !attempt(["npx", "playwright", "install", "chromium"])) {
      fail("the browser tests need Chromium, and Playwright could not fetch it. Put it on PATH, or set CHROMIUM.");
    }
    run(["npx", "playwright", "test"], shown);
  },
  install: () => nodeTests("tests/install"),
};

const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(SUITES, name))) fail(`the suites are: ${Object.keys(SUITES).join(", ")}.`);
ensureRust();
await import("./build.js");
run(["cargo", "build", "--locked"]);
for (const name of named.length ? named : Object.keys(SUITES)) {
  say(`testing: ${name}`);
  SUITES[name]();
}
