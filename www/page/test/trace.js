// Compare a trace: the student's debug lines against the true run.

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../follow.js";
import { linkButton } from "../../widgets.js";
import { docEditor, showFindings } from "./doc-editor.js";

/** @import { Comparison, Message } from "#engine/stepjudge.js" */
/** @import { InputError } from "../../types/index.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */

export class TraceCheck {
  #deps;
  #trace = computed(() => this.#deps.workspace.doc.trace);
  /** @type {import("@preact/signals-core").ReadonlySignal<{ comparison?: Comparison, error?: InputError }>} */
  #result = computed(() => {
    const [{ game, player }, trace] = [this.#deps.stage, this.#trace.value];
    try {
      return game && trace.trim() && !player.hidden.output ? { comparison: game.handle.compare(trace) } : {};
    } catch (error) {
      return { error: /** @type {InputError} */ (error) };
    }
  });

  /** @param {{ words: Words, stage: Stage, workspace: Workspace, ghost: import("./ghost.js").Ghost }} deps */
  constructor(deps) {
    const { words, workspace } = deps;
    this.#deps = deps;
    const editor = docEditor({ words, workspace }, "trace", () => {
      this.#goThere(false);
      showFindings();
    });
    this.element = editor.element;
    follow(() => {
      const { error } = this.#result.value;
      editor.mark(error ? [error] : [], true, (fault) => words.fault(fault));
    });
  }

  how() {
    const [{ words }, fields] = [this.#deps, this.#deps.stage.game?.handle.traceFields()];
    if (!fields) return nothing;
    return words.text("trace.how", { needed: this.#list(fields.required), optional: this.#list(fields.optional) });
  }

  findings() {
    const [{ words }, { comparison, error }] = [this.#deps, this.#result.value];
    if (error) return html`<p class="fault error">${words.fault(error)}</p>`;
    if (!comparison) return nothing;
    const { agrees, message, step, remarks, fields } = comparison;
    const goThere = linkButton(words.text("check.show", { step }), () => this.#goThere(true));
    return html`<p class="fault ${agrees ? "good" : "error"}">${words.message(message)} ${agrees ? nothing : goThere}</p>
      <p class="aside">${remarks.map((remark) => `${words.message(remark)} `)}
        ${fields.length ? words.text("trace.compared", { fields: this.#list(fields) }) : nothing}</p>`;
  }

  /** @param {Message[]} fields */
  #list(fields) {
    return fields.map((field) => this.#deps.words.message(field)).join(", ");
  }

  /** @param {boolean} mayScroll */
  #goThere(mayScroll) {
    const { comparison } = this.#result.value;
    if (!comparison || comparison.agrees) return this.#deps.ghost.hide();
    const { step, ghost } = comparison;
    this.#deps.ghost.show(this, step, (now) => (now === step ? ghost : null), mayScroll);
  }
}
