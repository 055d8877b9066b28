//! What GCC and Clang are both asked for, so that the page and the terminal take the same programs.

use crate::lab::language::Language;

/// The checks that find [faults](crate::judge::run::fault), as `-fsanitize` takes them.
pub const CHECKS: &str = "signed-integer-overflow,integer-divide-by-zero,vla-bound";

/// The standard, and the [warnings](super::warnings) that are read.
pub fn common(language: Language) -> [&'static str; 6] {
    let standard = if language == Language::C { "-std=gnu17" } else { "-std=gnu++17" };
    [
        standard,
        "-DONLINE_JUDGE",
        "-Wformat",
        "-Wuninitialized",
        "-Wreturn-type",
        "-Wno-unused-result",
    ]
}
