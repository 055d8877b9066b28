// The markup that an author pastes into a problem page, and a whole page with one example.

import { escaped } from "./escaped.js";

/** @import { Shared } from "./link.js" */
/** @typedef {Shared & { compact?: boolean }} Example */

/** @param {Example} example @param {string} [src] The file that holds the input, if the element does not. */
function element({ problem, input, options, step, phase, lang, predict, compact }, src) {
  const attributes = Object.entries({ problem, ...options, step, phase, lang, src, predict, compact })
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escaped(value)}"`));
  return `<step-judge${attributes.join("")}>${src ? "" : `\n${escaped(input.trim())}\n`}</step-judge>`;
}

/** @param {string} script Its address. @param {Example} example @param {string} [src] */
export const scriptSnippet = (script, example, src) =>
  `<script src="${escaped(script)}"></script>\n${element(example, src)}`;

/** @param {string} site @param {string} fragment @param {boolean} isCompact */
export const frameSnippet = (site, fragment, isCompact) =>
  `<iframe src="${escaped(site)}frame.html${isCompact ? "?compact" : ""}${fragment}" sandbox="allow-scripts allow-downloads"
  title="stepjudge" ${isCompact ? 'width="320" height="380"' : 'width="100%" height="560"'} frameborder="0"></iframe>`;

/** @param {string} site @param {Record<string, string | undefined>} query */
export function judgeSnippet(site, query) {
  const given = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return `<iframe id="judge" src="${escaped(`${site}judge.html?${given}`)}" sandbox="allow-scripts allow-same-origin allow-downloads"
  title="stepjudge: test your program" width="100%" height="880" frameborder="0"></iframe>`;
}

/** It needs no other file, and no network. @param {string} code Of an embed script. @param {Example} example */
export const wholePage = (code, example) =>
  `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>stepjudge</title>
<style>body { max-width: 960px; margin: 12px auto; padding: 0 12px }</style>
${element(example)}
<script>${code.replace(/<(?=!--)/g, "\\x3c")}</script>
`;
