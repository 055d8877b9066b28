// `stepjudge judge` on programs as people write them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { steadyNotes } from "../habits/table.js";
import { binary, changed, cli, folderWith, read, scratch, solution, until, untilExists, without } from "../support.js";

const needs = (...programs) => ({ skip: programs.map(without).find(Boolean) || process.platform === "win32" });

/** Judges one source, and holds the judge to leaving its folder as it was. */
function judged(problem, name, source, ...flags) {
  const cwd = folderWith({ [name]: source });
  const { status, stdout, stderr } = cli(["judge", problem, name, "--json", ...flags], { cwd });
  assert.deepEqual([readdirSync(cwd), readFileSync(join(cwd, name))], [[name], Buffer.from(source)], stderr);
  const report = JSON.parse(stdout);
  assert.equal(status, report.verdict === "accepted" ? 0 : 1);
  const words = [...(report.failure?.symptoms ?? []), ...(report.failure?.causes ?? [])].map(({ message }) => message);
  return { ...report, codes: steadyNotes(report).map(({ code }) => code), words: words.join(" ") };
}

const KOREAN_CP949 = Buffer.from([0xbb, 0xf3, 0xbe, 0xee]);
const outside = join(scratch(), "out.txt");
for (const [problem, name, source, codes, tool] of [
  [
    "fishing",
    "vs.cpp",
    () => {
      const source = changed(
        "fishing/grid.cpp",
        ["scanf(", "scanf_s("],
        ["    return 0;", '    system("pause");\n    return 0;'],
        ["    int total = 0;", "    volatile char local[12 << 20];\n    local[0] = 0;\n    int total = local[0];"],
        ["int main() {", `int main() {\n#ifndef ONLINE_JUDGE\n    puts("debug");\n#endif\n    fputs("x", stderr);`],
      );
      return Buffer.from(`\ufeff#include "stdafx.h"\r\n#include <cstdlib>\r\n${source}`, "utf16le");
    },
    ["habit.windows-only", "habit.windows-only", "habit.pause", "habit.utf-16"],
    "g++",
  ],
  [
    "darts",
    "files.c",
    () => {
      const opens = `freopen("C:\\\\tests\\\\input.txt", "r", stdin);\n    freopen("${outside}", "w", stdout);`;
      return changed(
        "darts/bisect.c",
        ["int main(void) {", `void main(void) {\n    ${opens}`],
        ["    return 0;\n}", "    exit(0);\n}"],
        ["<stdio.h>", "<stdio.h>\n#include <stdlib.h>"],
      );
    },
    ["habit.windows-only", "habit.reads-file", "habit.writes-file"],
    "gcc",
  ],
  [
    "darts",
    "math.py",
    () => {
      const code = `\nimport math, sys\nsys.stdin = open('sample_input.txt')\n${solution("darts/lookup.py")}`;
      return Buffer.concat([Buffer.from("# -*- coding: cp949 -*-\n# "), KOREAN_CP949, Buffer.from(code)]);
    },
    ["habit.reads-file"],
    "python3",
  ],
  [
    "fishing",
    "17143 낚시왕.java",
    () => {
      const code = `\npackage boj.gold;\n${changed("fishing/Main.java", ["Main", "BJ_17143"], ["args) {", "args) throws Exception {"], ["System.in", 'new java.io.FileInputStream("/home/ana/input.txt")'])}`;
      return Buffer.concat([Buffer.from("// "), KOREAN_CP949, Buffer.from(code)]);
    },
    ["habit.package", "habit.reads-file"],
    "javac",
  ],
]) {
  test(`${name} scores 100 with its habits, and gets a note for each`, needs(tool), () => {
    const report = judged(problem, name, source());
    assert.deepEqual([report.verdict, report.score, report.failure, report.codes], ["accepted", 100, null, codes]);
    assert.ok(!existsSync(outside));
  });
}

