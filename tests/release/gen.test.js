// What release 0.1 promised of its further shapes, and of inputs made to order. These tests are never edited to fit a
// change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture } from "../support.js";
import { observeGen } from "./observe.js";

test("gen gives the released text for each shape and order, and refuses wishes that conflict", () => {
  const released = fixture("release-0.1-gen.json");
  assert.deepEqual(Object.fromEntries(Object.keys(released).map((line) => [line, observeGen(line)])), released);
});
