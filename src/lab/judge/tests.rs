//! The judge as a whole, with closures as programs.

use super::report::Limit;
use super::search::Search;
use super::*;
use crate::lab::diagnose::BentRules;
use crate::lab::inquiry::tests::drive;
use crate::lab::inquiry::{Behaviour, Observation};
use crate::problem::Circumstances;
use crate::problem::shape::Rng;
use crate::problems::Kind;
use crate::problems::Mistake;
use crate::problems::snake::SnakeMistake;
use crate::session::Session;
use std::collections::BTreeSet;

const TERMS: Terms = Terms::within(Duration::from_secs(1));

fn answer(text: impl Into<String>) -> Behaviour {
    Behaviour::Answer(text.into().into_bytes())
}

fn load(kind: Kind, text: &str, reading: Reading) -> Session {
    Session::legal(text, Setup { kind, chosen: Some(reading) })
        .unwrap_or_else(|| panic!("illegal: {text}"))
}

/// Judges a program that is handed the true run of each input.
fn judged(kind: Kind, suite: &Rc<Suite>, program: impl Fn(&Session) -> Behaviour) -> Report {
    let turn = Sitting::new(kind.into(), suite.clone(), TERMS).start();
    drive(turn, Duration::ZERO, |text| program(&load(kind, text, Reading::Usual))).0.unwrap()
}

fn bent(session: &Session, mistake: SnakeMistake, reading: Reading) -> Behaviour {
    answer(BentRules { mistake: Mistake::Snake(mistake), reading }.output(session).unwrap())
}

fn value(session: &Session, name: &str) -> u64 {
    session
        .solved
        .judgeable()
        .measures()
        .into_iter()
        .find(|(quantity, _)| quantity.name() == name)
        .unwrap()
        .1
}

fn codes(messages: &[Message]) -> Vec<&'static str> {
    messages.iter().map(Message::code).collect()
}

#[test]
fn each_suite_is_legal_worth_100_points_and_shows_every_combination_of_other_specimens() {
    for &kind in Kind::ALL {
        let (suite, exam) = (Suite::of(kind), kind.exam());
        assert_eq!(exam.groups.iter().map(|group| group.points).sum::<u32>(), 100);
        let (mut shown, mut count) = (BTreeSet::new(), 0);
        for (group, text) in suite
            .groups
            .iter()
            .flat_map(|(group, tests)| tests.iter().map(move |text| (group, text)))
        {
            let [session, _] = Reading::BOTH.map(|reading| load(kind, text, reading));
            assert_eq!(Doubts::of(&session).circumstance, group.points == 0, "{}", group.name.code);
            shown.extend(
                session
                    .solved
                    .judgeable()
                    .circumstances()
                    .into_iter()
                    .map(|step| step & exam.combined),
            );
            count += 1;
        }
        let others = specimens(kind.into(), Rng::new(99))
            .take(5000)
            .flat_map(|specimen| specimen.circumstances);
        let mut missing: BTreeSet<Circumstances> =
            others.map(|step| step & exam.combined).collect();
        missing.retain(|&combination| !shown.iter().any(|step| step.has(combination)));
        assert_eq!((missing, count <= 100), (BTreeSet::new(), true), "{kind:?}, {count} tests");
    }
}

#[test]
fn an_input_built_to_order_is_legal_and_has_the_value_asked_for() {
    for (&kind, quantity) in
        Kind::ALL.iter().flat_map(|kind| kind.exam().quantities.iter().map(move |one| (kind, one)))
    {
        let (least, most) = quantity.range.clone().into_inner();
        for wanted in (least..least + 30).chain([most / 3, most - 1, most]) {
            let session =
                load(kind, &(quantity.build)(&mut Rng::new(wanted), wanted), Reading::Other);
            assert_eq!(limit::measure(&session, quantity.name), wanted, "{}", quantity.name.code);
            assert!(Doubts::of(&session) == Doubts::default());
        }
    }
}

#[test]
fn the_open_rules_cost_nothing_but_a_program_must_keep_to_one_reading() {
    let suite = Rc::new(Suite::of(Kind::Snake));
    let one_turn = judged(Kind::Snake, &suite, |session| {
        bent(session, SnakeMistake::OneTurn { erases: false }, Reading::Other)
    });
    assert_eq!((one_turn.verdict, one_turn.score), (Grade::Accepted, 100));
    assert_eq!(codes(&one_turn.notes), ["judge.reading", "judge.doubtful"]);
    assert!(one_turn.notes[0].to_string().contains("“blocks”"));

    let fickle = judged(Kind::Snake, &suite, |session| {
        let other = session.run().dispute().filter(|_| value(session, "size").is_multiple_of(2));
        answer(other.map_or(session.run().output(), |dispute| dispute.other_output))
    });
    assert_eq!(
        (fickle.verdict, codes(&fickle.notes)),
        (Grade::WrongAnswer, vec!["judge.mixed-readings"])
    );
}

