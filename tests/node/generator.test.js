// Tests from examples, on the command line.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, folderWith, PATIENCE, without } from "../support.js";

const needs = { skip: without("gcc") || without("python3") };
const problemOf = (solution, inputs, file = "solution.py") =>
  folderWith({ [file]: solution, ...Object.fromEntries(inputs.map((input, place) => [`${place + 1}.in`, input])) });
const MADE = "made-by-stepjudge";
const ECHO = "import sys\nprint(len(sys.stdin.read()))\n";
const numbersOf = (line) => line.split(" ").map(Number);

/** What a generator prints for many seeds and sizes, each as its lines. */
function inputsOf(generator, sizes = [1, 2, 3, 5, 8, 10, 40, 100]) {
  const calls = sizes.flatMap((size) => Array.from({ length: size < 100 ? 12 : 1 }, (_, seed) => [seed, size]));
  const input = JSON.stringify([[generator, calls]]);
  const options = { input, encoding: "utf8", timeout: PATIENCE, maxBuffer: 1 << 26 };
  const [texts] = JSON.parse(spawnSync("python3", ["src/propose/draw.py"], options).stdout);
  assert.equal(texts.length, calls.length);
  return texts.map((text) => text.trimEnd().split("\n"));
}

const SHAPES = {
  "a permutation": [
    ["4\n2 4 1 3\n", "5\n5 1 4 2 3\n"],
    ([n, list]) =>
      String(numbersOf(list).sort((a, b) => a - b)) === String(Array.from({ length: n }, (_, at) => at + 1)),
  ],
  "a list that ends in 0": [
    ["5 -9 5 0\n", "7 0\n"],
    ([list]) => numbersOf(list).indexOf(0) === numbersOf(list).length - 1,
  ],
  "ranges within a count": [
    ["5 3\n1 4\n2 2\n3 5\n", "8 2\n4 8\n1 6\n"],
    ([head, ...rows]) =>
      rows.length === numbersOf(head)[1] &&
      rows.map(numbersOf).every(([l, r]) => l >= 1 && l <= r && r <= numbersOf(head)[0]),
  ],
  "a maze": [
    ["2 3\nS.#\n..G\n", "3 4\n#..G\n.#..\nS...\n"],
    ([head, ...rows]) =>
      rows.length === numbersOf(head)[0] &&
      rows.every((row) => row.length === numbersOf(head)[1]) &&
      /^(SG|GS)$/.test(rows.join("").replace(/[.#]/g, "")),
  ],
  "a maze with a wall round it": [
    ["3 4\n####\n#S.#\n####\n", "4 5\n#####\n#.#.#\n#..S#\n#####\n"],
    ([, ...rows]) => /^#+(,#[.#S]+#)+,#+$/.test(String(rows)) && String(rows).split("S").length === 2,
  ],
  "a maze from corner to corner": [
    ["2 3\nS.#\n#..\n", "3 4\nS..#\n.#..\n##..\n"],
    ([, ...rows]) => /^S[.#]*\.$/.test(rows.join("")),
  ],
  "a table of distances": [
    ["3\n0 4 7\n4 0 2\n7 2 0\n", "2\n0 5\n5 0\n"],
    ([, ...lines]) =>
      lines.map(numbersOf).every((row, at, rows) => row[at] === 0 && row.every((one, to) => one === rows[to][at])),
  ],
  "a tree": [
    ["4\n1 2\n3 2\n2 4\n", "3\n3 1\n1 2\n"],
    ([n, ...edges]) => {
      const parts = Array.from({ length: Number(n) + 1 }, (_, at) => at);
      const partOf = (at) => (parts[at] === at ? at : partOf(parts[at]));
      for (const [one, other] of edges.map(numbersOf)) parts[partOf(one)] = partOf(other);
      return edges.length === n - 1 && new Set(parts.slice(1).map(partOf)).size === 1;
    },
  ],
  "prices with two decimals": [
    ["2 1.50\n3.25 40.00\n", "3 0.75\n7.10 2.00 19.99\n"],
    (lines) => /^\d+( \d+\.\d\d){2,}$/.test(lines.join(" ")),
  ],
  "the same letters in another order": [["aabcd\n", "dabac\n"], ([word]) => [...word].sort().join("") === "aabcd"],
  "an address": [["ann@home\n", "bo@school\n", "eve@work\n"], ([word]) => /^[a-z]*@[a-z]*$/.test(word)],
  "a first and a last name": [["Ann Lee\n", "Bo Stone\n"], ([line]) => /^[A-Z][a-z]* [A-Z][a-z]*$/.test(line)],
  "a cell of a grid": [
    ["4 3 11\n", "2 5 7\n", "6 6 30\n"],
    ([line]) => numbersOf(line)[2] <= numbersOf(line)[0] * numbersOf(line)[1],
  ],
  "even numbers": [
    ["3\n8 2 8\n", "5\n14 6 2 6 22\n", "5\n4 4 12 16 18\n"],
    ([, list]) => numbersOf(list).every((one) => one % 2 === 0),
  ],
  "pairs and a single": [
    ["5\n7 4 4 9 7\n", "7\n8 3 6 3 5 8 6\n"],
    ([n, list]) => new Set(numbersOf(list)).size === Math.ceil(n / 2),
  ],
  "a code of different digits": [["90817263\n", "05142637\n"], ([code]) => new Set(code).size === 8],
  "a long number": [["70\n", "31415926535897932384626\n"], ([number]) => /^[1-9]\d*$/.test(number)],
  "cases with names and decimals": [
    ["2\n2\nann 7.5\nbob 9\n1\neve 3.25\n", "1\n3\nzoe 10\nmax 4.5\nkim 6\n"],
    ([cases, ...rest]) => {
      for (let left = Number(cases); left > 0; left--)
        if (!rest.splice(0, Number(rest.shift())).every((row) => /^[a-z]+ \d+(\.(25|5|75))?$/.test(row))) return false;
      return rest.length === 0;
    },
  ],
};

for (const [name, [examples, isLegal]] of Object.entries(SHAPES)) {
  test(`the generator for ${name} prints only legal inputs, and many`, needs, () => {
    const inputs = inputsOf(cli(["generator", problemOf(ECHO, examples)]).stdout);
    assert.deepEqual(
      inputs.filter((lines) => !isLegal(lines)),
      [],
    );
    assert.ok(new Set(inputs.map(String)).size > 30);
  });
}

test("a graph's vertices can be made to start from 0", needs, () => {
  const { stdout } = cli(["generator", problemOf(ECHO, ["4 4\n1 2\n3 2\n2 4\n4 1\n", "3 2\n3 1\n1 2\n"])]);
  assert.match(stdout, /join all vertices/);
  assert.ok(inputsOf(stdout.replace("U_MIN = 1", "U_MIN = 0")).some((lines) => lines[1]?.startsWith("0 ")));
});

test("the generator keeps to a statement's formulas and promises", needs, () => {
  const problem = problemOf(ECHO, ["5 7 -2\nhello\n", "3 2 4\nsuburbs\n"]);
  const promises = ["3 ≤ n ≤ |S| ≤ 99", "1 ≤ k < 2n", "-9 ≤ d ≤ 9", "d ≠ 0", "The length of S is odd."];
  writeFileSync(join(problem, "statement.md"), ["Input: n, k and d, and then S.", ...promises].join("\n"));
  const { stdout, stderr } = cli(["generator", problem]);
  assert.match(stderr, /^The length of S is odd\.$/m);
  for (const [head, word] of inputsOf(stdout)) {
    const [n, k, d] = numbersOf(head);
    assert.ok(n >= 3 && n <= word.length && k < 2 * n && d !== 0 && word.length % 2 === 1, `${head} ${word}`);
  }
});

test("the generator keeps to formulas of several values, on one line and in a list", needs, () => {
  const problem = problemOf(ECHO, ["2 9 3\n1 2 4 5\n7 0\n", "3 8 4\n2 5 1 4\n6 1 2\n"]);
  const promises = ["$1 ≤ N ≤ 9$", "$Q - P = S - R$", "$0 ≤ A_i + K < M + 9$", "$1 ≤ N + K ≤ M$", "$A_i ≠ K$"];
  const statement = ["## Input", "$N$ $M$ $K$", "$P$ $Q$ $R$ $S$", "$A_1 … A_N$", "## Constraints", ...promises];
  writeFileSync(join(problem, "statement.md"), statement.join("\n"));
  for (const lines of inputsOf(cli(["generator", problem]).stdout)) {
    const [[n, m, k], [p, q, r, s], list] = lines.map(numbersOf);
    assert.ok(n + k <= m && q - p === s - r && list.every((one) => one + k < m + 9 && one !== k), String(lines));
  }
});

test("the solution narrows a limit where it crashes, and widens one to reach a branch", needs, () => {
  const second = "input()\nprint(sorted(map(int, input().split()))[1])\n";
  assert.match(cli(["generator", problemOf(second, ["3\n7 7 20\n", "4\n15 9 30 15\n"])]).stdout, /^N_MIN = 2$/m);
  const sign = "n = int(input())\nif n < 0:\n    n = -n\nprint(n)\n";
  const { stdout, stderr } = cli(["generator", problemOf(sign, ["3\n", "8\n"])]);
  assert.match(stdout, /^A_MIN = -9$/m);
  assert.match(stderr, /a is a whole number. Least: -9. Most: 9./);
});

test("a branch of the solution brings back what the examples leave out, unless the statement forbids it", needs, () => {
  const proposed = (...problem) => cli(["generator", problemOf(...problem)]).stdout;
  const larger = "a, b = map(int, input().split())\nif a > b:\n    b = a\nprint(b)\n";
  assert.doesNotMatch(proposed(larger, ["4 5\n", "8 12\n"]), /# Rule/);
  const alone = "n = int(input())\nif n == 1:\n    n = 0\nprint(n, input())\n";
  const problem = problemOf(alone, ["2\n7 20\n", "4\n15 9 30 15\n"]);
  assert.match(cli(["generator", problem]).stdout, /^N_MIN = 1$/m);
  writeFileSync(join(problem, "statement.md"), "There are $n$ boxes, and $2 \\le n \\le 100$.\n");
  assert.match(cli(["generator", problem]).stdout, /^N_MIN = 2$/m);
  const sentinel = "a, best = int(input()), -1\nif a > best:\n    best = a\nelse:\n    a = best\nprint(best)\n";
  assert.match(proposed(sentinel, ["3\n", "8\n"]), /^A_MIN = 1$/m);
});

test("a word keeps to the examples' characters if the solution fails on others", needs, () => {
  const solution = "counts = [0] * 10\nfor letter in input():\n    counts[ord(letter) - 97] += 1\nprint(max(counts))\n";
  assert.match(cli(["generator", problemOf(solution, ["jib\n", "head\n"])]).stdout, /^S_LETTERS = "abdehij"$/m);
});

test("a solution that fills a large table first gets a proposal and tests", needs, () => {
  const table = "sums = [0]\nfor i in range(200000):\n    sums.append(sums[-1] + i)\nprint(sums[int(input())])\n";
  const problem = problemOf(table, ["3\n", "8\n"]);
  assert.equal(cli(["generator", problem, "--accept"]).status, 0);
  assert.equal(readdirSync(join(problem, MADE)).length, 7);
});

test("a number stays within a word's length only if the solution needs that", needs, () => {
  const proposed = (last) =>
    cli(["generator", problemOf(`s, k = input(), int(input())\nprint(${last})\n`, ["window\n6\n", "a\n1\n"])]).stdout;
  assert.match(proposed("s[k - 1]"), /^# Rule: a <= len\(s\)$/m);
  assert.doesNotMatch(proposed("s[k % len(s)]"), /# Rule/);
});

test("of two layouts that fit, the one that the solution can read is taken", needs, () => {
  const solution =
    "n = int(input())\nall = input().split()\nfor _ in range(n - 1):\n    a, b = input().split()\nprint(all[n - 1], a)\n";
  const examples = ["4\n5 7 8 3\n2 2\n4 3\n5 9\n", "3\n9 6 8\n7 1\n3 5\n"];
  assert.match(cli(["generator", problemOf(ECHO, examples)]).stderr, /^Then, n times:$/m);
  assert.match(cli(["generator", problemOf(solution, examples)]).stderr, /^Then, n - 1 times:$/m);
});

test("a solution that is stuck on long numbers is not waited for on each of them", needs, () => {
  // Each wait takes seconds, so the command would be stopped long before it had made them all.
  const solution = "import time\nn = int(input())\ntime.sleep(99 * (1000 < n < 10**9))\nprint(n)\n";
  const { stderr } = cli(["generator", problemOf(solution, ["3\n", "1000000000\n"])]);
  assert.match(stderr, /The solution crashes.* runs for long/);
});

test("a teacher's own folder named made holds ordinary tests", needs, () => {
  const problem = folderWith({ "solution.py": ECHO, "made/1.in": "30\n", "made/2.in": "8\n" });
  assert.equal(cli(["generator", problem, "--accept"]).status, 0);
  assert.deepEqual(readdirSync(join(problem, "made")), ["1.in", "2.in"]);
});

test("where no layout fits, it says so and prints nothing", needs, () => {
  const { status, stdout, stderr } = cli(["generator", problemOf(ECHO, ["8 + 1\n", "9 - 3 + 2\n"])]);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /No layout/);
});

const inC = (body) => `#include <stdio.h>\nint a[100000];\nint main() {\n  int n;\n  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);\n  ${body}\n}\n`;
const SUM = 'long long sum = 0;\n  for (int i = 0; i < n; i++) if (a[i] >= 50) sum += a[i];\n  printf("%lld\\n", sum);';
const EXAMPLES = ["3\n7 70 20\n", "4\n95 9 60 95\n"];
const marked = (problem, programs) => {
  const { stdout, stderr } = cli(["judge", problem, folderWith(programs), "--json"]);
  return { scores: JSON.parse(stdout).map(({ score }) => score), stderr };
};

test("made tests cost points only once accepted, and a test that most fail is asked about", needs, () => {
  const problem = problemOf(inC(SUM), EXAMPLES, "solution.c");
  const strict = inC(SUM.replace(">=", ">"));
  const programs = { "ana.c": inC(SUM), "bob.c": strict, "cris.c": strict, "dan.c": strict };
  cli(["generator", problem]);
  assert.deepEqual(marked(problem, programs).scores, [100, 100, 100, 100]);
  assert.match(cli(["generator", problem, "--accept"]).stderr, /We put \d+ small mistakes/);
  assert.equal(readdirSync(join(problem, MADE)).length, 20);
  const { scores, stderr } = marked(problem, programs);
  assert.ok(scores[0] === 100 && scores[1] < 96, String(scores));
  assert.match(stderr, /3 of 4 pupils pass the examples, but fail made-by-stepjudge\/made-\d+.in/);
  assert.match(cli(["generator", problem, "--accept"]).stderr, /made-by-stepjudge already exists/);
});

test("a package would not count made tests, so none are written into it", needs, () => {
  const problem = folderWith({
    "problem.yaml": "name: Sum\n",
    "submissions/accepted/sum.c": inC(SUM),
    "data/secret/1.in": EXAMPLES[0],
    "data/secret/1.ans": "70\n",
  });
  const before = readdirSync(problem);
  const { status, stderr } = cli(["generator", problem, "--accept"]);
  assert.match(stderr, /cannot add tests to another judge's package/);
  assert.deepEqual([status, readdirSync(problem)], [2, before]);
});

test("raised limits give large tests, but none on which the solution overflows", needs, () => {
  const narrow = SUM.replace("long long", "int").replace("%lld", "%d");
  const [wide, faulty] = [SUM, narrow].map((body) => {
    const problem = problemOf(inC(body), EXAMPLES, "solution.c");
    const generator = cli(["generator", problem]).stdout.replace(/N_MAX = \d+/, "N_MAX = 100000");
    writeFileSync(join(problem, "generator.py"), generator.replace(/X_MAX = \d+/, "X_MAX = 10**9"));
    assert.equal(cli(["generator", problem, "--accept"]).status, 0);
    return problem;
  });
  assert.match(readFileSync(join(wide, MADE, "made-20.in"), "utf8"), /^100000\n/);
  assert.ok(marked(wide, { "ana.c": inC(narrow) }).scores[0] < 96);
  assert.deepEqual(marked(faulty, { "ana.c": inC(SUM) }).scores, [100]);
});
