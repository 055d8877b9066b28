// The dialog in which a teacher reads the proposed rules of the input, changes them, and accepts them to get tests.

import { html, nothing, signal } from "../common.js";
import { nowFetching } from "../fetching.js";
import { aside, button, checkbox, dialog, dialogOf, errorAlert, linkButton, note } from "../widgets.js";
import { formatted } from "./statement.js";
import { strengthOf } from "./strength.js";
import { countOf } from "./tests.js";

/** @import { Form, Message, Proposed } from "#engine/stepjudge.js" */
/** @import { OwnProblem } from "./problem.js" */
/**
 * @typedef {object} Draft
 * @property {OwnProblem} problem
 * @property {string} version Of the problem that it was proposed for.
 * @property {Record<string, string>} changes By the name of a setting or a rule.
 * @property {Proposed} [proposed] The last one that had no fault.
 * @property {Message[]} faults
 * @property {"proposing" | "choosing"} [work]
 * @property {{ count: number, undo(): void }} [added]
 */

const ID = "make-tests";
/** A problem with no more tests than this is offered more. */
export const FEW = 10;
/** The change that has a typed rule, until that is among the form's rules. */
const NEW_RULE = "new rule";

/** @param {Form} form @returns {Draft["changes"]} */
const valuesOf = ({ fields, rules }) =>
  Object.fromEntries([
    ...fields.flatMap(([, settings]) => settings.map(({ name, value }) => [name, value])),
    ...rules.map(({ name, isOn }) => [name, isOn ? "on" : "off"]),
  ]);

