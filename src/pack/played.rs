//! A legal input, with what it shows.

use super::say;
use crate::lab::diagnose::MistakenRules;
use crate::lab::numbers::same_numbers;
use crate::message::{Arg, Message, inert};
use crate::problem::game::Doubts;
use crate::problem::package::Test;
use crate::problems::Mistake;
use crate::rules::Circumstances;
use crate::session::Session;
use crate::setup::Setup;
use std::collections::BTreeSet;

pub struct Played {
    /// Laid out as the statement has it, however it was written.
    pub input: String,
    pub session: Session,
    pub doubts: Doubts,
    /// Those that come together in some step.
    pub combinations: BTreeSet<Circumstances>,
}

/// A file's name, fit to show.
pub fn shown(name: &str) -> Arg {
    Arg::Text(inert(name).collect())
}

/// A test's input as its file has it.
pub fn bytes_of(test: &Test) -> Vec<u8> {
    let saved = test.input_file.as_ref().and_then(|file| file.read(u64::MAX).ok());
    saved.unwrap_or_else(|| test.input.as_bytes().into())
}

impl Played {
    pub fn new(session: Session) -> Self {
        let steps = session.solved.judgeable().circumstances();
        let (doubts, mut combinations) = (Doubts::among(&session, &steps), BTreeSet::new());
        combinations.extend(steps);
        Self { input: session.solved.testable().text(), session, doubts, combinations }
    }

    /// The error says why it is not legal.
    pub fn read(test: &Test, setup: Setup) -> Result<Self, Message> {
        let fault = match Session::load(&bytes_of(test), setup) {
            Ok(session) if session.warnings.is_empty() => return Ok(Self::new(session)),
            Ok(mut session) => session.warnings.swap_remove(0),
            Err(error) => error,
        };
        let (name, cause) = (&test.name, fault.cause);
        Err(say::ILLEGAL.with("name", shown(name)).with("line", fault.line).with("cause", cause))
    }

    /// Why a right program might fail it, if one might.
    pub fn doubt(&self, name: &str) -> Option<Message> {
        let Setup { kind, chosen } = self.session.setup;
        let message = match (&kind.plan().doubt, &kind.info().open_rule) {
            (Some(doubt), _) if self.doubts.circumstance => {
                say::DOUBTFUL.with("caveat", doubt.caveat)
            }
            (_, Some(rule)) if chosen.is_none() && self.session.run().dispute().is_some() => {
                say::DISPUTED.with("rule", rule.title)
            }
            _ => return None,
        };
        Some(message.with("name", shown(name)))
    }

    /// `None` if that would take too long to find.
    pub fn catches(&self, mistake: Mistake) -> Option<bool> {
        let output = MistakenRules { mistake, reading: self.session.setup.reading() }
            .output(&self.session)?;
        Some(!same_numbers(output.as_bytes(), self.session.run().output().as_bytes()))
    }
}
