// Darts on paper: its legend, and which test a board shows.

import { warningEntry } from "../legend.js";
import { CROSS } from "../shapes.js";
import { DOT } from "./draw.js";

/** @type {import("../view.js").Figures<"darts">} */
export const figures = {
  scale: 1.1,
  hasPath: () => true,
  pathLabel: "darts.figure.path",
  margin: () => ({ left: 2, top: 2, right: 2, bottom: 2 }),
  part: ({ state, words }) => state.tests > 1 && `${words.text("darts.test")} ${state.test}`,

  legend(drew, [{ words }]) {
    /** @param {string} key @param {string} path @param {string} colour */
    const entry = (key, path, colour, isHollow = path === CROSS) => ({
      label: words.text(`darts.${key}`),
      path,
      colour,
      dash: isHollow ? "none" : undefined,
    });
    return [
      (drew(DOT, "blue") || drew("picture", "blue")) && entry("hit", DOT, "blue"),
      drew(CROSS, "blue") && entry("miss", CROSS, "blue"),
      drew("circle", "red") && entry("legend.last-hit", DOT, "red"),
      drew(CROSS, "red") && entry("legend.last-miss", CROSS, "red"),
      (drew(DOT, "ahead") || drew("picture", "ahead")) && entry("legend.coming-hit", DOT, "ahead", true),
      drew(CROSS, "ahead") && entry("legend.coming-miss", CROSS, "ahead"),
      warningEntry(drew, words),
    ];
  },
};
