//! The stepjudge engine: reads a contest input, solves it once, and gives its state at any step.
//!
//! This library serves the `stepjudge` command and the npm package, which are the supported
//! interfaces. Its Rust items may change in any release.

#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod archive;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod class;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod compile;
pub mod grid;
pub mod input;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod judge;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-lab"))]
pub mod lab;
pub mod link;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-lab"))]
pub mod marking;
pub mod message;
pub mod pace;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod pack;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-lab"))]
pub mod pack_layout;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod problem;
pub mod problems;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod propose;
pub mod raster;
pub mod rules;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod run;
pub mod session;
pub mod setup;
#[cfg(any(not(target_arch = "wasm32"), feature = "wasm-judge"))]
pub mod terminal;

#[cfg(target_arch = "wasm32")]
mod wasm;
