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

/** Where stepping is to start. @typedef {{ step?: number, move?: number, place?: import("#engine/stepjudge.js").NamedLine }} Start */

/** The start of the wrong move, or the run of a line that is nearest to that. @param {Recording} recording @param {Start} start */
export function openingStep(recording, { step, move = 0, place }) {
  if (step !== undefined) return step;
  const { moves, ending, lines } = recording;
  const [last, line] = [lines.length - 1, place?.line];
  const start = moves[move - 1] ?? (ending === "crash" ? last : 0);
  if (!line) return start;
  if (ending === "crash" && lines[last] === line) return last;
  return runOfLine(recording, start - 1, 1, line) ?? runOfLine(recording, start, -1, line) ?? start;
}

/** The move of the true game that a step works on; 0 before the first. @param {Recording} recording @param {number} step */
export function moveAt({ moves }, step) {
  const next = moves.findIndex((start) => start > step);
  return next < 0 ? moves.length : next;
}
