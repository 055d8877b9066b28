// Check my answer: the verdict, and the mistakes that would give that answer.

import { html, nothing } from "lit-html";
import { checking } from "../../engine/lab.js";
import { finishInSlices } from "../../engine/work.js";
import { InputBox } from "../../player/input-box.js";
import { button } from "../../widgets.js";

/** @import { Cause, Report } from "#engine/stepjudge.js" */

const TONES = { accepted: "good", "other-reading": "warning", layout: "warning", wrong: "error" };

export class CheckPanel {
  #page;
  #ghost;
  #box = new InputBox("answer", () => this.#check());
  /** @type {Report | Error | null} */
  #outcome = null;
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
    const { scene } = this.#page;
    this.#checking?.abort();
    this.#checking = this.#outcome = null;
    if (scene && this.#box.text.trim()) {
      this.#checking = new AbortController();
      const { signal } = this.#checking;
      const watch = { signal, onProgress: () => this.#page.render() };
      const outcome = await finishInSlices(checking(scene.game, this.#box.text), watch).catch((error) => error);
      if (signal.aborted) return;
      [this.#outcome, this.#checking] = [outcome, null];
    }
    this.#ghost.hide();
  }

  #findings() {
    const { words } = this.#page;
    const report = this.#outcome;
    if (this.#checking) return html`<p class="aside">${words.text("check.busy")}</p>`;
    if (!report) return nothing;
    if (report instanceof Error) return html`<p class="fault error">${words.fault(report)}</p>`;
    return html`<div class="fault ${TONES[report.verdict]}"><strong>${words.message(report.headline)}</strong>
        ${report.differences.map((difference) => html`<p>${words.message(difference)}</p>`)}</div>
      ${report.causes.map((cause) => this.#cause(cause))}
      ${report.remarks.map((remark) => html`<p class="aside">${words.message(remark)}</p>`)}`;
  }

  /** @param {Cause} cause */
  #cause(cause) {
    const { words, player } = this.#page;
    const step = Math.min(cause.step, player.state?.steps ?? 0);
    const isShown = this.#ghost.owner === cause;
    /** A ghost that merely goes on for longer shows its extra step at the end. @type {import("./ghost.js").Source} */
    const source = ({ game, state }) =>
      game.handle.ghost(cause.ghost, state.done ? Math.max(state.step, cause.step) : state.step);
    const toggle = () => (isShown ? this.#ghost.hide() : this.#ghost.show(cause, step, source));
    return html`<div class="note cause"><p>${words.message(cause.message)}</p>
      ${button(words.text("check.show", { step }), toggle, { pressed: isShown })}</div>`;
  }
}
