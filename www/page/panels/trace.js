// Compare a trace: the student's debug lines against the true run.

import { html, nothing } from "lit-html";
import { InputBox } from "../../player/input-box.js";
import { linkButton } from "../../widgets.js";

export class TracePanel {
  #page;
  #ghost;
  #box = new InputBox("lines", (_, isPasted) => this.#compare(true, isPasted));
  /** @type {import("#engine/stepjudge.js").Comparison | null} */
  #comparison = null;
  /** @type {import("../../types/index.js").InputError | null} */
  #error = null;

  /** @param {import("../playground.js").Playground} page @param {import("./ghost.js").Ghost} ghost */
  constructor(page, ghost) {
    this.#page = page;
    this.#ghost = ghost;
    page.player.addEventListener("load", () => this.#compare(false));
  }

  /** @param {string} trace */
  setTrace(trace) {
    this.#box.text = trace;
    this.#compare(false);
  }

  render() {
    const { words, game, scene } = this.#page;
    const fields = game?.handle.traceFields();
    const [needed, optional] = [fields?.required, fields?.optional].map((some = []) =>
      some.map((field) => words.message(field)).join(", "),
    );
    this.#box.update(words, this.#error?.line);
    return html`<p class="aside">${words.text("trace.how", { needed, optional })}</p>${this.#box.element}
      <div class="findings" aria-live="polite">${scene ? this.#findings() : nothing}</div>`;
  }

  #findings() {
    const { words } = this.#page;
    if (this.#error) return html`<p class="fault error">${words.fault(this.#error)}</p>`;
    if (!this.#comparison) return nothing;
    const { agrees, message, step } = this.#comparison;
    const goThere = linkButton(words.text("check.show", { step }), () => this.#goThere(true));
    return html`<p class="fault ${agrees ? "good" : "error"}">${words.message(message)} ${agrees ? nothing : goThere}</p>`;
  }

  /** @param {boolean} goesThere @param {boolean} [isDeliberate] */
  #compare(goesThere, isDeliberate = false) {
    const { game } = this.#page;
    this.#comparison = this.#error = null;
    try {
      if (game && this.#box.text.trim()) this.#comparison = game.handle.compare(this.#box.text);
    } catch (error) {
      this.#error = /** @type {import("../../types/index.js").InputError} */ (error);
    }
    this.#ghost.hide();
    if (goesThere) this.#goThere(isDeliberate);
  }

  /** @param {boolean} isDeliberate Whether the page may scroll to the board; not while typing. */
  #goThere(isDeliberate) {
    if (!this.#comparison || this.#comparison.agrees) return;
    const { step, ghost } = this.#comparison;
    this.#ghost.show(this, step, (now) => (now === step ? ghost : null), isDeliberate);
  }
}
