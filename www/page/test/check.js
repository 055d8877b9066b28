// Check my answer: the verdict, and the mistakes that would give that answer.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { reviewing } from "../../engine/lab.js";
import { finishInSlices } from "../../engine/work.js";
import { aside, button, errorNote } from "../widgets.js";
import { docEditor, showFindings } from "./doc-editor.js";

/** @import { Cause, Review } from "#engine/stepjudge.js" */
/** @import { Stage, Tabs, Words, Workspace } from "../state/index.js" */

const TONES = { accepted: "good", "other-reading": "warning", layout: "warning", wrong: "error" };

/** @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, ghost: import("./ghost.js").Ghost }} deps */
export function createAnswerCheck({ words, stage, workspace, tabs, ghost }) {
  const result = signal(/** @type {Review | Error | "busy" | null} */ (null));
  const editor = docEditor(words, workspace, "answer");
  const answer = computed(() => workspace.doc.answer);
  effect(() => {
    const [game, text, work] = [stage.game, answer.value, new AbortController()];
    untracked(() => check(game, text, work.signal));
    return () => work.abort();
  });

  function findings() {
    const review = result.value;
    if (!review) return nothing;
    if (review === "busy") return aside(words.text("check.busy"));
    if (review instanceof Error) return errorNote(words.fault(review));
    return html`<div class="fault ${TONES[review.verdict]}"><strong>${words.message(review.headline)}</strong>
        ${review.differences.map((difference) => html`<p>${words.message(difference)}</p>`)}</div>
      ${review.causes.map(causeNote)}
      ${review.remarks.map((remark) => aside(words.message(remark)))}`;
  }

  /** @param {import("../../engine/game.js").Game | undefined} game @param {string} answer @param {AbortSignal} signal */
  async function check(game, answer, signal) {
    ghost.hide();
    result.value = null;
    if (!game || !answer.trim()) return;
    const watch = { signal, onProgress: () => (result.value = "busy") };
    const review = await finishInSlices(reviewing(game, answer), watch).catch((error) => error);
    if (signal.aborted) return;
    result.value = review;
    if (tabs.current === "test") showFindings();
  }

  /** @param {Cause} cause */
  function causeNote(cause) {
    const { scene, game } = stage;
    const step = Math.min(cause.step, scene?.steps ?? 0);
    const isShown = ghost.owner() === cause;
    /** A ghost that merely goes on for longer shows its extra step at the end. @type {import("./ghost.js").Source} */
    const source = (now, isDone) => game?.handle.ghost(cause.index, isDone ? Math.max(now, cause.step) : now) ?? null;
    const toggle = () => (isShown ? ghost.hide() : ghost.show(cause, step, source));
    return html`<div class="note cause"><p>${words.message(cause.message)}</p>
      ${button(words.text("check.show", { step }), toggle, { pressed: isShown })}</div>`;
  }

  return { editor, how: () => words.text("check.how"), findings };
}
