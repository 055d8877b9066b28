//! A legal board made to order: its level, its counts, and how it ends.

use super::board::SIZE;
use super::plot::{MOST_APPLES, MOST_MOVES, MOST_WALLS, Plot};
use super::{SnakeEnd, say};
use crate::grid::Cell;
use crate::message::{Message, Phrase};
use crate::rules::Reading;
use crate::rules::shape::{Control, Controls, Rng};

pub const CONTROLS: Controls = Controls {
    all: &[
        Control::new(&Phrase::new("snake.control.level", "Level"), 1..=3),
        Control::new(&Phrase::new("snake.control.moves", "Moves"), 1..=MOST_MOVES),
        Control::new(&Phrase::new("snake.control.walls", "Walls"), 0..=MOST_WALLS),
        Control::new(&Phrase::new("snake.control.apples", "Apples"), 0..=MOST_APPLES),
        Control::switch(&Phrase::new("snake.control.collision", "Ends in a collision")),
    ],
    make,
};

/// Tries are made until they have placed about this many pieces and moves between them.
const WORK: u32 = 6_000_000;
/// The fewest walls and apples with which a snake can be steered into itself.
const TRAP: (u32, u32) = (3, 4);

#[derive(Clone, Copy)]
struct Order {
    size: u32,
    moves: u32,
    walls: u32,
    apples: u32,
    collides: bool,
}

fn make(rng: &mut Rng, size: Option<u32>, wishes: &[Option<u32>]) -> Result<String, Message> {
    let [level, moves, walls, apples, collision] = std::array::from_fn(|place| wishes[place]);
    let least_level = if collision == Some(1) { 3 } else { 1 + u32::from(apples > Some(0)) };
    let level = level.unwrap_or_else(|| rng.between(least_level..=3));
    if level < least_level {
        return Err(say::LEVEL_TOO_LOW.with("level", level));
    }
    let crowd = 9 * walls.unwrap_or(0) + 3 * apples.unwrap_or(0);
    let size =
        size.unwrap_or_else(|| rng.between(8..=12).max(crowd.isqrt()).min(SIZE.most() as u32));
    // Left to the seed, half of the level 3 boards end in a collision, if the other wishes allow one.
    let (is_likely, mut spent) = (level == 3 && rng.one_in(2), 0);
    for attempt in 0..400 {
        let collides = collision.map_or(is_likely && attempt < 3, |wish| wish == 1);
        let most_apples = if level == 1 { 0 } else { (size * size / 6).min(MOST_APPLES) };
        let order = Order {
            size,
            collides,
            moves: moves.unwrap_or_else(|| rng.between(size..=2 * size * size).min(MOST_MOVES)),
            walls: walls.unwrap_or_else(|| rng.between(size / 2..=3 * size / 2)),
            apples: apples.unwrap_or_else(|| rng.between(most_apples / 4..=most_apples)),
        };
        if let Some(mut plot) = order.try_once(rng, attempt % 3 == 2) {
            plot.board.level = level as u8;
            return Ok(plot.board.to_string());
        }
        spent += order.moves.min(size * size) + 20 * (order.walls + order.apples);
        if spent > WORK && attempt > 5 {
            break;
        }
    }
    Err(if collision == Some(1) { say::NO_COLLISION } else { say::NO_SUCH_BOARD }.message())
}

impl Order {
    /// A board on which no open rule matters. One that is `contrived` does not leave its end to chance.
    fn try_once(self, rng: &mut Rng, is_contrived: bool) -> Option<Plot> {
        let mut plot = Plot::new(self.size, self.moves);
        let bait =
            if is_contrived && self.collides { self.set_trap(&mut plot, rng)? } else { Vec::new() };
        for _ in 0..8 {
            plot.scatter_walls(rng, self.walls - plot.board.walls.len() as u32);
        }
        let route = plot.route_cells(self.moves);
        let early = route.len().min(3 * self.apples as usize / 2);
        let fed = match (self.collides, is_contrived) {
            (true, true) => bait,
            (true, false) => rng.sample(route[..early].to_vec(), self.apples),
            (false, true) => rng.sample(route.clone(), self.apples.min(2)),
            (false, false) => Vec::new(),
        };
        let kept_clear = if is_contrived && !self.collides { &route } else { &fed };
        plot.taken.extend(kept_clear, plot.board.size);
        plot.board.apples = fed;
        for _ in 0..8 {
            plot.scatter_apples(rng, self.apples - plot.board.apples.len() as u32);
        }

        let snake = plot.solved();
        let [ending, other] = Reading::BOTH.map(|reading| snake.ending(reading));
        let wanted = if self.collides { SnakeEnd::Collision } else { SnakeEnd::Moves };
        let counts = [plot.board.walls.len(), plot.board.apples.len()].map(|count| count as u32);
        let is_undisputed = ending == other && !snake.turns_twice();
        (counts == [self.walls, self.apples] && ending.1 == wanted && is_undisputed).then_some(plot)
    }

    /// Three walls that bring the snake back across the first row. Gives the cells on which it must grow first.
    fn set_trap(self, plot: &mut Plot, rng: &mut Rng) -> Option<Vec<Cell>> {
        (self.walls >= TRAP.0 && self.apples >= TRAP.1).then_some(())?;
        let most = (self.apples / 4).min(self.moves / 5).clamp(1, self.size / 2 - 2);
        let (left, across, down) =
            (rng.between(2..=3), rng.between(1..=most), rng.between(1..=most));
        for (row, col) in [(1, left + across + 1), (down + 2, left + across), (down + 1, left - 1)]
        {
            plot.add_wall(Cell::new(row as u16, col as u16));
        }
        let lap = 2 * (across + down);
        let mut way = plot.route_cells(left + lap - 1);
        plot.taken.extend(&way, plot.board.size);
        way.truncate(lap as usize);
        Some(way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::snake::Snake;
    use crate::rules::tests::solved;

    fn made(seed: u64, size: Option<u32>, wishes: [Option<u32>; 5]) -> Result<Snake, &'static str> {
        let text = make(&mut Rng::new(seed), size, &wishes).map_err(|error| error.code())?;
        Ok(solved(&text))
    }

    fn collides(snake: &Snake) -> bool {
        snake.ending(Reading::Usual).1 == SnakeEnd::Collision
    }

    #[test]
    fn a_board_has_what_was_asked_for() {
        let orders =
            [[8, 9, 3, 4], [12, 500, 20, 60], [1000, 1_000_000, 4500, 50_000], [1000, 40, 3, 9]];
        for (seed, [size, moves, walls, apples]) in (0..).zip(orders) {
            for collision in [0, 1] {
                let snake =
                    made(seed, Some(size), [3, moves, walls, apples, collision].map(Some)).unwrap();
                let board = &snake.board;
                assert_eq!((board.size as u32, board.moves as u32), (size, moves));
                assert_eq!((board.walls.len() as u32, board.apples.len() as u32), (walls, apples));
                assert_eq!(collides(&snake), collision == 1);
            }
        }
    }

    #[test]
    fn many_level_3_boards_end_in_a_collision_and_an_impossible_one_is_refused() {
        let boards =
            (0..100).map(|seed| made(seed, None, [Some(3), None, None, None, None]).unwrap());
        let collisions = boards.filter(collides).count();
        assert!((35..=65).contains(&collisions), "{collisions}");
        let refusal = |level, moves| made(1, None, [level, moves, None, None, Some(1)]).err();
        assert_eq!(refusal(Some(2), None), Some(say::LEVEL_TOO_LOW.code));
        assert_eq!(refusal(None, Some(2)), Some(say::NO_COLLISION.code));
    }
}
