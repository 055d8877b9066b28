// `npm test`: sets up what is missing and runs every suite, or those named after `--`.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumOptions } from "./browsers.js";
import { attempt, fail, root, run, say, start } from "./shell.js";
import { ensureRust } from "./toolchain.js";

/** Three times what the longest suite takes on two cores: past it, a suite has hung. */
const MOST_MINUTES = 40;

/** @param {string[]} command */
function runSuite(command) {
  const { status, error } = start(command, { stdio: ["ignore", "inherit", "inherit"], timeout: MOST_MINUTES * 60_000 });
  if (error) fail(`“${command.join(" ")}” could not start, or ran for ${MOST_MINUTES} minutes: ${error.message}`);
  if (status !== 0) fail(`“${command.join(" ")}” failed; its messages are above.`);
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  runSuite([process.execPath, "--test", "--test-reporter=spec", ...files.map((file) => join(folder, file))]);
}

/** @type {Record<string, () => void>} */
const SUITES = {
  rust: () => runSuite(["cargo", "test", "--locked"]),
  node: () => nodeTests("tests/node"),
  release: () => nodeTests("tests/release"),
  windows: () => nodeTests("tests/windows"),
  browser() {
    if (!chromiumOptions.executablePath && !attempt(["npx", "playwright", "install", "chromium"])) {
      fail("the browser tests need Chromium, and Playwright could not fetch it. Put it on PATH, or set CHROMIUM.");
    }
    runSuite(["npx", "playwright", "test"]);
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
