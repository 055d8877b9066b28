// What is known of a failure, in the page's words: first what went wrong, and on request how that is known.

import { html, nothing } from "lit-html";
import { button, downloadLink } from "../../widgets.js";
import { differences } from "./differences.js";

/** @import { Attempt, Failure, Message, Report } from "#engine/stepjudge.js" */
/** @import { Words } from "../../../locales/words.js" */
/** @import { FailureView } from "./failure-view.js" */

/** Of an input or an output. */
const [MOST_LINES, MOST_CHARACTERS] = [200, 4000];
const SAID_BY_VERDICT = ["answer.wrong", "judge.wrong-answer"];
const CUT_OFF = ["time-out", "endless", "asleep", "flood", "huge-file"].map((name) => `judge.${name}`);
/** The causes that are shown at once, each as it is or with a key that leaves its counts out. @type {Record<string, string | undefined>} */
const PLAIN = {
  "judge.mistake": "where.mistake",
  "judge.where-all": "where.when",
  "judge.where-some": "where.sometimes",
  "judge.limit": "judge.limit",
  "judge.grows": "judge.grows",
  "judge.unsteady": "judge.unsteady",
};

/** Which way a program reads an open rule says nothing of a failure that does not depend on it. @param {Report} report */
export const notesThatBear = ({ notes, failure }) =>
  notes.filter(({ code }) => code !== "judge.reading" || !failure || failure.option);

/** @param {boolean | undefined} areOwn @param {Words} words */
export const whoseTests = (areOwn, words) => words.text(areOwn ? "program.given-tests" : "program.unofficial");

/** @param {Message[]} messages @param {Words} words */
export const told = (messages, words) =>
  messages
    .filter(({ code }) => !SAID_BY_VERDICT.includes(code))
    .map((message) => words.message(message))
    .join(" ");

/**
 * @param {Failure} failure
 * @param {unknown} where What stands between what went wrong and the details.
 * @param {{ failureView: FailureView, words: Words, problem: string }} context
 */
export function explanation(failure, where, { failureView, words, problem }) {
  const { symptoms, causes, sightings = [], input, lastWords } = failure;
  const lacksBoard = failureView.lacksBoard();
  const cause = causes.flatMap((message) =>
    PLAIN[message.code] ? { ...message, code: String(PLAIN[message.code]) } : [],
  );
  return html`<p class="why">${told([...symptoms, ...cause.slice(0, 1)], words)}</p>
    ${where}
    ${answers(failure, words)}
    ${lastWords ? block(words.text("program.errors"), lastWords, words) : nothing}
    ${failureView.isOn() && sightings.length ? html`<p class="aside key">${words.text(`${problem}.overlay`, { count: sightings.length })}</p>` : nothing}
    ${lacksBoard ? nothing : html`<p class=${failureView.isOn() ? "if-stacked" : nothing}>${button(words.text("program.show"), () => failureView.goToBoard())}</p>`}
    <details ?open=${lacksBoard}><summary>${words.text("program.input")}</summary>
      <pre tabindex="0">${shortened(input)}</pre>${downloadLink(words, `${problem}.in`, input)}</details>
    <details><summary>${words.text("where.how")}</summary><p>${told(causes, words)}</p></details>`;
}

/** @param {Failure | Attempt} shown @param {Words} words */
export function answers({ got, expected, symptoms }, words) {
  const wasCutOff = symptoms.some(({ code }) => CUT_OFF.includes(code));
  const against = (/** @type {string | null} */ other) => (symptoms.length && !wasCutOff && other) || undefined;
  return html`<div class="answers">${wasCutOff ? nothing : block(words.text("program.printed"), got, words, against(expected))}
    ${expected === null ? nothing : block(words.text("program.expected"), expected, words, against(got))}</div>`;
}

/** @param {string} title @param {string} text @param {Words} words @param {string} [other] A text whose differences from this one are to be marked. */
export function block(title, text, words, other) {
  /** @param {string[]} parts @param {number} place */
  const line = ([before, differing, after], place) =>
    html`${place ? "\n" : ""}${before}${differing === undefined ? nothing : html`<mark>${differing}</mark>${after}`}`;
  const shown = () =>
    other === undefined ? shortened(text) : differences(shortened(text), shortened(other)).map(line);
  return html`<figure><figcaption>${title}</figcaption>
    <pre tabindex=${text.trim().includes("\n") || text.length > 20 ? 0 : nothing}>${text.trim() ? shown() : html`<i>${words.text("program.nothing")}</i>`}</pre></figure>`;
}

/** @param {string} text */
function shortened(text) {
  const start = text.slice(0, MOST_CHARACTERS).split("\n", MOST_LINES).join("\n");
  return start.length < text.trimEnd().length ? `${start}\n…` : start.trimEnd();
}
