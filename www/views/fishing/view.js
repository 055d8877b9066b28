// Fishing King in the player.

import { html, nothing } from "lit-html";
import { around, cellName, DIRECTIONS, gridSpace } from "../grid.js";
import { facts, legend } from "../panel.js";
import { BITE, CATCH, draw, EAT, SHARK, SWIM, WALK } from "./draw.js";
import strings from "./strings.json" with { type: "json" };

/** @import { Scene } from "./draw.js" */

/**
 * The largest shark in a cell, as `id row col direction speed size`.
 * @param {import("../view.js").Spot} cell
 * @param {Scene} scene
 */
export const sharkAt = (cell, scene) =>
  scene.rows("sharks", 6, { window: around(cell) }).sort((a, b) => b[5] - a[5])[0];

/** @type {import("../view.js").View<"fishing">} */
export const fishing = {
  strings,
  space: gridSpace(({ rows, cols }) => [rows, cols], { left: 42, top: 54, right: 20, bottom: 34 }, 46),
  draw,
  phases: [
    { key: "fishing.phase.walk", share: 0.15 },
    { key: "fishing.phase.catch", share: 0.2 },
    { key: "fishing.phase.swim", share: 0.45 },
    { key: "fishing.phase.eat", share: 0.2 },
  ],
  focus: ({ angler }) => [angler - 0.5, 3],
  isMajor: (event) => Boolean(event.catch),
  pieceAt: (cell, scene) => sharkAt(cell, scene)?.[0] ?? 0,

  explain({ angler, catch: hooked, caught, swimmers, eaten, meal }, words, phase) {
    if (!angler) return words.text("fishing.start");
    const catchArgs = { angler, caught, size: hooked?.size ?? 0, row: hooked?.cell.row ?? 0 };
    const outcome = hooked ? "hit" : "miss";
    const meals = () => {
      if (!meal) return words.text("fishing.eat.none");
      const args = { cell: cellName(meal.prey.cell), eater: meal.eater.size, prey: meal.prey.size, eaten };
      return words.text(eaten > 1 ? "fishing.eat.many" : "fishing.eat.one", args);
    };
    if (phase === WALK) return words.text("fishing.walk", { angler });
    if (phase === CATCH) return words.text(`fishing.catch.${outcome}`, catchArgs);
    if (!swimmers) return words.text(hooked && !phase ? "fishing.second.last" : "fishing.empty", catchArgs);
    if (phase === SWIM) return words.text("fishing.swim", { swimmers });
    if (phase === EAT) return meals();
    const summary = words.text(eaten ? "fishing.second.eaten" : "fishing.second.uneaten", { eaten });
    return words.text(`fishing.second.${outcome}`, { ...catchArgs, meals: summary });
  },

  describe([row, col], scene) {
    const { words } = scene;
    const shark = sharkAt([row, col], scene);
    if (!shark) return words.text("grid.cell", { row, col, content: words.text("grid.empty") });
    const [id, , , direction, speed, size] = shark;
    const content = words.text("fishing.shark", {
      id,
      size,
      speed,
      direction: words.text(`grid.${DIRECTIONS[direction]}`),
    });
    return words.text("grid.cell", { row, col, content });
  },

  panel(scene) {
    const { words, phase, state } = scene;
    const event = scene.event();
    // The state is that of the second's end, which the earlier phases have not reached.
    const uncaught = phase === WALK ? event.catch : null;
    const alive = phase && phase < EAT ? event.swimmers + (uncaught ? 1 : 0) : state.alive;
    return html`${facts([
      [words.text("fishing.caught"), words.number(state.caught - (uncaught?.size ?? 0))],
      [words.text("fishing.alive"), words.number(alive)],
    ])}${recentCatch(scene)}<p class="aside" aria-live="polite">${fate(scene)}</p>${legend([
      { label: words.text("fishing.legend.shark"), path: SHARK, colour: "shark" },
      { label: words.text("fishing.legend.meal"), path: BITE, colour: "red" },
    ])}`;
  },
};

/** The sizes caught in the last few seconds, as a sum. @param {Scene} scene */
function recentCatch({ state, phase, event }) {
  const SECONDS = 12;
  const last = phase === WALK ? state.step - 1 : state.step;
  const first = Math.max(0, last - SECONDS);
  const sizes = Array.from({ length: last - first }, (_, index) => event(first + index + 1).catch?.size ?? []).flat();
  const terms = event(first).caught ? ["…", ...sizes] : sizes;
  return sizes.length > 1 ? html`<p class="aside">${terms.join(" + ")}</p>` : nothing;
}

/** @param {Scene} scene */
function fate({ selected: id, rows, words, conceal }) {
  if (conceal) return "";
  if (!id) return words.text("fishing.fate.hint");
  const [[second, eater]] = rows("fate", 2, { index: id });
  return words
    .text(`fishing.fate.${eater ? "eaten" : second ? "caught" : "alive"}`, { id, second, eater })
    .concat(" ", words.text("fishing.fate.route"));
}
