//! What a problem can do if the engine has its rules.

pub mod pool;
pub mod suite;

use super::Answer;
use super::inputs::SMALL_SIZE;
use super::package::ProblemSettings;
use crate::lab::generate::generate;
use crate::rules::shape::Rng;
use crate::rules::{Circumstances, Reading, TestPlan};
use crate::session::Session;
use crate::setup::Setup;
use pool::Purpose;

#[derive(Clone, Copy)]
pub struct Game {
    pub setup: Setup,
    /// The doubtful inputs that may be used.
    pub allowed: Doubts,
}

impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        Self { setup, allowed: Doubts::ALL }
    }
}

impl Game {
    pub fn plan(self) -> &'static TestPlan {
        self.setup.kind.plan()
    }

    pub(super) fn settings(self) -> ProblemSettings {
        let (name, plan) = (self.setup.kind.info().name, self.plan());
        ProblemSettings {
            title: name.into(),
            seconds: plan.time_limit.as_secs_f64(),
            megabytes: plan.megabytes as u32,
            files: plan.wants_files.then(|| (format!("{name}.in"), format!("{name}.out"))),
            ..ProblemSettings::default()
        }
    }

    /// `None` unless the input is legal under every reading, and may be used.
    pub fn session(self, input: &str) -> Option<Session> {
        let session = Session::legal(input, self.setup)?;
        let other = Setup { chosen: Some(self.setup.reading().opposite()), ..self.setup };
        let is_legal =
            !Doubts::among(&session, &[]).reading || Session::legal(input, other).is_some();
        let is_allowed = self.allowed == Doubts::ALL || self.allowed.allow(Doubts::of(&session));
        (is_legal && is_allowed).then_some(session)
    }

    pub fn answer(self, input: &str) -> Option<Answer> {
        Some(Answer::played(input, self.session(input)?))
    }

    pub fn allows(self, answer: &Answer) -> bool {
        self.allowed == Doubts::ALL || self.allowed.allow(answer.doubts())
    }

    /// In a small one, rare circumstances are common.
    pub(super) fn fresh(self, seed: u64, size: u8) -> Option<String> {
        if size <= SMALL_SIZE {
            return Some((self.plan().small_input)(&mut Rng::stream(Purpose::Search as u8, seed)));
        }
        let sizes = &self.setup.kind.shapes()[0].sizes;
        let side = sizes.start() + (sizes.end() - sizes.start()) * u32::from(size) / 100;
        generate(self.setup.kind, None, seed, Some(side)).ok()
    }
}

/// The kinds of legal input on which a right program may fail, or may answer otherwise.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Doubts {
    /// The problem's doubtful circumstance happens.
    pub circumstance: bool,
    /// The open rule changes the answer.
    pub reading: bool,
}

impl Doubts {
    pub const ALL: Self = Self { circumstance: true, reading: true };

    /// This walks the whole run, if the problem has a doubtful circumstance.
    pub fn of(session: &Session) -> Self {
        match session.setup.kind.plan().doubt {
            Some(_) => Self::among(session, &session.solved.judgeable().circumstances()),
            None => Self::among(session, &[]),
        }
    }

    /// `steps` has the circumstances of each step.
    pub fn among(session: &Session, steps: &[Circumstances]) -> Self {
        let doubt = session.setup.kind.plan().doubt.as_ref();
        let circumstance =
            doubt.is_some_and(|doubt| steps.iter().any(|step| step.has(doubt.circumstance)));
        let [usual, other] = Reading::BOTH.map(|reading| session.run().steps_under(reading));
        Self { circumstance, reading: usual != other }
    }

    pub fn allow(self, others: Self) -> bool {
        self.circumstance >= others.circumstance && self.reading >= others.reading
    }
}
