//! From a source as people write it to something that runs. The page and the terminal only call their
//! compilers; what is asked of those, and what is made of their replies, is here.

pub mod build;
mod diagnostics;
pub mod flags;
mod library;
mod long;
mod mend;
pub mod pasted;
mod warnings;

pub use diagnostics::CompilerMessage;
pub use mend::spliced;

/// Starts a Python program, or checks its syntax.
pub const LAUNCHER: &str = include_str!("launcher.py");
/// Stands in for `<bits/stdc++.h>` where the compiler is not GCC.
pub const ALL_HEADERS: &str = include_str!("all.h");
