// The playground: builds the shared state and the parts, and hands each part what it reads.

import { computed, effect, untracked } from "@preact/signals-core";
import { follow } from "../follow.js";
import figureStrings from "../locales/figure.json" with { type: "json" };
import labStrings from "../locales/lab.json" with { type: "json" };
import linkStrings from "../locales/link.json" with { type: "json" };
import pageStrings from "../locales/page.json" with { type: "json" };
import programStrings from "../locales/program.json" with { type: "json" };
import teachStrings from "../locales/teach.json" with { type: "json" };
import { StepJudge } from "../player/builtin.js";
import { Player } from "../player/model/player.js";
import { plugins } from "../player/registry.js";
import { Screen } from "../player/screen.js";
import { askJudge } from "../runner/examine.js";
import { judgeStrings } from "../runner/toolchains.js";
import { isLink } from "../share/link.js";
import { LESSONS } from "../views/lessons.js";
import { createFigureDialog } from "./figure/dialog.js";
import { createHighlight } from "./highlight.js";
import { createIntake } from "./intake.js";
import { watchKeys } from "./keys.js";
import { annotateInput, applyLook } from "./look.js";
import { createOfflineOffer } from "./offline.js";
import { createOwnLoader, ownStrings } from "./own-loader.js";
import playerCss from "./player.css" with { type: "text" };
import { previewNote } from "./preview-note.js";
import { createShareDialog } from "./share-dialog.js";
import { BUILTIN, isProblem, isReady } from "./state/catalog.js";
import { createLinks, Settings, Stage, Tabs, Workspace } from "./state/index.js";
import { TABS } from "./state/tabs.js";
import { database } from "./store/records.js";
import { saveTab } from "./store/tab.js";
import { createTeachTab } from "./teach/index.js";
import { createTestTab } from "./test/index.js";
import { createProgramTool } from "./test/program/index.js";
import { TextEditor } from "./text-editor.js";
import { inputCard } from "./watch/input-card.js";
import { createPanels } from "./watch/panels.js";

/** @import { Host } from "../player/screen.js" */
/** @import { TabState } from "./store/tab.js" */
/** @import { Upload } from "./uploads.js" */

const STRINGS = [
  pageStrings,
  figureStrings,
  labStrings,
  linkStrings,
  programStrings,
  teachStrings,
  judgeStrings,
  ownStrings,
  ...Object.values(LESSONS).map(({ strings }) => strings),
];

/** @implements {Host} */
export class Playground {
  isPlayground = true;
  styles = [playerCss];

