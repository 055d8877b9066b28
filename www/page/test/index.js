// The Test my program tab: checking an answer, or a trace, against the input.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { button, linkButton } from "../../widgets.js";
import { withPlainLines } from "../desk.js";
import { AnswerCheck } from "./check.js";
import { Ghost } from "./ghost.js";
import { TraceCheck } from "./trace.js";

/** @typedef {"answer" | "trace"} Tool */

export class TestTab {
  #page;
  #ghost;
  #tools;
  #tool;

  /** @param {import("../playground.js").Playground} page @param {string} tool The one to open on. */
  constructor(page, tool) {
    this.#page = page;
    this.#ghost = new Ghost(page);
    this.#tools = { answer: new AnswerCheck(page, this.#ghost), trace: new TraceCheck(page, this.#ghost) };
    this.#tool = signal(/** @type {Tool} */ (tool === "trace" ? tool : "answer"));
  }

  get tool() {
    return this.#tool.value;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    return this.#page.tab === "test" && !this.#page.player.hidden.path ? this.#ghost.overlay : () => {};
  }

  /** @param {string} answer */
  checkAnswer(answer) {
    this.#page.showTab("test");
    this.#choose("answer");
    this.#tools.answer.replace(withPlainLines(answer));
  }

  render() {
    const { words, player, desk } = this.#page;
    /** @param {Tool} tool */
    const choice = (tool) =>
      button(words.text(`test.${tool}`), () => this.#choose(tool), { pressed: tool === this.tool });
    const tool = this.#tools[this.tool];
    const start = desk.draft.input
      .slice(0, 80)
      .trim()
      .replace(/\s*\n\s*/g, " / ");
    const toInput = linkButton(words.text("test.input.change"), () => this.#page.showTab("watch"));
    // What is found would give the answer away.
    const findings = player.hidden.output ? html`<p class="aside">${words.text("output.hidden")}</p>` : tool.findings();
    return html`<div class="segments choices">${choice("answer")}${choice("trace")}</div>
      <p class="aside how">${tool.how()}</p>
      ${tool.element}
      <div class="findings" aria-live="polite">
        ${player.error ? html`<p class="fault error">${words.text("test.input.bad")} ${toInput}</p>` : findings}
      </div>
      ${player.error ? nothing : html`<p class="aside against"><span>${words.text("input")}: <code>${start}</code></span> ${toInput}</p>`}`;
  }

  /** @param {Tool} tool */
  #choose(tool) {
    this.#tool.value = tool;
    this.#ghost.hide();
  }
}
