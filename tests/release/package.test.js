// What release 0.1 promised to users of the npm package. These tests are never edited to fit a change.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as api from "stepjudge";
import { fixture, read, root } from "../support.js";
import { observeRun, within } from "./observe.js";

const { runs } = fixture("release-0.1.json");
const { init, load, step, seek, state, data, Session } = api;

test("calls made too early have their codes", async () => {
  assert.throws(() => load("1 8 3 0 0"), { code: "not-started" });
  await Promise.all([init(), init()]);
  for (const call of [state, step, () => seek(0), () => data("body")]) assert.throws(call, { code: "not-loaded" });
});

for (const run of runs) {
  test(`${run.file} ${JSON.stringify(run.options)} at step ${run.step}`, () => {
    const released = { state: run.state, data: run.data };
    assert.deepEqual(within(observeRun(api, run), released), released);
  });
}

test("the functions work on the last input loaded, and Snake is the default", () => {
  assert.equal(load(new TextEncoder().encode("2 8 5 1 1 4 1 1 2")).output, "4 3 2\n");
  const steps = [step(), step(3), step(-2), seek(99), seek(-1), state()].map((now) => now.step);
  assert.deepEqual(steps, [1, 4, 2, 5, 0, 0]);
  assert.deepEqual(data("apples"), new Float64Array([1, 2]));
  assert.equal(load("1 1 0 0", { problem: "darts", tail: "blocks" }).output, "#1 10\n");
});

test("errors have their codes and fields, and change nothing", () => {
  const before = load("1 8 3 0 0");
  const freed = new Session("1 8 3 0 0");
  freed.free();
  for (const [code, call] of [
    ["bad-input", () => load(42)],
    ["bad-option", () => load("", { problem: "chess" })],
    ["bad-option", () => load("", { colour: "red" })],
    ["bad-step", () => step(0.5)],
    ["bad-step", () => seek("1")],
    ["bad-layer", () => data("sharks")],
    ["freed", () => freed.state()],
    ["empty", () => load("")],
    ["grouped-digits", () => load("1 8 1,000,000 0 0")],
    ["out-of-range", () => load("4 8 1 0 0")],
    ["counted-from-zero", () => load("1 8 1 1 0 3 0")],
    ["ends-early", () => load("1 8")],
    ["list-ends-early", () => load("1 8 1 2 3 3")],
  ]) {
    assert.throws(call, { code });
  }
  assert.throws(
    () => load("1\n8 x"),
    (error) => {
      const sentences = [{ code: "not-a-number", args: { found: "x", field: { code: "snake.field.moves" } } }];
      const released = { code: "not-a-number", line: 2, column: 3, count: 1, readsAs: null, sentences };
      assert.deepEqual(within(error, released), released);
      return error instanceof Error;
    },
  );
  assert.throws(() => load("4 6 1 1 3 5 2 9"), { readsAs: "fishing" });
  assert.deepEqual(state(), before);
});

test("the package's entry points and the built files are there", () => {
  for (const entry of ["", "/element", "/embed.js", "/package.json"]) {
    assert.ok(existsSync(fileURLToPath(import.meta.resolve(`stepjudge${entry}`))), entry);
  }
  const site = ["index.html", "frame.html", "example.html", "embed.js", "stepjudge.html"].map((file) => `site/${file}`);
  for (const file of ["embed.js", "stepjudge.html", ...site]) assert.ok(existsSync(join(root, "dist", file)), file);
  assert.ok(existsSync(join(root, JSON.parse(read("package.json")).bin["stepjudge-playground"])));
});
