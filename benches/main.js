// `npm run bench`: prints the tables of docs/performance.md, or those named after `--`.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { ask, fail } from "../scripts/shell.js";
import { ensureRust } from "../scripts/toolchain.js";
import { init } from "../www/engine/boot.js";
import { browser } from "./browser.js";
import { growth, memory, speed } from "./engine.js";
import { homework } from "./homework.js";
import { judging, mutants } from "./judge.js";
import { lines, pageLines } from "./lines.js";
import { madeTests } from "./made-tests.js";
import { pageRealLines } from "./page-real-lines.js";
import { realLines } from "./real-lines.js";
import { marking, parity, running } from "./running.js";
import { opening, stepping } from "./stepping.js";
import { compileAll } from "./tools.js";

/** @type {Record<string, (exercises: string) => unknown>} */
const PARTS = {
  speed,
  browser,
  memory,
  growth,
  judging,
  mutants,
  running,
  parity,
  marking,
  homework,
  stepping,
  opening,
  lines,
  pageLines,
};

/** These need a folder of exercises, which is the last argument. @type {typeof PARTS} */
const ON_EXERCISES = { madeTests, lines: realLines, pageLines: pageRealLines };

const named = process.argv.slice(2);
const exercises = named.length > 1 && existsSync(String(named.at(-1))) ? String(named.pop()) : "";
const parts = exercises ? ON_EXERCISES : PARTS;
if (named.some((name) => !Object.hasOwn(parts, name))) fail(`the parts are: ${Object.keys(parts).join(", ")}.`);
if (!ask(["g++", "--version"])) fail("the benchmark needs g++ for its baselines.");
ensureRust();
compileAll();
await init();
const versions = [
  ask(["rustc", "-V"])?.split(" (")[0],
  `g++ ${ask(["g++", "-dumpfullversion"])}`,
  `Node ${process.versions.node}`,
];
console.log(`${cpus().length} cores of ${cpus()[0].model}; ${versions.join(", ")}`);
for (const name of named.length ? named : Object.keys(PARTS)) await parts[name](exercises);
