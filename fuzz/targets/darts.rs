#![no_main]

use stepjudge::problems::Kind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let layers = ["darts", "flaws", "histogram", "rings", "test", "aim"];
    stepjudge_fuzz::play(bytes, Kind::Darts, &layers);
});
