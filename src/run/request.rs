//! How the judge has a program run by someone else.
//!
//! The judge is a coroutine: it hands out a request, and goes on once that has its reply. So a terminal
//! can serve it with processes, a page with a worker and a test with a closure, and all get the same
//! result. It is written as `async` code that awaits its [`Host`]; no executor is needed.

use super::fault::Fault;
use super::files::Supply;
use super::outcome::{Execution, Exit};
use super::progress::Progress;
use crate::lab::language::Language;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell, RefMut};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// Which program a request is about. All but the first belong to the problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Judged,
    Solution,
    Generator,
    Checker,
    /// Each accepted solution in turn, while a time limit is worked out.
    Timed,
    /// What runs the generators that are only proposed. A host that lacks Python gives up on it.
    Proposal,
}

pub enum Request {
    /// What was last compiled in a role is the program of the requests that follow.
    Compile(Call<Compile, Compiled>),
    Run(Call<Run, Execution>),
    /// With checks for faults. A host that has none replies `None`.
    Check(Call<Run, Option<Fault>>),
    /// Of a combined program, which has many edits in it.
    Switched(Call<(Run, Switches), Counted>),
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Compile {
    pub language: Language,
    pub source: String,
    /// For C and C++: what goes before the source.
    pub prelude: String,
    /// As with GCC's `-fpermissive`.
    pub is_permissive: bool,
    /// Whether a host that has the whole library precompiled is to include it.
    pub has_all_headers: bool,
    /// Whether the compiler's `long` has 32 bits, and so has been widened in the source.
    pub has_narrow_long: bool,
    /// Whether it is a combined program. That needs no optimising and no checks, and every error is wanted.
    pub is_combined: bool,
}

impl Compile {
    /// As it is written.
    pub fn new(language: Language, source: String, has_narrow_long: bool) -> Self {
        let (prelude, is_permissive, has_all_headers, is_combined) = Default::default();
        Self {
            language,
            source,
            prelude,
            is_permissive,
            has_all_headers,
            has_narrow_long,
            is_combined,
        }
    }
}

/// With what the compiler said.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Compiled {
    Built(String),
    Refused(String),
    /// It passed the host's limit on time or memory.
    GivenUp,
}

#[derive(Clone)]
pub struct Run {
    pub input: Rc<str>,
    pub supply: Supply,
    /// The time after which the program is to be ended.
    pub limit: Duration,
}

/// The hook of a combined Python program, for any host.
pub const SWITCHES: &str = include_str!("switches.py");

/// What the hook of a combined program does in one run. Each call of the hook is a step.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Switches {
    /// How many the program has.
    pub slots: usize,
    /// What the hook returns at the slots in `on`. It is 0 for no edit.
    pub edit: u32,
    pub on: Vec<u32>,
    /// Unless it is 0, the edit is on only when its slot is reached for this time.
    pub pass: u32,
    /// The steps after which the run is ended, as if by a time-out.
    pub fuel: u32,
    pub is_timed: bool,
    pub is_traced: bool,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counted {
    pub execution: Execution,
    pub steps: u32,
    /// By slot. A host may leave them out if an edit was on.
    pub counts: Vec<u32>,
    /// From each slot to the next, in all, if the run was timed.
    pub times: Vec<f64>,
    /// The slot of each step, if the run was traced.
    pub trace: Vec<u32>,
}

impl Counted {
    pub fn has_timed_out(&self) -> bool {
        self.execution.exit == Exit::TimeOut
    }
}

pub struct Call<Args, Reply> {
    pub args: Args,
    reply: Rc<Cell<Option<Reply>>>,
}

impl<Args, Reply> Call<Args, Reply> {
    pub fn reply(self, reply: Reply) {
        self.reply.set(Some(reply));
    }

    /// Replies with what is made of its arguments, unless that fails.
    pub fn serve<E>(self, make: impl FnOnce(&Args) -> Result<Reply, E>) -> Result<(), E> {
        make(&self.args).map(|reply| self.reply(reply))
    }
}

pub enum Turn<T> {
    Asks(Role, Request),
    Done(T),
}

/// Whoever serves the requests, as the coroutine sees them.
#[derive(Clone, Default)]
pub struct Host {
    shared: Rc<Shared>,
    role: Role,
}

#[derive(Default)]
struct Shared {
    request: Cell<Option<Request>>,
    role: Cell<Role>,
    /// The server's clock at the last reply, and how much of that time counts.
    resumed: Cell<Duration>,
    now: Cell<Duration>,
    progress: RefCell<Progress>,
    is_stopped: Cell<bool>,
}

pub struct Stopped;

impl Host {
    /// Lets the coroutine go on to its next request. If the last one got no reply, the user has pressed Stop, and
    /// it ends with what it knows. `clock` is the time since any fixed moment.
    pub fn resume<F: Future + ?Sized>(
        &self,
        mut logic: Pin<&mut F>,
        clock: Duration,
    ) -> Turn<F::Output> {
        let Shared { request, role, resumed, now, .. } = &*self.shared;
        // The time that the problem's own programs take is not held against the one that is judged.
        let passed = clock.saturating_sub(resumed.replace(clock));
        now.set(now.get() + passed * u32::from(role.get() == Role::Judged));
        loop {
            match (logic.as_mut().poll(&mut Context::from_waker(Waker::noop())), request.take()) {
                (Poll::Ready(result), _) => return Turn::Done(result),
                (Poll::Pending, Some(request)) => return Turn::Asks(role.get(), request),
                (Poll::Pending, None) => {}
            }
        }
    }

    /// Starts the count of time again, for another program.
    pub fn restart(&self, clock: Duration) {
        self.shared.resumed.set(clock);
        self.shared.now.take();
    }

    pub fn progress(&self) -> RefMut<'_, Progress> {
        self.shared.progress.borrow_mut()
    }

    /// The same host, for requests about another program.
    pub fn in_role(&self, role: Role) -> Self {
        Self { role, ..self.clone() }
    }

    /// `kind` is a variant of [`Request`], which settles the type of the reply.
    pub async fn ask<Args, Reply>(
        &self,
        kind: fn(Call<Args, Reply>) -> Request,
        args: Args,
    ) -> Result<Reply, Stopped> {
        let reply = Rc::new(Cell::new(None));
        let mut request = (!self.is_stopped()).then(|| kind(Call { args, reply: reply.clone() }));
        poll_fn(|_| match request.take() {
            None => Poll::Ready(()),
            unsent => {
                self.shared.request.set(unsent);
                self.shared.role.set(self.role);
                Poll::Pending
            }
        })
        .await;
        reply.take().ok_or(Stopped).inspect_err(|_| self.shared.is_stopped.set(true))
    }

    pub fn is_stopped(&self) -> bool {
        self.shared.is_stopped.get()
    }

    /// When the last reply came.
    pub fn now(&self) -> Duration {
        self.shared.now.get()
    }
}
