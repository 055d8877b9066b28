//! Tables that are safe to open in a spreadsheet.

use crate::message::inert;

/// With a byte-order mark, without which Excel does not read UTF-8. The heading is written as it is.
pub fn csv<R: AsRef<[String]>>(
    heading: &[&str],
    rows: impl IntoIterator<Item = R>,
    separator: char,
) -> String {
    let separator = separator.to_string();
    let mut text = format!("\u{feff}{}\r\n", heading.join(&separator));
    for row in rows {
        let cells: Vec<_> = row.as_ref().iter().map(|text| cell(text)).collect();
        text += &(cells.join(&separator) + "\r\n");
    }
    text
}

/// A spreadsheet would run a cell that starts like a formula, so that one gets an apostrophe.
pub fn cell(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    let text: String = inert(text).collect();
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}
