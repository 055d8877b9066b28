//! What can be true of one second at sea. The last second's swim changes no answer, and is left out.

use super::Fishing;
use super::hunt::Fate;
use super::lane::Lane;
use super::sea::{Sea, Shark};
use crate::grid::{CellSet, Direction};
use crate::rules::Circumstances;
use crate::rules::judgeable::circumstances;

circumstances! {
    NO_SHARKS = "fishing.when.no-sharks": "there are no sharks",
    MORE_ROWS = "fishing.when.more-rows": "the sea has more rows than columns",
    MORE_COLS = "fishing.when.more-cols": "the sea has more columns than rows",
    STILL = "fishing.when.still": "a shark has speed 0",
    BOUNCE = "fishing.when.bounce": "a shark turns back at the edge",
    STOPS_ON_EDGE = "fishing.when.stops-on-edge": "a shark ends its swim on the edge",
    FULL_LAP = "fishing.when.full-lap": "a shark swims there and back within a second",
    MEETING = "fishing.when.meeting": "sharks meet",
    THREE_MEET = "fishing.when.three-meet": "three sharks meet in one cell",
    SHARED_COLUMN = "fishing.when.shared-column": "the fisherman's column has several sharks",
    FIRST_COLUMN = "fishing.when.first-column": "a shark is caught in the first column",
    LAST_COLUMN = "fishing.when.last-column": "a shark is caught in the last column",

    CATCH = "fishing.when.catch": "a shark is caught",
    NO_CATCH = "fishing.when.no-catch": "no shark is caught at all",
    SECOND_CATCH = "fishing.when.second-catch": "more than one shark is caught",
    MOVING = "fishing.when.moving": "a shark swims",
    VERTICAL = "fishing.when.vertical": "a shark swims up or down",
    HORIZONTAL = "fishing.when.horizontal": "a shark swims left or right",
    UP = "fishing.when.up": "a shark swims up",
    RIGHT = "fishing.when.right": "a shark swims right",
    DOWN = "fishing.when.down": "a shark swims down",
    LEFT = "fishing.when.left": "a shark swims left",
    TOP_ROW = "fishing.when.top-row": "a shark is caught in the top row",
    BOTTOM_ROW = "fishing.when.bottom-row": "a shark is caught in the bottom row",
    VACATED = "fishing.when.vacated": "a shark ends where another was a second before",
    EMPTY_COLUMN = "fishing.when.empty-column": "the fisherman finds no shark",
    LATE_CATCH = "fishing.when.late-catch": "a shark is caught after the first second",
    LONE = "fishing.when.lone": "there is only one shark",
}

/// Those that say nothing of swimming or eating.
pub const OF_A_CATCH: [Circumstances; 9] = [
    CATCH,
    SECOND_CATCH,
    SHARED_COLUMN,
    FIRST_COLUMN,
    LATE_CATCH,
    LAST_COLUMN,
    TOP_ROW,
    BOTTOM_ROW,
    EMPTY_COLUMN,
];

pub fn of_each_second(fishing: &Fishing) -> Vec<Circumstances> {
    let Sea { rows, cols, sharks } = &fishing.sea;
    let always = NO_CATCH.when(fishing.hunt.seconds[usize::from(*cols)].total == 0)
        | NO_SHARKS.when(sharks.is_empty())
        | LONE.when(sharks.len() == 1)
        | MORE_ROWS.when(rows > cols)
        | MORE_COLS.when(cols > rows);
    let of_second = |second| {
        let swim = if second < *cols { of_swim(fishing, second) } else { Circumstances::NONE };
        always | of_catch(fishing, second) | swim
    };
    (1..=*cols).map(of_second).collect()
}

/// The sharks at the start of a second.
fn living(fishing: &Fishing, second: u16) -> impl Iterator<Item = (Shark, Fate)> {
    let fates =
        (0..).zip(&fishing.hunt.fates).filter(move |(_, fate)| fate.second() >= second.into());
    fates.map(move |(id, &fate)| (fishing.shark(id, u64::from(second) - 1), fate))
}

fn of_catch(fishing: &Fishing, second: u16) -> Circumstances {
    let column =
        || living(fishing, second).map(|(shark, _)| shark.cell).filter(|cell| cell.col == second);
    let Some(top) = column().min() else { return EMPTY_COLUMN };
    Circumstances::all([
        CATCH,
        SECOND_CATCH.when(fishing.hunt.seconds[usize::from(second) - 1].total > 0),
        SHARED_COLUMN.when(column().count() > 1),
        if second == 1 { FIRST_COLUMN } else { LATE_CATCH },
        LAST_COLUMN.when(second == fishing.sea.cols),
        TOP_ROW.when(top.row == 1),
        BOTTOM_ROW.when(top.row == fishing.sea.rows),
    ])
}

fn of_swim(fishing: &Fishing, second: u16) -> Circumstances {
    let sea = &fishing.sea;
    let swimmers = || living(fishing, second).filter(|&(_, fate)| fate != Fate::Caught { second });
    let mut starts = CellSet::new(sea.cells());
    for (shark, _) in swimmers() {
        starts.insert(shark.cell.index(sea.cols));
    }
    let mut eaters = Vec::new();
    let all = Circumstances::all(swimmers().map(|(shark, fate)| {
        if let Fate::Eaten { second: when, by } = fate {
            eaters.extend((when == second).then_some(by));
        }
        let end = shark.at(1, sea).cell;
        of_shark(shark, sea)
            | VACATED.when(end != shark.cell && starts.contains(end.index(sea.cols)))
    }));
    eaters.sort_unstable();
    all | MEETING.when(!eaters.is_empty())
        | THREE_MEET.when(eaters.windows(2).any(|pair| pair[0] == pair[1]))
}

fn of_shark(shark: Shark, sea: &Sea) -> Circumstances {
    if shark.speed == 0 {
        return STILL;
    }
    let (lane, end) = (Lane::of(&shark, sea), Lane::of(&shark.at(1, sea), sea));
    let is_outbound = matches!(shark.direction, Direction::Down | Direction::Right);
    let room = if is_outbound { lane.last - lane.offset() } else { lane.offset() };
    let bounces = shark.speed > room.into();
    let way = |direction: Direction| [UP, RIGHT, DOWN, LEFT][direction as usize];
    Circumstances::all([
        MOVING | if shark.direction.is_vertical() { VERTICAL } else { HORIZONTAL },
        way(shark.direction) | (way(shark.direction.turned(2)) | BOUNCE).when(bounces),
        STOPS_ON_EDGE.when(end.offset() == 0 || end.offset() == end.last),
        FULL_LAP.when(shark.speed >= lane.period().into()),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::solved;

    fn main_ones(sea: &str) -> Vec<Circumstances> {
        of_each_second(&solved(sea)).iter().map(|&all| all & LAST_COLUMN.and_earlier()).collect()
    }

    #[test]
    fn a_shark_that_stops_on_the_edge_turns_back_only_in_the_next_second() {
        assert_eq!(main_ones("3 3 1  1 2 1 3 5"), [STOPS_ON_EDGE, BOUNCE, Circumstances::NONE]);
    }

    #[test]
    fn a_pile_up_and_a_shared_column() {
        assert!(
            main_ones("3 3 3  1 2 1 2 3  3 2 1 1 8  2 2 0 1 1")[0]
                .has(MEETING | THREE_MEET | STILL)
        );
        let shared = MORE_ROWS | SHARED_COLUMN | FIRST_COLUMN | STILL;
        assert_eq!(main_ones("3 2 2  1 1 0 1 3  3 1 0 1 8"), [shared, MORE_ROWS]);
    }
}
