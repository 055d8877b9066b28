// A figure's colours and font, which do not depend on the window or its theme.

import tokens from "../styles/tokens.css" with { type: "text" };

const FONT = "Arial, Helvetica, 'Liberation Sans', 'Malgun Gothic', 'Apple SD Gothic Neo', sans-serif";

/** The light theme, as it is where no host sets anything. The dark one comes after it. */
const LIGHT = Object.fromEntries(
  [...tokens.matchAll(/--([\w-]+):[^;#}]*(#\w+)/g)].map(([, name, colour]) => [name, colour]).reverse(),
);

/** Pieces differ in shape too, so these only keep neighbours apart. The rest are black. @type {Record<string, string>} */
const GREYS = {
  ...Object.fromEntries(["white", "surface", "board", "water"].map((name) => [name, "#ffffff"])),
  ring: "#ececec",
  grid: "#c8c8c8",
  "ring-hit": "#c8c8c8",
  green: "#b0b0b0",
  "shark-small": "#b0b0b0",
  gold: "#808080",
  ahead: "#808080",
  red: "#606060",
};

/** @param {boolean} isGrey @returns {import("../views/pen.js").Palette} */
export const paletteFor = (isGrey) => ({
  font: FONT,
  colour: (name) => (isGrey ? (GREYS[name] ?? "#000000") : LIGHT[name]),
});
