// How Clang is called. The build makes the precompiled header with the same flags.

const STACK = 64 << 20;
/** A judge's 512 MiB, and the stack. */
const MEMORY = (512 << 20) + STACK;

const CHECKS = "array-bounds,signed-integer-overflow,integer-divide-by-zero,vla-bound";

const COMMON = [
  ...["-O1", "-gline-tables-only", "-DONLINE_JUDGE", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  // A fault is logged and the program goes on, as it would on a judge.
  ...["-Xclang", `-fsanitize=${CHECKS}`, "-Xclang", `-fsanitize-recover=${CHECKS}`, "-fno-strict-return"],
  ...["-fno-color-diagnostics", "-fdiagnostics-parseable-fixits", "-ferror-limit=40"],
  ...["-Wuninitialized", "-Wno-return-mismatch"],
];

/** They make Clang take what GCC takes. */
export const COMPILING = {
  c: [
    ...["-std=gnu17", ...COMMON],
    ...["-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"],
    "-Wno-incompatible-pointer-types",
  ],
  cpp: [
    ...["-std=gnu++17", ...COMMON, "-fno-exceptions", "-Wno-c++11-narrowing", "-Wno-register"],
    ...["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  ],
};

export const LINKING = [
  ...["-lwasi-emulated-process-clocks", "-lc-printscan-long-double"],
  `-Wl,-z,stack-size=${STACK},--stack-first,--max-memory=${MEMORY},--allow-undefined-file=/usr/lib/imports.txt`,
];
