//! Looking inside a running program: hooks in its compiled code, its variables, and how its run lines up
//! with the true game. Only the page does this.

mod debug_info;
mod dwarf;
mod hooks;
pub mod moves;
mod read;
pub mod tie;
mod types;
pub mod value;

pub use debug_info::{Call, DebugInfo, Variable, Wanted};
pub use read::Memory;
