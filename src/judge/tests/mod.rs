//! The judge as a whole, with closures as programs.

mod built_in;
mod harness;
mod other_oracle;
mod repeatable;
