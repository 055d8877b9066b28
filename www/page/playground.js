// The playground's state, and the changes that its parts can make to it.

import { signal } from "@preact/signals-core";
import { render } from "lit-html";
import { generate } from "../engine/lab.js";
import { follow } from "../follow.js";
import labStrings from "../locales/lab.json" with { type: "json" };
import pageStrings from "../locales/page.json" with { type: "json" };
import { chooseLanguage, Words } from "../locales/words.js";
import { StepJudge } from "../player/index.js";
import { InputBox } from "../player/input-box.js";
import { History } from "../player/model/history.js";
import { Player } from "../player/model/player.js";
import { Screen } from "../player/screen.js";
import { shelf } from "../player/shelf.js";
import { decode, encode, isLink } from "../share/link.js";
import { DARK, resolveTheme } from "../styles/adopt.js";
import { LESSONS } from "../views/lessons.js";
import { Editor } from "./editor.js";
import { layout } from "./layout.js";
import { Panels } from "./panels/index.js";
import { Predict } from "./predict.js";
import { Projector } from "./projector.js";
import { ShareDialog } from "./share-dialog.js";
import { loadDraft, loadPreferences, saveDraft, savePreferences } from "./storage.js";

/** @import { Draft, Preferences } from "./storage.js" */
/**
 * @typedef {object} Change
 * @property {number} [step] Where the player goes.
 * @property {unknown} [gesture] Changes with the same one are undone together.
 * @property {boolean} [showsError] Whether an error takes the caret to its place.
 */

const STRINGS = [pageStrings, labStrings, ...Object.values(LESSONS).map(({ strings }) => strings)];

