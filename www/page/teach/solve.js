// How to solve it: hints that open one at a time, the inside of a program, and model solutions.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { handouts, memoryOf } from "../../engine/lab.js";
import { sourceFileName } from "../source-code.js";
import { LANGUAGE_NAMES } from "../test/program/source.js";
import { aside, button, copyButton, downloadButton, ICONS, icon, iconButton, note, toggles } from "../widgets.js";
import { withCommentsIn } from "./comments.js";
import { variableTable } from "./variable-table.js";

/** @import { Flag, Stage, Words, Workspace } from "../state/index.js" */

const PARTS = /** @type {const} */ (["hints", "inside", "solution"]);

/** @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace }} deps */
export function createSolveTool({ words, isHomework, stage, workspace }) {
  /** By problem: the part that is open, how many hints are, and the language of the solution that was asked for. */
  const asked = signal(
    /** @type {Record<string, { part?: (typeof PARTS)[number], hints?: number, language?: "cpp" | "python" }>} */ ({}),
  );

  function render() {
    const { part = "hints" } = own();
    if (isHomework.value) return note(words.text("solve.off"));
    return html`<div class="segments choices">${toggles(words, "solve", PARTS, part, (part) => ask({ part }))}</div>
      ${part === "hints" ? hints() : part === "inside" ? inside() : solution()}`;
  }
  const own = () => asked.value[workspace.problem] ?? {};

  /** @param {object} more */
  function ask(more) {
    asked.value = { ...asked.value, [workspace.problem]: { ...own(), ...more } };
  }

  function hints() {
    const { hints: count = 0 } = own();
    /** @param {import("../../views/view.js").Hint} hint @param {number} place */
    const item = ({ key, text }, place) => {
      const watch = async () => {
        await workspace.showFound(text);
        stage.reveal();
        stage.player.playback.play();
      };
      return html`<li><h3 class="heading">${place + 1}. ${words.text(`${key}.title`)}</h3><p>${words.text(key)}</p>
        ${button([icon(ICONS.play), words.text("solve.watch")], watch)}</li>`;
    };
    const isLast = count === stage.lesson.hints.length;
    const next = () => ask(isLast ? { part: "inside" } : { hints: count + 1 });
    return html`${count ? nothing : html`<p>${words.text("solve.how")}</p>`}
      <ol class="hints" aria-live="polite">${stage.lesson.hints.slice(0, count).map(item)}</ol>
      ${button(isLast ? words.text("solve.look") : words.text("solve.next", { number: count + 1 }), next, { kind: "primary", once: true })}`;
  }

  function inside() {
    const { game, scene, player } = stage;
    if (!game || !scene) return aside(words.text("no-board"));
    const { step, phase } = player.playback.moment;
    // On a phone the player's own buttons are a screen away.
    const stepper = [
      iconButton(ICONS.back, words.text("solve.earlier"), () => player.playback.nudge(-1)),
      iconButton(ICONS.forward, words.text("solve.later"), () => player.playback.nudge(1)),
    ];
    return html`<div class="stepper">${aside(words.text("solve.inside.what", { step }))}${stepper}</div>
      <div class="variable-tables">${memoryOf(game, { step, phase, piece: scene.selected }).map((one) => variableTable(one, words))}</div>`;
  }

  function solution() {
    const { language } = own();
    const choices = /** @type {const} */ (["cpp", "python"]).map((name) =>
      button(words.text("solve.show", { language: LANGUAGE_NAMES[name] }), () => ask({ language: name }), {
        pressed: name === language,
      }),
    );
    if (!language) return html`<p>${words.text("solve.spoiler")}</p><div class="row">${choices}</div>`;
    const model = handouts({ problem: workspace.problem, ...workspace.draft.options })[language];
    const source = withCommentsIn(model, stage.lesson.strings, words.language);
    const file = sourceFileName(workspace.problem, language);
    return html`<div class="row">${choices}${copyButton(words.text("solve.copy"), source)}
        ${downloadButton(words, file, source)}</div>
      <pre class="model" tabindex="0" role="group" aria-label=${words.text("solve.solution")}>${source}</pre>`;
  }

  return { render };
}
