// How Clang is called. The build makes the precompiled header with the same flags.

const STACK = 64 << 20;
/** A judge's 512 MiB, and the stack. */
const MEMORY = (512 << 20) + STACK;

/** These make Clang take what GCC takes. */
const LENIENT = {
  c: [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
  ],
  cpp: [
    ...["-fno-exceptions", "-Wno-c++11-narrowing", "-Wno-register"],
    ...["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  ],
};

/** @param {import("../types.js").Adapted} adapted @param {"c" | "cpp"} language */
export const compiling = ({ flags, checks }, language) => [
  ...[...flags, "-O1", "-gline-tables-only", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-Wno-return-mismatch"],
  // A fault is logged and the program goes on, as it would on a judge.
  ...["-Xclang", `-fsanitize=array-bounds,${checks}`, "-Xclang", `-fsanitize-recover=array-bounds,${checks}`],
  ...["-fno-strict-return", "-fno-color-diagnostics", "-fdiagnostics-parseable-fixits", "-ferror-limit=40"],
  ...LENIENT[language],
];

export const LINKING = [
  ...["-lwasi-emulated-process-clocks", "-lc-printscan-long-double"],
  `-Wl,-z,stack-size=${STACK},--stack-first,--max-memory=${MEMORY},--allow-undefined-file=/usr/lib/imports.txt`,
];
