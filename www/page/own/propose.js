// Proposes a board from a recording of the solution. The teacher sees the result, and can change all of it.

import { COLOURS } from "../../views/own/view.js";
import { boardOf, obstacle } from "./recorder.js";
import { momentsOf, startsLoop } from "./steps.js";
import { gridOf, wholeOf } from "./values.js";

/** @import { BoardSettings, CellLook } from "#engine/stepjudge.js" */
/** @import { Parts, Recorder } from "./recorder.js" */
/** @typedef {Awaited<ReturnType<Recorder["trace"]>>} Trace */
/** What there is to choose from. @typedef {{ grids: string[], numbers: string[], lines: number[] }} Choices */

/** At so many moments all the variables are looked at, and at so many those that may matter. */
const [GLANCES, LOOKS] = [40, 2500];
const READS = /\bcin\b|scanf|input\s*\(|\bread|getline|stdin|>>\s*[a-z]/i;
const EMPTY = ["", "0", ".", " ", "false", "False", "None"];
const WALLS = ["#", "X", "-1"];
const [ROWS, COLS] = [/^(n|h|r|rows?|height|lin\w*|size|side)$/i, /^(m|w|c|cols?|col[ou]\w*|width)$/i];

/** @param {number} count @param {number} first */
const range = (count, first = 0) => Array.from({ length: count }, (_, place) => first + place);

/** The earliest of the best. @template T @param {T[]} items @param {(item: T) => number} score */
const best = (items, score) =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;

/** The likeliest grid comes first. @param {Trace} trace @returns {Promise<Choices>} */
export async function choicesIn({ lines, look }) {
  const moments = await look([
    ...new Set(range(GLANCES, 1).map((share) => Math.floor((share * (lines.length - 1)) / GLANCES))),
  ]);
  const names = [...new Set(moments.flatMap((parts) => [...parts.keys()]))];
  /** Its cells count, and so does changing. @param {string} name */
  function weight(name) {
    const grids = moments.flatMap((parts) => gridOf(parts.get(name)) ?? []);
    const most = Math.max(
      0,
      ...grids.map(({ cells }) => cells.length * Math.max(0, ...cells.map((row) => row.length))),
    );
    return grids.length ? (1 + most) * Math.min(3, new Set(grids.map(({ cells }) => String(cells))).size) : 0;
  }
  return {
    grids: names.filter(weight).sort((one, other) => weight(other) - weight(one)),
    numbers: names.filter((name) => moments.some((parts) => wholeOf(parts.get(name)) !== undefined)),
    lines: [...new Set(lines)].sort((one, other) => one - other),
  };
}

/** @param {Trace} trace @param {Choices} choices @returns {Promise<BoardSettings>} */
export async function propose(trace, { grids, numbers }, variable = grids[0]) {
  if (!variable) throw obstacle("no-grid");
  const [text, source] = [trace.source, trace.source.join("\n")];
  const skipped = Math.max(0, trace.lines.length - LOOKS);
  const states = await trace.look(range(trace.lines.length - skipped, skipped), [variable, ...numbers]);
  const tail = { lines: trace.lines.slice(skipped), depths: trace.depths.slice(skipped), source: text };
  const pictures = states.map((parts) => JSON.stringify(gridOf(parts.get(variable))?.cells));
  const counters = [...source.matchAll(/\bfor\s*\(?\s*(?:(?:int|long|auto|size_t|unsigned|short)\s+)*(\w+)/g)].map(
    ([, name]) => name,
  );
  const kept = numbers.filter((name) => !counters.includes(name));

  // The steps come after the board has been read.
  const isFilled = (/** @type {number} */ step) =>
    step > 0 &&
    pictures[step] !== pictures[step - 1] &&
    Boolean(pictures[step]) &&
    READS.test(text[tail.lines[step - 1] - 1] ?? "");
  const ready = range(states.length).findLast(isFilled) ?? 0;
  /** The numbers that a loop starts with and then changes. @param {number[]} moments */
  const changing = (moments) =>
    kept.filter((name) => {
      const values = moments.map((step) => wholeOf(states[step].get(name)));
      return values[0] !== undefined && values.some((value) => value !== undefined && value !== values[0]);
    });
  /** A good line comes once after each change, and never without one. A loop's own line is best, and else the last. @param {number} line */
  function merit(line) {
    const moments = momentsOf(tail, line).filter((step) => pictures[step]);
    if (moments.length < 2 || moments[1] <= ready) return -Infinity;
    const names = changing(moments);
    const seen = moments.map((step) => pictures[step] + names.map((name) => wholeOf(states[step].get(name))));
    const changes = seen.filter((one, place) => place && one !== seen[place - 1]).length;
    const isWhole = pictures[moments[moments.length - 1]] === pictures.findLast(Boolean);
    const weight = (isWhole ? 1 : 0.5) * (startsLoop(text[line - 1]) ? 1.5 : 1);
    return weight * changes - 0.4 * (seen.length - 1 - changes) + moments[1] / (10 * states.length);
  }
  const line = best([...new Set(tail.lines)], merit);
  const steps = momentsOf(tail, line);
  const [moments, moving] = [steps.map((step) => states[step]), changing(steps)];

  const plain = { variable, line, first: 0, rows: "", cols: "", row: "", col: "", numbers: [], looks: [] };
  const steady = kept.filter((name) => !moving.includes(name) && (wholeOf(moments[0].get(name)) ?? 0) > 0);
  const sized = { ...plain, ...sizesOf(plain, moments, steady) };
  const [row = "", col = ""] = markerOf(sized, moments, moving, source) ?? [];
  const shown = moving.filter((name) => name !== row && name !== col).slice(0, 3);
  const values = boardOf(sized, moments).frames.flatMap(({ changes }) => changes.map(([, value]) => value));
  return { ...sized, row, col, numbers: shown, looks: looksFor([...new Set(values)].sort()) };
}

/** An array is often larger than the board, and its first row and column unused. @param {BoardSettings} plain @param {Parts[]} moments @param {string[]} steady */
function sizesOf(plain, moments, steady) {
  const rows = steady.find((name) => ROWS.test(name));
  if (!rows) return {};
  const cols = steady.find((name) => name !== rows && COLS.test(name)) ?? rows;
  const [height, width] = [rows, cols].map((name) => wholeOf(moments[0].get(name)) ?? 0);
  const whole = boardOf(plain, moments);
  const changes = whole.frames.flatMap((frame) => frame.changes);
  const used = changes
    .filter(([, value]) => !EMPTY.includes(value))
    .map(([cell]) => [Math.floor(cell / whole.cols), cell % whole.cols]);
  /** @param {number} first */
  const outside = (first) =>
    used.filter(([row, col]) => Math.min(row, col) < first || row >= height + first || col >= width + first).length;
  const isExact = whole.rows === height && whole.cols === width;
  const isFramed = whole.rows === height + 2 && whole.cols === width + 2;
  if (!isFramed && Math.min(outside(0), outside(1)) > 0) return {};
  return { rows, cols, first: !isExact && (isFramed || outside(1) === 0) ? 1 : 0 };
}

/** Two numbers that stay on the board, and that are its indexes or are where it changes. @param {BoardSettings} settings @param {Parts[]} moments @param {string[]} names @param {string} source */
function markerOf(settings, moments, names, source) {
  const code = source.replace(/\s/g, "");
  /** @param {string[]} pair */
  function merit([row, col]) {
    const { rows, cols, frames } = boardOf({ ...settings, row, col }, moments);
    const places = frames.map(({ marker }) => marker ?? [-1, -1]);
    // A run may end by leaving the board.
    if (places.slice(0, -1).some(([down, across]) => down < 0 || across < 0 || down >= rows || across >= cols))
      return 0;
    const cells = places.map(([down, across]) => down * cols + across);
    const hits = frames.filter(
      ({ changes }, step) => step && changes.some(([cell]) => cell === cells[step] || cell === cells[step - 1]),
    );
    const walks = places.filter(
      ([down, across], step) =>
        step && Math.abs(down - places[step - 1][0]) + Math.abs(across - places[step - 1][1]) === 1,
    );
    const isIndex = code.includes(`${settings.variable}[${row}][${col}]`);
    return (
      Number(isIndex) +
      (hits.length + walks.length) / frames.length +
      (names.indexOf(row) < names.indexOf(col) ? 0.01 : 0)
    );
  }
  const pairs = names.flatMap((row) => names.filter((col) => col !== row).map((col) => [row, col]));
  return best(
    pairs.filter((pair) => merit(pair) > 0.5),
    merit,
  );
}

/** With more values than colours, they are shown as they are. @param {string[]} values @returns {CellLook[]} */
function looksFor(values) {
  const [wall, ...colours] = COLOURS.keys();
  const others = values.filter((value) => !EMPTY.includes(value) && !WALLS.includes(value));
  return values.flatMap((value) => {
    if (!others.includes(value)) return value ? { value, colour: WALLS.includes(value) ? wall : "", sign: "" } : [];
    return others.length <= colours.length
      ? { value, colour: colours[others.indexOf(value)], sign: others.length > 1 ? value : "" }
      : [];
  });
}
