//! Holds the Darts engine to a literal scorer.

use crate::{codes, layer, load, seeded};
use proptest::prelude::*;
use stepjudge::problems::{Kind, ProblemState, StepEvent};
use stepjudge::rules::Query;

fn points(x: i64, y: i64) -> i64 {
    (1..=10).rev().find(|p| x * x + y * y <= (20 * (11 - p)) * (20 * (11 - p))).unwrap_or(0)
}

fn hold_to_scorer(tests: &[Vec<(i64, i64)>]) {
    let mut text = format!("{}\n", tests.len());
    for darts in tests {
        text += &format!("{}\n", darts.len());
        text.extend(darts.iter().map(|(x, y)| format!("{x} {y}\n")));
    }
    let session = load(Kind::Darts, &text);
    let (mut step, mut output) = (0, String::new());
    for (test, darts) in (1..).zip(tests) {
        let (mut total, mut histogram) = (0, vec![0; 11]);
        for &(x, y) in darts {
            step += 1;
            total += points(x, y);
            histogram[points(x, y) as usize] += 1;
            let ProblemState::Darts(state) = session.position(step).state else { unreachable!() };
            let dart = state.dart.unwrap();
            assert_eq!((dart.x as i64, dart.y as i64, dart.points as i64), (x, y, points(x, y)));
            assert_eq!((state.test, state.score as i64), (test, total));
            assert_eq!(layer(&session, "histogram", Query::at(step), 11)[0], histogram);
        }
        output += &format!("#{test} {total}\n");
    }
    assert_eq!((session.run().steps(), session.run().output()), (step, output));
}

#[test]
fn scores_every_legal_dart() {
    hold_to_scorer(&[(-200..=200).flat_map(|x| (-200..=200).map(move |y| (x, y))).collect()]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn matches_the_scorer_at_every_step(tests in prop::collection::vec(darts(), 0..5)) {
        hold_to_scorer(&tests);
    }
}

fn darts() -> impl Strategy<Value = Vec<(i64, i64)>> {
    let value = || prop_oneof![20 => -220..=220_i64, 1 => -1_000_000_000..=1_000_000_000_i64];
    prop_oneof![0..3_usize, 0..2500_usize]
        .prop_flat_map(move |count| prop::collection::vec((value(), value()), count))
}

#[test]
fn an_event_gives_the_circles_on_both_sides() {
    let session = load(Kind::Darts, "1 3 0 0 80 -14 1000000000 999999999");
    let reason = |step| {
        let StepEvent::Darts(event) = session.solved.event(step) else { unreachable!() };
        (event.squared, event.beyond, event.within)
    };
    assert_eq!(reason(1), ("0".into(), None, Some(20)));
    assert_eq!(reason(2), ("6596".into(), Some(80), Some(100)));
    assert_eq!(reason(3), ("1999999998000000001".into(), Some(200), None));
}

#[test]
fn limits_hold() {
    for (text, expected) in [
        ("0", "darts.no-tests"),
        ("1 0", "beyond-statement"),
        ("1 1 201 0", "beyond-statement"),
        ("1 1 1000000001 0", "out-of-range"),
        ("2 1 0 0 10000000", "out-of-range"),
        ("1000001", "out-of-range"),
    ] {
        assert_eq!(codes(Kind::Darts, text), [expected], "{text}");
    }
}
