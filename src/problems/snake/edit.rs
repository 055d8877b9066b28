//! Drawing a Snake test.

use super::Snake;
use super::board::{Board, LEVEL, MOVES, SIZE};
use crate::grid::Cell;
use crate::rules::{Editable, Edited, Setting};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "tool", rename_all = "lowercase")]
pub enum SnakeEdit {
    Wall { row: i64, col: i64 },
    Apple { row: i64, col: i64 },
    Erase { row: i64, col: i64 },
    Size { value: i64 },
    Moves { value: i64 },
    Level { value: i64 },
}

impl Editable for Snake {
    type Edit = SnakeEdit;
    const BLANK: &str = "3\n10 20\n0\n0\n";

    fn edit_of(tool: &str, field: &dyn Fn(&str) -> i64) -> Option<SnakeEdit> {
        let [row, col, value] = ["row", "col", "value"].map(field);
        Some(match tool {
            "wall" => SnakeEdit::Wall { row, col },
            "apple" => SnakeEdit::Apple { row, col },
            "erase" => SnakeEdit::Erase { row, col },
            "size" => SnakeEdit::Size { value },
            "moves" => SnakeEdit::Moves { value },
            "level" => SnakeEdit::Level { value },
            _ => return None,
        })
    }

    fn settings<E: From<SnakeEdit>>(&self) -> Vec<Setting<E>> {
        vec![
            Setting::new(SnakeEdit::Size { value: self.board.size.into() }, &SIZE),
            Setting::new(SnakeEdit::Moves { value: self.board.moves as i64 }, &MOVES),
            Setting::new(SnakeEdit::Level { value: self.board.level.into() }, &LEVEL),
        ]
    }

    fn edit(&self, edit: SnakeEdit) -> Option<Edited> {
        let old = &self.board;
        let cell = |row, col| Cell::within(row, col, old.size, old.size);
        let board = match edit {
            SnakeEdit::Wall { row, col } => old.with(cell(row, col)?, true, false),
            SnakeEdit::Apple { row, col } => old.with(cell(row, col)?, false, true),
            SnakeEdit::Erase { row, col } => old.with(cell(row, col)?, false, false),
            SnakeEdit::Size { value } => old.resized(SIZE.clamp(value) as u16),
            SnakeEdit::Moves { value } => Board { moves: MOVES.clamp(value) as u64, ..old.clone() },
            SnakeEdit::Level { value } => Board { level: LEVEL.clamp(value) as u8, ..old.clone() },
        };
        (board != *old).then(|| Edited { text: board.to_string(), step: 0 })
    }
}

impl Board {
    /// The board with what a cell holds changed. A piece that stays keeps its place in its list.
    fn with(&self, cell: Cell, is_wall: bool, is_apple: bool) -> Self {
        let mut board = self.clone();
        for (cells, holds) in [(&mut board.walls, is_wall), (&mut board.apples, is_apple)] {
            cells.retain(|&other| other != cell || holds);
            cells.extend((holds && !cells.contains(&cell)).then_some(cell));
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::SnakeEdit::*;
    use super::*;
    use crate::rules::tests::edited;

    #[test]
    fn a_piece_takes_the_place_of_another() {
        let text = edited::<Snake>("2 9 5 1 3 3 0", Apple { row: 3, col: 3 });
        assert_eq!(text.unwrap(), "2/9 5/0/1/3 3/");
    }

    #[test]
    fn resizing_drops_what_falls_off_and_stops_at_the_limit() {
        let resized = |text, value| edited::<Snake>(text, Size { value }).unwrap();
        assert_eq!(resized("2 9 5 2 3 3 9 9 0", 8), "2/8 5/1/3 3/0/");
        assert_eq!(resized("2 9 5 0 0", 65_545), "2/4000 5/0/0/");
    }

    #[test]
    fn an_edit_off_the_board_or_to_the_same_effect_is_none() {
        for edit in [Wall { row: 0, col: 3 }, Wall { row: 3, col: 3 }, Level { value: 2 }] {
            assert_eq!(edited::<Snake>("2 9 5 1 3 3 0", edit), None);
        }
    }
}
