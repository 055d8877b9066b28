#![no_main]

use stepjudge::problems::Kind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stepjudge_fuzz::play(bytes, Kind::Fishing);
});
