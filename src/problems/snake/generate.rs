//! Legal Snake inputs of several shapes.

use super::SnakeEnd;
use super::board::{SIZE, START, START_DIRECTION};
use super::plot::{MOST_APPLES, MOST_MOVES, MOST_WALLS, Plot};
use crate::grid::Cell;
use crate::message::Phrase;
use crate::rules::shape::{Rng, Shape};
use crate::rules::{Reading, Run};
use std::ops::RangeInclusive;

const LARGEST: u32 = SIZE.most() as u32;
const ANY: RangeInclusive<u32> = *SIZE.statement.start() as u32..=LARGEST;
const SMALL: RangeInclusive<u32> = 8..=12;
const HUGE: RangeInclusive<u32> = LARGEST..=LARGEST;

pub const SHAPES: &[Shape] = &[
    Shape::new(&Phrase::new("snake.shape.random", "random"), ANY, SMALL, random),
    Shape::new(&Phrase::new("snake.shape.dense", "many walls and apples"), ANY, SMALL, dense),
    Shape::new(&Phrase::new("snake.shape.collision", "collision"), ANY, SMALL, collision),
    Shape::new(
        &Phrase::new("snake.shape.tail-chase", "the head follows the tail"),
        ANY,
        SMALL,
        tail_chase,
    ),
    Shape::new(
        &Phrase::new("snake.shape.two-turns", "two turns across the edge"),
        ANY,
        SMALL,
        two_turns,
    ),
    Shape::new(&Phrase::new("snake.shape.winding", "a winding route"), ANY, SMALL, winding),
    Shape::new(&Phrase::new("snake.shape.spiral", "spiral"), ANY, HUGE, spiral),
    Shape::new(&Phrase::new("snake.shape.largest", "largest"), HUGE, HUGE, largest),
];

fn random(rng: &mut Rng, size: u32) -> String {
    let mut plot = Plot::new(size, rng.between(1..=2 * size * size));
    plot.board.level = rng.between(1..=3) as u8;
    let (walls, apples) = (rng.between(0..=3 * size / 2), rng.between(0..=size * size / 6));
    plot.scatter_walls(rng, walls);
    plot.scatter_apples(rng, if plot.board.level == 1 { 0 } else { apples });
    if plot.solved().ending(Reading::Other).1 == SnakeEnd::Collision {
        plot.board.level = 3;
    }
    plot.board.to_string()
}

fn dense(rng: &mut Rng, size: u32) -> String {
    let mut plot = Plot::new(size, rng.between(size..=3 * size * size));
    let apples = rng.between(1..=size * size / 3);
    plot.scatter_walls(rng, size * size / 4);
    plot.scatter_apples(rng, apples);
    plot.board.to_string()
}

fn collision(rng: &mut Rng, size: u32) -> String {
    loop {
        let mut plot = Plot::new(size, 3 * size * size);
        plot.scatter_walls(rng, size * size / 8);
        let apples = rng.between(4..=size * size / 2);
        plot.feed(apples);
        if plot.solved().ending(Reading::Usual).1 == SnakeEnd::Collision {
            return plot.board.to_string();
        }
    }
}

/// The snake grows exactly as long as the loop that it ends in.
fn tail_chase(rng: &mut Rng, size: u32) -> String {
    loop {
        let mut plot = Plot::new(size, MOST_MOVES);
        let walls = rng.between(0..=size);
        plot.scatter_walls(rng, walls);
        let route = plot.solved().route;
        let (end, lap) = (route.end() as u32, route.lap() as u32);
        plot.feed(lap.saturating_sub(1));
        plot.board.moves = (end + lap + rng.between(1..=size)).min(MOST_MOVES).into();
        let snake = plot.solved();
        if snake.dispute().is_some() && snake.steps() == plot.board.moves {
            return plot.board.to_string();
        }
    }
}

