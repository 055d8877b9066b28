// The tools for a user's own problem. This is the entry of their script, which ../own-loader.js fetches.

import ownStrings from "../../locales/own.json" with { type: "json" };
import { view } from "../../views/own/view.js";
import { computed, database, follow, html, nothing, signal } from "../common.js";
import { nowFetching } from "../fetching.js";
import { aside, dialogOf, linkButton } from "../widgets.js";
import { createChooser } from "./chooser.js";
import css from "./own.css" with { type: "text" };
import { OwnProblem, otherTabs } from "./problem.js";
import { createSaving } from "./saving.js";
import { statementOf } from "./statement.js";
import { loadProblem } from "./store.js";
import { createProblemTab } from "./tab.js";

/** @import { Links, Stage, Tabs, Words, Workspace } from "../state/index.js" */
/** @import { Kept } from "./store.js" */

/**
 * @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links }} deps
 * @param {import("../../runner/types.js").Toolchain} files
 * @param {import("../../locales/words.js").Table} strings The page's table, which their wording is added to.
 */
export function createOwnTools({ words, stage, workspace, tabs, links }, files, strings) {
  Object.assign(strings, ownStrings, view.strings);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const problems = signal(/** @type {Record<string, OwnProblem | undefined>} */ ({}));
  /** The other problems that came together with one. */
  const alsoAdded = signal(/** @type {{ problem: OwnProblem, titles: string } | null} */ (null));
  const onShow = computed(() => problems.value[workspace.problem]);
  const current = () => onShow.value;
  follow(() => {
    if (tabs.current === "problem" && onShow.value) onShow.value.isNew.value = false;
  });
  otherTabs.addEventListener("message", ({ data }) => problems.value[data]?.catchUp());
  // Pages that were opened from a file may not hear each other.
  addEventListener("focus", () => onShow.value?.catchUp());
  const saving = createSaving({ words, stage });
  const tab = createProblemTab({ words, stage, workspace, current, packages: saving.packages });
  const chooser = createChooser({
    words,
    files,
    open,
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

  /** @param {string} name @param {Kept} kept @param {{ remarks: OwnProblem["remarks"], isPasted: boolean, titles: string }} [arrival] */
  async function open(name, kept, arrival) {
    const problem = add(name, kept);
    alsoAdded.value = { problem, titles: arrival?.titles ?? "" };
    problem.remarks = arrival?.remarks ?? [];
    problem.isNew.value = Boolean(arrival && kept.definition.solution && !kept.definition.settings.board);
    if (!kept.tests.samples.length && !kept.sample && kept.definition.generator)
      problem.update({ sample: (await problem.run({ kind: "generate", seed: 1, size: 3 })).text });
    problem.save().then(() => problem.catchUp());
    database.persist();
    const shown = links.switchTo(name);
    tabs.show("watch");
    dialogOf("own").close();
    // The tab is there only once the problem is on show.
    if (arrival?.isPasted) workspace.shown().then(() => workspace.problem === name && tabs.show("problem"));
    shown.then(() => void (problem.checked.value ?? problem.check()));
  }

  /** After a reload. @param {string} name */
  async function restore(name) {
    const kept = await loadProblem(name);
    const problem = kept && add(name, kept);
    problem?.save();
    workspace
      .shown()
      .then(() => workspace.shown())
      .then(() => problem?.check());
  }

  /** Above the board, on every tab. @param {OwnProblem} problem */
  function status({ checked, step, isNew, isUnsaved }) {
    const [faults, now, added] = [checked.value?.faults, step.value, alsoAdded.value];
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
      tabs.current === "problem" ? nothing : linkButton(words.text("own.correct"), () => tabs.show("problem"));
    return html`<div class="own-status" role="status" aria-label=${words.text("own.check")} aria-busy=${!faults}>${faults ? nothing : aside(doing)}</div>
      ${faults?.length ? html`<div class="fault error own-faults" role="alert">${faults.map((fault) => html`<p>${words.message(fault)}</p>`)}${correct}</div>` : nothing}
      ${faults?.length === 0 && isNew.value && tabs.current === "watch" ? html`<p class="note">${linkButton(words.text("own.set-up"), () => tabs.show("problem"))}</p>` : nothing}
      ${added?.titles && added.problem === onShow.value ? aside(words.text("own.also-added", { titles: added.titles })) : nothing}
      ${isUnsaved.value ? html`<p class="fault warning">${words.text("own.unsaved")}</p>` : nothing}`;
  }

  /** @param {(problem: OwnProblem) => unknown} render */
  const ofCurrent = (render) => () => onShow.value && render(onShow.value);
  return {
    list: chooser.list,
    take: chooser.take,
    chooser: chooser.render,
    restore,
    tab: ofCurrent(tab.render),
    status: ofCurrent(status),
    statement: ofCurrent(({ definition }) => statementOf(definition, words)),
    sharing: ofCurrent(saving.sharing),
  };
}
