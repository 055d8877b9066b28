//! The lines of a trace as a program and its IDE print them, before anything is compared.

use super::say;
use crate::input::{Diagnostic, text};
use crate::rules::TraceFormat;

/// What IDEs add after a program's own output.
const IDE_WORDS: &[&str] = &[
    "process returned",
    "process finished",
    "process exited",
    "exit code",
    "exited with",
    "finished in",
    "execution time",
];
/// Words that make the number after them a step, in the page's languages.
const STEP_WORDS: &[&str] = &[
    "step", "move", "second", "time", "dart", "t", "pas", "pasul", "mutarea", "mutare", "secunda",
    "단계", "#",
];
/// Marks that make the number before them a step.
const STEP_MARKS: &[&str] = &[":", ")", "]", ".", "->", "=>", "|", "단계", "초"];
/// No line of any trace has more numbers, so the rest need not be kept.
const MOST_NUMBERS: usize = 16;

pub struct TraceLine<'a> {
    /// From 1.
    pub number: u32,
    pub text: &'a [u8],
    /// The numbers in the order of the fields; the step first, if the words say which that is.
    pub values: Vec<i64>,
    /// Whether they do.
    pub is_labelled: bool,
    /// Whether the words say what the other numbers are, so that none of them can be the step.
    pub is_named: bool,
    /// The names of the numbers that match no field.
    pub ignored: Vec<String>,
}

/// A number, and the text between it and the one before, in lower case.
struct Entry {
    gap: String,
    value: i64,
}

/// Lines without numbers are left out, and so are an IDE's. The error is for a line whose names cannot be understood.
pub fn trace_lines<'a>(
    trace: &'a [u8],
    format: &TraceFormat,
) -> Result<Vec<TraceLine<'a>>, Diagnostic> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text::lines(trace)) {
        let words = String::from_utf8_lossy(&line[..line.len().min(1000)]).to_lowercase();
        let mut entries = entries(&words);
        if entries.is_empty() || IDE_WORDS.iter().any(|ide| words.contains(ide)) {
            continue;
        }
        let step = place_of_step(&entries, format).map(|place| entries.remove(place).value);
        let is_named = entries.iter().enumerate().any(|(place, entry)| {
            entry.fields(format).is_some()
                || (entry.word().is_some() && (place > 0 || entry.gap.trim_end().ends_with('=')))
        });
        let mut own = TraceLine {
            number,
            text: line,
            values: Vec::from_iter(step),
            is_labelled: step.is_some(),
            is_named,
            ignored: Vec::new(),
        };
        if !is_named {
            own.values.extend(entries.iter().map(|entry| entry.value));
        } else if own.read_by_names(&entries, format).is_none() {
            let cause = say::TRACE_UNREAD
                .with("found", &*text::quote(line))
                .with("example", &*example(format));
            return Err(Diagnostic::new(number, 1, cause));
        }
        lines.push(own);
    }
    Ok(lines)
}

impl TraceLine<'_> {
    /// `None` unless each field that a line needs is there once. Numbers before any name are the first fields.
    fn read_by_names(&mut self, entries: &[Entry], format: &TraceFormat) -> Option<()> {
        let bare = entries.iter().take_while(|entry| entry.word().is_none()).count();
        let (mut known, mut fields) = (vec![None; format.fields.len()], [].iter());
        for entry in &entries[bare..] {
            if let Some(word) = entry.word() {
                fields = entry.fields(format).unwrap_or_default().iter();
                self.ignored.extend((fields.len() == 0).then(|| word.to_owned()));
            }
            if let Some(&field) = fields.next() {
                known[field].replace(entry.value).is_none().then_some(())?;
            }
        }
        let (mut bare, free) =
            (&entries[..bare], known.iter().take_while(|value| value.is_none()).count());
        if bare.len() == free + 1 && !std::mem::replace(&mut self.is_labelled, true) {
            self.values.push(bare[0].value);
            bare = &bare[1..];
        }
        (bare.len() <= free).then_some(())?;
        known.iter_mut().zip(bare).for_each(|(value, entry)| *value = Some(entry.value));
        let values =
            |form: &&[usize]| form.iter().map(|&field| known[field]).collect::<Option<Vec<_>>>();
        self.values.extend(format.forms.iter().rev().find_map(values)?);
        Some(())
    }
}

