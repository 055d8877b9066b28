// The playground: its parts, and what they all read.

import { computed, effect, signal } from "@preact/signals-core";
import { follow } from "../follow.js";
import figureStrings from "../locales/figure.json" with { type: "json" };
import judgeStrings from "../locales/judge.json" with { type: "json" };
import labStrings from "../locales/lab.json" with { type: "json" };
import pageStrings from "../locales/page.json" with { type: "json" };
import programStrings from "../locales/program.json" with { type: "json" };
import teachStrings from "../locales/teach.json" with { type: "json" };
import { chooseLanguage, Words } from "../locales/words.js";
import { StepJudge } from "../player/index.js";
import { Player } from "../player/model/player.js";
import { plugins } from "../player/registry.js";
import { Screen } from "../player/screen.js";
import { isLink } from "../share/link.js";
import { DARK, resolveTheme } from "../styles/adopt.js";
import { LESSONS } from "../views/lessons.js";
import { PROGRAMS } from "../views/programs.js";
import { FigureDialog } from "./figure/dialog.js";
import { Highlight } from "./highlight.js";
import { receive } from "./intake.js";
import { ShareDialog } from "./share-dialog.js";
import { Links } from "./state/links.js";
import { Workspace } from "./state/workspace.js";
import { loadPreferences, savePreferences } from "./store/preferences.js";
import { saveTab } from "./store/tab.js";
import { TeachTab } from "./teach/index.js";
import { TestTab } from "./test/index.js";
import { TextEditor } from "./text-editor.js";
import { WatchTab } from "./watch/index.js";

/** @import { Host } from "../player/screen.js" */
/** @import { Preferences } from "./store/preferences.js" */
/** @import { TabState } from "./store/tab.js" */
/** @typedef {(typeof TABS)[number]} Tab */

export const TABS = /** @type {const} */ (["watch", "test", "teach"]);
export const PROBLEMS = Object.keys(LESSONS);
const STRINGS = [
  pageStrings,
  figureStrings,
  labStrings,
  programStrings,
  teachStrings,
  judgeStrings,
  ...[LESSONS, PROGRAMS].flatMap(Object.values).map(({ strings }) => strings),
];

