// The Teach tab: the lesson, the making of tests, and the marking.

import { html, nothing } from "lit-html";
import { ICONS } from "../../player/icons.js";
import { button, icon, iconButton } from "../../widgets.js";
import { PAGE_ICONS } from "../icons.js";
import { aside } from "../notes.js";
import { ClassTool } from "./class/index.js";
import { Drawing } from "./drawing.js";
import { Generator } from "./generate.js";
import { PackTool } from "./pack.js";
import { Predict } from "./predict.js";
import { Projector } from "./projector.js";
import { SolveTool } from "./solve.js";

/** @import { Flag, Links, Stage, Tabs, Words, Workspace } from "../state/index.js" */

export class TeachTab {
  #deps;
  #tools;
  #generator;
  /** A new one each time that drawing starts. @type {Drawing | null} */
  #drawing = null;

  /**
   * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
   *   takeProgram: import("../source-code.js").TakeProgram, input(): unknown }} deps
   */
  constructor(deps) {
    const { words, isHomework, stage, workspace, tabs, links, takeProgram } = deps;
    this.#deps = deps;
    this.predict = new Predict({ words, stage, tabs });
    this.projector = new Projector({ words, stage, predict: this.predict });
    this.#generator = new Generator({ words, workspace });
    this.#tools = {
      solve: new SolveTool({ words, isHomework, stage, workspace, links }),
      pack: new PackTool({ words, stage, workspace }),
      class: new ClassTool({ words, stage, workspace, links, takeProgram, project: () => this.projector.enter() }),
    };
  }

  get isMarking() {
    return this.#tools.class.isBusy;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    const showsFailure = this.#deps.tabs.teachTool === "class" && !this.#deps.stage.player.hidden.path;
    return showsFailure ? this.#tools.class.failureView.overlay : this.predict.overlay;
  }

  /** What a click on the board does, if not just look. */
  get boardTool() {
    return this.#deps.tabs.isDrawing && !this.projector.isOn ? this.#drawing : this.predict.isOn ? this.predict : null;
  }

  /** @param {import("../state/tabs.js").TeachTool | null} tool */
  open(tool) {
    const left = this.#deps.tabs.teachTool;
    this.#deps.tabs.showTeachTool(tool);
    /** @type {HTMLElement | null} */ (document.querySelector(tool ? ".tool-title button" : `.opens-${left}`))?.focus();
  }

  /** Many files are a class, unless tests are being checked. @param {import("../uploads.js").Upload[]} uploads */
  take(uploads) {
    const tool = this.#deps.tabs.teachTool === "pack" ? "pack" : "class";
    if (tool !== this.#deps.tabs.teachTool) this.open(tool);
    return this.#tools[tool].take(uploads);
  }

  render() {
    const { words, tabs } = this.#deps;
    if (!tabs.teachTool) return this.#actions();
    return html`<div class="tool-title">${iconButton(ICONS.back, words.text("teach.back"), () => this.open(null))}
        <h2 class="heading">${words.text(`teach.${tabs.teachTool}`)}</h2></div>
      ${this.#tools[tabs.teachTool].render()}`;
  }

  #actions() {
    const { words, isHomework, stage, workspace, tabs, input } = this.#deps;
    const inputTool = tabs.inputTool.value && (tabs.isDrawing ? this.#drawing : this.#generator);
    /** @param {keyof typeof PAGE_ICONS} name @param {() => void} onClick @param {boolean} [pressed] */
    const action = (name, onClick, pressed) => {
      const face = [icon(PAGE_ICONS[name]), words.text(`teach.${name}`)];
      return html`<div>${button(face, onClick, { pressed, kind: `opens-${name}` })}${aside(words.text(`teach.${name}.what`))}</div>`;
    };
    // Guessing and drawing both take the board's clicks, so the one chosen last gets them.
    const predict = () => {
      if (!this.predict.isOn) tabs.stopDrawing();
      this.predict.toggle();
    };
    const draw = () => {
      if (tabs.isDrawing) return tabs.stopDrawing();
      this.#drawing = new Drawing({ words, stage, workspace });
      tabs.inputTool.value = "draw";
    };
    const generate = () => (tabs.inputTool.value = inputTool === this.#generator ? null : "generate");
    return html`<div class="actions ${inputTool ? "small" : ""}">
        ${isHomework.value || inputTool ? nothing : action("solve", () => this.open("solve"))}
        ${action("predict", predict, this.predict.isOn)}
        ${action("projector", () => this.projector.enter())}
        ${action("draw", draw, tabs.isDrawing)}
        ${action("generate", generate, inputTool === this.#generator)}
        ${inputTool ? nothing : [action("pack", () => this.open("pack")), action("class", () => this.open("class"))]}
      </div>
      ${inputTool ? [inputTool.render(), input()] : nothing}`;
  }
}
