// Starts Clang, and calls it.

import { unpack } from "../unpack.js";
import { combined, compiling, linking, stepping } from "./flags.js";
import { load, Workspace } from "./tool.js";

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

/** @type {Blob} */
let packedHeader;
/** @type {Promise<ArrayBuffer> | undefined} */
let precompiled;

/** @param {import("../types.js").Toolchain} toolchain */
export async function start(toolchain) {
  packedHeader = toolchain[PRECOMPILED];
  await load(toolchain);
}

/** For the build. @param {import("../types.js").Settings} settings */
export async function precompile(settings) {
  const header = ["-x", "c++-header", "/usr/include/c++/v1/bits/stdc++.h"];
  // Otherwise the templates that the headers themselves use are instantiated again for every program.
  const once = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  const args = [...compiling(settings, "cpp"), ...once, ...header, "-o", PRECOMPILED];
  const workspace = new Workspace({});
  if (!(await workspace.runClang(["clang++", ...args]))) throw new Error(workspace.said);
  return workspace.read(PRECOMPILED);
}

/**
 * @param {Pick<import("../types.js").Compile, "source" | "language"> & Partial<import("../types.js").Compile>} order
 * @param {import("../types.js").Settings} settings
 */
export async function compile(
  { source, language, prelude = "", hasAllHeaders, isPermissive, isCombined, isHelper },
  settings,
  isForStepping = false,
) {
  const file = `program.${language}`;
  /** @type {import("./tool.js").Files} */
  const files = { "prelude.h": prelude, [file]: source };
  const args = [
    ...compiling(settings, language, !isCombined && !isHelper),
    ...(isPermissive ? ["-Wno-return-mismatch"] : []),
  ];
  if (hasAllHeaders) {
    precompiled ??= unpack(packedHeader).arrayBuffer();
    files[PRECOMPILED] = new Uint8Array(await precompiled);
    args.push("-Xclang", "-fno-validate-pch", "-include-pch", PRECOMPILED);
    for (const [name, sign] of RARE_HEADERS) if (sign.test(source)) args.push("-include", name);
  }
  if (isCombined) args.push(...combined(source));
  if (isHelper) args.push("-g0");
  if (isForStepping) args.push(...stepping(source, language));
  args.push("-include", "growth.h", "-include", "prelude.h", file, ...linking(settings), "-o", "program");
  const workspace = new Workspace(files);
  const isBuilt = await workspace.runClang([language === "c" ? "clang" : "clang++", ...args]);
  return { binary: isBuilt ? workspace.read("program") : undefined, said: workspace.said };
}
