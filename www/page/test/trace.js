// Check my steps: the student's debug lines against the true run.

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../follow.js";
import { errorNote, linkButton } from "../widgets.js";
import { docEditor, showFindings } from "./doc-editor.js";

/** @import { Comparison, Message } from "#engine/stepjudge.js" */
/** @import { InputError } from "../../types/index.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */

/** @param {{ words: Words, stage: Stage, workspace: Workspace, ghost: import("./ghost.js").Ghost }} deps */
export function createTraceCheck({ words, stage, workspace, ghost }) {
  const lines = computed(() => workspace.doc.trace);
  /** @type {import("@preact/signals-core").ReadonlySignal<{ comparison?: Comparison, error?: InputError }>} */
  const result = computed(() => {
    const [{ game, player }, trace] = [stage, lines.value];
    try {
      return game && trace.trim() && !player.hidden.output ? { comparison: game.handle.compare(trace) } : {};
    } catch (error) {
      return { error: /** @type {InputError} */ (error) };
    }
  });
  const editor = docEditor(words, workspace, "trace", () => {
    showStep(false);
    showFindings();
  });

  const worded = (/** @type {Partial<InputError>} */ error) => words.fault(error, "trace.place");
  follow(() => {
    const { error } = result.value;
    editor.mark(error ? [error] : [], true, worded);
  });

  const list = (/** @type {Message[]} */ fields) => fields.map((field) => words.message(field)).join(", ");

  function how() {
    const fields = stage.game?.handle.traceFields();
    if (!fields) return nothing;
    return words.text("trace.how", { needed: list(fields.required), optional: list(fields.optional) });
  }

  function findings() {
    const { comparison, error } = result.value;
    if (error) return errorNote(worded(error));
    if (!comparison) return nothing;
    const { agrees, message, step, remarks, fields } = comparison;
    const goThere = linkButton(words.text("check.show", { step }), () => showStep(true));
    return html`<p class="fault ${agrees ? "good" : "error"}">${words.message(message)} ${agrees ? nothing : goThere}</p>
      <p class="aside">${remarks.map((remark) => `${words.message(remark)} `)}
        ${fields.length ? words.text("trace.compared", { fields: list(fields) }) : nothing}</p>`;
  }

  /** @param {boolean} mayScroll */
  function showStep(mayScroll) {
    const { comparison } = result.value;
    if (!comparison || comparison.agrees) return ghost.hide();
    const { step } = comparison;
    ghost.show(comparison, step, (now) => (now === step ? comparison.ghost : null), mayScroll);
  }

  return { editor, how, findings };
}
