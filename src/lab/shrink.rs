//! Makes a failing input as simple as it can be while it stays legal and still fails.

use super::inquiry::{Behaviour, Program};
use super::review;
use crate::session::Session;
use std::time::Duration;

/// A legal input on which the program was seen to fail, and what it did there.
pub struct Failure {
    pub text: String,
    pub session: Session,
    pub behaviour: Behaviour,
}

impl Failure {
    /// `None` if the behaviour is right.
    pub fn of(text: String, session: Session, behaviour: Behaviour) -> Option<Self> {
        let passes = |answer| {
            review::verdict(&session, answer).is_ok_and(|verdict| verdict.passes(&session))
        };
        let is_right = matches!(&behaviour, Behaviour::Answer(answer) if passes(answer));
        (!is_right).then_some(Self { text, session, behaviour })
    }
}

/// Takes simpler inputs that fail in the same way, greedily, round after round, until a whole
/// round finds none or the deadline passes.
pub async fn shrink(program: &Program, mut failure: Failure, deadline: Duration) -> Failure {
    // After a success the round goes on from the same place: those before it have just passed.
    let mut skipped = 0;
    loop {
        match first_simpler(program, &failure, skipped, deadline).await {
            Some(better) => (skipped, failure) = better,
            None if skipped > 0 => skipped = 0,
            None => return failure,
        }
    }
}

/// With its place among the simpler inputs.
async fn first_simpler(
    program: &Program,
    failure: &Failure,
    skipped: usize,
    deadline: Duration,
) -> Option<(usize, Failure)> {
    let simpler = failure.session.solved.testable().simpler().enumerate().skip(skipped);
    for (place, text) in simpler.take_while(|_| program.now() <= deadline) {
        let Some(session) = Session::legal(&text, failure.session.setup) else { continue };
        let behaviour = program.run(&text).await?;
        if behaviour.is_like(&failure.behaviour)
            && let Some(simpler) = Failure::of(text, session, behaviour)
        {
            return Some((place, simpler));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::generate::generate;
    use crate::lab::inquiry::Inquiry;
    use crate::lab::inquiry::tests::drive;
    use crate::problems::Kind;

    const SECOND: Duration = Duration::from_secs(1);

    /// How many darts are left, and after how many runs of a second each, for a program that
    /// crashes on fewer than 5 darts and hangs on more.
    fn shrunk(deadline: Duration) -> (u64, u32) {
        let load = |text: &str| Session::legal(text, Kind::Darts.into()).unwrap();
        let text = generate(Kind::Darts, None, 1, Some(2000)).unwrap();
        let failure = Failure { session: load(&text), text, behaviour: Behaviour::TimeOut };
        let turn =
            Inquiry::start(|program| async move { shrink(&program, failure, deadline).await });
        let (failure, runs) = drive(turn, SECOND, |text| match load(text).run().steps() {
            ..5 => Behaviour::Crash { status: String::new(), last_words: String::new() },
            _ => Behaviour::TimeOut,
        });
        (failure.session.run().steps(), runs)
    }

    #[test]
    fn it_ends_at_the_least_input_that_fails_in_the_same_way() {
        assert_eq!(shrunk(Duration::MAX).0, 5);
    }

    #[test]
    fn past_the_deadline_it_runs_nothing_more_and_keeps_the_best_so_far() {
        assert_eq!(shrunk(2 * SECOND), (250, 3));
    }
}
