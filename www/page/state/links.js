// Share links in the address bar: opening them, and keeping the address true while one is open.

import { effect } from "@preact/signals-core";
import { decode, encode, isLink } from "../../share/link.js";

/** Safari allows a hundred changes of address in 30 seconds. */
const REST_MS = 400;

export class Links {
  #page;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The input as it arrived. @type {unknown} */
  #opened = null;
  /** The step and the phase that the address holds, if it is a link. */
  #place = "";

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    addEventListener("hashchange", () => {
      clearTimeout(this.#timer);
      if (isLink(location.hash)) this.open();
      else if (page.workspace.isPreview) page.switchTo(page.workspace.problem);
    });
    effect(() => {
      clearTimeout(this.#timer);
      const [{ isPreview, draft }, { step, phase = 0 }] = [page.workspace, page.shared];
      const hasMoved = isLink(location.hash) && page.scene !== null && `${step} ${phase}` !== this.#place;
      if (isPreview && (draft !== this.#opened || hasMoved)) this.#timer = setTimeout(() => this.#rewrite(), REST_MS);
    });
  }

  /** @param {string} fragment */
  go(fragment) {
    if (fragment !== location.hash) attempt(() => history.pushState(null, "", bare() + fragment));
    return this.open(fragment);
  }

  async open(fragment = location.hash) {
    const page = this.#page;
    try {
      const {
        problem,
        input,
        options,
        step,
        phase = 0,
        lang,
        predict,
        homework = false,
        answer = "",
      } = await decode(fragment);
      if (lang) page.prefer({ lang }, false);
      page.isHomework = homework;
      page.teach.stopDrawing();
      page.player.setMode(predict ? "predict" : "watch");
      this.#place = `${step} ${phase}`;
      const shown = page.workspace.preview(
        { draft: { problem, input, options, origin: "link" }, answer, trace: "" },
        step,
      );
      this.#opened = page.workspace.draft;
      clearTimeout(this.#timer);
      page.showTab("watch");
      if (answer) page.test.choose("answer");
      await shown;
      if (phase) page.player.playback.seek(step, phase);
      if (answer && !predict) page.test.checkAnswer(answer);
    } catch (error) {
      await page.switchTo(page.workspace.problem);
      page.complain(/** @type {Error} */ (error));
    }
  }

  /** Shows an input that the page has found, as if a link had brought it. @param {Omit<import("../store/recents.js").Draft, "origin">} draft @param {number} step */
  show(draft, step) {
    const { workspace, player } = this.#page;
    this.leave();
    player.setMode("watch");
    const shown = workspace.preview({ draft: { ...draft, origin: "link" }, answer: "", trace: "" }, step);
    this.#opened = workspace.draft;
    clearTimeout(this.#timer);
    return shown;
  }

  /** Goes on with a preview after a reload. @param {import("../store/tab.js").Doc} doc @param {number} step */
  async resume(doc, step) {
    const { lang } = await decode(location.hash).catch(() => ({ lang: undefined }));
    if (lang) this.#page.prefer({ lang }, false);
    await this.#page.workspace.preview(doc, step);
  }

  leave() {
    if (isLink(location.hash)) attempt(() => history.replaceState(null, "", bare()));
  }

  /** An input that no link can hold leaves the address bare. */
  async #rewrite() {
    const { workspace, shared } = this.#page;
    const { draft } = workspace;
    const [address, fragment] = [location.hash, await encode({ ...shared, answer: workspace.doc.answer || undefined })];
    if (!workspace.isPreview || workspace.draft !== draft || location.hash !== address) return;
    this.#place = `${shared.step} ${shared.phase ?? 0}`;
    attempt(() => history.replaceState(null, "", bare() + (fragment ?? "")));
  }
}

const bare = () => location.href.split("#")[0];

/** A sandboxed page may not change its address. @param {() => void} change */
function attempt(change) {
  try {
    change();
  } catch {}
}
