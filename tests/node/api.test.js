// The package's API, in order: the first tests need an engine that has not been used.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as api from "stepjudge";
import { caseText, codeBlocks, root } from "../support.js";

const { init, load, step, seek, state, data, Session } = api;
const SAMPLE = caseText("snake/sample-2.in");

test("the public surface is what the docs name", () => {
  assert.deepEqual(Object.keys(api).sort(), ["Session", "data", "init", "load", "seek", "state", "step"]);
});

test("calls out of order throw, and init is safe to call twice at once", async () => {
  assert.throws(() => load(SAMPLE), { code: "not-started" });
  assert.throws(state, { code: "not-loaded" });
  await Promise.all([init(), init()]);
  for (const call of [state, step, () => seek(0), () => data("body")]) assert.throws(call, { code: "not-loaded" });
});

test("the state of each problem is plain data with the documented fields", () => {
  const shared = { warnings: [], notice: null };
  load(SAMPLE);
  assert.deepEqual(step(5), {
    problem: "snake",
    step: 5,
    steps: 24,
    done: false,
    output: "1 7 8\n",
    ...shared,
    size: 8,
    length: 4,
    head: { row: 2, col: 5 },
    tail: { row: 1, col: 3 },
    direction: "down",
    end: null,
    refused: null,
  });
  load(caseText("fishing/sample-1.in"), { problem: "fishing" });
  assert.deepEqual(step(), {
    problem: "fishing",
    step: 1,
    steps: 6,
    done: false,
    output: "22\n",
    ...shared,
    rows: 4,
    cols: 6,
    angler: 1,
    caught: 8,
    alive: 7,
  });
  assert.equal(load(caseText("darts/sample.in"), { problem: "darts" }).dart, null);
  assert.deepEqual(seek(5), {
    problem: "darts",
    step: 5,
    steps: 5,
    done: true,
    output: "#1 25\n",
    ...shared,
    test: 1,
    tests: 1,
    score: 25,
    dart: { x: -121, y: 99, points: 3 },
  });
});

test("steps are clamped, and survive 10^15", () => {
  load(caseText("snake/beyond-statement-huge-m.in"));
  assert.deepEqual(
    [step(-1), step(1e300), step(-1), seek(-1e300)].map(({ step }) => step),
    [0, 1e15, 1e15 - 1, 0],
  );
});

test("a wrong call or a bad input throws, and leaves the game as it was", () => {
  load(SAMPLE);
  const before = step(3);
  for (const count of [1.5, Number.NaN, Infinity, "1", null, 1n]) {
    assert.throws(() => step(count), { code: "bad-step" });
    assert.throws(() => seek(count), { code: "bad-step" });
  }
  for (const options of [{ problem: "chess" }, { tail: "maybe" }, { speed: "1" }, { tail: 1 }, "snake", null]) {
    assert.throws(() => load(SAMPLE, options), { code: "bad-option" });
  }
  assert.throws(() => load(42), { code: "bad-input" });
  assert.throws(() => data("sharks"), { code: "bad-layer" });
  assert.throws(
    () => load("1\n8  x"),
    (error) => error instanceof Error && error.code === "not-a-number" && error.line === 2 && error.column === 4,
  );
  assert.throws(() => load(new Uint8Array((128 << 20) + 1)), { code: "too-large" });
  assert.deepEqual(state(), before);
});

test("the warnings are frozen, and shared by every state of a game", () => {
  const { warnings } = load("1 7 3 0 0");
  assert.ok(warnings === step().warnings && Object.isFrozen(warnings[0].sentences[0].args));
});

test("sessions are independent, and bulk data is a copy", () => {
  const [first, second] = [new Session(SAMPLE), new Session(Buffer.from(`\ufeff${SAMPLE}`, "utf16le"))];
  first.step(2);
  const body = first.data("body");
  first.free();
  first.free();
  assert.throws(() => first.state(), { code: "freed" });
  load(`1\n4000 1\n0\n0${" ".repeat(9e6)}`);
  assert.deepEqual([...body], [1, 1, 1, 2, 1, 3]);
  assert.equal(second.state().step, 0);
  assert.deepEqual([...second.data("path").slice(0, 8)], [1, 2, 1, 4, 2, 5, 2, 2]);
});

test("a character astride two chunks of a long text stays whole", () => {
  assert.throws(() => load(`1 8 ${" ".repeat((1 << 20) - 5)}🐍`), { message: /“🐍”/ });
});

for (const file of ["README.md", "docs/api.md"]) {
  test(`the example in ${file} prints what its comments say`, () => {
    const [code] = codeBlocks(file, "js");
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input: code,
      cwd: root,
      encoding: "utf8",
    });
    assert.deepEqual(printed.split("\n").filter(Boolean), code.match(/(?<=\/\/ ).*/g));
  });
}
