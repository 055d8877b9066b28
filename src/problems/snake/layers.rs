//! What the Snake view draws: rows of numbers when zoomed in, pixels when zoomed out.

use super::Snake;
use super::board::{Board, touching};
use super::route::Leg;
use crate::grid::{Cell, CellSet};
use crate::raster::{Colour, Palette, Raster, inks};
use crate::rules::layer::{layers, rows};
use crate::rules::{Query, Run};

layers!(SnakeLayers of Snake {
    walls: Cell,
    apples: Cell,
    body: Cell,
    flaws: Cell,
    path: PathLeg,
    ahead: DrawnLeg,
    travelled: DrawnLeg,
    spine: DrawnLeg,
});

rows! {
    /// Moves in one direction, by the first cell that they enter.
    PathLeg {
        row: u16,
        col: u16,
        direction: u8,
        moves: u16,
    }

    /// A leg with the places on its line that drawing needs, in cells on from its first.
    DrawnLeg {
        row: u16,
        col: u16,
        direction: u8,
        /// Where the line starts: the cell before the first, or the edge.
        start: f64,
        end: u16,
        /// Where it left the board, if it came across the edge; otherwise 0.
        exit: f64,
    }
}

inks!(SnakeInks { wall, apple, ahead, travelled, body });

pub fn walls(snake: &Snake, query: &Query) -> impl Iterator<Item = Cell> {
    seen(snake.board.walls.iter().copied(), query)
}

pub fn apples(snake: &Snake, query: &Query) -> impl Iterator<Item = Cell> {
    seen(uneaten(snake, query.step), query)
}

/// From the tail to the head.
pub fn body(snake: &Snake, query: &Query) -> impl Iterator<Item = Cell> {
    let rest = snake.route.between(snake.tail_step(query.step), query.step).flat_map(Leg::cells);
    seen([snake.tail(query.step)].into_iter().chain(rest), query)
}

/// The pieces that break the statement.
fn flaws(snake: &Snake, query: &Query) -> impl Iterator<Item = Cell> {
    let board = &snake.board;
    let all = CellSet::of(&board.walls, board.size);
    let crowded =
        walls(snake, query).filter(move |&wall| touching(wall, &all, board.size).is_some());
    let early_apples = if board.level == 1 { &board.apples[..] } else { &[] };
    crowded.chain(seen(early_apples.iter().copied(), query))
}

fn path(snake: &Snake, query: &Query) -> impl Iterator<Item = PathLeg> {
    snake.route.between(0, Stretches::at(snake, query).ahead.1).map(|leg| {
        let Cell { row, col } = leg.cell;
        PathLeg { row, col, direction: leg.direction as u8, moves: leg.moves }
    })
}

fn ahead(snake: &Snake, query: &Query) -> impl Iterator<Item = DrawnLeg> {
    drawn(snake, Stretches::at(snake, query).ahead, query)
}

fn travelled(snake: &Snake, query: &Query) -> impl Iterator<Item = DrawnLeg> {
    drawn(snake, Stretches::at(snake, query).travelled, query)
}

fn spine(snake: &Snake, query: &Query) -> impl Iterator<Item = DrawnLeg> {
    drawn(snake, Stretches::at(snake, query).spine, query)
}

fn seen(cells: impl Iterator<Item = Cell>, query: &Query) -> impl Iterator<Item = Cell> {
    cells.filter(|cell| query.window.contains(cell.centre()))
}

/// The legs of which any part is in the window, the stub on the far side of the edge included.
fn drawn(snake: &Snake, (from, to): (u64, u64), query: &Query) -> impl Iterator<Item = DrawnLeg> {
    let board = &snake.board;
    snake.route.between(from, to).filter_map(move |leg| {
        let (from, to) = ends(&leg, board);
        let before = board.ahead(leg.cell, leg.direction.turned(2));
        let start = start(&leg, board);
        let is_across = board.enters_across(leg.cell, leg.direction);
        let exit = if is_across { start + f64::from(board.size) } else { 0.0 };
        let (Cell { row, col }, direction) = (leg.cell, leg.direction as u8);
        let is_seen = query.window.meets(from, to) || query.window.contains(before.centre());
        is_seen.then_some(DrawnLeg { row, col, direction, start, end: leg.moves - 1, exit })
    })
}

