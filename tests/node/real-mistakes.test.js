// The kinds of mistake that beginners make, each in a short program of our own, on a problem with two or three tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, folderWith, without } from "../support.js";

const needs = { skip: without("g++") || without("python3") };
const inC = (...lines) => ["#include <stdio.h>", "int main() {", ...lines, "}", ""].join("\n");
const inCpp = (...lines) => ["#include <iostream>", "using namespace std; int main() {", ...lines, "}", ""].join("\n");
const problemOf = (solution, inputs) =>
  folderWith({
    "solution.c": solution,
    ...Object.fromEntries(inputs.map((input, at) => [`${at + 1}.in`, `${input}\n`])),
  });

const READ = 'int a, b; scanf("%d %d", &a, &b);';
const PAIRS = ["7 2", "3 9", "12 5"];
const CLOCK = problemOf(inC(READ, 'printf("Time: %02d:%02d\\n", a, b);'), PAIRS);
const BOTH = problemOf(inC(READ, 'printf("%d %d\\n", a + b, a * b);'), PAIRS);
const MEAN = problemOf(inC(READ, 'printf("%.2f\\n", (a + b) / 2.0);'), PAIRS);
const LARGER = problemOf(inC(READ, 'puts(a > b ? "yes" : "no");'), PAIRS);
const SUM_TO = problemOf(inC('int n; scanf("%d", &n);', 'printf("%d\\n", n * (n + 1) / 2);'), ["4", "7"]);
const PAIR = "a, b = map(int, input().split())";

function failureOf(problem, source) {
  const name = source.includes("iostream") ? "a.cpp" : source.includes("#include") ? "a.c" : "a.py";
  return JSON.parse(cli(["judge", problem, name, "--lines", "--json"], { cwd: folderWith({ [name]: source }) }).stdout)
    .failure;
}
const told = (lines) =>
  lines
    .map(({ line, basis, sentence, help }) => `${line} ${basis} ${sentence.message} => ${help?.new ?? ""}`)
    .join("\n");

const CASES = {
  padding: [CLOCK, inC(READ, 'printf("Time: %2d:%2d\\n", a, b);'), /^4 mend .*values are right.* => .*%02d:%02d/],
  "a question": [
    BOTH,
    'a, b = map(int, input("Numbers? ").split())\nprint(a + b, a * b)',
    /^1 mend .*“Numbers\?”.*input\(\)/,
  ],
  "a missing space": [
    BOTH,
    inCpp("int a, b; cin >> a >> b;", "cout << a + b << a * b << endl;"),
    /^4 mend .*<< " " <</,
  ],
  decimals: [MEAN, `${PAIR}\nprint((a + b) / 2)`, /^2 mend .*decimals.*:\.2f/],
  "one slip on two lines": [
    LARGER,
    inC(READ, 'if (a > b) printf("Yes");', 'else printf("No");'),
    /^4 mend .*Capital.*"yes".*\n.*"no".*\n5 suspect/,
  ],
  "a wrong branch, which is no misspelling": [
    LARGER,
    `${PAIR}\nif a < b:\n  print("yes")\nelse:\n  print("no")`,
    /^2 mend One change/,
  ],
  "a division of whole numbers": [
    MEAN,
    inC(READ, "double mean = (a + b) / 2;", 'printf("%.2f", mean);'),
    /^4 mend .*(2\.0|\(double\))/,
  ],
  "a variable with no value": [
    SUM_TO,
    inC("int n, sum;", 'scanf("%d", &n); sum += 1000;', 'printf("%d", sum - 1000 + n * (n + 1) / 2 + 1);'),
    /^(?!.* mend ).*^3 suspect sum gets no value here, and line 4 uses it/ms,
  ],
  "a variable with no value, and then a division of whole numbers": [
    MEAN,
    inC("int a, b, sum;", 'scanf("%d %d", &a, &b); sum += a + b;', "double mean = sum / 2;", 'printf("%.2f", mean);'),
    /^3 suspect sum gets no value here.* There is more than one mistake.*sum = 0.*\n5 suspect There is more than one/,
  ],
  "a sum with no start in Python": [
    SUM_TO,
    "n = int(input())\nfor i in range(n + 1):\n  total += i\nprint(total)",
    /^1 mend total gets no value here, and line 3 uses it.*\ntotal = 0/,
  ],
  "a format for whole numbers on a double": [
    MEAN,
    inC(READ, "double mean = (a + b) / 2.0;", 'printf("%d", mean);'),
    /^5 mend %d does not fit the type of mean.*"%\.2f"/,
  ],
  "an array that is far too small": [
    problemOf(inC('int n; scanf("%d", &n);', 'printf("%d\\n", n);'), ["4", "90000"]),
    inC("static int seen[10];", 'int n; scanf("%d", &n);', "seen[n]++;", 'printf("%d", seen[0] + n * seen[n]);'),
    /^3 mend .*too small/,
  ],
  "a stray semicolon": [
    SUM_TO,
    inC('int n, i, sum = 0; scanf("%d", &n);', "for (i = 1; i <= n; i++);", "  sum += i;", 'printf("%d", sum);'),
    /^4 mend The semicolon/,
  ],
  "a debug line and a wrong operator": [
    BOTH,
    `${PAIR}\nprint("got", a)\ns = a - b\nprint(s, a * b)`,
    /^2 printed .*“got 7”.*\n3 suspect There is more than one mistake.*a \+ b/,
  ],
  "two wrong operators": [
    BOTH,
    inC(READ, "int s = a - b;", "int p = a % b;", 'printf("%d %d", s, p);'),
    /^[45] suspect There is more than one mistake.*\n[45] suspect There is more than one/,
  ],
  "a slip beside a prototype and the program's own max": [
    BOTH,
    inC(READ, 'printf("%d %d", max(a - b, 0), a * b);').replace(
      "int main",
      "int first(int list[]); int max(int x, int y) { return x > y ? x : y; } int main",
    ),
    /^4 mend .*a \+ b/,
  ],
  "a wrong number in a macro": [
    MEAN,
    inC(READ, 'printf("%.2f", (a + b) / (double)COUNT);').replace("\n", "\n#define COUNT 3\n"),
    /^2 mend .* => #define COUNT 2/,
  ],
  "a missing else": [
    LARGER,
    inC(READ, "if (a > b) {", '  puts("yes");', "}"),
    /^6 mend Something is missing after .*else printf\("no\\n"\);/s,
  ],
  "a print that is removed, and not emptied": [
    LARGER,
    `${PAIR}\nprint("no")\nprint("yes" if a > b else "no")`,
    /^2 mend (?!.*print\(""\))/s,
  ],
  "a list in the place of a number": [SUM_TO, "n = int(input())\nall = [n, 1]\nprint(all)", /^3 printed/],
  "the end of a program that prints nothing": [
    SUM_TO,
    "n = int(input())\nn = n * (n + 1) // 2",
    /^2 suspect The program printed nothing/,
  ],
  "a program that does not read": [SUM_TO, "n = 100\nprint(n * (n + 1) // 2)", /^1 suspect We found no place/m],
  "one line in 500": [
    BOTH,
    [
      PAIR,
      ...Array.from({ length: 250 }, (_, at) => `def f${at}(x):\n  return x * ${at} + x // 3`),
      "print(a - b, a * b)",
    ].join("\n"),
    /^502 mend/,
  ],
};

