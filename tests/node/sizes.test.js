// The check of the size budgets, on made-up builds. The real build's sizes are for .ci/run alone to check.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { start } from "../../scripts/shell.js";
import { PROBLEMS } from "../../scripts/wasm.js";
import { PATIENCE, scratch } from "../support.js";

const FILES = ["stepjudge.html", "stepjudge-full.html", "embed.js", ...PROBLEMS.map((name) => `embed-${name}.js`)];

/** Bytes that gzip cannot shrink. */
const noise = (outputLength) => createHash("shake128", { outputLength }).digest();

function check(dist) {
  const { status, stderr } = start([process.execPath, "scripts/sizes.js", dist], { timeout: PATIENCE });
  return { status, lastLine: String(stderr).trim().split("\n").at(-1) };
}

/** A build whose other files are empty. */
function buildWith(contents) {
  const dist = scratch();
  mkdirSync(join(dist, "site/compilers"), { recursive: true });
  for (const file of [...FILES, ...Object.keys(contents)]) writeFileSync(join(dist, file), contents[file] ?? "");
  return dist;
}

test("a script is within its budget if it is so once gzipped", () => {
  const dist = buildWith({ "embed-snake.js": noise(89_000), "embed.js": "a".repeat(1_000_000) });
  assert.equal(check(dist).status, 0);
});

test("every file that is over its budget is named", () => {
  const tooLarge = {
    "embed-snake.js": noise(90_000),
    "embed.js": noise(130_000),
    "stepjudge.html": noise(450_000),
    "stepjudge-full.html": Buffer.alloc(62_000_001),
    [join("site/compilers/clang.bin")]: Buffer.alloc((25 << 20) + 1),
  };
  const lastLine = `stepjudge: over budget: ${Object.keys(tooLarge).join(", ")}.`;
  assert.deepEqual(check(buildWith(tooLarge)), { status: 1, lastLine });
});

test("a missing build does not pass", () => {
  const { status, lastLine } = check(scratch());
  assert.equal(status, 1);
  assert.match(lastLine, /npm run build/);
});
