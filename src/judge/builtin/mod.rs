//! The built-in problems as oracles. They answer from the engine, and know more than an oracle must.

pub mod answer;
pub mod open_rule;
pub mod oracle;
pub mod other_problem;
pub mod pool;
pub mod suite;
