//! What the Snake view draws: rows of numbers when zoomed in, pixels when zoomed out.

use super::Snake;
use super::board::{Board, touching};
use super::route::Leg;
use crate::grid::{Cell, CellSet};
use crate::problem::{Query, Run};
use crate::raster::{Colour, Raster, Window};

pub fn layer(snake: &Snake, name: &str, query: &Query) -> Option<Vec<f64>> {
    let (step, board, window) = (query.step, &snake.board, &query.window);
    let cells = |cells: &mut dyn Iterator<Item = Cell>| {
        cells.filter(|cell| window.contains(cell.centre())).flat_map(Cell::numbers).collect()
    };
    let legs = |(from, to)| {
        let row = |leg: Leg| {
            let [row, col] = leg.cell.numbers();
            [row, col, f64::from(leg.direction as u8), leg.moves.into()]
        };
        snake
            .route
            .between(from, to)
            .filter(|leg| shows(leg, board, window))
            .flat_map(row)
            .collect()
    };
    let [ahead, travelled, spine] = stretches(snake, step);
    Some(match name {
        "walls" => cells(&mut board.walls.iter().copied()),
        "apples" => cells(&mut apples(snake, step)),
        "body" => {
            let rest = snake.route.between(spine.0, spine.1).flat_map(Leg::cells);
            cells(&mut [snake.tail(step)].into_iter().chain(rest))
        }
        "flaws" => {
            let walls = CellSet::of(&board.walls, board.size);
            let touches = |&wall: &Cell| touching(wall, &walls, board.size).is_some();
            let early_apples = if board.level == 1 { &board.apples[..] } else { &[] };
            cells(
                &mut board
                    .walls
                    .iter()
                    .copied()
                    .filter(touches)
                    .chain(early_apples.iter().copied()),
            )
        }
        "path" => legs((0, snake.steps().min(snake.route.end()))),
        "ahead" => legs(ahead),
        "travelled" => legs(travelled),
        "spine" => legs(spine),
        _ => return None,
    })
}

pub fn paint(snake: &Snake, query: &Query, raster: &mut Raster) {
    let [wall, apple, ahead, travelled, body] = raster.colours();
    let cell = raster.scale;
    let [to_come, behind, spine] = stretches(snake, query.step);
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
    let (wall, apple) = (faded(wall, 260.0), faded(apple, 90.0));
    // Thicker lines would merge where the route covers much of the board.
    let is_sparse = snake.route.end() < u64::from(snake.board.size).pow(2) / 20;
    let line = (cell / 3.0).max(if is_sparse { 2.0 } else { 1.0 });
    for place in apples(snake, query.step) {
        raster.dot(place.centre(), (cell * 0.6).max(1.0) as i32, apple);
    }
    for place in &snake.board.walls {
        raster.dot(place.centre(), cell.ceil() as i32, wall);
    }
    if !query.conceal {
        draw(raster, to_come, line, ahead);
    }
    draw(raster, behind, line, travelled);
    draw(raster, spine, (cell * 0.8).max(2.0 * line), body);
}

/// The steps between which lie the path to come, the path travelled and the body. The path holds
/// each leg once, however many laps are made.
fn stretches(snake: &Snake, step: u64) -> [(u64, u64); 3] {
    let end = snake.steps().min(snake.route.end());
    [(step, end), (0, step.min(end)), (snake.tail_step(step), step)]
}

/// The apples on the board after a step.
fn apples(snake: &Snake, step: u64) -> impl Iterator<Item = Cell> {
    let (board, play) = (&snake.board, &snake.play);
    let never =
        board.apples.iter().copied().filter(|apple| play.uneaten.contains(apple.index(board.size)));
    never.chain(snake.route.cells_at(&play.meals[play.eaten(step)..]))
}

/// The line that a leg draws: from the cell before it, or from the edge, to its last cell.
fn ends(leg: &Leg, board: &Board) -> ([f64; 2], [f64; 2]) {
    let ([x, y], (down, right)) = (leg.cell.centre(), leg.direction.delta());
    let back = if crosses_edge(leg, board) { 0.5 } else { 1.0 };
    ([x - back * f64::from(right), y - back * f64::from(down)], leg.last_cell().centre())
}

fn crosses_edge(leg: &Leg, board: &Board) -> bool {
    board.room(leg.cell, leg.direction.turned(2)) == 0
}

/// Whether any of a leg is in the window, its stub on the far side of the edge included.
fn shows(leg: &Leg, board: &Board, window: &Window) -> bool {
    let (from, to) = ends(leg, board);
    window.meets(from, to)
        || window.contains(board.ahead(leg.cell, leg.direction.turned(2)).centre())
}