for (const [kind, [problem, source, expected]] of Object.entries(CASES))
  test(`it names ${kind}`, needs, () => assert.match(told(failureOf(problem, source).where), expected));

test("a change that passes the tests by luck is not called enough, and the value can be followed back", needs, () => {
  const cubes = problemOf(inC('int n; scanf("%d", &n);', 'printf("%d\\n", n * n * n + 7 * n);'), ["1"]);
  const { where, trail } = failureOf(cubes, "n = int(input())\nunused = 4\nm = n + 6\nprint(m)");
  assert.ok(where.length > 0 && where.every(({ basis }) => basis !== "mend"), told(where));
  assert.deepEqual(
    trail.map(({ line }) => line),
    [4, 3, 1],
  );
});

test("for missing output, it names the condition that skipped the print", needs, () => {
  const { trail } = failureOf(LARGER, `${PAIR}\nif a > b:\n  print("yes")`);
  assert.match(told(trail), /^2 suspect The output ends too early/);
});

test("a print is not called needless just because the output is one word without it too", needs, () => {
  const problem = folderWith({ "1.in": "axyb\n", "1.out": "auvb\n", "2.in": "xyc\n", "2.out": "uvc\n" });
  const source = [
    "s, at = input(), 0",
    "while at < len(s):",
    "  if s[at:at + 2] == 'xy':",
    "    print(s[0:0] + 'uv', end='')",
    "    at += 1",
    "  else:",
    "    print(s[at], end='')",
    "    at += 1",
  ];
  assert.match(told(failureOf(problem, source.join("\n")).where), /^5 /);
});

test("where only the spaces are wrong and no text can mend them, the print comes first", needs, () => {
  const { where } = failureOf(BOTH, `${PAIR}\nfirst = str(a + b)\nprint(first + str(a * b))`);
  assert.match(told(where), /^3 printed .* only your spaces and line breaks are wrong/);
});

test("a change of text is not called enough if a new input shows a second mistake", needs, () => {
  const { where } = failureOf(LARGER, `${PAIR}\nprint("Yes" if a >= b else "no")`);
  assert.match(told(where), /^2 printed .*Capital.* may have another mistake too.* => .*"yes"/);
});