#[test]
fn a_listed_mistake_is_shrunk_placed_and_confirmed() {
    let suite = Rc::new(Suite::of(Kind::Snake));
    let report = judged(Kind::Snake, &suite, |session| {
        bent(session, SnakeMistake::AppleStays, Reading::Usual)
    });
    let failure = report.failure.unwrap();
    assert_eq!(
        (failure.when, failure.mistakes),
        (Some(vec!["eaten-apple"]), vec!["snake.mistake.apple-stays"])
    );
    assert_eq!((&*failure.input, failure.step), ("2\n8 10\n0\n1\n1 3\n", Some(10)));
    let words: Vec<_> = failure.symptoms.iter().map(Message::to_string).collect();
    assert_eq!(words[1..], ["Right for 9 moves.", "At move 10 your length is 3; it should be 2."]);
}

#[test]
fn a_failure_that_comes_with_size_is_put_to_the_right_quantity() {
    for (kind, quantity, first_wrong) in [
        (Kind::Snake, "length", 128),
        (Kind::Snake, "apples", 1001),
        (Kind::Fishing, "total", 32_768),
        (Kind::Darts, "darts", 1001),
    ] {
        let report = judged(kind, &Rc::new(Suite::of(kind)), |session| {
            answer(if value(session, quantity) < first_wrong {
                session.run().output()
            } else {
                "0".into()
            })
        });
        let failure = report.failure.unwrap();
        assert_eq!(
            failure.limit,
            Some(Limit { quantity, last_right: first_wrong - 1, first_wrong })
        );
        assert_eq!((failure.when, failure.mistakes.len(), failure.causes.len()), (None, 0, 2));
    }
}

#[test]
fn a_limit_that_varies_a_little_is_given_as_a_range() {
    let report = judged(Kind::Snake, &Rc::new(Suite::of(Kind::Snake)), |session| {
        let is_right = value(session, "moves") < 32_767 + value(session, "length");
        answer(if is_right { session.run().output() } else { "0".into() })
    });
    let failure = report.failure.unwrap();
    let Limit { quantity, last_right, first_wrong } = failure.limit.unwrap();
    assert_eq!((quantity, last_right, first_wrong), ("moves", 32_768, 32_771));
}

#[test]
fn of_two_ways_to_fail_one_is_named_and_the_other_is_admitted() {
    use crate::problems::snake::circumstances::{APPLE, EDGE, TURN, UP};
    let report = judged(Kind::Snake, &Rc::new(Suite::of(Kind::Snake)), |session| {
        let steps = session.solved.judgeable().circumstances();
        let slips = steps.iter().any(|step| step.has(EDGE | UP) || step.has(TURN | APPLE));
        answer(if slips { "0".into() } else { session.run().output() })
    });
    let failure = report.failure.unwrap();
    assert_eq!((failure.when, failure.fails_otherwise), (Some(vec!["turn", "apple"]), true));
    assert_eq!(
        codes(&failure.causes),
        ["judge.where-all", "judge.right-without", "judge.otherwise"]
    );
}

#[test]
fn nothing_is_claimed_of_a_failure_that_follows_no_rule() {
    for &kind in Kind::ALL {
        let turn = Sitting::new(kind.into(), Rc::new(Suite::of(kind)), TERMS).start();
        let (report, _) = drive(turn, Duration::ZERO, |text| {
            let is_unlucky =
                text.bytes().fold(7_u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte)) % 5
                    == 0;
            answer(if is_unlucky {
                "7".into()
            } else {
                load(kind, text, Reading::Usual).run().output()
            })
        });
        assert_eq!(codes(&report.unwrap().failure.unwrap().causes), ["judge.unknown"], "{kind:?}");
    }
}

#[test]
fn a_time_out_is_believed_only_when_it_happens_again() {
    let mut runs = 0;
    let (report, _) = drive(
        Sitting::new(Kind::Fishing.into(), Rc::new(Suite::of(Kind::Fishing)), TERMS).start(),
        Duration::ZERO,
        |text| {
            runs += 1;
            if runs % 10 == 0 {
                Behaviour::TimeOut
            } else {
                answer(load(Kind::Fishing, text, Reading::Usual).run().output())
            }
        },
    );
    assert_eq!(report.map(|report| (report.verdict, report.score)), Some((Grade::Accepted, 100)));
}

