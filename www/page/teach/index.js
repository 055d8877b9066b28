// The Teach tab: the lesson, the making of tests, and the marking.

import { html, nothing } from "lit-html";
import { hasTool } from "../state/tabs.js";
import { aside, button, ICONS, icon, iconButton } from "../widgets.js";
import { createClassTool } from "./class/index.js";
import { createDrawing } from "./drawing.js";
import { createGenerator } from "./generate.js";
import { createPackTool } from "./pack.js";
import { createPredict } from "./predict.js";
import { createProjector } from "./projector.js";
import { createSolveTool } from "./solve.js";

/** @import { Flag, Links, Stage, Tabs, Words, Workspace } from "../state/index.js" */

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links, setHomework(): void,
 *   takeProgram: import("../source-code.js").TakeProgram, input(): unknown }} deps
 */
export function createTeachTab({ words, isHomework, stage, workspace, tabs, links, setHomework, takeProgram, input }) {
  /** A new one each time that drawing starts. @type {ReturnType<typeof createDrawing> | null} */
  let drawing = null;
  /** @type {(() => void) | undefined} */
  let onBack;
  const predict = createPredict({ words, stage, tabs });
  const projector = createProjector({ words, stage, predict });
  const generator = createGenerator({ words, workspace });
  const tools = {
    solve: createSolveTool({ words, isHomework, stage, workspace }),
    pack: createPackTool({ words, isHomework, stage, workspace, tabs }),
    class: createClassTool({ words, isHomework, stage, workspace, tabs, links, takeProgram, projector }),
  };

  /** @returns {import("../../player/screen.js").Overlay} */
  function overlay() {
    const showsFailure = tabs.teachTool === "class" && !stage.player.hidden.path;
    return showsFailure ? tools.class.failureView.overlay() : predict.overlay();
  }

  /** What a click on the board does, if not just look. */
  function boardTool() {
    return tabs.isDrawing && !projector.isOn() ? drawing : predict.isOn() ? predict : null;
  }

  /** @param {import("../state/tabs.js").TeachTool | null} tool @param {() => void} [leave] Where Back leads, if not to the other tools. */
  function open(tool, leave) {
    onBack = leave;
    const left = tabs.teachTool;
    tabs.showTeachTool(tool);
    /** @type {HTMLElement | null} */ (document.querySelector(tool ? ".tool-title button" : `.opens-${left}`))?.focus();
  }

  function back() {
    const leave = onBack;
    open(null);
    leave?.();
  }

  /** Many files are a class, unless tests are being checked. @param {import("../uploads.js").Upload[]} uploads */
  function take(uploads) {
    const tool = tabs.teachTool === "pack" ? "pack" : "class";
    if (tool !== tabs.teachTool) open(tool);
    return tools[tool].take(uploads);
  }

  function render() {
    if (!tabs.teachTool) return actions();
    return html`<div class="tool-title">${iconButton(ICONS.back, words.text("teach.back"), back)}
        <h2 class="heading">${words.text(`teach.${tabs.teachTool}`)}</h2></div>
      ${tools[tabs.teachTool].render()}`;
  }

  function actions() {
    const inputTool = tabs.inputTool.value && (tabs.isDrawing ? drawing : generator);
    /** @param {keyof typeof ICONS} name @param {() => void} onClick @param {boolean} [pressed] */
    const action = (name, onClick, pressed) => {
      if (!hasTool(workspace.entry.can, name)) return nothing;
      const face = [icon(ICONS[name]), words.text(`teach.${name}`)];
      return html`<div>${button(face, onClick, { pressed, kind: `opens-${name}` })}${aside(words.text(`teach.${name}.what`))}</div>`;
    };
    // Guessing and drawing both take the board's clicks, so the one chosen last gets them.
    const togglePredict = () => {
      if (!predict.isOn()) tabs.stopDrawing();
      predict.toggle();
    };
    const draw = () => {
      if (tabs.isDrawing) return tabs.stopDrawing();
      drawing = createDrawing({ words, stage, workspace });
      tabs.inputTool.value = "draw";
    };
    const generate = () => (tabs.inputTool.value = inputTool === generator ? null : "generate");
    return html`<div class="actions ${inputTool ? "small" : ""}">
        ${inputTool ? nothing : [action("homework", setHomework), action("class", () => open("class"))]}
        ${isHomework.value || inputTool ? nothing : action("solve", () => open("solve"))}
        ${action("predict", togglePredict, predict.isOn())}
        ${action("projector", projector.enter)}
        ${action("draw", draw, tabs.isDrawing)}
        ${action("generate", generate, inputTool === generator)}
        ${inputTool ? nothing : action("pack", () => open("pack"))}
      </div>
      ${inputTool ? [inputTool.render(), input()] : nothing}`;
  }

  const { isMarking, failureView, beside } = tools.class;
  return {
    predict,
    projector,
    isMarking,
    showsFailure: failureView.isOn,
    overlay,
    boardTool,
    open,
    take,
    render,
    beside,
  };
}
