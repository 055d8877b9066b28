// The board's step line follows an edit of the solution, or is given up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { movedLine } from "../../www/page/own/moved-line.js";

test("a line is followed through edits on both sides of it, and never mistaken for another", () => {
  const moved = (after) => movedLine(3, "a\nb\nstep\nc", after.replaceAll(" ", "\n"));
  const expected = {
    "a b step c d": 3,
    "x a b step c": 4,
    "x a b step c y z": 4,
    "a b steps c": 3,
    "a b c": 0,
    "x y z w v": 0,
  };
  for (const [after, line] of Object.entries(expected)) assert.equal(moved(after), line, after);
});
