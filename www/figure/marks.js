// Finds out what a view draws, so that a legend lists that and nothing else.

import { Pen } from "../views/pen.js";

/** @import { Ink, Surface } from "../views/pen.js" */
/** @import { Drew, Scene, View } from "../views/view.js" */

/** @param {View} view @param {import("../views/camera.js").Camera} camera @param {Scene[]} scenes @returns {Drew} */
export function marksOf(view, camera, scenes) {
  const marks = new Set();
  /** @param {string} shape @param {Ink} ink */
  const note = (shape, { fill, stroke }) => void marks.add(`${shape} ${fill ?? stroke}`).add(`any ${fill ?? stroke}`);
  /** @type {Surface} */
  const surface = {
    rect: (_, __, ink) => note("rect", ink),
    circle: (_, __, ink) => note("circle", ink),
    lines: (lines, ink) => void (lines.some((line) => line.length > 1) && note("lines", ink)),
    sprite: (path, _, __, ___, ink) => note(path, ink),
    text: (_, __, ___, look) => note("text", look),
    picture: (_, inks) => Object.values(inks).forEach((fill) => void note("picture", { fill })),
    clip: (_, draw) => draw(),
    measure: () => 0,
  };
  for (const scene of scenes) view.draw(new Pen(surface, camera, { colour: String, font: "" }), scene);
  return (shape, colour) => marks.has(`${shape} ${colour}`);
}