/** @param {import("../state/index.js").Words} words */
export function createTestMaker(words) {
  const draft = signal(/** @type {Draft | null} */ (null));
  let proposing = Promise.resolve();
  /** @param {Partial<Draft>} news */
  const update = (news) => (draft.value = draft.value && { ...draft.value, ...news });

  /** @param {OwnProblem} problem */
  async function open(problem) {
    dialogOf(ID).showModal();
    await problem.examples.settled();
    const [old, { version }] = [draft.value, problem.own];
    if (old?.problem === problem && (old.work || (old.version === version && old.proposed && !old.added))) return;
    draft.value = { problem, version, changes: {}, faults: [] };
    propose(problem, {});
  }

  /** @param {OwnProblem} problem @param {Draft["changes"]} changes */
  function propose(problem, changes) {
    update({ changes, work: "proposing" });
    proposing = proposing.then(async () => {
      if (draft.value?.changes !== changes) return;
      const { proposed, faults } = await problem.run({ kind: "propose", changes: Object.entries(changes) });
      if (draft.value?.changes !== changes) return;
      const { [NEW_RULE]: _, ...kept } = changes;
      update({ faults, work: undefined, ...(proposed && { proposed, changes: kept }) });
      requestAnimationFrame(() => dialogOf(ID)?.querySelector("input:focus")?.scrollIntoView({ block: "nearest" }));
    });
  }

  async function accept() {
    // Leaving a field to press the button is itself a change.
    await proposing;
    const { problem, proposed, faults, work } = draft.value ?? {};
    if (!problem || !proposed || faults?.length || work) return;
    update({ work: "choosing" });
    const generator = { file: "generator.py", language: /** @type {const} */ ("python"), source: proposed.generator };
    const before = problem.kept;
    const chosen = await problem.run({ kind: "choose" }, undefined, { ...before.definition, generator });
    const isCurrent = draft.value?.problem === problem;
    if (!chosen.tests || problem.kept.tests.stamp !== before.tests.stamp)
      return isCurrent && update({ faults: chosen.faults, work: undefined });
    problem.update({ definition: { ...problem.definition, generator }, tests: chosen.tests });
    problem.measureStrength();
    const undo = () => {
      const definition = { ...problem.definition, generator: before.definition.generator };
      problem.update({ definition, tests: before.tests });
      update({ added: undefined, version: problem.own.version });
    };
    if (isCurrent) update({ work: undefined, added: { count: countOf(chosen.tests), undo } });
  }

  /** @param {Draft} draft @param {Form} form */
  function rules({ problem, changes, work }, form) {
    const values = { ...valuesOf(form), ...changes };
    /** @param {string} name @param {string} value */
    const set = (name, value) => propose(problem, { ...values, [name]: value });
    /** @param {string} name @param {string} label @param {boolean} isLong */
    const box = (name, label, isLong) => html`<label class=${isLong ? "long" : ""}>${label}
      <input autocomplete="off" autocapitalize="off" spellcheck="false" .value=${values[name] ?? ""}
        @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => set(name, target.value)}></label>`;
    /** @param {Form["fields"][number]} field */
    const field = ([what, settings]) =>
      html`<div class="limit" role="group" aria-label=${words.message(what)}><span>${words.message(what)}</span>
        ${settings.map(({ name, label, isNumber }) => box(name, words.message(label), !isNumber))}</div>`;
    /** @param {Form["rules"][number]} rule */
    const rule = ({ name, sentence }) =>
      checkbox(words.message(sentence), values[name] === "on", (isOn) => set(name, isOn ? "on" : "off"));
    return html`<fieldset ?disabled=${work === "choosing"}>
      <h3>${words.text("make-tests.layout")}</h3>
      <ul class="layout">${form.layout.map(([depth, sentence]) => html`<li class="depth-${depth}">${words.message(sentence)}</li>`)}</ul>
      <h3>${words.text("make-tests.limits")}</h3>${aside(words.text("make-tests.limits.what"))}
      ${form.fields.map(field)}
      <h3>${words.text("make-tests.rules")}</h3>${aside(words.text("make-tests.rules.what"))}${form.rules.map(rule)}
      <div class="limit">${box(NEW_RULE, words.text("make-tests.new-rule"), true)}</div></fieldset>`;
  }

  /** @param {Proposed} proposed */
  const samples = ({ samples }) => html`<section><h3>${words.text("make-tests.samples")}</h3>
    <table><thead><tr><th scope="col">${words.text("input")}</th><th scope="col">${words.text("make-tests.answer")}</th></tr></thead>
      <tbody>${samples.map((pair) => html`<tr>${pair.map((text) => html`<td><pre tabindex="0">${text.slice(0, 2000).trimEnd()}</pre></td>`)}</tr>`)}</tbody></table></section>`;

  /** The dialog covers the page's own. @param {OwnProblem} problem */
  const statement = ({ definition }) =>
    definition.statement.trim()
      ? html`<details><summary>${words.text("own.statement")}</summary>${formatted(definition.statement)}</details>`
      : nothing;

  /** @param {Draft} now */
  function content(now) {
    const { problem, proposed, faults, work, added } = now;
    if (added)
      return html`<p role="status">${words.text("make-tests.added", { count: added.count })} ${linkButton(words.text("undo"), added.undo)}</p>
        ${strengthOf(problem, words)}
        <div class="row">${button(words.text("make-tests.done"), () => dialogOf(ID).close(), { kind: "primary", once: true })}</div>`;
    const step = problem.step.value;
    const doing = step?.name === "fetching" ? nowFetching(step, words) : work && words.text(`make-tests.${work}`);
    return html`${proposed ? html`<p>${words.text("make-tests.compare")}</p>${statement(problem)}<div class="proposal">${rules(now, proposed.form)}${samples(proposed)}</div>` : nothing}
      <div class="accepting">${faults.length ? faults.map((fault) => errorAlert(words.message(fault))) : proposed?.notes.map((message) => note(words.message(message)))}
        <div class="row">${proposed ? button(words.text("make-tests.accept"), accept, { kind: "primary", disabled: work === "choosing", once: true }) : nothing}
          <span class="aside" role="status">${doing}</span></div>
        <progress class=${work ? "" : "idle"} aria-label=${words.text(ID)}></progress></div>`;
  }

  /** @param {OwnProblem} problem */
  const opener = (problem) =>
    problem.definition.solution ? button(words.text("make-tests.open"), () => open(problem)) : nothing;

  /** The dialog, and an offer for a problem that needs it. @param {OwnProblem} problem */
  function render(problem) {
    const [{ solution, generator }, count] = [problem.definition, countOf(problem.kept.tests)];
    const isOffered = solution && !generator && count > 0 && count <= FEW && problem.checked.value?.faults.length === 0;
    return html`${isOffered ? html`<div class="note offer"><span>${words.text("make-tests.offer", { count })}</span>${opener(problem)}</div>` : nothing}
      ${dialog(ID, words, draft.value?.problem === problem ? content(draft.value) : nothing)}`;
  }

  return { opener, render };
}
