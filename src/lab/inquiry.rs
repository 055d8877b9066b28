//! Questioning a program that someone else runs.
//!
//! An inquiry is a state machine: it hands out an input, is told what the program did, and hands
//! out the next. So a terminal can drive it with processes, a page with a worker and a test with a
//! closure, and all get the same result. Its logic is written as `async` code that awaits
//! [`Program::run`]; the compiler makes the states, and nothing ever waits.

use crate::message::Arg;
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// What a program did on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Answer(Vec<u8>),
    /// With how it ended, what it had answered, and the end of its standard error.
    Crash {
        status: Arg,
        answer: Vec<u8>,
        last_words: String,
    },
    TimeOut,
    /// It wrote more than any answer needs.
    Flood,
}

/// One run of the program.
pub struct Observation {
    pub behaviour: Behaviour,
    /// CPU time, where the system gives it.
    pub time: Duration,
}

/// What an inquiry is busy with, for showing progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Starting,
    /// On input `number`, from 1.
    Testing {
        number: usize,
        total: usize,
    },
    Searching,
    Explaining,
}

pub enum Turn<T> {
    Asks(Inquiry<T>),
    Done(T),
}

impl<T: 'static> Turn<T> {
    /// The same, with another result.
    pub fn map<U>(self, change: impl FnOnce(T) -> U + 'static) -> Turn<U> {
        match self {
            Self::Done(result) => Turn::Done(change(result)),
            Self::Asks(Inquiry { logic, program }) => {
                Turn::Asks(Inquiry { logic: Box::pin(async { change(logic.await) }), program })
            }
        }
    }
}

/// An inquiry that is waiting to hear what the program does on [`Inquiry::input`].
pub struct Inquiry<T> {
    logic: Pin<Box<dyn Future<Output = T>>>,
    program: Program,
}

impl<T> Inquiry<T> {
    pub fn start<F: Future<Output = T> + 'static>(logic: impl FnOnce(Program) -> F) -> Turn<T> {
        let program = Program(Rc::default());
        Self { logic: Box::pin(logic(program.clone())), program }.resume()
    }

    pub fn input(&self) -> Rc<str> {
        self.program.0.borrow().input.clone()
    }

    /// The time after which the run is a time-out.
    pub fn limit(&self) -> Duration {
        self.program.0.borrow().limit
    }

    /// Whether the run is to be made with checks, and told with [`Inquiry::tell_log`].
    pub fn wants_checks(&self) -> bool {
        self.program.0.borrow().wants_checks
    }

    pub fn stage(&self) -> Stage {
        self.program.0.borrow().stage
    }

    /// `now` is the time since the start, by the caller's clock.
    pub fn tell(self, observation: Observation, now: Duration) -> Turn<T> {
        let mut desk = self.program.0.borrow_mut();
        (desk.reply, desk.now) = (Some(observation), now);
        drop(desk);
        self.resume()
    }

    /// Tells what the checks wrote.
    pub fn tell_log(self, log: String, now: Duration) -> Turn<T> {
        let behaviour = Behaviour::Answer(log.into_bytes());
        self.tell(Observation { behaviour, time: Duration::ZERO }, now)
    }

    /// Ends with what is known so far.
    pub fn stop(mut self) -> T {
        self.program.0.borrow_mut().is_stopped = true;
        loop {
            match self.resume() {
                Turn::Asks(unfinished) => self = unfinished,
                Turn::Done(result) => return result,
            }
        }
    }

    fn resume(mut self) -> Turn<T> {
        match self.logic.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Turn::Done(result),
            Poll::Pending => Turn::Asks(self),
        }
    }
}

/// The program, as an inquiry's logic sees it.
#[derive(Clone)]
pub struct Program(Rc<RefCell<Desk>>);

/// What the logic and the caller leave for each other.
#[derive(Default)]
struct Desk {
    input: Rc<str>,
    stage: Stage,
    limit: Duration,
    wants_checks: bool,
    reply: Option<Observation>,
    now: Duration,
    is_stopped: bool,
}

impl Program {
    /// `None` once the caller has stopped the inquiry.
    pub async fn run(&self, input: &Rc<str>, limit: Duration) -> Option<Observation> {
        self.0.borrow_mut().input = input.clone();
        self.0.borrow_mut().limit = limit;
        poll_fn(|_| match &mut *self.0.borrow_mut() {
            Desk { is_stopped: true, .. } => Poll::Ready(None),
            Desk { reply: None, .. } => Poll::Pending,
            Desk { reply, .. } => Poll::Ready(reply.take()),
        })
        .await
    }

    /// Runs the program with checks for faults, and gives their log.
    pub async fn check(&self, input: &Rc<str>, limit: Duration) -> Option<String> {
        self.0.borrow_mut().wants_checks = true;
        let seen = self.run(input, limit).await;
        self.0.borrow_mut().wants_checks = false;
        let Behaviour::Answer(log) = seen?.behaviour else { return None };
        String::from_utf8(log).ok()
    }

    pub fn enter(&self, stage: Stage) {
        self.0.borrow_mut().stage = stage;
    }

    pub fn is_stopped(&self) -> bool {
        self.0.borrow().is_stopped
    }

    /// When the last run ended.
    pub fn now(&self) -> Duration {
        self.0.borrow().now
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Drives an inquiry with a closure as the program, whose every run takes `each`. Gives the
    /// result and the number of runs.
    pub fn drive<T>(
        mut turn: Turn<T>,
        each: Duration,
        mut program: impl FnMut(&str) -> Behaviour,
    ) -> (T, u32) {
        let mut runs = 0;
        loop {
            turn = match turn {
                Turn::Done(result) => return (result, runs),
                Turn::Asks(inquiry) => {
                    runs += 1;
                    let behaviour = program(&inquiry.input());
                    inquiry.tell(Observation { behaviour, time: Duration::ZERO }, each * runs)
                }
            };
        }
    }

    #[test]
    fn it_asks_in_turn_and_ends_with_what_it_knows_when_stopped() {
        let logic = |program: Program| async move {
            let run = async |input: &str| {
                Some(program.run(&input.into(), Duration::MAX).await?.behaviour)
            };
            [run("a").await, run("b").await, run("c").await]
        };
        let Turn::Asks(first) = Inquiry::start(logic) else { panic!("it asked nothing") };
        assert_eq!(&*first.input(), "a");
        let Turn::Asks(second) = first.tell(
            Observation { behaviour: Behaviour::Flood, time: Duration::ZERO },
            Duration::ZERO,
        ) else {
            panic!("it asked once")
        };
        assert_eq!(&*second.input(), "b");
        assert_eq!(second.stop(), [Some(Behaviour::Flood), None, None]);
    }
}
