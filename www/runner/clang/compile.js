// Compiles a source to WebAssembly, and finds the line of a place in the result.

import { commands, Exit, runLLVM } from "@yowasp/clang";
import { fetch, fetchFrom } from "../pack-fetch.js";
import { inPlainWords } from "../plain-words.js";
import { diagnosticsIn } from "./diagnostics.js";
import { forClang, mended, renamed } from "./dialect.js";
import { COMPILING, LINKING } from "./flags.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Adapted, Remark } from "../types.js" */

const ALL_HEADERS = /^\s*#\s*include\s*[<"]bits[/\\]stdc\+\+\.h[>"]/m;
/** The headers that are left out of the precompiled one, to keep it small, and the signs of their use. */
const RARE_HEADERS = Object.entries({
  bitset: /bitset/,
  chrono: /chrono/,
  complex: /complex/,
  forward_list: /forward_list/,
  functional: /\b(?:function|greater|less|hash|bind|plus)\b/,
  iomanip: /\bset(?:w|fill|precision)\b/,
  list: /\blist\s*</,
  memory: /_ptr\b|make_(?:unique|shared)/,
  optional: /optional/,
  random: /mt19937|_distribution|random_(?:device|engine)/,
  sstream: /stringstream/,
  unordered_map: /unordered_(?:multi)?map/,
  unordered_set: /unordered_(?:multi)?set/,
  valarray: /valarray/,
  variant: /variant/,
});
/** A header of C++'s own library, which is far larger than those that it has from C. */
const LARGE_HEADER = /^\s*#\s*include\s*<(?!c)\w+>/m;
/** GCC's headers bring in other names than these do: some that are missing here, and not some that clash. */
const UNKNOWN_NAME = /^(?:use of undeclared|no (?:member|template|type) named|unknown type|implicit instantiation)/;
const TAKEN_NAME = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;

/** `bits/stdc++.h`, which takes many seconds to compile. */
export const PRECOMPILED = "all.pch";

/** @type {Promise<Uint8Array> | undefined} */
let precompiled;

/** @param {import("../types.js").Pack} pack */
export async function start(pack) {
  fetchFrom(pack);
  await runLLVM(undefined, undefined, { fetchProgress() {} });
}

/** For the build. */
export async function precompile() {
  const args = [...COMPILING.cpp, "-Xclang", "-fno-pch-timestamp", "-x", "c++-header"];
  const { files, said } = await call(
    commands["clang++"],
    [...args, "/usr/include/c++/v1/bits/stdc++.h", "-o", PRECOMPILED],
    {},
  );
  if (!files) throw new Error(said);
  return /** @type {Uint8Array} */ (files[PRECOMPILED]);
}

async function withPrecompiled() {
  precompiled ??= fetch(PRECOMPILED).then(async (file) => new Uint8Array(await file.arrayBuffer()));
  return { [PRECOMPILED]: await precompiled };
}

/**
 * Runs a tool, and gives its files unless it failed.
 * @param {import("@yowasp/clang").Command} tool
 * @param {string[]} args
 * @param {Tree} files
 */
async function call(tool, args, files) {
  const decoder = new TextDecoder();
  let said = "";
  /** @param {Uint8Array | null} bytes */
  const hear = (bytes) => {
    if (bytes && said.length < 1 << 20) said += decoder.decode(bytes, { stream: true });
  };
  try {
    return { files: await tool(args, files, { stdout: hear, stderr: hear, decodeASCII: false }), said };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { said };
  }
}

/**
 * @param {Pick<Adapted, "source" | "prelude" | "headers">} adapted
 * @param {"c" | "cpp"} language
 * @returns {Promise<{ binary?: Uint8Array, remarks: Remark[] }>} The remarks are errors if there is no binary.
 */
