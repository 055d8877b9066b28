// The dialog in which a problem is brought: as files, as pasted text, as an example, or from the browser's storage.

import { unpack } from "../../runner/unpack.js";
import { askJudge, html, nothing, removeRows, saveRow, signal } from "../common.js";
import { isArchive, refusalOf, uploadButtons } from "../uploads.js";
import { aside, button, linkButton } from "../widgets.js";
import { ANY, asMessage, nameFrom, stampOfProblem } from "./problem.js";
import { loadAll, removeProblem, saveProblem } from "./store.js";

/** @import { Message } from "#engine/stepjudge.js" */
/** @import { Toolchain, Upload } from "../../runner/types.js" */
/** @import { Kept } from "./store.js" */

const EXAMPLES = ["ant", "gifts"];

/**
 * @param {{ words: import("../state/index.js").Words, files: Toolchain, current(): string,
 *   open(name: string, kept: Kept, arrival?: { remarks: Message[], titles: string }): Promise<void>,
 *   openAny(): void, isTaken(name: string): boolean }} deps
 */
export function createChooser({ words, files, current, open, openAny, isTaken }) {
  const kept = signal(/** @type {Map<string, Kept>} */ (new Map()));
  const removed = signal(
    /** @type {{ name: string, problem: Kept, rows: import("../store/marks.js").Row[] } | null} */ (null),
  );
  const refusal = signal(/** @type {import("../uploads.js").Refusal | null} */ (null));
  const isReading = signal(false);

  async function list() {
    refusal.value = null;
    kept.value = await loadAll();
  }

  /** Several ZIP files are as many problems, of which the first is opened. @param {Upload[]} uploads */
  async function take(uploads, skipsUnread = false) {
    if (isReading.value || !uploads.length) return;
    isReading.value = true;
    try {
      await list();
      const areSeveral = uploads.length > 1 && uploads.every(({ name }) => isArchive(name));
      const taken = [];
      /** @type {Message[]} */
      const faults = [];
      let canSkip = false;
      for (const some of areSeveral ? uploads.map((one) => [one]) : [uploads]) {
        const { definition, tests, remarks, ...read } = await askJudge((api) => api.readProblem(some, skipsUnread));
        const inFile = (/** @type {Message} */ fault) => ({
          code: "own.in-file",
          message: "",
          args: { file: some[0].name, fault },
        });
        faults.push(...(areSeveral ? read.faults.map(inFile) : read.faults));
        canSkip ||= read.canSkip;
        if (definition && tests) taken.push({ ...(await keep({ definition, tests })), remarks });
      }
      refusal.value = { faults, skip: canSkip ? () => void take(uploads, true) : undefined };
      // With a fault the dialog stays open, and lists those that were taken.
      if (!taken.length || (areSeveral && faults.length)) return;
      const [{ name, problem, remarks }, ...others] = taken;
      const titles = others.map((other) => other.problem.definition.settings.title).join(", ");
      await open(name, problem, { remarks, titles });
    } catch (error) {
      refusal.value = { faults: [asMessage(/** @type {Error} */ (error))] };
    } finally {
      isReading.value = false;
    }
  }

  /** A problem that is kept already stays as it is, and none is ever replaced. @param {Kept} given */
  async function keep(given) {
    given.definition.settings.title ||= words.text("own.untitled");
    const stamp = stampOfProblem(given);
    const same = [...kept.value].find(([, other]) => stampOfProblem(other) === stamp);
    if (same) return { name: same[0], problem: same[1] };
    const [name, problem] = [newName(given.definition.settings.title), { ...given, copy: stamp }];
    // An earlier release kept the class of a problem that was removed.
    await Promise.all([removeRows(name), saveProblem(name, problem)]);
    kept.value = new Map([...kept.value, [name, problem]]);
    return { name, problem };
  }

  /** @param {string} title */
  function newName(title) {
    const stem = nameFrom(title);
    let name = stem;
    for (let number = 2; kept.value.has(name) || isTaken(name) || name === removed.value?.name; number++)
      name = `${stem}-${number}`;
    return name;
  }

  /** @param {string} name */
  async function takeExample(name) {
    await take([{ name: `${name}.zip`, content: await unpack(files[`${name}.zip`]).blob() }]);
  }

  function keptList() {
    /** @param {[string, Kept]} entry */
    const item = ([name, problem]) => {
      const remove = async () => {
        const [rows] = await Promise.all([removeRows(name), removeProblem(name)]);
        removed.value = { name, problem, rows };
        await list();
      };
      return html`<li class="row">${button(problem.definition.settings.title || words.text("own.untitled"), () => open(name, problem))}
        <span class="aside">${name}${problem.definition.solution ? "" : `, ${words.text("own.tests-only")}`}</span>
        ${name === current() ? nothing : linkButton(words.text("own.remove"), remove)}</li>`;
    };
    const gone = removed.value;
    const undo = () =>
      gone &&
      Promise.all([saveProblem(gone.name, gone.problem), ...gone.rows.map(saveRow)])
        .then(() => (removed.value = null))
        .then(list);
    if (!kept.value.size && !gone) return nothing;
    return html`<section><h3 class="heading">${words.text("own.kept")}</h3><ul class="kept">${[...kept.value].filter(([name, { definition }]) => definition.settings.title || name !== ANY).map(item)}</ul>
      ${gone ? aside([words.text("own.removed", { name: gone.name }), " ", linkButton(words.text("undo"), undo)]) : nothing}</section>`;
  }

  const render = () => html`<section>
      <p class="dropzone">${words.text("own.how")}</p>
      ${uploadButtons(words, take, { id: "problem-", name: words.text("own.files"), disabled: isReading.value })}
      ${isReading.value ? html`<progress aria-label=${words.text("loading")}></progress>` : nothing}
      ${refusalOf(words, refusal.value)}
    </section>
    <section><p>${linkButton(words.text("own.from-nothing"), openAny)}</p></section>
    <section><h3 class="heading">${words.text("examples")}</h3>
      <div class="row">${EXAMPLES.map((name) => button(words.text(`own.example.${name}`), () => takeExample(name)))}</div></section>
    ${keptList()}`;

  return { list, take, render };
}