fn paint(snake: &Snake, query: &Query, palette: Palette, raster: &mut Raster) {
    let inks = SnakeInks::of(palette);
    let cell = raster.scale;
    let stretches = Stretches::at(snake, query);
    let draw = |raster: &mut Raster, (from, to), thickness: f64, colour| {
        for leg in snake.route.between(from, to) {
            let (from, to) = ends(&leg, &snake.board);
            raster.bar(from, to, thickness as i32, colour);
        }
    };
    // Pieces fade as they crowd together, so that the route stands out from them.
    let faded = |[red, green, blue, _]: Colour, strength: f64| {
        [red, green, blue, (cell.max(0.4) * strength) as u8]
    };
    let (wall, apple) = (faded(inks.wall, 260.0), faded(inks.apple, 90.0));
    // Thicker lines would merge where the route covers much of the board.
    let is_sparse = snake.route.end() < u64::from(snake.board.size).pow(2) / 20;
    let line = (cell / 3.0).max(if is_sparse { 2.0 } else { 1.0 });
    for place in uneaten(snake, query.step) {
        raster.dot(place.centre(), (cell * 0.6).max(1.0) as i32, apple);
    }
    for place in &snake.board.walls {
        raster.dot(place.centre(), cell.ceil() as i32, wall);
    }
    draw(raster, stretches.ahead, line, inks.ahead);
    draw(raster, stretches.travelled, line, inks.travelled);
    draw(raster, stretches.spine, (cell * 0.8).max(2.0 * line), inks.body);
}

/// The steps between which lie the path to come, the path travelled and the body. The path holds
/// each leg once, however many laps are made.
struct Stretches {
    ahead: (u64, u64),
    travelled: (u64, u64),
    spine: (u64, u64),
}

impl Stretches {
    fn at(snake: &Snake, &Query { step, conceal, .. }: &Query) -> Self {
        let end = if conceal { step } else { snake.steps() }.min(snake.route.end());
        let spine = (snake.tail_step(step), step);
        Self { ahead: (step, end), travelled: (0, step.min(end)), spine }
    }
}

/// The apples on the board after a step.
fn uneaten(snake: &Snake, step: u64) -> impl Iterator<Item = Cell> {
    let (board, play) = (&snake.board, &snake.play);
    let never =
        board.apples.iter().copied().filter(|apple| play.uneaten.contains(apple.index(board.size)));
    never.chain(snake.route.cells_at(&play.meals[play.eaten(step)..]))
}

/// Where a leg's line starts, in cells on from its first: the cell before it, or the edge.
fn start(leg: &Leg, board: &Board) -> f64 {
    if board.enters_across(leg.cell, leg.direction) { -0.5 } else { -1.0 }
}

/// The ends of a leg's line, in drawing units.
#[inline]
fn ends(leg: &Leg, board: &Board) -> ([f64; 2], [f64; 2]) {
    let ([x, y], (down, right)) = (leg.cell.centre(), leg.direction.delta());
    let start = start(leg, board);
    ([x + start * f64::from(right), y + start * f64::from(down)], leg.last_cell().centre())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::solved;

    #[test]
    fn a_leg_across_the_edge_has_a_stub_on_each_side() {
        let snake = solved::<Snake>("1 8 10 0 0");
        let leg = |col, start, end, exit| DrawnLeg { row: 1, col, direction: 1, start, end, exit };
        let legs: Vec<_> = ahead(&snake, &Query::at(0)).collect();
        assert_eq!(legs, [leg(2, -1.0, 6, 0.0), leg(1, -0.5, 2, 7.5)]);
    }

    #[test]
    fn a_concealed_path_ends_at_the_head() {
        let (snake, query) =
            (solved::<Snake>("1 8 10 0 0"), Query { conceal: true, ..Query::at(3) });
        assert_eq!(ahead(&snake, &query).count(), 0);
        assert_eq!(path(&snake, &query).map(|leg| leg.moves).collect::<Vec<_>>(), [3]);
    }
}
