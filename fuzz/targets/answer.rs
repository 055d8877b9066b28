#![no_main]

use stepjudge::lab::{answer::check, diagnose::ghost};
use stepjudge::pace::{Pace, finish};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((session, answer)) = stepjudge_fuzz::sample(bytes) else { return };
    let Ok(report) = finish(check(&session, answer, Pace::default())) else { return };
    assert!(report.differences.iter().all(|difference| !difference.to_string().is_empty()));
    assert!(report.causes.iter().all(|cause| !ghost(&session, cause.ghost, cause.step).is_empty()));
});
