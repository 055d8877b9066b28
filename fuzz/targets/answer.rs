#![no_main]

use stepjudge::lab::{diagnose::ghost, review::review};
use stepjudge::pace::{Pace, finish};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((session, answer)) = stepjudge_fuzz::sample(bytes) else { return };
    let Ok(review) = finish(review(&session, answer, Pace::default())) else { return };
    assert!(review.differences.iter().all(|difference| !difference.to_string().is_empty()));
    assert!(review.causes.iter().all(|cause| ghost(&session, cause.index, cause.step).is_some()));
});
