// The model behind a <step-judge> element: the game, how its loading stands, and how it is looked
// at. It has no DOM. Its values are signals, so whatever reads one while rendering follows it.

import { batch, computed, signal } from "@preact/signals-core";
import { finish, finishInSlices } from "../../engine/work.js";
import engineStrings from "../../locales/engine.json" with { type: "json" };
import playerStrings from "../../locales/player.json" with { type: "json" };
import { Words } from "../../locales/words.js";
import { sceneOf } from "../../views/scene.js";
import { eventMarks } from "./marks.js";
import { HIDDEN } from "./modes.js";
import { Playback } from "./playback.js";
import { Viewport } from "./viewport.js";

/** @import { Game } from "../../engine/game.js" */
/** @import { Language } from "../../locales/words.js" */
/** @import { InputError } from "../../types/index.js" */
/** @import { Spot, View } from "../../views/view.js" */
/** @import { Plugin } from "./plugin.js" */
/** @typedef {Record<string, string | undefined>} Settings The problem, and the readings of open rules. */
/** @typedef {{ game: Game, view: View, phases: string[], steps: number }} Run */
/**
 * How the newest input stands. While it is not ready, the last run that was stays on show.
 * @typedef {{ name: "empty" | "ready" }
 *   | { name: "reading", progress: number }
 *   | { name: "failed", error: Partial<InputError> }} Status
 */

/** Fires "load", "step", "end" and "error", each with a detail. */
export class Player extends EventTarget {
  #plugins;
  #tables;
  #status = signal(/** @type {Status} */ ({ name: "empty" }));
  #run = signal(/** @type {Run | null} */ (null));
  #mode = signal(/** @type {import("./modes.js").Mode} */ ("watch"));
  #words = signal(new Words("en", [playerStrings]));
  #selected = signal(0);
  #cursor = signal(/** @type {Spot | null} */ (null));
  /** @type {AbortController | null} */
  #opening = null;

  #marks = computed(() => this.run && eventMarks(this.run.game, this.run.view));
  #scene = computed(() => {
    const { run, hidden, words } = this;
    return run && sceneOf(run, this.playback.moment, { hidden, words, selected: this.#selected.value });
  });

  /** @readonly @type {Playback} */
  playback = new Playback(this, () => {
    const { state } = this;
    this.#tell("step", state);
    if (state?.done) this.#tell("end", state);
  });
  /** @readonly @type {Viewport} */
  viewport = new Viewport(() => (this.scene && this.run?.view.focus(this.scene.state)) ?? [0, 0]);

  /** @param {Map<string, Plugin>} plugins By the name of their problem. @param {import("../../locales/words.js").Table[]} tables More wording. */
  constructor(plugins, tables = []) {
    super();
    this.#tables = tables;
    this.#plugins = plugins;
    this.speak("en");
  }

  get status() {
    return this.#status.value;
  }

  get error() {
    return this.status.name === "failed" ? this.status.error : null;
  }

  get run() {
    return this.#run.value;
  }

  /** Whether the run belongs to an earlier input. */
  get isStale() {
    return this.run !== null && this.status.name !== "ready";
  }

  /** For scripts, from which nothing is hidden. What is shown comes from the scene. */
  get state() {
    return this.run?.game.state(this.playback.moment.step) ?? null;
  }

  get scene() {
    return this.#scene.value;
  }

  get mode() {
    return this.#mode.value;
  }

  get hidden() {
    return HIDDEN[this.mode];
  }

  get warnings() {
    return this.isStale || this.hidden.total ? [] : (this.run?.game.summary.warnings ?? []);
  }

  /** The ticks on the scrubber. */
  get marks() {
    return this.hidden.path ? null : this.#marks.value;
  }

  /** The spot under the pointer or the keyboard's cursor. */
  get cursor() {
    return this.#cursor.value;
  }

  get words() {
    return this.#words.value;
  }

