//! Generators, verdicts, traces, shrinking and editing. The catalogue of mistakes is tested
//! against separately written programs in tests/node/mistakes.test.js.

use crate::load;
use stepjudge::lab::answer::{Report, Verdict, check};
use stepjudge::lab::generate::generate;
use stepjudge::lab::shrink::{Case, Trial, shrink};
use stepjudge::lab::trace::compare;
use stepjudge::pace::{Pace, finish};
use stepjudge::problem::{Query, Reading};
use stepjudge::problems::Kind;
use stepjudge::session::Session;
use stepjudge::setup::Setup;

const SAMPLE: &str = include_str!("../cases/snake/sample-2.in");

fn assert_legal(kind: Kind, shape: &str, seed: u64, size: Option<u32>) {
    let text = generate(kind, Some(shape), seed, size).unwrap();
    for reading in Reading::BOTH {
        let session =
            Session::load(text.as_bytes(), Setup { kind, chosen: Some(reading) }).unwrap();
        assert_eq!(session.warnings, [], "{kind:?} {shape} seed {seed} size {size:?}");
    }
}

#[test]
fn every_shape_is_legal_for_many_seeds_and_at_its_extreme_sizes() {
    for &kind in Kind::ALL {
        for shape in kind.guide().shapes {
            let name = shape.name.name();
            (0..if shape.is_large() { 3 } else { 1000 })
                .for_each(|seed| assert_legal(kind, name, seed, None));
            let (least, most) = shape.sizes.clone().into_inner();
            (least..(least + 12).min(most))
                .for_each(|size| assert_legal(kind, name, size.into(), Some(size)));
            assert_legal(kind, name, 0, Some(most));
        }
    }
}

#[test]
fn snake_shapes_are_what_they_are_called() {
    let made =
        |shape, seed| load(Kind::Snake, &generate(Kind::Snake, Some(shape), seed, None).unwrap());
    let story = |session: &Session| -> String {
        (0..=session.run().steps())
            .map(|step| format!("{:?}", session.solved.event(step)))
            .collect()
    };
    for seed in 0..50 {
        assert!(story(&made("collision", seed)).contains("Collision"));
        assert!(made("tail-chase", seed).run().dispute().is_some());
        assert!(story(&made("two-turns", seed)).contains("}, Cell {"), "two walls in one move");
    }
    let (spiral, largest) = (made("spiral", 1), made("largest", 1));
    assert!((495_000..505_000).contains(&spiral.run().steps()));
    assert_eq!(spiral.run().output().split(' ').nth(2), Some("50001"));
    let count = |name| crate::layer(&largest, name, Query::at(0), 2).len();
    assert_eq!((largest.run().steps(), count("walls"), count("apples")), (1_000_000, 4500, 50_000));
}

fn report(kind: Kind, input: &str, answer: &str) -> Report {
    finish(check(&load(kind, input), answer.as_bytes(), Pace::default())).unwrap()
}

fn words(messages: &[impl ToString]) -> Vec<String> {
    messages.iter().map(ToString::to_string).collect()
}

#[test]
fn verdicts() {
    for (answer, verdict) in [
        ("1 7 8", Verdict::Accepted),
        ("\u{feff}1 7 8 \r\n\r\n", Verdict::Accepted),
        ("1\n7\n8\n", Verdict::Layout),
        ("Answer: (1, 7), 8", Verdict::Layout),
        ("1 7", Verdict::Wrong),
        ("1 7 8 0", Verdict::Wrong),
        ("", Verdict::Wrong),
    ] {
        assert_eq!(report(Kind::Snake, SAMPLE, answer).verdict, verdict, "{answer}");
    }
    let chase = report(Kind::Snake, include_str!("../cases/snake/chases-its-tail.in"), "1 8 8 1 1");
    assert_eq!(chase.verdict, Verdict::OtherReading);
}

#[test]
fn a_wrong_answer_names_its_fields() {
    assert_eq!(
        words(&report(Kind::Snake, SAMPLE, "1 7 7").differences),
        ["length: you have 7, it is 8"]
    );
    assert_eq!(
        words(&report(Kind::Darts, "2 1 0 0 1 0 0", "#1 10\n#2 20").differences),
        ["total (line 2): you have 20, it is 10"]
    );
    assert_eq!(
        words(&report(Kind::Snake, SAMPLE, "9 9 99").remarks),
        ["None of the usual mistakes gives this answer."]
    );
}

