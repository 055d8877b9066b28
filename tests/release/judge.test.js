// What release 0.1 promised of `stepjudge judge`: its flags, its exit status, and the fields of its JSON. The wording,
// the tests and how much is explained may change. These tests are never edited to fit a change.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, cli, read, scratch, without } from "../support.js";

// A type is a name that `typeof` gives, a function that checks, a list of one type, or an object with some fields.
const orNull = (type) => (value, path) => value === null || assertType(value, type, path);
const pair = (first, second) => (value, path) => assertType(value, { 0: first, 1: second }, path);

const MESSAGE = { code: "string", message: "string", args: {} };
const FAILURE = {
  input: "string",
  expected: "string",
  got: "string",
  step: orNull("number"),
  when: orNull(["string"]),
  failsOtherwise: "boolean",
  limit: orNull({ quantity: "string", lastRight: "number", firstWrong: "number" }),
  fault: orNull({ line: orNull("number"), sentence: MESSAGE }),
  option: orNull(pair("string", "string")),
  growsWith: ["string"],
  mistakes: ["string"],
  symptoms: [MESSAGE],
  causes: [MESSAGE],
  lastWords: "string",
  picture: orNull(pair("string", MESSAGE)),
};
const REPORT = {
  name: "string",
  problem: "string",
  verdict: "string",
  score: "number",
  groups: [{ name: MESSAGE, passed: "number", tests: "number", score: "number", points: "number" }],
  summary: MESSAGE,
  notes: [MESSAGE],
  failure: orNull(FAILURE),
};

function assertType(value, type, path) {
  if (typeof type === "string") {
    assert.equal(typeof value, type, `${path} is no ${type}`);
  } else if (typeof type === "function") {
    type(value, path);
  } else if (Array.isArray(type)) {
    assert.ok(Array.isArray(value), `${path} is no list`);
    for (const item of value) assertType(item, type[0], `${path}[]`);
  } else {
    assert.ok(value && typeof value === "object", `${path} is no object`);
    for (const [field, inner] of Object.entries(type)) assertType(value[field], inner, `${path}.${field}`);
  }
}

const cwd = scratch();
const DARTS = read("tests/fixtures/programs/darts.c");
mkdirSync(join(cwd, "class"));
for (const [name, content] of Object.entries({
  "snake.cpp": read("tests/fixtures/programs/snake-leaves-the-board.cpp"),
  "class/right.c": DARTS,
  "class/unfinished.c": "int main( {",
  "layout.c": DARTS.replace("#%d %ld", "#%d\\n%ld"),
  "narrow.c": DARTS.replace("long total", "short total").replace("%ld", "%d"),
  "crash.sh": "echo farewell >&2; exit 3",
  "endless.sh": "while :; do :; done",
  "essay.txt": "No program.",
})) {
  writeFileSync(join(cwd, name), content);
}

const needsTools = { skip: (process.platform === "win32" && "needs a shell") || without("g++") };
const run = (line, ...words) => cli([...line.split(" "), ...words], { cwd });

/** The report on one program, held to what is promised of every report. */
function judged(problem, line, ...words) {
  const { status, stdout, stderr } = run(`judge ${problem} --json ${line}`, ...words);
  assert.ok(stdout, stderr);
  const report = JSON.parse(stdout);
  assertType(report, REPORT, "report");
  const { verdict, score, failure } = report;
  assert.deepEqual([report.problem, status], [problem, verdict === "accepted" ? 0 : 1]);
  assert.ok(Number.isInteger(score) && score >= 0 && score <= 100, `a score of ${score}`);
  assert.equal(failure === null, ["accepted", "compile-error"].includes(verdict));
  if (failure) {
    const [options, input] = [failure.option ? [`--${failure.option[0]}`, failure.option[1]] : [], failure.input];
    assert.equal(cli(["validate", problem, ...options], { input }).status, 0);
    assert.equal(cli(["solve", problem, ...options], { input }).stdout, failure.expected);
  }
  return report;
}

