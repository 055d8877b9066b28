// Share links in the address bar: opening them, and keeping the address true while one is visited.

import { effect } from "@preact/signals-core";
import { decode, encode, isLink } from "../share/link.js";

/** Safari allows a hundred changes of address in 30 seconds. */
const REST_MS = 400;

export class Visits {
  #page;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The input as it arrived. @type {unknown} */
  #opened = null;
  /** The step and the phase that the address holds, if it is a link. */
  #place = "";

  /** @param {import("./playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    addEventListener("hashchange", () => {
      clearTimeout(this.#timer);
      if (isLink(location.hash)) this.open();
      else if (page.desk.isVisiting) page.switchTo(page.desk.problem);
    });
    effect(() => {
      clearTimeout(this.#timer);
      const [{ isVisiting, draft }, { step, phase = 0 }] = [page.desk, page.shared];
      const hasMoved = isLink(location.hash) && page.scene !== null && `${step} ${phase}` !== this.#place;
      if (isVisiting && (draft !== this.#opened || hasMoved)) this.#timer = setTimeout(() => this.#rewrite(), REST_MS);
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
      const shown = page.desk.visit({ draft: { problem, input, options, origin: "link" }, answer, trace: "" }, step);
      this.#opened = page.desk.draft;
      clearTimeout(this.#timer);
      page.showTab("watch");
      if (answer) page.test.choose("answer");
      await shown;
      if (phase) page.player.playback.seek(step, phase);
      if (answer && !predict) page.test.checkAnswer(answer);
    } catch (error) {
      await page.switchTo(page.desk.problem);
      page.complain(/** @type {Error} */ (error));
    }
  }

  /** Shows an input that the page has found, as if a link had brought it. @param {Omit<import("./store/recents.js").Draft, "origin">} draft @param {number} step */
  show(draft, step) {
    const { desk, player } = this.#page;
    this.leave();
    player.setMode("watch");
    const shown = desk.visit({ draft: { ...draft, origin: "link" }, answer: "", trace: "" }, step);
    this.#opened = desk.draft;
    clearTimeout(this.#timer);
    return shown;
  }

  /** Goes on with a visit after a reload. @param {import("./store/tab.js").Sheet} sheet @param {number} step */
  async resume(sheet, step) {
    const { lang } = await decode(location.hash).catch(() => ({ lang: undefined }));
    if (lang) this.#page.prefer({ lang }, false);
    await this.#page.desk.visit(sheet, step);
  }

  leave() {
    if (isLink(location.hash)) attempt(() => history.replaceState(null, "", bare()));
  }

  /** An input that no link can hold leaves the address bare. */
  async #rewrite() {
    const { desk, shared } = this.#page;
    const { draft } = desk;
    const [address, fragment] = [location.hash, await encode({ ...shared, answer: desk.sheet.answer || undefined })];
    if (!desk.isVisiting || desk.draft !== draft || location.hash !== address) return;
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
