// Starts Clang, and calls it.

import { commands, runLLVM } from "@yowasp/clang";
import { fetch, fetchFrom } from "../toolchain-fetch.js";
import { diagnosticsIn } from "./diagnostics.js";
import { compiling, LINKING } from "./flags.js";
import { call } from "./tool.js";

/** `bits/stdc++.h`, which takes many seconds to compile. */
export const PRECOMPILED = "all.pch";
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

/** @type {Promise<Uint8Array> | undefined} */
let precompiled;

/** @param {import("../types.js").Toolchain} toolchain */
export async function start(toolchain) {
  fetchFrom(toolchain);
  await runLLVM(undefined, undefined, { fetchProgress() {} });
}

/** For the build. @param {import("../types.js").Adapted} blank */
export async function precompile(blank) {
  const header = ["-x", "c++-header", "/usr/include/c++/v1/bits/stdc++.h"];
  // Otherwise the templates that the headers themselves use are instantiated again for every program.
  const once = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  const args = [...compiling(blank, "cpp"), ...once, ...header, "-o", PRECOMPILED];
  const { files, said } = await call(commands["clang++"], args, {});
  if (!files) throw new Error(said);
  return /** @type {Uint8Array} */ (files[PRECOMPILED]);
}

/**
 * @param {import("../types.js").Adapted} adapted
 * @param {"c" | "cpp"} language
 * @param {boolean} hasAllHeaders Whether the whole library is included first.
 */
export async function runClang(adapted, language, hasAllHeaders) {
  const [{ source, prelude, headers }, file] = [adapted, `program.${language}`];
  /** @type {import("@yowasp/clang").Tree} */
  const tree = { ...Object.fromEntries(headers), "habits.h": prelude, [file]: source };
  const args = [...compiling(adapted, language), "-I."];
  if (hasAllHeaders && language === "c") {
    args.push(...["stdio", "stdlib", "string", "math", "ctype"].flatMap((name) => ["-include", `${name}.h`]));
  } else if (hasAllHeaders) {
    precompiled ??= fetch(PRECOMPILED).then(async (file) => new Uint8Array(await file.arrayBuffer()));
    tree[PRECOMPILED] = await precompiled;
    args.push("-Xclang", "-fno-validate-pch", "-include-pch", PRECOMPILED);
    for (const [name, sign] of RARE_HEADERS) if (sign.test(source)) args.push("-include", name);
  }
  args.push("-include", "stepjudge.h", "-include", "habits.h", file, ...LINKING, "-o", "program");
  const { files, said } = await call(commands[language === "c" ? "clang" : "clang++"], args, tree);
  const binary = /** @type {Uint8Array | undefined} */ (files?.program)?.slice();
  return { source, binary, said, diagnostics: diagnosticsIn(said, file) };
}
