// Opens, changes and closes homeworks, and keeps them in step with the browser's storage.

import { BUILTIN, database, homeworks, openHomework, openName, signal } from "../../common.js";
import { savePreferences } from "../../store/preferences.js";
import { stampOf, stampOfProblem } from "../problem.js";
import { loadHomework, saveHomework } from "./store.js";

/** @import { Exercise, Homework } from "../../state/homework.js" */
/** @import { Arrival } from "../chooser.js" */
/** @import { Problems } from "./index.js" */

export class Shelf {
  #problems;
  /** Whether the browser has refused to keep the open one. @readonly */
  isUnsaved = signal(false);

  /** The titles of the exercises that are new or changed, if the open one has just replaced an earlier version. @readonly */
  corrected = signal(/** @type {string[]} */ ([]));

  /** @param {Problems} problems */
  constructor(problems) {
    this.#problems = problems;
  }

  /** An exercise whose problem has been removed is left out. @param {Homework} homework */
  async open(homework) {
    const exercises = [];
    for (const exercise of homework.exercises)
      if (BUILTIN.includes(exercise.problem) || (await this.#problems.load(exercise.problem))) exercises.push(exercise);
    this.#publish({ ...homework, exercises });
    this.#choose(homework.name);
  }

  /** If the browser still has it. @param {string} name */
  async restore(name) {
    const homework = await loadHomework(name);
    if (homework) await this.open(homework);
    else this.close();
  }

  /** Takes what another tab has stored. */
  async catchUp() {
    const before = openHomework();
    const stored = before && !database.isBehind() && (await loadHomework(before.name));
    if (stored && before === openHomework() && JSON.stringify(stored) !== JSON.stringify(before))
      await this.open(stored);
  }

  close() {
    this.#choose("");
  }

  /** It is stored once it has been changed. @param {string} title */
  start(title) {
    const id = stampOf([Date.now(), Math.random()]);
    return this.open({ name: `homework-${stampOf(id)}`, id, title, exercises: [] });
  }

  /** Of the open one. @param {(homework: Homework) => Partial<Homework>} changesOf */
  change(changesOf) {
    const [homework, change] = [openHomework(), (/** @type {Homework} */ old) => ({ ...old, ...changesOf(old) })];
    if (!homework) return;
    this.#publish(change(homework));
    saveHomework(homework, change).then((isKept) => (this.isUnsaved.value = !isKept));
  }

  /** A problem is in a homework only once. @param {string} problem @param {string} [folder] */
  add(problem, folder) {
    database.persist();
    this.change(({ exercises }) => {
      const id = exercises.some((one) => one.id === problem) ? `${problem}-${Date.now()}` : problem;
      return exercises.some((one) => one.problem === problem)
        ? {}
        : { exercises: [...exercises, { id, problem, folder }] };
    });
  }

  /**
   * Opens one that has come as files. It takes the place of an earlier version, and has that one's class and programs.
   * The pupils' copy is kept apart, so that a teacher can try it.
   * @param {Arrival} arrival
   */
  async take({ title, saved, exercises: given }) {
    const own = given.flatMap(({ kept }) => kept?.definition.settings ?? []);
    const id = saved?.id ?? stampOf([title, own.map((settings) => settings.title)]);
    const isForPupils = saved?.isForPupils ?? own.every((settings) => settings.isForPupils);
    const name = `homework-${stampOf(id)}${isForPupils ? "-pupils" : ""}`;
    const old = (await loadHomework(name)) ?? homeworks.value[name];
    /** @type {Exercise[]} */
    const exercises = [];
    const corrected = [];
    for (const { id, folder, kept } of given) {
      const earlier = old?.exercises.find((one) => one.id === id)?.problem;
      const before = earlier && (await this.#problems.load(earlier))?.kept;
      if (old && kept && (!before || stampOfProblem(before) !== stampOfProblem(kept)))
        corrected.push(kept.definition.settings.title);
      const taken = exercises.map(({ problem }) => problem);
      exercises.push({ id, folder, problem: kept ? await this.#problems.place(kept, earlier, taken) : id });
    }
    const homework = { ...old, name, id, title, isForPupils, exercises };
    await this.open(homework);
    this.corrected.value = corrected;
    this.isUnsaved.value = !(await saveHomework(homework));
  }

  /** @param {Homework} homework */
  #publish(homework) {
    homeworks.value = { ...homeworks.value, [homework.name]: homework };
  }

  /** @param {string} homework */
  #choose(homework) {
    [openName.value, this.corrected.value] = [homework, []];
    savePreferences({ homework });
  }
}
