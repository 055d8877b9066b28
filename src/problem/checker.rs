//! How a checker is called, and what its ending means.

use super::package::Protocol;
use super::programs::{Programs, with_words};
use super::{Answer, say};
use crate::message::Message;
use crate::run::files::Supply;
use crate::run::outcome::{Execution, Exit};
use crate::run::request::Role;
use std::rc::Rc;

/// The files that a checker is given.
const INPUT: &str = "input.txt";
const OUTPUT: &str = "output.txt";
const ANSWER: &str = "answer.txt";
/// testlib's statuses for a failure of the checker's own, and for a score. The Python launcher gives the first
/// for an exception.
const FAILED: i64 = 3;
const POINTS: i64 = 7;
/// What a Kattis output validator may write.
const JUDGE_MESSAGE: &str = "judgemessage.txt";
const SCORE: &str = "score.txt";
const MULTIPLIER: &str = "score_multiplier.txt";

/// What a checker says of an output.
#[derive(Clone)]
pub enum Ruling {
    /// With the number that it printed first, if it printed one.
    Accepted(Option<f64>),
    /// With what it wrote.
    Rejected(String),
    /// It said neither, for this cause.
    Failed(Message),
}

impl Protocol {
    /// Puts three things in the order of its arguments. Kattis has its folder in the output's place.
    pub fn order<T>(self, input: T, output: T, answer: T) -> [T; 3] {
        match self {
            Self::Testlib => [input, output, answer],
            Self::Kattis | Self::Kilonova => [input, answer, output],
            Self::KilonovaLegacy => [output, answer, input],
        }
    }

    /// What it prints for a right output, if it prints a score.
    pub fn full_score(self) -> Option<f64> {
        match self {
            Self::Testlib | Self::Kattis => None,
            Self::Kilonova => Some(1.0),
            Self::KilonovaLegacy => Some(100.0),
        }
    }

    /// Of a checker that has ended with a status.
    fn ruling(self, status: i64, ran: &Execution) -> Ruling {
        let filed = |name| ran.written.iter().find(|(own, _)| own == name).map(|(_, text)| text);
        let first_number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
        let (said, printed) = ([&*ran.printed, &ran.errors].concat(), first_number(&ran.printed));
        let words = filed(JUDGE_MESSAGE).unwrap_or(&said).trim();
        let failed = |cause: Message| Ruling::Failed(with_words(cause, words));
        let is_scored = filed(SCORE).is_some()
            || filed(MULTIPLIER).is_some_and(|text| first_number(text) != Some(1.0));
        match (self, status) {
            // Java's status for an exception is 1.
            _ if ran.errors.contains("Exception in thread") => failed(say::OWN_FAILURE.message()),
            (Self::Testlib, 0) => Ruling::Accepted(printed),
            (Self::Testlib, FAILED) => failed(say::OWN_FAILURE.message()),
            (Self::Testlib, POINTS) => failed(say::GIVES_SCORE.message()),
            (Self::Testlib, _) | (Self::Kattis, 43) => Ruling::Rejected(words.into()),
            (Self::Kattis, 42) if is_scored => failed(say::GIVES_SCORE.message()),
            (Self::Kattis, 42) => Ruling::Accepted(None),
            (Self::Kattis, _) => failed(say::KATTIS_STATUS.message()),
            (Self::Kilonova | Self::KilonovaLegacy, _) => match printed {
                Some(0.0) => Ruling::Rejected(words.trim_start_matches(['0', '.']).trim().into()),
                Some(_) if printed == self.full_score() => Ruling::Accepted(None),
                Some(_) => failed(say::GIVES_SCORE.message()),
                None => failed(say::PRINTS_NO_SCORE.message()),
            },
        }
    }
}

impl Programs {
    /// The error is for a checker that could not be run, or did not end.
    pub(super) async fn check(
        &self,
        answer: &Answer,
        output: &str,
        flags: &[String],
    ) -> Result<Ruling, Message> {
        let facts = &self.compile(Role::Checker).await?.facts;
        let (protocol, output) = (self.definition.settings.protocol, Rc::<str>::from(output));
        let is_kattis = protocol == Protocol::Kattis;
        let files = protocol.order(INPUT, if is_kattis { "./" } else { OUTPUT }, ANSWER);
        let flags = flags.iter().filter(|_| is_kattis).cloned();
        let texts = [(INPUT, &answer.input), (OUTPUT, &output), (ANSWER, &answer.text)];
        let supply = Supply {
            on_stdin: is_kattis,
            arguments: files.map(String::from).into_iter().chain(flags).collect(),
            texts: texts.map(|(name, text)| (name.into(), text.clone())).into(),
            ..Supply::default()
        };
        let ran = self.run(Role::Checker, &output, supply, &answer.name).await?;
        let ruling = match ran.exit {
            Exit::Status(status) => protocol.ruling(status, &ran),
            _ => {
                let crash = Self::ended(ran, &self.files(), facts).err();
                Ruling::Failed(crash.unwrap_or(say::OWN_FAILURE.message()))
            }
        };
        Ok(match ruling {
            Ruling::Failed(cause) => Ruling::Failed(self.fails(Role::Checker, &answer.name, cause)),
            ruling => ruling,
        })
    }
}
