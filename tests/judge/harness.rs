//! Serves the judge's requests with a closure, on a clock that the test controls.

use std::pin::pin;
use std::time::Duration;
use stepjudge::compile::build::Built;
use stepjudge::judge::job::Job;
use stepjudge::judge::report::Report;
use stepjudge::lab::diagnose::MistakenRules;
use stepjudge::lab::language::Language;
use stepjudge::message::Message;
use stepjudge::problem::Problem;
use stepjudge::problem::game::suite;
use stepjudge::problems::snake::SnakeMistake;
use stepjudge::problems::{Kind, Mistake};
use stepjudge::rules::Reading;
use stepjudge::run::outcome::{Execution, Exit};
use stepjudge::run::request::{Compiled, Host, Request, Role, Run, Turn};
use stepjudge::session::Session;
use stepjudge::setup::Setup;

/// What a program prints; `None` if it never ends.
pub type Printed = Option<String>;

#[derive(Clone, Copy)]
pub struct Computer {
    /// What a run that ends takes.
    pub run_time: Duration,
    /// How many requests it serves before the user presses Stop.
    pub patience: usize,
}

pub const FAST: Computer = Computer { run_time: Duration::from_millis(1), patience: usize::MAX };

impl Computer {
    /// The result, and how many requests it served.
    pub fn serve<T>(
        self,
        host: &Host,
        work: impl Future<Output = T>,
        mut program: impl FnMut(&str) -> Printed,
    ) -> (T, usize) {
        self.serve_all(host, work, |_, run| program(&run.input))
    }

    /// The same for a problem that has programs of its own.
    pub fn serve_all<T>(
        self,
        host: &Host,
        work: impl Future<Output = T>,
        mut program: impl FnMut(Role, &Run) -> Printed,
    ) -> (T, usize) {
        let (mut work, mut now) = (pin!(work), Duration::ZERO);
        host.restart(now);
        for served in 0.. {
            match host.resume(work.as_mut(), now) {
                Turn::Done(result) => return (result, served),
                Turn::Asks(..) if served == self.patience => {}
                Turn::Asks(_, Request::Compile(call)) => call.reply(Compiled::Built(String::new())),
                Turn::Asks(_, Request::Switched(_)) => panic!("there is no source"),
                Turn::Asks(_, Request::Check(call)) => {
                    now += self.run_time;
                    call.reply(None);
                }
                Turn::Asks(role, Request::Run(call)) => {
                    let printed =
                        program(role, &call.args).filter(|_| self.run_time <= call.args.limit);
                    let (exit, time) = match printed {
                        Some(_) => (Exit::Status(0), self.run_time),
                        None => (Exit::TimeOut, call.args.limit),
                    };
                    now += time;
                    let (seconds, printed) = (time.as_secs_f64(), printed.unwrap_or_default());
                    let written =
                        vec![
                            ("snake.out".into(), printed.clone());
                            usize::from(call.args.supply.files.contains(&"snake.in".into()))
                        ];
                    call.reply(Execution {
                        exit,
                        seconds,
                        printed,
                        written,
                        ..Execution::default()
                    });
                }
            }
        }
        unreachable!()
    }

    /// Judges a program that is handed the true run of each input.
    pub fn judge(
        self,
        kind: Kind,
        program: impl Fn(&Session) -> Printed,
    ) -> (Result<Report, Message>, usize) {
        let (host, mut job) = job(kind);
        self.serve(
            &host,
            job.judge(),
            // One that fails the samples is also given those of the other problems.
            |input| match Kind::ALL
                .iter()
                .any(|&other| other != kind && suite::sample(other.plan()) == input)
            {
                true => Some(String::new()),
                false => program(&load(kind, input, Reading::Usual)),
            },
        )
    }
}

pub fn job(kind: Kind) -> (Host, Job) {
    let host = Host::default();
    let problem = Problem::built_in(kind.into(), &host);
    let limits = problem.limits(Language::Cpp);
    (host, Job::new(problem, Built::unseen(Language::Cpp), limits))
}

pub fn judged(kind: Kind, program: impl Fn(&Session) -> Printed) -> Report {
    FAST.judge(kind, program).0.unwrap()
}

pub fn load(kind: Kind, text: &str, reading: Reading) -> Session {
    Session::legal(text, Setup { kind, chosen: Some(reading) })
        .unwrap_or_else(|| panic!("illegal: {text}"))
}

pub fn mistaken(session: &Session, mistake: SnakeMistake, reading: Reading) -> Printed {
    Some(MistakenRules { mistake: Mistake::Snake(mistake), reading }.output(session).unwrap())
}

/// The right answer, or else 0.
pub fn right_if(is_right: bool, session: &Session) -> Printed {
    Some(if is_right { session.run().output() } else { "0".into() })
}

pub fn value(session: &Session, name: &str) -> u64 {
    let mut measures = session.solved.judgeable().measures().into_iter();
    measures.find(|(quantity, _)| quantity.name() == name).unwrap().1
}

pub fn codes(messages: &[Message]) -> Vec<&'static str> {
    messages.iter().map(Message::code).collect()
}