/// Judges a Snake program that is right on the inputs where it ends. Each hang costs so many milliseconds.
fn hanging(cost: u64, ends: impl Fn(&Session) -> bool) -> Report {
    let mut turn = Sitting::new(Kind::Snake.into(), Rc::new(Suite::of(Kind::Snake)), TERMS).start();
    loop {
        let inquiry = match turn {
            Turn::Done(report) => return report.unwrap(),
            Turn::Asks(inquiry) => inquiry,
        };
        let session = load(Kind::Snake, &inquiry.input(), Reading::Usual);
        let (behaviour, time) = match ends(&session) {
            true => (answer(session.run().output()), Duration::ZERO),
            false => (Behaviour::TimeOut, Duration::from_millis(cost)),
        };
        turn = inquiry.tell(Observation { behaviour, time }, Duration::ZERO);
    }
}

#[test]
fn a_program_that_hangs_on_the_first_groups_still_gets_the_points_of_later_ones() {
    let report = hanging(100, |session| session.run().output().split_whitespace().count() == 5);
    assert_eq!(
        report.groups.iter().map(|group| group.score).collect::<Vec<_>>()[1..],
        [0, 0, 0, 0, 25, 10, 0]
    );
}

#[test]
fn a_program_that_ends_only_by_colliding_is_not_sent_to_its_first_move() {
    let report = hanging(1, |session| session.run().steps() < value(session, "moves"));
    assert_eq!(report.failure.unwrap().when, Some(vec![]));
}

#[test]
fn a_score_from_part_of_the_tests_says_so_even_if_it_is_0() {
    let report = hanging(400, |_| false);
    assert_eq!((report.score, report.summary.code()), (0, "judge.partial"));
    assert_eq!(codes(&report.notes), ["judge.hurried"]);
    assert_eq!(hanging(1, |_| false).summary.code(), "judge.time-out");
}

#[test]
fn a_search_finds_and_shrinks_a_failure_and_passes_a_right_program() {
    let search = Search { setup: Kind::Darts.into(), seed: 1, runs: 40, terms: TERMS };
    let scorer = |centre: i64| {
        move |text: &str| {
            let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
            let mut next = || numbers.next().unwrap();
            let points = |squared| {
                if squared == 0 {
                    centre
                } else {
                    (1..=10).filter(|ring| squared <= 400 * ring * ring).count() as i64
                }
            };
            let tests = 1..=next();
            let mut total =
                || (0..next()).map(|_| points(next().pow(2) + next().pow(2))).sum::<i64>();
            answer(tests.map(|test| format!("#{test} {}\n", total())).collect::<String>())
        }
    };
    let failure = drive(search.start(), Duration::ZERO, scorer(11)).0.unwrap().failure;
    assert_eq!((&*failure.input, &*failure.got), ("1\n1\n0 0\n", "#1 11\n"));
    assert_eq!(
        (failure.when, failure.mistakes),
        (Some(vec!["centre"]), vec!["darts.mistake.centre-11"])
    );
    assert!(drive(search.start(), Duration::ZERO, scorer(10)).0.is_none());
}

#[test]
fn an_earlier_failure_is_tried_first_and_a_new_one_is_drawn_from_the_answers() {
    use crate::problem::judgeable::Sighting;
    let suspect = "1\n8 3\n0\n0\n";
    let sitting = Sitting::new(Kind::Snake.into(), Rc::new(Suite::of(Kind::Snake)), TERMS);
    let sitting = Sitting { suspect: Some(suspect.into()), is_drawn: true, ..sitting };
    let (progress, mut first) = (sitting.progress.clone(), None);
    let (report, _) = drive(sitting.start(), Duration::ZERO, |text| {
        first.get_or_insert_with(|| text.to_owned());
        bent(&load(Kind::Snake, text, Reading::Usual), SnakeMistake::AppleStays, Reading::Usual)
    });
    assert_eq!((first.as_deref(), progress.borrow().is_mended), (Some(suspect), Some(true)));
    let seen = report.unwrap().failure.unwrap().sightings;
    let last =
        [Sighting::Head { step: 10, spot: [1, 3] }, Sighting::Length { step: 10, length: 3 }];
    assert_eq!((&seen[..2], seen.len()), (&last[..], 20));
}
