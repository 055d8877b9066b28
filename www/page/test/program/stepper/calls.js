// The calls that are under way and those that have just returned, each with its arguments.

import { html, nothing } from "lit-html";
import { aside } from "../../../widgets.js";
import { inOneLine, valueView } from "./values.js";

/** @import { Words } from "../../../../locales/words.js" */
/** @import { Call, Snapshot, Variable } from "../../../../runner/stepping-types.js" */
/** @import { Part } from "./walk.js" */

/** Of a deep recursion, only the innermost are listed. */
const MOST_CALLS = 12;
/** In characters: a longer argument is given by its name alone. */
const LONGEST_ARGUMENT = 24;

/** @param {Variable} variable @param {Words} words */
function briefly({ value }, words) {
  const text = inOneLine(value, words);
  return !["hidden", "list", "map"].includes(value.kind) && text.length <= LONGEST_ARGUMENT && !text.includes("…")
    ? text
    : null;
}

/** Such as `fib(n=3)`. The arguments are as they are now. @param {Call} call @param {Words} words */
function callView({ name, variables }, words) {
  const argument = (/** @type {Variable} */ one) => [one.name, briefly(one, words) ?? []].flat().join("=");
  const parameters = variables.filter(({ isParameter }) => isParameter);
  return name === "<module>"
    ? words.text("stepper.main")
    : html`<code>${name}(${parameters.map(argument).join(", ")})</code>`;
}

/** @param {Snapshot["returns"]} calls @param {Words} words */
const returned = (calls, words) =>
  calls.map(
    (call) =>
      html`<li class="returned">${callView(call, words)} ${call.value ? html`${words.text("stepper.returned")} <code>${inOneLine(call.value, words)}</code>` : words.text("stepper.ended")}</li>`,
  );

/** There is no later step to show these at. @param {Snapshot} snapshot @param {Words} words */
export const lastReturnList = ({ lastReturns }, words) =>
  lastReturns.length
    ? html`<figure class="calls"><figcaption>${words.text("stepper.after")}</figcaption><ol>${returned(lastReturns, words)}</ol></figure>`
    : nothing;

/** @param {Snapshot} snapshot @param {{ words: Words, onChoose(part: Part): void }} context */
export function callList({ calls, returns }, context) {
  const { words } = context;
  const [title, more] = [words.text("stepper.calls"), calls.length - MOST_CALLS];
  /** The innermost call's variables are in the table. @param {Call} call @param {number} place */
  const running = (call, place) => {
    const others = place ? call.variables.filter((one) => !one.isParameter || !briefly(one, words)) : [];
    /** @param {Variable} variable */
    const pair = (variable) =>
      html`<div><small>${variable.name}:</small> ${valueView(variable.value, undefined, { variable, path: [], name: variable.name }, context)}</div>`;
    return html`<li aria-current=${!place}>${callView(call, words)} <small>${words.text("program.line", { line: call.line })}</small>
      ${others.length ? html`<div class="values pairs">${others.map(pair)}</div>` : nothing}</li>`;
  };
  return html`<figure class="calls"><figcaption>${title}</figcaption>
    <ol aria-label=${title}>${returned(returns, words)}${calls.slice(-MOST_CALLS).reverse().map(running)}</ol>
    ${more > 0 ? aside(words.text("stepper.more", { count: more })) : nothing}</figure>`;
}