#[test]
fn a_cause_gives_the_step_at_which_it_departs() {
    let causes = report(Kind::Snake, include_str!("../cases/snake/sample-1.in"), "8 3").causes;
    let found: Vec<_> =
        causes.iter().map(|cause| (cause.message.to_string(), cause.step)).collect();
    assert_eq!(found, [("You get 8 3 if a turn uses up a move.".to_owned(), 5)]);
}

#[test]
fn mistakes_are_left_untried_on_an_endless_input() {
    let remarks = report(Kind::Snake, "1 8 1000000000000000 0 0", "9 9").remarks;
    assert_eq!(remarks[1].code(), "cause.untried");
}

#[test]
fn traces() {
    let session = load(Kind::Snake, "2 8 3 0 1 1 3");
    let compared = |trace: &str| {
        let comparison =
            compare(&session, trace.as_bytes()).map_err(|error| (error.code(), error.line))?;
        Ok((comparison.message.code(), comparison.step))
    };
    assert_eq!(compared("1 2\n1 3 2\n1 4"), Ok(("trace.same", 3)));
    assert_eq!(compared("start\n1 1\n1 2\n\nr=1 c=3\n1 4\n1 4 2\n"), Ok(("trace.same", 3)));
    assert_eq!(compared("1 2\n1 3 1\n1 4"), Ok(("trace.differs", 2)));
    assert_eq!(compared("1 1\n1 2\n2 2"), Ok(("trace.differs", 2)));
    assert_eq!(compared("step 1: 1 2\n2: 1 3 2\nrow: 1 col: 4"), Ok(("trace.same", 3)));
    assert_eq!(compared("2 1"), Ok(("trace.differs", 1)));
    assert_eq!(compared("1 2"), Ok(("trace.short", 1)));
    assert_eq!(compared("1 2\n1 3\n1 4\n1 5"), Ok(("trace.long", 3)));
    assert_eq!(compared("1 2\n3"), Err(("trace.shape", 2)));
    assert_eq!(compared("nothing"), Err(("trace.empty", 1)));
}

#[test]
fn shrinking_ends_at_a_least_legal_input() {
    let text = generate(Kind::Darts, Some("misses"), 3, Some(200)).unwrap();
    let has_a_hit = |_: &str, session: &Session| {
        if session.run().output().lines().all(|line| line.ends_with(" 0")) {
            Trial::Passes
        } else {
            Trial::Fails(())
        }
    };
    let case = shrink(Case { session: load(Kind::Darts, &text), text, failure: () }, has_a_hit);
    assert_eq!((case.session.run().steps(), case.text.lines().count()), (1, 3));
}

#[test]
fn edits() {
    let edit = |kind, text, tool, values: &[i64]| {
        load(kind, text)
            .solved
            .lab()
            .edit(tool, values)
            .map(|edited| edited.text.replace('\n', "/"))
    };
    assert_eq!(edit(Kind::Snake, "2 9 5 1 3 3 0", "apple", &[3, 3]).unwrap(), "2/9 5/0/1/3 3/");
    assert_eq!(edit(Kind::Snake, "2 9 5 2 3 3 9 9 0", "size", &[8]).unwrap(), "2/8 5/1/3 3/0/");
    assert_eq!(edit(Kind::Snake, "2 9 5 0 0", "size", &[65_545]).unwrap(), "2/4000 5/0/0/");
    assert_eq!(edit(Kind::Snake, "2 9 5 0 0", "wall", &[0, 3]), None);
    assert_eq!(
        edit(Kind::Fishing, "2 2 1 1 1 1 1 1", "shark", &[1, 1, 3, 7, 9]).unwrap(),
        "2 2 1/1 1 7 3 9/"
    );
    assert_eq!(edit(Kind::Darts, "1 1 5 5", "dart", &[0, 9, 2]).unwrap(), "2/1/5 5/1/0 9/");
    assert_eq!(edit(Kind::Darts, "1 2 5 5 90 90", "erase", &[7, 7, 1]).unwrap(), "1/1/90 90/");
}
