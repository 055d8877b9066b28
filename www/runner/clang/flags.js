// How Clang is called, beyond what the command line's compilers are asked too. The build makes the
// precompiled header with the same flags.

/** @import { Settings } from "../types.js" */

/** They make Clang take what GCC takes. There is no catching here: a program runs until it really throws. */
const CPP = [
  ...["-fexceptions", "-fignore-exceptions", "-Wno-c++11-narrowing", "-Wno-register"],
  ...["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
];

/** @param {Settings} settings @param {string} language */
export const compiling = ({ c, cpp, checks }, language, hasChecks = true) => [
  ...(language === "c" ? c : [...cpp, ...CPP]),
  ...["-O1", "-gline-tables-only", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-Werror=unicode-whitespace"],
  // A fault is logged and the program goes on, as it would on a judge.
  ...(hasChecks ? ["", "-recover"] : []).flatMap((kind) => ["-Xclang", `-fsanitize${kind}=array-bounds,${checks}`]),
  ...["-fno-strict-return", "-fno-color-diagnostics", "-fdiagnostics-parseable-fixits", "-ferror-limit=40"],
];

/** Added after the flags of `compiling` for a program that is stepped through. The precompiled header still fits. @param {string} source @param {string} language */
export const stepping = (source, language) => [
  ...["-O0", "-gdwarf-4", "-g", "-fstandalone-debug", "-include", "stepping.h"],
  "-Wl,--export=fflush,--export=__stack_pointer",
  ...(language === "c" ? [] : ["-Wl,--wrap=_ZNSt3__28ios_base4initEPv"]),
  // A program's own `fread` may need all that it asks for.
  ...(language === "c" || source.includes("fread") ? [] : ["-Wl,--wrap=fread"]),
];

/** Added in the same way for the program that holds every edit behind a switch (src/judge/locate/combined.rs). @param {string} source */
export const combined = (source) => [
  ...["-O0", "-g0", "-w", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"],
  // Only a jump into a loop needs this pass, and on a function with thousands of branches it takes ten seconds.
  ...(/\bgoto\b/.test(source) ? [] : ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"]),
];

/** @param {Settings} settings */
export const linking = ({ stack, memory }) => [
  ...["-lwasi-emulated-process-clocks", "-lc-printscan-long-double"],
  `-Wl,-z,stack-size=${stack},--stack-first,--max-memory=${memory + stack},--allow-undefined-file=/usr/lib/imports.txt`,
];