/** @implements {Host} */
export class Playground {
  #preferences = signal(loadPreferences());
  #tab = signal(/** @type {Tab} */ ("watch"));
  #isHomework = signal(false);
  /** A fault that is not the input's, such as a bad link. It goes once the input changes. */
  #trouble = signal(/** @type {{ error: Error, draft: unknown } | null} */ (null));
  #words = computed(
    () => new Words(chooseLanguage(this.#preferences.value.lang), [...STRINGS, ...this.player.strings]),
  );
  #scene = computed(() => {
    const { scene, isStale } = this.player;
    return scene && !isStale ? { ...scene, words: this.words } : null;
  });

  /** @readonly */
  isPlayground = true;
  /** @readonly @type {Player} */
  player = new Player(plugins);
  /** @readonly @type {TextEditor} */
  input = new TextEditor({
    change: (text, how, isFresh, options) => {
      if (isFresh) this.workspace.autosave.checkpoint();
      const step = this.teach.isDrawing ? this.player.playback.moment.step : 0;
      this.workspace
        .take(text, { step, options, run: how === "paste" ? undefined : how })
        .then(() => how === "paste" && this.showResult());
    },
    paste: (text, replaces) =>
      receive(this, text, replaces === "all" || (replaces === "nothing" && this.workspace.draft.origin === "example")),
    caret: (caret) => this.highlight.follow(caret),
    first: () => this.workspace.shown(),
  });

  /** @param {TabState} last What this tab had open before a reload. */
  constructor(last) {
    const problem = PROBLEMS.find((name) => name === this.preferences.problem) ?? PROBLEMS[0];
    this.workspace = new Workspace(this.player, this.input, problem, last.docs);
    this.isHomework = last.homework;
    this.highlight = new Highlight(this);
    this.watch = new WatchTab(this);
    this.test = new TestTab(this, last.tool);
    this.teach = new TeachTab(this);
    this.share = new ShareDialog(this);
    this.figure = new FigureDialog(this);
    this.links = new Links(this);
    this.screen = new Screen(this.player, this);
    this.element = new StepJudge(this.screen);

    DARK.addEventListener("change", () => this.prefer({}, false));
    effect(() => this.#applyPreferences());
    follow(() => this.#annotateInput());
    addEventListener("pagehide", () => this.#remember());
    document.addEventListener("visibilitychange", () => document.hidden && this.#remember());
    addEventListener(
      "beforeunload",
      (event) =>
        (this.workspace.autosave.flush() || this.workspace.autosave.isFailing || this.teach.isMarking) &&
        event.preventDefault(),
    );
    this.element.ready.then(() => this.#resume(last));
  }

  get preferences() {
    return this.#preferences.value;
  }

  get words() {
    return this.#words.value;
  }

  get tab() {
    return this.#tab.value;
  }

  /** Whether the last link opened in this tab turned the hints and the solutions off. */
  get isHomework() {
    return this.#isHomework.value;
  }

  set isHomework(isOn) {
    this.#isHomework.value = isOn;
  }

  get trouble() {
    const trouble = this.#trouble.value;
    return trouble?.draft === this.workspace.draft ? trouble.error : null;
  }

  get lesson() {
    return LESSONS[this.workspace.problem];
  }

  /** The player's scene in the page's words, unless it belongs to an earlier input. */
  get scene() {
    return this.#scene.value;
  }

  /** Likewise its game, from which nothing is hidden. */
  get game() {
    return this.player.isStale ? undefined : this.player.run?.game;
  }

  /** What a link to the page would hold. One for predicting opens at the start. @returns {import("../share/link.js").Shared} */
  get shared() {
    const [{ problem, input, options }, predict] = [this.workspace.draft, this.player.mode === "predict" || undefined];
    const { step = 0, phase = 0 } = predict || !this.scene ? {} : this.player.playback.moment;
    return {
      problem,
      input,
      options,
      step,
      phase: phase || undefined,
      lang: this.preferences.lang,
      predict,
      homework: this.isHomework || undefined,
    };
  }

  get tool() {
    return this.teach.tool;
  }

  get overlays() {
    return [this.test.overlay, this.teach.overlay, this.highlight.overlay];
  }

  get isProjector() {
    return this.teach.projector.isOn;
  }

  get takesWheel() {
    return document.documentElement.scrollHeight <= innerHeight;
  }

  /** @param {import("../views/view.js").Spot} spot */
  onPick(spot) {
    this.highlight.find(spot);
  }

  /** @param {Preferences} changes */
  prefer(changes, isKept = true) {
    if (isKept) savePreferences(changes);
    this.#preferences.value = { ...this.preferences, ...changes };
  }

  /** @param {Tab} tab */
  showTab(tab) {
    if (tab !== "teach") this.teach.stopDrawing();
    this.#tab.value = tab;
  }

  /** Shows the user's own input of a problem. @param {string} problem */
  switchTo(problem) {
    this.links.leave();
    this.teach.stopDrawing();
    savePreferences({ problem });
    return this.workspace.switchTo(problem);
  }

  /** @param {Error} error */
  complain(error) {
    this.#trouble.value = { error, draft: this.workspace.draft };
    this.showTab("watch");
  }

  revealBoard() {
    this.screen.board.canvas.scrollIntoView({ block: "nearest" });
  }

  /** After a text has arrived whole: takes the user to its error, or else to its output. */
  showResult() {
    const { line, column = 1 } = this.player.error ?? {};
    if (line && !this.teach.showsInput) this.showTab("watch");
    if (line) this.input.reveal(line, column);
    const fault = document.querySelector(".input .fault");
    if (fault) return fault.scrollIntoView({ block: "nearest" });
    this.revealBoard();
    this.screen.reveal(".output");
  }

  #applyPreferences() {
    const theme = resolveTheme(this.preferences.theme);
    document.documentElement.lang = this.element.lang = this.words.language;
    document.documentElement.dataset.theme = theme;
    this.element.setAttribute("theme", theme);
  }

  #annotateInput() {
    const [{ words }, { error, warnings }] = [this, this.player];
    this.input.label(words.text("input"), words.text("input.empty"));
    this.input.mark(error ? [error] : warnings, Boolean(error), (fault) => words.fault(fault));
  }

  #remember() {
    const { workspace, player, tab } = this;
    const { step, phase } = player.playback.moment;
    workspace.autosave.flush();
    const predicts = player.mode === "predict";
    saveTab({
      docs: workspace.docs,
      open: workspace.open,
      address: location.hash,
      tab,
      tool: this.test.tool,
      predicts,
      homework: this.isHomework,
      step,
      phase,
    });
  }

  /** A link that has just been followed goes before what the tab had open. @param {TabState} last */
  async #resume({ docs, open, address, tab, predicts, step, phase }) {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // The address may have been rewritten while the page was reloading.
    const isBack =
      arrival?.type === "reload" || (address === location.hash && (arrival?.type !== "navigate" || !address));
    const doc = isBack && Object.hasOwn(docs, open) && docs[open];
    if (!doc) return isLink(location.hash) ? this.links.open() : this.workspace.switchTo(this.workspace.problem);
    if (PROBLEMS.includes(open)) this.links.leave();
    this.showTab(TABS.find((known) => known === tab) ?? "watch");
    this.player.setMode(predicts ? "predict" : "watch");
    await (PROBLEMS.includes(open) ? this.workspace.switchTo(open, step) : this.links.resume(doc, step));
    if (phase) this.player.playback.seek(step, phase);
  }
}