export class Playground {
  #changes = signal(0);
  player = new Player(shelf.kits);
  screen = new Screen(this.player, this);
  showsFaults = true;
  input = new InputBox("input", (text, isPasted) =>
    this.#takeText(text, { showsError: isPasted, step: this.mode instanceof Editor ? this.player.state?.step : 0 }),
  );
  words = new Words("en", STRINGS);
  problem = Object.keys(LESSONS)[0];
  /** @type {Draft} */
  draft = { input: "", options: {} };
  preferences = loadPreferences();
  /** Whether the input came from a link. It is then kept in the address, and the visitor's draft is left alone. */
  isVisiting = false;
  /** A fault that is not the input's: a bad link, or a file that cannot be read. @type {Error | null} */
  trouble = null;
  /** What the board's pointer does, if not just look. @type {Editor | Predict | null} */
  mode = null;
  panels = new Panels(this);
  projector = new Projector(this);
  share = new ShareDialog(this);
  /** Of each problem's draft. @type {Record<string, History>} */
  #histories = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.element = new StepJudge(this.screen);
    this.player.addEventListener("load", () => this.mode instanceof Predict && this.mode.forget());
    DARK.addEventListener("change", () => this.prefer({}));
    addEventListener("hashchange", () => isLink(location.hash) && this.#visit());
    const { problem = "" } = this.preferences;
    if (Object.hasOwn(LESSONS, problem)) this.problem = problem;
    this.prefer({});
    follow(() => this.#changes.value && render(layout(this), root));
    this.element.ready.then(() => (isLink(location.hash) ? this.#visit() : this.switchTo(this.problem)));
  }

  render() {
    this.#changes.value = this.#changes.peek() + 1;
  }

  get tool() {
    return this.#changes.value ? this.mode : null;
  }

  get overlays() {
    return this.tool instanceof Predict ? [this.tool.overlay] : [this.panels.ghost.overlay];
  }

  get isProjector() {
    return this.projector.isOn;
  }

  get takesWheel() {
    return document.documentElement.scrollHeight <= innerHeight;
  }

  /** The game, unless it belongs to an earlier input. */
  get game() {
    return this.scene && this.player.run?.game;
  }

  get lesson() {
    return LESSONS[this.problem];
  }

  /** The player's scene in the page's words, unless it belongs to an earlier input. */
  get scene() {
    const { scene, isStale } = this.player;
    return scene?.state.problem === this.problem && !isStale ? { ...scene, words: this.words } : null;
  }

  /** What a link to the page as it is now would hold. @returns {import("../share/link.js").Shared} */
  get shared() {
    const [step, predict] = [this.scene?.state.step ?? 0, this.mode instanceof Predict || undefined];
    return { problem: this.problem, ...this.draft, step, lang: this.preferences.lang, predict };
  }

  /** @param {Preferences} changes */
  prefer(changes, isKept = true) {
    if (isKept && Object.keys(changes).length) savePreferences(changes);
    const { lang, theme } = Object.assign(this.preferences, changes);
    this.words = new Words(chooseLanguage(lang), [...STRINGS, ...this.player.strings]);
    document.documentElement.lang = this.element.lang = this.words.language;
    document.documentElement.dataset.theme = resolveTheme(theme);
    this.element.setAttribute("theme", resolveTheme(theme));
    this.render();
  }

  /** @param {string} input @param {Change} [change] */
  setText(input, change = {}) {
    this.input.replace(input, change.gesture);
    return this.#takeText(input, change);
  }

  /** @param {string} input @param {Change} change */
  async #takeText(input, { step, showsError }) {
    await this.#keep({ ...this.draft, input }, step);
    const { line, column = 1 } = this.player.error ?? {};
    if (showsError && line && this.draft.input === input) this.input.reveal(line, column);
  }

  /** @param {Record<string, string>} options */
  setOptions(options) {
    this.#keep({ ...this.draft, options }, this.player.state?.step);
  }

  /** @param {import("../views/view.js").Example} example */
  textOf(example) {
    return "text" in example
      ? example.text
      : generate({ problem: this.problem }, example.shape, example.seed, example.size);
  }

  /** Shows the user's own draft of a problem. @param {string} problem */
  async switchTo(problem) {
    this.#leaveLink();
    const signal = this.player.expect();
    const draft = await loadDraft(problem);
    if (signal.aborted) return;
    this.#setProblem(problem);
    this.input.history = this.#histories[problem] ??= new History();
    this.prefer({ problem });
    await this.#show(draft ?? { input: this.textOf(this.lesson.examples[0]), options: {} });
  }

  /**
   * Takes the text to the problem that it belongs to, and gives this one its earlier draft back.
   * @param {string} problem
   */
  async moveTextTo(problem) {
    const { input } = this.draft;
    if (!this.isVisiting) this.input.travel(-1);
    await this.switchTo(problem);
    await this.setText(input);
  }

  keepVisitAsDraft() {
    const { input, options } = this.draft;
    const { step } = this.shared;
    this.switchTo(this.problem).then(() => {
      this.draft = { ...this.draft, options };
      this.setText(input, { step });
    });
  }

  /** @param {typeof Editor | typeof Predict | null} Mode */
  setMode(Mode) {
    this.panels.ghost.hide();
    this.mode = Mode && new Mode(this);
    this.player.setMode(Mode === Predict ? "predict" : "watch");
    this.render();
  }

  async #visit() {
    try {
      const { problem, input, options, step, lang, predict, answer } = await decode(location.hash);
      this.#setProblem(problem);
      Object.assign(this, { isVisiting: true, trouble: null });
      this.input.history = new History();
      if (lang) this.prefer({ lang }, false);
      if (predict) this.setMode(Predict);
      await this.#show({ input, options }, step);
      if (answer !== undefined) this.panels.checkAnswer(answer);
    } catch (error) {
      await this.switchTo(this.problem);
      this.trouble = /** @type {Error} */ (error);
      this.render();
    }
  }

  #leaveLink() {
    if (isLink(location.hash)) history.replaceState(null, "", location.href.split("#")[0]);
    Object.assign(this, { isVisiting: false, trouble: null });
  }

  /** @param {string} problem */
  #setProblem(problem) {
    this.setMode(null);
    if (problem === this.problem) return;
    this.problem = problem;
    this.panels.reset();
    this.player.close();
  }

  /** Shows a draft and stores it. @param {Draft} draft @param {number} [step] */
  async #keep(draft, step) {
    this.trouble = null;
    const shown = this.#show(draft, step);
    if (!this.isVisiting)
      saveDraft(
        this.problem,
        draft,
        shown.then(() => new Promise((resolve) => setTimeout(resolve, 50))),
      );
    await shown;
    const fragment = this.isVisiting && (await encode(this.shared));
    if (fragment && this.isVisiting && this.draft === draft) history.replaceState(null, "", fragment);
  }

  /** @param {Draft} draft @param {number} [step] */
  #show(draft, step) {
    this.draft = draft;
    this.input.text = draft.input;
    this.render();
    return this.player.open(draft.input, { problem: this.problem, ...draft.options }, step);
  }
}
