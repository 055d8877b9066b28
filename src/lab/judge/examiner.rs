//! Puts legal inputs to the program, grades what it does, and remembers.

use super::pacing::{Pacing, Terms};
use super::report::Grade;
use crate::lab::inquiry::{Behaviour, Observation, Program};
use crate::lab::numbers::numbers;
use crate::lab::review::{self, Verdict};
use crate::problem::{Circumstances, Exam, Reading};
use crate::session::Session;
use crate::setup::Setup;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// In bytes and steps. On a small input, any program that ends does so at once.
const SMALL: (usize, u64) = (1500, 2000);

/// One input, and what the program did on it.
pub struct Trial {
    pub text: Rc<str>,
    pub session: Session,
    pub behaviour: Behaviour,
    pub time: Duration,
    pub grade: Grade,
    /// Finding them walks the whole run.
    doubts: OnceCell<Doubts>,
}

impl Trial {
    pub fn new(
        text: Rc<str>,
        session: Session,
        Observation { behaviour, time }: Observation,
    ) -> Self {
        let grade = match &behaviour {
            Behaviour::Answer(answer) => match review::verdict(&session, answer) {
                Ok(verdict) if verdict.passes(&session) => Grade::Accepted,
                Ok(Verdict::Layout) => Grade::WrongLayout,
                _ => Grade::WrongAnswer,
            },
            Behaviour::Crash { .. } => Grade::Crash,
            Behaviour::TimeOut => Grade::TooSlow,
            Behaviour::Flood => Grade::WrongAnswer,
        };
        Self { text, session, behaviour, time, grade, doubts: OnceCell::new() }
    }

    pub fn doubts(&self) -> Doubts {
        *self.doubts.get_or_init(|| Doubts::of(&self.session))
    }

    pub fn fails(&self) -> bool {
        self.grade != Grade::Accepted
    }

    pub fn is_small(&self) -> bool {
        is_small(&self.text, &self.session)
    }

    pub fn numbers(&self) -> Option<Vec<i64>> {
        numbers(self.answer()).map(|number| number.parse().ok()).collect()
    }

    /// What it printed, whether or not it then crashed.
    pub fn answer(&self) -> &[u8] {
        match &self.behaviour {
            Behaviour::Answer(answer) | Behaviour::Crash { answer, .. } => answer,
            Behaviour::TimeOut | Behaviour::Flood => &[],
        }
    }
}

fn is_small(text: &str, session: &Session) -> bool {
    text.len() <= SMALL.0 && session.run().steps() <= SMALL.1
}

/// The kinds of legal input on which a right program may fail, or may answer otherwise.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Doubts {
    /// The problem's doubtful circumstance happens.
    pub circumstance: bool,
    /// The open rule changes the answer.
    pub reading: bool,
}

impl Doubts {
    pub const ALL: Self = Self { circumstance: true, reading: true };

    pub fn of(session: &Session) -> Self {
        match session.setup.kind.exam().doubt {
            Some(_) => Self::among(session, &session.solved.judgeable().circumstances()),
            None => Self::among(session, &[]),
        }
    }

    /// The same, given the circumstances of each step.
    pub fn among(session: &Session, steps: &[Circumstances]) -> Self {
        let doubt = session.setup.kind.exam().doubt.as_ref();
        let circumstance =
            doubt.is_some_and(|doubt| steps.iter().any(|step| step.has(doubt.circumstance)));
        let [usual, other] = Reading::BOTH.map(|reading| session.run().steps_under(reading));
        Self { circumstance, reading: usual != other }
    }

    pub fn allow(self, others: Self) -> bool {
        self.circumstance >= others.circumstance && self.reading >= others.reading
    }
}

pub struct Examiner {
    pub program: Program,
    pub setup: Setup,
    pub pacing: Pacing,
    /// Nothing new is run after this time, or once the runs have spent so much between them.
    pub deadline: Duration,
    pub budget: Duration,
    /// The doubtful inputs that may be used.
    pub doubts: Doubts,
    /// Every trial on a small input, in order.
    small: Vec<Rc<Trial>>,
    known: HashMap<Rc<str>, Rc<Trial>>,
    /// The first time-out that was seen twice, as it went the second time.
    pub confirmed_slow: Option<Rc<Trial>>,
}

