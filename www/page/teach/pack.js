// Test pack: the tests as a ZIP file for the teacher's own judge, and what any set of tests lacks.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { packLayouts } from "../../engine/lab.js";
import { follow } from "../../follow.js";
import { askJudge } from "../../runner/examine.js";
import { judgeStrings, mayHaveCompilers } from "../../runner/toolchains.js";
import { onOneLine } from "../state/workspace.js";
import { loadPack, savePack } from "../store/packs.js";
import { uploadButtons } from "../uploads.js";
import {
  aside,
  button,
  download,
  dropdown,
  errorAlert,
  errorNote,
  ICONS,
  iconButton,
  isFilledIn,
  note,
  optionalNumber,
  saveButton,
} from "../widgets.js";

/** @import { Message, TaskResult } from "#engine/stepjudge.js" */
/** @import { Flag, Stage, Tabs, Words, Workspace } from "../state/index.js" */
/** @import { PackChoices } from "../store/packs.js" */
/** @typedef {{ title: string, faults: Message[], remarks: Message[], isSaved?: boolean }} Findings */

/** A Kattis package holds a model solution. @param {string} layout */
const isPackage = (layout) => packLayouts().some(([name, isPackage]) => name === layout && isPackage);

/** @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs }} deps */
export function createPackTool({ words, isHomework, stage, workspace, tabs }) {
  /** By problem, once they have been loaded. */
  const choices = signal(/** @type {Record<string, PackChoices | undefined>} */ ({}));
  const shownProblem = computed(() => workspace.problem);
  const wanted = computed(() => choices.value[shownProblem.value]);
  /** What the engine says of each of the teacher's inputs. */
  const checked = signal(/** @type {{ of?: PackChoices, reports: TaskResult[] }} */ ({ reports: [] }));
  const result = signal(
    /** @type {{ problem: string, of: "pack" | "audit", findings?: Findings, error?: Error } | null} */ (null),
  );

  follow(() => {
    const [chosen, problem, isOpen] = [
      wanted.value,
      shownProblem.value,
      tabs.teachTool === "pack" && mayHaveCompilers(),
    ];
    void words.language;
    // A failed download is reported when the pack is made.
    if (isOpen) untracked(() => (chosen ? checkOwn(chosen).catch(() => {}) : load(problem)));
  });

  /** @param {string} problem */
  async function load(problem) {
    const loaded = await loadPack(problem);
    choices.value = { [problem]: loaded, ...choices.value };
  }

  /** @param {PackChoices} chosen */
  async function checkOwn(chosen) {
    const options = engineOptions();
    const check = (/** @type {[string, string]} */ test) => askJudge((api) => api.checkAddedTest(options, ...test));
    const reports = await Promise.all(named(chosen.own).map(check));
    if (chosen === wanted.value) checked.value = { of: chosen, reports };
  }

  /** @param {string[]} own @returns {[string, string][]} */
  function named(own) {
    return own.map((input, place) => [words.text("pack.own", { number: place + 1 }), input]);
  }

  function render() {
    const { option, readings } = workspace.entry.facts;
    if (!mayHaveCompilers()) return note(words.text("pack.elsewhere"));
    const chosen = wanted.value;
    if (!chosen) return nothing;
    const { count, seed, layout, reading } = chosen;
    return html`<div class="form">
        ${optionalNumber(words, words.text("pack.count"), { value: count, min: 1, max: 1000, unset: words.text("pack.count.all") }, (count) => set({ count }))}
        ${dropdown(words, "pack.layout", layouts(), layout, (layout) => set({ layout }))}
        ${option ? dropdown(words, `pack.${option}`, ["", ...readings], reading, (reading) => set({ reading })) : nothing}
        ${optionalNumber(words, words.text("generate.seed"), { value: seed, min: 1, max: Number.MAX_SAFE_INTEGER, unset: words.text("pack.seed.none") }, (seed) => set({ seed }))}
      </div>
      ${aside(words.text("pack.seed.what"))}
      ${ownTests(chosen)}
      ${saveButton(words.text("pack.save"), () => isFilledIn() && make(), { kind: "primary", disabled: isBusy() })}
      ${findingsOf("pack")}
      <h3 class="heading apart">${words.text("pack.audit")}</h3>
      ${aside(words.text("pack.audit.what"))}
      ${uploadButtons(words, take, { disabled: isBusy() })}
      ${findingsOf("audit")}`;
  }

  /** Audits them. @param {import("../uploads.js").Upload[]} uploads */
  function take(uploads) {
    const options = engineOptions();
    return find("audit", async () => {
      const { count, faults, remarks } = await askJudge((api) => api.runTask(options, { kind: "audit" }, uploads));
      if (!count) return { title: faults.length ? "" : words.text("pack.audit.none"), faults, remarks: [] };
      return { title: words.text("pack.audit.done", { count }), faults, remarks };
    });
  }

  function layouts() {
    return packLayouts().flatMap(([name, isPackage]) => (isPackage && isHomework.value ? [] : [name]));
  }

  /** For the files' own text. @returns {[string, string][]} */
  function wording() {
    return Object.entries(judgeStrings).flatMap(([code, { [words.language]: text }]) => (text ? [[code, text]] : []));
  }

  function engineOptions() {
    const { name, option, readings } = workspace.entry.facts;
    const reading = readings.find((known) => known === wanted.value?.reading);
    return { problem: name, ...(option && reading && { [option]: reading }) };
  }

  function isBusy() {
    const outcome = result.value;
    return Boolean(outcome && !outcome.findings && !outcome.error);
  }

  /** @param {Partial<PackChoices>} changes */
  function set(changes) {
    const chosen = { .../** @type {PackChoices} */ (wanted.value), ...changes };
    choices.value = { ...choices.value, [workspace.problem]: chosen };
    savePack(workspace.problem, chosen);
  }

  /** @param {PackChoices} chosen */
  function ownTests({ own }) {
    const { input } = workspace.draft;
    const reports = checked.value.of?.own === own ? checked.value.reports : [];
    const items = named(own).map(([name, text], place) => {
      const { faults = [], remarks = [] } = reports[place] ?? {};
      const remove = () => set({ own: own.filter((other) => other !== text) });
      return html`<li><div>${name} <code>${onOneLine(text.slice(0, 60))}</code>
          ${iconButton(ICONS.close, words.text("pack.own.remove", { name }), remove, { once: true })}</div>
        ${faults.map((fault) => errorNote(words.message(fault)))}
        ${remarks.map((doubt) => html`<p class="fault warning">${words.message(doubt)} ${words.text("pack.own.kept")}</p>`)}</li>`;
    });
    return html`${items.length ? html`<ul class="own" aria-live="polite">${items}</ul>` : nothing}
      ${button(words.text("pack.own.add"), () => set({ own: [...own, input] }), { disabled: !stage.game || own.includes(input) })}`;
  }

  function make() {
    const [chosen, options] = [/** @type {PackChoices} */ (wanted.value), engineOptions()];
    const [{ count, seed = 0 }, added] = [chosen, named(chosen.own)];
    const layout = layouts().includes(chosen.layout) ? chosen.layout : "pairs";
    return find("pack", async () => {
      const { archive, ...report } = await askJudge((api) =>
        api.runTask(options, { kind: "pack", layout, count, seed, added, wording: wording() }),
      );
      // Importers take a package's short name from its file.
      const file = `${options.problem}${isPackage(layout) ? "" : "-tests"}.zip`;
      if (archive) download(file, archive);
      return { ...report, title: archive ? words.text("pack.saved", { file }) : "", isSaved: Boolean(archive) };
    });
  }

  /** @param {"pack" | "audit"} of @param {() => Promise<Findings>} work */
  async function find(of, work) {
    const about = { problem: workspace.problem, of };
    result.value = about;
    result.value = await work().then(
      (findings) => ({ ...about, findings }),
      (error) => ({ ...about, error }),
    );
  }

  /** @param {"pack" | "audit"} of */
  function findingsOf(of) {
    const outcome = result.value;
    const isShown = outcome?.of === of && outcome.problem === workspace.problem;
    const { title, faults = [], remarks = [], isSaved } = (isShown && outcome.findings) || {};
    const parts = [
      isShown && isBusy() && html`<progress aria-label=${words.text("pack.working")}></progress>`,
      isShown && outcome.error && errorAlert(words.fault(outcome.error)),
      title && html`<p><b>${title}</b></p>`,
      faults.map((fault) => html`<p class="fault ${isSaved ? "warning" : "error"}">${words.message(fault)}</p>`),
      remarks.length &&
        html`<ul class="remarks">${remarks.map((remark) => html`<li>${words.message(remark)}</li>`)}</ul>`,
    ];
    return html`<div class="findings" aria-live="polite">${parts.filter(Boolean)}</div>`;
  }

  return { render, take };
}
