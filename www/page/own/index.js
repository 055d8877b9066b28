// The tools for a user's own problem. This is the entry of their script, which ../own-loader.js fetches.

import ownStrings from "../../locales/own.json" with { type: "json" };
import { view } from "../../views/own/view.js";
import { askJudge, computed, database, follow, homeworkWith, html, nothing, OWN, signal } from "../common.js";
import { nowFetching } from "../fetching.js";
import { aside, dialogOf, linkButton } from "../widgets.js";
import { createChooser } from "./chooser.js";
import homeworkCss from "./homework/homework.css" with { type: "text" };
import { createHomeworkTools } from "./homework/index.js";
import { createTestMaker } from "./make-tests.js";
import css from "./own.css" with { type: "text" };
import { ANY, OwnProblem, otherTabs, stampOf, stampOfProblem } from "./problem.js";
import { createSaving } from "./saving.js";
import { createSheet } from "./sheet.js";
import { statementOf } from "./statement.js";
import { loadProblem } from "./store.js";
import { createProblemTab } from "./tab.js";

/** @import { Links, Stage, Tabs, Words, Workspace } from "../state/index.js" */
/** @import { Kept } from "./store.js" */

/**
 * @param {{ words: Words, isHomework: import("@preact/signals-core").Signal<boolean>, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
 *   program: ReturnType<typeof import("../test/program/index.js").createProgramTool> }} deps
 * @param {import("../../runner/types.js").Toolchain} files
 * @param {import("../../locales/words.js").Table} strings The page's table, which their wording is added to.
 */
