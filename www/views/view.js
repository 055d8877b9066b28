// What a problem gives the player (a View) and the playground (a Lesson). Types only.

/** @import { TemplateResult } from "lit-html" */
/** @import { StepEvent } from "#engine/stepjudge.js" */
/** @import { Box, Game } from "../engine/game.js" */
/** @import { Problem, State } from "../types/index.js" */
/** @import { Table, Words } from "../locales/words.js" */
/** @import { Pen } from "./pen.js" */

/** `[x, y]` in drawing units, with y downward. @typedef {[number, number]} Point */
/** A place in the problem's own terms, such as `[row, col]`. @typedef {[number, number]} Spot */
/** @template {Problem} P @typedef {Extract<StepEvent, { problem: P }>} EventOf */

/**
 * The game at the moment shown.
 * @template {Problem} [P=any]
 * @typedef {object} Scene
 * @property {Game} game
 * @property {State<P>} state
 * @property {(step?: number) => EventOf<P>} event
 * @property {number} phase From 1; 0 when the step is over.
 * @property {number} part How much of the phase's motion is done.
 * @property {number} selected The piece that the user picked, from 1; 0 for none.
 * @property {boolean} conceal Whether the future must stay hidden.
 * @property {Words} words
 * @property {(name: string, width: number, query?: Partial<import("../engine/game.js").Query>) => Float64Array[]} rows
 *   A layer of the engine, cut into rows.
 */

/**
 * @template {Problem} [P=any]
 * @typedef {object} View
 * @property {Table} strings
 * @property {Space<P>} space
 * @property {(pen: Pen, scene: Scene<P>) => void} draw
 * @property {(state: State<P>) => Point} focus What "follow" keeps in the middle.
 * @property {(event: EventOf<P>, words: Words, phase: number) => string} explain
 * @property {(event: EventOf<P>) => boolean} isMajor Whether the scrubber marks the event strongly.
 * @property {(spot: Spot, scene: Scene<P>) => string} describe
 * @property {(scene: Scene<P>, seek: (step: number) => void) => TemplateResult} panel
 * @property {(spot: Spot, scene: Scene<P>) => number} [pieceAt] Makes pieces selectable.
 * @property {{ key: string, share: number }[]} [phases] Each with its share of a step's time.
 */

/**
 * The geometry of a board.
 * @template {Problem} [P=any]
 * @typedef {object} Space
 * @property {(state: State<P>) => Box} bounds
 * @property {Box} margin In pixels, kept free around the board.
 * @property {number} readable The pixels to a unit at which single pieces are clear.
 * @property {number} legible Below this many pixels to a unit, a single piece is hard to find.
 * @property {number} stride The units that the keyboard's cursor moves.
 * @property {(point: Point, state: State<P>) => Spot | null} spotAt
 * @property {(spot: Spot) => Point} pointOf
 */

/**
 * @template {Problem} [P=any]
 * @typedef {object} Lesson
 * @property {Table} strings
 * @property {string[]} rules The keys of the rules' lines.
 * @property {Example[]} examples The first is what the page opens on.
 * @property {(pen: Pen, scene: Scene<P>, ghost: ArrayLike<number>) => void} drawGhost
 * @property {number} traceWidth How many numbers of a trace line `drawGhost` can show.
 * @property {Editor<P>} editor
 * @property {Quiz<P>} quiz
 */

/** @typedef {{ key: string } & ({ text: string } | { shape: string, seed: number, size?: number })} Example */

/**
 * An edit hands the engine a tool's name, then the spot and the value of each option.
 * @template {Problem} [P=any]
 * @typedef {object} Editor
 * @property {string[]} tools Besides "erase".
 * @property {boolean} paints Whether dragging applies the tool along the way.
 * @property {(state: State<P>) => number} step The step at which pieces are edited.
 * @property {{ name: string, start(state: State<P>): number, choices?: string[], counts?: boolean }[]} options
 *   `choices` name the values from 1 up; an option that `counts` goes up by one after each use.
 */

/**
 * Guesses and answers are compared as the words that name them.
 * @template {Problem} [P=any]
 * @typedef {object} Quiz
 * @property {(scene: Scene<P>) => number} step The step asked about.
 * @property {(event: EventOf<P>, words: Words) => string} question
 * @property {(event: EventOf<P>, words: Words) => string} answer
 * @property {(spot: Spot, scene: Scene<P>) => string | null} guessAt
 * @property {(words: Words) => string[]} choices Guesses offered as buttons.
 * @property {(pen: Pen, event: EventOf<P>) => void} [hint] Draws what the question is about.
 */

export {};
