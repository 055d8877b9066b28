// A user's own problem in the player: a grid of values, with a marker and some numbers.

import { html, nothing } from "lit-html";
import { cellName, centre, drawGround, drawRulers, gridSpace, multiples } from "../grid.js";
import { facts } from "../panel.js";
import strings from "./strings.json" with { type: "json" };

/** @import { CellLook } from "#engine/stepjudge.js" */
/** @import { RecordedGame } from "./run.js" */
/** @import { Scene } from "../view.js" */

/** The colours that a value can have, each with the theme's name for it and for text on it. @type {Map<string, [string, string]>} */
export const COLOURS = new Map([
  ["grey", ["stone", "surface"]],
  ["green", ["green", "black"]],
  ["yellow", ["gold", "black"]],
  ["red", ["red", "surface"]],
  ["blue", ["blue", "surface"]],
  ["purple", ["ghost", "surface"]],
  ["pale", ["shark-small", "ink"]],
]);
const SQUARE = "M-42-42h84v84h-84z";
const RING = "M0-36a36 36 0 1 0 .1 0z";

/** @param {Scene} scene @returns {ReturnType<RecordedGame["rows"]>[number]} */
const boardOf = (scene) => /** @type {any} */ (scene).rows("board")[0];

/** The engine's types know only the built-in problems. @param {unknown} state */
export const stateOf = (state) => /** @type {ReturnType<RecordedGame["position"]>} */ (state);

/** The marker's place, counted from 1 as the drawing is. @param {Scene["state"]} state */
function markerOf(state) {
  const { marker, first } = stateOf(state);
  return marker && { row: marker.row - first + 1, col: marker.col - first + 1 };
}

/** @param {import("../pen.js").Pen} pen @param {Scene} scene */
function draw(pen, scene) {
  const [{ looks, cells }, { rows, cols, first }, { window, scale }] = [boardOf(scene), stateOf(scene.state), pen];
  const [board, inset] = [{ left: 0, top: 0, right: cols, bottom: rows }, scale >= 12 ? 0.05 : 0];
  const lookOf = new Map(looks.map((look) => [look.value, look]));
  drawGround(pen, board, "board");
  for (const top of multiples(Math.max(0, window.top - 1), Math.min(rows - 1, window.bottom))) {
    for (const left of multiples(Math.max(0, window.left - 1), Math.min(cols - 1, window.right))) {
      const value = cells[top * cols + left];
      const { colour = "", sign = value } = lookOf.get(value) ?? {};
      const [fill, ink = "ink"] = COLOURS.get(colour) ?? [];
      const box = { left: left + inset, top: top + inset, right: left + 1 - inset, bottom: top + 1 - inset };
      if (fill) pen.box(box, { fill }, scale * 2 * inset);
      const size = scale * Math.min(0.5, 1.3 / [...sign].length);
      if (sign && size >= 5) pen.text(sign, [left + 0.5, top + 0.5], size, { fill: ink });
      else if (sign && !fill) pen.square([left + 0.5, top + 0.5], scale * 0.4, { fill: "muted" });
    }
  }
  const marker = markerOf(scene.state);
  if (marker) {
    const [radius, width] = [Math.max(scale * 0.38, 5), Math.max(2, scale * 0.09)];
    pen.circle(centre(marker), radius, { stroke: "surface", width: 1.8 * width });
    pen.circle(centre(marker), radius, { stroke: "accent", width });
  }
  if (!scene.omits?.rulers) drawRulers(pen, board, marker ?? {}, "top", first);
}

/** @type {import("../view.js").View} */
export const view = {
  strings,
  space: gridSpace(
    (state) => [stateOf(state).rows, stateOf(state).cols],
    { left: 42, top: 38, right: 20, bottom: 20 },
    40,
  ),
  draw,
  focus: (state) => centre(markerOf(state) ?? { row: 1, col: 1 }),
  isMajor: () => false,
  lack: ({ state, words }) => (stateOf(state).rows ? undefined : words.text("own.no-board")),

  explain(event, words) {
    const { step, changes, movedTo } = /** @type {ReturnType<RecordedGame["event"]>} */ (
      /** @type {unknown} */ (event)
    );
    if (!step) return words.text("own.start");
    const [one, count] = [changes[0], changes.length];
    const parts = [
      movedTo && words.text("own.moves", { cell: cellName(movedTo) }),
      count === 1 && words.text("own.becomes", { cell: cellName(one), value: one.value }),
      count > 1 && words.text("own.changes", { count }),
    ];
    return parts.filter(Boolean).join(" ") || words.text("own.same");
  },

  describe([row, col], scene) {
    const [{ cells }, { first, cols }, { words }] = [boardOf(scene), stateOf(scene.state), scene];
    const content = cells[(row - 1) * cols + col - 1] || words.text("grid.empty");
    return words.text("grid.cell", { row: row - 1 + first, col: col - 1 + first, content });
  },

  panel({ state, words }) {
    const { marker, numbers } = stateOf(state);
    /** @type {[string, unknown][]} */
    const place = marker ? [[words.text("own.marker"), cellName(marker)]] : [];
    const pairs = [...place, ...Object.entries(numbers)];
    return html`${pairs.length ? facts(pairs) : nothing}`;
  },

  legend(scene) {
    /** @param {CellLook} look */
    const entry = ({ value, colour }) => {
      const [fill] = COLOURS.get(colour) ?? [];
      return fill ? [{ label: value, path: SQUARE, colour: fill }] : [];
    };
    const marker = { label: scene.words.text("own.marker"), path: RING, colour: "accent", dash: "none" };
    return [...(markerOf(scene.state) ? [marker] : []), ...boardOf(scene).looks.flatMap(entry)];
  },
};
