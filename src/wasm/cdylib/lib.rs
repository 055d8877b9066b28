//! What wasm-pack builds. It is a crate of its own because Cargo skips link-time optimisation for a
//! `cdylib` that is also an `rlib`.

use stepjudge as _;