export async function compile({ source, prelude, headers }, language) {
  // The linker does not mind.
  if (!/\bmain\b/.test(source)) return { remarks: [inPlainWords({ line: null, text: "undefined symbol: main" })] };
  const file = `program.${language}`;
  /** @param {string} text @param {boolean} hasAllHeaders */
  const attempt = async (text, hasAllHeaders) => {
    const rare = RARE_HEADERS.filter(([, sign]) => hasAllHeaders && sign.test(text)).map(([name]) => name);
    const included = [...rare, "stepjudge.h", "habits.h"].flatMap((name) => ["-include", name]);
    const includes = [...(hasAllHeaders ? ["-include-pch", PRECOMPILED] : []), ...included];
    const args = [...COMPILING[language], "-Xclang", "-fno-validate-pch", ...includes, "-I.", file, ...LINKING];
    const tree = {
      ...Object.fromEntries(headers),
      "habits.h": prelude,
      [file]: text,
      ...(hasAllHeaders && (await withPrecompiled())),
    };
    const { files, said } = await call(
      commands[language === "c" ? "clang" : "clang++"],
      [...args, "-o", "program"],
      tree,
    );
    return {
      binary: /** @type {Uint8Array | undefined} */ (files?.program)?.slice(),
      diagnostics: diagnosticsIn(said, file),
    };
  };

  /** @param {Awaited<ReturnType<typeof attempt>>} made */
  const errorsOf = ({ diagnostics }) => diagnostics.filter(({ isError }) => isError);

  // All the headers, precompiled, take less time than one does afresh. So they are tried first.
  const own = forClang(source);
  let hasAll = language === "cpp" && (ALL_HEADERS.test(source) || LARGE_HEADER.test(source));
  let made = await attempt(own, hasAll);
  let text = mended(own, made.diagnostics);
  if (text !== own) made = await attempt(text, hasAll);
  const mayDiffer = language === "cpp" && !ALL_HEADERS.test(source);
  if (mayDiffer && !hasAll && errorsOf(made).some(({ text }) => UNKNOWN_NAME.test(text))) {
    hasAll = true;
    made = await attempt(text, hasAll);
  }
  /** @type {Remark[]} */
  const notes = [];
  // Clang names only the first clash in a statement.
  for (let round = 0; mayDiffer && round < 4; round++) {
    const clashes = errorsOf(made).flatMap(({ line, text }) => {
      const name = text.match(TAKEN_NAME)?.slice(1).join("");
      return name && !name.endsWith("_") ? { line, text, key: "compile.renamed", args: { name } } : [];
    });
    if (!clashes.length) break;
    text = renamed(text, [...new Set(clashes.map(({ args }) => args.name))]);
    const other = await attempt(text, hasAll);
    // A clash that renaming does not end is between the program's own names.
    if (errorsOf(other).some(({ text }) => clashes.some(({ args }) => text.includes(`'${args.name}_'`)))) break;
    made = other;
    notes.push(clashes[0]);
  }

  const { binary, diagnostics } = made;
  const remarks = diagnostics
    .filter(({ isError }) => isError || binary)
    .map(({ line, text }) => inPlainWords({ line, text }));
  return {
    binary,
    remarks: binary ? [...notes.slice(0, 1), ...remarks.filter(({ key, line }) => key && line)] : remarks,
  };
}

/**
 * The innermost line of the source among some places in a binary, or null.
 * @param {Uint8Array} binary
 * @param {string[]} offsets
 */
export async function lineOf(binary, offsets) {
  if (!offsets.length) return null;
  const addresses = offsets.map((offset) => String(Number(offset) - codeStart(binary)));
  const { said } = await call(runLLVM, ["symbolizer", "--obj=program", ...addresses], { program: binary });
  return Number(said.match(/\bprogram\.c(?:pp)?:([1-9]\d*)/)?.[1]) || null;
}

/** A browser counts offsets from the start of a binary, and debugging data from that of its code. @param {Uint8Array} binary */
function codeStart(binary) {
  const [HEADER, CODE] = [8, 10];
  for (let at = HEADER; at < binary.length; ) {
    const section = binary[at++];
    let size = 0;
    for (let weight = 1, more = true; more; weight *= 128) {
      more = binary[at] >= 128;
      size += (binary[at++] % 128) * weight;
    }
    if (section === CODE) return at;
    at += size;
  }
  return 0;
}
