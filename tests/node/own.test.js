// A problem of the user's own, on the command line.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { filesOf, folderOf, PROGRAMS } from "../own-problems.js";
import { cli, fixture, folderWith, PATIENCE, read, root, scratch, without } from "../support.js";

const needs = { skip: without("g++") || without("python3") };

function judged(problem, file, source, ...flags) {
  const cwd = folderWith({ [file]: source });
  return JSON.parse(cli(["judge", problem, file, "--json", ...flags], { cwd }).stdout);
}

function packed(problem, ...flags) {
  const target = join(scratch(), "saved.zip");
  const { status, stderr } = cli(["pack", problem, "-o", target, "--layout", "kattis", ...flags]);
  assert.equal(status, 0, stderr);
  return target;
}

const textsIn = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(zip))).map(([path, bytes]) => [path, strFromU8(bytes)]));

const SUM = { "solution.py": "print(sum(map(int, input().split())))\n", "1.in": "1 2\n", "1.out": "3\n" };
const SUM_IN_C = '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }';

for (const [name, { file, right, wrong }] of Object.entries(PROGRAMS)) {
  test(`${name}: a right program scores 100, and a wrong one fails on a small input`, needs, () => {
    // A search with four programs in Python takes half a minute.
    const { "generator.py": _, ...quick } = filesOf(name);
    const [good, bad] = [judged(folderWith(quick), file, right), judged(folderOf(name), file, wrong)];
    assert.deepEqual([good.verdict, good.score, good.ownTests], ["accepted", 100, true]);
    assert.equal(bad.verdict, "wrong-answer");
    assert.ok(bad.score < 100 && bad.failure.input.length < 25, bad.failure.input);
    assert.equal(cli(["solve", folderOf(name)], { input: bad.failure.input }).stdout, bad.failure.expected);
  });

  test(`${name}: its package opens again whole, and passes verifyproblem`, {
    skip: needs.skip || without("verifyproblem") || without("pypy3"),
  }, () => {
    const saved = packed(folderOf(name));
    assert.deepEqual(textsIn(packed(saved)), textsIn(saved));
    const folder = folderWith(textsIn(saved), join(scratch(), name));
    const options = { encoding: "utf8", timeout: PATIENCE };
    const { status, stdout } = spawnSync("verifyproblem", [folder, "-p", "config", "data", "submissions"], options);
    assert.equal(status, 0, stdout);
  });
}

test("stress finds a small failure with the generator, and passes a right program", needs, () => {
  const cwd = folderWith({ "right.cpp": PROGRAMS.ant.right, "wrong.cpp": PROGRAMS.ant.wrong });
  const [right, wrong] = ["right.cpp", "wrong.cpp"].map((file) =>
    cli(["stress", folderOf("ant"), file, "--runs", "20"], { cwd }),
  );
  assert.match(right.stderr, /right on all 25 inputs/);
  assert.ok(wrong.status === 1 && wrong.stdout.length < 30, wrong.stdout);
});

test("a program that fails only beyond the tests gets 99, and its summary says why", needs, () => {
  const small = PROGRAMS.ant.right.replace("[62][62]", "[62][16]");
  const { score, summary } = judged(folderOf("ant"), "a.cpp", small);
  assert.deepEqual([score, summary.code], [99, "judge.beyond-points"]);
});

