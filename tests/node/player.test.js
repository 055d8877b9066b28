// The player's model, which needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals-core";
import { init } from "../../www/engine/boot.js";
import { generate } from "../../www/engine/lab.js";
import { History } from "../../www/player/model/history.js";
import { Player } from "../../www/player/model/player.js";
import { pluginsOf } from "../../www/player/model/plugin.js";
import { VIEWS } from "../../www/views/index.js";
import { caseText } from "../support.js";

await init();
const SAMPLE = caseText("snake/sample-2.in");
const SEA = caseText("fishing/sample-1.in");

/** A player with an input loaded, and the events that it fires from then on. */
function playing(input, problem = "snake") {
  const [player, heard] = [new Player(pluginsOf(VIEWS)), []];
  player.load(input, { problem });
  for (const type of ["load", "step", "end", "error"]) {
    player.addEventListener(type, ({ detail }) => heard.push(`${type} ${detail.code ?? detail.step}`));
  }
  return { player, heard, playback: player.playback, viewport: player.viewport };
}

test("a bad input leaves the last run on show, as stale, until a good one comes", async () => {
  const { player, heard } = playing("1 8 3 0");
  const summary = () => [player.status.name, player.isStale, player.state?.output, player.warnings.length];
  assert.deepEqual(summary(), ["ready", false, "1 4\n", 1]);
  await player.open("1 8 x", {});
  assert.deepEqual(summary(), ["failed", true, "1 4\n", 0]);
  await player.open(SAMPLE, {}, 99);
  assert.deepEqual(summary(), ["ready", false, "1 7 8\n", 0]);
  player.close();
  assert.deepEqual(summary(), ["empty", false, undefined, 0]);
  assert.deepEqual(heard, ["error not-a-number", "load 24"]);
});

test("a slow input reports its progress, and a newer one cancels it", async () => {
  const { player, heard } = playing(SAMPLE);
  const slow = player.open(`1 10000000 ${"1 1 ".repeat(1e7)}`, { problem: "darts" });
  assert.deepEqual([player.status.name, player.isStale], ["reading", true]);
  await Promise.all([player.open("1 8 3 0 0", {}), slow]);
  assert.deepEqual([player.state.output, heard], ["1 4\n", ["load 0"]]);
});

test("a change is seen once, with everything in step", () => {
  const { player, playback } = playing(SAMPLE);
  const seen = [];
  effect(() => seen.push(`${player.scene.state.problem} ${player.scene.state.step} ${playback.limit}`));
  playback.seek(20);
  player.load(SEA, { problem: "fishing" });
  assert.deepEqual(seen, ["snake 0 24", "snake 20 24", "fishing 0 6"]);
});

test("each mode hides what it should, from the scene and from the controls", () => {
  const { player, playback } = playing("2 8 20  4 1 4 2 1 4 3 3 8  2 1 2 1 3");
  playback.seek(2);
  const shown = (mode) => {
    player.setMode(mode);
    const { result, steps, rows, event } = player.scene;
    return [
      result?.output,
      steps,
      playback.limit,
      rows("ahead").length,
      event(99).end,
      Boolean(player.marks),
      player.warnings.length,
    ];
  };
  assert.deepEqual(shown("watch"), ["3 1 3\n", 6, 6, 2, "collision", true, 1]);
  assert.deepEqual(shown("puzzle"), [undefined, 6, 6, 0, null, false, 1]);
  assert.deepEqual(shown("predict"), [undefined, null, 2, 0, null, false, 0]);
  playback.seek(4);
  playback.seek(1);
  assert.equal(playback.limit, 4);
});

test("play follows the clock, stops at the end, and starts again from the start", () => {
  const { playback, heard } = playing("1 8 3 0 0");
  playback.setSpeed(2);
  playback.play();
  for (const seconds of [0.25, 0.25, 5]) playback.tick(seconds);
  assert.deepEqual([playback.isPlaying, heard], [false, ["step 1", "step 3", "end 3"]]);
  playback.play();
  assert.deepEqual([playback.isPlaying, playback.moment.step], [true, 0]);
});

