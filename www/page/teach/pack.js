// Test pack: the tests as a ZIP file for the teacher's own judge, and what any set of tests lacks.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { largestInput } from "../../engine/lab.js";
import { download } from "../../player/export.js";
import { askJudge } from "../../runner/examine.js";
import { mayHaveCompilers } from "../../runner/packs.js";
import { button, iconButton } from "../../widgets.js";
import { isFilledIn, labelledMenu, optionalNumber, saveButton } from "../fields.js";
import { PAGE_ICONS } from "../icons.js";
import { aside, errorAlert, note } from "../notes.js";
import { factsOf, onOneLine } from "../state/workspace.js";
import { opened, uploadButtons } from "../uploads.js";

/** @import { Message, PackLayout } from "#engine/stepjudge.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @typedef {{ title: string, faults: (Message | string)[], remarks: Message[] }} Findings */

const MOST_FILES = 2000;

export class PackTool {
  #deps;
  #wanted = signal({
    count: /** @type {number | undefined} */ (20),
    seed: /** @type {number | undefined} */ (undefined),
    layout: /** @type {PackLayout} */ ("pairs"),
    reading: "",
    /** The teacher's inputs. @type {{ problem: string, input: string }[]} */
    own: [],
  });
  #outcome = signal(
    /** @type {{ problem: string, of: "pack" | "audit", findings?: Findings, error?: Error } | null} */ (null),
  );

  /** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
  constructor(deps) {
    this.#deps = deps;
  }

  render() {
    const [{ words }, { count, seed, layout, reading }] = [this.#deps, this.#wanted.value];
    const { option, readings } = this.#facts;
    if (!mayHaveCompilers()) return note(words.text("pack.elsewhere"));
    /** @template {string} T @param {string} name @param {T[]} values @param {T} chosen */
    const select = (name, values, chosen, prefix = `pack.${name}`) =>
      labelledMenu(
        words.text(prefix),
        values.map((value) => [value, words.text(`${prefix}.${value || "none"}`)]),
        chosen,
        (value) => this.#set({ [name]: value }),
      );
    return html`<div class="form">
        ${optionalNumber(words, words.text("pack.count"), { value: count, min: 1, max: 1000, unset: words.text("pack.count.all") }, (count) => this.#set({ count }))}
        ${select("layout", ["pairs", "kattis"], layout)}
        ${option ? select("reading", ["", ...readings], reading, `pack.${option}`) : nothing}
        ${optionalNumber(words, words.text("generate.seed"), { value: seed, min: 1, max: 1e9, unset: words.text("pack.seed.none") }, (seed) => this.#set({ seed }))}
      </div>
      ${aside(words.text("pack.seed.what"))}
      ${this.#ownTests()}
      ${saveButton(words.text("pack.save"), () => isFilledIn() && this.#make(), { kind: "primary", disabled: this.#isBusy })}
      ${this.#findings("pack")}
      <h3 class="heading apart">${words.text("pack.audit")}</h3>
      ${aside(words.text("pack.audit.what"))}
      ${uploadButtons(words, (uploads) => this.take(uploads), this.#isBusy)}
      ${this.#findings("audit")}`;
  }

  /** Audits them. @param {import("../uploads.js").Upload[]} uploads */
  take(uploads) {
    const [{ words }, options] = [this.#deps, this.#options];
    return this.#find("audit", async () => {
      const { entries } = await opened(uploads, { wants: () => true, largest: largestInput(), most: MOST_FILES });
      const files = entries.flatMap(({ name, content }) => (content ? { name, content } : []));
      const unread = entries.flatMap((entry) => (entry.content ? [] : `${entry.name}: ${words.text(entry.fault)}`));
      const { count, faults, remarks } = await askJudge((api) => api.audit(options, files));
      if (!count) return { title: unread.length ? "" : words.text("pack.audit.none"), faults: unread, remarks: [] };
      return { title: words.text("pack.audit.done", { count }), faults: [...unread, ...faults], remarks };
    });
  }

  get #facts() {
    return factsOf(this.#deps.workspace.problem);
  }

  get #options() {
    const [{ name, option }, { reading }] = [this.#facts, this.#wanted.value];
    return { problem: name, ...(option && reading && { [option]: reading }) };
  }

  get #own() {
    return this.#wanted.value.own.filter(({ problem }) => problem === this.#deps.workspace.problem);
  }

  get #isBusy() {
    const outcome = this.#outcome.value;
    return Boolean(outcome && !outcome.findings && !outcome.error);
  }

  /** @param {object} changes */
  #set(changes) {
    this.#wanted.value = { ...this.#wanted.value, ...changes };
  }

  #ownTests() {
    const [{ words, stage, workspace }, { own }] = [this.#deps, this.#wanted.value];
    const { problem, input } = workspace.draft;
    const items = this.#own.map((test, place) => {
      const name = words.text("pack.own", { number: place + 1 });
      const remove = () => this.#set({ own: own.filter((other) => other !== test) });
      return html`<li>${name} <code>${onOneLine(test.input.slice(0, 60))}</code>
        ${iconButton(PAGE_ICONS.close, words.text("pack.own.remove", { name }), remove)}</li>`;
    });
    const disabled = !stage.game || this.#own.some((test) => test.input === input);
    return html`${items.length ? html`<ul class="own">${items}</ul>` : nothing}
      ${button(words.text("pack.own.add"), () => this.#set({ own: [...own, { problem, input }] }), { disabled })}`;
  }

  #make() {
    const [{ words }, { count, seed = 0, layout }, options] = [this.#deps, this.#wanted.value, this.#options];
    /** @type {[string, string][]} */
    const own = this.#own.map(({ input }, place) => [words.text("pack.own", { number: place + 1 }), input]);
    return this.#find("pack", async () => {
      const { archive, ...report } = await askJudge((api) => api.pack(options, { layout, count, seed, own }));
      // Importers take a package's short name from its file.
      const file = `${options.problem}${layout === "kattis" ? "" : "-tests"}.zip`;
      if (archive) download(file, archive);
      return { ...report, title: archive ? words.text("pack.saved", { file }) : "" };
    });
  }

  /** @param {"pack" | "audit"} of @param {() => Promise<Findings>} work */
  async #find(of, work) {
    const about = { problem: this.#deps.workspace.problem, of };
    this.#outcome.value = about;
    this.#outcome.value = await work().then(
      (findings) => ({ ...about, findings }),
      (error) => ({ ...about, error }),
    );
  }

  /** @param {"pack" | "audit"} of */
  #findings(of) {
    const [{ words, workspace }, outcome] = [this.#deps, this.#outcome.value];
    const isShown = outcome?.of === of && outcome.problem === workspace.problem;
    const { title, faults = [], remarks = [] } = (isShown && outcome.findings) || {};
    const said = (/** @type {Message | string} */ sentence) =>
      typeof sentence === "string" ? sentence : words.message(sentence);
    const parts = [
      isShown && this.#isBusy && html`<progress aria-label=${words.text("pack.working")}></progress>`,
      isShown && outcome.error && errorAlert(words.fault(outcome.error)),
      title && html`<p><b>${title}</b></p>`,
      faults.map((fault) => html`<p class="fault error">${said(fault)}</p>`),
      remarks.length && html`<ul class="remarks">${remarks.map((remark) => html`<li>${said(remark)}</li>`)}</ul>`,
    ];
    return html`<div class="findings" aria-live="polite">${parts.filter(Boolean)}</div>`;
  }
}
