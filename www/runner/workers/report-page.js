// A report as one HTML page, which needs nothing else and runs nothing.

import { escaped } from "../../share/escaped.js";

/**
 * Every text is already in the reader's language.
 * @typedef {object} ReportParts
 * @property {string} language
 * @property {string} title
 * @property {string[]} sentences
 * @property {{ title: string, text: string }} program
 * @property {{ line: number, text: string }[]} marks
 * @property {{ title: string, svg: string }} [board]
 * @property {{ title: string, text: string }[]} blocks
 * @property {string[]} notes
 * @property {import("#engine/stepjudge.js").Report} report
 */

/** In characters. The JSON has the whole of a longer text. */
const LONGEST = 20_000;
const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: #1c2330; background: #fff; font: 16px/1.5 system-ui, sans-serif }
h1 { font-size: 1.5rem } h2 { margin: 1.5rem 0 .4rem; font-size: 1rem } img { max-width: 100%; max-height: 32rem }
pre, table { box-sizing: border-box; width: 100%; margin: 0; background: #f4f6f9; font: 14px/1.45 ui-monospace, monospace }
pre { max-height: 30rem; padding: .5rem; overflow: auto } table { border-collapse: collapse; tab-size: 4 }
td { white-space: pre-wrap; overflow-wrap: anywhere } th { width: 1%; padding: 0 .8rem; color: #5b6575; font-weight: 400; text-align: right; vertical-align: top; user-select: none }
.marked { background: #ffe3e0 } .marked p { margin: .2rem 0; color: #9c1f14; font: 600 14px system-ui, sans-serif }
.blocks { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: 0 1rem } .note { color: #5b6575 }`;

/** The help for a mend is left out, so that the page gives away no more than the lines. @param {ReportParts} parts */
export function reportPage({ language, title, sentences, program, marks, board, blocks, notes, report }) {
  /** @param {string} code @param {number} place */
  const row = (code, place) => {
    const said = marks.filter(({ line }) => line === place + 1).map(({ text }) => `<p>${escaped(text)}</p>`);
    return `<tr${said.length ? ' class="marked"' : ""}><th>${place + 1}</th><td>${escaped(code)}${said.join("")}</td></tr>`;
  };
  /** @param {{ title: string, text: string }} block */
  const block = ({ title, text }) =>
    `<section><h2>${escaped(title)}</h2><pre>\n${escaped(text.slice(0, LONGEST))}${text.length > LONGEST ? "…" : ""}</pre></section>`;
  const picture =
    board && `<img alt="${escaped(board.title)}" src="data:image/svg+xml,${encodeURIComponent(board.svg)}">`;
  const json = JSON.stringify(report, (key, value) => (key === "help" ? undefined : value));
  return `<!doctype html>
<html lang="${escaped(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
<h1>${escaped(title)}</h1>
${sentences.map((text) => `<p>${escaped(text)}</p>`).join("\n")}
<h2>${escaped(program.title)}</h2>
<table>${program.text.trimEnd().split("\n").map(row).join("\n")}</table>
<div class="blocks">${blocks.map(block).join("\n")}</div>
${board ? `<h2>${escaped(board.title)}</h2>${picture}` : ""}
${notes.map((text) => `<p class="note">${escaped(text)}</p>`).join("\n")}
<script type="application/json" id="report">${json.replaceAll("<", "\\u003c")}</script>
</html>
`;
}
