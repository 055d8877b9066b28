// The lint on the direction of imports: what it refuses, and what it lets through.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cyclesIn, faultsIn } from "../../scripts/imports.js";

for (const [file, source, fault] of [
  ["src/problems/snake/mod.rs", "use crate::lab::search::Search;", /imports lab\/search/],
  ["src/rules/mod.rs", "use crate::{grid::{Cell, CellSet}, session::Session};", /imports session/],
  ["src/rules/mod.rs", "fn f() { crate::problems::Kind::ALL; }", /imports problems/],
  ["src/input/reader.rs", "use super::super::setup::Setup;", /imports setup/],
  ["src/problems/snake/mod.rs", "use super::darts::Darts;", /another problem, darts/],
  ["src/problems/snake/play.rs", "use crate::problems::{Kind, fishing::Fishing};", /another problem, fishing/],
  ["src/lab/search.rs", "use std::time::{Duration, Instant};", /only src\/cli/],
  ["src/session.rs", "use wasm_bindgen::JsValue;", /only src\/wasm/],
  ["src/extra.rs", "", /no known part/],
  ["www/views/pen.js", 'import { a } from "../player/board.js";', /imports player\/board/],
  ["www/player/model/player.js", 'export * from "../screen.js";', /imports player\/screen/],
  ["www/engine/game.js", '/** @param {import("../views/view.js").View} view */', /imports views/],
  ["www/player/board.js", 'await import("../page/main.js");', /imports page/],
  ["www/views/snake/view.js", 'import "../darts/draw.js";', /another problem, darts/],
  ["www/page/main.js", 'import { a } from "#engine/stepjudge.js";', /only www\/engine/],
]) {
  test(`${file} may not hold: ${source}`, () => assert.match(faultsIn(file, source).join(), fault));
}

test("imports that run the stated way pass", () => {
  const rust =
    "use super::{Snake, board::Board};\nuse crate::problems::Kind;\n// crate::lab\nmod tests { use super::*; }";
  assert.deepEqual(faultsIn("src/problems/snake/play.rs", rust), []);
  const script =
    'import "./model/player.js";\nimport "../views/snake/view.js";\n/** @import { A } from "#engine/a.js" */';
  assert.deepEqual(faultsIn("www/player/board.js", script), []);
});

test("files in a cycle are named, in either language", () => {
  const texts = {
    "src/cli/class.rs": "use super::judge::Entry;",
    "src/cli/judge.rs": "use super::{Exit, class};",
    "src/cli/mod.rs": "use crate::cli::judge;",
    "www/page/a.js": 'import "./b.js";',
    "www/page/b.js": 'import "./a.js";\n/** @import { C } from "./c.js" */',
    "www/page/c.js": 'import "./b.js";',
  };
  assert.deepEqual(
    cyclesIn(texts).map((fault) => fault.split(" ")[0]),
    ["src/cli/class.rs", "src/cli/judge.rs", "www/page/a.js", "www/page/b.js"],
  );
});
