// Views draw through the pen that they are handed, so they run here, on a surface that only takes notes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/boot.js";
import { Player } from "../../www/player/model/player.js";
import { pluginsOf } from "../../www/player/model/plugin.js";
import { Camera } from "../../www/views/camera.js";
import { VIEWS } from "../../www/views/index.js";
import { Pen } from "../../www/views/pen.js";
import { caseText } from "../support.js";

await init();

/** Each mark as `[kind, ...arguments]`. Colours come back as their names in capitals. */
function drawn(problem, input, step, mode = "watch", size = [456, 450]) {
  const [player, marks] = [new Player(pluginsOf(VIEWS)), []];
  player.load(input, { problem });
  player.playback.seek(step);
  player.setMode(mode);
  const surface = { measure: (text) => text.length, clip: (_, draw) => draw() };
  for (const kind of ["rect", "circle", "lines", "sprite", "text", "picture"]) {
    surface[kind] = (...details) => marks.push([kind, ...details]);
  }
  const { space, draw } = VIEWS[problem];
  const camera = new Camera({ space, bounds: space.bounds(player.state), size });
  draw(new Pen(surface, camera, { colour: (name) => name.toUpperCase(), font: "serif" }), player.scene);
  return marks;
}
const inked = (marks, kind, colour) =>
  marks.filter((mark) => mark[0] === kind && [mark.at(-1).fill, mark.at(-1).stroke].includes(colour));

test("a snake that crosses the edge leaves by one side and comes in by the other", () => {
  const lines = inked(drawn("snake", "1 8 9 0 0", 9), "lines", "BLUE").flatMap(([, lines]) => lines);
  // Cells are 50 pixels wide, from x = 42.
  assert.deepEqual(
    lines.map(([[from], [to]]) => [from, to]),
    [
      [67, 417],
      [42, 117],
      [417, 442],
    ],
  );
});

test("each shark and each dart is a sprite in the palette's colours", () => {
  assert.equal(inked(drawn("fishing", caseText("fishing/sample-1.in"), 0), "sprite", "SHARK").length, 8);
  const darts = drawn("darts", caseText("darts/sample.in"), 2);
  assert.deepEqual(
    ["BLUE", "AHEAD"].map((colour) => inked(darts, "sprite", colour).length),
    [1, 3],
  );
  assert.equal(inked(darts, "circle", "RED").length, 1);
});

test("a large board is one picture by the engine, with its inks named", () => {
  const [[, rect, inks], ...more] = drawn("snake", "1 1000 9 0 0", 0).filter(([kind]) => kind === "picture");
  assert.deepEqual([rect, inks.wall, inks.body, more], [[42, 36, 400, 400], "STONE", "GREEN", []]);
});

for (const [problem, one, other] of [
  ["snake", "3 8 4  0  1 1 2", "3 8 30  0  1 1 2"],
  ["darts", "1 2  5 5  50 50", "2 3  5 5  0 0  -9 300  1 1 1"],
]) {
  test(`two ${problem} runs that part only later are drawn alike in predict mode`, () => {
    assert.deepEqual(drawn(problem, one, 1, "predict"), drawn(problem, other, 1, "predict"));
    assert.notDeepEqual(drawn(problem, one, 1), drawn(problem, other, 1));
  });
}

test("predict mode hides the warning signs on the board too", () => {
  const signs = (mode) => inked(drawn("snake", "1 8 9 2 3 3 3 4 0", 0, mode), "rect", "WARNING").length > 0;
  assert.deepEqual([signs("watch"), signs("predict")], [true, false]);
});

test("the target's radii keep apart at any size", () => {
  for (let side = 150; side <= 900; side += 10) {
    const places = drawn("darts", "1 1 0 0", 0, "watch", [side, side])
      .filter(([kind, text]) => kind === "text" && Number(text) >= 20)
      .map(([, , [x]]) => x);
    assert.ok(places.length >= 2 && places.slice(1).every((x, index) => places[index] - x > 25), `${side}: ${places}`);
  }
});
