// The Test my program tab: running the program, or checking its answer or its trace against the input.

import { html, nothing } from "lit-html";
import { recentMenu } from "../recent-menu.js";
import { onOneLine, withPlainLines } from "../state/workspace.js";
import { recents } from "../store/recents.js";
import { aside, ICONS, iconButton, linkButton } from "../widgets.js";
import { createAnswerCheck } from "./check.js";
import { createGhost } from "./ghost.js";
import { createTraceCheck } from "./trace.js";

/** @import { Stage, Tabs, Words, Workspace } from "../state/index.js" */

/**
 * @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, preview(): unknown,
 *   program: ReturnType<typeof import("./program/index.js").createProgramTool> }} deps
 */
export function createTestTab({ words, stage, workspace, tabs, preview, program }) {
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
    workspace.write("answer", withPlainLines(answer));
  }

  function editor() {
    const tool = tabs.testTool.value;
    return (tool === "program" ? program.source : tools[tool]).editor;
  }

  function render() {
    const tool = tabs.testTool.value;
    if (tool === "program") return program.render();
    const other = tool === "answer" ? "trace" : "answer";
    return html`<div class="way-back">
        ${iconButton(ICONS.back, words.text("test.program"), () => goTo("program"))}
        <h2>${words.text(`test.${tool}`)}</h2>${linkButton(words.text(`test.${other}`), () => goTo(other))}
      </div>
      ${checkPane(tool)}`;
  }

  /** The links under the program. @param {(() => void) | null} openSolve */
  const otherTools = (openSolve) =>
    html`<div class="row" ?hidden=${!workspace.entry.can.check}>
      ${linkButton(words.text("test.answer"), () => goTo("answer"))}
      ${linkButton(words.text("test.trace"), () => goTo("trace"))}
      ${openSolve ? linkButton(words.text("teach.solve"), openSolve) : nothing}
    </div>`;

  /** @param {"answer" | "trace"} kind */
  function checkPane(kind) {
    const [{ player }, tool] = [stage, tools[kind]];
    const start = onOneLine(workspace.draft.input.slice(0, 80));
    const toInput = linkButton(words.text("test.input.change"), () => tabs.show("watch"));
    // What is found would give the answer away.
    const findings = player.hidden.output ? aside(words.text("output.hidden")) : tool.findings();
    return html`${preview()}<p class="aside how">${tool.how()}</p>
      ${tool.editor.element}
      <div class="findings" aria-live="polite">${player.error ? html`<p class="fault error">${words.text("test.input.bad")} ${toInput}</p>` : findings}</div>
      ${player.error ? nothing : html`<p class="aside against"><span>${words.text("input")}: <code>${start}</code></span> ${toInput}</p>`}
      ${earlier(kind)}`;
  }

  /** @param {"answer" | "trace"} kind */
  function earlier(kind) {
    const [list, { writes }] = [{ problem: workspace.problem, kind }, workspace.checked];
    if (recents(list).length <= Number(Boolean(workspace.doc[kind]))) return nothing;
    const title = words.text(`recent.${kind}`);
    return html`<div class="row">${recentMenu(words, { title, list, writes, take: ({ input }) => workspace.write(kind, input) })}</div>`;
  }

  /** @param {import("../state/tabs.js").TestTool} tool */
  function show(tool) {
    tabs.show("test");
    tabs.testTool.value = tool;
    ghost.hide();
  }

  /** The link that leads to a tool goes with the last one, so the focus needs a new place. @param {import("../state/tabs.js").TestTool} tool */
  async function goTo(tool) {
    show(tool);
    // The editor is there only once the page has been drawn again.
    await Promise.resolve();
    if (tool === "program") document.getElementById("tab-test")?.focus();
    else editor().selectAll();
  }

  return { overlay, takeProgram, checkAnswer, editor, goTo, otherTools, render };
}
