// Check my answer: the verdict, and the mistakes that would give that answer.

import { html, nothing } from "lit-html";
import { reviewing } from "../../engine/lab.js";
import { finishInSlices } from "../../engine/work.js";
import { InputBox } from "../../player/input-box.js";
import { button } from "../../widgets.js";

/** @import { Cause, Review } from "#engine/stepjudge.js" */

const TONES = { accepted: "good", "other-reading": "warning", layout: "warning", wrong: "error" };

export class CheckPanel {
  #page;
  #ghost;
  #box = new InputBox("answer", () => this.#check());
  /** @type {Review | Error | null} */
  #review = null;
  /** @type {AbortController | null} */
  #checking = null;

  /** @param {import("../playground.js").Playground} page @param {import("./ghost.js").Ghost} ghost */
  constructor(page, ghost) {
    this.#page = page;
    this.#ghost = ghost;
    page.player.addEventListener("load", () => this.#check());
  }

  /** @param {string} answer */
  setAnswer(answer) {
    this.#box.text = answer;
    this.#check();
  }

  render() {
    const { words, scene } = this.#page;
    this.#box.update(words);
    return html`${this.#box.element}<div class="findings" aria-live="polite">${scene ? this.#findings() : nothing}</div>`;
  }

  async #check() {
    const { game } = this.#page;
    this.#checking?.abort();
    this.#checking = this.#review = null;
    if (game && this.#box.text.trim()) {
      this.#checking = new AbortController();
      const { signal } = this.#checking;
      const watch = { signal, onProgress: () => this.#page.render() };
      const review = await finishInSlices(reviewing(game, this.#box.text), watch).catch((error) => error);
      if (signal.aborted) return;
      [this.#review, this.#checking] = [review, null];
    }
    this.#ghost.hide();
  }

  #findings() {
    const { words } = this.#page;
    const review = this.#review;
    if (this.#checking) return html`<p class="aside">${words.text("check.busy")}</p>`;
    if (!review) return nothing;
    if (review instanceof Error) return html`<p class="fault error">${words.fault(review)}</p>`;
    return html`<div class="fault ${TONES[review.verdict]}"><strong>${words.message(review.headline)}</strong>
        ${review.differences.map((difference) => html`<p>${words.message(difference)}</p>`)}</div>
      ${review.causes.map((cause) => this.#cause(cause))}
      ${review.remarks.map((remark) => html`<p class="aside">${words.message(remark)}</p>`)}`;
  }

  /** @param {Cause} cause */
  #cause(cause) {
    const { words, player } = this.#page;
    const step = Math.min(cause.step, player.state?.steps ?? 0);
    const isShown = this.#ghost.owner === cause;
    /** A ghost that merely goes on for longer shows its extra step at the end. @type {import("./ghost.js").Source} */
    const source = (now, isDone) =>
      this.#page.game?.handle.ghost(cause.rules, isDone ? Math.max(now, cause.step) : now) ?? null;
    const toggle = () => (isShown ? this.#ghost.hide() : this.#ghost.show(cause, step, source));
    return html`<div class="note cause"><p>${words.message(cause.message)}</p>
      ${button(words.text("check.show", { step }), toggle, { pressed: isShown })}</div>`;
  }
}
