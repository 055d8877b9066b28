// The Teach tab: the lesson, the making of tests, and the marking.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { ICONS } from "../../player/icons.js";
import { button, icon, iconButton } from "../../widgets.js";
import { PAGE_ICONS } from "../icons.js";
import { inputCard } from "../watch/input-card.js";
import { ClassTool } from "./class/index.js";
import { Drawing } from "./drawing.js";
import { Generator } from "./generate.js";
import { PackTool } from "./pack.js";
import { Predict } from "./predict.js";
import { Projector } from "./projector.js";
import { SolveTool } from "./solve.js";

/** The tools that take the whole tab. @typedef {"solve" | "pack" | "class"} Room */

export class TeachTab {
  #page;
  #generator;
  #rooms;
  #room = signal(/** @type {Room | null} */ (null));
  /** What makes a test now, if anything does. */
  #maker = signal(/** @type {Drawing | Generator | null} */ (null));

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    this.#generator = new Generator(page);
    this.#rooms = { solve: new SolveTool(page), pack: new PackTool(page), class: new ClassTool(page) };
    /** @readonly */
    this.predict = new Predict(page);
    /** @readonly */
    this.projector = new Projector(page);
  }

  get isDrawing() {
    return this.#maker.value instanceof Drawing;
  }

  get showsInput() {
    return this.#page.tab === "teach" && !this.room && this.#maker.value !== null;
  }

  /** The one that is in sight. */
  get room() {
    return this.#page.tab === "teach" ? this.#room.value : null;
  }

  get takesFiles() {
    return this.room === "class" || this.room === "pack";
  }

  get isMarking() {
    return this.#rooms.class.isBusy;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    return this.room === "class" && !this.#page.player.hidden.path
      ? this.#rooms.class.failureView.overlay
      : this.predict.overlay;
  }

  /** @param {Room | null} room */
  open(room) {
    const left = this.#room.value;
    this.stopDrawing();
    this.#room.value = room;
    this.#page.showTab("teach");
    /** @type {HTMLElement | null} */ (document.querySelector(room ? ".tool-title button" : `.opens-${left}`))?.focus();
  }

  /** Many files are a class, unless tests are being checked. @param {import("../uploads.js").Upload[]} uploads */
  take(uploads) {
    const room = this.room === "pack" ? "pack" : "class";
    if (room !== this.room) this.open(room);
    return this.#rooms[room].take(uploads);
  }

  /** What a click on the board does, if not just look. */
  get tool() {
    const maker = this.#maker.value;
    return maker instanceof Drawing && !this.projector.isOn ? maker : this.predict.isOn ? this.predict : null;
  }

  stopDrawing() {
    if (this.isDrawing) this.#maker.value = null;
  }

  render() {
    const [{ words }, room] = [this.#page, this.#room.value];
    if (!room) return this.#actions();
    return html`<div class="tool-title">${iconButton(ICONS.back, words.text("teach.back"), () => this.open(null))}
        <h2 class="heading">${words.text(`teach.${room}`)}</h2></div>
      ${this.#rooms[room].render()}`;
  }

  #actions() {
    const [{ words, isHomework }, maker] = [this.#page, this.#maker.value];
    /** @param {keyof typeof PAGE_ICONS} name @param {() => void} onClick @param {boolean} [pressed] */
    const action = (name, onClick, pressed) => {
      const face = [icon(PAGE_ICONS[name]), words.text(`teach.${name}`)];
      return html`<div>${button(face, onClick, { pressed, kind: `opens-${name}` })}<p class="aside">${words.text(`teach.${name}.what`)}</p></div>`;
    };
    // Guessing and drawing both take the board's clicks, so the one chosen last gets them.
    const predict = () => {
      if (!this.predict.isOn) this.stopDrawing();
      this.predict.toggle();
    };
    const draw = () => (this.#maker.value = this.isDrawing ? null : new Drawing(this.#page));
    const generate = () => (this.#maker.value = maker === this.#generator ? null : this.#generator);
    return html`<div class="actions ${maker ? "small" : ""}">
        ${isHomework || maker ? nothing : action("solve", () => this.open("solve"))}
        ${action("predict", predict, this.predict.isOn)}
        ${action("projector", () => this.projector.enter())}
        ${action("draw", draw, this.isDrawing)}
        ${action("generate", generate, maker === this.#generator)}
        ${maker ? nothing : [action("pack", () => this.open("pack")), action("class", () => this.open("class"))]}
      </div>
      ${maker ? [maker.render(), inputCard(this.#page)] : nothing}`;
  }
}
