// Share links in the address bar: opening them, and keeping the address true while one is open.
// A sandboxed page may not change its address, so each change is only attempted.

import { effect } from "@preact/signals-core";
import { decode, encode, isLink } from "../../share/link.js";
import { savePreferences } from "../store/preferences.js";
import { attempt } from "../store/records.js";
import { catalogEntry } from "./catalog.js";

/** @import { Shared } from "../../share/link.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {ReturnType<typeof createLinks>} Links */
/** @typedef {Pick<Shared, "lang" | "predict" | "homework">} Choices */

/** Safari allows a hundred changes of address in 30 seconds. */
const REST_MS = 400;

/** @param {{ settings: Settings, stage: Stage, tabs: Tabs, workspace: Workspace, checkAnswer(answer: string): void, openProgram(link: Shared): Promise<unknown> }} deps */
export function createLinks({ settings, stage, tabs, workspace, checkAnswer, openProgram }) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** The input as it arrived. @type {unknown} */
  let opened = null;
  /** The step and the phase that the address holds, if it is a link. */
  let place = "";
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    if (isLink(location.hash)) open();
    else if (workspace.hasLink) switchTo(workspace.problem);
  });
  effect(() => {
    clearTimeout(timer);
    const [{ open, draft }, { step, phase = 0 }] = [workspace, shared()];
    const hasMoved = isLink(location.hash) && stage.scene !== null && `${step} ${phase}` !== place;
    if (open === "link" && (draft !== opened || hasMoved)) timer = setTimeout(rewrite, REST_MS);
  });

  /**
   * What a link to the page would hold. One for predicting opens at the start.
   * @param {Choices} [choices] Each replaces what the page has now.
   * @returns {Shared}
   */
  function shared(choices) {
    const { problem, input, options } = workspace.draft;
    const { lang, predict, homework } = {
      lang: settings.chosenLanguage,
      predict: stage.player.mode === "predict" || undefined,
      homework: settings.isHomework.value || undefined,
      ...choices,
    };
    const { step = 0, phase = 0 } = predict || !stage.scene ? {} : stage.player.playback.moment;
    return { problem, input, options, step, phase: phase || undefined, lang, predict, homework };
  }

  /** @param {string} fragment */
  function go(fragment) {
    if (fragment !== location.hash) attempt(() => history.pushState(null, "", bare() + fragment));
    return open(fragment);
  }

  async function open(fragment = location.hash) {
    try {
      const link = await decode(fragment);
      if (link.program !== undefined) return void (await openProgram(link));
      const { problem, input, options, step, phase = 0, lang, predict, homework, answer = "" } = link;
      settings.visit({ lang, homework });
      tabs.stopDrawing();
      stage.player.setMode(predict ? "predict" : "watch");
      place = `${step} ${phase}`;
      const shown = preview({ problem, input, options }, step, answer);
      tabs.show("watch");
      if (answer) tabs.testTool.value = "answer";
      await shown;
      if (phase) stage.player.playback.seek(step, phase);
      if (answer && !predict) checkAnswer(answer);
    } catch (error) {
      await switchTo(workspace.problem);
      workspace.fail(/** @type {Error} */ (error));
      tabs.show("watch");
    }
  }

  /** Goes on with a preview after a reload. @param {"link" | "found"} name @param {number} step */
  async function resume(name, step) {
    const { lang } = await decode(location.hash).catch(() => ({ lang: undefined }));
    settings.visit({ lang, homework: settings.isHomework.value });
    await workspace.preview(name, workspace.docs[name], step);
  }

  /** A link's language ends with the visit, and its predict mode when its input leaves the board. Its homework mode lasts until another link is opened in the tab. */
  function leave() {
    settings.visit({ homework: settings.isHomework.value });
    if (isLink(location.hash)) attempt(() => history.replaceState(null, "", bare()));
  }

  /** Leaves any link for the user's own input of a problem. @param {string} problem */
  function switchTo(problem) {
    leave();
    tabs.stopDrawing();
    if (workspace.hasLink || !catalogEntry(problem).can.teach) stage.player.setMode("watch");
    savePreferences({ problem });
    return workspace.switchTo(problem);
  }

  /** Likewise, but takes the text along. @param {string} problem */
  function moveTextTo(problem) {
    leave();
    settings.prefer({ problem });
    workspace.moveTextTo(problem);
  }

  /** @param {Omit<import("../store/recents.js").Draft, "origin">} draft @param {number} step */
  function preview(draft, step, answer = "") {
    const shown = workspace.preview("link", { draft: { ...draft, origin: "link" }, answer }, step);
    opened = workspace.draft;
    clearTimeout(timer);
    return shown;
  }

  /** An input that no link can hold leaves the address bare. */
  async function rewrite() {
    const link = shared();
    const { draft } = workspace;
    const [address, fragment] = [location.hash, await encode({ ...link, answer: workspace.doc.answer || undefined })];
    if (workspace.draft !== draft || location.hash !== address) return;
    place = `${link.step} ${link.phase ?? 0}`;
    attempt(() => history.replaceState(null, "", bare() + (fragment ?? "")));
  }

  return { shared, go, open, resume, leave, switchTo, moveTextTo };
}

const bare = () => location.href.split("#")[0];
