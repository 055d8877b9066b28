// A run of a user's own problem, recorded from its solution. docs/formats.md describes the file.

import { clamp } from "../../clamp.js";
import { coded } from "../../engine/boot.js";

/** @import { CellLook, Message } from "#engine/stepjudge.js" */
/**
 * What one step did. A cell is given by its place, counted from 0 along the rows.
 * @typedef {{ changes: [cell: number, value: string][], marker: [row: number, col: number] | null, numbers: string[] }} Frame
 */
/**
 * The first frame fills the empty board.
 * @typedef {{ rows: number, cols: number, first: number, looks: CellLook[], labels: string[], frames: Frame[] }} Board
 */
/** @typedef {{ stepjudgeRun: number, output: string, notice?: Message, board: Board | null }} Run */

export const RUN_VERSION = 1;
const MOST_CELLS = 40_000;
/** @type {Board} */
const NO_BOARD = {
  rows: 0,
  cols: 0,
  first: 1,
  looks: [],
  labels: [],
  frames: [{ changes: [], marker: null, numbers: [] }],
};

/** @param {string} text */
export const isRun = (text) => /^\s*\{\s*"stepjudgeRun"/.test(text);

/** @param {unknown} list @param {(item: any) => boolean} isFit */
const isListOf = (list, isFit) => Array.isArray(list) && list.every(isFit);
const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {Board} board */
function isSound({ rows, cols, first, looks, labels, frames }) {
  const isCell = (/** @type {number} */ cell) => Number.isInteger(cell) && cell >= 0 && cell < rows * cols;
  /** @param {Frame} frame */
  const isFrame = ({ changes, marker, numbers }) =>
    isListOf(changes, ([cell, value]) => isCell(cell) && isText(value)) &&
    (marker === null || (isListOf(marker, Number.isInteger) && marker.length === 2)) &&
    isListOf(numbers, isText);
  return (
    [rows, cols, first].every((number) => Number.isInteger(number) && number >= 0 && number <= MOST_CELLS) &&
    rows * cols <= MOST_CELLS &&
    isListOf(looks, ({ value, colour, sign }) => [value, colour, sign].every(isText)) &&
    isListOf(labels, isText) &&
    isListOf(frames, isFrame) &&
    frames.length > 0
  );
}

/** @param {string} text @returns {Run} */
function parsed(text) {
  let run;
  try {
    run = JSON.parse(text);
    if (run.stepjudgeRun === RUN_VERSION && isText(run.output) && (!run.board || isSound(run.board))) return run;
  } catch {
    // It gets the same error as any other damage.
  }
  throw run?.stepjudgeRun > RUN_VERSION
    ? coded("own.run.newer", "This run was saved by a newer stepjudge.")
    : coded("own.run.damaged", "This saved run is damaged.");
}

/** It answers as a `Game` does. */
export class RecordedGame {
  /** @type {Message[]} */
  columns = [];
  handle = this;
  #board;
  /** The board after `#step`, which follows whoever asks. @type {string[]} */
  #cells;
  #step = 0;
  /** For each frame, the changes that take it back. @type {Frame["changes"][]} */
  #undoings;

  /** @param {string} text */
  constructor(text) {
    const { output, notice, board } = parsed(text);
    this.summary = { output, notice: notice?.args && isText(notice.message) ? notice : null, warnings: [] };
    this.#board = board ?? NO_BOARD;
    this.#cells = Array(this.#board.rows * this.#board.cols).fill("");
    this.#undoings = this.#board.frames.map(({ changes }) => this.#apply(changes));
    this.#step = this.#steps;
  }

  get #steps() {
    return this.#board.frames.length - 1;
  }

  /** @param {number} wanted */
  position(wanted) {
    const [{ rows, cols, first, labels, frames }, steps] = [this.#board, this.#steps];
    const step = clamp(wanted, 0, steps);
    const { marker, numbers } = frames[step];
    return {
      problem: "own",
      step,
      steps,
      done: step === steps,
      rows,
      cols,
      first,
      marker: marker && { row: marker[0] + first, col: marker[1] + first },
      numbers: Object.fromEntries(labels.map((label, place) => [label, numbers[place] ?? ""])),
    };
  }

  /** @param {number} step */
  state(step) {
    return { ...this.position(step), output: this.summary.output, warnings: [] };
  }

  /** @param {number} from @param {number} by */
  stepped(from, by) {
    if (!Number.isInteger(by)) throw coded("bad-step", "A step count must be an integer.");
    return clamp(from + by, 0, this.#steps);
  }

  /** @param {number} wanted */
  event(wanted) {
    const [{ cols, first, frames }, { step, marker }] = [this.#board, this.position(wanted)];
    const changes = (step ? frames[step].changes : []).map(([cell, value]) => ({
      row: Math.floor(cell / cols) + first,
      col: (cell % cols) + first,
      value,
    }));
    const hasMoved = step > 0 && String(frames[step].marker) !== String(frames[step - 1].marker);
    return { step, changes, movedTo: hasMoved ? marker : null };
  }

  /** An event is a step that changes a cell. @param {number} from @param {1 | -1} way */
  eventFrom(from, way) {
    for (let step = from + way; step > 0 && step <= this.#steps; step += way)
      if (this.#board.frames[step].changes.length) return step;
    return undefined;
  }

  /** It has one layer, with one row: the whole board. @param {string} _ @param {{ step: number }} query */
  rows(_, { step }) {
    const { looks, frames } = this.#board;
    while (this.#step < Math.min(step, this.#steps)) this.#apply(frames[++this.#step].changes);
    while (this.#step > Math.max(step, 0)) this.#apply(this.#undoings[this.#step--]);
    return [{ looks, cells: this.#cells }];
  }

  free() {}

  /** Gives the changes that undo them. @param {Frame["changes"]} changes */
  #apply(changes) {
    /** @type {Frame["changes"]} */
    const undoing = changes.map(([cell]) => [cell, this.#cells[cell]]);
    for (const [cell, value] of changes) this.#cells[cell] = value;
    return undoing;
  }
}
