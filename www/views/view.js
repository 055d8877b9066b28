// What a problem gives the player (a View) and the playground (a Lesson). Types only.

/** @import { TemplateResult } from "lit-html" */
/** @import { Edit, Ghost, OverlayMark } from "#engine/stepjudge.js" */
/** @import { Game } from "../engine/game.js" */
/** @import { Problem } from "../types/index.js" */
/** @import { Args, Table, Words } from "../locales/words.js" */
/** @import { Pen } from "./pen.js" */
/** @import { EventOf, StateOf } from "./scene.js" */

/** A rectangle in drawing units. @typedef {import("#engine/stepjudge.js").Window} Box */
/** `[x, y]` in drawing units, with y downward. @typedef {[number, number]} Point */
/** A place in the problem's own terms, such as `[row, col]`. @typedef {[number, number]} Spot */
/** @template {Problem} [P=any] @typedef {import("./scene.js").Scene<P>} Scene */

/**
 * @template {Problem} [P=any]
 * @typedef {object} View
 * @property {Table} strings
 * @property {Space<P>} space
 * @property {(pen: Pen, scene: Scene<P>) => void} draw
 * @property {(state: StateOf<P>) => Point} focus What "follow" keeps in the middle.
 * @property {(event: EventOf<P>, words: Words, phase: string | null) => string} explain
 * @property {(event: EventOf<P>) => boolean} isMajor Whether the scrubber marks the event strongly.
 * @property {(spot: Spot, scene: Scene<P>) => string} describe
 * @property {(scene: Scene<P>, seek: (step: number) => void) => TemplateResult} panel
 * @property {(scene: Scene<P>) => import("./panel.js").Entry[]} legend
 * @property {(spot: Spot, scene: Scene<P>) => number} [pieceAt] Makes pieces selectable.
 * @property {(scene: Scene<P>) => string | undefined} [lack] What is said in place of a board, if there is none.
 * @property {Record<string, number>} [shares] Of a step's time, for each of the engine's phases.
 */

/**
 * The geometry of a board.
 * @template {Problem} [P=any]
 * @typedef {object} Space
 * @property {(state: StateOf<P>) => Box} bounds
 * @property {Box} margin In pixels, kept free around the board.
 * @property {number} readable The pixels to a unit at which single pieces are clear.
 * @property {number} legible Below this many pixels to a unit, a single piece is hard to find.
 * @property {number} stride The units that the keyboard's cursor moves.
 * @property {(point: Point, state: StateOf<P>) => Spot | null} spotAt
 * @property {(spot: Spot) => Point} pointOf
 */

/**
 * @template {Problem} [P=any]
 * @typedef {object} Lesson
 * @property {Table} strings
 * @property {string[]} rules The keys of the rules' lines.
 * @property {string[]} limits The names of the statement's limits that are shown.
 * @property {Example[]} examples The first is what the page opens on.
 * @property {(pen: Pen, scene: Scene<P>, ghost: Extract<Ghost, { problem: P }>) => void} drawGhost
 * @property {(pen: Pen, scene: Scene<P>, seen: OverlayMark[]) => void} drawOverlay What a program's own answers show.
 * @property {(place: import("#engine/stepjudge.js").Place, scene: Scene<P>) => Point | null} pointOfRow
 *   Where the piece of a row of the input is now.
 * @property {(spot: Spot, scene: Scene<P>) => { first: number, end: number, reach: number } | null} rowsAt
 *   The rows of the input among which the nearest to a spot, within reach, is the piece shown there.
 * @property {Hint[]} hints
 * @property {Figures<P>} figures
 * @property {Editor<P>} editor
 * @property {Quiz<P>} quiz
 */

/**
 * Whether a figure has a shape in a colour. The shape is a sprite's path, or "rect", "circle", "lines", "text",
 * "picture" or "any".
 * @typedef {(shape: string, colour: string) => boolean} Drew
 */

/**
 * How a problem's board goes on paper.
 * @template {Problem} [P=any]
 * @typedef {object} Figures
 * @property {number} scale The pixels to a unit at which everything is labelled.
 * @property {(scale: number, scene: Scene<P>) => Box} margin In pixels: just what the view draws around the board.
 * @property {(scene: Scene<P>) => boolean} hasPath Whether the choice of path changes anything.
 * @property {string} [pathLabel] The key of that choice's label, where “path” is the wrong word.
 * @property {(drew: Drew, scenes: Scene<P>[]) => (false | import("./panel.js").Entry)[]} legend False for what is not drawn.
 * @property {(scene: Scene<P>) => string | false} [part] Which part of the input a board shows, if it has several.
 * @property {(scene: Scene<P>) => string | null} [text] The board in characters, unless it is too large for that.
 */

/**
 * @typedef {object} Programs
 * @property {{ cpp: string, python: string, buggy: string }} examples
 *   Two starters, with `YOUR_PART` where the pupil goes on, and a program with one mistake.
 */

/** The key of its words and, with ".title", of its title; a small input to watch; and the circumstances and verdicts that it helps with. @typedef {{ key: string, text: string, about: string[] }} Hint */
/** @template {Problem} P @typedef {Extract<Edit, { problem: P }>} EditOf */
/** @typedef {{ key: string } & ({ text: string } | { shape: string, seed: number, size?: number })} Example */

/**
 * @template {Problem} [P=any]
 * @typedef {object} Editor
 * @property {string[]} tools Besides "erase".
 * @property {string} [once] A tool that gives way to the first after one use.
 * @property {(tool: any, spot: Spot, options: Record<string, number>, state: StateOf<P>) => EditOf<P>} edit
 * @property {boolean} paints Whether dragging applies the tool along the way.
 * @property {(scene: Scene<P>) => number} step The step whose board an edit made now would change.
 * @property {{ name: string, key: string, start(state: StateOf<P>): number, choices?: string[], counts?: boolean }[]} options
 *   `key` is that of the label; `choices` name the values from 1 up; an option that `counts` goes up by one after each use.
 */

/** A guess or an answer. They are compared by value, and worded by key. @typedef {{ value: string | number, key: string, args?: Args }} Answer */

/**
 * @template {Problem} [P=any]
 * @typedef {object} Quiz
 * @property {(game: Game, scene: Scene<P>) => number | undefined} step The step asked about; it may lie past the end.
 * @property {(event: EventOf<P>, words: Words) => string} question
 * @property {(event: EventOf<P>) => Answer} answer
 * @property {(spot: Spot, scene: Scene<P>) => Answer | null} [guessAt]
 * @property {Answer[]} choices Guesses offered as buttons.
 * @property {(pen: Pen, event: EventOf<P>) => void} [hint] Draws what the question is about.
 */

export {};
