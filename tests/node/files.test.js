// What the command line does with files, signals and too little memory.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { binary, cli, scratch, untilExists } from "../support.js";

const onLinux = { skip: process.platform !== "linux" && "needs Linux" };

/** A shell in a new folder, in which `$0` is the command. */
function shell() {
  const cwd = scratch();
  writeFileSync(join(cwd, "in"), "1 8 3 0 0");
  return {
    cwd,
    sh: (line, options, program = binary) =>
      spawnSync("sh", ["-c", line, program], { cwd, encoding: "utf8", ...options }),
    text: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

for (const [command, written] of [
  ["solve snake in", "1 4\n"],
  ["gen darts --seed 1 --tests 1 --size 1", /^1\n1\n\S+ \S+\n$/],
]) {
  const assertWritten = (text) => assert.match(text, RegExp(written));

  test(`${command}: - and /dev/stdout are standard output`, onLinux, () => {
    const { cwd, sh, text } = shell();
    assertWritten(sh(`"$0" ${command} -o -`).stdout);
    sh(`echo old > log; "$0" ${command} -o /dev/stdout >> log; "$0" ${command} -o /dev/stderr 2>> log`);
    const once = sh(`"$0" ${command}`).stdout;
    assert.deepEqual([text("log"), readdirSync(cwd).sort()], [`old\n${once}${once}`, ["in", "log"]]);
  });

  test(`${command}: a read-only file is kept, and one in a read-only folder is written`, onLinux, () => {
    const { cwd, sh, text } = shell();
    // Root may write anywhere, so another user runs it.
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    copyFileSync(binary, join(cwd, "copy"));
    sh(
      "mkdir shut; echo old > kept; echo a much longer old text > shut/open; chmod 444 kept; chmod 666 shut/open; chmod 555 shut; chmod 777 .",
    );
    assert.deepEqual(
      ["kept", "shut/open", "shut/new"].map((file) => sh(`"$0" ${command} -o ${file}`, user, "./copy").status),
      [2, 0, 2],
    );
    chmodSync(join(cwd, "shut"), 0o755);
    assert.equal(text("kept"), "old\n");
    assertWritten(text("shut/open"));
  });
}

test("a write that fails leaves no new file, and an old one as it was", onLinux, () => {
  const { cwd, sh, text } = shell();
  const commands = [
    "gen fishing --seed 1 --shape largest -o new",
    "gen fishing --seed 1 --shape largest -o in",
    "pack fishing -o folder",
    "pack fishing -o a.zip",
  ];
  for (const command of commands) assert.equal(sh(`ulimit -f 8; "$0" ${command}`).status, 2, command);
  assert.deepEqual([readdirSync(cwd), text("in")], [["in"], "1 8 3 0 0"]);
});

test("escape codes in a name never reach the terminal", onLinux, () => {
  const { cwd } = shell();
  const name = "a\x1b]0;title\x07\x1b[2J\x9b";
  writeFileSync(join(cwd, `${name}.in`), "x");
  for (const args of [
    ["solve", "snake", `${name}.in`],
    ["solve", "snake", name],
    ["solve", name],
    ["solve", "snake", "in", "-o", `${name}/x`],
    ["judge", "snake", `${name}.py`],
    ["judge", "snake", "--", name],
    ["audit", "snake", "."],
  ]) {
    const { status, stdout, stderr } = cli(args, { cwd, env: { ...process.env, CLICOLOR_FORCE: "1" } });
    assert.notEqual(status, 0);
    assert.doesNotMatch(`${stdout}${stderr}`.replaceAll("\n", ""), /\p{Cc}/u, args[0]);
  }
});

test("too little memory is an error", onLinux, () => {
  const { cwd, sh } = shell();
  writeFileSync(join(cwd, "big"), `10\n${`1000000\n${"100 -10\n".repeat(1e6)}`.repeat(10)}`);
  const { status, stderr } = sh('ulimit -v 100000; "$0" solve darts big');
  assert.deepEqual([status, stderr], [2, "error: there is not enough memory for this input.\n"]);
});

test("a token too long to read is refused as what it starts like, and counts once when left over", () => {
  const said = (input) => cli(["validate", "darts"], { input }).stderr;
  assert.match(said(`1\n1\n0 ${"0".repeat(9000)}\n`), /line 3, column 3.*\[out-of-range\]/);
  assert.match(said(`1\n1\n0 ${"é".repeat(9000)}\n`), /line 3, column 3.*\[not-a-number\]/);
  assert.match(said(`1\n1\n0 0\n${"7".repeat(9000)} 7`), /Ignored 2 extra items/);
});

test("validate notes what a judge's reader may not take, and --strict refuses it", () => {
  const plain = "1\r\n1\r\n0 0\r\n";
  for (const [input, code] of [
    [plain],
    [Buffer.from(`\ufeff${plain}`, "utf16le"), "form.utf-16"],
    [`\ufeff${plain}`, "form.not-ascii"],
    ["1 1 0 0", "form.lines"],
  ]) {
    const [lax, strict] = [[], ["--strict"]].map((flags) => cli(["validate", "darts", ...flags], { input }));
    assert.deepEqual([lax.status, strict.status, lax.stderr.match(/^note: .*\[(.*)\]/)?.[1]], [0, code ? 1 : 0, code]);
  }
});

/** Starts a judging whose program hangs, and waits until it does. */
async function hanging(launcher) {
  const { cwd, text } = shell();
  const temporary = join(cwd, "tmp");
  mkdirSync(temporary);
  const script = `echo $$ > ${cwd}/id; mv ${cwd}/id ${cwd}/started; exec sleep 100`;
  const [program, ...args] = [...launcher, binary, "judge", "darts", "--time-limit", "600", "--", "sh", "-c", script];
  const child = spawn(program, args, { cwd, env: { ...process.env, TMPDIR: temporary }, stdio: "ignore" });
  await untilExists(join(cwd, "started"));
  return { child, left: () => [existsSync(`/proc/${text("started").trim()}`), readdirSync(temporary)] };
}

for (const signal of ["SIGQUIT", "SIGHUP", "SIGTERM"]) {
  test(`${signal} leaves no process and no folder`, onLinux, async () => {
    const { child, left } = await hanging([]);
    child.kill(signal);
    assert.deepEqual(
      [await once(child, "close"), left()],
      [
        [2, null],
        [false, []],
      ],
    );
  });
}

test("under nohup a hang-up changes nothing", onLinux, async () => {
  const { child } = await hanging(["nohup"]);
  child.kill("SIGHUP");
  await setTimeout(500);
  assert.equal(child.exitCode, null);
  child.kill("SIGTERM");
  await once(child, "close");
});
