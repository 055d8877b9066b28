// Darts in the player.

import { html, nothing, svg } from "lit-html";
import { labelledNumber } from "../../widgets.js";
import { facts } from "../panel.js";
import { CROSS } from "../shapes.js";
import { DOT, draw, FRAME, pointOf } from "./draw.js";
import strings from "./strings.json" with { type: "json" };

/** @import { Scene } from "./draw.js" */

/**
 * What a dart at a spot would score.
 * @param {import("../view.js").Spot} spot
 * @param {Scene} scene
 */
function pointsAt([x, y], scene) {
  return scene.rows("aim", { window: { left: x, top: -y, right: x, bottom: -y } })[0].points;
}

/** @type {import("../view.js").View<"darts">} */
export const darts = {
  strings,
  space: {
    bounds: () => FRAME,
    margin: { left: 6, top: 6, right: 6, bottom: 6 },
    readable: 4,
    legible: 0,
    stride: 10,
    pointOf: ([x, y]) => pointOf({ x, y }),
    spotAt: ([x, y]) =>
      Math.max(Math.abs(x), Math.abs(y)) <= FRAME.right ? [Math.round(x) + 0, 0 - Math.round(y)] : null,
  },
  draw,
  focus: ({ dart }) => (dart ? pointOf(dart) : [0, 0]),
  isMajor: ({ number, count }) => number === count,

  explain({ dart, number, squared, within, beyond }, words) {
    if (!dart) return words.text("darts.start");
    const square = (/** @type {number | null} */ radius) => `${radius}²\u00a0=\u00a0${(radius ?? 0) ** 2}`;
    return words.text(`darts.scores.${within ? (beyond ? "ring" : "centre") : "miss"}`, {
      number,
      place: `(${dart.x}, ${dart.y})`,
      sum: `${Math.abs(dart.x)}² + ${Math.abs(dart.y)}² = ${squared}`,
      within: square(within),
      beyond: square(beyond),
      points: dart.points,
    });
  },

  describe: ([x, y], scene) =>
    scene.hidden.scores ? `(${x}, ${y})` : scene.words.text("darts.spot", { x, y, points: pointsAt([x, y], scene) }),

  panel(scene, seek) {
    const { state, words, hidden } = scene;
    const { number, count } = scene.event();
    /** @param {string} key @param {number} value @returns {[string, string]} */
    const fact = (key, value) => [words.text(key), words.number(value)];
    return html`${state.tests > 1 && !hidden.total ? testPicker(scene, seek) : nothing}${facts([
      ...(hidden.total ? [fact("darts.test", state.test)] : []),
      [words.text("darts.thrown"), words.number(number) + (hidden.total ? "" : ` / ${words.number(count)}`)],
      fact("darts.score", state.score),
    ])}${histogram(scene)}`;
  },

  legend: ({ words }) => [
    { label: words.text("darts.hit"), path: DOT, colour: "blue" },
    { label: words.text("darts.miss"), path: CROSS, colour: "blue", dash: "none" },
  ],
};

/** Goes to a test's first dart. @param {Scene} scene @param {(step: number) => void} seek */
function testPicker({ state, words, rows }, seek) {
  /** @param {number} index */
  const onChange = (index) => {
    const [{ first, last }] = rows("test", { piece: index });
    // A test without darts has no step of its own: go on past it, in the direction of travel.
    seek(first > last && index < state.test ? last : first);
  };
  const field = labelledNumber(words, "darts.test", { value: state.test, min: 1, max: state.tests }, onChange);
  return html`<div class="field">${field} / ${words.number(state.tests)}</div>`;
}

/** @param {Scene} scene */
function histogram({ rows, words }) {
  const counts = rows("histogram").map(({ count }) => count);
  const most = Math.max(1, ...counts);
  const summary = counts.map((count, points) => `${points}: ${words.number(count)}`).join(", ");
  const bar = (/** @type {number} */ count, /** @type {number} */ points) => {
    const height = Math.max(1, (54 * count) / most);
    return svg`<rect x=${points * 20 + 2} y=${68 - height} width="16" height=${height} rx="2">
        <title>${words.number(count)}</title></rect>
      <text x=${points * 20 + 10} y="82">${points}</text>
      <text x=${points * 20 + 10} y=${64 - height}>${count && most < 1000 ? count : ""}</text>`;
  };
  return html`<figure class="chart"><figcaption>${words.text("darts.histogram")}</figcaption>
    <svg viewBox="0 0 220 86" role="img" aria-label=${summary}>${counts.map(bar)}</svg></figure>`;
}