impl Entry {
    fn words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.gap.split(|c: char| !c.is_alphanumeric() && c != '#').filter(|word| !word.is_empty())
    }

    fn word(&self) -> Option<&str> {
        self.words().next_back()
    }

    /// By its last two words, as in `tail row`, or else by its last.
    fn fields(&self, format: &TraceFormat) -> Option<&'static [usize]> {
        let (last, before) = (self.word()?, self.words().nth_back(1).unwrap_or_default());
        let named = |name: &str| {
            format.labels.iter().find(|(names, _)| names.split(' ').any(|known| known == name))
        };
        let whole = named(&format!("{before}{last}"));
        // In `tail at 1 4` and `next_row=2`, the last word is not the whole name.
        let is_qualified = named(before).is_some_and(|(_, fields)| fields.len() > 1)
            || self.gap.contains(&format!("{before}_{last}"));
        whole.or(named(if is_qualified { before } else { last })).map(|&(_, fields)| fields)
    }
}

/// A point parts two numbers, and the digits of a name such as `x1=` are none.
fn entries(line: &str) -> Vec<Entry> {
    // Within what a JavaScript number holds exactly.
    const MOST: i64 = 1 << 52;
    let (mut all, mut from, mut at) = (Vec::new(), 0, 0);
    while let Some(first) = line[at..].find(|c: char| c.is_ascii_digit()).map(|found| at + found) {
        at = line[first..]
            .find(|c: char| !c.is_ascii_digit())
            .map_or(line.len(), |length| first + length);
        if line[..first].ends_with(|c: char| c.is_ascii_alphabetic())
            && line[at..].trim_start().starts_with('=')
        {
            continue;
        }
        let start = first - usize::from(line[..first].ends_with('-'));
        all.push(Entry {
            gap: line[from..start].into(),
            value: line[start..at].parse().unwrap_or(MOST).clamp(-MOST, MOST),
        });
        from = at;
    }
    all.truncate(MOST_NUMBERS);
    all
}

/// Which of a line's numbers is its step: a first one with a mark, or else any after a word for that.
fn place_of_step(entries: &[Entry], format: &TraceFormat) -> Option<usize> {
    let is_marked = STEP_MARKS
        .iter()
        .any(|mark| entries.get(1).is_some_and(|second| second.gap.trim_start().starts_with(mark)));
    let is_step = |entry: &Entry| entry.word().is_some_and(|word| STEP_WORDS.contains(&word));
    let marked = (is_marked && entries[0].fields(format).is_none()).then_some(0);
    marked.or(entries.iter().position(is_step)).filter(|_| entries.len() > 1)
}

/// Such as `row=1 col=2`.
fn example(format: &TraceFormat) -> String {
    let named = |(place, (names, _)): (usize, &(&str, _))| {
        format!("{}={} ", names.split(' ').next().unwrap_or_default(), place + 1)
    };
    format.labels.iter().take(format.forms[1].len()).enumerate().map(named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Kind;
    use crate::session::Session;

    /// Whether it names its step, and its values.
    fn read(line: &str) -> Option<(bool, Vec<i64>)> {
        let format =
            Session::load(b"1 8 1 0 0", Kind::Snake).unwrap().solved.testable().trace_format();
        trace_lines(line.as_bytes(), &format)
            .ok()
            .map(|lines| (lines[0].is_labelled, lines[0].values.clone()))
    }

    #[test]
    fn a_step_is_known_by_the_words_around_it() {
        for line in [
            "3: 1 4",
            "Step 3 1 4",
            "after move 3, head (1, 4)",
            "[3] 1 4",
            "t=3 1 4",
            "pasul 3 1 4",
            "3단계 1 4",
            "row=1 col=4 step=3",
            "3 col=4 row=1",
        ] {
            assert_eq!(read(line), Some((true, vec![3, 1, 4])), "{line}");
        }
        assert_eq!(read("3 1 4"), Some((false, vec![3, 1, 4])));
        assert_eq!(read("step 3"), Some((false, vec![3])));
    }

    #[test]
    fn numbers_are_read_by_their_names_or_not_at_all() {
        for line in [
            "row: 1 col: 4",
            "(1, 4)",
            "debug: 1 4",
            "head 1 4",
            "col=4 row=1",
            "row=1 col=4 dir=0",
            "1 4 d2=0",
            "r=1 | c=4 next_row=2",
        ] {
            assert_eq!(read(line), Some((false, vec![1, 4])), "{line}");
        }
        for line in ["tail at (2, 3) len=5 head=(1,4)", "1 4 tail_col=3 tailRow=2 length 5"] {
            assert_eq!(read(line), Some((false, vec![1, 4, 5, 2, 3])), "{line}");
        }
        for line in ["x=1 y=4", "a 1 b 4", "row=1 dir=4", "row=1 col=4 row=2"] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