/// Two walls steer the snake to the left edge, where one across the edge and one above turn it back.
fn two_turns(rng: &mut Rng, size: u32) -> String {
    let (row, col) = (rng.between(3..=size - 1), rng.between(3..=size - 2));
    let arrival = (col - 1) + (row - 1) + (col - 1);
    let mut plot = Plot::new(size, arrival + rng.between(1..=2 * size));
    for (row, col) in [(1, col + 1), (row + 1, col), (row, size), (row - 1, 1)] {
        plot.add_wall(Cell::new(row as u16, col as u16));
    }
    let way_in = plot.route_cells(arrival);
    let (walls, apples) = (rng.between(0..=size / 2), rng.between(0..=size / 2));
    plot.taken.extend(&way_in, plot.board.size);
    plot.scatter_walls(rng, walls);
    plot.scatter_apples(rng, apples);
    plot.board.to_string()
}

/// Walls and apples are put in the snake's way as it goes, most often at the edges, so that what is
/// rare on a random board is common.
pub fn winding(rng: &mut Rng, size: u32) -> String {
    let mut plot = Plot::new(size, rng.between(size..=10 * size));
    let level = rng.pick(&[1, 2, 2, 3, 3, 3]);
    let (wall_odds, edge_odds) = (rng.pick(&[3, 5, 12]), rng.pick(&[2, 2, 6]));
    let apple_odds = rng.pick(&[1, 2, 4, 12]);
    let most_apples = if level == 1 { 0 } else { rng.between(0..=3 * size) as usize };
    let (mut head, mut heading) = (START, START_DIRECTION);
    for _ in 0..plot.board.moves {
        for _ in 0..4 {
            let (ahead, is_at_edge) =
                (plot.board.ahead(head, heading), plot.board.room(head, heading) == 0);
            let is_on_border = is_at_edge || plot.board.room(head, heading.turned(1)) == 0;
            let odds = if is_on_border { edge_odds } else { wall_odds };
            if !(plot.has_wall(ahead) || (rng.one_in(odds) && plot.add_wall(ahead))) {
                break;
            }
            heading = heading.turned(1);
        }
        head = plot.board.ahead(head, heading);
        let is_new = plot.taken.insert(head.index(plot.board.size));
        if is_new && plot.board.apples.len() < most_apples && rng.one_in(apple_odds) {
            plot.board.apples.push(head);
        }
    }
    let (steps, end) = plot.solved().ending(Reading::Other);
    if level < 3 && end == SnakeEnd::Collision {
        plot.board.moves = steps;
    }
    plot.board.level = level;
    for cells in [&mut plot.board.walls, &mut plot.board.apples] {
        *cells = rng.sample(std::mem::take(cells), u32::MAX);
    }
    plot.board.to_string()
}

fn spiral(rng: &mut Rng, size: u32) -> String {
    fed_spiral(rng, size).board.to_string()
}

pub fn fed_spiral(rng: &mut Rng, size: u32) -> Plot {
    let mut plot = bare_spiral(size);
    let moves = plot.board.moves as u32;
    plot.board.apples = rng.sample(plot.route_cells(moves), (moves / 8).min(MOST_APPLES));
    plot
}

/// Rings two cells apart, so that the route covers half of the board.
pub fn bare_spiral(size: u32) -> Plot {
    let mut plot = Plot::new(size, 1);
    let (mut head, mut direction, mut moves) = (START, START_DIRECTION, 0);
    let shorter = (2..=size - 3).rev().step_by(2).flat_map(|length| [length, length - 1]);
    for length in [size - 2; 2].into_iter().chain(shorter) {
        head = (0..length).fold(head, |cell, _| plot.board.ahead(cell, direction));
        moves += length;
        if !plot.add_wall(plot.board.ahead(head, direction)) {
            break;
        }
        direction = direction.turned(1);
    }
    plot.board.moves = moves.into();
    plot
}

fn largest(rng: &mut Rng, size: u32) -> String {
    crowded(rng, size).board.to_string()
}

/// Every count at its limit, and a snake that survives.
pub fn crowded(rng: &mut Rng, size: u32) -> Plot {
    loop {
        let mut plot = Plot::new(size, MOST_MOVES);
        plot.scatter_walls(rng, MOST_WALLS);
        plot.scatter_apples(rng, MOST_APPLES);
        if plot.solved().ending(Reading::Other).1 == SnakeEnd::Moves {
            return plot;
        }
    }
}
