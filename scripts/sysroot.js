// Clang's headers and libraries as the page needs them: without what no solution can use, and with checks
// in the containers.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTar, parseTar } from "nanotar";
import { checks } from "../www/runner/workers/checks.js";
import { fail, root } from "./shell.js";

const UNUSED =
  /^share|^include\/(?:c\+\+\/v1\/__cxx03|cuda|fuzzer|hlsl|llvm_|openmp|opencl|orc|ppc|profile|sanitizer|hexagon|hvx|altivec|\w*intrin\w*\.h|__clang)|\.(?:so|modulemap|imp)$|wasm_simd128|profile\.a$/;

/** The comment in which a header of the library lists what it declares. */
const SYNOPSIS = /^\/\*\s+[\w<>. ]*synopsis[\s\S]*?\*\//m;

/** @param {string} name */
const own = (name) => readFileSync(join(root, "www/runner/clang/include", name), "utf8");

/** Each must find something to change. @type {[RegExp, (text: string) => string][]} */
const PATCHES = [
  [/^include\/c\+\+\/v1\/__assert$/, (text) => text + own("checks.h")],
  [
    /^include\/c\+\+\/v1\/(?:__vector\/vector(?:_bool)?\.h|deque|array|string)$/,
    (text) =>
      text
        .replace(
          /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+) <(=?) (size\(\)|_Size), "[^"]*"\)/g,
          (_, index, orEqual, size) => `_STEPJUDGE_INDEX(${index}, ${size}${orEqual && " + 1"})`,
        )
        .replace(/_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(!empty\(\), "[^"]*"\)/g, "_STEPJUDGE_NOT_EMPTY()"),
  ],
  [
    /^include\/c\+\+\/v1\/istream$/,
    (text) =>
      text
        .replace(/^_LIBCPP_BEGIN_NAMESPACE_STD/m, "#include <cstdio>\n#include <cstdlib>\n$&")
        .replace(/^extern template class .* basic_istream<char>;/m, (line) => `${own("reading.h")}${line}`),
  ],
  [
    /^include\/c\+\+\/v1\/iostream$/,
    (text) =>
      text.replace(
        /^extern .* istream cin;/m,
        "$&\ninline const bool __stepjudge_is_set = (__stepjudge_stdin = cin.rdbuf());",
      ),
  ],
];

/** @param {string} original The path of the package's own archive. */
export function makeSysroot(original) {
  const entries = parseTar(new Uint8Array(readFileSync(original))).filter(({ name }) => !UNUSED.test(name));
  const patched = entries.map(({ name, data, text, type }) => {
    const patch = PATCHES.find(([pattern]) => pattern.test(name))?.[1];
    if (patch && patch(text) === text) fail(`Clang's ${name} has changed, and its patch no longer fits.`);
    if (type === "directory") return { name };
    const isHeader = name.startsWith("include/c++/");
    return { name, data: isHeader ? (patch?.(text) ?? text).replace(SYNOPSIS, "") : (data ?? "") };
  });
  const files = [
    ...patched,
    { name: "include/c++/v1/bits" },
    { name: "include/c++/v1/bits/stdc++.h", data: readFileSync(join(root, "src/compile/all.h")) },
    { name: "include/growth.h", data: own("growth.h") },
    { name: "include/stepping.h", data: own("stepping.h") },
    { name: "lib/imports.txt", data: Object.keys(checks(() => new ArrayBuffer(0), {})).join("\n") },
  ];
  return createTar(files, { attrs: { mtime: 0 } });
}
