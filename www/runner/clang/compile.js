// Compiles a source that was written for GCC, in as many attempts as that takes.

import { inPlainWords } from "../plain-words.js";
import { forClang, mended, renamed } from "./dialect.js";
import { runClang } from "./driver.js";

export { PRECOMPILED, precompile, start } from "./driver.js";

/** @import { Adapted, Remark } from "../types.js" */
/** @typedef {Awaited<ReturnType<typeof runClang>>} Made */
/** @typedef {(source: string, hasAllHeaders: boolean) => Promise<Made>} Attempt */

const ALL_HEADERS = /^\s*#\s*include\s*[<"]bits[/\\]stdc\+\+\.h[>"]/m;
/** A header of C++'s own library, which is far larger than those that it has from C. */
const LARGE_HEADER = /^\s*#\s*include\s*<(?!c)\w+>/m;
const UNKNOWN_NAME = /^(?:use of undeclared|no (?:member|template|type) named|unknown type|implicit instantiation)/;
const TAKEN_NAME = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;

/** @param {Made} made */
const errorsOf = ({ diagnostics }) => diagnostics.filter(({ isError }) => isError);

/**
 * @param {Adapted} adapted
 * @param {"c" | "cpp"} language
 * @returns {Promise<{ binary?: Uint8Array, remarks: Remark[], said: string }>} The remarks are errors if there is no binary.
 */
export async function compile(adapted, language) {
  const { source } = adapted;
  // The linker does not mind.
  if (!/\bmain\b/.test(source))
    return { remarks: [inPlainWords({ line: null, text: "undefined symbol: main" })], said: "" };
  /** @type {Attempt} */
  const attempt = (source, hasAllHeaders) => runClang({ ...adapted, source }, language, hasAllHeaders);

  // All the headers, precompiled, take less time than one does afresh.
  const hasAll = language === "cpp" && (ALL_HEADERS.test(source) || LARGE_HEADER.test(source));
  let made = await attempt(forClang(source), hasAll);
  const text = mended(made.source, made.diagnostics);
  if (text !== made.source) made = await attempt(text, hasAll);
  // WebAssembly cannot call a function by a guess at its type, as C does where a header is missing.
  if (language === "c" && made.diagnostics.some(({ text }) => text.startsWith("function signature mismatch"))) {
    const declared = await attempt(text, true);
    made = declared.binary ? declared : made;
  }
  /** @type {Remark[]} */
  let notes = [];
  if (language === "cpp" && !ALL_HEADERS.test(source)) [made, notes] = await withGccsNames(made, hasAll, attempt);

  const { binary, said } = made;
  return {
    binary,
    said,
    remarks: binary ? notes : errorsOf(made).map(({ line, text }) => inPlainWords({ line, text })),
  };
}

/**
 * Tries again, if the errors may come from the headers bringing in other names than GCC's do.
 * @param {Made} made
 * @param {boolean} hadAll
 * @param {Attempt} attempt
 * @returns {Promise<[Made, Remark[]]>}
 */
async function withGccsNames(made, hadAll, attempt) {
  const isAny = (/** @type {RegExp} */ pattern) => errorsOf(made).some(({ text }) => pattern.test(text));
  const hasAll = hadAll || isAny(UNKNOWN_NAME);
  if (hasAll !== hadAll) made = await attempt(made.source, hasAll);
  /** @type {Remark[]} */
  const notes = [];
  // Clang names only the first clash in a statement.
  for (let round = 0; round < 4; round++) {
    const clashes = errorsOf(made).flatMap(({ line, text }) => {
      const name = text.match(TAKEN_NAME)?.slice(1).join("");
      return name && !name.endsWith("_") ? { line, text, key: "compile.renamed", args: { name } } : [];
    });
    const names = [...new Set(clashes.map(({ args }) => args.name))];
    if (!names.length) break;
    const other = await attempt(renamed(made.source, names), hasAll);
    // A clash that renaming does not end is between the program's own names.
    if (errorsOf(other).some(({ text }) => names.some((name) => text.includes(`'${name}_'`)))) break;
    made = other;
    notes[0] ??= clashes[0];
  }
  const bare = hadAll && isAny(/ambiguous|^redefinition/) ? await attempt(made.source, false) : null;
  return [bare?.binary ? bare : made, notes];
}
