//! The engine as JavaScript sees it. `www/engine/` wraps these calls into the public API.
//!
//! Numbers cross as `f64` and are checked here. Nothing panics: every element on a page shares one
//! instance, and a panic would spoil it for all.

mod convert;
#[cfg(feature = "wasm-judge")]
mod facts;
mod game;
#[cfg(feature = "wasm-judge")]
mod judge;
#[cfg(feature = "wasm-lab")]
mod lab;
mod loader;
#[cfg(feature = "wasm-judge")]
mod pack;
mod query;
