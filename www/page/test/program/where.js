// Where to look: the lines of a failure, each with the help that opens on request.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { aside, button } from "../../widgets.js";

/** @import { Failure, Help, NamedLine } from "#engine/stepjudge.js" */
/** @import { Words } from "../../../locales/words.js" */

/** A line that prints a wrong value has seldom made it. */
const PRINTS_VALUE = ["where.prints-other", "where.prints-more"];

/** Whether the line may well have no mistake. @param {NamedLine} place */
export const isUnsure = ({ basis, sentence }) => basis === "suspect" || PRINTS_VALUE.includes(sentence.code);

/**
 * @typedef {object} Search
 * @property {(() => void) | false} stop While it is under way.
 * @property {boolean} [wasStopped]
 * @property {boolean} givesHelp Beyond the line.
 * @property {(place: NamedLine, name: string) => unknown} heading
 */

/** @param {Pick<Failure, "where" | "trail" | "whyNoEdits">} found @param {Search} search @param {Words} words */
export function whereToLook({ where = [], trail = [], whyNoEdits }, { stop, wasStopped, givesHelp, heading }, words) {
  const title = words.text("where");
  /** @param {NamedLine} place */
  const item = (place) => {
    const [name, sentence] = [words.text("program.line", { line: place.line }), words.message(place.sentence)];
    // A sentence that starts with the line's name does not repeat it.
    const rest = sentence.startsWith(name) ? sentence.slice(name.length) : ` ${sentence}`;
    return html`<li class=${isUnsure(place) ? "unsure" : nothing}>${heading(place, name)}${rest}
      ${givesHelp && place.help ? keyed(place, help(place.help, words)) : nothing}</li>`;
  };
  const found =
    () => html`${trail.length && where[0]?.basis !== "mend" ? html`<details><summary>${words.text("where.trail")}</summary><ol aria-label=${words.text("where.trail")}>${trail.map(item)}</ol></details>` : nothing}
    ${whyNoEdits && !wasStopped ? aside(words.message(whyNoEdits)) : nothing}
    ${wasStopped || !where.length ? aside(words.text(wasStopped ? "where.stopped" : "where.none")) : nothing}`;
  return html`<div class="where"><h2>${title}</h2>
    ${where.length ? html`<ol aria-label=${title}>${where.map(item)}</ol>` : nothing}
    ${stop ? html`<div class="row"><progress aria-label=${words.text("where.searching")}></progress>${button(words.text("program.stop"), stop)}</div>${aside(words.text("where.searching"))}` : found()}</div>`;
}

/** @param {Help} help @param {Words} words */
const help = ({ clue, part: [before, part, after], old, new: mended }, words) =>
  html`<details><summary>${words.text("where.which")}</summary>
    <p>${words.message(clue)}</p><pre>${before}<mark>${part}</mark>${after}</pre>
    <details><summary>${words.text("where.change")}</summary>
      <figure><figcaption>${words.text("where.old")}</figcaption><pre>${old}</pre></figure>
      <figure><figcaption>${words.text("where.new")}</figcaption><pre class="new">${mended}</pre></figure>
      ${aside(words.text("where.type"))}</details></details>`;

/** The one that is about the failure's circumstances, or else its verdict. @param {import("#engine/stepjudge.js").Report} report @param {import("../../../views/view.js").Hint[]} hints @param {Words} words */
export function fittingHint({ verdict, failure }, hints, words) {
  // A program that never ends, even on a tiny input, needs no faster method.
  if (verdict === "too-slow" && failure?.symptoms.every(({ code }) => code !== "judge.time-out")) return nothing;
  const [hint] = (failure?.when ?? [verdict]).flatMap((name) => hints.filter(({ about }) => about.includes(name)));
  return hint
    ? html`<details><summary>${words.text("where.hint", { title: words.text(`${hint.key}.title`) })}</summary>
        <p>${words.text(hint.key)}</p></details>`
    : nothing;
}
