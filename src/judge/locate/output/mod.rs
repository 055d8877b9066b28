//! Starts from the wrong output: which statement printed each character, and whether it came from a string or a value.

mod chunks;
mod literal;
mod matching;
mod prints;
mod repair;

pub use chunks::{joined, marking_edit, parse};
pub use matching::{Rules, Sample, decimals_of};
pub use prints::Prints;
pub use repair::{Repair, Repairs, first_wrong, repair};
