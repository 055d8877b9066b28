// Ties the rows of the input to the pieces on the board, both ways.

import { signal } from "@preact/signals-core";
import { Places } from "../engine/lab.js";

/** @import { Stage, Workspace } from "./state/index.js" */

/** Beyond this many characters, finding the rows would hold the page up. */
const LONGEST = 16_000_000;

/** @param {{ stage: Stage, workspace: Workspace }} deps */
export function createHighlight({ stage, workspace }) {
  const caretAt = signal(/** @type {number | null} */ (null));
  /** Found when first needed. @type {Places | null} */
  let places = null;
  stage.player.addEventListener("load", () => {
    places?.free();
    places = null;
  });

  /** @param {number | null} caret */
  function follow(caret) {
    caretAt.value = caret;
    const point = pointAtCaret();
    if (point) stage.player.viewport.keepInView(point);
  }

  /** Selects the row of the piece at a spot. @param {import("../views/view.js").Spot} spot */
  function find(spot) {
    const { scene, lesson } = stage;
    const search = scene && lesson.rowsAt(spot, scene);
    const place = search && found()?.nearest(search.first, search.end, ...spot, search.reach);
    if (place) workspace.editor.select(place.start, place.end);
  }

  /** Rings the piece that the caret is on. @returns {import("../player/screen.js").Overlay} */
  function overlay() {
    const point = pointAtCaret();
    return (pen) => {
      if (!point) return;
      const radius = Math.max(pen.scale * 0.62, 13);
      pen.circle(point, radius, { stroke: "surface", width: 8 });
      pen.circle(point, radius, { stroke: "gold", width: 4 });
    };
  }

  function pointAtCaret() {
    const caret = caretAt.value;
    // The caret starts before the first value, where no row is.
    if (!caret) return null;
    const { scene, lesson } = stage;
    const place = scene && found()?.at(caret);
    return scene && place ? lesson.pointOfRow(place, scene) : null;
  }

  function found() {
    const { problem, input } = workspace.draft;
    if (input.length <= LONGEST && workspace.entry.can.read) places ??= new Places(input, { problem });
    return places;
  }

  return { follow, find, overlay };
}