test("a slip that is on no list is placed at its first wrong move, with its circumstances", needs("g++"), () => {
  const source = changed("snake/matrix.cpp", ["c = c == n ? 1 : c + 1;", "c = c > n ? 1 : c + 1;"]);
  const { verdict, failure, words } = judged("snake", "a.cpp", source);
  const { input, expected, got, step, when, limit, mistakes } = failure;
  assert.deepEqual(
    [verdict, { input, expected, got, step, when, limit, mistakes }],
    [
      "wrong-answer",
      {
        input: "1\n8 8\n0\n0\n",
        expected: "1 1\n",
        got: "1 9\n",
        step: 8,
        when: ["edge", "right"],
        limit: null,
        mistakes: [],
      },
    ],
  );
  assert.match(
    words,
    /right for the first 7 moves\. At move 8 the program's head is at \(1, 9\); it should be at \(1, 1\)\. It was wrong on all 12 inputs where/,
  );
});

test("a narrow type gives its limit, and is named", needs("g++"), () => {
  const { failure, words } = judged(
    "snake",
    "a.cpp",
    changed("snake/matrix.cpp", ["int len = 1;", "signed char len = 1;"], ["<< len;", "<< (int) len;"]),
  );
  assert.deepEqual(failure.limit, { quantity: "length", lastRight: 127, firstWrong: 128 });
  assert.match(
    words,
    /the length is at most 127, and wrong from 128 on\. The program uses char, which has only 8 bits/,
  );
});

test("a limit is not put higher than it is because a small error often does not show", needs("g++"), () => {
  const { failure } = judged("darts", "a.cpp", changed("darts/rings.cpp", ["points(int x", "points(signed char x"]));
  assert.deepEqual(failure.limit, { quantity: "coordinate", lastRight: 128, firstWrong: 129 });
});

test("turning only once costs no points; stress still fails it, with the same caveat", needs("g++"), () => {
  const source = changed("snake/deque.cpp", ["while (board", "if (board"]);
  const { score, notes } = judged("snake", "a.cpp", source);
  assert.equal(score, 100);
  assert.match(notes[1].message, /wrong on the input 1 \/ 8 \d+ \/ .*official tests may not have such a board/);
  const { status, stderr } = cli(["stress", "snake", "a.cpp", "--runs", "30"], {
    cwd: folderWith({ "a.cpp": source }),
  });
  assert.equal(status, 1);
  assert.match(stderr, /official tests may not have such a board/);
});

test("swimming cell by cell is too slow, by its speed, and the input is saved and not printed", needs("g++"), () => {
  const slow = "volatile int swum = 0;\n    while (swum < steps) swum = swum + 1;\n    steps %= 2 * (cells - 1);";
  const cwd = folderWith({ "a.cpp": changed("fishing/grid.cpp", ["steps %= 2 * (cells - 1);", slow]) });
  // Far below any machine's time for 10^9 steps, so that the verdict does not depend on this one.
  const { status, stdout } = cli(["judge", "fishing", "a.cpp", "--time-limit", "0.1"], { cwd });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /not the official ones[\s\S]*Time-out[\s\S]*as the speed grows\. It is too slow at 891, but fast enough at (0|99)\./,
  );
  assert.ok(stdout.split("\n").length < 50);
  assert.match(readFileSync(join(cwd, "fishing-failure.in"), "utf8"), /^100 100 10000\n/);
});

test("a debug line, an exit status and a wrongly caught shark are each called what they are", needs("gcc"), () => {
  const darts = (...pair) => judged("darts", "a.c", changed("darts/bisect.c", pair));
  const debug = darts("        t++;", '        t++;\n        printf("%ld\\n", total);');
  assert.deepEqual(
    [debug.verdict, /The answer is right, but the program also prints 1 extra line/.test(debug.words)],
    ["wrong-layout", true],
  );
  const status = darts("    return 0;", "    return 3;");
  assert.deepEqual([status.verdict, /The answer is right, but .*exit status 3/.test(status.words)], ["crash", true]);
  const { failure, words } = judged("fishing", "a.c", changed("fishing/arrays.c", ["x <= c; x++", "x < c; x++"]));
  assert.deepEqual([failure.when, failure.step], [["last-column"], 2]);
  assert.match(words, /The shark from \(\d, \d\) should be caught at step 2, but the program does not/);
});