test("a pupil's copy has no solution and no generator, and still gives the score and a small failure", needs, () => {
  const [copy, { file, wrong }] = [packed(folderOf("ant"), "--for-pupils"), PROGRAMS.ant];
  assert.doesNotMatch(JSON.stringify(textsIn(copy)), /include|tiles\[/);
  const [teacher, pupil] = [folderOf("ant"), copy].map((problem) => judged(problem, file, wrong));
  assert.equal(pupil.score, teacher.score);
  assert.ok(pupil.failure.input.length < 25);
  assert.match(cli(["solve", copy], { input: "1 1 77\n1 1\n.\n" }).stderr, /has no solution/);
});

test("a package of format 1 opens whole", needs, () => {
  const frozen = join(root, "tests/fixtures/package-v1");
  const again = textsIn(packed(frozen));
  const paths = readdirSync(frozen, { recursive: true }).filter((path) => /\.(in|ans|md)$|r\.py$|solution/.test(path));
  assert.ok(paths.length > 8);
  for (const path of paths) assert.equal(again[path], read("tests/fixtures/package-v1", path), path);
  const { version, flags, hasKattisChecker, ...kept } = fixture("package-v1/stepjudge.json");
  const now = JSON.parse(again["stepjudge.json"]);
  assert.deepEqual({ ...now, ...kept, flags: null, protocol: "testlib" }, now);
});

test("a package of format 2 opens whole", needs, () => {
  const again = textsIn(packed(join(root, "tests/fixtures/package-v2")));
  assert.deepEqual(JSON.parse(again["stepjudge.json"]), fixture("package-v2/stepjudge.json"));
});

test("DOMjudge can build a checker with its adapter, which passes on its verdicts and its failure", needs, () => {
  const inC = (verdict) => `#include <stdio.h>
    int main(int count, char **names) { int got = 0; fscanf(fopen(names[2 + ${verdict.includes("printf") ? 1 : 0}], "r"), "%d", &got); ${verdict} }`;
  for (const checker of [
    { "checker.c": inC("return got == 77 ? 3 : got != 3;") },
    { "attachments/checker.cpp": inC('printf("%g", got == 77 ? 0.5 : got == 3);') },
    { "checker.py": "import sys\ngot = open(sys.argv[2]).read()\nassert got != '77'\nsys.exit(got.strip() != '3')" },
  ]) {
    const pack = scratch();
    assert.equal(cli(["pack", folderWith({ ...SUM, ...checker }), "-o", pack, "--layout", "domjudge"]).status, 0);
    const options = { cwd: join(pack, "output_validators/checker"), timeout: PATIENCE };
    assert.equal(spawnSync("./build", options).status, 0);
    const files = [join(pack, "data/sample/1.in"), join(pack, "data/sample/1.ans"), `${scratch()}/`];
    const statuses = ["3", "4", "77"].map((input) => spawnSync("./run", files, { ...options, input }).status);
    assert.deepEqual(statuses, [42, 43, 1]);
  }
});

for (const problem of ["snake", "fishing", "darts"]) {
  test(`stepjudge's own Kattis pack of ${problem} reads back, and gives the model solution 100`, needs, () => {
    const model = read(`src/problems/${problem}/handouts/model.cpp`);
    assert.equal(judged(packed(problem, "--tests", "12"), "a.cpp", model).score, 100);
  });
}

test("what is wrong with a problem is told by file", needs, () => {
  const YAML = { "data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n" };
  for (const [files, words] of [
    [{ ...SUM, "solution.py": "print(" }, /solution\.py does not compile: line 1/],
    [{ ...SUM, "2.in": "2 2\n", "2.out": "5\n" }, /solution\.py disagrees with the answer to 2\.in/],
    [{ ...SUM, "2.in": "2 x\n" }, /solution\.py fails on 2\.in.*ValueError/],
    [{ ...SUM, "generator.py": "print(1, 2)" }, /generator\.py gives the same input for every seed/],
    [{ ...SUM, "generator.py": "print(1 // 0)" }, /generator\.py fails with seed 1 and size 1/],
    [{ ...SUM, "checker.py": "exit(1)" }, /checker\.py refuses the answer that comes with 1\.in/],
    [{ ...SUM, "checker.pas": "begin end." }, /checker\.pas cannot be run/],
    [{ "1.in": "1 2\n" }, /1\.in has no answer/],
    [{ "notes.docx": "" }, /No solution and no tests/],
    [{ ...YAML, "problem.yaml": "type: interactive" }, /problem\.yaml shows that this problem is interactive/],
    [{ ...YAML, "problem.yaml": "validation: custom" }, /none was found/],
    [{ ...YAML, "problem.yaml": "name: [" }, /problem\.yaml could not be read/],
    [{ ...SUM, "stepjudge.json": '{"version": 3}' }, /newer version of stepjudge/],
  ]) {
    const { status, stdout, stderr } = cli(["audit", folderWith(files)]);
    assert.match(stdout + stderr, words);
    assert.notEqual(status, 0);
  }
  assert.equal(cli(["audit", folderWith(SUM)]).status, 0);
});

test("a wrong answer among the tests blames the problem, and not a right program", needs, () => {
  const result = judged(folderWith({ ...SUM, "2.in": "2 2\n", "2.out": "5\n" }), "a.c", SUM_IN_C);
  assert.match(result.error, /solution\.py disagrees with the answer to 2\.in/);
  assert.equal(result.score, undefined);
});

test("a current Kattis package has its groups, its limits and its validator", needs, () => {
  const validator = `import sys
sys.exit(42 if abs(int(input()) - int(open(sys.argv[2]).read())) <= int(sys.argv[4]) else 43)`;
  const problem = folderWith({
    "problem.yaml":
      "problem_format_version: 2023-07-draft\nname: { en: Near }\ntype: scoring\nlimits: { time_limit: 2 }",
    "output_validator/near.py": validator,
    "data/sample/test_group.yaml": "output_validator_args: ['1']",
    "data/secret/test_group.yaml": "output_validator_args: ['1']",
    "data/secret/a/test_group.yaml": "max_score: 30",
    "data/secret/b/test_group.yaml": "max_score: 70",
    ...Object.fromEntries(
      ["sample/1", "secret/a/1", "secret/b/1", "secret/b/2"].flatMap((stem, place) => [
        [`data/${stem}.in`, `${place} 0\n`],
        [`data/${stem}.ans`, `${place}\n`],
      ]),
    ),
  });
  const { problem: name, score } = judged(problem, "a.py", "print(1)");
  assert.deepEqual([name, score], ["near", 30]);
});

test("a Java solution, a Windows ZIP and a folder named as a built-in problem all serve", {
  skip: needs.skip || without("javac"),
}, () => {
  const java = `public class Main { public static void main(String[] a) {
    var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }`;
  const cwd = folderWith({ "snake/solution.java": java, "snake/1.in": "1 2\r\n" });
  writeFileSync(
    join(cwd, "P.ZIP"),
    zipSync({ "p/solution.java": Buffer.from(java), "p/1.in": Buffer.from("\ufeff1 2") }),
  );
  for (const problem of ["./snake", "P.ZIP"])
    assert.equal(cli(["solve", problem], { cwd, input: "20 22" }).stdout, "42\n");
  assert.equal(cli(["solve", "snake"], { cwd, input: "20 22" }).status, 1);
});

test("a class is marked on the user's problem, and a built-in problem with the user's tests", needs, () => {
  const { right, wrong } = PROGRAMS.ant;
  const cwd = folderWith({
    "6B/Ana.cpp": right,
    "6B/Bob.cpp": wrong,
    "own/1.in": "1\n1\n0 0\n",
    "own/2.in": "1\n1\n200 0\n",
  });
  const rows = JSON.parse(cli(["judge", folderOf("ant"), "6B", "--json"], { cwd }).stdout);
  assert.deepEqual(
    rows.map(({ score }) => score),
    [100, judged(folderOf("ant"), "a.cpp", wrong).score],
  );

  const tests = ["--tests", join(cwd, "own")];
  assert.equal(judged("darts", "a.py", 'print("#1 10")', ...tests).score, 50);
  writeFileSync(join(cwd, "own/2.out"), "#1 7\n");
  assert.match(cli(["judge", "darts", "6B", ...tests], { cwd }).stderr, /2\.out is not the right answer/);
});

test("the examples have no fault", needs, () => {
  for (const name of Object.keys(PROGRAMS)) {
    assert.match(cli(["audit", folderWith(filesOf(name))]).stdout, /^No fault was found/);
  }
});
