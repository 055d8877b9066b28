//! What wasm-pack builds. It is a crate of its own because Cargo skips link-time optimisation for a
//! `cdylib` that is also an `rlib`.

use stepjudge as _;

/// Rust's own allocator would make every engine 2 kB larger, gzipped.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
