//! From a source as people write it to something that runs.

pub mod flags;
pub mod habits;
pub mod warnings;
