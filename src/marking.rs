//! The order in which a class's programs are judged, and which are judged again.
//!
//! Programs that run side by side slow each other down. So a result that the clock may have changed does not count,
//! and its program is judged again at the end, with nothing else running. The caller does the judging.

use std::collections::VecDeque;

pub struct Queue {
    /// The programs, by their places in the class.
    waiting: VecDeque<usize>,
    retries: VecDeque<usize>,
    running: usize,
    lanes: usize,
    /// Whether a program that is running has the computer to itself.
    is_alone: bool,
}

impl Queue {
    pub fn new(programs: usize, cores: usize) -> Self {
        let lanes = cores.min(programs).max(1);
        let waiting = (0..programs).collect();
        Self { waiting, retries: VecDeque::new(), running: 0, lanes, is_alone: lanes == 1 }
    }

    /// How many programs may run at once.
    pub fn lanes(&self) -> usize {
        self.lanes
    }

    /// The program that a free lane is to judge. With `None` that lane has no more work; the last one gets the retries.
    pub fn take(&mut self) -> Option<usize> {
        if self.waiting.is_empty() && self.running == 0 {
            self.is_alone = true;
        }
        let may_retry = self.is_alone && self.running == 0;
        let next =
            self.waiting.pop_front().or_else(|| may_retry.then(|| self.retries.pop_front())?)?;
        self.running += 1;
        Some(next)
    }

    /// Takes back a program that has been judged, and tells whether its result counts.
    pub fn finish(&mut self, program: usize, has_score: bool, lost_to_time: bool) -> bool {
        self.running = self.running.saturating_sub(1);
        let counts = self.is_alone || (has_score && !lost_to_time);
        self.retries.extend((!counts).then_some(program));
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_that_the_clock_may_have_changed_counts_only_from_a_run_alone() {
        let mut queue = Queue::new(3, 2);
        assert_eq!([queue.take(), queue.take()], [Some(0), Some(1)]);
        assert!(!queue.finish(0, true, true));
        assert_eq!(queue.take(), Some(2));
        assert!(!queue.finish(2, false, false));
        assert_eq!(queue.take(), None, "the second program is still running");
        assert!(queue.finish(1, true, false));
        assert_eq!([queue.take(), queue.take()], [Some(0), None]);
        assert!(queue.finish(0, true, true));
        assert_eq!(queue.take(), Some(2));
        assert!(queue.finish(2, false, false));
        assert_eq!(queue.take(), None);
    }

    #[test]
    fn with_one_lane_nothing_is_judged_twice() {
        for mut queue in [Queue::new(1, 8), Queue::new(2, 1)] {
            assert_eq!((queue.lanes(), queue.take()), (1, Some(0)));
            assert!(queue.finish(0, true, true));
        }
    }
}
