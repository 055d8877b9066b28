// Fishing King on paper: its margins and its legend.

import { rulerType } from "../grid.js";
import { warningEntry } from "../legend.js";
import { LINE } from "../shapes.js";
import { BITE, BOAT, SHARK } from "./draw.js";

const LABEL = "M-20-26h40a26 26 0 0 1 0 52h-40a26 26 0 0 1 0-52z";

/** @type {import("../view.js").Figures<"fishing">} */
export const figures = {
  scale: 56,
  hasPath: ({ selected }) => selected > 0,

  // The angler's boat is above the sea, and starts to the left of it.
  margin: (scale, { omits }) => ({
    left: 42,
    top: 50,
    right: 22,
    bottom: omits?.rulers ? 6 : rulerType(scale).size + 12,
  }),

  legend(drew, [{ words }]) {
    /** @param {string} name @param {string} path @param {string} colour @param {string} [dash] */
    const entry = (name, path, colour, dash) => ({ label: words.text(`fishing.legend.${name}`), path, colour, dash });
    const shark = drew("text", "shark") ? "shark" : drew("text", "water") ? "sized" : "plain";
    return [
      entry("angler", BOAT, "gold"),
      (drew(SHARK, "shark") || drew("picture", "shark")) && entry(shark, SHARK, "shark"),
      drew(BITE, "red") && entry("meal", BITE, "red"),
      drew("lines", "blue") && entry("swim", LINE, "blue", "none"),
      drew("lines", "ghost") && entry("route", LINE, "ghost", "1 26"),
      drew("rect", "ghost") && entry("seconds", LABEL, "ghost"),
      warningEntry(drew, words),
    ];
  },
};
