// What stands in the place of a board: the statement, an input with its output, and the examples.

import { html, live, nothing, recentMenu, signal } from "../common.js";
import { aside, button, errorAlert, ICONS, iconButton, linkButton } from "../widgets.js";
import { statementOf } from "./statement.js";

/** @import { Example } from "#engine/stepjudge.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @import { OwnProblem } from "./problem.js" */

/** In characters. */
const LONGEST_ANSWER = 50_000;

/** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
export function createSheet({ words, stage, workspace }) {
  /** The examples that were removed, the last one last. */
  const removed = signal(/** @type {{ problem: OwnProblem, place: number, pair: Example }[]} */ ([]));

  /** @param {OwnProblem} problem @param {unknown} output @param {unknown} previewNote */
  function render(problem, output, previewNote) {
    const { definition } = problem;
    const hasTitle = definition.statement.match(/^\s*#+ (.*)/)?.[1].trim() === definition.settings.title;
    const hasTerms = definition.statement.trim() || definition.settings.files;
    return html`<div class="sheet">
      ${hasTerms ? html`<section class="card terms">${hasTitle ? nothing : html`<h2>${definition.settings.title}</h2>`}${statementOf(definition, words)}</section>` : nothing}
      <section class="card trial">
        <div class="row"><h2>${words.text("input")}</h2>${inputs()}</div>
        ${previewNote}${workspace.editor.element}${errorAlert(workspace.error && words.fault(workspace.error))}
        <h2>${words.text("own.output")}</h2>
        <div role="status" aria-label=${words.text("own.output")}>${output}</div>
        ${definition.solution ? answer() : nothing}
      </section>
      ${examples(problem)}
    </div>`;
  }

  const inputs = () =>
    recentMenu(words, {
      title: words.text("own.other-inputs"),
      examples: stage.lesson.examples.map((one) => [
        words.text(one.key),
        () => workspace.replace("text" in one ? one.text : "", { origin: "example" }),
      ]),
      list: { problem: workspace.problem },
      writes: workspace.autosave.writes,
      take: ({ input }) => workspace.replace(input),
    });

  /** The solution's. */
  function answer() {
    const [{ player, scene }, notice] = [stage, stage.scene?.result?.notice];
    if (!workspace.draft.input.trim()) return nothing;
    if (player.error) return html`<p class="fault warning">${words.fault(player.error)}</p>`;
    return html`<h2>${words.text("output.heading")}</h2>
      <div role="status" aria-label=${words.text("output.title")} aria-busy=${!scene}><pre tabindex="0">${scene?.result?.output.slice(0, LONGEST_ANSWER).trimEnd()}</pre></div>
      ${notice ? aside(words.message(notice)) : nothing}`;
  }

  /** @param {OwnProblem} problem */
  function examples(problem) {
    const [{ pairs }, isFixed] = [problem.examples, problem.settings.isForPupils];
    if (!pairs || (isFixed && !pairs.length)) return nothing;
    /** @param {number} place @param {number} count @param {Example[]} added */
    const splice = (place, count, ...added) =>
      problem.examples.change([...pairs.slice(0, place), ...added, ...pairs.slice(place + count)]);
    /** @param {Example} pair @param {number} place */
    const item = (pair, place) => {
      const number = place + 1;
      /** @param {keyof Example} part */
      const box = (part) => html`<label class="stacked">${words.text(`own.pair.${part}`, { number })}
        <textarea rows=${Math.min(8, Math.max(2, pair[part].split("\n").length))} spellcheck="false" wrap="off" ?readonly=${isFixed} .value=${live(pair[part])}
          @input=${(/** @type {{ target: HTMLTextAreaElement }} */ { target }) => splice(place, 1, { ...pair, [part]: target.value })}></textarea></label>`;
      const remove = () => {
        removed.value = [...removed.value, { problem, place, pair }];
        splice(place, 1);
      };
      return html`<li>${box("input")}${box("answer")}${isFixed ? nothing : iconButton(ICONS.close, words.text("own.pair.remove", { number }), remove, { once: true })}</li>`;
    };
    const add = async () => {
      splice(pairs.length, 0, { input: pairs.length ? "" : workspace.draft.input.trimEnd(), answer: "" });
      await Promise.resolve();
      /** @type {HTMLElement | null} */ (document.querySelector(".pairs-list li:last-child textarea"))?.focus();
    };
    const gone = removed.value.findLast((one) => one.problem === problem);
    const undo = () => {
      if (gone) splice(gone.place, 0, gone.pair);
      removed.value = removed.value.filter((one) => one !== gone);
    };
    return html`<section class="card"><h2>${words.text("examples")}</h2>
      ${pairs.length ? html`<ol class="pairs-list">${pairs.map(item)}</ol>` : aside(words.text("own.pair.what"))}
      ${isFixed ? nothing : html`<div class="row">${button(words.text("own.pair.add"), add)}${gone ? linkButton(words.text("undo"), undo) : nothing}</div>`}</section>`;
  }

  return render;
}
