#![no_main]

use stepjudge::lab::trace::compare;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((session, trace)) = stepjudge_fuzz::sample(bytes) else { return };
    let Ok(comparison) = compare(&session, trace) else { return };
    assert!(comparison.step <= session.run().steps() && !comparison.message.to_string().is_empty());
});
