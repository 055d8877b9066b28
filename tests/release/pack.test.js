// What release 0.1 promised of `stepjudge pack` and `stepjudge audit`: their flags, their exit status, and the files of
// a pack. Which tests a pack holds may change. These tests are never edited to fit a change.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { cli, scratch } from "../support.js";

const cwd = scratch();
const run = (line, input) => cli(line.split(" "), { cwd, input });

/** The files that `pack` writes, as text by their paths. */
function packed(line) {
  const folder = join(scratch(), "pack");
  const { status, stdout, stderr } = cli(["pack", ...line.split(" "), "-o", folder], { cwd });
  assert.deepEqual([status, stdout], [0, ""], stderr);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

function assertAnswered(problem, input, answer) {
  assert.equal(run(`validate ${problem} --strict`, input).status, 0);
  assert.equal(run(`solve ${problem}`, input).stdout, answer);
}

for (const problem of ["snake", "fishing", "darts"]) {
  test(`a pack of ${problem} is numbered pairs of legal inputs and right answers, with points that make 100`, () => {
    const { "points.csv": points, ...files } = packed(`${problem} --tests 12`);
    const numbers = Array.from({ length: 12 }, (_, place) => String(place + 1).padStart(2, "0"));
    assert.deepEqual(
      Object.keys(files).sort(),
      numbers.flatMap((number) => [`${number}.in`, `${number}.out`]),
    );
    for (const number of numbers) assertAnswered(problem, files[`${number}.in`], files[`${number}.out`]);

    const [header, ...lines] = points.trimEnd().split("\r\n");
    assert.equal(header, "\ufeffgroup,points,first test,last test");
    const groups = lines.map((line) => line.match(/^".+",(\d+),(\d\d),(\d\d)$/).slice(1));
    const total = groups.reduce((sum, [points]) => sum + Number(points), 0);
    const covered = groups.flatMap(([, first, last]) => numbers.slice(first - 1, Number(last)));
    assert.deepEqual([total, covered], [100, numbers]);
  });
}

test("a Kattis pack is a scoring problem in the legacy format", () => {
  const files = packed("fishing --tests 12 --layout kattis");
  for (const path of [
    "domjudge-problem.ini",
    "problem_statement/problem.en.tex",
    "submissions/accepted/model.cpp",
    "data/testdata.yaml",
    "data/secret/testdata.yaml",
    "data/sample/01.in",
  ]) {
    assert.ok(files[path], path);
  }
  assert.match(files["problem.yaml"], /^type: scoring$/m);
  const secret = Object.keys(files).filter((path) => /^data\/secret\/[^/]+\/\d+\.in$/.test(path));
  assert.equal(secret.length, 12);
  for (const path of secret) {
    assertAnswered("fishing", files[path], files[path.replace(/in$/, "ans")]);
    assert.match(files[path.replace(/\d+\.in$/, "testdata.yaml")], /^accept_score: \d+$/m);
  }
});

test("a seed gives the same pack again, and another seed another", () => {
  const [first, again, other] = [5, 5, 6].map((seed) => JSON.stringify(packed(`fishing --tests 12 --seed ${seed}`)));
  assert.deepEqual([first === again, first === other], [true, false]);
});

test("a ZIP file holds what a folder does, --add puts one's own input in, and the audit passes", () => {
  const mine = "2 2 1\n1 2 0 1 77\n";
  writeFileSync(join(cwd, "mine.in"), mine);
  const files = packed("fishing --layout pairs --add mine.in");
  assert.ok(Object.values(files).includes(mine));
  assert.equal(run("pack fishing --add mine.in --output all.zip").status, 0);
  const zipped = Object.entries(unzipSync(readFileSync(join(cwd, "all.zip"))));
  assert.deepEqual(Object.fromEntries(zipped.map(([path, bytes]) => [path, Buffer.from(bytes).toString()])), files);
  assert.equal(run("audit fishing all.zip").status, 0);
});

for (const [line, status] of [
  ["pack snake --tests 12 --tail blocks -o blocks", 0],
  ["pack fishing --tests 1 -o few", 1],
  ["pack fishing", 2],
  ["pack fishing --layout heap -o heap", 2],
  ["pack fishing -o .", 2],
  ["audit fishing missing", 2],
]) {
  test(`stepjudge ${line} exits with ${status}`, () => assert.equal(run(line).status, status));
}

const [INPUT, ANSWER] = ["1\n8 3\n0\n0\n", "1 4\n"];
const CHASE = "3\n8 20\n0\n7\n1 2\n1 3\n1 4\n1 5\n1 6\n1 7\n1 8\n";

function audit(files, ...flags) {
  const folder = join(scratch(), "tests");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return cli(["audit", "snake", folder, ...flags]);
}

for (const [input, answer] of [
  ...["out", "ok", "ans", "sol", "a"].map((extension) => ["1.in", `1.${extension}`]),
  ["input1.txt", "output1.txt"],
  ["01", "01.a"],
]) {
  test(`audit pairs ${input} with ${answer}, and fails on a wrong answer but not on what the tests lack`, () => {
    const [right, wrong] = [ANSWER, "1 5\n"].map((text) => audit({ [input]: INPUT, [answer]: text }));
    assert.deepEqual([right.status, wrong.status, wrong.stdout.includes(answer)], [0, 1, true]);
  });
}

for (const [fault, files] of Object.entries({
  "an illegal input": { "1.in": "1\n7 3\n0\n0\n", "1.out": ANSWER },
  "a missing answer": { "1.in": INPUT },
  "an input on one line": { "1.in": "1 8 3 0 0\n", "1.out": ANSWER },
  "an open rule": { "1.in": CHASE, "1.out": "1 5 8 1 6\n" },
})) {
  test(`audit fails on ${fault}`, () => assert.equal(audit(files).status, 1));
}

test("audit takes an open rule that --tail settles", () => {
  assert.equal(audit({ "1.in": CHASE, "1.out": "1 8 8 1 1\n" }, "--tail", "blocks").status, 0);
});
