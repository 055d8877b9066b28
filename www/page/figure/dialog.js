// The Figure dialog: a preview, and the files that it can be saved as.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { finishInSlices } from "../../engine/work.js";
import { asGif, asPng, asSvg, densityFor, painted } from "../../figure/files.js";
import { follow } from "../../follow.js";
import { aside, button, copyButton, dialog, dialogOf, download, labelledMenu, saveButton } from "../widgets.js";
import { DEFAULTS, FigureDraft } from "./draft.js";
import { form, kindButtons } from "./form.js";

/** @import { Figure } from "../../figure/figure.js" */
/** @import { Stage, Words } from "../state/index.js" */

/** The pixels to one of the figure's: a screen's, a fine screen's, and about 300 and 600 to the inch. */
const DENSITIES = [1, 2, 3, 6];
/** The preview has at most this many pixels across. */
const PREVIEW = 1400;

/** @param {{ words: Words, stage: Stage }} deps */
export function createFigureDialog({ words, stage }) {
  const current = signal(/** @type {FigureDraft | null} */ (null));
  /** @type {import("./draft.js").Options} */
  let options = DEFAULTS;
  const frame = signal(0);
  const progress = signal(/** @type {{ work: AbortController, done: number } | null} */ (null));
  const preview = document.createElement("canvas");
  preview.setAttribute("role", "img");
  follow(() => {
    // A file dropped on the dialog replaces the game that it shows.
    if (current.value && !shown()) dialogOf("figure").close();
    const figure = shown()?.figure;
    if (!figure) return;
    painted(figure, Math.min(2, PREVIEW / Math.max(...figure.size)), frameOf(figure), preview);
  });

  function open() {
    const [{ lesson, scene }, { run, hidden, playback }] = [stage, stage.player];
    if (!run || !scene) return;
    const subject = { run, words, hidden, figures: lesson.figures, selected: scene.selected };
    current.value = new FigureDraft(subject, playback.moment, playback.limit, options);
    dialogOf("figure").addEventListener("close", close, { once: true });
    dialogOf("figure").showModal();
  }

  function render() {
    const draft = shown();
    if (!draft) return dialog("figure", words, nothing);
    const [picture, saving] = draft.choices.kind === "text" ? textPane(draft) : picturePane(draft);
    const body = html`${kindButtons(draft)}
      <div class="figure"><div class="paper">${picture}</div><div class="tool-form">${form(draft)}<div class="saving">${saving}</div></div></div>`;
    return dialog("figure", words, body);
  }

  function shown() {
    const draft = current.value;
    return draft?.subject.run === stage.player.run ? draft : null;
  }

  function close() {
    progress.value?.work.abort();
    options = current.value?.choices ?? DEFAULTS;
    current.value = null;
  }

  /** @param {Figure} figure */
  function frameOf({ frames }) {
    return Math.min(frame.value, frames - 1);
  }

  /** The preview, and the ways to save it. @param {FigureDraft} draft */
  function textPane({ subject: { figures }, scene, fileName }) {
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
  function picturePane(draft) {
    const { figure, choices, fileName } = draft;
    if (!figure) return [nothing, nothing];
    preview.setAttribute("aria-label", words.text("figure.preview"));
    if (choices.kind === "animation") return [[preview, frameSlider(figure)], gifButton(draft, figure)];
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
      preview,
      html`${labelledMenu(words.text("figure.pixels"), sizes, density, (density) => draft.choose({ density }))}
        <div class="row">
          ${saveButton(words.text("figure.save", { format: "PNG" }), savePng, { kind: "primary" })}
          ${saveButton(words.text("figure.save", { format: "SVG" }), saveSvg)}
        </div>`,
    ];
  }

  /** @param {Figure} figure */
  function frameSlider(figure) {
    /** @param {{ target: HTMLInputElement }} input */
    const onInput = ({ target }) => (frame.value = target.valueAsNumber);
    return html`<input type="range" min="0" max=${figure.frames - 1} .value=${String(frameOf(figure))}
      aria-label=${words.text("figure.frame")} @input=${onInput}>`;
  }

  /** @param {FigureDraft} draft @param {Figure} figure */
  function gifButton({ choices: { from, to, delay }, fileName }, figure) {
    const [saving, { frames }] = [progress.value, figure];
    const save = async () => {
      const work = new AbortController();
      const onProgress = (/** @type {number} */ done) => (progress.value = { work, done });
      onProgress(0);
      const saved = finishInSlices(asGif(figure, delay), { signal: work.signal, onProgress });
      const file = await saved.finally(() => (progress.value = null));
      if (file) download(`${fileName}.gif`, file);
    };
    // One button, so that the focus stays on it.
    const main = saving
      ? button(words.text("figure.cancel"), () => saving.work.abort(), { once: true })
      : saveButton(words.text("figure.save", { format: "GIF" }), save, { kind: "primary", once: true });
    return html`${aside(words.text(frames > Math.abs(to - from) ? "figure.frames" : "figure.frames.some", { frames }))}
      <div class="row">${main}${saving ? html`<progress value=${saving.done} aria-label=${words.text("figure.progress")}></progress>` : nothing}</div>`;
  }

  return { open, render };
}
