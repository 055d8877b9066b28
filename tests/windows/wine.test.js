// The command line, built for Windows with MinGW and run under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { hasTarget, WINDOWS_TARGET } from "../../scripts/toolchain.js";
import { habitsIn } from "../habits/table.js";
import { binary, caseText, cli, PATIENCE, read, root, scratch, without } from "../support.js";

const GCC = "x86_64-w64-mingw32-gcc";
const GXX = "x86_64-w64-mingw32-g++";
const skip = without("wine") || without(GXX) || (!hasTarget(WINDOWS_TARGET) && `Rust lacks ${WINDOWS_TARGET}`);

const CROSS_COMPILER = `#!/bin/sh
${GXX} "$@" || exit
while [ $# -gt 1 ] && [ "$1" != -o ]; do shift; done
if [ "$1" = -o ]; then mv "$2" "$2.real" && printf '#!/bin/sh\\nexec wine "%s.real"\\n' "$2" > "$2" && chmod +x "$2"; fi`;

/** With a whole path, a `long` that needs 64 bits, and the header that declares `scanf_s`. */
const WINDOWS_SOURCE = `#include <cstdio>\n${read("tests/solutions/snake/matrix.cpp")}`
  .replace('"snake.in"', '"C:/tests/input.txt"')
  .replace("int len = 1;", "long huge = 1L << 40, len = huge >> 40;");

/** It starts a copy of itself, then hangs. It leaves a mark if it starts outside a job, or outlives the test. */
const SPAWNER = `#include <process.h>
  #include <stdio.h>
  #include <windows.h>
  int main(int count, char **words) {
    char mark[500];
    BOOL in_job = FALSE;
    IsProcessInJob(GetCurrentProcess(), NULL, &in_job);
    if (!in_job) sprintf(mark, "%s.outside", words[1]), fclose(fopen(mark, "w"));
    if (count == 2) _spawnl(_P_NOWAIT, words[0], "copy", words[1], "child", NULL), Sleep(600000);
    sprintf(mark, "%s.born", words[1]), fclose(fopen(mark, "w"));
    sprintf(mark, "%s.over", words[1]);
    for (int tries = 0; tries < 1200 && !fopen(mark, "r"); tries++) Sleep(50);
    sprintf(mark, "%s.survived", words[1]), fclose(fopen(mark, "w"));
  }`;

/** Rust's standard library takes its random numbers from here. Windows has it, and Debian's Wine 8 does not. */
const RANDOM = `#include <windows.h>
  #include <ntsecapi.h>
  __declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T size) { return RtlGenRandom(bytes, size); }`;

/**
 * Runs a program under Wine, in a process group of its own. Its output goes to a file, because a process whose parent
 * is killed while starting it never ends in Wine 8, and would hold a pipe open for ever.
 */
function wine(words, options) {
  const printed = join(options.cwd, "printed");
  const file = openSync(printed, "w");
  const stdio = ["pipe", file, "ignore"];
  const { status, pid, error } = spawnSync("wine", words, { ...options, stdio, detached: true, timeout: PATIENCE });
  closeSync(file);
  assert.ifError(error);
  return { status, group: -pid, stdout: readFileSync(printed, "utf8") };
}

test("under Wine", { skip }, async (t) => {
  const built = spawnSync("cargo", ["build", "--locked", "--target", WINDOWS_TARGET], { cwd: root, encoding: "utf8" });
  assert.equal(built.status, 0, built.stderr);
  assert.doesNotMatch(built.stderr, /warning/);
  const [cwd, exe] = [scratch(), join(dirname(dirname(binary)), WINDOWS_TARGET, "debug/stepjudge.exe")];
  const env = { ...process.env, WINEPREFIX: join(cwd, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  t.after(() => spawnSync("wineserver", ["-k"], { env, timeout: PATIENCE }));
  assert.equal(wine(["wineboot", "--init"], { cwd, env }).status, 0);
  const library = join(env.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  if (!existsSync(library)) execFileSync(GCC, ["-shared", "-xc", "-", "-o", library], { input: RANDOM });
  const run = (line, input = "") => wine([exe, ...line.split(" ")], { cwd, env, input });
  const compile = (source) => execFileSync(GCC, ["-O2", "-w", "-xc", "-", "-o", "program.exe"], { cwd, input: source });

  await t.test("solve, gen and check do as they do here", () => {
    assert.equal(run("solve snake", caseText("snake/sample-2.in")).stdout, "1 7 8\n");
    assert.equal(run("gen fishing --seed 7 --shape largest -o sea.in").status, 0);
    const sea = readFileSync(join(cwd, "sea.in"), "utf8");
    assert.ok(sea === cli(["gen", "fishing", "--seed", "7", "--shape", "largest"]).stdout);
    writeFileSync(join(cwd, "sea.out"), "old");
    assert.equal(run("solve fishing sea.in -o sea.out").status, 0);
    assert.deepEqual(
      [run("check fishing sea.in sea.out").status, run("check fishing sea.in -", "1\r\n").status],
      [0, 1],
    );
  });

  await t.test("judge scores a right program, and finds a wrong one's failure", () => {
    const source = read("tests/solutions/darts/bisect.c");
    const judged = () => JSON.parse(run("judge darts --json --time-limit 20 -- program.exe").stdout);
    compile(source);
    assert.equal(judged().score, 100);
    compile(source.replace("d2 > 400", "d2 >= 400"));
    assert.equal(judged().verdict, "wrong-answer");
  });

  await t.test("a right C++ source is judged right with MinGW's headers and library", () => {
    // Wine has no compiler, so the command here is given one whose programs start themselves under Wine.
    writeFileSync(join(cwd, "mingw"), CROSS_COMPILER, { mode: 0o755 });
    writeFileSync(join(cwd, "a.cpp"), WINDOWS_SOURCE);
    spawnSync("wineserver", ["-w"], { env, timeout: PATIENCE });
    spawnSync("wineserver", ["-p"], { env, stdio: "ignore", timeout: PATIENCE });
    wine(["wineboot"], { cwd, env });
    const judged = (compiler) =>
      cli(["judge", "snake", "a.cpp", "--json", "--time-limit", "20", "--compiler", compiler], { cwd, env });
    const { stdout, stderr } = judged("./mingw");
    const report = JSON.parse(stdout);
    assert.deepEqual([report.score, habitsIn(report)], [100, ["reads-file"]], stderr);
    // What the bare compiler makes cannot be run here, which is nobody's fault.
    assert.equal(judged(GXX).status, 2);
  });

  await t.test("a program's children end with it", async (t) => {
    compile(SPAWNER);
    const mark = join(cwd, "mark");
    const { status, group } = run(`stress darts --time-limit 3 -- program.exe Z:${mark}`);
    t.after(() => spawnSync("kill", ["-KILL", "--", String(group)]));
    assert.equal(status, 1);
    writeFileSync(`${mark}.over`, "");
    await setTimeout(1500);
    assert.deepEqual(
      [".born", ".outside", ".survived"].filter((ending) => existsSync(mark + ending)),
      [".born"],
    );
  });
});
