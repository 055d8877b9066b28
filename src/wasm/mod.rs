//! The engine as JavaScript sees it. `api` has the public calls; the rest serve `www/engine/`.
//!
//! Numbers cross as `f64` and are checked here. Nothing panics: every element on a page shares one
//! instance, and a panic would spoil it for all.

#[cfg(feature = "problems")]
mod api;
#[cfg(feature = "wasm-judge")]
mod class;
mod convert;
#[cfg(feature = "wasm-judge")]
mod facts;
mod game;
#[cfg(feature = "wasm-judge")]
mod homework;
#[cfg(feature = "wasm-judge")]
mod inspect;
#[cfg(feature = "wasm-judge")]
mod judge;
#[cfg(feature = "wasm-lab")]
mod lab;
mod loader;
#[cfg(feature = "wasm-judge")]
mod problem;
mod query;
#[cfg(feature = "wasm-judge")]
mod task;
#[cfg(feature = "wasm-lab")]
mod teach;
#[cfg(feature = "wasm-judge")]
mod uploads;
