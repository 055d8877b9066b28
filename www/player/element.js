// The <step-judge> element: attributes in, events out. docs/embedding.md describes it.

import { coded } from "../engine/boot.js";
import { chooseLanguage } from "../locales/words.js";
import { DARK, resolveTheme } from "../styles/adopt.js";
import { prefersStillness } from "./clock.js";
import { InputBox } from "./input-box.js";
import { Player } from "./model/player.js";
import { loaded, ownInput, parsed } from "./own-input.js";
import { Screen } from "./screen.js";
import { shelf, startEngines, stock } from "./shelf.js";

/** @import { Options, State } from "../types/index.js" */
/** @import { StepJudgeApi } from "../types/element.js" */

export const EVENTS = ["load", "step", "end", "error"];

/** Adds problems to the element, and defines it unless another script has. @param {Parameters<typeof stock>[0]} views */
export function define(views) {
  stock(views);
  if (!customElements.get("step-judge")) customElements.define("step-judge", StepJudge);
}

/** @implements {StepJudgeApi} */
export class StepJudge extends HTMLElement {
  #screen;
  #player;
  #input = new InputBox((text, isPasted) => this.#edit(text, isPasted));
  /**
   * What is loaded, kept so that the element can be taken out and put back.
   * @type {{ text: string, options: Options } | null}
   */
  #source = null;
  #isAwake = false;
  #mutations = new MutationObserver((records) => this.#react(records));
  /** @type {{ promise: Promise<void>, settle(result: Promise<void>): void }} */
  #ready = pending();

