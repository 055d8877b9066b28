// Runs a solution with the stepper's hooks, and makes a board's frames from its variables.

import { coded } from "../../engine/boot.js";
import { withHooks } from "../common.js";
import { momentsOf } from "./steps.js";
import { gridOf, LARGEST, partsOf, rootOf, textOf, wholeOf } from "./values.js";

/** @import { BoardSettings, Value } from "#engine/stepjudge.js" */
/** @import { Own } from "../../runner/types.js" */
/** @import { Board, Frame } from "../../views/own/run.js" */
/** @typedef {Map<string, Value>} Parts */

/** Of the solution's lines. */
const MOST_LINES = 1_000_000;
/** A board has at most so many steps, and so many cells in all of them. */
const [MOST_STEPS, MOST_CELLS] = [2000, 500_000];

/** @param {string} code @param {Record<string, string | number>} [args] */
export const obstacle = (code, args = {}) => Object.assign(coded(`own.board.${code}`, code), { args });

export class Recorder {
  #lane;
  /** @type {{ source: string, opening: ReturnType<typeof withHooks> } | undefined} */
  #last;

  /** @param {import("../../runner/lane.js").Lane} lane */
  constructor(lane) {
    this.#lane = lane;
  }

  /** The solution's lines on an input, and a way to look at its variables. @param {Own} own @param {string} input */
  async trace(own, input) {
    const { run } = await this.#host(own);
    const { lines, depths } = await run(input, { until: MOST_LINES - 1 });
    /** @param {number[]} at @param {string[]} [names] */
    const look = async (at, names) => {
      const { states } = await run(input, { until: at[at.length - 1], at, only: names?.map(rootOf) });
      return states.map(({ variables }) => partsOf(variables));
    };
    const source = own.definition?.solution?.source.split("\n") ?? [];
    return { lines: Array.from(lines), depths: Array.from(depths), source, look };
  }

  /** `isCut` if the board ends before the solution does. @param {Own} own @param {BoardSettings} settings @param {string} input */
  async board(own, settings, input) {
    const { variable, line, rows, cols, row, col, numbers } = settings;
    const trace = await this.trace(own, input);
    const [moments, names] = [momentsOf(trace, line), [variable, rows, cols, row, col, ...numbers].filter(Boolean)];
    if (!moments.length) throw line ? obstacle("no-line", { line }) : obstacle("line-lost");
    const ends = boardOf(settings, await trace.look([moments[0], moments[moments.length - 1]], names));
    const most = Math.min(MOST_STEPS, Math.floor(MOST_CELLS / (ends.rows * ends.cols)));
    const board = boardOf(settings, await trace.look(moments.slice(0, most + 1), names));
    return { board, isCut: moments.length > most + 1 || trace.lines.length === MOST_LINES };
  }

  /** @param {Own} own */
  async #host(own) {
    const solution = own.definition?.solution;
    if (!solution || solution.language === "java") throw obstacle("no-solution");
    const { source, language } = solution;
    if (this.#last?.source !== source) {
      this.#last?.opening.then(({ host }) => host?.close(), String);
      const program = { source, languages: [language], options: { problem: "" }, own };
      this.#last = { source, opening: withHooks(program, new AbortController().signal, () => {}, this.#lane) };
    }
    const { host } = await this.#last.opening.catch((error) => {
      this.#last = undefined;
      throw error;
    });
    if (!host) throw obstacle("no-solution");
    return host;
  }
}

/** A variable that is out of scope keeps its last value. @param {BoardSettings} settings @param {Parts[]} moments @returns {Board} */
export function boardOf({ variable, first, row, col, numbers, looks, ...sizes }, moments) {
  const grids = moments.map((parts) => gridOf(parts.get(variable)));
  const known = grids.filter((grid) => grid !== null);
  if (!known.length) throw obstacle("no-variable", { name: variable });
  /** @param {string} name @param {number[]} used */
  const side = (name, used) =>
    moments.map((parts) => wholeOf(parts.get(name))).find((size) => size && size > 0) ??
    Math.max(1, used.reduce((one, other) => Math.max(one, other), 0) - first);
  const rows = side(
    sizes.rows,
    known.map(({ cells }) => cells.length),
  );
  const cols = side(
    sizes.cols,
    known.flatMap(({ cells }) => cells.map(({ length }) => length)),
  );
  if (Math.max(rows, cols) + first > LARGEST || known.some(({ isCut }) => isCut))
    throw obstacle("too-large", { size: LARGEST - first });

  const cells = Array(rows * cols).fill("");
  /** @type {Frame} */
  let frame = { changes: [], marker: null, numbers: [] };
  const frames = moments.map((parts, place) => {
    const [grid, before, [down, across]] = [grids[place], frame, [row, col].map((name) => wholeOf(parts.get(name)))];
    frame = {
      changes: [],
      marker: down === undefined || across === undefined ? before.marker : [down - first, across - first],
      numbers: numbers.map((name, place) => textOf(parts.get(name)) || (before.numbers[place] ?? "")),
    };
    for (let cell = 0; grid && cell < cells.length; cell++) {
      const value = grid.cells[Math.floor(cell / cols) + first]?.[(cell % cols) + first] ?? grid.rest;
      if (value !== cells[cell]) frame.changes.push([cell, value]);
      cells[cell] = value;
    }
    return frame;
  });
  return { rows, cols, first, looks, labels: numbers, frames };
}
