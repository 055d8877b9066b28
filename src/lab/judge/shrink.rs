//! Makes a failing input as simple as it can be while it stays legal and still fails.

use super::examiner::{Examiner, Trial};
use std::rc::Rc;

/// Takes simpler inputs that fail in the same way, greedily, round after round, until a whole
/// round finds none or the time is over.
pub async fn shrink(examiner: &mut Examiner, mut failed: Rc<Trial>) -> Rc<Trial> {
    // After a success the round goes on from the same place: those before it have just passed.
    let mut skipped = 0;
    loop {
        match first_simpler(examiner, &failed, skipped).await {
            Some(better) => (skipped, failed) = better,
            None if skipped > 0 => skipped = 0,
            None => return failed,
        }
    }
}

/// With its place among the simpler inputs.
async fn first_simpler(
    examiner: &mut Examiner,
    failed: &Trial,
    skipped: usize,
) -> Option<(usize, Rc<Trial>)> {
    for (place, text) in failed.session.solved.testable().simpler().enumerate().skip(skipped) {
        if examiner.is_over() {
            break;
        }
        if let Some(trial) = examiner.ask(&text).await.filter(|trial| trial.grade == failed.grade) {
            return Some((place, trial));
        }
    }
    None
}

/// The input cut at a step where the program fails although it is right one step earlier. An input
/// that cannot be cut is its own answer.
pub async fn first_wrong(examiner: &mut Examiner, failed: &Rc<Trial>) -> Option<Rc<Trial>> {
    let run = failed.session.solved.judgeable();
    let (mut right, mut wrong, mut found) = (0, run.circumstances().len() as u64, failed.clone());
    // Often the last step is the one, so the step before it is tried first.
    let mut step = wrong.saturating_sub(1);
    while step > right
        && let Some(text) = run.cut(step)
    {
        let trial = examiner.ask(&text).await?;
        if trial.fails() {
            (wrong, found) = (step, trial);
        } else {
            right = step;
        }
        step = right.midpoint(wrong);
    }
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::generate::generate;
    use crate::lab::inquiry::tests::drive;
    use crate::lab::inquiry::{Behaviour, Inquiry};
    use crate::lab::judge::Terms;
    use crate::problems::Kind;
    use crate::session::Session;
    use std::time::Duration;

    const SECOND: Duration = Duration::from_secs(1);

    /// How many of 2000 darts are left, and after how many runs of a second each, for a program that
    /// crashes on fewer than 5 darts and answers nothing on more.
    fn shrunk(deadline: Duration) -> (u64, u32) {
        let turn = Inquiry::start(|program| async move {
            let mut examiner = Examiner::new(program, Kind::Darts.into(), Terms::within(SECOND));
            examiner.deadline = deadline;
            let failed = examiner.ask(&generate(Kind::Darts, None, 1, Some(2000)).unwrap()).await;
            shrink(&mut examiner, failed.unwrap()).await
        });
        let (failed, runs) = drive(turn, SECOND, |text| {
            match Session::load(text.as_bytes(), Kind::Darts).unwrap().run().steps() {
                ..5 => Behaviour::Crash {
                    status: "".into(),
                    answer: vec![],
                    last_words: String::new(),
                },
                _ => Behaviour::Answer(vec![]),
            }
        });
        (failed.session.run().steps(), runs)
    }

    #[test]
    fn it_ends_at_the_least_input_that_fails_in_the_same_way() {
        assert_eq!(shrunk(Duration::MAX).0, 5);
    }

    #[test]
    fn past_the_deadline_it_runs_nothing_more_and_keeps_the_best_so_far() {
        assert_eq!(shrunk(3 * SECOND), (250, 4));
    }
}
