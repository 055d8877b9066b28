//! What can be true of one dart.

use super::throws::Dart;
use super::{Darts, target};
use crate::rules::Circumstances;
use crate::rules::judgeable::circumstances;

circumstances! {
    CENTRE = "darts.when.centre": "the dart is at (0, 0)",
    ON_LINE = "darts.when.on-line": "the dart is on a circle",
    NEAR_LINE = "darts.when.near-line": "the dart is less than 1 outside a circle",
    MISS = "darts.when.miss": "the dart misses the target",
    NEGATIVE = "darts.when.negative": "a coordinate is negative",
    LATER_TEST = "darts.when.later-test": "the test is not the first",

    HIT = "darts.when.hit": "the dart hits the target",
    LATER_DART = "darts.when.later-dart": "the dart is not its test's first",
    OFF_AXIS = "darts.when.off-axis": "neither coordinate is 0",
    NEGATIVE_X = "darts.when.negative-x": "x is negative",
    NEGATIVE_Y = "darts.when.negative-y": "y is negative",
    HAIR = "darts.when.hair": "x² + y² is just 1 more than a radius squared",
    FAR = "darts.when.far": "the dart is more than 220 from the centre",
    POINTS_1 = "darts.when.points-1": "the dart scores 1",
    POINTS_2 = "darts.when.points-2": "the dart scores 2",
    POINTS_3 = "darts.when.points-3": "the dart scores 3",
    POINTS_4 = "darts.when.points-4": "the dart scores 4",
    POINTS_5 = "darts.when.points-5": "the dart scores 5",
    POINTS_6 = "darts.when.points-6": "the dart scores 6",
    POINTS_7 = "darts.when.points-7": "the dart scores 7",
    POINTS_8 = "darts.when.points-8": "the dart scores 8",
    POINTS_9 = "darts.when.points-9": "the dart scores 9",
    POINTS_10 = "darts.when.points-10": "the dart scores 10",
}

pub fn of_each_dart(darts: &Darts) -> Vec<Circumstances> {
    let of_test = |(test, range)| {
        let darts = darts.throws.exact(range).enumerate();
        darts.map(move |(number, dart)| {
            of_spot(dart) | LATER_TEST.when(test > 0) | LATER_DART.when(number > 0)
        })
    };
    darts.throws.tests().enumerate().flat_map(of_test).collect()
}

fn of_spot(dart @ [x, y]: Dart) -> Circumstances {
    let (points, squared) = (target::points(dart), target::squared_distance(dart));
    // The smallest circle that holds it, and the largest that does not; at the centre that is a point.
    let [within, beyond] = [points, points + 1].map(|points| u64::from(target::radius(points)));
    let by_points = [
        MISS, POINTS_1, POINTS_2, POINTS_3, POINTS_4, POINTS_5, POINTS_6, POINTS_7, POINTS_8,
        POINTS_9, POINTS_10,
    ];
    Circumstances::all([
        by_points[points as usize],
        CENTRE.when(squared == 0),
        ON_LINE.when(points > 0 && squared == within.pow(2)),
        NEAR_LINE.when(beyond > 0 && squared < (beyond + 1).pow(2)),
        HAIR.when(beyond > 0 && squared == beyond.pow(2) + 1),
        FAR.when(squared > within.pow(2)),
        HIT.when(points > 0),
        OFF_AXIS.when(x != 0 && y != 0),
        (NEGATIVE | NEGATIVE_X).when(x < 0),
        (NEGATIVE | NEGATIVE_Y).when(y < 0),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_a_line_is_outside_it_by_less_than_one() {
        let main = |dart| of_spot(dart) & LATER_TEST.and_earlier();
        let spots = [[0, 0], [1, 0], [12, -16], [20, 6], [21, 0], [200, 1], [132, 176]];
        let none = Circumstances::NONE;
        assert_eq!(
            spots.map(main),
            [CENTRE, none, ON_LINE | NEGATIVE, NEAR_LINE, none, NEAR_LINE | MISS, MISS]
        );
    }
}