  /** @param {Screen} screen The playground and the frame bring their own. */
  constructor(screen = new Screen(new Player(shelf.kits))) {
    super();
    this.#screen = screen;
    this.#player = screen.player;
    screen.mount(this.attachShadow({ mode: "open" }));
    for (const type of EVENTS) {
      this.#player.addEventListener(type, (event) => {
        const { detail } = /** @type {CustomEvent} */ (event);
        this.dispatchEvent(new CustomEvent(type, { detail }));
      });
    }
  }

  /** Resolves once the engine has started and the element's own input has been tried. */
  get ready() {
    return this.#ready.promise;
  }

  /** @param {string} input @param {Options} [options] @returns {State} */
  load(input, options = {}) {
    this.#player.load(input, this.#settings(options));
    this.#remember(typeof input === "string" ? input : new TextDecoder().decode(input), options);
    return this.state();
  }

  /** @returns {State} */
  step(count = 1) {
    return this.seek(this.#game.stepped(this.#step, count));
  }

  /** @param {number} step @returns {State} */
  seek(step) {
    this.#player.playback.seek(this.#game.stepped(0, step));
    return this.state();
  }

  /** @returns {State} */
  state() {
    return this.#game.state(this.#step);
  }

  play() {
    this.#player.playback.play();
  }

  pause() {
    this.#player.playback.pause();
  }

  connectedCallback() {
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#screen.connect();
    shelf.addEventListener("stock", this.#retry);
    DARK.addEventListener("change", this.#applyLook);
    this.#applyLook();
    this.#ready.settle(this.#wake());
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected || !this.#isAwake) return;
      this.#isAwake = false;
      this.#ready = pending();
      shelf.removeEventListener("stock", this.#retry);
      DARK.removeEventListener("change", this.#applyLook);
      this.#player.close();
      this.#screen.disconnect();
    });
  }

  async #wake() {
    try {
      await Promise.all([startEngines(), parsed()]);
      // A deferred script may still bring the problem.
      if (this.#lacksProblem) await loaded();
      await startEngines();
    } catch (error) {
      this.#player.fail(/** @type {Error} */ (error));
      throw error;
    }
    if (!this.#isAwake) return;
    this.#applyMode();
    this.#applyLook();
    this.#mutations.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    if (this.#source) await this.#open(this.#step);
    else if (!this.#player.run) await this.#openOwnInput();
    this.#autoplay();
  }

  /** @param {MutationRecord[]} records */
  async #react(records) {
    const changed = new Set(records.map(({ type, attributeName }) => (type === "attributes" ? attributeName : "text")));
    const isChanged = (/** @type {string[]} */ ...names) => names.some((name) => changed.has(name));
    if (!this.#isAwake) {
      if (isChanged("text", "src")) this.#source = null;
      return;
    }
    if (isChanged("hide-output", "predict")) this.#applyMode();
    if (isChanged("lang", "theme", "editable", "loop")) this.#applyLook();
    if (isChanged("text", "src")) await this.#openOwnInput();
    else if (isChanged("problem", ...optionNames())) await this.#open(isChanged("problem") ? 0 : this.#step);
    if (isChanged("step")) this.#player.playback.seek(this.#startStep);
    if (isChanged("text", "src", "autoplay")) this.#autoplay();
  }

  #applyLook = () => {
    this.#player.speak(chooseLanguage(this.lang, this.closest("[lang]")?.getAttribute("lang")));
    const input = this.hasAttribute("editable") ? this.#input : null;
    this.#screen.setLook({ theme: resolveTheme(this.getAttribute("theme")), input });
    const [from = 0, to = Infinity] = this.getAttribute("loop")?.match(/\d+/g)?.map(Number) ?? [];
    this.#player.playback.setLoop(this.hasAttribute("loop") ? [Math.min(from, to), Math.max(from, to)] : null);
  };

  #applyMode() {
    const hidesOutput = this.hasAttribute("hide-output");
    this.#player.setMode(this.hasAttribute("predict") ? "predict" : hidesOutput ? "puzzle" : "watch");
  }

  /** A script that comes late may bring the problem that was missing. */
  #retry = async () => {
    await Promise.allSettled([this.ready, startEngines()]);
    this.#applyLook();
    if (this.#player.error?.code !== "bad-option" || this.#lacksProblem) return;
    await this.#open(this.#startStep);
    this.#autoplay();
  };

  /** An empty element waits for `load`. */
  async #openOwnInput() {
    const signal = this.#player.expect();
    try {
      const text = await ownInput(this, signal);
      if (signal.aborted || !(text || this.matches("[src], [editable]"))) return;
      this.#remember(text, {});
      await this.#open(this.#startStep);
    } catch (error) {
      if (!signal.aborted) this.#player.fail(/** @type {Error} */ (error));
    }
  }

  /** @param {string} text @param {boolean} isPasted */
  async #edit(text, isPasted) {
    this.#remember(text, this.#source?.options ?? {});
    await this.#open();
    const { line, column = 1 } = this.#player.error ?? {};
    if (isPasted && line) this.#input.reveal(line, column);
  }

  /** @param {string} text @param {Options} options */
  #remember(text, options) {
    this.#source = { text, options };
    this.#input.text = text;
  }

  async #open(step = 0) {
    if (this.#source) await this.#player.open(this.#source.text, this.#settings(this.#source.options), step);
  }

  #autoplay() {
    if (this.hasAttribute("autoplay") && !prefersStillness()) this.play();
  }

  /**
   * What the engine reads: the problem and its open rule, from the options or else the attributes.
   * @param {Options} options
   */
  #settings(options) {
    const problem = options.problem ?? this.getAttribute("problem") ?? undefined;
    const own = (shelf.kits.get(problem ?? "") ?? [...shelf.kits.values()][0]).facts().option;
    return { ...(own && { [own]: this.getAttribute(own) ?? undefined }), ...options, problem };
  }

  get #startStep() {
    const step = this.getAttribute("step");
    return step === "end" ? Number.MAX_SAFE_INTEGER : Math.min(Math.trunc(Number(step)) || 0, Number.MAX_SAFE_INTEGER);
  }

  get #lacksProblem() {
    const problem = this.getAttribute("problem");
    return problem !== null && !shelf.kits.has(problem);
  }

  get #step() {
    return this.#player.playback.moment.step;
  }

  get #game() {
    if (!this.#player.run) throw coded("not-loaded", "No input is loaded. Await the element's ready promise first.");
    return this.#player.run.game;
  }
}

/** The attributes for open rules. */
const optionNames = () => [...shelf.kits.values()].flatMap(({ facts }) => facts().option ?? []);

function pending() {
  /** @type {(result: Promise<void>) => void} */
  let settle = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((resolve) => {
    settle = resolve;
  });
  // The failure is shown in place, so an author who never asks gets no second report of it.
  promise.catch(() => {});
  return { promise, settle };
}
