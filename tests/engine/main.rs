//! Tests of the engine through its Rust interface.
#![cfg(not(target_arch = "wasm32"))]

mod contract;
mod counts;
mod darts;
mod fishing;
mod reader;
mod shapes;
mod snake;

use proptest::test_runner::{Config, RngSeed};
use stepjudge::problems::Kind;
use stepjudge::rules::Query;
use stepjudge::session::Session;

/// Property tests are seeded: a failure repeats on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2023), failure_persistence: None, ..Config::default() }
}

fn load(kind: Kind, text: &str) -> Session {
    Session::load(text.as_bytes(), kind).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The codes of the warnings, or that of the error.
fn codes(kind: Kind, text: &str) -> Vec<&'static str> {
    match Session::load(text.as_bytes(), kind) {
        Ok(session) => session.warnings.iter().map(|warning| warning.code()).collect(),
        Err(error) => vec![error.code()],
    }
}

fn layer(session: &Session, name: &str, query: Query, width: usize) -> Vec<Vec<i64>> {
    let numbers = session.run().layer(name, &query).expect("a known layer").numbers;
    numbers.chunks(width).map(|row| row.iter().map(|&value| value as i64).collect()).collect()
}
