//! Drawing a Darts test.

use super::throws::{Dart, X, text};
use super::{Darts, target};
use crate::rules::{Editable, Edited, Setting};
use serde::Serialize;

/// How near to a dart the eraser must come, squared.
const ERASER_REACH: u64 = 12 * 12;
/// How near to a dart, squared, a new one is taken for a second click on it.
const DART_REACH: u64 = 4 * 4;

/// Tests count from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "tool", rename_all = "lowercase")]
pub enum DartsEdit {
    /// A dart for a test past the last one starts a new test, unless the last is empty. One on top of another changes nothing.
    Dart { x: i64, y: i64, test: i64 },
    /// Erasing a test's only dart removes the test.
    Erase { x: i64, y: i64, test: i64 },
}

impl Editable for Darts {
    type Edit = DartsEdit;
    const BLANK: &str = "1\n0\n";

    fn edit_of(tool: &str, field: &dyn Fn(&str) -> i64) -> Option<DartsEdit> {
        let [x, y, test] = ["x", "y", "test"].map(field);
        Some(match tool {
            "dart" => DartsEdit::Dart { x, y, test },
            "erase" => DartsEdit::Erase { x, y, test },
            _ => return None,
        })
    }

    fn settings<E: From<DartsEdit>>(&self) -> Vec<Setting<E>> {
        Vec::new()
    }

    fn edit(&self, edit: DartsEdit) -> Option<Edited> {
        let (DartsEdit::Dart { x, y, test } | DartsEdit::Erase { x, y, test }) = edit;
        let spot: Dart = [x, y].map(|value| X.clamp(value) as i32);
        let mut tests = self.throws.to_tests();
        let may_start = tests.last().is_none_or(|last| !last.is_empty());
        let test = test.clamp(1, tests.len() as i64 + i64::from(may_start)) as usize - 1;
        let distance = |&[x, y]: &Dart| target::squared_distance([x - spot[0], y - spot[1]]);
        let is_hit = |dart: &Dart| distance(dart) <= DART_REACH;
        match edit {
            DartsEdit::Dart { .. } if test == tests.len() => tests.push(vec![spot]),
            DartsEdit::Dart { .. } if tests[test].iter().any(is_hit) => return None,
            DartsEdit::Dart { .. } => tests[test].push(spot),
            DartsEdit::Erase { .. } => {
                let darts = tests.get_mut(test)?;
                let nearest = darts.iter().map(distance).zip(0..).min();
                darts.remove(nearest.filter(|&(squared, _)| squared <= ERASER_REACH)?.1);
                if darts.is_empty() && tests.len() > 1 {
                    tests.remove(test);
                }
            }
        }
        let step = tests.iter().take(test + 1).map(|darts| darts.len() as u64).sum();
        Some(Edited { text: text(&tests), step })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::edited;

    #[test]
    fn a_dart_can_start_a_test_and_the_eraser_takes_only_a_near_one() {
        let edit = |edit| edited::<Darts>("1 2 5 5 90 90", edit);
        assert_eq!(edit(DartsEdit::Dart { x: 0, y: 9, test: 2 }).unwrap(), "2/2/5 5/90 90/1/0 9/");
        assert_eq!(edit(DartsEdit::Erase { x: 7, y: 7, test: 1 }).unwrap(), "1/1/90 90/");
        assert_eq!(edit(DartsEdit::Dart { x: 7, y: 7, test: 1 }), None);
        assert_eq!(edit(DartsEdit::Erase { x: 40, y: 40, test: 1 }), None);
        let first = DartsEdit::Dart { x: 0, y: 9, test: 2 };
        assert_eq!(edited::<Darts>(Darts::BLANK, first).unwrap(), "1/1/0 9/");
    }
}
