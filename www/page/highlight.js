// Ties the rows of the input to the pieces on the board, both ways.

import { signal } from "@preact/signals-core";
import { Places } from "../engine/lab.js";

/** @import { Stage, Workspace } from "./state/index.js" */

/** Beyond this many characters, finding the rows would hold the page up. */
const LONGEST = 16_000_000;

export class Highlight {
  #deps;
  #caret = signal(/** @type {number | null} */ (null));
  /** Found when first needed. @type {Places | null} */
  #places = null;

  /** @param {{ stage: Stage, workspace: Workspace }} deps */
  constructor(deps) {
    this.#deps = deps;
    deps.stage.player.addEventListener("load", () => {
      this.#places?.free();
      this.#places = null;
    });
  }

  /** @param {number | null} caret */
  follow(caret) {
    this.#caret.value = caret;
    const point = this.#point();
    if (point) this.#deps.stage.player.viewport.keepInView(point);
  }

  /** Selects the row of the piece at a spot. @param {import("../views/view.js").Spot} spot */
  find(spot) {
    const { scene, lesson } = this.#deps.stage;
    const search = scene && lesson.rowsAt(spot, scene);
    const place = search && this.#found()?.nearest(search.first, search.end, ...spot, search.reach);
    if (place) this.#deps.workspace.editor.select(place.start, place.end);
  }

  /** Rings the piece that the caret is on. @returns {import("../player/screen.js").Overlay} */
  get overlay() {
    const point = this.#point();
    return (pen) => {
      if (!point) return;
      const radius = Math.max(pen.scale * 0.62, 13);
      pen.circle(point, radius, { stroke: "surface", width: 8 });
      pen.circle(point, radius, { stroke: "gold", width: 4 });
    };
  }

  #point() {
    const caret = this.#caret.value;
    // The caret starts before the first value, where no row is.
    if (!caret) return null;
    const { scene, lesson } = this.#deps.stage;
    const place = scene && this.#found()?.at(caret);
    return scene && place ? lesson.pointOfRow(place, scene) : null;
  }

  #found() {
    const { problem, input } = this.#deps.workspace.draft;
    if (input.length <= LONGEST) this.#places ??= new Places(input, { problem });
    return this.#places;
  }
}
