//! Finds the numbers in a program's output, whatever stands around them.

/// Each run of digits, with the minus before it and the decimals after it.
pub fn numbers(text: &[u8]) -> impl Iterator<Item = &str> {
    let mut at = 0;
    let digits = |from: usize| text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    std::iter::from_fn(move || {
        let first = at + text[at..].iter().position(u8::is_ascii_digit)?;
        let start = first - usize::from(text[..first].ends_with(b"-"));
        at = first + digits(first);
        if text[at..].starts_with(b".") && digits(at + 1) > 0 {
            at += 1 + digits(at + 1);
        }
        std::str::from_utf8(&text[start..at]).ok()
    })
}

/// The value of a whole number, which may be written `10.0`.
pub fn whole(number: &str) -> Option<i64> {
    let (units, decimals) = number.split_once('.').unwrap_or((number, ""));
    units.parse().ok().filter(|_| decimals.bytes().all(|digit| digit == b'0'))
}

pub fn same_number(yours: &str, expected: &str) -> bool {
    yours == expected || whole(yours).is_some_and(|value| expected.parse() == Ok(value))
}

/// Whether two texts hold the same numbers in the same order.
pub fn same_numbers(yours: &[u8], expected: &[u8]) -> bool {
    let mut yours = numbers(yours);
    numbers(expected).all(|expected| yours.next().is_some_and(|yours| same_number(yours, expected)))
        && yours.next().is_none()
}

/// `None` if one is too large, or not whole.
pub fn values(text: &str) -> Option<Vec<i64>> {
    numbers(text.as_bytes()).map(whole).collect()
}
