//! How much the judge may run a program. It counts runs and not seconds, so that a slow computer comes to
//! the same result as a fast one.

use crate::lab::language::Language;
use std::time::Duration;

/// The only clock. It ends a judging whose runs are unusually slow, and the report then says so.
const BACKSTOP: Duration = Duration::from_secs(55);

/// A part of a judging that has a budget of its own.
#[derive(Clone, Copy)]
pub enum Work {
    Tests,
    Search,
    /// It is done twice.
    Shrinking,
    Circumstances,
    Limit,
    Growth,
    Mistakes,
    WrongStep,
    Checks,
    Overlay,
    /// The user has said how many runs.
    Stress,
}

#[derive(Clone, Copy)]
pub struct Budget {
    pub runs: u32,
    /// Of those, on inputs near the statement's limits.
    pub heavy_runs: u32,
    /// Time-outs on small inputs, which cost the short wait. Any run that goes on until it has used up
    /// memory, stack or room for output counts as a time-out.
    pub hangs: u32,
    /// Time-outs on the others, which cost the whole time limit.
    pub time_outs: u32,
}

/// For trying edits of a program, in all.
#[derive(Clone, Copy)]
pub struct EditBudget {
    /// How many combined programs are made, and the most edits in each.
    pub rounds: u32,
    pub edits: usize,
    pub runs: u32,
    /// Of those, in each round, for the edits that have already missed.
    pub further_runs: u32,
    /// What a run counts for that used up its time.
    pub runs_for_a_wait: u32,
    pub steps: u32,
}

/// What a program is judged under.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub language: Language,
    /// On one run.
    pub time: Duration,
    /// Otherwise the problem may still allow more, once it is asked.
    pub is_time_settled: bool,
    /// In megabytes, if a run that uses more fails.
    pub memory: Option<u32>,
    pub backstop: Duration,
}

impl Limits {
    /// From the statement's time limit, with the allowances that Baekjoon Online Judge makes, among others.
    pub fn new(language: Language, stated: Duration) -> Self {
        let time = match language {
            Language::C | Language::Cpp => stated,
            Language::Python => stated * 3 + Duration::from_secs(2),
            Language::Java => stated * 2 + Duration::from_secs(1),
        };
        Self { language, time, is_time_settled: true, memory: None, backstop: BACKSTOP }
    }

    /// A longer limit lengthens the backstop in proportion.
    pub fn with_time(self, time: Duration) -> Self {
        let backstop = self.backstop.mul_f64(time.div_duration_f64(self.time).max(1.0));
        Self { time, is_time_settled: true, backstop, ..self }
    }

    /// From the statement's limit. What is measured includes the language's own runtime, so a small limit is raised.
    /// Java takes more memory before it frees any, and is held to none.
    pub fn with_memory(self, stated: u32) -> Self {
        let python = stated.max(32).saturating_mul(2);
        Self { memory: self.column([Some(stated.max(16)), Some(python), None]), ..self }
    }

    /// What a small input gets at first. Any program that ends on one does so at once.
    pub fn short_wait(self) -> Duration {
        Duration::from_millis(self.column([60, 200, 600]))
    }

    #[rustfmt::skip]
    pub fn budget(self, work: Work) -> Budget {
        const ANY: u32 = u32::MAX;
        let [runs, heavy_runs, hangs, time_outs] = self.column(match work {
            //                      C and C++            Python               Java
            Work::Tests =>         [[ANY, ANY, 24, 6],   [ANY, ANY, 20, 5],   [ANY, ANY, 14, 5]],
            Work::Search =>        [[150, 0, 8, 1],      [100, 0, 4, 1],      [30, 0, 2, 1]],
            Work::Shrinking =>     [[140, 20, 5, 1],     [100, 3, 5, 1],      [35, 5, 4, 1]],
            Work::Circumstances => [[360, 0, 20, 0],     [300, 0, 18, 0],     [130, 0, 14, 0]],
            Work::Limit =>         [[170, 40, 8, 1],     [150, 6, 6, 1],      [60, 20, 4, 1]],
            Work::Growth =>        [[4, 4, 1, 3],        [4, 4, 1, 2],        [4, 4, 1, 2]],
            Work::Mistakes =>      [[30, 0, 1, 0],       [30, 0, 1, 0],       [20, 0, 1, 0]],
            Work::WrongStep =>     [[45, 20, 4, 1],      [45, 2, 4, 1],       [30, 4, 3, 1]],
            Work::Checks =>        [[40, 20, ANY, ANY],  [13, 1, ANY, ANY],   [0, 0, 0, 0]],
            Work::Overlay =>       [[60, 0, 1, 1],       [60, 0, 1, 1],       [0, 0, 0, 0]],
            Work::Stress =>        [[ANY; 4]; 3],
        });
        Budget { runs, heavy_runs, hangs, time_outs }
    }

    pub fn edit_budget(self) -> EditBudget {
        let steps = self.column([1_000_000_000, 30_000_000, 0]);
        EditBudget {
            rounds: 3,
            edits: 2500,
            runs: 10_000,
            further_runs: 900,
            runs_for_a_wait: 800,
            steps,
        }
    }

    fn column<T>(self, [compiled, python, java]: [T; 3]) -> T {
        match self.language {
            Language::C | Language::Cpp => compiled,
            Language::Python => python,
            Language::Java => java,
        }
    }
}
