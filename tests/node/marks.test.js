// A mark is true, or there is none.

import assert from "node:assert/strict";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { CASES } from "../own-cases.js";
import { cli, folderWith, without } from "../support.js";

const needs = { skip: without("g++") || without("python3") };
const DOUBLE = { "1.in": "1\n", "1.out": "2\n", "2.in": "2\n", "2.out": "4\n" };
const RIGHT = { "main.py": "print(2 * int(input()))\n" };

/** With all that the command said, if it gave no score. */
function judged(problem, program, ...flags) {
  const words = ["judge", problem, ...Object.keys(program), "--json", ...flags];
  const { stdout, stderr } = cli(words, { cwd: folderWith(program) });
  return { score: "refused", ...JSON.parse(stdout || "{}"), said: stderr };
}

for (const { name, files, program, allowed, words } of CASES) {
  test(name, needs, () => {
    const { score, said } = judged(folderWith(files), program);
    assert.ok(allowed.includes(score), `${score}: ${said}`);
    if (score !== "refused") return;
    const isNamed = words?.test(said) ?? Object.keys(files).some((path) => said.includes(path));
    assert.ok(isNamed, said);
  });
}

test("an unread file stops the marking until the user goes on without it", needs, () => {
  const problem = folderWith({ ...DOUBLE, "task.yaml": "name: double" });
  assert.match(judged(problem, RIGHT).said, /task\.yaml may set points.*--skip-unread/s);
  const { score, said } = judged(problem, RIGHT, "--skip-unread");
  assert.deepEqual([score, /task\.yaml was left out/.test(said)], [100, true]);
  assert.equal(cli(["solve", problem], { input: "2" }).stdout, "4\n");
});

test("a link in a ZIP file stands for the file that it leads to", needs, () => {
  const link = (target) => [Buffer.from(target), { os: 3, attrs: 0o120777 << 16 }];
  const files = { "a/1.in": Buffer.from("1\n"), "a/1.out": Buffer.from("2\n") };
  const folder = folderWith({
    "p.zip": zipSync({ ...files, "b/1.in": link("../a/1.in"), "b/1.out": link("../a/1.out") }),
  });
  const { score, groups } = judged(join(folder, "p.zip"), RIGHT);
  assert.deepEqual([score, groups.length], [100, 2]);
});

test("an answer in a legacy encoding is named", () => {
  const problem = folderWith({ ...DOUBLE, "2.out": Buffer.from("p\xe2ine\n", "latin1") });
  assert.match(judged(problem, RIGHT).said, /2\.out is not text in UTF-8/);
});

test("a checker or a generator that hangs is reported once", needs, () => {
  const hang = "import time\ntime.sleep(99)";
  const { stdout } = cli(["audit", folderWith({ ...DOUBLE, "checker.py": hang })]);
  assert.match(stdout, /^checker\.py did not end within 10 s\. It was given 1\.in\.\n$/);
  const { score, notes } = judged(
    folderWith({ ...DOUBLE, "solution.py": RIGHT["main.py"], "generator.py": hang }),
    RIGHT,
  );
  assert.deepEqual([score, notes.map(({ code }) => code)], [100, ["own.hangs"]]);
});

test("the audit says how outputs are compared, and a package carries that", needs, () => {
  for (const [answer, words, flags] of [
    ["0.33\n", /the same words and numbers as the answer, in the same order/, "case_sensitive"],
    ["0.333333\n", /may differ by 0\.000001/, "case_sensitive float_tolerance 0.000001"],
    ["*\n**\n", /the same lines/, "case_sensitive space_change_sensitive"],
  ]) {
    const [problem, saved] = [folderWith({ "1.in": "1\n", "1.out": answer }), folderWith({})];
    cli(["pack", problem, "-o", saved, "--layout", "kattis", "--for-pupils"]);
    for (const folder of [problem, saved]) assert.match(cli(["audit", folder]).stdout, words);
    assert.ok(readFileSync(join(saved, "problem.yaml"), "utf8").includes(`validator_flags: "${flags}"`));
  }
});

test("stepjudge.json can choose another comparison than the answers show", needs, () => {
  const settings = JSON.stringify({ version: 2, comparison: "tokens", groups: [] });
  const problem = folderWith({ "1.in": "1\n", "1.out": "*\n**\n", "stepjudge.json": settings });
  assert.equal(judged(problem, { "main.py": "print('* **')" }).score, 100);
});

test("a version manager's script for Python is run once", { skip: needs.skip || process.platform === "win32" }, () => {
  const cwd = folderWith({ ...RIGHT, log: "" });
  const script = `#!/bin/sh\nprintf x >> '${cwd}/log'\nPATH='${process.env.PATH}' exec python3 "$@"\n`;
  const shims = folderWith({ python3: script });
  chmodSync(join(shims, "python3"), 0o755);
  const env = { ...process.env, PATH: shims + delimiter + process.env.PATH };
  for (const program of [["main.py"], ["--", "python3", "main.py"]])
    assert.equal(cli(["judge", folderWith(DOUBLE), ...program], { cwd, env }).status, 0);
  assert.equal(readFileSync(join(cwd, "log"), "utf8"), "xx");
});
