// The dialog in which a problem is brought: as files, as pasted text, as an example, or from the browser's storage.

import { unpack } from "../../runner/unpack.js";
import { askJudge, html, nothing, openHomework, removeRows, saveRow, signal } from "../common.js";
import { fetchUpload, isArchive, refusalOf, uploadButtons } from "../uploads.js";
import { aside, button, dialogOf, linkButton } from "../widgets.js";
import { ANY, asMessage, nameFrom, stampOfProblem } from "./problem.js";
import { loadAll, removeProblem, saveProblem } from "./store.js";

/** @import { Message } from "#engine/stepjudge.js" */
/** @import { Toolchain, Upload } from "../../runner/types.js" */
/** @import { Kept } from "./store.js" */

/** A homework that has been read. An exercise with no problem kept is built in. @typedef {Pick<import("#engine/stepjudge.js").OpenedHomework, "title" | "saved"> & { exercises: { id: string, folder: string, kept?: Kept }[] }} Arrival */

const EXAMPLES = ["ant", "gifts"];

/**
 * @param {{ words: import("../state/index.js").Words, files: Toolchain, current(): string,
 *   open(name: string, kept: Kept, arrival?: { remarks: Message[], titles: string }): Promise<void>,
 *   openAny(): void, isTaken(name: string): boolean, load(name: string): Promise<unknown>,
 *   homework: ReturnType<typeof import("./homework/index.js").createHomeworkTools> }} deps
 */
export function createChooser({ words, files, current, open, openAny, isTaken, load, homework }) {
  const kept = signal(/** @type {Map<string, Kept>} */ (new Map()));
  const removed = signal(
    /** @type {{ name: string, problem: Kept, rows: import("../store/marks.js").Row[] } | null} */ (null),
  );
  const refusal = signal(/** @type {import("../uploads.js").Refusal | null} */ (null));
  const isReading = signal(false);

  async function list() {
    refusal.value = null;
    [kept.value] = await Promise.all([loadAll(), homework.list()]);
  }

  /** @param {Upload[]} uploads */
  const take = (uploads, skipsUnread = false) =>
    whileReading(async () => void (uploads.length && (await takeAll(uploads, skipsUnread))));

  /** Opens the file at an address. @param {string} address */
  const fetchHomework = (address) => whileReading(async () => takeAll([await fetchUpload(address, "homework")], false));

  /** With a fault, a dialog says so. @param {() => Promise<void>} action */
  async function whileReading(action) {
    if (isReading.value) return;
    isReading.value = true;
    await list();
    await action().catch((error) => (refusal.value = { faults: [asMessage(error)] }));
    isReading.value = false;
    if (refusal.value?.faults.length && !homework.isBeingSet() && !dialogOf("own").open) dialogOf("own").showModal();
  }

  /** Several ZIP files are as many problems, of which the first is opened. @param {Upload[]} uploads @param {boolean} skipsUnread */
  async function takeAll(uploads, skipsUnread) {
    const areSeveral = uploads.length > 1 && uploads.every(({ name }) => isArchive(name));
    const whole = areSeveral ? null : await askJudge((api) => api.readHomework(uploads, skipsUnread));
    if (whole?.fault) throw whole.fault;
    const parts = whole?.exercises ?? [];
    for (const some of whole ? [] : areSeveral ? uploads.map((one) => [one]) : [uploads]) {
      const problem = await askJudge((api) => api.readProblem(some, skipsUnread));
      parts.push({ id: "", folder: areSeveral ? some[0].name : "", problem });
    }
    const faults = parts.flatMap(({ folder: file, problem }) =>
      (problem?.faults ?? []).map((fault) =>
        file ? { code: "own.in-file", message: "", args: { file, fault } } : fault,
      ),
    );
    const canSkip = parts.some(({ problem }) => problem?.canSkip);
    refusal.value = { faults, skip: canSkip ? () => void take(uploads, true) : undefined };
    if (whole && faults.length) return;
    const read = parts.flatMap(({ problem, ...part }) => {
      const { definition, tests, remarks = [] } = problem ?? {};
      return problem?.faults.length
        ? []
        : { ...part, remarks, kept: definition && tests ? { definition, tests } : undefined };
    });
    const isAdded = homework.isBeingSet() && !whole?.saved;
    if (whole && !(isAdded && openHomework()?.exercises.length)) return homework.take({ ...whole, exercises: read });
    const taken = [];
    for (const { kept: given, remarks } of read) if (given) taken.push({ ...(await keep(given)), remarks });
    if (isAdded) for (const { name } of taken) await load(name).then(() => homework.add(name));
    // With a fault the dialog stays open, and lists those that were taken.
    if (isAdded || !taken.length || faults.length) return;
    const [{ name, problem, remarks }, ...others] = taken;
    const titles = others.map((other) => other.problem.definition.settings.title).join(", ");
    await open(name, problem, { remarks, titles });
  }

  /** A problem that is kept already stays as it is, and none is ever replaced. @param {Kept} given @param {(name: string) => boolean} [mayShare] Whether one that is the same can stand for it. */
  async function keep(given, mayShare = () => true) {
    given.definition.settings.title ||= words.text("own.untitled");
    const stamp = stampOfProblem(given);
    const same = [...kept.value].find(([name, other]) => mayShare(name) && stampOfProblem(other) === stamp);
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
        ${name === current() || homework.uses(name) ? nothing : linkButton(words.text("own.remove"), remove)}</li>`;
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

  const reading = () =>
    html`${isReading.value ? html`<progress aria-label=${words.text("loading")}></progress>` : nothing}${refusalOf(words, refusal.value)}`;

  const render = () => html`<section>
      <p class="dropzone">${words.text("own.how")}</p>
      ${uploadButtons(words, take, { id: "problem-", name: words.text("own.files"), disabled: isReading.value })}
      ${homework.isBeingSet() ? nothing : reading()}
    </section>
    <section><p>${linkButton(words.text("own.from-nothing"), openAny)}</p></section>
    ${homework.section()}
    <section><h3 class="heading">${words.text("examples")}</h3>
      <div class="row">${EXAMPLES.map((name) => button(words.text(`own.example.${name}`), () => takeExample(name)))}</div></section>
    ${keptList()}`;

  return { list, take, fetchHomework, keep, reading, render };
}
