// The ZIP files of a homework: the teacher's, the pupils', and what a pupil hands in.

import { askJudge, catalogEntry, languagesOf, OWN } from "../../common.js";
import { sourceFileName } from "../../source-code.js";
import { asFileName } from "../../uploads.js";
import { download } from "../../widgets.js";
import { stampOfProblem } from "../problem.js";

/** @import { Language, Message } from "#engine/stepjudge.js" */
/** @import { Exercise, Homework } from "../../state/homework.js" */
/** @import { Problems } from "./index.js" */

/** src/problem/read/homework.rs reads it. */
const [PLAN_FILE, VERSION] = ["homework.json", 1];

/** It sorts by its place, and tells the marking which exercise a program is for. @param {Exercise} exercise @param {number} place */
const stemOf = ({ problem }, place) => `${place + 1}-${catalogEntry(problem).fileStem.replace(OWN, "")}`;

/** @param {Homework} homework @param {boolean} isForPupils */
export const fileOf = ({ title }, isForPupils) =>
  `${asFileName(title).replaceAll(" ", "-")}${isForPupils ? "-for-pupils" : ""}.zip`;

/** With a fault, nothing is saved. @param {Homework} homework @param {boolean} isForPupils @param {Problems} problems */
export async function saveFile(homework, isForPupils, problems) {
  const { id, title, exercises } = homework;
  const folders = Object.fromEntries(exercises.map((one, place) => [stemOf(one, place), one.id]));
  /** @type {[string, string][]} */
  const files = [
    [PLAN_FILE, JSON.stringify({ version: VERSION, id, title, isForPupils, exercises: folders }, null, 2)],
  ];
  const [faults, remarks, copies] = /** @type {[Message[], Message[], (() => void)[]]} */ ([[], [], []]);
  for (const [place, exercise] of exercises.entries()) {
    const problem = await problems.load(exercise.problem);
    if (!problem) continue;
    await problem.examples.settled();
    // A problem with a fault must not reach pupils.
    const unsound = isForPupils ? await problem.faults() : [];
    const copy = stampOfProblem(problem.kept);
    const packed = unsound.length ? undefined : await problem.run({ kind: "pack", layout: "kattis", isForPupils });
    const { archive, faults: found = unsound, remarks: said = [] } = packed ?? {};
    const file = problem.settings.title;
    faults.push(
      ...(archive ? [] : found).map((fault) => ({ code: "own.in-file", message: "", args: { file, fault } })),
    );
    remarks.push(...(archive ? found : []), ...said);
    if (!isForPupils) copies.push(() => problem.update({ copy }));
    for (const [path, text] of archive ? await askJudge((api) => api.filesIn(archive)) : [])
      files.push([`${stemOf(exercise, place)}/${path}`, text]);
  }
  if (faults.length) return { faults, remarks: [] };
  download(fileOf(homework, isForPupils), await askJudge((api) => api.zipOf(files)));
  for (const note of copies) note();
  return { faults, remarks };
}

/** Gives how many programs it has. With none, nothing is saved. @param {Homework} homework @param {(problem: string) => import("../../store/programs.js").ProgramDraft} draftOf */
export async function saveHandIn({ exercises, pupil = "" }, draftOf) {
  /** @type {[string, string][]} */
  const files = exercises.flatMap((exercise, place) => {
    const { source, language = languagesOf(source).at(-1) } = draftOf(exercise.problem);
    return source.trim() ? [[sourceFileName(stemOf(exercise, place), /** @type {Language} */ (language)), source]] : [];
  });
  if (files.length) download(`${asFileName(pupil)}.zip`, await askJudge((api) => api.zipOf(files)));
  return files.length;
}
