// The <step-judge> element: attributes in, events out. docs/embedding.md describes it.

import { assertStarted, coded, init } from "../engine/boot.js";
import { problems } from "../engine/game.js";
import { chooseLanguage, Words } from "../locales/words.js";
import { adoptStyles, DARK, resolveTheme } from "../styles/adopt.js";
import { prefersStillness } from "./clock.js";
import controlsCss from "./controls.css" with { type: "text" };
import { InputBox } from "./input-box.js";
import outputCss from "./output.css" with { type: "text" };
import { ownInput, parsed } from "./own-input.js";
import layoutCss from "./player.css" with { type: "text" };
import { PLAYER_STRINGS, Player } from "./player.js";

/** @import { Options, State } from "../types/index.js" */
/** @import { StepJudgeApi } from "../types/element.js" */

export const EVENTS = ["load", "step", "end", "error"];

/** The playground's way in, which is no part of the public surface. @type {(element: StepJudge) => Player} */
export let playerOf;

/** @implements {StepJudgeApi} */
export class StepJudge extends HTMLElement {
  static {
    playerOf = (element) => element.#player;
  }

  #player = new Player(this.attachShadow({ mode: "open" }));
  #input = new InputBox("input", (text, isPasted) => this.#edit(text, isPasted));
  /**
   * What is loaded, kept so that the element can be taken out and put back.
   * @type {{ text: string, options: Options } | null}
   */
  #source = null;
  #lastStep = 0;
  #isAwake = false;
  #mutations = new MutationObserver((records) => this.#react(records));
  #sightings = new IntersectionObserver((entries) => {
    this.#player.isVisible = Boolean(entries.at(-1)?.isIntersecting);
    this.#player.refresh();
  });
  /** @type {{ promise: Promise<void>, settle(outcome: Promise<void>): void }} */
  #ready = pending();

  constructor() {
    super();
    adoptStyles(this.#player.root, [outputCss, controlsCss, layoutCss]);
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
    this.#player.load(input, { ...this.#settings(), ...options });
    this.#remember(typeof input === "string" ? input : new TextDecoder().decode(input), options);
    return this.state();
  }

  /** @param {number} [count] @returns {State} */
  step(count) {
    return this.seek(this.#game.step(count).step);
  }

  /** @param {number} step @returns {State} */
  seek(step) {
    this.#player.playback.seek(this.#game.seek(step).step);
    return this.state();
  }

  /** @returns {State} */
  state() {
    return this.#game.state();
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
    this.#player.board.connect();
    this.#sightings.observe(this);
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
      this.#lastStep = this.#player.state?.step ?? this.#lastStep;
      this.#sightings.disconnect();
      DARK.removeEventListener("change", this.#applyLook);
      this.#player.isVisible = false;
      this.#player.close();
      this.#player.board.disconnect();
    });
  }

  async #wake() {
    try {
      await Promise.all([init(), parsed()]);
    } catch (error) {
      this.#player.fail(/** @type {Error} */ (error));
      throw error;
    }
    if (!this.#isAwake) return;
    this.#player.hidesOutput = this.hasAttribute("hide-output");
    this.#applyLook();
    this.#mutations.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    if (this.#source) await this.#open(this.#lastStep);
    else if (!this.#player.game) await this.#openOwnInput();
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
    if (isChanged("hide-output")) this.#player.hidesOutput = this.hasAttribute("hide-output");
    if (isChanged("lang", "theme", "editable", "loop", "hide-output")) this.#applyLook();
    if (isChanged("text", "src")) await this.#openOwnInput();
    else if (isChanged(...Object.keys(this.#settings())))
      await this.#open(isChanged("problem") ? 0 : this.#player.state?.step);
    if (isChanged("step")) this.#player.playback.seek(this.#startStep);
    if (isChanged("text", "src", "autoplay")) this.#autoplay();
  }

  #applyLook = () => {
    const player = this.#player;
    player.words = new Words(chooseLanguage(this.lang, this.closest("[lang]")?.getAttribute("lang")), PLAYER_STRINGS);
    player.theme = resolveTheme(this.getAttribute("theme"));
    player.input = this.hasAttribute("editable") ? this.#input : null;
    const [from = 0, to = Infinity] = this.getAttribute("loop")?.match(/\d+/g)?.map(Number) ?? [];
    player.playback.loop = this.hasAttribute("loop") ? [Math.min(from, to), Math.max(from, to)] : null;
    player.refresh();
  };

  /** An empty element waits for `load`. */
  async #openOwnInput() {
    const { signal } = this.#player.expect();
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
    this.#player.refresh();
  }

  async #open(step = 0) {
    if (this.#source)
      await this.#player.open(this.#source.text, { ...this.#settings(), ...this.#source.options }, step);
  }

  #autoplay() {
    if (this.hasAttribute("autoplay") && !prefersStillness()) this.play();
  }

  /** The attributes that the engine reads: the problem, and each open rule. */
  #settings() {
    assertStarted();
    const names = ["problem", ...problems().flatMap(({ option }) => option ?? [])];
    return Object.fromEntries(names.map((name) => [name, this.getAttribute(name) ?? undefined]));
  }

  get #startStep() {
    const step = this.getAttribute("step");
    return step === "end" ? Number.MAX_SAFE_INTEGER : Math.min(Math.trunc(Number(step)) || 0, Number.MAX_SAFE_INTEGER);
  }

  get #game() {
    if (!this.#player.game) throw coded("not-loaded", "No input is loaded. Await the element's ready promise first.");
    return this.#player.game;
  }
}

function pending() {
  /** @type {(outcome: Promise<void>) => void} */
  let settle = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((resolve) => {
    settle = resolve;
  });
  // The failure is shown in place, so an author who never asks gets no second report of it.
  promise.catch(() => {});
  return { promise, settle };
}

if (!customElements.get("step-judge")) customElements.define("step-judge", StepJudge);
