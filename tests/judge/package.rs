//! A problem whose abilities come from programs of its own. An input is a row of stars, and the answer their count.

use super::harness::{FAST, Printed, codes};
use stepjudge::compile::build::Built;
use stepjudge::judge::job::Job;
use stepjudge::judge::report::Report;
use stepjudge::judge::stress::Stress;
use stepjudge::lab::language::Language;
use stepjudge::message::Message;
use stepjudge::problem::Problem;
use stepjudge::problem::package::{Definition, Package, SourceFile, Test, TestGroup};
use stepjudge::run::request::{Host, Role, Run};

/// Each test is a number of stars and its answer.
fn stars(tests: &[(usize, &str)], has_generator: bool) -> Problem {
    let source =
        SourceFile { file: "a.py".into(), language: Language::Python, source: "pass".into() };
    let generator = has_generator.then(|| source.clone());
    let definition = Definition { solution: Some(source), generator, ..Definition::default() };
    let test = |&(count, answer): &(usize, &str)| Test {
        answer: Some(answer.into()),
        ..Test::new(format!("{count}.in"), "*".repeat(count).into())
    };
    let groups = vec![TestGroup::new("", 100.0, tests.iter().map(test).collect())];
    Problem::from_package(Package { definition, groups }, &Host::default())
}

/// The judged program cannot count past `most`.
fn programs(most: usize) -> impl FnMut(Role, &Run) -> Printed {
    move |role, run| {
        Some(match role {
            Role::Generator => "*".repeat(run.supply.arguments[1].parse().unwrap()),
            Role::Judged => run.input.len().min(most).to_string(),
            _ => run.input.len().to_string(),
        })
    }
}

fn judged(problem: &Problem, most: usize) -> Result<Report, Message> {
    let mut job =
        Job::new(problem.anew(), Built::unseen(Language::Cpp), problem.limits(Language::Cpp));
    FAST.serve_all(problem.host(), job.judge(), programs(most)).0
}

#[test]
fn a_failure_is_made_smaller_only_if_inputs_can_be_generated() {
    let found = |has_generator| {
        let report = judged(&stars(&[(1, "1"), (40, "40")], has_generator), 3).unwrap();
        let failure = report.failure.unwrap();
        (report.score, failure.input.len(), codes(&failure.causes))
    };
    assert_eq!(found(true), (50, 4, vec!["judge.unknown"]));
    assert_eq!(found(false), (50, 40, vec!["judge.unknown"]));
}

#[test]
fn the_search_beyond_the_tests_reaches_large_inputs() {
    let problem = stars(&[(1, "1")], true);
    let report = judged(&problem, 60).unwrap();
    assert_eq!((report.score, report.failure.unwrap().input.len()), (99, 75));
    assert_eq!(judged(&problem, 100).unwrap().score, 100);
}

#[test]
fn an_answer_with_which_the_solution_disagrees_gives_no_score() {
    assert_eq!(judged(&stars(&[(2, "3")], false), 100).unwrap_err().code(), "own.disagrees");
}

#[test]
fn a_stress_test_uses_the_generator_and_then_the_tests() {
    let found = |problem: Problem, most| {
        let stress = Stress { seed: 1, runs: 20, limits: problem.limits(Language::Cpp) };
        let search = stress.search(&problem, Built::unseen(Language::Cpp));
        let found = FAST.serve_all(problem.host(), search, programs(most)).0.unwrap();
        (found.failure.map(|failure| failure.input.len()), found.tried)
    };
    assert_eq!(found(stars(&[(200, "200")], true), 200), (None, 21));
    assert_eq!(found(stars(&[(200, "200")], true), 150), (Some(200), 21));
    assert_eq!(found(stars(&[(200, "200")], true), 3).0, Some(4));
    assert_eq!(found(stars(&[(200, "200")], false), 3), (Some(200), 1));
}

#[test]
fn a_program_that_times_out_on_many_tests_still_earns_the_others() {
    let answers = Vec::from_iter((1..=40).map(|count: usize| count.to_string()));
    let problem = stars(&Vec::from_iter((1..).zip(answers.iter().map(String::as_str))), false);
    let mut job =
        Job::new(problem.anew(), Built::unseen(Language::Cpp), problem.limits(Language::Cpp));
    let program = |role, run: &Run| {
        (role != Role::Judged || run.input.len() % 2 == 1).then(|| run.input.len().to_string())
    };
    assert_eq!(FAST.serve_all(problem.host(), job.judge(), program).0.unwrap().score, 50);
}
