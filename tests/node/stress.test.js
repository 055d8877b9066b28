// How `stress` treats programs that misbehave.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, cli, scratch, untilExists } from "../support.js";

const options = { skip: process.platform !== "linux" && "needs a Linux shell" };

function stress(script, ...flags) {
  const cwd = scratch();
  writeFileSync(join(cwd, "script.sh"), script.replaceAll("HERE", cwd));
  return { cwd, ...cli(["stress", "darts", "--runs", "1", ...flags, "--", "sh", "script.sh"], { cwd }) };
}

function assertAllGone(cwd) {
  const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
  assert.deepEqual(
    pids.filter((pid) => existsSync(`/proc/${pid}`)),
    [],
  );
}

test("a crash is told with its last words, and an earlier failure is not overwritten", options, () => {
  const { status, stderr, cwd } = stress("echo oops >&2; echo mine > HERE/darts-failure.in; kill -SEGV $$");
  assert.equal(status, 1);
  assert.match(
    stderr,
    /crashed. It used memory that does not belong to it.*\n.*from the program:\n {2}\| oops\n[\s\S]*Saved the input as darts-failure-2\.in/,
  );
  assert.equal(readFileSync(join(cwd, "darts-failure.in"), "utf8"), "mine\n");
});

test("a time-out is told, and no process is left, not even a detached one", options, () => {
  const { status, stderr, cwd } = stress(
    "sleep 60 & echo $! >> HERE/pids; setsid sleep 60 & echo $! >> HERE/pids; wait",
    "--time-limit",
    "0.2",
  );
  assert.equal(status, 1);
  assert.match(stderr, /Time-out.*asleep/);
  assertAllGone(cwd);
});

test("endless output is capped, on the stream and in the file", options, () => {
  assert.match(stress("yes").stderr, /Too much output: the program prints/);
  assert.match(stress("yes > darts.out").stderr, /Too much output: the program writes a huge file/);
});

test("an interrupt ends the program too", options, async () => {
  const cwd = scratch();
  const script = `echo $$ > ${cwd}/new; mv ${cwd}/new ${cwd}/pids; exec sleep 60`;
  const child = spawn(binary, ["stress", "snake", "--time-limit", "60", "--", "sh", "-c", script], {
    cwd,
    stdio: "ignore",
  });
  await untilExists(join(cwd, "pids"));
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [2, null]);
  assertAllGone(cwd);
});
