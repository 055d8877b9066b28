//! Running, scoring and shrinking, on a problem that is not built in and whose answers take a run.

use super::harness::{FAST, job};
use std::rc::Rc;
use std::time::Duration;
use stepjudge::judge::oracle::{Group, Oracle};
use stepjudge::judge::runner::Runner;
use stepjudge::judge::say;
use stepjudge::judge::score::{groups::run_tests, search::search, shrink::shrink};
use stepjudge::problems::Kind;
use stepjudge::run::budget::Work;
use stepjudge::run::files::Files;
use stepjudge::run::outcome::Grade;
use stepjudge::run::request::{Host, Request, Run};

/// The input is a row of stars, and the answer their count.
struct Counting(Host);

impl Oracle for Counting {
    type Answer = String;

    async fn tests(&self) -> Vec<Group> {
        let inputs = ["*", "**", "***", "****"].map(Into::into).into();
        vec![Group { name: say::ACCEPTED.message(), points: 100, inputs, is_all_or_nothing: false }]
    }

    async fn sample(&self) -> Option<Rc<str>> {
        Some("*".into())
    }

    async fn fresh(&self, _: u64, size: u8) -> Option<String> {
        Some("*".repeat(1000 * usize::from(size)))
    }

    async fn answer(&self, input: &str) -> Option<String> {
        let run = Run {
            input: format!("solution {input}").into(),
            supply: Default::default(),
            limit: Duration::MAX,
        };
        Some(self.0.ask(Request::Run, run).await.ok()?.printed)
    }

    async fn grade(&self, answer: &String, output: &str) -> Option<Grade> {
        Some(if answer == output { Grade::Accepted } else { Grade::WrongAnswer })
    }

    fn simpler(answer: &String) -> impl Iterator<Item = String> {
        answer.parse().map(|count: usize| "*".repeat(count - 1)).into_iter()
    }
}

/// The score, and the length of the failure that a search finds and shrinks.
fn judged(first_wrong: usize) -> (u32, usize) {
    let logic = async |host: Host| {
        let files = Files { is_strict: true, ..Files::named_after("stars", false) };
        let runner = &mut Runner::new(
            host.clone(),
            Counting(host),
            job(Kind::Snake).limits,
            files,
            Default::default(),
        );
        let groups = runner.oracle.tests().await;
        let score = run_tests(runner, &groups, |_| {}).await[0].score().score;
        let failed = search(runner).await.unwrap();
        (score, shrink(runner.begin(Work::Shrinking), failed).await.input.len())
    };
    let program = |input: &str| match input.strip_prefix("solution ") {
        Some(stars) => Some(stars.len().to_string()),
        None => Some(input.len().min(first_wrong - 1).to_string()),
    };
    FAST.serve(logic, program).0
}

#[test]
fn a_failure_is_shrunk_to_the_least_input() {
    assert_eq!(judged(990), (100, 990));
}

#[test]
fn shrinking_keeps_the_best_so_far_when_its_budget_is_spent() {
    let runs = job(Kind::Snake).limits.budget(Work::Shrinking).runs as usize;
    assert_eq!(judged(4), (75, 1000 - runs));
}
