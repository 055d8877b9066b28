//! Finds the numbers in a program's output, whatever stands around them.

/// Each run of digits, with the minus before it if there is one.
pub fn numbers(text: &[u8]) -> impl Iterator<Item = &str> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let first = at + text[at..].iter().position(u8::is_ascii_digit)?;
        let start = first - usize::from(text[..first].ends_with(b"-"));
        at = first + text[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        std::str::from_utf8(&text[start..at]).ok()
    })
}

pub fn same_number(yours: &str, expected: &str) -> bool {
    yours == expected || yours.parse::<i64>().is_ok_and(|value| expected.parse() == Ok(value))
}

/// Whether two texts hold the same numbers in the same order.
pub fn same_numbers(yours: &[u8], expected: &[u8]) -> bool {
    let mut yours = numbers(yours);
    numbers(expected).all(|expected| yours.next().is_some_and(|yours| same_number(yours, expected)))
        && yours.next().is_none()
}

/// `None` if one is too large.
pub fn values(text: &str) -> Option<Vec<i64>> {
    numbers(text.as_bytes()).map(|number| number.parse().ok()).collect()
}
