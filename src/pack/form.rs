//! How a legal input is written, which matters to a judge's reader though not to ours.

use super::say;
use crate::message::Message;
use crate::session::Session;

/// The first thing in its bytes that a plain program may stumble on. Line ends of either kind, and spaces, do no harm.
pub fn oddity(bytes: &[u8], session: &Session) -> Option<Message> {
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Some(say::UTF_16.message());
    }
    if let Some(place) = lines(bytes).position(|line| !line.is_ascii()) {
        return Some(say::NOT_ASCII.with("line", place + 1));
    }
    let width =
        |line: &[u8]| line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count();
    let usual = session.solved.testable().text();
    let mut widths =
        (1_usize..).zip(lines(bytes).map(width).zip(lines(usual.as_bytes()).map(width)));
    let (line, (found, expected)) = widths.find(|(_, (found, expected))| found != expected)?;
    Some(say::OTHER_LINES.with("line", line).with("found", found).with("expected", expected))
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Kind;

    #[test]
    fn only_the_statements_lines_in_ascii_pass() {
        let found = |text: &str| {
            oddity(text.as_bytes(), &Session::load(text.as_bytes(), Kind::Darts).unwrap())
        };
        assert_eq!(["1\n1\n0 0", "1\r\n1 \r\n0  0\r\n\r\n"].map(found), [None, None]);
        let lines = |line: usize, found: usize| {
            say::OTHER_LINES.with("line", line).with("found", found).with("expected", 1_usize)
        };
        assert_eq!(
            ["1 1 0 0\n", "1\n\n1\n0 0\n"].map(found),
            [Some(lines(1, 4)), Some(lines(2, 0))]
        );
        assert_eq!(found("1\n1\n0\u{a0}0\n"), Some(say::NOT_ASCII.with("line", 3_usize)));
    }
}
