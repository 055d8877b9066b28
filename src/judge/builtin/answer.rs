//! The true run of an input, and whether a right program might disagree with it.

use crate::message::Phrase;
use crate::rules::{Circumstances, Judgeable, Reading};
use crate::session::Session;
use std::cell::OnceCell;

pub struct Answer {
    pub session: Session,
    /// Finding them walks the whole run.
    doubts: OnceCell<Doubts>,
}

impl From<Session> for Answer {
    fn from(session: Session) -> Self {
        Self { session, doubts: OnceCell::new() }
    }
}

impl Answer {
    pub fn game(&self) -> &dyn Judgeable {
        self.session.solved.judgeable()
    }

    pub fn doubts(&self) -> Doubts {
        *self.doubts.get_or_init(|| match self.session.setup.kind.plan().doubt {
            Some(_) => Doubts::among(&self.session, &self.game().circumstances()),
            None => Doubts::among(&self.session, &[]),
        })
    }

    /// The circumstances of what can be told apart: each step if the input can be cut, and else the whole run.
    pub fn parts(&self) -> Vec<Circumstances> {
        let steps = self.game().circumstances();
        if self.session.setup.kind.plan().can_cut { steps } else { vec![Circumstances::all(steps)] }
    }

    pub fn measure(&self, quantity: &Phrase) -> u64 {
        let mut measures = self.game().measures().into_iter();
        measures.find(|(name, _)| *name == quantity).map_or(0, |(_, value)| value)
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
