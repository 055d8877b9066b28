//! What can be true of one move of the snake.

use super::board::START;
use super::{Snake, SnakeEnd};
use crate::grid::CellSet;
use crate::rules::Circumstances;
use crate::rules::judgeable::circumstances;

circumstances! {
    TURN = "snake.when.turn": "the snake turns",
    TWO_TURNS = "snake.when.two-turns": "the snake turns twice in one move",
    EDGE = "snake.when.edge": "the head crosses the edge",
    WALL_ACROSS_EDGE = "snake.when.wall-across-edge": "the wall ahead is across the edge",
    UP = "snake.when.up": "the snake moves up",
    RIGHT = "snake.when.right": "the snake moves to the right",
    DOWN = "snake.when.down": "the snake moves down",
    LEFT = "snake.when.left": "the snake moves to the left",
    APPLE = "snake.when.apple": "the head lands on an apple",
    EATEN_APPLE = "snake.when.eaten-apple": "the head enters a cell where it ate an apple earlier",
    OLD_CELL = "snake.when.old-cell": "the head enters a cell that the body has left",
    TAIL_CELL = "snake.when.tail-cell": "the head moves to the cell where the tail is",
    COLLISION = "snake.when.collision": "the snake runs into itself",
    CHASED_CELL = "snake.when.chased-cell": "the snake follows right behind its tail, and later runs into itself on that cell",

    GROWN = "snake.when.grown": "the snake has eaten before",
    BORDER = "snake.when.border": "the head reaches the last cell on that side of the board",
    START_CELL = "snake.when.start-cell": "the head returns to (1, 1)",
    FIRST_MOVE = "snake.when.first-move": "it is the first move",
    AFTER_TURN = "snake.when.after-turn": "the snake turned on the move before",
    AFTER_EDGE = "snake.when.after-edge": "the snake crossed the edge on the move before",
    AFTER_APPLE = "snake.when.after-apple": "the snake ate an apple on the move before",
    LEVEL_1 = "snake.when.level-1": "the level is 1",
    LEVEL_2 = "snake.when.level-2": "the level is 2",
    LEVEL_3 = "snake.when.level-3": "the level is 3",
    NO_APPLE = "snake.when.no-apple": "the head does not land on an apple",
    STRAIGHT = "snake.when.straight": "the snake goes straight on",
    LATER_MOVE = "snake.when.later-move": "it is not the first move",
}

pub fn of_each_move(snake: &Snake) -> Vec<Circumstances> {
    let (board, (steps, end)) = (&snake.board, snake.ending(snake.reading));
    let (mut visited, apples) =
        (CellSet::of(&[START], board.size), CellSet::of(&board.apples, board.size));
    let mut chased = CellSet::of(&[], board.size);
    let mut last = Circumstances::NONE;
    let of_move = |step| {
        let (made, from, is_refused) =
            (snake.move_of(step), snake.route.at(step - 1), step > steps);
        let (cell, is_grown) = (made.to.index(board.size), snake.length(step - 1) > 1);
        let is_old = !visited.insert(cell) && !is_refused && !made.chases_tail;
        let was_chased = chased.contains(cell);
        if made.chases_tail {
            chased.insert(cell);
        } else {
            chased.remove(cell);
        }
        let is_across = |(turns, &wall)| board.enters_across(wall, from.1.turned(turns));
        last = Circumstances::all([
            if made.walls.is_empty() { STRAIGHT } else { TURN },
            TWO_TURNS.when(made.walls.len() > 1),
            EDGE.when(made.crosses_edge),
            WALL_ACROSS_EDGE.when(made.walls.iter().enumerate().any(is_across)),
            [UP, RIGHT, DOWN, LEFT][made.direction as usize],
            if made.eats { APPLE } else { NO_APPLE },
            EATEN_APPLE.when(is_old && apples.contains(cell)),
            OLD_CELL.when(is_old),
            TAIL_CELL.when(made.chases_tail),
            COLLISION.when(is_refused),
            CHASED_CELL.when(is_refused && was_chased),
            GROWN.when(is_grown),
            BORDER.when(board.room(made.to, made.direction) == 0),
            START_CELL.when(made.to == START),
            if step == 1 { FIRST_MOVE } else { LATER_MOVE },
            AFTER_TURN.when(last.has(TURN)),
            AFTER_EDGE.when(last.has(EDGE)),
            AFTER_APPLE.when(last.has(APPLE)),
            [LEVEL_1, LEVEL_2, LEVEL_3][usize::from(board.level - 1)],
        ]);
        last
    };
    (1..=steps + u64::from(end == SnakeEnd::Collision)).map(of_move).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::solved;

    #[test]
    fn a_reversal_at_the_edge_runs_into_the_neck() {
        let moves = of_each_move(&solved("3 8 20  4 1 4 2 1 4 3 3 8  2 1 2 1 3"));
        let main: Vec<_> = moves.iter().map(|&all| all & COLLISION.and_earlier()).collect();
        let reversal = TURN | TWO_TURNS | WALL_ACROSS_EDGE | RIGHT | COLLISION;
        assert_eq!(
            main,
            [RIGHT | APPLE, RIGHT | APPLE, TURN | DOWN, DOWN, TURN | LEFT, LEFT, reversal]
        );
    }

    #[test]
    fn a_second_lap_meets_what_the_first_left() {
        let moves = of_each_move(&solved("2 8 9 0 1 1 2"));
        let both = LATER_MOVE | STRAIGHT | NO_APPLE | RIGHT | OLD_CELL | GROWN | LEVEL_2;
        assert_eq!(moves[7], both | EDGE | START_CELL);
        assert_eq!(moves[8], both | EATEN_APPLE | AFTER_EDGE);
    }
}
