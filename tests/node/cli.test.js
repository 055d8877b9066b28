import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../../www/engine/boot.js";
import { problems } from "../../www/engine/game.js";
import { generate, shapes } from "../../www/engine/lab.js";
import { binary, caseText, cli, scratch } from "../support.js";

function folderWith(files) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return {
    cwd,
    run: (line, input) => cli(line.split(" "), { cwd, input }),
    text: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("solve writes its file only on success", () => {
  const { cwd, run, text } = folderWith({
    "snake.in": caseText("snake/sample-1.in"),
    "bad.in": "1 8 x",
    "snake.out": "old",
  });
  assert.deepEqual(run("solve snake bad.in -o snake.out"), {
    status: 1,
    stdout: "",
    stderr:
      "error: bad.in, line 1, column 5: Found “x” for M (the number of moves); it must be a whole number. [not-a-number]\n",
  });
  assert.equal(run("solve snake missing.in -o snake.out").status, 2);
  assert.equal(text("snake.out"), "old");
  assert.deepEqual(run("solve snake snake.in -o snake.out"), { status: 0, stdout: "", stderr: "" });
  assert.equal(text("snake.out"), "1 7\n");
  assert.deepEqual(readdirSync(cwd).sort(), ["bad.in", "snake.in", "snake.out"]);
});

test("solve writes through a symbolic link", { skip: process.platform === "win32" }, () => {
  const { cwd, run, text } = folderWith({ real: "old" });
  symlinkSync("real", join(cwd, "link"));
  run("solve snake -o link", "1 8 3 0 0");
  assert.deepEqual([text("real"), lstatSync(join(cwd, "link")).isSymbolicLink()], ["1 4\n", true]);
});

test("wrong usage and failed I/O exit with 2", () => {
  const { run } = folderWith({ ok: "1 8 3 0 0" });
  for (const line of [
    "solve",
    "solve chess ok",
    "solve snake ok --tail maybe",
    "solve snake .",
    "solve snake ok -o no/such",
    "check snake - -",
    "gen snake",
    "gen snake --seed 1 --shape no",
    "gen snake --seed 1 --size 7",
    "stress snake",
    "stress snake -- ./missing",
  ]) {
    const { status, stdout, stderr } = run(line, "");
    assert.deepEqual([status, stdout, stderr.includes("error:")], [2, "", true], line);
  }
});

test("validate fails on a warning, but not on the tail notice", () => {
  assert.equal(cli(["validate", "snake"], { input: caseText("snake/chases-its-tail.in") }).status, 0);
  assert.equal(cli(["validate", "snake"], { input: "1 8 3 0" }).status, 1);
});

test("check gives the verdict and the likely mistake", () => {
  const { run } = folderWith({ sample: caseText("snake/sample-1.in"), chase: caseText("snake/chases-its-tail.in") });
  assert.deepEqual(run("check snake sample -", "1 7"), {
    status: 0,
    stdout: "Accepted: the answer is right.\n",
    stderr: "",
  });
  const wrong = run("check snake sample -", "8 3");
  assert.equal(wrong.status, 1);
  assert.match(
    wrong.stdout,
    /head row: 8, but it should be 1\.\n.*\nYou get 8 3 if a turn counts as a move\. It first matters at step 5\./,
  );
  assert.equal(run("check snake sample -", "1\n7").status, 1);
  assert.match(run("check snake chase -", "1 8 8 1 1").stdout, /right with the other tail rule/);
  assert.deepEqual(
    ["", " --tail moves", " --tail blocks"].map((flag) => run(`check snake chase -${flag}`, "1 8 8 1 1").status),
    [0, 1, 0],
  );
});

test("a seed gives the same text in wasm as natively, and a large file solves as its stream does", async () => {
  await init();
  for (const { name: problem } of problems()) {
    for (const { name: shape } of shapes({ problem })) {
      for (const seed of shape === "largest" ? [7] : [0, 7, 2 ** 53 - 1]) {
        const { stdout } = cli(["gen", problem, "--shape", shape, "--seed", String(seed)]);
        assert.ok(stdout.length > 5 && stdout === generate({ problem }, shape, seed), `${problem} ${shape} ${seed}`);
      }
    }
    const large = generate({ problem }, "largest", 1);
    const { run } = folderWith({ large });
    assert.deepEqual(run(`solve ${problem} large`), {
      status: 0,
      stdout: run(`solve ${problem}`, large).stdout,
      stderr: "",
    });
  }
});

test("refusals fit in 256 MB", { skip: process.platform !== "linux" && "needs ulimit -v" }, () => {
  const { cwd } = folderWith({ huge: "" });
  truncateSync(join(cwd, "huge"), 2 ** 31);
  for (const [command, code] of [
    ['"$0" solve snake huge', "too-large"],
    ['yes 1 | "$0" solve darts', "too-large"],
    ['echo 1 10000000 | "$0" solve darts', "list-ends-early"],
    ['echo 1 10000001 | "$0" solve darts', "out-of-range"],
    ['echo 1000000 | "$0" solve darts', "ends-early"],
    ['echo 3 4000 1 0 1000000 | "$0" solve snake', "list-ends-early"],
    ['echo 3 99999 1 | "$0" solve snake', "out-of-range"],
    ['echo 1000 1000 100000 | "$0" solve fishing', "list-ends-early"],
  ]) {
    const { status, stderr } = spawnSync("sh", ["-c", `ulimit -v 250000; ${command}`, binary], {
      cwd,
      encoding: "utf8",
    });
    assert.deepEqual([status, stderr.includes(`[${code}]`)], [1, true], `${command}: ${stderr}`);
  }
});

test("--lang gives the reports in Romanian and Korean, and the same codes", () => {
  const input = "1\n8 5\n25\n3 3\n";
  const { stderr } = cli(["solve", "snake", "--lang", "ro"], { input });
  assert.match(stderr, /^eroare: .*linia \d, coloana \d: .*\[(miscount|list-ends-early)\]/);
  const cwd = scratch();
  assert.equal(cli(["--lang", "ko", "pack", "darts", "--tests", "6", "-o", "tests"], { cwd }).status, 0);
  assert.doesNotMatch(readFileSync(join(cwd, "tests/points.csv"), "utf8"), /[a-z]/);
});
