//! Tells from a problem's answers how outputs are to be compared with them.

use super::{ComparisonKind, number};

/// A number with so many decimals was not rounded to a precision that a statement asks for.
const MANY_DECIMALS: usize = 6;
/// One or two spaces may be a slip, as in `print("Sum: ", sum)`. So many are meant.
const WIDE_GAP: usize = 3;

/// A table of long decimals gets the tolerance, since that never blames a right program.
pub fn inferred<'a>(answers: impl Iterator<Item = &'a str> + Clone) -> ComparisonKind {
    if answers.clone().flat_map(str::split_whitespace).any(has_many_decimals) {
        ComparisonKind::Decimals
    } else if answers.clone().any(|answer| is_drawing(answer) || is_laid_out(answer)) {
        ComparisonKind::Lines
    } else {
        ComparisonKind::Tokens
    }
}

/// As `0.333333` and `1e-07` have.
fn has_many_decimals(token: &str) -> bool {
    let (digits, exponent) = token.split_once(['e', 'E']).unwrap_or((token, ""));
    let written = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let shift = exponent.strip_prefix('-').and_then(|shift| shift.parse().ok()).unwrap_or(0_u16);
    written + usize::from(shift) >= MANY_DECIMALS && number(token).is_some()
}

/// It has several rows, and is mostly symbols, or one letter, or a grid with symbols in it.
fn is_drawing(answer: &str) -> bool {
    let rows = Vec::from_iter(answer.lines().map(str::trim).filter(|row| !row.is_empty()));
    let width = |row: &&str| row.chars().count();
    // A column of single signs, such as < and >, is a list.
    if rows.len() < 2 || rows.iter().all(|row| width(row) < 2) {
        return false;
    }
    let signs = || answer.chars().filter(|sign| !sign.is_whitespace());
    let symbols = answer.split_whitespace().filter(|token| !token.contains(char::is_alphanumeric));
    let is_mostly_symbols = 2 * symbols.flat_map(str::chars).count() > signs().count();
    let is_one_letter = signs().all(|sign| sign.is_alphabetic() && rows[0].starts_with(sign));
    let is_grid_row = |row: &&str| {
        width(row) == width(&rows[0]) && !row.contains(' ') && !row.contains(char::is_numeric)
    };
    let is_grid =
        rows.iter().all(is_grid_row) && 4 * signs().filter(is_symbol).count() > signs().count();
    is_mostly_symbols || is_one_letter || is_grid
}

fn is_symbol(sign: &char) -> bool {
    !sign.is_alphanumeric()
}

/// A token's place in its line, in characters.
struct Cell {
    /// How many spaces stand before it.
    gap: usize,
    start: usize,
    end: usize,
}

/// It is indented, or has wide gaps, or has gaps that make its columns line up.
fn is_laid_out(answer: &str) -> bool {
    let mut above = Vec::<Cell>::new();
    for row in answer.lines().map(cells).filter(|row| !row.is_empty()) {
        let is_indented = row[0].gap > 1 || above.first().is_some_and(|one| one.gap != row[0].gap);
        let lines_up = |(one, other): (&Cell, &Cell)| {
            one.gap != other.gap && (one.start == other.start || one.end == other.end)
        };
        if is_indented
            || row.iter().any(|cell| cell.gap >= WIDE_GAP)
            || above.iter().zip(&row).any(lines_up)
        {
            return true;
        }
        above = row;
    }
    false
}

fn cells(line: &str) -> Vec<Cell> {
    let (mut cells, mut start, mut last_end) = (Vec::new(), 0, 0);
    for token in line.split([' ', '\t']) {
        let end = start + token.chars().count();
        if end > start {
            cells.push(Cell { gap: start - last_end, start, end });
            last_end = end;
        }
        start = end + 1;
    }
    cells
}
