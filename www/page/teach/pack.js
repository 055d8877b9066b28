// Test pack: the tests as a ZIP file for the teacher's own judge, and what any set of tests lacks.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { largestInput } from "../../engine/lab.js";
import { askJudge } from "../../runner/examine.js";
import { mayHaveCompilers } from "../../runner/packs.js";
import { factsOf, onOneLine } from "../state/workspace.js";
import { opened, uploadButtons } from "../uploads.js";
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

/** @import { Message, PackLayout } from "#engine/stepjudge.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @typedef {{ title: string, faults: (Message | string)[], remarks: Message[] }} Findings */

const MOST_FILES = 2000;

/** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
export function createPackTool({ words, stage, workspace }) {
  const wanted = signal({
    count: /** @type {number | undefined} */ (20),
    seed: /** @type {number | undefined} */ (undefined),
    layout: /** @type {PackLayout} */ ("pairs"),
    reading: "",
    /** The teacher's inputs. @type {{ problem: string, input: string }[]} */
    own: [],
  });
  const result = signal(
    /** @type {{ problem: string, of: "pack" | "audit", findings?: Findings, error?: Error } | null} */ (null),
  );

  function render() {
    const { count, seed, layout, reading } = wanted.value;
    const { option, readings } = factsOf(workspace.problem);
    if (!mayHaveCompilers()) return note(words.text("pack.elsewhere"));
    return html`<div class="form">
        ${optionalNumber(words, words.text("pack.count"), { value: count, min: 1, max: 1000, unset: words.text("pack.count.all") }, (count) => set({ count }))}
        ${dropdown(words, "pack.layout", ["pairs", "kattis"], layout, (layout) => set({ layout }))}
        ${option ? dropdown(words, `pack.${option}`, ["", ...readings], reading, (reading) => set({ reading })) : nothing}
        ${optionalNumber(words, words.text("generate.seed"), { value: seed, min: 1, max: 1e9, unset: words.text("pack.seed.none") }, (seed) => set({ seed }))}
      </div>
      ${aside(words.text("pack.seed.what"))}
      ${ownTests()}
      ${saveButton(words.text("pack.save"), () => isFilledIn() && make(), { kind: "primary", disabled: isBusy() })}
      ${findingsOf("pack")}
      <h3 class="heading apart">${words.text("pack.audit")}</h3>
      ${aside(words.text("pack.audit.what"))}
      ${uploadButtons(words, take, isBusy())}
      ${findingsOf("audit")}`;
  }

  /** Audits them. @param {import("../uploads.js").Upload[]} uploads */
  function take(uploads) {
    const options = engineOptions();
    return find("audit", async () => {
      const { entries } = await opened(uploads, { wants: () => true, largest: largestInput(), most: MOST_FILES });
      const files = entries.flatMap(({ name, content }) => (content ? { name, content } : []));
      const unread = entries.flatMap((entry) => (entry.content ? [] : `${entry.name}: ${words.text(entry.fault)}`));
      const { count, faults, remarks } = await askJudge((api) => api.audit(options, files));
      if (!count) return { title: unread.length ? "" : words.text("pack.audit.none"), faults: unread, remarks: [] };
      return { title: words.text("pack.audit.done", { count }), faults: [...unread, ...faults], remarks };
    });
  }

  function engineOptions() {
    const [{ name, option }, { reading }] = [factsOf(workspace.problem), wanted.value];
    return { problem: name, ...(option && reading && { [option]: reading }) };
  }

  function ownInputs() {
    return wanted.value.own.filter(({ problem }) => problem === workspace.problem);
  }

  function isBusy() {
    const outcome = result.value;
    return Boolean(outcome && !outcome.findings && !outcome.error);
  }

  /** @param {object} changes */
  function set(changes) {
    wanted.value = { ...wanted.value, ...changes };
  }

  function ownTests() {
    const { own } = wanted.value;
    const { problem, input } = workspace.draft;
    const items = ownInputs().map((test, place) => {
      const name = words.text("pack.own", { number: place + 1 });
      const remove = () => set({ own: own.filter((other) => other !== test) });
      return html`<li>${name} <code>${onOneLine(test.input.slice(0, 60))}</code>
        ${iconButton(ICONS.close, words.text("pack.own.remove", { name }), remove)}</li>`;
    });
    const disabled = !stage.game || ownInputs().some((test) => test.input === input);
    return html`${items.length ? html`<ul class="own">${items}</ul>` : nothing}
      ${button(words.text("pack.own.add"), () => set({ own: [...own, { problem, input }] }), { disabled })}`;
  }

  function make() {
    const [{ count, seed = 0, layout }, options] = [wanted.value, engineOptions()];
    /** @type {[string, string][]} */
    const own = ownInputs().map(({ input }, place) => [words.text("pack.own", { number: place + 1 }), input]);
    return find("pack", async () => {
      const { archive, ...report } = await askJudge((api) => api.pack(options, { layout, count, seed, own }));
      // Importers take a package's short name from its file.
      const file = `${options.problem}${layout === "kattis" ? "" : "-tests"}.zip`;
      if (archive) download(file, archive);
      return { ...report, title: archive ? words.text("pack.saved", { file }) : "" };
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
    const { title, faults = [], remarks = [] } = (isShown && outcome.findings) || {};
    const said = (/** @type {Message | string} */ sentence) =>
      typeof sentence === "string" ? sentence : words.message(sentence);
    const parts = [
      isShown && isBusy() && html`<progress aria-label=${words.text("pack.working")}></progress>`,
      isShown && outcome.error && errorAlert(words.fault(outcome.error)),
      title && html`<p><b>${title}</b></p>`,
      faults.map((fault) => errorNote(said(fault))),
      remarks.length && html`<ul class="remarks">${remarks.map((remark) => html`<li>${said(remark)}</li>`)}</ul>`,
    ];
    return html`<div class="findings" aria-live="polite">${parts.filter(Boolean)}</div>`;
  }

  return { render, take };
}