export function createOwnTools(deps, files, strings) {
  const { words, stage, workspace, tabs, links, program } = deps;
  Object.assign(strings, ownStrings, view.strings);
  const styles = new CSSStyleSheet();
  styles.replaceSync(css + homeworkCss);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
  const problems = signal(/** @type {Record<string, OwnProblem | undefined>} */ ({}));
  /** The other problems that came together with one. */
  const alsoAdded = signal(/** @type {{ problem: OwnProblem, titles: string } | null} */ (null));
  const onShow = computed(() => problems.value[workspace.problem]);
  const current = () => onShow.value;
  follow(() => {
    if (tabs.current === "problem" && onShow.value) onShow.value.isNew.value = false;
  });
  // The board comes before the check.
  follow(() => {
    const problem = onShow.value;
    workspace
      .shown()
      .then(() => workspace.shown())
      .then(() => problem?.faults());
  });
  otherTabs.addEventListener("message", ({ data }) => problems.value[data]?.catchUp());
  // Pages that were opened from a file may not hear each other.
  addEventListener("focus", () => onShow.value?.catchUp());
  const saving = createSaving({ words, stage, workspace, program });
  const sheet = createSheet({ words, stage, workspace });
  const maker = createTestMaker(words);
  const tab = createProblemTab({
    words,
    stage,
    workspace,
    current,
    packages: (problem) => (homeworkWith(problem.name) ? homework.saving(problem.lacksCopy) : saving.packages(problem)),
    makeTests: maker.opener,
    myProgram: () => program.source.text,
  });
  /** @type {ReturnType<typeof createHomeworkTools>} */
  const homework = createHomeworkTools({
    ...deps,
    problems: { load, place, create, take: (uploads) => void chooser.take(uploads), reading: () => chooser.reading() },
  });
  const chooser = createChooser({
    homework,
    load,
    words,
    files,
    open,
    openAny,
    current: () => workspace.problem,
    isTaken: (name) => name in problems.value,
  });

  /** @param {string} name @param {Kept} kept */
  function add(name, kept) {
    const refresh = async () => workspace.problem === name && workspace.refresh();
    const isTrusted = () => workspace.isFound || workspace.draft.origin === "example";
    const problem = problems.value[name] ?? new OwnProblem(name, kept, { refresh, isTrusted });
    problems.value = { ...problems.value, [name]: problem };
    stage.player.speak(words.language);
    return problem;
  }

  /** @param {string} name @param {Kept} kept @param {{ remarks: OwnProblem["remarks"], titles: string }} [arrival] */
  async function open(name, kept, arrival) {
    const problem = add(name, kept);
    alsoAdded.value = { problem, titles: arrival?.titles ?? "" };
    problem.remarks = arrival?.remarks ?? [];
    problem.isNew.value = Boolean(arrival && kept.definition.solution && !kept.definition.settings.board);
    if (!kept.tests.samples.length && !kept.sample && kept.definition.generator)
      problem.update({ sample: (await problem.run({ kind: "generate", seed: 1, size: 3 })).text });
    problem.save().then(() => problem.catchUp());
    if (arrival) database.persist();
    const shown = links.switchTo(name);
    tabs.show("watch");
    dialogOf("own").close();
    await shown;
  }

  /** The one that has no title yet. Once it has one, it is a problem like any other, and another takes its place. */
  async function openAny() {
    for (let number = 1; ; number++) {
      const name = number > 1 ? `${ANY}-${number}` : ANY;
      const kept = problems.value[name]?.kept ?? (await loadProblem(name));
      if (kept?.definition.settings.title) continue;
      await open(name, kept ?? (await emptyProblem()));
      return program.source.editor.focus();
    }
  }

  /** A linked program is a problem of its own, so the visitor's own program stays as it is. @param {import("../../share/link.js").Shared} link */
  async function openLink(link) {
    const name = `${OWN}link-${stampOf([link.program, link.input])}`;
    await open(name, (await loadProblem(name)) ?? (await emptyProblem(words.text("own.linked"))));
    workspace.replace(link.input);
    program.takeLink(link);
  }

  async function emptyProblem(title = "") {
    const { definition, tests } = /** @type {Kept} */ (await askJudge((api) => api.emptyProblem()));
    return { definition: { ...definition, settings: { ...definition.settings, title } }, tests };
  }

  /** From the browser's storage, if it is not open already. @param {string} name */
  async function load(name) {
    const kept = problems.value[name] ? undefined : await loadProblem(name);
    if (kept) add(name, kept).save();
    return problems.value[name];
  }

  /** An earlier version is replaced, unless it has changes that are in no file. @type {import("./homework/index.js").Problems["place"]} */
  async function place(given, earlier, taken) {
    const old = earlier && !taken.includes(earlier) ? await load(earlier) : undefined;
    const stamp = stampOfProblem(given);
    if (!old || old.lacksCopy) {
      const { name, problem } = await chooser.keep(given, (name) => !taken.includes(name) && !homework.uses(name));
      return add(name, problem).name;
    }
    if (stamp !== stampOfProblem(old.kept)) old.update({ ...given, copy: stamp, examples: null, sample: undefined });
    return old.name;
  }

  /** With room for two examples. @param {string} title */
  async function create(title) {
    const examples = Array.from({ length: 2 }, () => ({ input: "", answer: "" }));
    const problem = add(`${OWN}exercise-${stampOf([Date.now(), Math.random()])}`, {
      ...(await emptyProblem(title)),
      examples,
    });
    problem.isFromNothing = true;
    await problem.save();
    return problem.name;
  }

  /** Above the board, on every tab. @param {OwnProblem} problem */
  function status({ checked, step, isNew, isUnsaved, definition: { solution, generator, checker } }) {
    // With no programs of its own, a problem is checked at once and needs no tests yet.
    const hasPrograms = Boolean(solution ?? generator ?? checker);
    const [faults, now, added] = [
      checked.value?.faults.filter(({ code }) => hasPrograms || code !== "own.no-tests"),
      step.value,
      alsoAdded.value,
    ];
    const {
      name,
      number = 0,
      total = 0,
    } = /** @type {Record<string, any>} */ (now?.name === "running" ? now.progress.stage : {});
    const doing =
      now?.name === "fetching"
        ? nowFetching(now, words)
        : words.text(name === "testing" ? "own.checking.test" : "own.checking", { number, total });
    const correct =
      tabs.current === "problem" || !workspace.entry.can.edit
        ? nothing
        : linkButton(words.text("own.correct"), () => tabs.show("problem"));
    return html`<div class="own-status" role="status" aria-label=${words.text("own.check")} aria-busy=${!faults}>${faults || !hasPrograms ? nothing : aside(doing)}</div>
      ${faults?.length ? html`<div class="fault error own-faults" role="alert">${faults.map((fault) => html`<p>${words.message(fault)}</p>`)}${correct}</div>` : nothing}
      ${faults?.length === 0 && isNew.value && tabs.current !== "problem" ? html`<p class="note">${linkButton(words.text("own.set-up"), () => tabs.show("problem"))}</p>` : nothing}
      ${added?.titles && added.problem === onShow.value ? aside(words.text("own.also-added", { titles: added.titles })) : nothing}
      ${isUnsaved.value ? html`<p class="fault warning">${words.text("own.unsaved")}</p>` : nothing}`;
  }

  /** @param {(problem: OwnProblem) => unknown} render */
  const ofCurrent = (render) => () => onShow.value && render(onShow.value);
  return {
    list: chooser.list,
    take: chooser.take,
    chooser: chooser.render,
    restore: load,
    homework,
    homeworkBar: homework.bar,
    fetchHomework: chooser.fetchHomework,
    openAny,
    openLink,
    /** @param {unknown} output @param {unknown} previewNote */
    sheet: (output, previewNote) => onShow.value && sheet(onShow.value, output, previewNote),
    tab: ofCurrent(tab.render),
    status: ofCurrent((problem) => [status(problem), maker.render(problem)]),
    statement: ofCurrent(({ definition }) => statementOf(definition, words)),
    sharing: ofCurrent(saving.sharing),
  };
}
