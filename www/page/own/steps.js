// Cuts a solution's run into the steps of a board.

/** @typedef {{ lines: number[], depths: number[], source: string[] }} Trace */

export const startsLoop = (text = "") => /^\s*(for|while)\b/.test(text);

/** The last line of the block that a line starts, going by the indentation. @param {string[]} source @param {number} line */
function blockEnd(source, line) {
  const indent = (/** @type {string} */ text) => text.replace(/\t/g, "    ").search(/\S/);
  const own = indent(source[line - 1] ?? "");
  const isWithin = (/** @type {string} */ text) =>
    !text.trim() || indent(text) > own || (indent(text) === own && /^\s*(else|elif|[{}])/.test(text));
  const after = source.slice(line).findIndex((text) => !isWithin(text));
  return after < 0 ? source.length : line + after;
}

/**
 * The moments to look at: the start of the loop that a line is in, and each time that the line has run, with the
 * block under it and the calls that it makes. It is empty if the line never runs.
 * @param {Trace} trace
 * @param {number} line
 */
export function momentsOf({ lines, depths, source }, line) {
  const [first, last, end] = [lines.indexOf(line), lines.lastIndexOf(line), blockEnd(source, line)];
  if (first < 0) return [];
  const isLoop = startsLoop(source[line - 1]) && end > line;
  /** @type {number[]} */
  const ends = [];
  /** The steps at which it began, for each call in which it is still running. @type {number[]} */
  const running = [];
  /** @param {number} step @param {number} began */
  const isOver = (step, began) =>
    step === lines.length ||
    depths[step] < depths[began] ||
    (depths[step] === depths[began] && (lines[step] <= line || lines[step] > end));
  for (let step = first; step <= lines.length; step++) {
    while (running.length && isOver(step, running[running.length - 1])) {
      const [began, moment] = [running.pop(), Math.min(step, lines.length - 1)];
      // A loop's last test runs no round.
      if (!(isLoop && began === step - 1) && ends.at(-1) !== moment) ends.push(moment);
    }
    if (lines[step] === line) running.push(step);
  }

  // The loop starts with the first of the outermost lines that come round again.
  const loop = new Set(lines.slice(first, last + 1));
  const outermost = depths.slice(first, last + 1).reduce((one, other) => Math.min(one, other));
  return [lines.findIndex((own, step) => step === first || (depths[step] <= outermost && loop.has(own))), ...ends];
}
