// The Figure dialog: a preview, and the files that it can be saved as.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { finishInSlices } from "../../engine/work.js";
import { asGif, asPng, asSvg, densityFor, painted } from "../../figure/files.js";
import { follow } from "../../follow.js";
import { copyButton, download } from "../../player/export.js";
import { button } from "../../widgets.js";
import { dialog, dialogOf } from "../dialog.js";
import { labelledMenu, saveButton } from "../fields.js";
import { aside } from "../notes.js";
import { DEFAULTS, FigureDraft } from "./draft.js";
import { form, kindButtons } from "./form.js";

/** @import { Figure } from "../../figure/figure.js" */
/** @import { Stage, Words } from "../state/index.js" */

/** The pixels to one of the figure's: a screen's, a fine screen's, and about 300 and 600 to the inch. */
const DENSITIES = [1, 2, 3, 6];
/** The preview has at most this many pixels across. */
const PREVIEW = 1400;

export class FigureDialog {
  #deps;
  #draft = signal(/** @type {FigureDraft | null} */ (null));
  /** @type {import("./draft.js").Options} */
  #options = DEFAULTS;
  #frame = signal(0);
  #saving = signal(/** @type {{ work: AbortController, done: number } | null} */ (null));
  #preview = document.createElement("canvas");

  /** @param {{ words: Words, stage: Stage }} deps */
  constructor(deps) {
    this.#deps = deps;
    this.#preview.setAttribute("role", "img");
    follow(() => {
      // A file dropped on the dialog replaces the game that it shows.
      if (this.#draft.value && !this.#shown) dialogOf("figure").close();
      const figure = this.#shown?.figure;
      if (!figure) return;
      painted(figure, Math.min(2, PREVIEW / Math.max(...figure.size)), this.#frameOf(figure), this.#preview);
    });
  }

  open() {
    const [{ words }, { player, lesson, scene }] = [this.#deps, this.#deps.stage];
    const { run, hidden, playback } = player;
    if (!run || !scene) return;
    const subject = { run, words, hidden, figures: lesson.figures, selected: scene.selected };
    this.#draft.value = new FigureDraft(subject, playback.moment, playback.limit, this.#options);
    dialogOf("figure").addEventListener("close", () => this.#close(), { once: true });
    dialogOf("figure").showModal();
  }

  render() {
    const [{ words }, draft] = [this.#deps, this.#shown];
    if (!draft) return dialog("figure", words, nothing);
    const [picture, saving] = draft.choices.kind === "text" ? this.#text(draft) : this.#drawing(draft);
    const body = html`${kindButtons(draft)}
      <div class="figure"><div class="paper">${picture}</div><div class="tool-form">${form(draft)}<div class="saving">${saving}</div></div></div>`;
    return dialog("figure", words, body);
  }

  get #shown() {
    const draft = this.#draft.value;
    return draft?.subject.run === this.#deps.stage.player.run ? draft : null;
  }

  #close() {
    this.#saving.value?.work.abort();
    this.#options = this.#draft.value?.choices ?? DEFAULTS;
    this.#draft.value = null;
  }

  /** @param {Figure} figure */
  #frameOf({ frames }) {
    return Math.min(this.#frame.value, frames - 1);
  }

  /** The preview, and the ways to save it. @param {FigureDraft} draft */
  #text({ subject: { figures, words }, scene, fileName }) {
    const text = figures.text?.(scene);
    if (!text) return [html`<p>${words.text("figure.text.too-large")}</p>`, nothing];
    return [
      html`<pre tabindex="0" role="group" aria-label=${words.text("figure.preview")}>${text}</pre>`,
      html`${aside(words.text(`${scene.state.problem}.figure.key`))}<div class="row">
        ${saveButton(words.text("figure.save", { format: "TXT" }), () => download(`${fileName}.txt`, text), { kind: "primary" })}
        ${copyButton(words.text("figure.text.copy"), text)}</div>`,
    ];
  }

  /** Likewise. @param {FigureDraft} draft */
  #drawing(draft) {
    const [{ words }, { figure, choices, fileName }] = [this.#deps, draft];
    if (!figure) return [nothing, nothing];
    this.#preview.setAttribute("aria-label", words.text("figure.preview"));
    if (choices.kind === "animation")
      return [[this.#preview, this.#frameSlider(figure)], this.#gifButton(draft, figure)];
    const densities = [...new Set(DENSITIES.map((wanted) => densityFor(figure, wanted)))];
    /** @type {[number, string][]} */
    const sizes = densities.map((density) => [
      density,
      figure.size.map((side) => Math.round(side * density)).join(" × "),
    ]);
    const density = densities.findLast((offered) => offered <= choices.density) ?? densities[0];
    const savePng = () => asPng(figure, density).then((file) => file && download(`${fileName}.png`, file));
    const saveSvg = () => download(`${fileName}.svg`, asSvg(figure, fileName));
    return [
      this.#preview,
      html`${labelledMenu(words.text("figure.pixels"), sizes, density, (density) => draft.choose({ density }))}
        <div class="row">
          ${saveButton(words.text("figure.save", { format: "PNG" }), savePng, { kind: "primary" })}
          ${saveButton(words.text("figure.save", { format: "SVG" }), saveSvg)}
        </div>`,
    ];
  }

  /** @param {Figure} figure */
  #frameSlider(figure) {
    /** @param {{ target: HTMLInputElement }} input */
    const onInput = ({ target }) => (this.#frame.value = target.valueAsNumber);
    return html`<input type="range" min="0" max=${figure.frames - 1} .value=${String(this.#frameOf(figure))}
      aria-label=${this.#deps.words.text("figure.frame")} @input=${onInput}>`;
  }

  /** @param {FigureDraft} draft @param {Figure} figure */
  #gifButton({ choices: { from, to, delay }, fileName }, figure) {
    const [{ words }, saving, { frames }] = [this.#deps, this.#saving.value, figure];
    const save = async () => {
      const work = new AbortController();
      const onProgress = (/** @type {number} */ done) => (this.#saving.value = { work, done });
      onProgress(0);
      const saved = finishInSlices(asGif(figure, delay), { signal: work.signal, onProgress });
      const file = await saved.finally(() => (this.#saving.value = null));
      if (file) download(`${fileName}.gif`, file);
    };
    // One button, so that the focus stays on it.
    const main = saving
      ? button(words.text("figure.cancel"), () => saving.work.abort())
      : saveButton(words.text("figure.save", { format: "GIF" }), save, { kind: "primary" });
    return html`${aside(words.text(frames > Math.abs(to - from) ? "figure.frames" : "figure.frames.some", { frames }))}
      <div class="row">${main}${saving ? html`<progress value=${saving.done} aria-label=${words.text("figure.progress")}></progress>` : nothing}</div>`;
  }
}
