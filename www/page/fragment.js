// Tells a piece of an input from a whole one.

import { loading } from "../engine/game.js";
import { finish } from "../engine/work.js";
import { catalogEntry } from "./state/catalog.js";

/** In characters. Nobody pastes more than this to add it to an input. */
const LONGEST = 2000;

/** A piece is a line that is not a whole input, or several records of one kind. @param {string} text @param {string} problem */
export function isFragment(text, problem) {
  if (text.length > LONGEST || !catalogEntry(problem).can.read) return false;
  const [width, ...others] = text
    .trim()
    .split(/\s*[\r\n]\s*/)
    .map((line) => line.split(/\s+/).length);
  if (others.some((other) => other !== width)) return false;
  if (others.length && width > 1) return true;
  try {
    finish(loading(text, { problem })).free();
    return false;
  } catch (error) {
    return !(/** @type {{ readsAs?: string }} */ (error).readsAs);
  }
}