  get strings() {
    return [
      playerStrings,
      engineStrings,
      ...this.#tables,
      ...[...this.#plugins.values()].map(({ view }) => view.strings),
    ];
  }

  /** @param {import("./modes.js").Mode} mode */
  setMode(mode) {
    batch(() => {
      this.#mode.value = mode;
      this.playback.forgetReach();
    });
  }

  /** @param {Language} language */
  speak(language) {
    this.#words.value = new Words(language, this.strings);
  }

  /**
   * Loads at once. A bad input throws, and changes nothing.
   * @param {string | Uint8Array} input
   * @param {Settings} settings
   */
  load(input, settings) {
    const plugin = this.#pluginFor(settings, input);
    const game = finish(plugin.loading(input, settings));
    this.#opening?.abort();
    this.#adopt(plugin, game, 0);
  }

  /**
   * Loads without blocking the page. A bad input is shown as an error, and a newer one cancels this one.
   * @param {string | Uint8Array} input
   * @param {Settings} settings
   */
  async open(input, settings, step = 0, phase = 0) {
    const signal = this.expect();
    try {
      const plugin = this.#pluginFor(settings, input);
      const onProgress = (/** @type {number} */ done) => this.report(done);
      if (plugin.prepare) this.report(0);
      const loaded = plugin.prepare ? await plugin.prepare(String(input), signal) : input;
      const game = await finishInSlices(plugin.loading(loaded, settings), { signal, onProgress });
      if (signal.aborted) game?.free();
      else if (game) this.#adopt(plugin, game, step, phase);
    } catch (error) {
      if (!signal.aborted) this.fail(/** @type {Error} */ (error));
    }
  }

  /** Cancels whatever input is on its way, in favour of a new one, which the signal may cancel in turn. */
  expect() {
    this.#opening?.abort();
    if (this.status.name === "reading") this.#status.value = { name: this.run ? "ready" : "empty" };
    this.#opening = new AbortController();
    return this.#opening.signal;
  }

  /** @param {number} progress From 0 to 1. */
  report(progress) {
    this.#status.value = { name: "reading", progress };
  }

  /** @param {Partial<InputError>} error */
  fail(error) {
    batch(() => {
      this.#status.value = { name: "failed", error };
      this.playback.pause();
    });
    this.#tell("error", error);
  }

  /** Frees the game. */
  close() {
    const { run } = this;
    this.#opening?.abort();
    batch(() => {
      this.#run.value = null;
      this.#status.value = { name: "empty" };
      this.playback.pause();
    });
    run?.game.free();
  }

  /** Tells whether the cursor moved. @param {Spot | null} spot */
  point(spot) {
    const moves = String(spot) !== String(this.cursor);
    if (moves) this.#cursor.value = spot;
    return moves;
  }

  /**
   * Moves the keyboard's cursor, which starts at the point of interest.
   * @param {number} right
   * @param {number} down
   */
  moveCursor(right, down) {
    const { run, scene, cursor } = this;
    if (!run || !scene) return;
    const { space, focus } = run.view;
    const [x, y] = cursor ? space.pointOf(cursor) : focus(scene.state);
    const moved = space.spotAt([x + right * space.stride, y + down * space.stride], scene.state);
    const spot = moved ?? cursor ?? space.spotAt([Math.max(x, 0.5), 0.5], scene.state);
    if (spot) this.viewport.keepInView(space.pointOf(spot));
    this.point(spot);
  }

  /** Selects the piece at a spot, or none. @param {Spot} spot */
  select(spot) {
    this.#selected.value = (this.scene && this.run?.view.pieceAt?.(spot, this.scene)) ?? 0;
  }

  /** Without a known name it is the first, whose engine has a default and words the error. @param {Settings} settings @param {string | Uint8Array} input */
  #pluginFor({ problem = "" }, input) {
    const all = [...this.#plugins.values()];
    return (
      all.find(({ claims }) => typeof input === "string" && claims?.(input)) ?? this.#plugins.get(problem) ?? all[0]
    );
  }

  /** @param {Plugin} plugin @param {Game} game @param {number} step */
  #adopt(plugin, game, step, phase = 0) {
    const old = this.run;
    const state = game.state(step);
    const { view, facts } = this.#plugins.get(state.problem) ?? plugin;
    batch(() => {
      this.#run.value = { game, view, phases: facts().phases, steps: state.steps };
      this.#status.value = { name: "ready" };
      this.#selected.value = 0;
      if (view !== old?.view) this.#cursor.value = null;
      this.playback.restart(state.step, phase);
      this.viewport.show(view.space.bounds(state), view.space);
    });
    old?.game.free();
    this.#tell("load", state);
  }

  /** @param {string} type @param {unknown} detail */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
