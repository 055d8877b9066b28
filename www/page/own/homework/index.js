// The tools for a homework: setting it, doing it, and the list of those that are kept. Marking it is the Teach tab's.

import {
  catalogEntry,
  computed,
  follow,
  homeworkWith,
  html,
  nothing,
  openHomework,
  openName,
  removeRows,
  saveRow,
  signal,
  untracked,
} from "../../common.js";
import { aside, button, dialogOf, linkButton, note } from "../../widgets.js";
import { stampOf } from "../problem.js";
import { createHomeworkBar } from "./bar.js";
import { createHomeworkDialog, ID } from "./dialog.js";
import { Shelf } from "./shelf.js";
import { loadHomeworks, removeHomework, saveHomework } from "./store.js";

/** @import { Homework } from "../../state/homework.js" */
/** @import { Kept } from "../store.js" */
/**
 * What a homework needs of the user's own problems.
 * @typedef {object} Problems
 * @property {(name: string) => Promise<import("../problem.js").OwnProblem | undefined>} load Into the catalog.
 * @property {(kept: Kept, earlier: string | undefined, taken: string[]) => Promise<string>} place Stores one, and gives its name.
 * @property {(title: string) => Promise<string>} create Likewise, for one with nothing in it.
 * @property {(uploads: import("../../uploads.js").Upload[]) => void} take
 * @property {() => unknown} reading What is said while files are read, and of those that were refused.
 */

/** @param {Parameters<typeof import("../index.js").createOwnTools>[0] & { problems: Problems }} deps */
export function createHomeworkTools({ words, isHomework, workspace, tabs, links, program, problems }) {
  const shelf = new Shelf(problems);
  const kept = signal(/** @type {Homework[]} */ ([]));
  const removed = signal(
    /** @type {{ homework: Homework, rows: import("../../store/marks.js").Row[] } | null} */ (null),
  );
  const draftOf = (/** @type {string} */ problem) => program.source.draftOf(problem);
  const editor = createHomeworkDialog({ words, shelf, problems, goTo: goToEdit, writeNew, markClass });
  const bar = createHomeworkBar({ words, shelf, edit, writeNew, markClass, draftOf });
  addEventListener("focus", () => shelf.catchUp());

  // The hints and solutions of a built-in problem are off while it is a pupil's exercise.
  const isPupils = computed(() => Boolean(homeworkWith(workspace.problem)?.isForPupils));
  follow(() => {
    if (!isPupils.value) return;
    const before = isHomework.peek();
    isHomework.value = true;
    return () => (isHomework.value = before);
  });

  /** @param {string} source @param {string | undefined} version */
  const stampOfTry = (source, version) => stampOf([source, version]);
  /** @param {string} problem */
  const exerciseOf = (problem) => openHomework()?.exercises.find((one) => one.problem === problem);
  follow(() => {
    const { request, outcome } = program.lastRun.value ?? {};
    if (!request || !outcome?.report) return;
    const stamp = outcome.report.verdict === "accepted" ? stampOfTry(request.source, request.own?.version) : "";
    untracked(() => {
      const id = exerciseOf(request.options.problem)?.id;
      if (id && (openHomework()?.passed?.[id] ?? "") !== stamp)
        shelf.change(({ passed }) => ({ passed: { ...passed, [id]: stamp } }));
    });
  });

  /** Whether the program that the user has now has passed the tests that the exercise has now. @param {string} problem */
  const passes = (problem) =>
    openHomework()?.passed?.[exerciseOf(problem)?.id ?? ""] ===
    stampOfTry(draftOf(problem).source, catalogEntry(problem).own?.version);

  /** To an exercise; by default the one on show, or else the first. @param {string} [problem] */
  async function goTo(problem = (exerciseOf(workspace.problem) ?? openHomework()?.exercises[0])?.problem) {
    for (const id of [ID, "own"]) dialogOf(id).close();
    if (!problem) return;
    const shown = problem === workspace.problem || links.switchTo(problem);
    tabs.show(openHomework()?.isForPupils ? "test" : "watch");
    await shown;
  }

  /** @param {string} problem */
  async function goToEdit(problem) {
    await goTo(problem);
    if (workspace.entry.can.edit) tabs.show("problem");
  }

  async function edit() {
    dialogOf("own").close();
    await editor.open();
  }

  /** The open one will do if it has nothing yet. */
  async function startNew() {
    if (openHomework()?.exercises.length !== 0) await shelf.start(words.text("homework"));
    await edit();
  }

  async function writeNew() {
    const number = (openHomework()?.exercises.length ?? 0) + 1;
    const problem = await problems.create(words.text("homework.untitled", { number }));
    shelf.add(problem);
    await goToEdit(problem);
    await Promise.resolve();
    /** @type {HTMLInputElement | null} */ (document.querySelector(".own-problem input"))?.select();
  }

  async function markClass() {
    await goTo();
    tabs.showTeachTool("class");
  }

  /** @param {import("../chooser.js").Arrival} arrival */
  async function take(arrival) {
    await shelf.take(arrival);
    await goTo();
  }

  async function list() {
    kept.value = await loadHomeworks();
  }

  /** For the dialog that lists the user's problems. */
  function section() {
    /** @param {Homework} homework */
    const item = (homework) => {
      const { name, title, isForPupils, exercises } = homework;
      const open = () => shelf.open(homework).then(() => (openHomework()?.exercises.length ? goTo() : edit()));
      const remove = async () => {
        const [rows] = await Promise.all([removeRows(name), removeHomework(name)]);
        removed.value = { homework, rows };
        await list();
      };
      return html`<li class="row">${button(title || words.text("own.untitled"), open)}
        <span class="aside">${words.text(isForPupils ? "homework.count.pupils" : "homework.count", { count: exercises.length })}</span>
        ${name === openName.value ? nothing : linkButton(words.text("own.remove"), remove)}</li>`;
    };
    const gone = removed.value;
    const undo = async () => {
      if (gone) await Promise.all([saveHomework(gone.homework), ...gone.rows.map(saveRow)]);
      removed.value = null;
      await list();
    };
    return html`<section><h3 class="heading">${words.text("homework")}</h3>
      <div class="row">${button(words.text("homework.new"), startNew)}<span class="aside">${words.text("teach.homework.what")}</span></div>
      <ul class="kept">${kept.value.map(item)}</ul>
      ${gone ? aside([words.text("own.removed", { name: gone.homework.title }), " ", linkButton(words.text("undo"), undo)]) : nothing}</section>`;
  }

  return {
    startNew,
    take,
    list,
    section,
    passes,
    dialog: editor.render,
    /** What a problem that is in it has, in place of its own buttons for saving. @param {boolean} lacksCopy */
    saving: (lacksCopy) =>
      html`<div class="row">${button(words.text("homework.save-whole"), edit)}</div>${lacksCopy ? note(words.text("own.no-copy")) : nothing}`,
    /** Whether a kept homework has a problem. @param {string} name */
    uses: (name) => kept.value.some(({ exercises }) => exercises.some(({ problem }) => problem === name)),
    isBeingSet: editor.isOpen,
    add: shelf.add.bind(shelf),
    restore: shelf.restore.bind(shelf),
    bar() {
      const homework = homeworkWith(workspace.problem);
      return homework && bar(homework);
    },
  };
}