test(
  "java Main and python3 -m find their programs here; one that cannot start blames no input",
  needs("javac", "python3"),
  () => {
    const cwd = folderWith({ "Main.java": solution("darts/Main.java"), "mine.py": solution("darts/lookup.py") });
    execFileSync("javac", ["Main.java"], { cwd });
    const stress = (line, env) =>
      cli(["stress", "darts", "--runs", "1", "--", ...line.split(" ")], { cwd, env: { ...process.env, ...env } });
    for (const line of ["java Main", "python3 -m mine"]) assert.equal(stress(line).status, 0, line);
    for (const [line, env] of [
      ["java Absent"],
      ["python3 -m absent"],
      ["python3 absent.py"],
      ["./absent"],
      ["java Main", { TMPDIR: "/absent" }],
    ]) {
      const { status, stdout } = stress(line, env);
      assert.deepEqual([status, stdout], [2, ""], line);
    }
    assert.deepEqual(readdirSync(cwd).sort(), ["Main.class", "Main.java", "mine.py"]);
  },
);

test("a class gets a row each, whatever one program does, and its CSV is safe to open", needs("gcc"), () => {
  const cwd = folderWith({
    "class/=ana.c": solution("darts/bisect.c"),
    'class/b "x"/main.c': "int main() { oops }",
    "class/c\u001b.c": "int main() { for (;;); }",
    "class/d.c": changed("darts/bisect.c", ["d2 > 400", "d2 >= 400"]),
    "class/notes.txt": "no source",
  });
  const { status, stdout } = cli(["judge", "darts", "class", "--csv", "marks.csv", "--time-limit", "0.5"], { cwd });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /=ana\.c +100 +No mistake.*\nb "x" +0 +The program does not compile\. main\.c:1.*\nc\ufffd\.c +0 +Time-out.*\nd\.c +\d+ .*a dart on a circle/,
  );
  assert.match(readFileSync(join(cwd, "marks.csv"), "utf8"), /^\ufeffname,.*\r\n"'=ana\.c",100,".*\r\n"b ""x""",0,"/);
});

test("after Ctrl+C every pupil still has a line in the CSV file", needs("python3"), async () => {
  const cwd = scratch();
  const stuck = "import time\nopen('stuck', 'w')\ntime.sleep(60)";
  writeFileSync(
    join(cwd, "6B.zip"),
    zipSync({ "ana.py": Buffer.from("print("), "bob.py": Buffer.from(stuck), "dan.py": Buffer.from("print(1)") }),
  );
  const env = { ...process.env, TMPDIR: scratch() };
  const child = spawn(binary, "judge darts 6B.zip --jobs 1 --csv marks.csv --csv-separator ;".split(" "), { cwd, env });
  await until(() => readdirSync(env.TMPDIR).some((folder) => existsSync(join(env.TMPDIR, folder, "run/stuck"))));
  child.kill("SIGINT");
  await once(child, "close");
  assert.match(
    readFileSync(join(cwd, "marks.csv"), "utf8"),
    /^\ufeffname;.*\r\n"ana\.py";0;.*\r\n"bob\.py";;.*stopped.*\r\n"dan\.py";;.*stopped.*\r\n$/,
  );
});

test("Ctrl+C keeps the failure found so far", needs(), async () => {
  const cwd = scratch();
  const script = `echo run >> ${cwd}/runs; [ $(wc -l < ${cwd}/runs) -lt 8 ] || { touch ${cwd}/stuck; sleep 60; }; echo 7`;
  const child = spawn(binary, ["judge", "fishing", "--json", "--time-limit", "60", "--", "sh", "-c", script], { cwd });
  let printed = "";
  child.stdout.on("data", (chunk) => (printed += chunk));
  await untilExists(join(cwd, "stuck"));
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [1, null]);
  const { verdict, failure, notes, partial, groups } = JSON.parse(printed);
  const ran = groups.reduce((sum, { tests, notRun }) => sum + tests - notRun, 0);
  assert.ok(partial && ran > 0 && ran < 8, "the tests that never ran are not counted as failed");
  assert.deepEqual([verdict, failure.got, failure.when, notes[0].code], ["wrong-answer", "7\n", null, "judge.stopped"]);
});

test("a fault explains a failure, and is only a note where it changes no answer", needs("g++", "python3"), () => {
  const small = judged("fishing", "a.cpp", changed("fishing/grid.cpp", ["Shark sea[101]", "Shark sea[11]"]));
  assert.match(
    small.failure.fault.sentence.message,
    /^Line \d+ uses index \d+ of an array whose indexes go from 0 to 10\./,
  );
  const lucky = judged(
    "darts",
    "a.cpp",
    changed("darts/rings.cpp", [
      "    return 0;\n}\n\nint main",
      "    volatile int most = 2147483647;\n    most = most + 1;\n    return 0;\n}\n\nint main",
    ]),
  );
  assert.deepEqual([lucky.score, lucky.codes], [100, ["fault.lurking"]]);
  const { failure, summary } = judged("darts", "a.py", "a, i = [1], 5\nprint(a[i])");
  assert.equal(
    failure.fault.sentence.message,
    "Line 2 stops the program with this error: IndexError: list index out of range. At that moment, len(a) = 1, i = 5.",
  );
  assert.deepEqual(summary, failure.fault.sentence);
  const format = judged("darts", "a.cpp", changed("darts/table.cpp", ["int T;", "long long T = 0;"]));
  assert.deepEqual([format.score, format.codes], [100, ["habit.format"]]);
});

test("the compiler's doubt about a variable is passed on", needs("g++"), () => {
  const { notes } = judged(
    "darts",
    "a.cpp",
    '#include <cstdio>\nint main() {\n  int sum;\n  printf("%d", sum + 1);\n}',
  );
  assert.match(notes.find(({ code }) => code === "habit.unset").message, /suspects that line 4 uses “sum”/);
});

test("a type or a number is named only if the source has it", needs("gcc"), () => {
  const darts = (...pairs) => judged("darts", "a.c", changed("darts/bisect.c", ...pairs)).words;
  assert.doesNotMatch(darts(["400 * mid * mid", "(mid == 9 ? 34200 : 400 * mid * mid)"]), /bits|array/);
  assert.doesNotMatch(darts(["circle(int d2)", "circle(short d2)"]), /8 bits/);
  assert.match(
    darts(["int n = read_int();", "int n = read_int(); if (n > 1000) return 0;"]),
    /Line \d+ has the number 1000/,
  );
});

// Only a program that never ends gets a short limit. On a busy machine, filling the stack takes seconds.
for (const [name, source, said, seconds = "30"] of [
  ["a.c", "int main() { for (volatile int i = 0; ; ) i = 1; }", /probably never ends/, "0.6"],
  ["a.c", "#include <unistd.h>\nint main() { sleep(99); }", /asleep or waiting/, "0.6"],
  [
    "a.c",
    "int f(volatile int n) { return f(n + 1) ^ f(n); }\nint main() { return f(0); }",
    /recursion that never ends/,
  ],
  ["a.cpp", "#include <vector>\nint main() { std::vector<int> v(1L << 50, 1); return v[9]; }", /out of memory/],
  ["a.c", "int main(int n) { return 8 / (n - 1); }", /division.*Line 1 divides by zero/s],
  ["a.py", "def f(): f()\nf()", /deeper than Python allows/],
  ["a.py", "while True: input()", /more input than there is/],
  [
    "a.py",
    changed("darts/lookup.py", ["\nmain()", '\nprint("n=", end="")\nmain()']),
    /the program prints “n=” before it/,
  ],
  ["a.py", changed("darts/lookup.py", ["total = 0", "total = 0.0"]), /\d.0 has a decimal point/],
]) {
  test(`a failure is told in plain words: ${said.source}`, needs("g++", "python3"), () => {
    const cwd = folderWith({ [name]: source });
    assert.match(cli(["stress", "darts", name, "--runs", "1", "--time-limit", seconds], { cwd }).stderr, said);
  });
}

test("a source that is no program is called what it is", needs("gcc", "python3"), () => {
  for (const [name, source, said] of [
    ["a.c", " \n// later\n", /no code/],
    ["a.c", Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 1]), /not text/],
    ["a.c", "int main() {\n\u00a0 return 0;\n}", /^Line 2 has an unusual kind of space/],
    ["a.py", "x = 1\nprint(“a”)", /^Line 2 has “ instead of "/],
  ]) {
    const { verdict, summary } = judged("darts", name, source);
    assert.equal(verdict, "compile-error");
    assert.match(summary.message, said);
  }
});

test("what cannot be run is not judged, and has no score in the table or the CSV", needs("g++", "python3"), () => {
  const cwd = folderWith({
    "class/a.swift": "print(1)",
    "class/b.py": "import Foundation\nlet n = Int(readLine()!)!",
    "class/c.cpp": '#include "/dev/zero"\nint main() {}',
  });
  const { status, stdout } = cli(["judge", "darts", "class", "--csv", "marks.csv"], { cwd });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /a.swift +Not judged: .*Swift.*\nb.py +Not judged: .*Swift.*\nc.cpp +Not judged: Compiling took/,
  );
  assert.equal(readFileSync(join(cwd, "marks.csv"), "utf8").match(/",,"Not judged/g).length, 3);
});

test(
  "a toolchain that fails on a right program blames nobody, and another can be named",
  needs("python3", "gcc"),
  () => {
    const cwd = folderWith({
      "a.py": "print(",
      "a.c": "int main( {",
      "bin/python3": "#!/bin/sh\necho Python was not found; exit 49",
    });
    chmodSync(join(cwd, "bin/python3"), 0o755);
    const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"], { encoding: "utf8" });
    const run = (...words) => cli(["judge", "darts", "--json", ...words], { cwd, env: { PATH: join(cwd, "bin") } });
    const stub = run("a.py");
    assert.deepEqual([stub.status, JSON.parse(stub.stdout).score], [2, undefined]);
    assert.match(stub.stderr, /fails on a tiny right program: Python was not found.*--compiler/);
    assert.equal(JSON.parse(run("a.py", "--compiler", python).stdout).verdict, "compile-error");
    const both = run("a.py", "a.c", "--compiler", `python=${python}`);
    assert.deepEqual([both.status, JSON.parse(both.stdout).map(({ score }) => score)], [2, [0, undefined]]);
  },
);

test("no command writes over a source or an input, and a bad path is refused before any work", () => {
  const files = { "class/a.c": "first", "class/b.c": "second", "1.in": "1 8 3 0 0", "run.sh": "touch ran" };
  const cwd = folderWith(files);
  for (const line of [
    "judge fishing --csv class/a.c class/b.c",
    "judge fishing --save run.sh -- sh run.sh",
    `judge fishing --csv absent/marks.csv -- touch ${cwd}/ran`,
    `stress fishing --save class -- touch ${cwd}/ran`,
    "solve snake 1.in -o ./1.in",
    "gen snake --seed 1 -o class/a.c",
  ]) {
    const { status, stderr } = cli(line.split(" "), { cwd });
    assert.deepEqual([status, /cannot write/.test(stderr), existsSync(join(cwd, "ran"))], [2, true, false], line);
  }
  for (const [name, text] of Object.entries(files)) assert.equal(readFileSync(join(cwd, name), "utf8"), text);
});

test("audit refuses too many files at once", () => {
  const names = Array.from({ length: 10_002 }, (_, place) => `${place >> 1}.${place % 2 ? "out" : "in"}`);
  const cwd = folderWith({ "tests.zip": zipSync(Object.fromEntries(names.map((name) => [name, new Uint8Array()]))) });
  const { status, stderr } = cli(["audit", "darts", "tests.zip"], { cwd });
  assert.deepEqual([status, /more than 10000 files/.test(stderr)], [2, true]);
});

test("a report and a class's table in Korean have no English", { skip: without("g++") }, () => {
  const cwd = scratch();
  for (const name of ["1.cpp", "2.cpp"]) writeFileSync(join(cwd, name), read("www/views/snake/programs/buggy.cpp"));
  for (const sources of [["1.cpp"], ["1.cpp", "2.cpp"]]) {
    const { status, stdout, stderr } = cli(["judge", "snake", ...sources, "--lang", "ko"], { cwd });
    assert.equal(status, 1);
    const said = stdout + stderr;
    assert.deepEqual(said.replace(/stepjudge|snake\.\w+|http\S+|Python|--lines/g, "").match(/[a-z]{4,}/gi), null, said);
  }
});
