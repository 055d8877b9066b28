// A game at one moment, as a view may see it. What is hidden is left out here and in the engine, so
// that no view can show it by oversight.

/** @import { Game, Query } from "../engine/game.js" */
/** @import { Layers, Position, StepEvent, Summary } from "#engine/stepjudge.js" */
/** @import { Problem } from "../types/index.js" */
/** @import { Words } from "../locales/words.js" */

/**
 * What a mode keeps from the viewer.
 * @typedef {object} Hidden
 * @property {boolean} output The judge output, and the notice that quotes it.
 * @property {boolean} path All that is to come on the board: routes, fates and pieces not yet played.
 * @property {boolean} total How long the run is, and the warnings, which may tell how it ends.
 * @property {boolean} scores What a spot would score.
 */

/** What a figure leaves out: the coordinates, the way that led here, and the warning signs. @typedef {{ rulers: boolean, trail: boolean, flaws: boolean }} Omits */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} phase Its place among the problem's phases, from 1; 0 when the step is over.
 * @property {number} part How much of the phase's motion is done.
 */

/** @template {Problem} P @typedef {Extract<StepEvent, { problem: P }>} EventOf */
/** @template {Problem} P @typedef {Omit<Extract<Position, { problem: P }>, "steps">} StateOf */

/**
 * @template {Problem} [P=any]
 * @typedef {object} Scene
 * @property {StateOf<P>} state
 * @property {number | null} steps
 * @property {Pick<Summary, "output" | "notice"> | null} result
 * @property {string | null} phase The name of the phase under way.
 * @property {number} selected The piece that the user picked, from 1; 0 for none.
 * @property {Hidden} hidden
 * @property {Omits} [omits]
 * @property {Words} words
 * @property {(step?: number) => EventOf<P>} event A step that is hidden gives the current one.
 * @property {<L extends keyof Layers[P]>(layer: L, query?: Partial<Query>) => Layers[P][L][]} rows
 * @property {(context: CanvasRenderingContext2D, query: Query, inks: Record<string, number>) => void} paint
 */

/**
 * @param {{ game: Game, phases: string[] }} run
 * @param {Moment} moment
 * @param {{ hidden: Hidden, words: Words, selected: number, omits?: Omits }} viewer
 * @returns {Scene}
 */
export function sceneOf({ game, phases }, moment, viewer) {
  const { hidden, omits } = viewer;
  const hidesFlaws = hidden.total || omits?.flaws;
  const { steps, ...state } = game.handle.position(moment.step);
  const allowed = (step = moment.step) => (hidden.path ? Math.min(step, moment.step) : step);
  /** @param {Partial<Query>} query */
  const asked = (query = {}) => ({ ...moment, ...query, step: allowed(query.step), conceal: hidden.path });
  return {
    ...viewer,
    state,
    steps: hidden.total ? null : steps,
    result: hidden.output ? null : game.summary,
    phase: phases[moment.phase - 1] ?? null,
    event: (step) => game.event(allowed(step)),
    rows: (layer, query) =>
      /** @type {any} */ (hidesFlaws && layer === "flaws" ? [] : game.rows(String(layer), asked(query))),
    paint: (context, query, inks) => game.paint(context, asked(query), inks),
  };
}
