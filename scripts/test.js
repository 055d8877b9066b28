// `npm test`: runs the usual suites, or those named after `--`, or with `--all` the slow ones too. Each
// first sets up and builds what it needs.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { chromiumOptions } from "./browsers.js";
import { buildDist } from "./outputs.js";
import { attempt, fail, root, run, say, statusOf } from "./shell.js";
import { clippy, ensureRust, hasTarget, WINDOWS_TARGET } from "./toolchain.js";
import { buildWasm, DEV_CONDITION } from "./wasm.js";

/** Three times what the longest suite takes on two cores: past it, a suite has hung. */
const MOST_MINUTES = 40;

/** The files of tests/node that `quick` leaves out: they need dist/, or judge real programs for minutes. */
const NOT_QUICK = [
  "build",
  "docs",
  "generator",
  "judge",
  "lines",
  "mistakes",
  "mutants",
  "own",
  "pack",
  "real-mistakes",
  "stress",
].map((name) => `tests/node/${name}.test.js`);

/** @param {string[]} command @param {NodeJS.ProcessEnv} [env] */
async function runSuite(command, env) {
  const timeout = MOST_MINUTES * 60_000;
  const status = await statusOf(command, { stdio: ["ignore", "inherit", "inherit"], timeout, env });
  if (status === null) fail(`“${command.join(" ")}” could not start, was stopped, or ran for ${MOST_MINUTES} minutes.`);
  if (status !== 0) fail(`“${command.join(" ")}” failed; its messages are above.`);
}

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => `${folder}/${file}`);

/** Left to itself, Node keeps a core free, which on two cores is half. @param {string[]} files @param {NodeJS.ProcessEnv} [env] */
function nodeTests(files, env) {
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  return runSuite([process.execPath, ...flags, ...files], env);
}

/** @param {string[]} flags */
function browserTests(...flags) {
  if (!chromiumOptions.executablePath && !attempt(["npx", "playwright", "install", "chromium"])) {
    fail("the browser tests need Chromium, and Playwright could not fetch it. Put it on PATH, or set CHROMIUM.");
  }
  return runSuite(["npx", "playwright", "test", ...flags]);
}

const USUAL = ["rust", "release", "node", "browser"];
const ALL = [...USUAL, "slow", "webkit", "windows", "install"];

const named = process.argv.slice(2).flatMap((name) => (name === "--all" ? ALL : name));
const chosen = named.length ? named : USUAL;

const BUILDS = {
  // As the rust suite builds it. `cargo build` gives a dependency other features, and would compile the library again.
  command: () => run(["cargo", "test", "--locked", "--no-run", "--test", "engine"]),
  devEngine: () => buildWasm(["dev"]),
  fullEngine: () => buildWasm(["full"]),
  dist: () => buildDist({ hasCompilers: chosen.includes("browser") || chosen.includes("slow") }),
};

/** @type {Record<string, { needs: (keyof typeof BUILDS)[], run(): Promise<void> }>} */
const SUITES = {
  rust: { needs: [], run: () => runSuite(["cargo", "test", "--locked"]) },
  quick: {
    needs: ["command", "devEngine"],
    run() {
      const files = testsIn("tests/node").filter((file) => !NOT_QUICK.includes(file));
      const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --conditions=${DEV_CONDITION}`;
      return nodeTests(files, { ...process.env, NODE_OPTIONS });
    },
  },
  release: { needs: ["command", "dist"], run: () => nodeTests(testsIn("tests/release")) },
  node: { needs: ["command", "fullEngine", "dist"], run: () => nodeTests(testsIn("tests/node")) },
  browser: { needs: ["command", "dist"], run: () => browserTests("--grep-invert", "@webkit|@slow") },
  slow: { needs: ["command", "dist"], run: () => browserTests("--grep", "@slow") },
  webkit: { needs: ["dist"], run: () => browserTests("--grep", "@webkit") },
  windows: {
    needs: ["command"],
    run() {
      if (hasTarget(WINDOWS_TARGET)) clippy("--target", WINDOWS_TARGET, "--all-targets");
      return nodeTests(testsIn("tests/windows"));
    },
  },
  install: { needs: ["dist"], run: () => nodeTests(testsIn("tests/install")) },
};

if (chosen.some((name) => !Object.hasOwn(SUITES, name))) fail(`the suites are: ${Object.keys(SUITES).join(", ")}.`);
ensureRust();
/** @type {Map<keyof typeof BUILDS, unknown>} */
const started = new Map();
/** @param {keyof typeof BUILDS} need */
function build(need) {
  if (!started.has(need)) started.set(need, BUILDS[need]());
  return started.get(need);
}

// Linking an engine keeps only one core busy, so dist/ is built while the Rust suite runs.
if (chosen[0] === "rust" && chosen.some((name) => SUITES[name].needs.includes("dist"))) build("dist");
for (const name of chosen) {
  for (const need of SUITES[name].needs) await build(need);
  say(`testing: ${name}`);
  await SUITES[name].run();
}
