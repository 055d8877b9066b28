// Share links in the address bar: opening them, and keeping the address true while one is open.
// A sandboxed page may not change its address, so each change is only attempted.

import { effect } from "@preact/signals-core";
import { decode, encode, isLink } from "../../share/link.js";
import { savePreferences } from "../store/preferences.js";
import { attempt } from "../store/records.js";

/** Safari allows a hundred changes of address in 30 seconds. */
const REST_MS = 400;

export class Links {
  #deps;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The input as it arrived. @type {unknown} */
  #opened = null;
  /** The step and the phase that the address holds, if it is a link. */
  #place = "";

  /**
   * @param {{ settings: import("./settings.js").Settings, stage: import("./stage.js").Stage, tabs: import("./tabs.js").Tabs,
   *   workspace: import("./workspace.js").Workspace, checkAnswer(answer: string): void }} deps
   */
  constructor(deps) {
    const { stage, workspace } = deps;
    this.#deps = deps;
    addEventListener("hashchange", () => {
      clearTimeout(this.#timer);
      if (isLink(location.hash)) this.open();
      else if (workspace.isPreview) this.switchTo(workspace.problem);
    });
    effect(() => {
      clearTimeout(this.#timer);
      const [{ isPreview, draft }, { step, phase = 0 }] = [workspace, this.shared];
      const hasMoved = isLink(location.hash) && stage.scene !== null && `${step} ${phase}` !== this.#place;
      if (isPreview && (draft !== this.#opened || hasMoved)) this.#timer = setTimeout(() => this.#rewrite(), REST_MS);
    });
  }

  /** What a link to the page would hold. One for predicting opens at the start. @returns {import("../../share/link.js").Shared} */
  get shared() {
    const { settings, stage, workspace } = this.#deps;
    const [{ problem, input, options }, predict] = [workspace.draft, stage.player.mode === "predict" || undefined];
    const { step = 0, phase = 0 } = predict || !stage.scene ? {} : stage.player.playback.moment;
    const [{ lang }, homework] = [settings.preferences, settings.isHomework.value || undefined];
    return { problem, input, options, step, phase: phase || undefined, lang, predict, homework };
  }

  /** @param {string} fragment */
  go(fragment) {
    if (fragment !== location.hash) attempt(() => history.pushState(null, "", bare() + fragment));
    return this.open(fragment);
  }

  async open(fragment = location.hash) {
    const { settings, stage, workspace, tabs, checkAnswer } = this.#deps;
    try {
      const { problem, input, options, step, phase = 0, lang, predict, homework, answer = "" } = await decode(fragment);
      if (lang) settings.prefer({ lang }, false);
      settings.isHomework.value = Boolean(homework);
      tabs.stopDrawing();
      stage.player.setMode(predict ? "predict" : "watch");
      this.#place = `${step} ${phase}`;
      const shown = this.#preview({ problem, input, options }, step, answer);
      tabs.show("watch");
      if (answer) tabs.testTool.value = "answer";
      await shown;
      if (phase) stage.player.playback.seek(step, phase);
      if (answer && !predict) checkAnswer(answer);
    } catch (error) {
      await this.switchTo(workspace.problem);
      workspace.fail(/** @type {Error} */ (error));
      tabs.show("watch");
    }
  }

  /** Shows an input that the page has found, as if a link had brought it. @param {string} input */
  show(input, options = {}, step = 0) {
    this.leave();
    this.#deps.stage.player.setMode("watch");
    return this.#preview({ problem: this.#deps.workspace.problem, input, options }, step);
  }

  /** Goes on with a preview after a reload. @param {import("../store/tab.js").Doc} doc @param {number} step */
  async resume(doc, step) {
    const { lang } = await decode(location.hash).catch(() => ({ lang: undefined }));
    if (lang) this.#deps.settings.prefer({ lang }, false);
    await this.#deps.workspace.preview(doc, step);
  }

  leave() {
    if (isLink(location.hash)) attempt(() => history.replaceState(null, "", bare()));
  }

  /** Leaves any link for the user's own input of a problem. @param {string} problem */
  switchTo(problem) {
    this.leave();
    this.#deps.tabs.stopDrawing();
    savePreferences({ problem });
    return this.#deps.workspace.switchTo(problem);
  }

  /** Likewise, but takes the text along. @param {string} problem */
  moveTextTo(problem) {
    this.leave();
    this.#deps.settings.prefer({ problem });
    this.#deps.workspace.moveTextTo(problem);
  }

  /** @param {Omit<import("../store/recents.js").Draft, "origin">} draft @param {number} step */
  #preview(draft, step, answer = "") {
    const shown = this.#deps.workspace.preview({ draft: { ...draft, origin: "link" }, answer }, step);
    this.#opened = this.#deps.workspace.draft;
    clearTimeout(this.#timer);
    return shown;
  }

  /** An input that no link can hold leaves the address bare. */
  async #rewrite() {
    const [{ workspace }, { shared }] = [this.#deps, this];
    const { draft } = workspace;
    const [address, fragment] = [location.hash, await encode({ ...shared, answer: workspace.doc.answer || undefined })];
    if (!workspace.isPreview || workspace.draft !== draft || location.hash !== address) return;
    this.#place = `${shared.step} ${shared.phase ?? 0}`;
    attempt(() => history.replaceState(null, "", bare() + (fragment ?? "")));
  }
}

const bare = () => location.href.split("#")[0];