test("a right source is accepted with 100, which is the sum of its groups", needsTools, () => {
  const { name, verdict, score, groups } = judged("darts", "class/right.c");
  assert.deepEqual([name.endsWith("right.c"), verdict, score], [true, "accepted", 100]);
  const sum = (field) => groups.reduce((total, group) => total + group[field], 0);
  assert.deepEqual([sum("score"), sum("points"), sum("passed")], [100, 100, sum("tests")]);
});

test("a right command is accepted, and the score is printed", () => {
  const { status, stdout } = run("judge fishing --time-limit 30 --", binary, "solve", "fishing");
  assert.deepEqual([status, /\b100\b/.test(stdout)], [0, true]);
});

test("a wrong answer has its input, both answers and its first wrong step, and is saved", needsTools, () => {
  const { verdict, score, failure } = judged("snake", "snake.cpp --tail blocks --save found.in --playground http://x/");
  const { input, expected, got, step } = failure;
  assert.deepEqual([verdict, score < 100], ["wrong-answer", true]);
  assert.deepEqual(
    { input, expected, got, step },
    { input: "1\n8 8\n0\n0\n", expected: "1 1\n", got: "1 9\n", step: 8 },
  );
  assert.equal(readFileSync(join(cwd, "found.in"), "utf8"), input);
});

test("a failure that comes with size has a limit", needsTools, () => {
  const { verdict, failure } = judged("darts", "narrow.c");
  assert.equal(verdict, "wrong-answer");
  assert.ok(failure.limit.lastRight < failure.limit.firstWrong);
});

test("the right values on the wrong lines are wrong-layout", needsTools, () => {
  assert.equal(judged("darts", "layout.c").verdict, "wrong-layout");
});

test("an exit status but 0 is a crash, with the end of standard error", needsTools, () => {
  const { verdict, score, failure } = judged("darts", "-- sh crash.sh");
  assert.deepEqual([verdict, score, failure.lastWords.trim()], ["crash", 0, "farewell"]);
});

test("a program that never ends is too-slow", needsTools, () => {
  const { verdict, score } = judged("darts", "--time-limit 0.05 -- sh endless.sh");
  assert.deepEqual([verdict, score], ["too-slow", 0]);
});

test("a source that does not compile has the compiler's words", needsTools, () => {
  const { verdict, score, compiler } = judged("darts", "class/unfinished.c");
  assert.deepEqual([verdict, score], ["compile-error", 0]);
  assert.match(compiler, /unfinished\.c:1/);
});

test("a class is a list and a CSV file, and what cannot be judged has an error and no mark", needsTools, () => {
  const { status, stdout } = run("judge darts class essay.txt --json --csv marks.csv");
  const rows = JSON.parse(stdout);
  assert.equal(status, 1);
  assert.deepEqual(
    rows.map(({ name, verdict, score, error }) => [name.replace("class/", ""), verdict, score, typeof error]),
    [
      ["right.c", "accepted", 100, "undefined"],
      ["unfinished.c", "compile-error", 0, "undefined"],
      ["essay.txt", undefined, undefined, "string"],
    ],
  );
  for (const row of rows.slice(0, 2)) assertType(row, REPORT, row.name);
  const [header, ...lines] = readFileSync(join(cwd, "marks.csv"), "utf8").trimEnd().split("\r\n");
  assert.equal(header, "\ufeffname,score (unofficial tests),cause");
  assert.deepEqual(
    lines.map((line) => line.match(/^"(.*?)",(\d*),".+"$/).slice(1)),
    rows.map(({ name, score }) => [name, String(score ?? "")]),
  );
});

for (const line of [
  "judge darts",
  "judge chess class/right.c",
  "judge darts missing.c",
  "judge darts essay.txt",
  "judge darts -- ./missing",
  "judge darts class/right.c -- sh crash.sh",
  "judge darts class/right.c --time-limit 0",
]) {
  test(`stepjudge ${line} exits with 2`, () => assert.equal(run(line).status, 2));
}