impl Examiner {
    pub fn new(program: Program, setup: Setup, terms: Terms) -> Self {
        Self {
            program,
            setup,
            pacing: Pacing::new(terms),
            deadline: Duration::MAX,
            budget: Duration::MAX,
            doubts: Doubts::ALL,
            small: Vec::new(),
            known: HashMap::new(),
            confirmed_slow: None,
        }
    }

    pub fn limit(&self) -> Duration {
        self.pacing.terms.limit
    }

    pub fn exam(&self) -> &'static Exam {
        self.setup.kind.exam()
    }

    pub fn is_over(&self) -> bool {
        self.program.is_stopped()
            || self.program.now() > self.deadline
            || self.pacing.spent > self.budget
    }

    /// Allows so much more time.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = self.program.now() + time;
    }

    /// The trials so far on small inputs that may be used.
    pub fn evidence(&self) -> Vec<Rc<Trial>> {
        self.small.iter().filter(|trial| self.doubts.allow(trial.doubts())).cloned().collect()
    }

    /// `None` unless the text is legal under every reading, and may be used.
    pub fn admit(&self, text: &str) -> Option<Session> {
        let session = Session::legal(text, self.setup)?;
        let doubts = Doubts::of(&session);
        let other = Setup { chosen: Some(self.setup.reading().opposite()), ..self.setup };
        let is_legal = !doubts.reading || Session::legal(text, other).is_some();
        (is_legal && self.doubts.allow(doubts)).then_some(session)
    }

    /// `None` if the text is not admitted, or the time is over. A small input is run only once.
    pub async fn ask(&mut self, text: &str) -> Option<Rc<Trial>> {
        let session = self.admit(text)?;
        match self.known.get(text) {
            Some(trial) => Some(trial.clone()),
            None => self.ask_about(text.into(), session).await,
        }
    }

    /// For an input that is known to be legal.
    pub async fn ask_about(&mut self, text: Rc<str>, session: Session) -> Option<Rc<Trial>> {
        if self.is_over() {
            return None;
        }
        let is_small = is_small(&text, &session);
        let (limit, wait) = (self.limit(), self.pacing.wait(is_small));
        let spent_before = self.pacing.spent;
        let mut seen = self.program.run(&text, wait).await?;
        // A time-out is believed only when it has happened again, with more time to show how slow it is.
        let is_news = !self.pacing.hangs() && (is_small || self.confirmed_slow.is_none());
        if seen.behaviour == Behaviour::TimeOut && is_news {
            self.pacing.spent += seen.time;
            seen = self.program.run(&text, if is_small { limit } else { limit * 3 / 2 }).await?;
        }
        self.pacing.spent += seen.time;
        if seen.time > limit {
            seen.behaviour = Behaviour::TimeOut;
        }
        let trial = Rc::new(Trial::new(text, session, seen));
        if trial.grade == Grade::TooSlow {
            self.pacing.note_time_out(is_small, self.pacing.spent - spent_before);
            self.confirmed_slow.get_or_insert_with(|| trial.clone());
        } else {
            self.pacing.note_end(trial.time, is_small, !trial.fails());
        }
        if is_small {
            self.remember(trial.clone());
        }
        Some(trial)
    }

    /// Runs an input once more, with the full time, whatever the deadline.
    pub async fn repeat(&self, trial: &Trial) -> Option<Trial> {
        let seen = self.program.run(&trial.text, self.limit()).await?;
        Some(Trial::new(trial.text.clone(), Session::legal(&trial.text, self.setup)?, seen))
    }

    /// From now on one reading of the open rule is right, and so it was before.
    pub fn hold_to(&mut self, reading: Reading) {
        self.setup.chosen = Some(reading);
        self.known.clear();
        for trial in std::mem::take(&mut self.small) {
            self.remember(self.regraded(&trial));
        }
    }

    pub fn regraded(&self, trial: &Rc<Trial>) -> Rc<Trial> {
        let seen = Observation { behaviour: trial.behaviour.clone(), time: trial.time };
        let session = Session::legal(&trial.text, self.setup);
        session
            .map_or(trial.clone(), |session| Rc::new(Trial::new(trial.text.clone(), session, seen)))
    }

    fn remember(&mut self, trial: Rc<Trial>) {
        self.known.insert(trial.text.clone(), trial.clone());
        self.small.push(trial);
    }
}
