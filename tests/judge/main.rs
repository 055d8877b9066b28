//! The judge as a whole, with closures as programs.

#![cfg(not(target_arch = "wasm32"))]

mod built_in;
mod harness;
mod package;
mod repeatable;
