// Changes a C or C++ source so that it means here what it means to GCC on a 64-bit judge. Its lines keep their numbers.

/** A comment, a character or a string, in none of which code is looked for. */
const NOT_CODE = String.raw`\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"`;

/** @type {[RegExp, string][]} */
const CHANGES = [
  // `long` has 32 bits here.
  [/(?<!\blong\s+(?:unsigned\s+|int\s+)?)\blong\b(?!\s+(?:unsigned\s+|int\s+)?(?:long|double)\b)/g, "long long"],
  [/(?<![\w.]|[\d.][eE][-+])((?:\d+|0[xX][\da-fA-F]+)[uU]?)[lL]\b/g, "$1LL"],
  [/\b(U?)LONG_(MAX|MIN)\b/g, "$1LLONG_$2"],
  // The library has its own of these names, for its own use.
  [/\b__(gcd|lg)\b/g, "__stepjudge_$1"],
  [/^(\s*)main\s*\(/gm, "$1int main("],
];

/** @param {string} source */
export function forClang(source) {
  const parts = source.split(new RegExp(`(${NOT_CODE})`));
  /** @param {string} part @param {number} place */
  const changed = (part, place) => {
    if (place % 2) return part.startsWith('"') ? part.replace(/(%[-+\d]*)(?:l|I64)([diux])/g, "$1ll$2") : part;
    return CHANGES.reduce((code, [pattern, text]) => code.replace(pattern, text), part);
  };
  return parts.map(changed).join("");
}

/** GCC fills an array of a variable size with zeros on request. @param {string} statement */
function withZeroing(statement) {
  let zeroing = "";
  const bare = statement.replace(
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g,
    (_, name, sizes) => {
      zeroing += ` __builtin_memset(${name}, 0, sizeof ${name});`;
      return name + sizes;
    },
  );
  return bare + zeroing;
}

/** The source with its own uses of some names of the library renamed. @param {string} source @param {string[]} names */
export function renamed(source, names) {
  const own = new RegExp(
    String.raw`(?<!std::|#\s*include\s*<)\b(?:${names.join("|")})\b(?!(?<=(?:\.|->)\w+)\s*\()`,
    "g",
  );
  const parts = source.split(new RegExp(`(${NOT_CODE})`));
  return parts.map((part, place) => (place % 2 ? part : part.replace(own, "$&_"))).join("");
}

/**
 * The source with what only GCC forgives put right, going by what Clang said of it.
 * @param {string} source
 * @param {import("./diagnostics.js").Diagnostic[]} diagnostics
 */
export function mended(source, diagnostics) {
  const lines = source.split("\n");
  for (const { line, text, fix } of [...diagnostics].reverse()) {
    if (!line) continue;
    if (text.startsWith("variable-sized object may not be initialized")) {
      lines[line - 1] = lines[line - 1].replace(/[^;]*;/g, withZeroing);
    } else if (/^(?:unknown type name|use of undeclared identifier) 'u(?:int|short)'/.test(text)) {
      lines[line - 1] = lines[line - 1].replace(/\bu(int|short)\b/g, "unsigned $1");
    } else if (fix && /^format specifies type '[^'*]*'/.test(text)) {
      // On a 64-bit computer every number that printf is given takes the same room, so any format reads a small one.
      const bytes = new TextEncoder().encode(lines[fix.line - 1]);
      const [before, after] = [bytes.slice(0, fix.from - 1), bytes.slice(fix.to - 1)];
      const isWhole = /[diu]$/.test(fix.text) && !/double|float/.test(text);
      if (isWhole) lines[fix.line - 1] = new TextDecoder().decode(before) + fix.text + new TextDecoder().decode(after);
    }
  }
  return lines.join("\n");
}
