//! The computer's speed changes no result, and a judging that is cut short says so.

use super::harness::*;
use std::time::Duration;
use stepjudge::problems::snake::SnakeMistake;
use stepjudge::problems::snake::circumstances::{APPLE, EDGE, TURN, UP};
use stepjudge::problems::{Kind, fishing};
use stepjudge::rules::Reading::Usual;
use stepjudge::run::outcome::Grade;
use stepjudge::session::Session;

type Program = fn(&Session) -> Printed;

fn has(session: &Session, when: stepjudge::rules::Circumstances) -> bool {
    session.solved.judgeable().circumstances().iter().any(|step| step.has(when))
}

#[test]
fn runs_of_1_ms_and_of_50_ms_give_the_same_report() {
    let programs: [(Kind, Program); 6] = [
        (Kind::Snake, |run| mistaken(run, SnakeMistake::AppleStays, Usual)),
        (Kind::Snake, |run| right_if(!has(run, EDGE | UP) && !has(run, TURN | APPLE), run)),
        (Kind::Snake, |run| (!has(run, EDGE | UP)).then(|| run.run().output())),
        (Kind::Darts, |run| right_if(value(run, "darts") <= 1000, run)),
        (Kind::Fishing, |run| right_if(!has(run, fishing::circumstances::MEETING), run)),
        (Kind::Fishing, |run| right_if(value(run, "total") % 7 != 3, run)),
    ];
    let slow = Computer { run_time: Duration::from_millis(50), ..FAST };
    for (kind, program) in programs {
        let report = judged(kind, program);
        assert_ne!(report.verdict, Grade::Accepted);
        assert_eq!(slow.judge(kind, program).0, Ok(report));
    }
}

#[test]
fn a_failure_that_only_the_search_finds_is_found_on_a_slow_computer_too() {
    let mut inputs = Vec::new();
    let right = |input: &str| Some(load(Kind::Fishing, input, Usual).run().output());
    let (host, mut first) = job(Kind::Fishing);
    let (report, _) = FAST.serve(&host, first.judge(), |input| {
        inputs.push(input.to_owned());
        right(input)
    });
    assert_eq!(report.unwrap().score, 100);
    let last = inputs.pop().unwrap();
    for milliseconds in [1, 50] {
        let computer = Computer { run_time: Duration::from_millis(milliseconds), ..FAST };
        let program = |input: &str| if input == last { Some("-1".into()) } else { right(input) };
        let (host, mut job) = job(Kind::Fishing);
        let report = computer.serve(&host, job.judge(), program).0.unwrap();
        assert_eq!((report.score, codes(&report.notes)), (99, vec!["judge.found-late"]));
    }
}

#[test]
fn stop_at_any_point_gives_a_score_in_range_or_none_and_never_accepts() {
    for (is_wrong, last_failure) in [(true, Some("2 2 1\n1 1 0 1 3\n")), (false, None)] {
        let judge = |patience| {
            let (host, mut job) = job(Kind::Fishing);
            job.last_failure = last_failure.map(String::from);
            Computer { patience, ..FAST }.serve(&host, job.judge(), |input| {
                let run = load(Kind::Fishing, input, Usual);
                right_if(!is_wrong || value(&run, "total") == 0, &run)
            })
        };
        let (whole, requests) = judge(usize::MAX);
        assert_eq!(whole.unwrap().verdict == Grade::Accepted, !is_wrong);
        for patience in 0..requests {
            match judge(patience).0 {
                Err(reason) => assert_eq!(reason.code(), "judge.stopped"),
                Ok(report) => {
                    assert!(report.score < 100 && report.verdict != Grade::Accepted, "{patience}");
                    assert_eq!(codes(&report.notes), ["judge.stopped"]);
                }
            }
        }
    }
}

#[test]
fn the_backstop_is_owned_up_to_and_accepts_nothing() {
    let crawling = Computer { run_time: Duration::from_millis(700), ..FAST };
    let (right, requests) = crawling.judge(Kind::Fishing, |run| right_if(true, run));
    assert_eq!((right.unwrap_err().code(), requests < 85), ("judge.overtime", true));
    let wrong =
        crawling.judge(Kind::Fishing, |run| right_if(value(run, "total") == 0, run)).0.unwrap();
    assert_eq!(codes(&wrong.notes), ["judge.overtime"]);
    assert_eq!(wrong.failure.unwrap().when, None);
}