  /** @param {TabState} last What this tab had open before a reload. */
  constructor(last) {
    const player = new Player(plugins);
    const screen = new Screen(player, this);
    this.settings = new Settings([...STRINGS, ...player.strings]);
    this.settings.isHomework.value = last.homework;
    const { words, preferences, isHomework } = this.settings;
    const problem = BUILTIN.find((name) => name === preferences.problem) ?? BUILTIN[0];
    this.workspace = new Workspace(player, this.#inputEditor(), problem, last.docs);
    this.stage = new Stage(screen, this.workspace, words);
    this.tabs = new Tabs(last.tool, last.teachTool);
    const { settings, stage, workspace, tabs } = this;

    // These lead to parts that are built further down.
    const checkAnswer = (/** @type {string} */ answer) => this.test.checkAnswer(answer);
    const takeUploads = async (/** @type {Upload[]} */ uploads) => {
      const isSaved = () => askJudge((api) => api.isSaved(uploads)).catch(() => false);
      const isToOpen = this.own.isAsking() || (tabs.teachTool !== "pack" && (await isSaved()));
      return (isToOpen ? this.own : this.teach).take(uploads);
    };
    const takesAnyFiles = () => this.own.isAsking() || tabs.teachTool === "class" || tabs.teachTool === "pack";
    const fileButton = () => this.intake.fileButton();
    /** @param {boolean} isBusy */
    const otherTools = (isBusy) => [
      this.test.otherTools(
        isHomework.value || isBusy ? null : () => this.teach.open("solve", () => this.test.goTo("program")),
      ),
      this.panels.foldedRules(),
    ];
    const [project, hasSheet] = [() => this.teach.projector.enter(), () => !workspace.entry.can.watch];
    const openProgram = (/** @type {import("../share/link.js").Shared} */ link) => this.own.openLink(link);
    const links = createLinks({ settings, stage, workspace, tabs, checkAnswer, openProgram });
    const program = createProgramTool({
      words,
      isHomework,
      stage,
      workspace,
      tabs,
      fileButton,
      otherTools,
      project,
      hasSheet,
    });
    this.program = program;
    this.links = links;
    this.own = createOwnLoader({ words, isHomework, stage, workspace, tabs, links, program });
    this.preview = () => previewNote({ words, workspace, links }, program.showsFailure() || this.teach.showsFailure());
    this.test = createTestTab({ words, stage, workspace, tabs, program, preview: this.preview });
    const { takeProgram } = this.test;
    const editorOnShow = () =>
      tabs.showsInput ? workspace.editor : tabs.current === "test" ? this.test.editor() : null;
    const hasProgram = () => Boolean(program.source.text.trim());
    this.intake = createIntake({
      words,
      stage,
      workspace,
      tabs,
      links,
      checkAnswer,
      takeProgram,
      hasProgram,
      editorOnShow,
      takeUploads,
      takesAnyFiles,
    });
    this.highlight = createHighlight({ stage, workspace });
    this.panels = createPanels({ words, stage, workspace, statement: this.own.statement });
    this.input = () =>
      inputCard({ words, stage, workspace, links, fileButton }, this.preview(), this.panels.showsRules());
    this.teach = createTeachTab({
      words,
      isHomework,
      stage,
      workspace,
      tabs,
      links,
      setHomework: this.own.setHomework,
      takeProgram,
      input: this.input,
    });
    this.figure = createFigureDialog({ words, stage });
    this.share = createShareDialog({
      words,
      stage,
      links,
      openFigure: this.figure.open,
      ofOwn: this.own.sharing,
    });
    this.offline = createOfflineOffer(words);
    this.element = new StepJudge(screen);
    watchKeys(screen, this.element, editorOnShow, (event) => program.onKey(event) || this.teach.projector.onKey(event));

    effect(() => applyLook(this.element, words.language, settings.theme));
    follow(() => annotateInput(workspace.editor, player, words));
    const abilities = computed(() => JSON.stringify([workspace.problem, workspace.entry.can]));
    effect(() => {
      void abilities.value;
      untracked(() => tabs.suit(workspace.entry.can));
    });
    addEventListener("pagehide", () => this.#remember());
    document.addEventListener("visibilitychange", () => document.hidden && this.#remember());
    addEventListener("beforeunload", (event) => {
      // A field gives its value when it is left.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      const isSaving = [workspace.autosave, workspace.checked, program.source.autosave].filter((one) =>
        one.flush(),
      ).length;
      if (isSaving || workspace.autosave.isFailing || database.isBehind() || this.teach.isMarking())
        event.preventDefault();
    });
    this.element.ready.then(async () => {
      const address = new URLSearchParams(location.search).get("homework");
      await this.#resume(last);
      if (address) await this.own.fetchHomework(address);
    });
  }

  get tool() {
    return this.teach.boardTool();
  }

  get overlays() {
    return [this.test.overlay(), this.teach.overlay(), this.highlight.overlay()];
  }

  get fileStem() {
    return this.workspace.entry.fileStem;
  }

  get isProjector() {
    return this.teach.projector.isOn();
  }

  get takesWheel() {
    return document.documentElement.scrollHeight <= innerHeight;
  }

  /** @param {import("../views/view.js").Spot} spot */
  onPick(spot) {
    this.highlight.find(spot);
  }

  /** @returns {TextEditor} */
  #inputEditor() {
    return new TextEditor({
      change: (text, how, isFresh, setting) => {
        if (isFresh) this.workspace.autosave.checkpoint();
        const step = this.tabs.isDrawing ? (setting?.step ?? this.stage.player.playback.moment.step) : 0;
        this.workspace
          .take(text, { step, options: setting?.options, run: how === "paste" ? undefined : how })
          .then(() => how === "paste" && this.intake.showResult());
      },
      paste: (text, replaces) => this.intake.pasteInInput(text, replaces),
      caret: (caret) => this.highlight.follow(caret),
      first: () => this.workspace.shown(),
    });
  }

  #remember() {
    const [{ docs, open, autosave }, { playback, mode }] = [this.workspace, this.stage.player];
    const [{ step, phase }, { current: tab, testTool, teachTool }] = [playback.moment, this.tabs];
    const [predicts, homework] = [mode === "predict", this.settings.isHomework.value];
    autosave.flush();
    saveTab({
      docs,
      open,
      address: location.hash,
      tab,
      tool: testTool.value,
      teachTool: teachTool ?? "",
      predicts,
      homework,
      step,
      phase,
    });
  }

  /** A link that has just been followed goes before what the tab had open. @param {TabState} last */
  async #resume({ docs, open, address, tab, predicts, step, phase }) {
    const { stage, workspace, tabs, links } = this;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // The address may have been rewritten while the page was reloading.
    const isBack =
      arrival?.type === "reload" || (address === location.hash && (arrival?.type !== "navigate" || !address));
    const isResumed = isBack && Object.hasOwn(docs, open);
    if (!isResumed && isLink(location.hash)) return links.open();
    const wanted = isResumed ? docs[open].draft.problem : (this.settings.preferences.problem ?? "");
    const { homework } = this.settings.preferences;
    if (homework) await this.own.restoreHomework(homework);
    if (!isReady(wanted) && isProblem(wanted)) await this.own.restore(wanted);
    if (!isResumed || !isReady(wanted)) return workspace.switchTo(isReady(wanted) ? wanted : workspace.problem);
    if (!workspace.hasLink) links.leave();
    tabs.show(TABS.find((known) => known === tab) ?? "watch");
    stage.player.setMode(predicts ? "predict" : "watch");
    await (open === "link" || open === "found" ? links.resume(open, step) : workspace.switchTo(open, step));
    if (phase) stage.player.playback.seek(step, phase);
  }
}
