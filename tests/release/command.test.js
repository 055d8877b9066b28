// What release 0.1 promised to users of the command. These tests are never edited to fit a change.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { binary, caseText, cli, fixture, scratch } from "../support.js";
import { observeGen } from "./observe.js";

const cwd = scratch();
const run = (line, input = "") => cli(line.split(" "), { cwd, input });
const text = (name) => readFileSync(join(cwd, name), "utf8");
for (const [name, content] of Object.entries({
  chase: caseText("snake/chases-its-tail.in"),
  warned: "1 8 3 0",
  bad: "1 8 x",
  answer: "1 5 8 1 6\n",
  "wrong.sh": "echo '#1 -1'",
  "slow.sh": "sleep 9",
})) {
  writeFileSync(join(cwd, name), content);
}

for (const [line, input, status, stdout] of [
  ["solve snake chase", "", 0, "1 5 8 1 6\n"],
  ["solve snake chase --tail blocks", "", 0, "1 8 8 1 1\n"],
  ["solve fishing", caseText("fishing/sample-1.in"), 0, "22\n"],
  ["solve darts - --tail moves", caseText("darts/sample.in"), 0, "#1 25\n"],
  ["solve snake warned", "", 0, "1 4\n"],
  ["solve snake bad", "", 1, ""],
  ["solve snake missing", "", 2, ""],
  ["solve chess chase", "", 2, ""],
  ["solve snake chase --tail maybe", "", 2, ""],
  ["validate snake chase --tail blocks", "", 0, ""],
  ["validate snake", "1 8 3 0 0", 0, ""],
  ["validate snake warned", "", 1, ""],
  ["validate snake bad", "", 1, ""],
  ["check snake chase answer", "", 0, /^Accepted/],
  ["check snake - answer", caseText("snake/chases-its-tail.in"), 0, /^Accepted/],
  ["check snake chase -", "1 8 8 1 1", 0, /tail rule/],
  ["check snake chase - --tail moves", "1 8 8 1 1", 1, /tail rule/],
  ["check snake chase -", "1\n5 8 1 6", 1, /layout/],
  ["check snake chase -", "1 6 8 1 7", 1, /one move too many/],
  ["check snake bad answer", "", 1, ""],
  ["check snake - -", "", 2, ""],
  ["gen snake", "", 2, ""],
  ["gen snake --seed 1 --shape none", "", 2, ""],
  ["gen snake --seed 1 --size 7", "", 2, ""],
  ["stress snake", "", 2, ""],
  ["stress snake -- ./missing", "", 2, ""],
  ["--version", "", 0, /^stepjudge \d/],
  ["--help", "", 0, /solve.*validate.*check.*gen.*stress/s],
]) {
  test(`stepjudge ${line} exits with ${status}`, () => {
    const result = run(line, input);
    assert.equal(result.status, status, result.stderr);
    (typeof stdout === "string" ? assert.equal : assert.match)(result.stdout, stdout);
  });
}

test("solve writes the file that -o or --output names", () => {
  for (const flag of ["-o", "--output"]) {
    assert.equal(run(`solve snake chase ${flag} out${flag}`).stdout, "");
    assert.equal(text(`out${flag}`), "1 5 8 1 6\n");
  }
});

test("gen gives the released text for every shape", () => {
  const { gen } = fixture("release-0.1.json");
  assert.deepEqual(Object.fromEntries(Object.keys(gen).map((line) => [line, observeGen(line)])), gen);
});

const needsShell = { skip: process.platform === "win32" && "needs a shell" };

test("stress passes a right program, through either pair of streams or files", needsShell, () => {
  for (const command of ["solve snake", "solve snake snake.in -o snake.out"]) {
    const line = ["stress", "snake", "--runs", "12", "--tail", "moves", "--time-limit", "30", "--", binary];
    const { status, stdout, stderr } = cli([...line, ...command.split(" ")], { cwd });
    assert.deepEqual([status, stdout], [0, ""], stderr);
  }
});

test("stress prints, saves and links the failing input", needsShell, () => {
  const flags = "--runs 3 --seed 5 --save found.in --playground http://localhost/x/";
  const { status, stdout, stderr } = run(`stress darts ${flags} -- sh wrong.sh`);
  assert.equal(status, 1);
  assert.match(stdout, /^1\n1\n-?\d+ -?\d+\n$/);
  assert.equal(text("found.in"), stdout);
  const [, payload] = stderr.match(/http:\/\/localhost\/x\/#v1\.(\S+)/);
  const { problem, input, answer } = JSON.parse(inflateSync(Buffer.from(payload, "base64url")));
  assert.deepEqual([problem, input, answer], ["darts", stdout, "#1 -1\n"]);
});

test("stress fails a slow program, and saves under the problem's name", needsShell, () => {
  assert.equal(run("stress fishing --runs 1 --time-limit 0.05 -- sh slow.sh").status, 1);
  assert.ok(existsSync(join(cwd, "fishing-failure.in")));
});
