// A statement in Markdown, as text with simple formatting. Nothing in it can run or be loaded.

import { Marked } from "marked";
import { html } from "../common.js";
import { formulaToken, readable } from "./formula.js";

/** @import { Token, Tokens } from "marked" */

/** In characters. A longer one is shown as it is written. */
const LONGEST = 50_000;
const markdown = new Marked({ extensions: [formulaToken] });

/** With its limits. @param {import("#engine/stepjudge.js").Definition} definition @param {import("../state/index.js").Words} words */
export const statementOf = (definition, words) => html`${formatted(definition.statement)}${termsOf(definition, words)}`;

/** @param {import("#engine/stepjudge.js").Definition} definition @param {import("../state/index.js").Words} words */
export function termsOf({ settings: { seconds, timeRule, megabytes, files } }, words) {
  const streams = files
    ? words.text("own.files.named", { input: files[0], output: files[1] })
    : words.text("own.files.standard");
  const more = timeRule ? words.text("own.limits.more") : "";
  return html`<p class="aside">${words.text("own.limits", { seconds, megabytes })} ${more} ${streams}</p>`;
}

/** @param {string} text */
export const formatted = (text) =>
  html`<div class="statement">${text.length > LONGEST ? html`<pre>${text}</pre>` : markdown.lexer(withDrawingsKept(text)).map(shown)}</div>`;

/**
 * Two or more lines in a row with no letters are a drawing or an example, which Markdown would take for lists and rules.
 * Code that is fenced already, and tables, are left alone.
 * @param {string} text
 */
const withDrawingsKept = (text) =>
  text.replace(/^(```|~~~)[\s\S]*?^\1|(?:^(?=.*\S)[^\p{L}|`~\n]+(?:\n|$(?![\s\S]))){2,}/gmu, (block, fence) =>
    fence ? block : `\n\`\`\`\n${block.trimEnd()}\n\`\`\`\n`,
  );

/** @param {Token} token @param {number} [place] @param {Token[]} [all] It and those beside it. @returns {unknown} */
function shown(token, place = 0, all = []) {
  // As in `a*b*c`.
  if (["em", "strong"].includes(token.type) && /[\w)]$/.test(all[place - 1]?.raw ?? "")) return token.raw;
  const inner = "tokens" in token && token.tokens ? token.tokens.map(shown) : "text" in token ? token.text : "";
  /** @param {Tokens.TableCell[]} cells */
  const row = (cells) => html`<tr>${cells.map(({ tokens }) => html`<td>${tokens.map(shown)}</td>`)}</tr>`;
  switch (token.type) {
    case "heading":
      return html`<h3>${inner}</h3>`;
    case "paragraph":
    case "html":
      return token.type === "html" && !token.block ? inner : html`<p>${inner}</p>`;
    case "code":
      return html`<pre>${inner}</pre>`;
    case "codespan":
      return html`<code>${inner}</code>`;
    case "formula":
      return readable(token.text) ?? token.raw;
    case "strong":
      return html`<b>${inner}</b>`;
    case "em":
      return html`<i>${inner}</i>`;
    case "br":
      return html`<br>`;
    case "list": {
      const items = token.items.map((/** @type {Token} */ item) => html`<li>${shown(item)}</li>`);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "table":
      return html`<table>${[token.header, ...token.rows].map(row)}</table>`;
    default:
      return inner;
  }
}
