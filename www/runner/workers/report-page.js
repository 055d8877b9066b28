// A report, or pupils' sheets, as one HTML page that needs nothing else and runs nothing.

import { escaped } from "../../share/escaped.js";

/** Every text is already in the reader's language. @typedef {{ title: string, text: string }} Block */
/**
 * What is said of one program.
 * @typedef {object} Section
 * @property {string} title
 * @property {string[]} sentences
 * @property {Block} [comment] The teacher's.
 * @property {Block} [program]
 * @property {{ line: number, text: string }[]} marks
 * @property {Block[]} blocks
 */
/** @typedef {Section & { language: string, board?: { title: string, svg: string }, notes: string[], report: import("#engine/stepjudge.js").Report }} ReportParts */
/** One pupil's. @typedef {{ title: string, lead: string, sections: Section[], notes: string[] }} Sheet */

/** In characters. The JSON has the whole of a longer text. */
const LONGEST = 20_000;
const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: #1c2330; background: #fff; font: 16px/1.5 system-ui, sans-serif }
h1 { margin-bottom: 0; font-size: 1.5rem } h2, h3 { margin: 1rem 0 .4rem; font-size: 1rem; break-after: avoid } p { margin: .4rem 0 } img { max-width: 100%; max-height: 32rem }
pre, table { box-sizing: border-box; width: 100%; margin: 0; background: #f4f6f9; font: 14px/1.45 ui-monospace, monospace }
pre { max-height: 30rem; padding: .5rem; overflow: auto } table { border-collapse: collapse; tab-size: 4 }
td { white-space: pre-wrap; overflow-wrap: anywhere } th { width: 1%; padding: 0 .8rem; color: #5b6575; font-weight: 400; text-align: right; vertical-align: top; user-select: none }
.marked { background: #ffe3e0 } .marked p { margin: .2rem 0; color: #9c1f14; font: 600 14px system-ui, sans-serif }
.blocks { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: 0 1rem } .note { color: #5b6575 }
article > h2 { margin-top: 1.5rem; padding-top: .8rem; border-top: 1px solid #c9cfdb; font-size: 1.2rem } article + article { break-before: page }
blockquote { margin: .6rem 0; padding: .4rem .8rem; border-left: 4px solid #3553d4; background: #eef1fd; white-space: pre-wrap }
@media print { body { margin: 0; font-size: 10pt; print-color-adjust: exact } pre, table, .marked p { font-size: 9pt } pre { max-height: 16em; overflow: hidden; white-space: pre-wrap } tr, section { break-inside: avoid } }`;

/** @param {string} language @param {string} title @param {string} body */
const page = (language, title, body) => `<!doctype html>
<html lang="${escaped(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
${body}
</html>
`;

/** @param {string[]} texts */
const paragraphs = (texts, attributes = "") =>
  texts.map((text) => text && `<p${attributes}>${escaped(text)}</p>`).join("\n");

/** @param {Section} section @param {number} level Of its heading. */
function sectionOf({ title, sentences, comment, program, marks, blocks }, level) {
  const heading = (/** @type {string} */ text, at = level + 1) => `<h${at}>${escaped(text)}</h${at}>`;
  /** @param {string} code @param {number} place */
  const row = (code, place) => {
    const said = marks.filter(({ line }) => line === place + 1).map(({ text }) => text);
    return `<tr${said.length ? ' class="marked"' : ""}><th>${place + 1}</th><td>${escaped(code)}${paragraphs(said)}</td></tr>`;
  };
  /** @param {Block} block */
  const block = ({ title, text }) =>
    `<section>${heading(title)}<pre>\n${escaped(text.slice(0, LONGEST))}${text.length > LONGEST ? "…" : ""}</pre></section>`;
  return `${heading(title, level)}
${comment ? `<blockquote><b>${escaped(comment.title)}</b> ${escaped(comment.text)}</blockquote>` : ""}
${paragraphs(sentences)}
${program ? `${heading(program.title)}<table>${program.text.trimEnd().split("\n").map(row).join("\n")}</table>` : ""}
<div class="blocks">${blocks.map(block).join("\n")}</div>`;
}

/** The help for a mend is left out, so that the page gives away no more than the lines. @param {ReportParts} parts */
export function reportPage({ language, board, notes, report, ...section }) {
  const picture =
    board && `<img alt="${escaped(board.title)}" src="data:image/svg+xml,${encodeURIComponent(board.svg)}">`;
  const json = JSON.stringify(report, (key, value) => (key === "help" ? undefined : value));
  const body = `${sectionOf(section, 1)}
${board ? `<h2>${escaped(board.title)}</h2>${picture}` : ""}
${paragraphs(notes, ' class="note"')}
<script type="application/json" id="report">${json.replaceAll("<", "\\u003c")}</script>`;
  return page(language, section.title, body);
}

/** In print, each starts a page. @param {string} language @param {string} title @param {Sheet[]} sheets */
export function sheetsPage(language, title, sheets) {
  /** @param {Sheet} sheet */
  const article = ({ title, lead, sections, notes }) => `<article><h1>${escaped(title)}</h1>${paragraphs([lead])}
${sections.map((section) => sectionOf(section, 2)).join("\n")}
${paragraphs(notes, ' class="note"')}</article>`;
  return page(language, title, sheets.map(article).join("\n"));
}
