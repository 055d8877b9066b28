// Fishing King in the player.

import { html, nothing } from "lit-html";
import { around, cellName, DIRECTIONS, gridSpace } from "../grid.js";
import { facts } from "../panel.js";
import { BITE, draw, phaseOf, SHARK } from "./draw.js";
import strings from "./strings.json" with { type: "json" };

/** @import { Scene } from "./draw.js" */

/**
 * The largest shark in a cell.
 * @param {import("../view.js").Spot} spot
 * @param {Scene} scene
 */
export const sharkAt = ([row, col], scene) =>
  scene
    .rows("sharks", { window: around({ row, col }) })
    .sort((a, b) => b.size - a.size)
    .at(0);

/** @type {import("../view.js").View<"fishing">} */
export const fishing = {
  strings,
  space: gridSpace(({ rows, cols }) => [rows, cols], { left: 42, top: 54, right: 20, bottom: 34 }, 46),
  draw,
  /** @satisfies {Record<import("#engine/stepjudge.js").FishingPhase, number>} */
  shares: { walk: 0.15, catch: 0.2, swim: 0.45, eat: 0.2 },
  focus: ({ angler }) => [angler - 0.5, 3],
  isMajor: (event) => Boolean(event.catch),
  pieceAt: (cell, scene) => sharkAt(cell, scene)?.id ?? 0,

  explain({ angler, catch: hooked, caught, swimmers, eaten, meal }, words, name) {
    const phase = phaseOf(name);
    if (!angler) return words.text("fishing.start");
    const catchArgs = { angler, caught, size: hooked?.size ?? 0, row: hooked?.cell.row ?? 0 };
    const outcome = hooked ? "hit" : "miss";
    const meals = () => {
      if (!meal) return words.text("fishing.eat.none");
      const args = { cell: cellName(meal.prey.cell), eater: meal.eater.size, prey: meal.prey.size, eaten };
      return words.text(eaten > 1 ? "fishing.eat.many" : "fishing.eat.one", args);
    };
    if (phase === "walk") return words.text("fishing.walk", { angler });
    if (phase === "catch") return words.text(`fishing.catch.${outcome}`, catchArgs);
    if (!swimmers) return words.text(hooked && !phase ? "fishing.second.last" : "fishing.empty", catchArgs);
    if (phase === "swim") return words.text("fishing.swim", { swimmers });
    if (phase === "eat") return meals();
    const summary = words.text(eaten ? "fishing.second.eaten" : "fishing.second.uneaten", { eaten });
    return words.text(`fishing.second.${outcome}`, { ...catchArgs, meals: summary });
  },

  describe([row, col], scene) {
    const { words } = scene;
    const shark = sharkAt([row, col], scene);
    const content = shark
      ? words.text("fishing.shark", { ...shark, direction: words.text(`grid.${DIRECTIONS[shark.direction]}`) })
      : words.text("grid.empty");
    return words.text("grid.cell", { row, col, content });
  },

  panel(scene) {
    const { words } = scene;
    const [{ caught, alive, fished }] = scene.rows("standing");
    return html`${facts([
      [words.text("fishing.caught"), words.number(caught)],
      [words.text("fishing.alive"), words.number(alive)],
    ])}${recentCatch(scene, fished)}<p class="aside" aria-live="polite">${fate(scene)}</p>`;
  },

  legend: ({ words }) => [
    { label: words.text("fishing.legend.shark"), path: SHARK, colour: "shark" },
    { label: words.text("fishing.legend.meal"), path: BITE, colour: "red" },
  ],
};

/** The sizes caught in the last few seconds, as a sum. @param {Scene} scene @param {number} last */
function recentCatch({ event }, last) {
  const SECONDS = 12;
  const first = Math.max(0, last - SECONDS);
  const sizes = Array.from({ length: last - first }, (_, index) => event(first + index + 1).catch?.size ?? []).flat();
  const terms = event(first).caught ? ["…", ...sizes] : sizes;
  return sizes.length > 1 ? html`<p class="aside">${terms.join(" + ")}</p>` : nothing;
}

/** @param {Scene} scene */
function fate({ selected: id, rows, words, hidden }) {
  if (hidden.path) return "";
  if (!id) return words.text("fishing.fate.hint");
  const [{ size, second, eater }] = rows("fate", { piece: id });
  const key = `fishing.fate.${eater >= 0 ? "eaten" : second ? "caught" : "alive"}`;
  return `${words.text(key, { size, second, eater })} ${words.text("fishing.fate.route")}`;
}
