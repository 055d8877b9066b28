#![no_main]

use stepjudge::{problems::Kind, rules::Reading, setup::Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let setup = Setup { kind: Kind::Snake, chosen: Some(Reading::BOTH[bytes.len() % 2]) };
    stepjudge_fuzz::play(bytes, setup);
});
