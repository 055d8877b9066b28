// Which step of a recording a control leads to. Each gives null where there is none.

/** @import { Recording } from "../../../../runner/stepping-types.js" */
/** @typedef {1 | -1} Way */

/** @param {Recording} recording @param {number} from @param {Way} way @param {(step: number) => boolean} fits */
function nearest({ lines }, from, way, fits) {
  for (let step = from + way; step >= 0 && step < lines.length; step += way) if (fits(step)) return step;
  return null;
}

/** @satisfies {Record<string, (recording: Recording, from: number, way: Way) => number | null>} */
export const JUMPS = {
  line: (recording, from, way) => nearest(recording, from, way, () => true),
  over: (recording, from, way) =>
    nearest(recording, from, way, (step) => recording.depths[step] <= recording.depths[from]),
  out: (recording, from, way) =>
    nearest(recording, from, way, (step) => recording.depths[step] < recording.depths[from]),
};

/** @param {Recording} recording @param {number} from @param {Way} way @param {number} line */
export const runOfLine = (recording, from, way, line) =>
  nearest(recording, from, way, (step) => recording.lines[step] === line);

/** @param {Recording} recording @param {number | undefined} wrongMove */
export const openingStep = ({ moves, departure, ending, lines }, wrongMove = departure?.move ?? 0) =>
  moves[wrongMove - 1] ?? (ending === "crash" ? lines.length - 1 : 0);

/** The move of the true game that a step works on; 0 before the first. @param {Recording} recording @param {number} step */
export function moveAt({ moves }, step) {
  const next = moves.findIndex((start) => start > step);
  return next < 0 ? moves.length : next;
}
