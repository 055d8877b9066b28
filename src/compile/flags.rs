//! What GCC and Clang are both asked for, so that the page and the terminal take the same programs.

use crate::lab::language::Language;

/// The checks that find [faults](crate::run::fault), as `-fsanitize` takes them.
pub const CHECKS: &str = "signed-integer-overflow,integer-divide-by-zero,vla-bound";

const WARNINGS: &str =
    "-Wformat -Wuninitialized -Wreturn-type -Wmain -Winfinite-recursion -Wno-unused-result";
/// Old C, which GCC took until version 14, and which judges still take.
const C: &str = "-std=gnu17 -Wimplicit-function-declaration -Wno-error=implicit-function-declaration \
    -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch";

/// The standard, and the warnings that are read.
pub fn common(language: Language) -> Vec<&'static str> {
    let dialect = if language == Language::C { C } else { "-std=gnu++17" };
    [dialect, "-DONLINE_JUDGE", WARNINGS]
        .iter()
        .flat_map(|flags| flags.split_whitespace())
        .collect()
}
