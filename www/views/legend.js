// The entries that the legends of several problems' figures share.

/** @import { Words } from "../locales/words.js" */

/** @param {import("./view.js").Drew} drew @param {Words} words */
export const warningEntry = (drew, words) =>
  drew("rect", "warning") && {
    label: words.text("figure.legend.warning"),
    path: "M-38-38h76v76h-76z",
    colour: "warning",
    dash: "none",
  };
