//! Tells a number written in groups of three digits from several numbers.
//!
//! `1.000.000` can only be one number. `100 200` and `100,200` are usually two, so a space or a
//! comma counts as grouping only on evidence: a group that starts with 0, or a joined value that
//! suits the field.

use super::Field;
use super::scanner::{Token, append_digits};
use super::text::char_at;

/// How many groups after a space are searched for evidence. The fast path relies on this bound.
pub const LOOKAHEAD: usize = 2;

/// No accepted value has more groups than this.
const MOST_GROUPS: usize = 6;

/// The end of the grouped number that starts with `token`, if there is one.
pub fn grouped_end(text: &[u8], token: Token, field: &Field) -> Option<usize> {
    let unsigned = token.unsigned().0;
    let lead = &unsigned[..unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    if !matches!(lead, [b'1'..=b'9', rest @ ..] if rest.len() <= 2) {
        return None;
    }
    let mut end = token.end() - unsigned.len() + lead.len();
    let (mark, _) = char_at(text, end)?;
    let mut joined = append_digits(0, lead);
    let (mut groups, mut has_padding, mut is_thousands) = (0, false, false);
    while let Some((digits, after)) = group(text, end, mark).filter(|_| groups < MOST_GROUPS) {
        is_thousands |= groups == 0 && digits == b"000";
        has_padding |= groups < LOOKAHEAD && digits[0] == b'0';
        (joined, groups, end) = (append_digits(joined, digits), groups + 1, after);
    }
    let is_accepted = field.accepted.contains(&joined);
    let is_evident = is_thousands || (has_padding && is_accepted);
    let is_grouped = match mark {
        '.' | '_' | '\'' | '’' => end == token.end(),
        ',' => is_evident || field.statement.contains(&joined) || (groups > 1 && is_accepted),
        ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}' => is_evident,
        _ => false,
    };
    (groups > 0 && is_grouped).then_some(end)
}

/// The mark at `at` followed by exactly three digits: those digits, and the offset after them.
fn group(text: &[u8], at: usize, mark: char) -> Option<(&[u8], usize)> {
    let (_, width) = char_at(text, at).filter(|&(c, _)| c == mark)?;
    let rest = &text[at + width..];
    let digits = rest.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    (digits == 3).then(|| (&rest[..3], at + width + 3))
}
