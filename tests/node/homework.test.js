// `judge` with a homework: each file goes to its exercise, and a pupil has one row.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { classOf, EXERCISES, homeworkFiles, slipped } from "../../benches/homework-cases.js";
import { cli, folderWith, read, without } from "../support.js";

const needs = { skip: without("gcc") || without("python3") };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const [TOTAL, LARGEST, STARS] = EXERCISES;

test("nothing handed in, not judged and 0 differ in the table, the CSV and the JSON", needs, () => {
  const cwd = folderWith({
    ...under("week", homeworkFiles(3)),
    "class/Ana/ex1.py": TOTAL.py,
    "class/Ana/media.py": slipped(STARS, "py", 0),
    "class/Bob/largest.pas": "begin end.",
    "class/Bob/q.py": STARS.py,
    "class/Dan/notes.docx": "",
  });
  const { stdout, status } = cli(["judge", "week", "class", "--csv", "marks.csv"], { cwd });
  assert.equal(status, 1);
  assert.match(stdout, /^Name +Total +Largest +Stars +Total\nAna +100 +- +0 +100\nBob +- +\? +100\nDan +- +- +- +0\n/);
  assert.match(stdout, /\nBob, Largest: largest\.pas: Not judged/);
  const [heading, ana, bob] = readFileSync(join(cwd, "marks.csv"), "utf8").split("\r\n");
  assert.match(heading, /^\ufeffname,"Total: score","Largest: score","Stars: score",total,"Total: cause",/);
  assert.match(ana, /^"Ana",100,,0,100,"ex1\.py: No mistake[^"]*","Nothing was handed in/);
  assert.match(bob, /^"Bob",,,100,,/);

  const [{ name, total, exercises }] = JSON.parse(cli(["judge", "week", "class", "--json"], { cwd }).stdout);
  assert.deepEqual([name, total], ["Ana", 100]);
  assert.deepEqual(
    exercises.map(({ file, score }) => [file, score]),
    [
      ["ex1.py", 100],
      [undefined, undefined],
      ["media.py", 0],
    ],
  );
});

test("a class with names that say nothing is matched, or else flagged", needs, () => {
  const { files, pupils } = classOf(8);
  const cwd = folderWith({ ...under("week", homeworkFiles(4)), ...under("class", files) });
  const rows = JSON.parse(cli(["judge", "week", "class", "--json"], { cwd, timeout: 300_000 }).stdout);
  assert.deepEqual(
    rows.map(({ name }) => name),
    pupils.map(({ name }) => name),
  );
  for (const [number, { name, work }] of pupils.entries()) {
    const marked = rows[number].exercises.map(({ file, score }) => ({ file, isRight: score === 100 }));
    assert.deepEqual(marked, work, name);
  }
});

test("a homework in format 1, with a built-in problem", needs, () => {
  const cwd = folderWith({
    "week/homework.json": read("tests/fixtures/homework-file-v1.json"),
    ...under("week", homeworkFiles(2, [LARGEST])),
    "ana.py": LARGEST.py,
  });
  const [{ exercises }] = JSON.parse(cli(["judge", "week", "ana.py", "--json"], { cwd }).stdout);
  assert.deepEqual(
    exercises.map(({ problem, score }) => [problem, score]),
    [
      ["darts", undefined],
      ["largest", 100],
    ],
  );
});

test("a fault in one exercise is named, and nobody is marked", needs, () => {
  const cwd = folderWith({ ...under("week", homeworkFiles(2)), "week/3-stars/2.out": "+\n", "class/ana.py": STARS.py });
  const { status, stdout, stderr } = cli(["judge", "week", "class"], { cwd });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /3-stars: .*2\.(in|out)/);
});
