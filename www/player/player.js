// The state behind a <step-judge> element: the game, what went wrong, and how it is shown.
// The playground drives it directly; authors reach it only through the element.

import { loading } from "../engine/game.js";
import { finish, finishInSlices } from "../engine/work.js";
import engineStrings from "../locales/engine.json" with { type: "json" };
import playerStrings from "../locales/player.json" with { type: "json" };
import { Words } from "../locales/words.js";
import { VIEWS } from "../views/index.js";
import { Board } from "./board.js";
import { onKey } from "./commands.js";
import { layout } from "./layout.js";
import { eventMarks } from "./marks.js";
import { Playback } from "./playback.js";
import { renderer } from "./renderer.js";

/** @import { Game } from "../engine/game.js" */
/** @import { InputError, State } from "../types/index.js" */
/** @import { Scene, View } from "../views/view.js" */
/** @typedef {Record<string, string | undefined>} Settings The problem, and the readings of open rules. */

export const PLAYER_STRINGS = [playerStrings, engineStrings, ...Object.values(VIEWS).map((view) => view.strings)];

/** Fires "change" after every redraw of its controls, and "load", "step", "end" and "error" with a detail. */
export class Player extends EventTarget {
  /** @type {Game | null} */
  game = null;
  /** @type {State | null} */
  state = null;
  /** @type {View | null} */
  view = null;
  /** Why the newest input is not the one shown. @type {Partial<InputError> | null} */
  error = null;
  /** From 0 to 1 while a slow input is being read. @type {number | null} */
  progress = null;
  marks = { minor: "", major: "" };
  selected = 0;
  isVisible = false;

  words = new Words("en", PLAYER_STRINGS);
  theme = "light";
  hidesOutput = false;
  /** Hides the output and all that is to come. */
  conceals = false;
  isProjector = false;
  /** False where the host shows errors and warnings beside an input of its own. */
  showsFaults = true;
  /** @type {import("./input-box.js").InputBox | null} */
  input = null;

  playback = new Playback(this);
  board = new Board(this);
  /** @type {AbortController | null} */
  #opening = null;
  #renderLayout;

  /** @param {ShadowRoot} root */
  constructor(root) {
    super();
    this.root = root;
    this.#renderLayout = renderer(root, () => layout(this));
    root.addEventListener("keydown", (event) => onKey(this, /** @type {KeyboardEvent} */ (event)));
  }

  /** Whether what is shown belongs to an earlier input. */
  get isStale() {
    return Boolean(this.game) && (this.error !== null || this.progress !== null);
  }

  /** @returns {Scene | null} */
  get scene() {
    const { game, state, selected, words } = this;
    if (!game || !state) return null;
    const { phase, part } = this.playback;
    /** @type {Scene["rows"]} */
    const rows = (name, width, query) => {
      const numbers = game.layer(name, { step: state.step, phase, part, ...query });
      return Array.from({ length: numbers.length / width }, (_, row) =>
        numbers.subarray(row * width, (row + 1) * width),
      );
    };
    const event = (step = state.step) => game.event(step);
    return { game, state, event, phase, part, selected, words, rows, conceal: this.conceals };
  }

  /**
   * Loads at once. A bad input throws, and changes nothing.
   * @param {string | Uint8Array} input
   * @param {Settings} settings
   */
  load(input, settings) {
    const game = finish(loading(input, settings));
    this.#opening?.abort();
    this.#adopt(game, 0);
  }

  /**
   * Loads without blocking the page. A bad input is shown as an error, and a newer one cancels this one.
   * @param {string | Uint8Array} input
   * @param {Settings} settings
   */
  async open(input, settings, step = 0) {
    const { signal } = this.expect();
    try {
      const game = await finishInSlices(loading(input, settings), { signal, onProgress: (done) => this.report(done) });
      if (signal.aborted) game?.free();
      else if (game) this.#adopt(game, step);
    } catch (error) {
      if (!signal.aborted) this.fail(/** @type {Error} */ (error));
    }
  }

  /** Cancels whatever input is on its way, in favour of a new one. */
  expect() {
    this.#opening?.abort();
    this.progress = null;
    this.#opening = new AbortController();
    return this.#opening;
  }

  /** @param {number} progress */
  report(progress) {
    this.progress = progress;
    this.#render();
  }

  /** @param {Partial<InputError>} error */
  fail(error) {
    Object.assign(this, { error, progress: null });
    this.playback.pause();
    this.#tell("error", error);
  }

  /** Frees the game. */
  close() {
    this.#opening?.abort();
    this.game?.free();
    Object.assign(this, { game: null, state: null, view: null, progress: null });
    this.playback.pause();
  }

  /** Takes the state that playback has moved to. @param {State} state */
  arrive(state) {
    const hasMoved = state.step !== this.state?.step;
    this.state = state;
    this.refresh();
    if (hasMoved) this.#tell("step", state);
    if (hasMoved && state.done) this.#tell("end", state);
  }

  refresh() {
    this.playback.syncClock();
    this.board.drawSoon();
    this.#render();
  }

  #render() {
    this.#renderLayout();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Game} game @param {number} step */
  #adopt(game, step) {
    this.game?.free();
    const state = game.seek(step);
    const view = VIEWS[state.problem];
    if (view !== this.view) this.board.cursor = null;
    Object.assign(this, { game, state, view, error: null, progress: null, selected: 0 });
    this.marks = eventMarks(game, view);
    this.board.viewport.show(view.space.bounds(state), view.space);
    this.board.follows &&= !this.board.viewport.isFitted;
    this.playback.seek(state.step);
    this.#tell("load", state);
  }

  /** @param {string} type @param {unknown} detail */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
