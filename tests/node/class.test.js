// A class in the terminal: who is who, which program is marked, and what a program can reach.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { CLASSES_OF_THIRTY, DOUBLE, LAYOUTS, SCORES, SOURCES } from "../class-cases.js";
import { cli, folderWith, without } from "../support.js";

const needs = { skip: without("python3") || without("gcc") };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, SOURCES[text] ?? text]));
const workplace = (files) => folderWith({ ...under("double", DOUBLE), ...under("class", files) });
const marked = (cwd, ...flags) => JSON.parse(cli(["judge", "double", "class", "--json", ...flags], { cwd }).stdout);

for (const { name, files, pupils } of [...LAYOUTS, ...CLASSES_OF_THIRTY]) {
  test(`each of ${Object.keys(pupils).length} pupils has a row with their own score: ${name}`, needs, () => {
    const rows = marked(workplace(files));
    assert.equal(rows.length, Object.keys(pupils).length);
    for (const [pupil, work] of Object.entries(pupils))
      assert.equal(rows.find((row) => row.name.toLowerCase().includes(pupil)).score, SCORES[work], pupil);
  });
}

test("a doubtful choice is flagged, and the user can say which part is the name", needs, () => {
  const cwd = workplace({ "Ana/double.py": "wrong", "Ana/old.py": "right", "Bob/a.py": "wrong", "Bob/b.py": "right" });
  const rows = marked(cwd, "--name-part", "1").map(({ name, file, doubtful }) => [name, file, doubtful]);
  assert.deepEqual(rows, [
    ["Ana", "double.py", true],
    ["Bob", "b.py", undefined],
  ]);
});

test(
  "no output file takes the place of the problem, a test or a pupil's work, but marks can be written again",
  needs,
  () => {
    const cwd = workplace({ "ana.py": "right", "bob.docx": "an essay" });
    assert.equal(cli(["pack", "double", "-o", "p.zip", "--layout", "kattis"], { cwd }).status, 0);
    for (const [problem, target] of [
      ["p.zip", "p.zip"],
      ["double", "double/1.out"],
      ["double", "class/bob.docx"],
    ]) {
      const before = readFileSync(join(cwd, target));
      assert.match(cli(["judge", problem, "class", "--csv", target], { cwd }).stderr, /it is also an input/);
      assert.deepEqual(readFileSync(join(cwd, target)), before);
    }
    for (const _ of [1, 2])
      assert.equal(cli(["judge", "double", "class", "--csv", "class/marks.csv"], { cwd }).status, 0);
  },
);

test("a program and its compiler cannot reach the teacher's files or a server", needs, async (t) => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const right = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }';
  const cwd = folderWith({ ...under("double", DOUBLE), "solution.c": right });
  const attempts = {
    "reads.py": `import os; os.open("${cwd}/double/1.out", os.O_RDONLY)`,
    "writes.py": `import os; os.open("${cwd}/left", os.O_CREAT)`,
    "links.py": `import os; os.symlink("${cwd}/double/1.out", "double.out")`,
    "connects.py": `import socket; socket.create_connection(("127.0.0.1", ${server.address().port}))`,
    "stays.py": 'open("notes", "w").write("1"); open("/dev/null", "w")',
  };
  const programs = Object.entries(attempts).map(([name, code]) => [name, `${code}\n${SOURCES.right}`]);
  folderWith(under("class", { ...Object.fromEntries(programs), "includes.c": `#include "${cwd}/solution.c"` }), cwd);
  const { stdout, stderr } = cli(["judge", "double", "class", "--json"], { cwd });
  if (stderr.includes("does not have Landlock")) return t.skip("this system has no Landlock");
  assert.deepEqual(
    JSON.parse(stdout).flatMap(({ name, score }) => (score === 0 ? [] : [[name, score]])),
    [["stays.py", 100]],
  );
  assert.ok(!existsSync(join(cwd, "left")));
  assert.equal(cli(["judge", "double", "--", "python3", "class/reads.py"], { cwd }).status, 0);
});

test("a program that takes ever more memory is not called slow", needs, () => {
  const cwd = workplace({ "a.py": "all = []\nwhile True:\n    all.append(bytearray(b'1') * 100_000)" });
  assert.match(marked(cwd)[0].summary.message, /memory/);
});
