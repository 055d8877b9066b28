// The Test my program tab: running the program, or checking its answer or its trace against the input.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { button, linkButton } from "../../widgets.js";
import { onOneLine, withPlainLines } from "../state/workspace.js";
import { AnswerCheck } from "./check.js";
import { Ghost } from "./ghost.js";
import { ProgramTool } from "./program/index.js";
import { TraceCheck } from "./trace.js";

/** @typedef {(typeof TOOLS)[number]} Tool */

const TOOLS = /** @type {const} */ (["program", "answer", "trace"]);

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
    this.#tool = signal(TOOLS.find((known) => known === tool) ?? TOOLS[0]);
    this.program = new ProgramTool(page);
  }

  get tool() {
    return this.#tool.value;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    if (this.#page.tab !== "test" || this.#page.player.hidden.path) return () => {};
    return this.tool === "program" ? this.program.failureView.overlay : this.#ghost.overlay;
  }

  /** Puts a program in its editor. It does not run until it is asked to. @param {string} source @param {import("../../runner/language.js").Tongue} [language] */
  takeProgram(source, language) {
    this.#page.showTab("test");
    this.choose("program");
    this.program.source.replace(source, language);
  }

  /** @param {string} answer */
  checkAnswer(answer) {
    this.#page.showTab("test");
    this.choose("answer");
    this.#tools.answer.replace(withPlainLines(answer));
  }

  render() {
    const { words } = this.#page;
    /** @param {Tool} tool */
    const choice = (tool) =>
      button(words.text(`test.${tool}`), () => this.choose(tool), { pressed: tool === this.tool });
    return html`<div class="segments choices">${TOOLS.map(choice)}</div>
      ${this.tool === "program" ? this.program.render() : this.#check(this.#tools[this.tool])}`;
  }

  /** @param {AnswerCheck | TraceCheck} tool */
  #check(tool) {
    const { words, player, workspace } = this.#page;
    const start = onOneLine(workspace.draft.input.slice(0, 80));
    const toInput = linkButton(words.text("test.input.change"), () => this.#page.showTab("watch"));
    // What is found would give the answer away.
    const findings = player.hidden.output ? html`<p class="aside">${words.text("output.hidden")}</p>` : tool.findings();
    return html`<p class="aside how">${tool.how()}</p>
      ${tool.element}
      <div class="findings" aria-live="polite">${player.error ? html`<p class="fault error">${words.text("test.input.bad")} ${toInput}</p>` : findings}</div>
      ${player.error ? nothing : html`<p class="aside against"><span>${words.text("input")}: <code>${start}</code></span> ${toInput}</p>`}`;
  }

  /** @param {Tool} tool */
  choose(tool) {
    this.#tool.value = tool;
    this.#ghost.hide();
  }
}
