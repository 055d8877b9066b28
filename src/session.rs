//! One loaded input of any problem, and the way around its run.

use crate::input::{Diagnostic, Log, Reader, say, text};
use crate::message::Phrase;
use crate::pace::{self, Pace};
use crate::problems::{Input, Kind, ProblemState, Solved};
use crate::rules::Run;
use crate::setup::Setup;
use serde::Serialize;

pub struct Session {
    pub setup: Setup,
    pub solved: Solved,
    pub warnings: Vec<Diagnostic>,
}

/// The part of `state()` that changes from step to step.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Position {
    #[serde(flatten)]
    pub state: ProblemState,
    pub step: u64,
    pub steps: u64,
    pub done: bool,
}

impl Session {
    pub fn load(bytes: &[u8], setup: impl Into<Setup>) -> Result<Self, Diagnostic> {
        pace::finish(Self::load_paced(bytes, setup.into(), Pace::default()))
    }

    /// `None` if the text breaks the statement in any way.
    pub fn legal(text: &str, setup: Setup) -> Option<Self> {
        Self::load(text.as_bytes(), setup).ok().filter(|session| session.warnings.is_empty())
    }

    pub async fn load_paced(bytes: &[u8], setup: Setup, pace: Pace) -> Result<Self, Diagnostic> {
        let text = text::decode(bytes)?;
        let (info, last) = (setup.kind.info(), pace.stage(0.9, 1.0));
        let reader = Reader::new(&text, pace.stage(0.0, 0.6));
        let start = reader.upcoming();
        let survey = || info.layout.survey(&text, start, &last);
        let misfit = || info.layout.misfit(&text, start, &last);
        let guess = || other_problem(&text, setup.kind, last.clone());
        let (input, is_ragged, mut log) = match read(reader, setup.kind).await {
            Ok(read) => read,
            Err(error) => {
                let survey = survey().await;
                let reads_as = if survey.is_none() { guess().await } else { None };
                return Err(match (misfit().await, survey) {
                    (Some(misfit), _) => Diagnostic { reads_as, ..misfit.blame(error, &text) },
                    (_, Some(survey)) => survey.blame(error, &text),
                    _ => Diagnostic { reads_as, ..error },
                });
            }
        };
        let solved = input.solve(setup.reading(), pace.stage(0.6, 0.9)).await;
        if let Some(breach) = solved.run().breach() {
            log.warn(start, info.title, &|| breach.clone());
        }
        // Checking the lines is slow. A text that is not ragged and leaves nothing over has no need of it.
        let (misfit, miscount) = match is_ragged || log.warning(say::LEFT_OVER).is_some() {
            true => (misfit().await, survey().await.and_then(|survey| survey.miscount)),
            false => (None, None),
        };
        if let Some(left_over) = log.warning(say::LEFT_OVER).filter(|_| miscount.is_none()) {
            left_over.reads_as = guess().await;
        }
        match (misfit, miscount) {
            (Some(misfit), _) => misfit.warn(&mut log),
            (_, Some(miscount)) => miscount.warn(&mut log),
            _ => {}
        }
        let warnings = log.into_warnings();
        Ok(Self { setup, solved, warnings })
    }

    pub fn run(&self) -> &dyn Run {
        self.solved.run()
    }

    /// The step so many after or before another, or the nearer end of the run.
    pub fn stepped(&self, from: u64, by: i64) -> u64 {
        self.clamp((from as i64).saturating_add(by))
    }

    pub fn clamp(&self, step: i64) -> u64 {
        (step.max(0) as u64).min(self.run().steps())
    }

    pub fn position(&self, step: u64) -> Position {
        let steps = self.run().steps();
        Position { state: self.solved.state(step), step, steps, done: step == steps }
    }

    /// The first event after a step. The last step counts as one.
    pub fn next_event(&self, step: u64) -> Option<u64> {
        let steps = self.run().steps();
        (step < steps).then(|| self.run().next_event(step).map_or(steps, |next| next.min(steps)))
    }

    /// The last event before a step. The start counts as one.
    pub fn previous_event(&self, step: u64) -> Option<u64> {
        // The least step from which the next event is `step` or later.
        let (mut low, mut high) = (0, step.checked_sub(1)?);
        while low < high {
            let middle = low.midpoint(high);
            match self.next_event(middle) {
                Some(next) if next < step => low = next,
                _ => high = middle,
            }
        }
        Some(low)
    }
}

/// The input, whether its lists are ragged, and the warnings so far.
async fn read(mut reader: Reader<'_>, kind: Kind) -> Result<(Input, bool, Log<'_>), Diagnostic> {
    let input = kind.read(&mut reader).await?;
    Ok((input, reader.is_ragged, reader.finish().await))
}

/// Another problem as which the text reads cleanly: with no fault but the marks of pasting.
async fn other_problem(
    text: &[u8],
    tried: Kind,
    pace: Pace,
) -> Option<(&'static str, &'static Phrase)> {
    let is_cosmetic = |warning: &Diagnostic| {
        [say::TITLE, say::SEPARATOR, say::MINUS].iter().any(|phrase| phrase.code == warning.code())
    };
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != tried) {
        if let Ok((_, _, log)) = read(Reader::new(text, pace.clone()), kind).await
            && log.into_warnings().iter().all(is_cosmetic)
        {
            return Some((kind.info().name, kind.info().title));
        }
    }
    None
}
