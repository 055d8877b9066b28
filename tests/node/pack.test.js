// What the command line gives a teacher: packs, audits, inputs made to order, and the model solutions.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { init } from "../../www/engine/boot.js";
import { problems } from "../../www/engine/game.js";
import { controls, handouts, toOrder } from "../../www/engine/lab.js";
import { LESSONS } from "../../www/views/lessons.js";
import { caseText, cli, PATIENCE, root, scratch, without } from "../support.js";

await init();

const BAD_INPUTS = {
  snake: ["1\n8 1\n2\n3 3\n4 2\n0\n", "1\n8 1\n0\n1\n2 2\n", "2\n8 1\n1\n2 2\n1\n2 2\n", "1\n8 1\n1\n9 1\n0\n"],
  fishing: ["2 2 2\n1 1 0 1 1\n1 1 0 1 2\n", "2 2 1\n1 1 1001 1 1\n"],
  darts: ["1\n0\n", "1\n1\n0 0\n0 0\n"],
};

for (const { name: problem, option, readings } of problems()) {
  test(`the model solutions of ${problem} score 100, with no fault noted`, {
    skip: without("g++") || without("python3"),
  }, () => {
    const cwd = scratch();
    for (const [language, file] of [
      ["cpp", "a.cpp"],
      ["python", "a.py"],
    ]) {
      writeFileSync(join(cwd, file), handouts({ problem })[language]);
      const { verdict, score, notes } = JSON.parse(cli(["judge", problem, file, "--json"], { cwd }).stdout);
      assert.deepEqual([verdict, score, notes.filter(({ code }) => code.startsWith("fault"))], ["accepted", 100, []]);
    }
  });

  for (const [layout, verdict, ...flags] of [
    ["kattis", "AC (100)"],
    ["domjudge", "OK: AC", "--tests", "20", "--seed", "5", ...(option ? [`--${option}`, readings[1]] : [])],
  ]) {
    test(`verifyproblem takes the ${layout} pack of ${problem}`, { skip: without("verifyproblem") }, () => {
      const folder = join(scratch(), problem);
      assert.equal(cli(["pack", problem, "--layout", layout, "-o", folder, ...flags]).status, 0);
      // The statement's check is left out, since it needs all of LaTeX.
      const parts = ["config", "validators", "graders", "data", "submissions"];
      const { status, stdout } = spawnSync("verifyproblem", [folder, "-p", ...parts], {
        encoding: "utf8",
        timeout: PATIENCE,
      });
      assert.deepEqual([status, stdout.includes(verdict), /tested: 0 errors/.test(stdout)], [0, true, true], stdout);
      const settings = readFileSync(join(folder, "problem.yaml"), "utf8");
      assert.deepEqual([/memory: \d{3}/.test(settings), /scoring/.test(settings)], [true, layout === "kattis"]);
      assert.match(readFileSync(join(folder, "problem.txt"), "utf8"), /## Input[^{]*\d to \d[^{]*$/);
    });
  }

  test(`the input validator of ${problem} agrees with validate --strict on the cases`, {
    skip: without("python3"),
  }, () => {
    const folder = join(scratch(), problem);
    cli(["pack", problem, "--layout", "domjudge", "--tests", "10", "-o", folder]);
    const names = readdirSync(join(root, "tests/cases", problem)).filter((name) => name.endsWith(".in"));
    for (const input of [...names.map((name) => caseText(`${problem}/${name}`)), ...BAD_INPUTS[problem]]) {
      const { status } = spawnSync("python3", [join(folder, "input_validators/validator.py")], {
        input,
        timeout: PATIENCE,
      });
      assert.equal(status, cli(["validate", problem, "--strict"], { input }).status ? 43 : 42, input);
    }
  });

  test(`the hints of ${problem} have legal inputs, and a wish gives one input here and in wasm`, () => {
    assert.equal(LESSONS[problem].hints.length, 3);
    for (const { text } of LESSONS[problem].hints)
      assert.equal(cli(["validate", problem, "--strict"], { input: text }).status, 0);
    for (const { name, min, max, isSwitch } of controls({ problem })) {
      for (const value of [min, max]) {
        const input = toOrder({ problem }, 3, undefined, [[name, value]]);
        assert.ok(
          input ===
            cli(["gen", problem, "--seed", "3", `--${name}`, isSwitch ? ["no", "yes"][value] : String(value)]).stdout,
          name,
        );
        assert.equal(cli(["validate", problem, "--strict"], { input }).status, 0, name);
      }
    }
  });
}

test("a wish that is not a name and a whole number is refused", () => {
  const [{ name }] = controls({ problem: "snake" });
  for (const wish of [[name, 1.5], [name, -1], [name, 2 ** 32 + 1], [name, "1"], [name], [1, 1], name, null])
    assert.throws(() => toOrder({ problem: "snake" }, 3, undefined, [wish]), { code: "bad-option" }, String(wish));
});

test("a pack is the same in a folder and in a ZIP file, takes a test of one's own, and passes its audit", () => {
  const cwd = scratch();
  const run = (line) => cli(line.split(" "), { cwd });
  writeFileSync(join(cwd, "mine.in"), "2 2 1  1 2 0 1 77");
  for (const target of ["tests", "tests.zip"])
    assert.equal(run(`pack fishing --tests 20 --add mine.in -o ${target}`).status, 0);
  const names = readdirSync(join(cwd, "tests")).sort();
  const zipped = unzipSync(readFileSync(join(cwd, "tests.zip")));
  assert.deepEqual([names.length, Object.keys(zipped).sort()], [41, names]);
  for (const name of names) assert.ok(readFileSync(join(cwd, "tests", name)).equals(zipped[name]), name);
  assert.deepEqual(
    [zipped["20.in"], zipped["20.out"]].map((bytes) => strFromU8(bytes)),
    ["2 2 1\n1 2 0 1 77\n", "77\n"],
  );
  for (const target of ["tests", "tests.zip"])
    assert.match(run(`audit fishing ${target}`).stdout, /^20 tests follow the rules/);

  writeFileSync(join(cwd, "tests/20.out"), "78\n");
  assert.deepEqual(run("audit fishing tests"), {
    status: 1,
    stdout: "20.out is not the right answer, which is 77.\n",
    stderr: "",
  });
  assert.deepEqual(
    ["pack fishing -o tests", "pack fishing --tests 2 -o new", "audit fishing none"].map((line) => run(line).status),
    [2, 1, 2],
  );
});

test("wishes that cannot be met are wrong usage", () => {
  for (const line of [
    "snake --level 1 --apples 3",
    "snake --level 4",
    "snake --sharks 3",
    "snake --shape spiral --walls 3",
    "fishing --size 2 --sharks 5",
  ]) {
    const { status, stdout, stderr } = cli(["gen", ...line.split(" "), "--seed", "1"]);
    assert.deepEqual([status, stdout, stderr.startsWith("error: ")], [2, "", true], line);
  }
});
