// The Test my program tab: running the program, or checking its answer or its trace against the input.

import { html, nothing } from "lit-html";
import { onOneLine, withPlainLines } from "../state/workspace.js";
import { aside, ICONS, iconButton, linkButton } from "../widgets.js";
import { createAnswerCheck } from "./check.js";
import { createGhost } from "./ghost.js";
import { createTraceCheck } from "./trace.js";

/** @import { Stage, Tabs, Words, Workspace } from "../state/index.js" */

/**
 * @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs,
 *   program: ReturnType<typeof import("./program/index.js").createProgramTool> }} deps
 */
export function createTestTab({ words, stage, workspace, tabs, program }) {
  const ghost = createGhost(stage);
  const tools = {
    answer: createAnswerCheck({ words, stage, workspace, tabs, ghost }),
    trace: createTraceCheck({ words, stage, workspace, ghost }),
  };

  /** @returns {import("../../player/screen.js").Overlay} */
  function overlay() {
    if (tabs.current !== "test" || stage.player.hidden.path) return () => {};
    return tabs.showsProgram ? program.failureView.overlay() : ghost.overlay();
  }

  /** Puts a program in its editor. It does not run until it is asked to. @type {import("../source-code.js").TakeProgram} */
  function takeProgram(source, language) {
    show("program");
    program.source.replace(source, language);
  }

  /** @param {string} answer */
  function checkAnswer(answer) {
    show("answer");
    workspace.update({ answer: withPlainLines(answer) });
  }

  function render() {
    const tool = tabs.testTool.value;
    if (tool === "program") return program.render();
    const other = tool === "answer" ? "trace" : "answer";
    return html`<div class="way-back">
        ${iconButton(ICONS.back, words.text("test.program"), () => goTo("program"))}
        <h2>${words.text(`test.${tool}`)}</h2>${linkButton(words.text(`test.${other}`), () => goTo(other))}
      </div>
      ${checkPane(tools[tool])}`;
  }

  /** @param {typeof tools.answer | typeof tools.trace} tool */
  function checkPane(tool) {
    const { player } = stage;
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
  function show(tool) {
    tabs.show("test");
    tabs.testTool.value = tool;
    ghost.hide();
  }

  /** The link that leads to a tool goes with the last one, so the focus needs a new place. @type {typeof show} */
  function goTo(tool) {
    show(tool);
    document.getElementById("tab-test")?.focus();
  }

  return { overlay, takeProgram, checkAnswer, goTo, render };
}
