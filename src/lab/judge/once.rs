//! One run of a program on an input of the user's own choosing, legal or not.

use super::examiner::{Examiner, Trial};
use super::fault::{self, Fault};
use super::pacing::Terms;
use super::report::Grade;
use super::telling::described;
use crate::lab::inquiry::{Inquiry, Turn};
use crate::message::Message;
use crate::session::Session;
use serde::Serialize;
use std::rc::Rc;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Attempt {
    pub grade: Grade,
    pub expected: String,
    pub got: String,
    pub symptoms: Vec<Message>,
    pub fault: Option<Fault>,
}

/// The result is `None` if it was stopped.
pub fn start(text: Rc<str>, session: Session, terms: Terms) -> Turn<Option<Attempt>> {
    Inquiry::start(|program| async move {
        let examiner = Examiner::new(program, session.setup, terms);
        let seen = examiner.program.run(&text, terms.limit).await?;
        let trial = Trial::new(text, session, seen);
        let (told, fault) = (described(&examiner, &trial), fault::on(&examiner, &trial).await);
        let (expected, got, symptoms) = (told.expected, told.got, told.symptoms);
        Some(Attempt { grade: trial.grade, expected, got, symptoms, fault })
    })
}
