//! How long each run is waited for. A program that hangs would cost its whole limit on every try.

use crate::lab::habits::Language;
use std::time::Duration;

/// The least time given to any run.
const SHORTEST_WAIT: Duration = Duration::from_millis(40);
/// Large inputs get the whole limit until their time-outs have taken this long between them.
const PATIENCE: Duration = Duration::from_secs(3);

/// What a program is judged under.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// On each run's time.
    pub limit: Duration,
    pub language: Language,
    /// Whether the caller can run it with checks; see [`Program::check`](crate::lab::inquiry::Program::check).
    pub has_checks: bool,
    /// Whether a run has no interpreter to start first.
    pub starts_at_once: bool,
}

impl Terms {
    /// For a compiled program with no source.
    pub const fn within(limit: Duration) -> Self {
        Self { limit, language: Language::Cpp, has_checks: false, starts_at_once: true }
    }
}

pub struct Pacing {
    pub terms: Terms,
    /// Of the runs on small inputs that ended, in rising order.
    small_times: Vec<Duration>,
    /// Of the right answers to large inputs.
    longest: Duration,
    /// How many small inputs it has timed out on.
    hangs: u32,
    /// The time that it has spent timing out on large ones.
    stalled: Duration,
    /// Set once a time-out would be no news.
    pub is_hurried: bool,
    /// By all the runs.
    pub spent: Duration,
}

impl Pacing {
    pub fn new(terms: Terms) -> Self {
        let (small_times, longest, stalled, spent) = Default::default();
        Self { terms, small_times, longest, hangs: 0, stalled, is_hurried: false, spent }
    }

    pub fn hangs(&self) -> bool {
        self.hangs > 0
    }

    /// Whether large inputs get less than the limit.
    pub fn cuts_short(&self) -> bool {
        let is_impatient = self.stalled >= PATIENCE || self.is_hurried;
        self.hangs() || is_impatient && self.terms.language.is_compiled()
    }

    /// How long a run takes on a small input, by the program's own clock.
    pub fn usual_time(&self) -> Duration {
        let guess = self.terms.limit / if self.terms.starts_at_once { 400 } else { 40 };
        self.small_times.get(self.small_times.len() / 2).copied().unwrap_or(guess)
    }

    /// Whether runs are cheap enough to make thousands.
    pub fn is_quick(&self) -> bool {
        self.usual_time() < Duration::from_millis(10) && !self.hangs()
    }

    /// The time for a first try. The examiner decides whether a time-out deserves a second.
    pub fn wait(&self, is_small: bool) -> Duration {
        let limit = self.terms.limit;
        let wait = match is_small {
            // It may only be slow to start, so the time is cut by degrees.
            true if self.small_times.is_empty() && self.hangs() => {
                (limit / (4 << self.hangs.min(8))).max(self.usual_time() * 5)
            }
            true => self.usual_time() * 5,
            false if self.cuts_short() => (limit
                / if self.terms.language.is_compiled() { 10 } else { 4 })
            .max(self.longest * 3),
            false => limit,
        };
        wait.max(SHORTEST_WAIT).min(limit)
    }

    pub fn note_end(&mut self, time: Duration, is_small: bool, is_right: bool) {
        if is_small {
            self.small_times.insert(self.small_times.partition_point(|&known| known < time), time);
        } else if is_right {
            self.longest = self.longest.max(time);
        }
    }

    pub fn note_time_out(&mut self, is_small: bool, time: Duration) {
        match is_small {
            true => self.hangs += 1,
            false => self.stalled += time,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waits(pacing: &Pacing) -> [u128; 2] {
        [true, false].map(|is_small| pacing.wait(is_small).as_millis())
    }

    #[test]
    fn a_program_that_hangs_gets_less_time_but_more_than_it_has_needed() {
        let mut pacing = Pacing::new(Terms::within(Duration::from_secs(2)));
        assert_eq!(waits(&pacing), [40, 2000]);
        pacing.note_time_out(true, Duration::from_secs(2));
        assert_eq!(waits(&pacing), [250, 200]);
        pacing.note_end(Duration::from_millis(30), true, true);
        pacing.note_end(Duration::from_millis(100), false, true);
        assert_eq!(waits(&pacing), [150, 300]);
    }

    #[test]
    fn large_inputs_get_the_whole_limit_until_patience_runs_out() {
        let mut pacing = Pacing::new(Terms::within(Duration::from_secs(1)));
        pacing.note_time_out(false, PATIENCE / 2);
        assert_eq!(waits(&pacing), [40, 1000]);
        pacing.note_time_out(false, PATIENCE / 2);
        assert_eq!(waits(&pacing), [40, 100]);
    }
}
