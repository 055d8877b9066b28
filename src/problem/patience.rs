//! Bounds the waiting for a solution that is stuck on inputs which may be illegal. Each such run takes seconds.

/// So many are waited for, whatever their inputs.
const WAITS: u32 = 2;

/// After a few waits, an input with numbers as long as those on which it was stuck is not even tried.
#[derive(Default)]
pub struct Patience {
    waits: u32,
    /// The least [`digits`] of those inputs.
    too_long: Option<usize>,
}

impl Patience {
    pub fn allows(&self, input: &str) -> bool {
        self.waits < WAITS || Some(digits(input)) < self.too_long
    }

    pub fn note_wait(&mut self, input: &str) {
        self.waits += 1;
        self.too_long = self.too_long.into_iter().chain([digits(input)]).min();
    }
}

/// Of its longest number.
fn digits(input: &str) -> usize {
    input.split(|letter: char| !letter.is_ascii_digit()).map(str::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_two_waits_only_shorter_numbers_are_tried() {
        let mut patience = Patience::default();
        patience.note_wait("3 1000");
        assert!(patience.allows("99999"));
        patience.note_wait("70000 1");
        assert!(patience.allows("999 999") && !patience.allows("1 1000"));
    }
}
