//! Drawing a Fishing King test.

use super::Fishing;
use super::sea::{COLS, DIRECTION, ROWS, SIZE, SPEED, Sea, Shark};
use crate::grid::Cell;
use crate::rules::{Editable, Edited, Setting};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "tool", rename_all = "lowercase")]
pub enum FishingEdit {
    /// For an empty cell. The direction is numbered as in the input.
    Shark {
        row: i64,
        col: i64,
        speed: i64,
        direction: i64,
        size: i64,
    },
    Erase {
        row: i64,
        col: i64,
    },
    Rows {
        value: i64,
    },
    Cols {
        value: i64,
    },
}

impl Editable for Fishing {
    type Edit = FishingEdit;
    const BLANK: &str = "4 6 0\n";

    fn edit_of(tool: &str, field: &dyn Fn(&str) -> i64) -> Option<FishingEdit> {
        let [row, col, value] = ["row", "col", "value"].map(field);
        let [speed, direction, size] = ["speed", "direction", "size"].map(field);
        Some(match tool {
            "shark" => FishingEdit::Shark { row, col, speed, direction, size },
            "erase" => FishingEdit::Erase { row, col },
            "rows" => FishingEdit::Rows { value },
            "cols" => FishingEdit::Cols { value },
            _ => return None,
        })
    }

    fn settings<E: From<FishingEdit>>(&self) -> Vec<Setting<E>> {
        vec![
            Setting::new(FishingEdit::Rows { value: self.sea.rows.into() }, &ROWS),
            Setting::new(FishingEdit::Cols { value: self.sea.cols.into() }, &COLS),
        ]
    }

    fn edit(&self, edit: FishingEdit) -> Option<Edited> {
        let old @ &Sea { rows, cols, .. } = &self.sea;
        let resized = |rows, cols| {
            old.remapped(rows, cols, |cell| (cell.row <= rows && cell.col <= cols).then_some(cell))
        };
        let sea = match edit {
            FishingEdit::Rows { value } => resized(ROWS.clamp(value) as u16, cols),
            FishingEdit::Cols { value } => resized(rows, COLS.clamp(value) as u16),
            FishingEdit::Erase { row, col } => {
                let erased = Cell::within(row, col, rows, cols)?;
                old.remapped(rows, cols, |cell| (cell != erased).then_some(cell))
            }
            FishingEdit::Shark { row, col, speed, direction, size } => {
                let cell = Cell::within(row, col, rows, cols)?;
                let (speed, direction) = (SPEED.clamp(speed), DIRECTION.clamp(direction));
                let shark = Shark::new([row, col, speed, direction, SIZE.clamp(size)]);
                let mut sea = old.clone();
                sea.sharks.extend(old.sharks.iter().all(|old| old.cell != cell).then_some(shark));
                sea
            }
        };
        (sea != *old).then(|| Edited { text: sea.to_string(), step: 0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::edited;

    #[test]
    fn a_shark_needs_an_empty_cell_and_goes_with_its_column() {
        let edit = |edit| edited::<Fishing>("2 2 1 1 2 1 1 1", edit).unwrap();
        let shark = |row| FishingEdit::Shark { row, col: 2, speed: 7, direction: 3, size: 9 };
        assert_eq!(edit(shark(2)), "2 2 2/1 2 1 1 1/2 2 7 3 9/");
        assert_eq!(edited::<Fishing>("2 2 1 1 2 1 1 1", shark(1)), None);
        assert_eq!(edit(FishingEdit::Cols { value: 1 }), "2 1 0/");
        assert_eq!(edit(FishingEdit::Erase { row: 1, col: 2 }), "2 2 0/");
    }
}
