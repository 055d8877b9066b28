// Starts Clang, and calls it.

import { commands, runLLVM } from "@yowasp/clang";
import { fetch, fetchFrom } from "../toolchain-fetch.js";
import { combined, compiling, linking, stepping } from "./flags.js";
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

/** For the build. @param {import("../types.js").Settings} settings */
export async function precompile(settings) {
  const header = ["-x", "c++-header", "/usr/include/c++/v1/bits/stdc++.h"];
  // Otherwise the templates that the headers themselves use are instantiated again for every program.
  const once = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  const args = [...compiling(settings, "cpp"), ...once, ...header, "-o", PRECOMPILED];
  const { files, said } = await call(commands["clang++"], args, {});
  if (!files) throw new Error(said);
  return /** @type {Uint8Array} */ (files[PRECOMPILED]);
}

/**
 * @param {Pick<import("../types.js").Compile, "source" | "language"> & Partial<import("../types.js").Compile>} order
 * @param {import("../types.js").Settings} settings
 */
export async function compile(
  { source, language, prelude = "", hasAllHeaders, isPermissive, isCombined },
  settings,
  isForStepping = false,
) {
  const file = `program.${language}`;
  /** @type {import("@yowasp/clang").Tree} */
  const tree = { "prelude.h": prelude, [file]: source };
  const args = [...compiling(settings, language, !isCombined), ...(isPermissive ? ["-Wno-return-mismatch"] : [])];
  if (hasAllHeaders) {
    precompiled ??= fetch(PRECOMPILED).then(async (file) => new Uint8Array(await file.arrayBuffer()));
    tree[PRECOMPILED] = await precompiled;
    args.push("-Xclang", "-fno-validate-pch", "-include-pch", PRECOMPILED);
    for (const [name, sign] of RARE_HEADERS) if (sign.test(source)) args.push("-include", name);
  }
  if (isCombined) args.push(...combined(source));
  if (isForStepping) args.push(...stepping(source, language));
  args.push("-include", "prelude.h", file, ...linking(settings), "-o", "program");
  const { files, said } = await call(commands[language === "c" ? "clang" : "clang++"], args, tree);
  return { binary: /** @type {Uint8Array | undefined} */ (files?.program)?.slice(), said };
}
