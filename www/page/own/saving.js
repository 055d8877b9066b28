// Saves a problem as a package, and a run for a problem page.

import { unpack } from "../../runner/unpack.js";
import { judgeSnippet, scriptSnippet, wholePage } from "../../share/snippets.js";
import { stampOf } from "../../share/stamp.js";
import { database, encode, html, isLocal, loadToolchains, nothing, signal, site } from "../common.js";
import { frameSection, snippet } from "../snippet.js";
import { aside, download, errorAlert, note, saveButton } from "../widgets.js";
import { asMessage, stampOfProblem } from "./problem.js";

/** @import { TaskResult } from "../../runner/examine.js" */
/** @import { OwnProblem } from "./problem.js" */

/** @param {{ words: import("../state/index.js").Words, stage: import("../state/index.js").Stage, workspace: import("../state/index.js").Workspace,
 *   program: { shared(): { program: string, language?: string, step: number } } }} deps */
export function createSaving({ words, stage, workspace, program }) {
  const isBusy = signal(false);
  const last = signal(/** @type {(Pick<TaskResult, "faults" | "remarks"> & { version: string }) | null} */ (null));

  /** @param {OwnProblem} problem @param {boolean} isForPupils */
  async function savePackage(problem, isForPupils) {
    [isBusy.value, last.value] = [true, null];
    await problem.examples.settled();
    database.persist();
    const copy = stampOfProblem(problem.kept);
    const { archive, faults, remarks } = await problem.run({ kind: "pack", layout: "kattis", isForPupils });
    if (archive) download(`${problem.fileStem}${isForPupils ? "-for-pupils" : ""}.zip`, archive);
    if (archive && !isForPupils) problem.update({ copy });
    [isBusy.value, last.value] = [false, { faults, remarks, version: problem.own.version }];
  }

  /** @param {OwnProblem} problem */
  function packages(problem) {
    const told = last.value?.version === problem.own.version ? last.value : null;
    // A problem with a fault must not reach pupils.
    const isSound = problem.checked.value?.faults.length === 0;
    return html`<div class="row">
        ${saveButton(words.text("own.save"), () => savePackage(problem, false), { disabled: isBusy.value })}
        ${problem.definition.solution ? saveButton(words.text("own.for-pupils"), () => savePackage(problem, true), { disabled: isBusy.value || !isSound }) : nothing}
      </div>
      ${problem.lacksCopy ? note(words.text("own.no-copy")) : nothing}
      ${problem.definition.solution ? aside(words.text("own.save.what")) : nothing}
      ${isBusy.value ? html`<progress aria-label=${words.text("own.save")}></progress>` : nothing}
      <div class="findings" aria-live="polite">${told?.faults.map((fault) => errorAlert(words.message(fault)))}
        ${told?.remarks.map((remark) => note(words.message(remark)))}</div>`;
  }

  /** @param {OwnProblem} problem @param {string} name @param {(code: string) => string} contentOf */
  async function saveWithScript(problem, name, contentOf) {
    try {
      const files = await loadToolchains(["embed"]);
      download(name, contentOf(await unpack(files["embed.js"]).text()));
    } catch (error) {
      last.value = { faults: [asMessage(/** @type {Error} */ (error))], remarks: [], version: problem.own.version };
    }
  }

  /** @param {OwnProblem} problem */
  function run(problem) {
    const [{ fileStem: name, lastRun }, disabled] = [problem, !stage.scene];
    const [file, example] = [`${name}-${stampOf(lastRun)}.json`, { problem: "", input: lastRun, options: {}, step: 0 }];
    const savePage = () => saveWithScript(problem, `${name}.html`, (code) => wholePage(code, example));
    return html`${snippet(words, "own.run", scriptSnippet("embed.js", example, file))}
      ${aside(words.text("own.run.what"))}
      <div class="row"><span class="aside">${words.text("share.needs")}</span>
        ${saveButton(file, () => download(file, lastRun), { disabled })}
        ${saveButton("embed.js", () => saveWithScript(problem, "embed.js", String))}</div>
      <div class="row">${saveButton(words.text("share.page"), savePage, { disabled })}</div>`;
  }

  /** @param {OwnProblem} problem @param {string} site */
  function frame({ fileStem, definition }, site) {
    const file = `${fileStem}${definition.solution ? "-for-pupils" : ""}.zip`;
    const remarks = [words.text("own.judge.what", { file }), words.text("share.judge.what")];
    return html`<section>${frameSection(words, "share.judge", judgeSnippet(site, { package: file }), remarks)}</section>`;
  }

  /** The last link that was made, and what it holds. */
  const made = signal({ content: "", fragment: /** @type {string | null} */ ("") });

  /** To the user's program, with its input and the step on show. */
  function link() {
    const shared = { problem: "", input: workspace.draft.input, options: {}, ...program.shared() };
    const content = JSON.stringify(shared);
    if (made.value.content !== content) {
      encode(shared).then((fragment) => (made.value = { content, fragment }));
      return nothing;
    }
    if (!made.value.fragment) return html`<p class="fault warning">${words.text("share.too-large")}</p>`;
    return [
      snippet(words, "share.link", location.href.split("#")[0] + made.value.fragment),
      aside(words.text("own.link.what")),
      isLocal ? aside(words.text("share.local")) : nothing,
    ];
  }

  /** The Share dialog's content. @param {OwnProblem} problem */
  function sharing(problem) {
    const { can } = workspace.entry;
    return html`${program.shared().program.trim() ? html`<section>${link()}</section>` : can.test ? nothing : aside(words.text("own.link.nothing"))}
      ${can.test ? html`<section><h3 class="heading">${words.text("tab.problem")}</h3>${packages(problem)}</section>` : nothing}
      ${problem.definition.solution ? html`<section>${run(problem)}</section>` : nothing}
      ${site && can.test ? frame(problem, site) : nothing}`;
  }

  return { packages, sharing };
}
