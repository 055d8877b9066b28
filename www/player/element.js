// The <step-judge> element: attributes in, events out. docs/embedding.md describes it.

import { coded } from "../engine/boot.js";
import { chooseLanguage } from "../locales/words.js";
import { DARK, resolveTheme } from "../styles/adopt.js";
import { isOn, languagesOf, loopOf, modeOf, startOf } from "./attributes.js";
import { prefersStillness } from "./clock.js";
import { InputBox } from "./input-box.js";
import { Player } from "./model/player.js";
import { pluginsOf } from "./model/plugin.js";
import { loaded, ownInput, parsed } from "./own-input.js";
import { onRegister, plugins, register, startEngines } from "./registry.js";
import { Screen } from "./screen.js";

/** @import { Options, State } from "../types/index.js" */
/** @import { StepJudgeApi } from "../types/element.js" */

export const EVENTS = ["load", "step", "end", "error"];
/** @type {string[]} */
let elsewhere = [];

/** Adds problems to the element, and defines it unless another script has. @param {Parameters<typeof pluginsOf>[0]} views @param {string[]} others Those that have scripts of their own. */
export function define(views, others = []) {
  elsewhere = others;
  register(pluginsOf(views));
  if (globalThis.customElements && !customElements.get("step-judge")) customElements.define("step-judge", StepJudge);
}

/** A server that renders pages imports this too, and has no DOM. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** @implements {StepJudgeApi} */
export class StepJudge extends Base {
  #screen;
  #player;
  #input = new InputBox((text, isPasted) => this.#edit(text, isPasted));
  /**
   * What is loaded, kept so that the element can be taken out and put back.
   * @type {{ text: string, options: Options, isOwn: boolean } | null}
   */
  #source = null;
  #isAwake = false;
  #isPrinting = false;
  /** Whether `step`, `phase` or `problem` has changed, and the game has not yet gone to that step. */
  #mustStart = false;
  /** Ends the listening to the page around the element. @type {AbortController | undefined} */
  #stay;
  #mutations = new MutationObserver((records) => this.#react(records));
  /** @type {{ promise: Promise<void>, settle(result: Promise<void>): void }} */
  #ready = pending();

