// A plugin is all that a player needs for one problem: its view, and an engine that has it.

import { assertStarted, init } from "../../engine/boot.js";
import { loading, problems } from "../../engine/game.js";

/** @import { ProblemFacts } from "#engine/stepjudge.js" */
/** @import { View } from "../../views/view.js" */
/**
 * @typedef {object} Plugin
 * @property {View} view
 * @property {typeof init} init
 * @property {typeof loading} loading
 * @property {() => ProblemFacts} facts
 * @property {(input: string) => boolean} [claims] Whether an input is its own, whatever problem is named.
 * @property {(input: string, signal: AbortSignal) => Promise<string>} [prepare] Turns an input into what it loads.
 */

/**
 * The plugins of this script's engine.
 * @param {Record<string, View>} views By the name of their problem.
 * @returns {Map<string, Plugin>}
 */
export function pluginsOf(views) {
  const factsOf = (/** @type {string} */ problem) => () => {
    assertStarted();
    return /** @type {ProblemFacts} */ (problems().find(({ name }) => name === problem));
  };
  return new Map(Object.entries(views).map(([name, view]) => [name, { view, init, loading, facts: factsOf(name) }]));
}
