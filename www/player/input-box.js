// The text area of an editable element, with line numbers.
//
// A text area freezes on megabytes, so of a large input it holds only a stretch. Edits there are
// spliced into the whole, and "select all" stands for the whole.

import { html, nothing, render } from "lit-html";
import { undoWay } from "./commands.js";
import { History } from "./model/history.js";

/** @import { Words } from "../locales/words.js" */

const LARGE = 30_000;
const STRETCH = { characters: 6000, lines: 200, linesAbove: 4 };
/** As the engine counts lines. */
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/g;

export class InputBox {
  element = Object.assign(document.createElement("div"), { className: "input-box" });
  #history = new History();
  #area = Object.assign(document.createElement("textarea"), { spellcheck: false, autocapitalize: "off" });
  #gutter = document.createElement("pre");
  #text = "";
  /** The stretch shown. */
  #start = 0;
  #end = 0;
  #firstLine = 1;
  #onChange;
  /** What was last drawn, to skip drawing it again on every frame of play. @type {{ words?: Words, badLine?: number }} */
  #drawn = {};

  /** @param {(text: string, isPasted: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#gutter.setAttribute("aria-hidden", "true");
    const area = this.#area;
    area.addEventListener("scroll", () => this.#gutter.scrollTo(0, area.scrollTop));
    area.addEventListener("paste", (event) => this.#intercept(event, event.clipboardData?.getData("text/plain") ?? ""));
    area.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return this.#intercept(event, event.data ?? "");
      event.preventDefault();
      this.#travel(event.inputType === "historyUndo" ? -1 : 1);
    });
    area.addEventListener("keydown", (event) => {
      const way = undoWay(event);
      if (way) event.preventDefault();
      if (way) this.#travel(way);
      else if (/^(Enter|Arrow)/.test(event.key)) this.#history.endGesture();
    });
    area.addEventListener("pointerdown", () => this.#history.endGesture());
    area.addEventListener("input", (event) => this.#takeEdit(/** @type {InputEvent} */ (event)));
    for (const type of /** @type {const} */ (["copy", "cut"])) {
      area.addEventListener(type, (event) => {
        if (!this.#isPartial || !this.#isAllSelected) return;
        event.clipboardData?.setData("text/plain", this.#text);
        event.preventDefault();
        if (type === "cut") this.#intercept(event, "");
      });
    }
  }

  /** @param {string} text */
  show(text) {
    if (text === this.#text) return;
    this.#text = text;
    this.#showFrom(0, 1);
    this.#draw();
  }

  /** Undoes (-1) or redoes (1). @param {1 | -1} way */
  #travel(way) {
    const [area, before] = [this.#area, this.#area.value];
    const text = this.#history.travel(way, this.#text);
    if (text === undefined) return;
    this.show(text);
    const { value } = area;
    let same = 0;
    while (same < value.length && value.at(-1 - same) === before.at(-1 - same)) same++;
    // The caret goes to the end of what changed.
    if (same) area.setSelectionRange(value.length - same, value.length - same);
    this.#onChange(text, false);
  }

  /** Takes the caret to a place. @param {number} line @param {number} column In characters. */
  reveal(line, column) {
    const text = this.#text;
    const above = Math.max(1, line - STRETCH.linesAbove);
    const top = afterLines(text, text.startsWith("\ufeff") ? 1 : 0, above - 1);
    let at = afterLines(text, top, line - above);
    const lineStart = at;
    for (let left = column - 1; left > 0; left--) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    if (at < this.#start || at > this.#end) {
      if (at - top < STRETCH.characters / 2) this.#showFrom(top, above);
      else this.#showFrom(Math.max(lineStart, at - 40), line);
    }
    const caret = text.slice(this.#start, at).replaceAll("\r\n", "\n").length;
    const area = this.#area;
    area.focus();
    area.setSelectionRange(caret, caret);
    const lineHeight = Number.parseFloat(getComputedStyle(area).lineHeight);
    area.scrollTop = (line - this.#firstLine + 0.5) * lineHeight - area.clientHeight / 2;
    area.scrollLeft = ((at - Math.max(lineStart, this.#start)) * lineHeight) / 2.5 - area.clientWidth / 2;
    this.#draw();
  }

  /** @param {Words} words @param {number} [badLine] */
  update(words, badLine) {
    if (words === this.#drawn.words && badLine === this.#drawn.badLine) return;
    this.#drawn = { words, badLine };
    this.#draw();
  }

  #draw() {
    const { words, badLine } = this.#drawn;
    if (!words) return;
    const area = this.#area;
    area.setAttribute("aria-label", words.text("input"));
    area.setAttribute("aria-invalid", String(Boolean(badLine)));
    area.placeholder = words.text("input.empty");
    // An input copied as one long line is folded; folding any other would upset the line numbers.
    area.wrap = area.value.trimEnd().includes("\n") ? "off" : "soft";
    const numbers = area.value.split("\n").map((_, index) => `${this.#firstLine + index}\n`);
    const bad = badLine && badLine >= this.#firstLine ? badLine - this.#firstLine : numbers.length;
    render(
      html`${numbers.slice(0, bad).join("")}<mark>${numbers[bad]}</mark>${numbers.slice(bad + 1).join("")}`,
      this.#gutter,
    );
    const size = words.text("input.part", { kilobytes: Math.round(this.#text.length / 1000) });
    const note = this.#isPartial ? html`<p class="aside">${size}</p>` : nothing;
    render(html`<div class="text-box">${this.#gutter}${area}</div>${note}`, this.element);
    this.#gutter.scrollTo(0, area.scrollTop);
  }

  /** @param {number} start @param {number} firstLine */
  #showFrom(start, firstLine) {
    const most = this.#text.slice(start, start + (this.#text.length > LARGE ? STRETCH.characters : LARGE));
    const shown =
      this.#text.length > LARGE ? most.slice(0, afterLines(most, 0, STRETCH.lines)).replace(/\r?\n?$/, "") : most;
    [this.#start, this.#end, this.#firstLine] = [start, start + shown.length, firstLine];
    this.#area.value = shown;
    this.#area.setSelectionRange(0, 0);
  }

  /**
   * Makes an edit that must not pass through the text area.
   * @param {Event} event
   * @param {string} inserted
   */
  #intercept(event, inserted) {
    if (inserted.length <= LARGE && !(this.#isPartial && this.#isAllSelected)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#area;
    const text = this.#isAllSelected
      ? inserted
      : this.#spliced(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd));
    if (text !== this.#text) this.#history.record(this.#text);
    this.show(text);
    if (!this.#isPartial) this.#area.setSelectionRange(inserted.length, inserted.length);
    this.#onChange(this.#text, true);
  }

  /** @param {InputEvent} event */
  #takeEdit({ inputType, data }) {
    const { value } = this.#area;
    const isTyped =
      /^(insertText|insertLineBreak|insertComposition|delete)/.test(inputType) && (data?.length ?? 0) <= 1;
    this.#history.record(this.#text, isTyped);
    this.#text = this.#spliced(value);
    this.#end = this.#start + value.length;
    if (value.length > 2 * LARGE || (!value && this.#isPartial)) this.#showFrom(0, 1);
    this.#draw();
    this.#onChange(this.#text, !isTyped);
  }

  /** The whole text with another stretch in place of the one shown. @param {string} stretch */
  #spliced(stretch) {
    return this.#text.slice(0, this.#start) + stretch + this.#text.slice(this.#end);
  }

  get #isPartial() {
    return this.#start > 0 || this.#end < this.#text.length;
  }

  get #isAllSelected() {
    // In an empty stretch nothing is selected, or erasing the stretch would erase the whole.
    const { selectionStart, selectionEnd, value } = this.#area;
    return selectionEnd - selectionStart === value.length && (value !== "" || !this.#isPartial);
  }
}

/**
 * The offset after some line ends, or of the text's end.
 * @param {string} text
 * @param {number} from
 * @param {number} count
 */
function afterLines(text, from, count) {
  LINE_END.lastIndex = from;
  for (let passed = 0; passed < count; passed++) if (!LINE_END.test(text)) return text.length;
  return LINE_END.lastIndex;
}
