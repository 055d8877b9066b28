// `stepjudge judge --lines`: the search for the faulty line, with real compilers.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { binary, changed, cli, folderWith, PATIENCE, scratch, until, without } from "../support.js";

const needs = (program) => ({ skip: without(program) });

/** The first line named, as the terminal prints it, and as the JSON has it. */
function first(problem, name, source) {
  const { stdout } = cli(["judge", problem, name, "--lines", "--json"], { cwd: folderWith({ [name]: source }) });
  const [{ line, basis, sentence }] = JSON.parse(stdout).failure.where;
  return `${line} ${basis} ${sentence.message}`;
}

/** What is changed in a solution, and what is said first. */
const KINDS = {
  "a statement that is left out": [["        taken[next] = 1;\n", ""], /^\d+ mend Something is missing/],
  "two statements in the wrong order": [
    ["dy = dx;\n            dx = -old;", "dx = -old;\n            dy = dx;"],
    /^4[34] mend One change/,
  ],
  "an array that is too small": [["RING 50001", "RING 5001"], /^4 mend .* too small/],
  "a slow loop": [
    [
      "        if (taken[next])",
      "        for (volatile int k = 0; k < length; k++) taken[0] += 0;\n        if (taken[next])",
    ],
    /^49 busy Most of the time goes into this loop\. It went round at least \d0+ times/,
  ],
};
for (const [kind, [slip, said]] of Object.entries(KINDS)) {
  test(`it finds ${kind}`, needs("gcc"), () =>
    assert.match(first("snake", "a.c", changed("snake/ring.c", slip)), said),
  );
}

const DOUBLE = {
  "solution.py": "print(2 * int(input()))",
  "1.in": "2\n",
  "1.out": "4\n",
  "2.in": "7\n",
  "2.out": "14\n",
  "3.in": "0\n",
  "3.out": "0\n",
};

test("in Python, the text shows the change, and a class's table has the line", needs("python3"), () => {
  const [problem, cwd] = [
    folderWith(DOUBLE),
    folderWith({ "ana.py": "n = int(input())\nprint(n + 2)\n", "bob.py": "\n1 / 0" }),
  ];
  const alone = cli(["judge", problem, "ana.py", "--lines"], { cwd });
  assert.match(
    alone.stdout,
    /Where to look:\n {2}Line 2: One change.*\n.*\n +print\(n \+ 2\)\n.*\n +print\(n \+ n\)\n/,
  );
  assert.doesNotMatch(alone.stderr, /--lines/);
  const rows = cli(["judge", problem, ".", "--lines"], { cwd }).stdout.split("\n");
  assert.match(rows[1], /^ana\.py +33 .* Line 2: One change/);
  assert.equal(rows[2].match(/Line 2 stops the program/g).length, 1);
});

test("a search that is stopped says that it is not complete", needs("python3"), async () => {
  const cwd = scratch();
  // Each run takes a while, so the search is still under way when it is stopped.
  writeFileSync(join(cwd, "a.py"), "import time\ntime.sleep(0.1)\nprint(int(input()) ** 3 + 31)\n");
  const child = spawn(binary, ["judge", folderWith(DOUBLE), "a.py", "--lines"], { cwd });
  const printed = text(child.stdout);
  let told = "";
  child.stderr.on("data", (chunk) => (told += chunk));
  await until(() => told.includes("Looking for the line"));
  child.kill("SIGINT");
  assert.match(await printed, /Where to look:\n.*The search ended before it had tried every change\./s);
});

test("it says why it could not search, and takes no command", needs("javac"), () => {
  const source = 'class Main { public static void main(String[] a) { System.out.print("4"); } }';
  const [problem, cwd] = [folderWith(DOUBLE), folderWith({ "Main.java": source })];
  assert.match(
    cli(["judge", problem, "Main.java", "--lines"], { cwd }).stdout,
    /No line was found.\n.*only in C, C\+\+/,
  );
  assert.equal(cli(["judge", problem, "--lines", "--", "true"]).status, 2);
});

test("with only two examples, it finds a greatest value that starts at 0", needs("gcc"), () => {
  const problem = folderWith({ "1.in": "3\n4 9 2", "1.out": "9", "2.in": "2\n-5 -7", "2.out": "-5" });
  const source = `#include <stdio.h>
    int main() {
      int n, x, best = 0;
      scanf("%d", &n);
      for (int i = 0; i < n; i++) {
        scanf("%d", &x);
        if (x > best) best = x;
      }
      printf("%d", best);
    }`;
  assert.match(first(problem, "a.c", source), /^3 suspect .* With a small change here/);
});

/** The outputs of a wrong program in two judgings, with environments of different sizes. */
function printedTwice(name, source) {
  const [problem, cwd] = [folderWith(DOUBLE), folderWith({ [name]: source })];
  return ["short", "long".repeat(20)].map((SECRET) => {
    const env = { ...process.env, PYTHONHASHSEED: "random", PYTHONOPTIMIZE: "1", SECRET };
    return JSON.parse(cli(["judge", problem, name, "--json"], { cwd, env }).stdout).failure.got;
  });
}

test("a program does not see the user's environment", needs("python3"), () => {
  const printed = printedTwice("a.py", 'import os\nprint(os.getenv("SECRET"), os.getenv("ONLINE_JUDGE"))');
  assert.deepEqual(printed, ["None 1\n", "None 1\n"]);
});

test("a set has one order in every run, whatever the user's settings of Python", needs("python3"), () => {
  const [one, other] = printedTwice("a.py", 'print(__debug__, "".join(set("abcdefghijklmnop")), sep="")');
  assert.match(one, /^True[a-p]{16}/);
  assert.equal(one, other);
});

const mayKeepAddresses = spawnSync("setarch", ["-R", "true"], { timeout: PATIENCE }).status === 0;
test("addresses are the same in every run", { skip: !mayKeepAddresses || without("gcc") }, () => {
  const [one, other] = printedTwice("a.c", '#include <stdio.h>\nint main() { int n; printf("%p", (void *)&n); }');
  assert.match(one, /^0x/);
  assert.equal(one, other);
});
