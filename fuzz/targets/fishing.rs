#![no_main]

use stepjudge::problems::Kind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let layers = ["sharks", "meals", "swim", "route", "fate", "flaws"];
    stepjudge_fuzz::play(bytes, Kind::Fishing, &layers);
});
