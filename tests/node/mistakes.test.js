// The catalogue of mistakes against C++ programs that were written apart from it (tests/wrong/).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../../www/engine/boot.js";
import { loading } from "../../www/engine/game.js";
import { Session } from "../../www/engine/index.js";
import { catalogue } from "../../www/engine/judge.js";
import { generate, reviewing, shapes as shapesOf } from "../../www/engine/lab.js";
import { finish } from "../../www/engine/work.js";
import { decode } from "../../www/share/link.js";
import { cli, root, scratch, without } from "../support.js";

await init();
const options = { skip: without("g++") };
const cwd = scratch();

function compile(source, ...flags) {
  const program = join(cwd, "program");
  execFileSync("g++", ["-O1", "-w", ...flags, "-o", program, join(root, source)]);
  return program;
}

function answerOf(program, problem, input) {
  writeFileSync(join(cwd, "snake.in"), input);
  const printed = execFileSync(program, { cwd, input: problem === "snake" ? undefined : input, encoding: "utf8" });
  return problem === "snake" ? readFileSync(join(cwd, "snake.out"), "utf8") : printed;
}

/**
 * With M cut short, a Snake program answers with its state at that step: right before the step at
 * which its mistake departs, and wrong at it. Mistakes in M or in printing have no such step.
 */
function assertDepartsAt(step, program, input) {
  const truth = new Session(input, { tail: "blocks" });
  if (step >= truth.state().steps) return;
  const isRightAt = (moves) => {
    const cut = input.replace(/^\d\n(\d+) \d+/, `2\n$1 ${moves}`);
    const { head, length } = truth.seek(moves);
    return answerOf(program, "snake", cut) === `${head.row} ${head.col} ${length}\n`;
  };
  assert.deepEqual([isRightAt(step - 1), isRightAt(step)], [true, false], `step ${step} of ${input}`);
}

/** The mistaken game that is drawn for a cause ends with its head where the program's answer has it. */
function assertGhostEndsAt(answer, game, cause) {
  const { head } = game.handle.ghost(cause.index, Number.POSITIVE_INFINITY);
  assert.deepEqual([head.row, head.col], answer.split(" ", 2).map(Number));
}

const mistakes = [...new Set(catalogue().map(({ code }) => code))].filter((code) => code.includes(".mistake."));
const flagOf = (name) => `-D${name.toUpperCase().replaceAll("-", "_")}`;

test("the catalogue is whole", () => assert.equal(mistakes.length, 26));

const OTHER_WAYS = [
  ["snake.mistake.one-turn", "-DONE_TURN", "-DOVERWRITES_WALL"],
  ["snake.mistake.wall-across-edge", "-DWALL_ACROSS_EDGE", "-DOVERWRITES_WALL"],
  ["snake.mistake.refused-move-made", "-DHEAD_ONLY"],
  ["snake.mistake.swapped", "-DSWAPPED_INPUT"],
];

for (const [mistake, ...flags] of [...mistakes.map((code) => [code, flagOf(code.split(".")[2])]), ...OTHER_WAYS]) {
  test(`${mistake} (${flags.join(" ")}) is exposed by generated inputs, and named on every one`, options, () => {
    const [problem] = mistake.split(".");
    const program = compile(`tests/wrong/${problem}.cpp`, ...flags);
    const shapes = shapesOf({ problem }).filter(({ name }) => !["largest", "slowest"].includes(name));
    let exposed = 0;
    for (let seed = 0; seed < 90; seed++) {
      const input = generate({ problem }, shapes[seed % shapes.length].name, seed, 8);
      const game = finish(loading(input, { problem }));
      const answer = answerOf(program, problem, input);
      const { verdict, causes } = finish(reviewing(game, answer));
      if (verdict === "wrong") {
        exposed++;
        const cause = causes.find((cause) => cause.mistake === mistake);
        assert.ok(cause, input);
        if (problem === "snake") assertDepartsAt(cause.step, program, input);
        if (problem === "snake" && !/swapped|from-zero/.test(mistake)) assertGhostEndsAt(answer, game, cause);
      }
      game.free();
    }
    assert.ok(exposed > 0);
  });
}

for (const mistake of [
  "snake.one-turn",
  "snake.wall-across-edge",
  "snake.apple-stays",
  "snake.refused-move-made",
  "fishing.eats-unmoved",
  "darts.centre-11",
]) {
  test(`stress catches and shrinks ${mistake}`, options, async () => {
    const [problem, name] = mistake.split(".");
    compile(`tests/wrong/${problem}.cpp`, flagOf(name));
    const {
      status,
      stdout: input,
      stderr,
    } = cli(["stress", problem, "--save", "found.in", "--", "./program"], { cwd });
    assert.equal(status, 1);
    assert.equal(readFileSync(join(cwd, "found.in"), "utf8"), input);
    assert.equal(cli(["validate", problem], { input }).status, 0);
    assert.ok(stderr.includes(catalogue().find(({ code }) => code === `${problem}.mistake.${name}`).english), stderr);
    assert.equal(stderr.match(/^The program seems to have this mistake:/gm).length, 1, stderr);
    const shared = await decode(stderr.match(/#v1\S+/)[0]);
    assert.deepEqual(
      [shared.problem, shared.input, shared.answer],
      [problem, input, answerOf(join(cwd, "program"), problem, input)],
    );
    // A Snake input has four lines besides its walls and apples.
    assert.ok(input.trim().split("\n").length <= (name === "refused-move-made" ? 13 : 4 + 6), input);
  });
}

for (const problem of ["snake", "fishing", "darts"]) {
  test(`stress passes the ${problem} baseline, and the wrong solution without its mistakes`, options, () => {
    for (const folder of ["benches/baselines", "tests/wrong"]) {
      const { status, stdout, stderr } = cli(
        ["stress", problem, "--time-limit", "30", "--", compile(`${folder}/${problem}.cpp`)],
        { cwd },
      );
      assert.deepEqual([status, stdout], [0, ""], stderr);
    }
  });
}

test("stress holds a program to a tail rule only when asked", options, () => {
  const stress = (tail) =>
    cli(["stress", "snake", "--runs", "30", "--tail", tail, "--", compile("tests/wrong/snake.cpp")], { cwd });
  assert.equal(stress("blocks").status, 0);
  const { status, stderr } = stress("moves");
  assert.equal(status, 1);
  assert.match(stderr, /right with the other tail rule/);
});
