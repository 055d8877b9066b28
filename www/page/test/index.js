// The Test my program tab: running the program, or checking its answer or its trace against the input.

import { html, nothing } from "lit-html";
import { linkButton } from "../../widgets.js";
import { toggles } from "../fields.js";
import { aside } from "../notes.js";
import { TEST_TOOLS } from "../state/tabs.js";
import { onOneLine, withPlainLines } from "../state/workspace.js";
import { AnswerCheck } from "./check.js";
import { Ghost } from "./ghost.js";
import { TraceCheck } from "./trace.js";

/** @import { Stage, Tabs, Words, Workspace } from "../state/index.js" */

export class TestTab {
  #deps;
  #ghost;
  #tools;

  /** @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, program: import("./program/index.js").ProgramTool }} deps */
  constructor(deps) {
    const { words, stage, workspace, tabs } = deps;
    const ghost = new Ghost(stage);
    this.#deps = deps;
    this.#ghost = ghost;
    this.#tools = {
      answer: new AnswerCheck({ words, stage, workspace, tabs, ghost }),
      trace: new TraceCheck({ words, stage, workspace, ghost }),
    };
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    const { stage, tabs, program } = this.#deps;
    if (tabs.current !== "test" || stage.player.hidden.path) return () => {};
    return tabs.showsProgram ? program.failureView.overlay : this.#ghost.overlay;
  }

  /** Puts a program in its editor. It does not run until it is asked to. @type {import("../source-code.js").TakeProgram} */
  takeProgram(source, language) {
    this.#show("program");
    this.#deps.program.source.replace(source, language);
  }

  /** @param {string} answer */
  checkAnswer(answer) {
    this.#show("answer");
    this.#deps.workspace.update({ answer: withPlainLines(answer) });
  }

  render() {
    const [{ words, program }, tool] = [this.#deps, this.#deps.tabs.testTool.value];
    const nameOf = (/** @type {string} */ name) => words.text(`test.${name}`);
    return html`<div class="segments choices">${toggles(TEST_TOOLS, nameOf, tool, (name) => this.#show(name))}</div>
      ${tool === "program" ? program.render() : this.#check(this.#tools[tool])}`;
  }

  /** @param {AnswerCheck | TraceCheck} tool */
  #check(tool) {
    const [{ words, workspace, tabs }, { player }] = [this.#deps, this.#deps.stage];
    const start = onOneLine(workspace.draft.input.slice(0, 80));
    const toInput = linkButton(words.text("test.input.change"), () => tabs.show("watch"));
    // What is found would give the answer away.
    const findings = player.hidden.output ? aside(words.text("output.hidden")) : tool.findings();
    return html`<p class="aside how">${tool.how()}</p>
      ${tool.element}
      <div class="findings" aria-live="polite">${player.error ? html`<p class="fault error">${words.text("test.input.bad")} ${toInput}</p>` : findings}</div>
      ${player.error ? nothing : html`<p class="aside against"><span>${words.text("input")}: <code>${start}</code></span> ${toInput}</p>`}`;
  }

  /** @param {import("../state/tabs.js").TestTool} tool */
  #show(tool) {
    this.#deps.tabs.show("test");
    this.#deps.tabs.testTool.value = tool;
    this.#ghost.hide();
  }
}
