// The dialog in which a problem is brought: as files, as pasted text, as an example, or from the browser's storage.

import { unpack } from "../../runner/unpack.js";
import { askJudge, html, languagesOf, nothing, signal } from "../common.js";
import { sourceFileName } from "../source-code.js";
import { refusalOf, uploadButtons } from "../uploads.js";
import { aside, button, linkButton } from "../widgets.js";
import { asMessage, nameFrom, stampOf } from "./problem.js";
import { loadAll, removeProblem, saveProblem } from "./store.js";

/** @import { Message } from "#engine/stepjudge.js" */
/** @import { Toolchain, Upload } from "../../runner/types.js" */
/** @import { Kept } from "./store.js" */

const EXAMPLES = ["ant", "gifts"];
const PASTED = /** @type {const} */ (["title", "solution", "input", "answer"]);

/**
 * @param {{ words: import("../state/index.js").Words, files: Toolchain, current(): string,
 *   open(name: string, kept: Kept, arrival?: { remarks: Message[], isPasted: boolean }): Promise<void>,
 *   isTaken(name: string): boolean }} deps
 */
export function createChooser({ words, files, current, open, isTaken }) {
  const kept = signal(/** @type {Map<string, Kept>} */ (new Map()));
  const removed = signal(/** @type {[string, Kept] | null} */ (null));
  const refusal = signal(/** @type {import("../uploads.js").Refusal | null} */ (null));
  const isReading = signal(false);

  async function list() {
    refusal.value = null;
    kept.value = await loadAll();
  }

  /** A problem that is kept already is opened, and none is ever replaced. @param {Upload[]} uploads @param {string} [title] Of a pasted one. */
  async function take(uploads, title, skipsUnread = false) {
    if (isReading.value || !uploads.length) return;
    isReading.value = true;
    try {
      const [read] = await Promise.all([askJudge((api) => api.readProblem(uploads, skipsUnread)), list()]);
      const { definition, tests, faults, canSkip, remarks } = read;
      refusal.value = { faults, skip: canSkip ? () => void take(uploads, title, true) : undefined };
      if (!definition || !tests) return;
      definition.settings.title ||= title || words.text("own.untitled");
      const stamp = (/** @type {Kept} */ { definition, tests }) => stampOf([definition, tests.stamp]);
      const same = [...kept.value].find(([, other]) => stamp(other) === stamp({ definition, tests }));
      const [name, problem] = same ?? [newName(definition.settings.title), { definition, tests }];
      await open(name, problem, { remarks, isPasted: title !== undefined });
    } catch (error) {
      refusal.value = { faults: [asMessage(/** @type {Error} */ (error))] };
    } finally {
      isReading.value = false;
    }
  }

  /** @param {string} title */
  function newName(title) {
    const stem = nameFrom(title);
    let name = stem;
    for (let number = 2; kept.value.has(name) || isTaken(name); number++) name = `${stem}-${number}`;
    return name;
  }

  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  function takePasted(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    const [title, solution, input, answer] = PASTED.map((name) => String(form.get(name)));
    const texts = [
      [sourceFileName("solution", languagesOf(solution)[0]), solution],
      ["1.in", input],
      ["1.out", answer],
    ];
    const given = texts.filter(([, text]) => text.trim());
    take(
      given.map(([name, text]) => ({ name, content: new Blob([text]) })),
      title.trim(),
    );
  }

  /** @param {string} name */
  async function takeExample(name) {
    await take([{ name: `${name}.zip`, content: await unpack(files[`${name}.zip`]).blob() }]);
  }

  function pasting() {
    /** @param {(typeof PASTED)[number]} name */
    const field = (name) => html`<label class="stacked">${words.text(`own.paste.${name}`)}
      ${name === "title" ? html`<input name=${name} maxlength="80" autocomplete="off">` : html`<textarea name=${name} rows=${name === "solution" ? 7 : 3} spellcheck="false" ?required=${name !== "answer"}></textarea>`}</label>`;
    return html`<details><summary>${words.text("own.paste")}</summary>
      <form class="form" @submit=${takePasted}>${PASTED.map(field)}
        <div class="row"><button class="primary">${words.text("own.make")}</button></div></form></details>`;
  }

  function keptList() {
    /** @param {[string, Kept]} entry */
    const item = ([name, problem]) => {
      const remove = () =>
        removeProblem(name)
          .then(() => (removed.value = [name, problem]))
          .then(list);
      return html`<li class="row">${button(problem.definition.settings.title || name, () => open(name, problem))}
        <span class="aside">${name}${problem.definition.solution ? "" : `, ${words.text("own.tests-only")}`}</span>
        ${name === current() ? nothing : linkButton(words.text("own.remove"), remove)}</li>`;
    };
    const gone = removed.value;
    const undo = () =>
      gone &&
      saveProblem(...gone)
        .then(() => (removed.value = null))
        .then(list);
    if (!kept.value.size && !gone) return nothing;
    return html`<section><h3 class="heading">${words.text("own.kept")}</h3><ul class="kept">${[...kept.value].map(item)}</ul>
      ${gone ? aside([words.text("own.removed", { name: gone[0] }), " ", linkButton(words.text("undo"), undo)]) : nothing}</section>`;
  }

  const render = () => html`<section>
      <p class="dropzone">${words.text("own.how")}</p>
      ${uploadButtons(words, take, { id: "problem-", name: words.text("own.files"), disabled: isReading.value })}
      ${isReading.value ? html`<progress aria-label=${words.text("loading")}></progress>` : nothing}
      ${refusalOf(words, refusal.value)}
    </section>
    <section>${pasting()}</section>
    <section><h3 class="heading">${words.text("examples")}</h3>
      <div class="row">${EXAMPLES.map((name) => button(words.text(`own.example.${name}`), () => takeExample(name)))}</div></section>
    ${keptList()}`;

  return { list, take, render };
}
