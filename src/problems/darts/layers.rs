//! What the Darts view draws: rows of numbers for a few darts, a density picture for many.
//! Drawing units are the target's, with y turned downward.

use super::Darts;
use super::target::{self, RINGS};
use super::throws::{Dart, X};
use crate::raster::{Palette, Raster, inks};
use crate::rules::Query;
use crate::rules::layer::{layers, rows};

layers!(DartsLayers of Darts {
    darts: ScoredDart,
    coming: ScoredDart,
    flaws: ScoredDart,
    aim: ScoredDart,
    histogram: HistogramBar,
    rings: Ring,
    test: TestSteps,
});

rows! {
    #[derive(serde::Serialize)]
    ScoredDart {
        x: i32,
        y: i32,
        points: u32,
    }

    /// One for each number of points, from 0.
    HistogramBar {
        count: u32,
    }

    Ring {
        radius: u32,
        points: u32,
    }

    /// The steps of a test's first and last darts.
    TestSteps {
        first: u32,
        last: u32,
    }
}

inks!(DartsInks { hit });

pub fn scored([x, y]: Dart) -> ScoredDart {
    ScoredDart { x, y, points: target::points([x, y]) }
}

/// Those of the current test so far.
fn darts(run: &Darts, query: &Query) -> impl Iterator<Item = ScoredDart> {
    run.throws.exact(run.thrown(query.step)).map(scored)
}

/// The rest of the current test.
fn coming(run: &Darts, query: &Query) -> impl Iterator<Item = ScoredDart> {
    let next = query.step as usize;
    let end = if query.conceal { next } else { run.test_at(query.step).1.end };
    run.throws.exact(next..end).map(scored)
}

/// The darts so far that break the statement.
fn flaws(run: &Darts, query: &Query) -> impl Iterator<Item = ScoredDart> {
    let is_legal = |value: i32| X.statement.contains(&value.into());
    darts(run, query).filter(move |dart| !is_legal(dart.x) || !is_legal(dart.y))
}

/// A dart at the window's top left corner.
fn aim(_: &Darts, query: &Query) -> [ScoredDart; 1] {
    [scored([query.window.left as i32, -query.window.top as i32])]
}

fn histogram(run: &Darts, query: &Query) -> impl Iterator<Item = HistogramBar> {
    let thrown = run.thrown(query.step);
    let at_least = [&[thrown.len() as u32][..], &run.tally(thrown), &[0]].concat();
    (0..=RINGS as usize)
        .map(move |points| HistogramBar { count: at_least[points] - at_least[points + 1] })
}

/// From the outermost in.
fn rings(_: &Darts, _: &Query) -> impl Iterator<Item = Ring> {
    (1..=RINGS).map(|points| Ring { radius: target::radius(points), points })
}

/// The test whose number is the query's piece.
fn test(run: &Darts, query: &Query) -> Option<TestSteps> {
    let test = query.piece.checked_sub(1).filter(|&test| test < run.throws.ends.len())?;
    let darts = run.throws.test(test);
    Some(TestSteps { first: darts.start as u32 + 1, last: darts.end as u32 })
}

/// Each point is the more opaque the more darts have hit it.
fn paint(darts: &Darts, query: &Query, palette: Palette, raster: &mut Raster) {
    let mut density = darts.density.borrow_mut();
    density.count(&darts.throws.darts, darts.thrown(query.step));
    // Full strength is thrice the mean of the points hit, so one crowded point cannot wash out the rest.
    let full = density.mean_times(3).clamp(1, u16::MAX.into());
    let strength = |count: u32| if count == 0 { 0 } else { (30 + 210 * count / full) as u8 };
    let [red, green, blue, _] = DartsInks::of(palette).hit;
    let colours: Vec<_> = (0..=full).map(|count| [red, green, blue, strength(count)]).collect();
    raster.shade(|y| {
        let (count_at, colours) = (density.along(y), &colours[..]);
        move |x| colours[count_at(x).min(full) as usize]
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::solved;

    #[test]
    fn the_darts_to_come_end_with_the_test_and_can_be_concealed() {
        let run = solved::<Darts>("2  2 0 0 30 0  1 5 5");
        let coming = |conceal| coming(&run, &Query { conceal, ..Query::at(1) }).collect::<Vec<_>>();
        assert_eq!(coming(false), [ScoredDart { x: 30, y: 0, points: 9 }]);
        assert_eq!(coming(true), []);
    }
}
