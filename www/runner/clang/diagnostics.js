// Reads what Clang and its linker say.

/**
 * @typedef {object} Diagnostic
 * @property {boolean} isError
 * @property {number | null} line Of the user's source.
 * @property {string} text
 * @property {{ line: number, from: number, to: number, text: string }} [fix] Its columns count bytes, from 1.
 */

/** @param {string} said @param {string} file The source's name. */
export function diagnosticsIn(said, file) {
  /** @type {Diagnostic[]} */
  const all = [];
  // Clang gives its fixes only with the lines that it quotes, which are left out here.
  for (const entry of said.split("\n").filter((entry) => !/^ *\d* \|/.test(entry))) {
    const last = all.at(-1);
    const [, place, number, kind, text] =
      entry.match(/^(.*?):(?:(\d+):\d+:)? (?:fatal )?(error|warning|note): (.*)/) ?? [];
    const line = place === file ? Number(number) : null;
    const fix = entry.match(/^fix-it:"(.*)":\{(\d+):(\d+)-\2:(\d+)\}:"(.*)"$/);
    if (kind === "note" && last) {
      // An error within the library is put to the line that led there.
      last.line ??= line;
    } else if (kind && kind !== "note") {
      all.push({
        isError: kind === "error",
        line,
        text: text.replace(/ \[-W[^\]]*\]$/, "").replace(/^\/tmp\/\S+: /, ""),
      });
    } else if (last && fix?.[1] === file) {
      last.fix ??= { line: Number(fix[2]), from: Number(fix[3]), to: Number(fix[4]), text: fix[5] };
    }
  }
  return all;
}
