// The one table of what each way of watching hides.

/** @typedef {keyof typeof HIDDEN} Mode */

/** @satisfies {Record<string, import("../../views/scene.js").Hidden>} */
export const HIDDEN = {
  watch: { output: false, path: false, total: false, scores: false },
  /** Until the viewer asks for the output. */
  puzzle: { output: true, path: true, total: false, scores: true },
  predict: { output: true, path: true, total: true, scores: true },
};
