//! The one reader of contest input. It knows numbers, lines and limits, but no problem.

mod diagnostic;
mod field;
mod grouping;
mod layout;
mod misfit;
mod plain;
mod reader;
pub mod say;
mod scanner;
pub mod text;

pub use diagnostic::{Diagnostic, Log};
pub use field::{Field, List};
pub use layout::{Block, Layout, Record};
pub use reader::Reader;