test("a loop rests on its last step, and a seek stops it", () => {
  const { playback, heard } = playing(SAMPLE);
  playback.loop = [2, 4];
  playback.play();
  for (const seconds of [0.25, 9, 0.25, 0.25]) playback.tick(seconds);
  assert.deepEqual(heard, ["step 2", "step 3", "step 4", "step 2", "step 3"]);
  playback.seek(9);
  assert.equal(playback.isPlaying, false);
});

test("a slow second is played phase by phase, and a fast one whole", () => {
  const { player, playback } = playing(SEA, "fishing");
  const after = (seconds) => {
    playback.tick(seconds);
    return `${playback.moment.step} ${player.scene.phase} ${playback.moment.part.toFixed(1)}`;
  };
  playback.setSpeed(1);
  playback.play();
  assert.deepEqual([0.075, 0.175, 0.325, 0.325].map(after), ["1 walk 0.5", "1 catch 0.5", "1 swim 0.5", "1 eat 0.5"]);
  playback.setSpeed(4);
  assert.equal(after(0.3), "2 null 1.0");
});

test("a nudge is one phase, and a step from within a second finishes it", () => {
  const { player, playback } = playing(SEA, "fishing");
  const moves = [
    ["nudge", -1],
    ["nudge", 1],
    ["nudge", 1],
    ["step", 1],
    ["nudge", 1],
    ["nudge", -1],
    ["step", -1],
  ];
  const places = moves.map(([move, way]) => {
    playback[move](way);
    return `${playback.moment.step} ${player.scene.phase}`;
  });
  assert.deepEqual(places, ["0 null", "1 walk", "1 catch", "1 null", "2 walk", "1 eat", "0 null"]);
});

function viewing(input) {
  const all = playing(input);
  all.viewport.resize([456, 450]);
  return all;
}
const rounded = (point) => point.map((value) => Math.round(value));

test("the board starts fitted within its margins, and zooming keeps the point under the pointer", () => {
  const { viewport } = viewing("1 100 5 0 0");
  assert.deepEqual(
    [viewport.camera.toPixel([0, 0]), viewport.camera.toPixel([100, 100])],
    [
      [42, 36],
      [442, 436],
    ],
  );
  viewport.zoom(4, [142, 336]);
  assert.deepEqual([viewport.camera.scale, rounded(viewport.camera.toPixel([25, 75]))], [16, [142, 336]]);
  viewport.pan(1e6, 1e6);
  assert.deepEqual(rounded(viewport.camera.toPixel([0, 0])), [42, 36]);
  viewport.zoom(1e6);
  assert.equal(viewport.camera.scale, 130);
  viewport.zoom(1e-6);
  assert.equal(viewport.isFitted, true);
});

test("following keeps the head in the middle until the board is moved by hand", () => {
  const { viewport, playback, player } = viewing(generate({}, "spiral", 1, 100));
  viewport.follow();
  playback.seek(2000);
  const { row, col } = player.state.head;
  assert.deepEqual([viewport.camera.scale, viewport.camera.centre], [26, [col - 0.5, row - 0.5]]);
  viewport.pan(26, 0);
  playback.seek(2100);
  assert.deepEqual([viewport.follows, viewport.camera.centre], [false, [col - 1.5, row - 0.5]]);
});

test("the zoom stays for a board of the same size, and not for another", () => {
  const { viewport, player } = viewing("1 100 5 0 0");
  viewport.zoom(2);
  player.load("1 100 9 0 0", {});
  assert.equal(viewport.camera.scale, 8);
  player.load("1 50 9 0 0", {});
  assert.equal(viewport.isFitted, true);
});

test("history undoes a gesture as one, and a new change ends what could be redone", () => {
  const history = new History();
  history.record("a", "typing");
  history.record("ab", "typing");
  history.endGesture();
  history.record("abc", "typing");
  assert.deepEqual(
    [history.travel(-1, "abcd"), history.travel(-1, "abc"), history.travel(-1, "a")],
    ["abc", "a", undefined],
  );
  assert.equal(history.travel(1, "a"), "abc");
  history.record("abc");
  assert.equal(history.travel(1, "abd"), undefined);
});

test("history forgets the oldest texts first", () => {
  const history = new History();
  for (let text = 0; text < 300; text++) history.record(String(text));
  assert.equal(Array.from({ length: 300 }, () => history.travel(-1, "")).findLast(Boolean), "100");
});
