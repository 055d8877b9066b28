// The dialog in which a teacher puts a homework together and saves it.

import { BUILTIN, catalogEntry, html, isLocal, nothing, openHomework, signal } from "../../common.js";
import { uploadButtons } from "../../uploads.js";
import {
  aside,
  button,
  dialog,
  dialogOf,
  errorAlert,
  ICONS,
  iconButton,
  linkButton,
  menu,
  note,
  saveButton,
} from "../../widgets.js";
import { FEW } from "../make-tests.js";
import { ANY, asMessage } from "../problem.js";
import { loadAll } from "../store.js";
import { countOf } from "../tests.js";
import { fileOf, saveFile } from "./files.js";

/** @import { Message } from "#engine/stepjudge.js" */
/** @import { Exercise, Homework } from "../../state/homework.js" */

export const ID = "homework";

/**
 * @param {{ words: import("../../state/index.js").Words, shelf: import("./shelf.js").Shelf, problems: import("./index.js").Problems,
 *   goTo(problem: string): Promise<void>, writeNew(): void, markClass(): void }} deps
 */
export function createHomeworkDialog({ words, shelf, problems, goTo, writeNew, markClass }) {
  /** The teacher's stored problems, each a name and a title. */
  const stored = signal(/** @type {[string, string][]} */ ([]));
  const isOpen = signal(false);
  const isSaving = signal(false);
  const told = signal(/** @type {{ faults: Message[], remarks: Message[] } | null} */ (null));
  const removed = signal(/** @type {{ exercise: Exercise, place: number } | null} */ (null));

  async function open() {
    [told.value, removed.value] = [null, null];
    await Promise.resolve();
    dialogOf(ID).showModal();
    isOpen.value = true;
    dialogOf(ID).onclose = () => (isOpen.value = dialogOf(ID).open);
    stored.value = [...(await loadAll())].flatMap(([name, { definition }]) =>
      definition.settings.isForPupils || (name.startsWith(ANY) && !definition.settings.title)
        ? []
        : [[name, definition.settings.title || name]],
    );
  }

  /** @param {Exercise} exercise @param {number | null} place Null takes it out. */
  const move = (exercise, place) =>
    shelf.change(({ exercises }) => {
      const others = exercises.filter(({ id }) => id !== exercise.id);
      return { exercises: place === null ? others : [...others.slice(0, place), exercise, ...others.slice(place)] };
    });

  /** @param {string} problem */
  function testsOf(problem) {
    const { tests, definition } = catalogEntry(problem).own ?? {};
    if (!tests) return words.text("homework.built-in");
    const count = countOf(tests);
    if (definition?.generator) return count ? words.text("homework.tests", { count }) : "";
    return words.text(definition?.solution && count && count <= FEW ? "homework.few-tests" : "homework.tests", {
      count,
    });
  }

  /** @param {Exercise} exercise @param {number} place @param {Exercise[]} all */
  function item(exercise, place, all) {
    const title = words.message(catalogEntry(exercise.problem).facts.title);
    const remove = () => {
      removed.value = { exercise, place };
      move(exercise, null);
    };
    return html`<li class="row">${button(`${place + 1}. ${title}`, () => goTo(exercise.problem))}<span class="aside">${testsOf(exercise.problem)}</span>
      ${iconButton(ICONS.up, words.text("homework.up", { title }), () => move(exercise, place - 1), { disabled: !place })}
      ${iconButton(ICONS.down, words.text("homework.down", { title }), () => move(exercise, place + 1), { disabled: place === all.length - 1 })}
      ${iconButton(ICONS.close, words.text("homework.remove", { title }), remove, { once: true })}</li>`;
  }

  /** @param {Homework} homework */
  function adding({ exercises }) {
    const builtIn = BUILTIN.map(
      (name) => /** @type {[string, string]} */ ([name, words.message(catalogEntry(name).facts.title)]),
    );
    const others = [...builtIn, ...stored.value].filter(([name]) => !exercises.some(({ problem }) => problem === name));
    /** @param {string} name */
    const add = async (name) => name && (BUILTIN.includes(name) || (await problems.load(name))) && shelf.add(name);
    const label = words.text("homework.add-known");
    return html`<h3 class="heading">${words.text("homework.add")}</h3>
      <div class="row">${button(words.text("homework.write"), writeNew, { kind: exercises.length ? "" : "primary", once: true })}${menu(label, [["", label], ...others], "", add)}</div>
      ${aside(words.text("homework.from-files"))}${uploadButtons(words, problems.take, { id: "homework-" })}${isOpen.value ? problems.reading() : nothing}`;
  }

  /** @param {Homework} homework @param {boolean} isForPupils */
  async function save(homework, isForPupils) {
    [isSaving.value, told.value] = [true, null];
    told.value = await saveFile(homework, isForPupils, problems).catch((error) => ({
      faults: [asMessage(error)],
      remarks: [],
    }));
    isSaving.value = false;
  }

  /** @param {Homework} homework */
  function saving(homework) {
    const [look, file] = [{ disabled: isSaving.value, once: true }, fileOf(homework, true)];
    const link = `${location.origin}${location.pathname}?homework=${encodeURIComponent(file)}`;
    const remarks = new Set(told.value?.remarks.map((remark) => words.message(remark)));
    return html`<section><div class="row">${saveButton(words.text("own.for-pupils"), () => save(homework, true), { ...look, kind: "primary" })}
        ${saveButton(words.text("homework.save"), () => save(homework, false), look)}${button(words.text("teach.class"), markClass)}</div>
      ${isSaving.value ? html`<progress aria-label=${words.text("homework.save")}></progress>` : nothing}
      <div class="findings" aria-live="polite">${told.value?.faults.map((fault) => errorAlert(words.message(fault)))}${[...remarks].map(note)}</div>
      ${aside(words.text("homework.save.what"))}
      ${isLocal ? nothing : aside([words.text("homework.link", { file }), " ", html`<code>${link}</code>`])}</section>`;
  }

  /** @param {Homework} homework */
  function content(homework) {
    const [{ title, exercises }, gone] = [homework, removed.value];
    /** @param {{ target: HTMLInputElement }} typed */
    const rename = ({ target: { value } }) => shelf.change(() => ({ title: value }));
    const undo = () => {
      if (gone) move(gone.exercise, gone.place);
      removed.value = null;
    };
    return html`<section><label class="field">${words.text("homework.title")}<input maxlength="80" autocomplete="off" .value=${title} @input=${rename}></label>
        <ol class="kept" aria-label=${words.text("homework.exercises")}>${exercises.map(item)}</ol>
        ${gone ? aside([words.text("homework.removed"), " ", linkButton(words.text("undo"), undo)]) : nothing}</section>
      <section>${adding(homework)}</section>
      ${exercises.length ? saving(homework) : nothing}`;
  }

  function render() {
    const homework = openHomework();
    return dialog(ID, words, homework && !homework.isForPupils ? content(homework) : nothing);
  }

  return { open, isOpen: () => isOpen.value, render };
}
