//! Scores and explanations on the built-in problems.

use super::harness::*;
use std::collections::BTreeSet;
use stepjudge::compile::build::Built;
use stepjudge::judge::report::{Limit, Report};
use stepjudge::judge::stress::Stress;
use stepjudge::lab::language::Language;
use stepjudge::message::Message;
use stepjudge::problem::game::{Doubts, pool, suite};
use stepjudge::problem::{Answer, Problem};
use stepjudge::problems::Kind;
use stepjudge::problems::snake::SnakeMistake;
use stepjudge::rules::shape::Rng;
use stepjudge::rules::{Circumstances, Reading};
use stepjudge::run::outcome::Grade;
use stepjudge::session::Session;

#[test]
fn each_suite_is_legal_worth_100_points_and_shows_every_combination_of_other_inputs() {
    for &kind in Kind::ALL {
        let (suite, plan) = (suite::of(kind), kind.plan());
        assert_eq!(plan.groups.iter().map(|group| group.points).sum::<u32>(), 100);
        let (mut shown, mut count) = (BTreeSet::new(), 0);
        for (group, text) in
            suite.iter().flat_map(|group| group.inputs.iter().map(move |text| (group, text)))
        {
            let [answer, _] =
                Reading::BOTH.map(|reading| Answer::played(text, load(kind, text, reading)));
            assert_eq!(answer.doubts().circumstance, group.points == 0.0, "{}", group.name);
            shown.extend(
                answer.run().unwrap().circumstances().into_iter().map(|step| step & plan.combined),
            );
            count += 1;
        }
        let others = pool::eventful(kind.into(), Rng::new(99))
            .take(5000)
            .flat_map(|candidate| candidate.circumstances);
        let mut missing: BTreeSet<Circumstances> =
            others.map(|step| step & plan.combined).collect();
        missing.retain(|&combination| !shown.iter().any(|step| step.has(combination)));
        assert_eq!((missing, count <= 100), (BTreeSet::new(), true), "{kind:?}, {count} tests");
    }
}

#[test]
fn an_input_built_to_order_is_legal_and_has_the_value_asked_for() {
    for (&kind, quantity) in
        Kind::ALL.iter().flat_map(|kind| kind.plan().quantities.iter().map(move |one| (kind, one)))
    {
        let (least, most) = quantity.range.clone().into_inner();
        for wanted in (least..least + 30).chain([most / 3, most - 1, most]) {
            let session =
                load(kind, &(quantity.build)(&mut Rng::new(wanted), wanted), Reading::Other);
            let answer = Answer::played("", session);
            assert_eq!(answer.measure(quantity.name), wanted, "{}", quantity.name.code);
            assert!(answer.doubts() == Doubts::default());
        }
    }
}

#[test]
fn the_open_rules_cost_nothing_but_a_program_must_keep_to_one_reading() {
    let one_turn = judged(Kind::Snake, |session| {
        mistaken(session, SnakeMistake::OneTurn { erases: false }, Reading::Other)
    });
    assert_eq!((one_turn.verdict, one_turn.score), (Grade::Accepted, 100));
    assert_eq!(codes(&one_turn.notes), ["judge.reading", "judge.doubtful"]);
    assert!(one_turn.notes[0].to_string().contains("“the tail is in the way”"));

    let fickle = judged(Kind::Snake, |session| {
        let other = session.run().dispute().filter(|_| value(session, "size").is_multiple_of(2));
        Some(other.map_or(session.run().output(), |dispute| dispute.other_output))
    });
    assert_eq!(
        (fickle.verdict, codes(&fickle.notes)),
        (Grade::WrongAnswer, vec!["judge.mixed-readings"])
    );
}

#[test]
fn a_listed_mistake_is_shrunk_placed_and_confirmed() {
    let report =
        judged(Kind::Snake, |session| mistaken(session, SnakeMistake::AppleStays, Reading::Usual));
    let failure = report.failure.unwrap();
    assert_eq!(
        (failure.when, failure.mistakes),
        (Some(vec!["eaten-apple"]), vec!["snake.mistake.apple-stays"])
    );
    assert_eq!((&*failure.input, failure.step), ("2\n8 9\n0\n1\n1 2\n", Some(9)));
    let words: Vec<_> = failure.symptoms.iter().map(Message::to_string).collect();
    assert_eq!(
        words[1..],
        [
            "The program is right for the first 8 moves.",
            "At move 9 the program's length is 3; it should be 2."
        ]
    );
}

#[test]
fn a_failure_that_comes_with_size_is_put_to_the_right_quantity() {
    for (kind, quantity, first_wrong) in [
        (Kind::Snake, "length", 128),
        (Kind::Snake, "apples", 1001),
        (Kind::Fishing, "total", 32_768),
        (Kind::Darts, "darts", 1001),
    ] {
        let report =
            judged(kind, |session| right_if(value(session, quantity) < first_wrong, session));
        let failure = report.failure.unwrap();
        assert_eq!(
            failure.limit,
            Some(Limit { quantity, last_right: first_wrong - 1, first_wrong })
        );
        assert_eq!((failure.when, failure.mistakes.len(), failure.causes.len()), (None, 0, 1));
    }
}

