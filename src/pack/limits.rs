//! What NerdArena and Hydro need of a pack's number of tests.

use super::layout::{Contents, ScoredGroup};
use super::say;
use crate::message::Message;
use crate::pack_layout::PackLayout;
use std::time::Duration;

/// NerdArena gives each test 100 / count points, rounded down, so only these counts make 100.
const DIVISORS: [usize; 9] = [1, 2, 4, 5, 10, 20, 25, 50, 100];
/// Unless its administrator allows more, Hydro refuses more tests, or time limits that make more in all.
const HYDRO_TESTS: usize = 100;
const HYDRO_TIME: Duration = Duration::from_secs(60);

/// How many of some tests suit a judge.
pub fn suitable_count(layout: PackLayout, available: usize, time_limit: Duration) -> usize {
    match layout {
        PackLayout::Nerdarena => DIVISORS.into_iter().rfind(|&one| one <= available).unwrap_or(0),
        PackLayout::Hydro => {
            available.min(HYDRO_TESTS).min(HYDRO_TIME.div_duration_f64(time_limit) as usize)
        }
        _ => available,
    }
}

impl Contents {
    /// What the judge would refuse.
    pub fn warning(&self, layout: PackLayout) -> Option<Message> {
        let count = self.tests().count();
        let most = suitable_count(layout, count, self.time_limit);
        (layout == PackLayout::Hydro && count > most)
            .then(|| say::HYDRO.with("count", count).with("most", most))
    }

    /// For NerdArena, where every test has the same points. Tests are repeated until the count divides 100 and each
    /// subtask is within a point of its own, or as near as it can come. Those with no points are left out.
    pub fn with_equal_points(self) -> Result<Self, Message> {
        let mut subtasks = self.subtasks();
        subtasks.retain(|subtask| subtask.points > 0);
        let least: usize = subtasks.iter().map(|subtask| subtask.tests.len()).sum();
        let plan = |total: usize| {
            let mut counts = Vec::from_iter(subtasks.iter().map(|subtask| subtask.tests.len()));
            let lack = |counts: &[usize], place: usize| {
                i64::from(subtasks[place].points) - (counts[place] * 100 / total) as i64
            };
            for _ in least..total {
                let neediest = (0..counts.len()).max_by_key(|&place| lack(&counts, place))?;
                counts[neediest] += 1;
            }
            let error = (0..counts.len()).map(|place| lack(&counts, place).abs()).max()?;
            Some((error.max(1), total, counts))
        };
        let best = DIVISORS.into_iter().filter(|&total| total >= least).filter_map(plan).min();
        let (_, total, counts) = best.ok_or(say::OVER_100.with("count", least))?;
        for (ScoredGroup { tests, points, .. }, count) in subtasks.iter_mut().zip(counts) {
            let shortest = tests.iter().min_by_key(|[input, _]| input.len()).cloned();
            tests.resize(count, shortest.unwrap_or_default());
            *points = (count * 100 / total) as u32;
        }
        Ok(Self { groups: subtasks, ..self })
    }
}