  /** @param {Screen} screen The playground and the frame bring their own. */
  constructor(screen = new Screen(new Player(plugins))) {
    super();
    this.#screen = screen;
    this.#player = screen.player;
    // A framework may have set it before the element was defined.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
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
  load(input, options) {
    this.#player.load(input, this.#settings(options ?? {}));
    this.#mustStart = false;
    this.#remember(typeof input === "string" ? input : new TextDecoder().decode(input), options ?? {});
    return this.state();
  }

  /** The method. React and Vue write an attribute as a property if there is one, so setting it sets that. @returns {StepJudgeApi["step"]} */
  get step() {
    return StepJudge.#stepBy;
  }

  /** @param {StepJudgeApi["step"] | number | string | null | undefined} start */
  set step(start) {
    if (typeof start === "function")
      Object.defineProperty(this, "step", { value: start, configurable: true, writable: true });
    else if (start === null || start === undefined) this.removeAttribute("step");
    else this.setAttribute("step", String(start));
  }

  /** @this {StepJudge} @returns {State} */
  static #stepBy = function (count = 1) {
    return this.seek(this.#game.stepped(this.#step, count));
  };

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
    this.#settleIn();
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#ready.settle(this.#wake());
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected || !this.#isAwake) return;
      this.#isAwake = false;
      this.#ready = pending();
      this.#stay?.abort();
      this.#player.close();
      this.#screen.disconnect();
    });
  }

  /** Starts to watch the page around the element, which may be another document than the last time. */
  #settleIn() {
    this.#stay?.abort();
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    this.#screen.connect(signal);
    onRegister(this.#retry, signal);
    DARK.addEventListener("change", this.#applyLook, { signal });
    for (const type of ["beforeprint", "afterprint"])
      this.ownerDocument.defaultView?.addEventListener(type, this.#print, { signal });
    const languages = new MutationObserver(this.#applyLook);
    signal.addEventListener("abort", () => languages.disconnect());
    for (const root of [this.ownerDocument, this.getRootNode()])
      languages.observe(root, { attributeFilter: ["lang"], subtree: true });
    this.#applyLook();
  }

  /** Paper is light, and shows a player that is off screen too. @param {Event} event */
  #print = ({ type }) => {
    this.#isPrinting = type === "beforeprint";
    this.#applyLook();
    if (this.#isPrinting) this.#screen.board.drawForPaper();
    else this.#screen.board.draw();
  };

  async #wake() {
    if (this.#player.status.name === "empty") this.#player.report(0);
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
    if (this.#source) await this.#open(this.#step, this.#player.playback.moment.phase);
    else if (!this.#player.run && !this.#player.error) await this.#openOwnInput();
    this.#autoplay();
  }

  /** @param {MutationRecord[]} records */
  async #react(records) {
    const changed = new Set(records.map(({ type, attributeName }) => (type === "attributes" ? attributeName : "text")));
    const isChanged = (/** @type {string[]} */ ...names) => names.some((name) => changed.has(name));
    const { playback } = this.#player;
    this.#mustStart ||= isChanged("step", "phase", "problem");
    if (!this.#isAwake) {
      if (isChanged("text", "src")) this.#source = null;
      return;
    }
    if (isChanged("hide-output", "predict") || (this.#hides && isChanged("problem", ...optionNames())))
      this.#applyMode();
    if (isChanged("theme", "editable", "compact", "loop")) this.#applyLook();
    const goesOn = playback.isPlaying && isChanged(...optionNames());
    if (isChanged("text", "src")) await this.#openOwnInput();
    else if (isChanged("problem", ...optionNames())) await this.#open(this.#step);
    else if (this.#mustStart && this.#player.status.name === "ready") playback.seek(...this.#start());
    if (goesOn) this.play();
    else if (isChanged("text", "src", "autoplay", "problem")) this.#autoplay();
  }

  #applyLook = () => {
    this.#player.speak(chooseLanguage(...languagesOf(this)));
    const theme = resolveTheme(this.#isPrinting ? "light" : this.getAttribute("theme"));
    const input = isOn(this, "editable") ? this.#input : null;
    this.#screen.look.value = { theme, input, isCompact: isOn(this, "compact"), isOnPaper: this.#isPrinting };
    this.#player.playback.loop = loopOf(this);
  };

  #applyMode() {
    this.#player.setMode(modeOf(this));
  }

  /** A script that comes late may bring the problem that was missing. */
  #retry = async () => {
    await Promise.allSettled([this.ready, startEngines()]);
    this.#applyLook();
    if (this.#player.error?.code !== "bad-option" || this.#lacksProblem) return;
    await this.#open(...this.#start());
    this.#autoplay();
  };

  /** An empty element waits for `load`. One that has been emptied lets go of its game. */
  async #openOwnInput() {
    const signal = this.#player.expect();
    if (this.getAttribute("src")) this.#player.report(0);
    try {
      const text = await ownInput(this, signal);
      if (signal.aborted) return;
      if (text || this.getAttribute("src")) {
        this.#remember(text, {}, true);
        await this.#open(...this.#start());
      } else if (this.#source?.isOwn ?? !this.#player.run) {
        this.#source = null;
        this.#input.show("");
        this.#player.close();
      }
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

  /** A new input hides its answer again. @param {string} text @param {Options} options */
  #remember(text, options, isOwn = false) {
    this.#source = { text, options, isOwn };
    this.#input.show(text);
    if (this.#hides) this.#applyMode();
  }

  async #open(step = 0, phase = 0) {
    if (!this.#source) return;
    const settings = this.#settings(this.#source.options);
    const [{ problem }, player] = [settings, this.#player];
    if (problem && !plugins.has(problem)) {
      player.expect();
      return player.fail(coded("bad-option", lackOf(problem)));
    }
    if (this.#mustStart) [step, phase] = this.#start();
    await player.open(this.#source.text, settings, step, phase);
    // An attribute changed while the input was being read.
    if (this.#mustStart) player.playback.seek(...this.#start());
  }

  #start() {
    this.#mustStart = false;
    return startOf(this);
  }

  #autoplay() {
    if (isOn(this, "autoplay") && !prefersStillness()) this.play();
  }

  /**
   * What the engine reads: the problem and its open rule, from the options or else the attributes.
   * @param {Options} options
   */
  #settings(options) {
    const problem = options.problem ?? this.getAttribute("problem") ?? undefined;
    const own = (plugins.get(problem ?? "") ?? [...plugins.values()][0]).facts().option;
    return { ...(own && { [own]: this.getAttribute(own) ?? undefined }), ...options, problem };
  }

  get #hides() {
    return modeOf(this) !== "watch";
  }

  get #lacksProblem() {
    const problem = this.getAttribute("problem");
    return problem !== null && !plugins.has(problem);
  }

  get #step() {
    return this.#player.playback.moment.step;
  }

  get #game() {
    if (!this.#player.run) throw coded("not-loaded", "No input is loaded. Await the element's ready promise first.");
    return this.#player.run.game;
  }
}

/** @param {string} problem */
const lackOf = (problem) =>
  elsewhere.includes(problem)
    ? `Add the script embed-${problem}.js to this page.`
    : `Unknown problem “${problem}”; known: ${[...plugins.keys()].filter((name) => name !== "own").join(", ")}.`;

/** The attributes for open rules. */
const optionNames = () => [...plugins.values()].flatMap(({ facts }) => facts().option ?? []);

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