#[test]
fn a_limit_that_varies_a_little_is_given_as_a_range() {
    let report = judged(Kind::Snake, |session| {
        let is_right = value(session, "moves") < 32_767 + value(session, "length");
        right_if(is_right, session)
    });
    let failure = report.failure.unwrap();
    let Limit { quantity, last_right, first_wrong } = failure.limit.unwrap();
    assert_eq!((quantity, last_right, first_wrong), ("moves", 32_768, 32_771));
}

#[test]
fn of_two_ways_to_fail_one_is_named_and_the_other_is_admitted() {
    use stepjudge::problems::snake::circumstances::{APPLE, EDGE, TURN, UP};
    let report = judged(Kind::Snake, |session| {
        let steps = session.solved.judgeable().circumstances();
        let slips = steps.iter().any(|step| step.has(EDGE | UP) || step.has(TURN | APPLE));
        right_if(!slips, session)
    });
    let failure = report.failure.unwrap();
    assert_eq!((failure.when, failure.fails_otherwise), (Some(vec!["turn", "apple"]), true));
    assert_eq!(codes(&failure.causes), ["judge.where-all", "judge.otherwise"]);
}

#[test]
fn nothing_is_claimed_of_a_failure_that_follows_no_rule() {
    for &kind in Kind::ALL {
        let (host, mut job) = job(kind);
        let (report, _) = FAST.serve(&host, job.judge(), |text| {
            let is_unlucky =
                text.bytes().fold(7_u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte)) % 5
                    == 0;
            Some(if is_unlucky {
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
    let program = |text: &str| {
        runs += 1;
        (runs % 10 != 0).then(|| load(Kind::Fishing, text, Reading::Usual).run().output())
    };
    let (host, mut job) = job(Kind::Fishing);
    let report = FAST.serve(&host, job.judge(), program).0.unwrap();
    assert_eq!((report.verdict, report.score), (Grade::Accepted, 100));
}

/// Judges a Snake program that is right on the inputs where it ends.
fn hanging(ends: impl Fn(&Session) -> bool) -> Report {
    judged(Kind::Snake, |session| ends(session).then(|| session.run().output()))
}

#[test]
fn a_program_that_hangs_on_the_first_groups_still_gets_the_points_of_later_ones() {
    let report = hanging(|session| session.run().output().split_whitespace().count() == 5);
    assert_eq!(
        report.groups.iter().map(|group| group.score).collect::<Vec<_>>()[1..6],
        [0.0, 0.0, 0.0, 0.0, 25.0]
    );
}

#[test]
fn a_program_that_ends_only_by_colliding_is_not_called_always_wrong() {
    let report = hanging(|session| session.run().steps() < value(session, "moves"));
    assert!(report.score > 0);
    assert_eq!(report.failure.unwrap().when, None);
}

#[test]
fn a_score_from_part_of_the_tests_says_so_even_if_it_is_0() {
    let report = hanging(|_| false);
    assert_eq!((report.score, report.summary.code()), (0, "judge.partial"));
    assert_eq!(codes(&report.notes), ["judge.hurried"]);
    assert!(report.groups.iter().any(|group| group.not_run > 0) && !report.partial);
    assert_eq!(report.failure.unwrap().when, Some(vec![]));
}

#[test]
fn a_search_finds_and_shrinks_a_failure_and_passes_a_right_program() {
    let problem = Problem::built_in(Kind::Darts.into(), &Default::default());
    let stress = Stress { seed: 1, runs: 40, limits: problem.limits(Language::Cpp) };
    let search = || stress.search(&problem, Built::unseen(Language::Cpp));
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
            Some(tests.map(|test| format!("#{test} {}\n", total())).collect::<String>())
        }
    };
    let failure = FAST.serve(problem.host(), search(), scorer(11)).0.unwrap().failure.unwrap();
    assert_eq!((&*failure.input, &*failure.got), ("1\n1\n0 0\n", "#1 11\n"));
    assert_eq!(
        (failure.when, failure.mistakes),
        (Some(vec!["centre"]), vec!["darts.mistake.centre-11"])
    );
    assert!(FAST.serve(problem.host(), search(), scorer(10)).0.unwrap().failure.is_none());
}

#[test]
fn an_earlier_failure_is_tried_first_and_a_new_one_is_drawn_from_the_answers() {
    use stepjudge::rules::judgeable::OverlayMark;
    let earlier = "1\n8 3\n0\n0\n";
    let ((host, mut job), mut inputs) = (job(Kind::Snake), Vec::new());
    job.last_failure = Some(earlier.into());
    job.is_drawn = true;
    let (report, _) = FAST.serve(&host, job.judge(), |text| {
        inputs.push(text.to_owned());
        mistaken(&load(Kind::Snake, text, Reading::Usual), SnakeMistake::AppleStays, Reading::Usual)
    });
    // Only the sample goes before it.
    inputs.dedup();
    assert_eq!((&*inputs[1], host.progress().is_mended), (earlier, Some(true)));
    let seen = report.unwrap().failure.unwrap().overlay;
    let last =
        [OverlayMark::Head { step: 9, spot: [1, 2] }, OverlayMark::Length { step: 9, length: 3 }];
    assert_eq!((&seen[..2], seen.len()), (&last[..], 18));
}
