//! What a run with checks shows: an index out of bounds, an overflow, an exception. Such a fault may
//! do no harm on a real judge, so it explains a failure or makes a note, and is never a failure itself.
//!
//! The log is in the words of the undefined-behaviour sanitizers of GCC and Clang, which the other
//! sources of faults borrow: `FILE:LINE:COLUMN: runtime error: WHAT`.

use crate::message::{Arg, Message, inert};
use serde::Serialize;

pub mod say {
    crate::message::phrases! {
        INDEX = "fault.index": "Line {line} uses index {index} of an array whose indexes go from 0 to {last}.",
        INDEX_OUTSIDE = "fault.index-outside": "Line {line} uses index {index}, which is outside its array.",
        OUTSIDE = "fault.outside": "Line {line} reads or writes outside an array.",
        CONTAINER = "fault.container":
            "The program uses an element that a vector, a string or a queue does not have.",
        EMPTY = "fault.empty": "Line {line} takes an element from a vector, a string or a queue that is empty.",
        STOPS = "fault.stops": "The program stops at line {line}.",
        DIVISION = "fault.division": "Line {line} divides by zero.",
        OVERFLOW = "fault.overflow": "Line {line} computes {sum}, which does not fit in {type}.",
        NO_RETURN = "fault.no-return": "The function at line {line} ends without returning a value.",
        EXCEPTION = "fault.exception": "Line {line} stops the program with this error: {error}.",
        EXCEPTION_WITH = "fault.exception-with": "Line {line} stops the program with this error: {error}. At that moment, {values}.",
        OTHER = "fault.other": "Line {line} does something that the language does not allow. The compiler's check says: {what}.",
        HARMLESS = "fault.harmless":
            "That also happens on inputs that it gets right, so it may not be the cause.",
        LURKING = "fault.lurking":
            "{fault} The answers were still right here, but on another computer they may be wrong.",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Fault {
    /// Of the source, where the log gives it.
    pub line: Option<u32>,
    pub sentence: Message,
    /// The variable that Python was asked for before it had a value.
    #[serde(skip)]
    pub unset: Option<String>,
}

impl Fault {
    /// The first one in a log.
    pub fn of(log: &str) -> Option<Self> {
        log.lines().find_map(|entry| {
            // The place of a fault in the standard library would mean nothing to its user.
            if entry.contains("include/") && entry.contains("c++") {
                return entry.contains("ssertion").then(|| Self {
                    line: None,
                    sentence: say::CONTAINER.message(),
                    unset: None,
                });
            }
            let (place, what) = entry.split_once(": runtime error: ")?;
            let line = place.rsplit(':').nth(1)?.parse().ok()?;
            Some(Self {
                line: Some(line),
                sentence: worded(what).with("line", line),
                unset: unset(what),
            })
        })
    }
}

fn unset(what: &str) -> Option<String> {
    let (kind, text) = what.strip_prefix("exception ")?.split_once(": ")?;
    let name = text.split('\'').nth(1)?;
    ["NameError", "UnboundLocalError"].contains(&kind).then(|| name.into())
}

fn worded(what: &str) -> Message {
    let quoted = |text: &str| Arg::Text(inert(text).take(200).collect());
    let between = |start: &str, end: &str| Some(what.split_once(start)?.1.split_once(end)?.0);
    let number = |start, end| between(start, end)?.parse::<i64>().ok();
    if let Some(index) = number("index ", " out of bounds") {
        match number("[", "]").filter(|&length| length > 0) {
            Some(length) => say::INDEX.with("index", index).with("last", length - 1),
            None => say::INDEX_OUTSIDE.with("index", index),
        }
    } else if let Some(sum) = between("overflow: ", " cannot be") {
        say::OVERFLOW.with("sum", quoted(sum)).with("type", between("type '", "'").unwrap_or("int"))
    } else if let Some(exception) = what.strip_prefix("exception ") {
        match exception.rsplit_once(" with values ") {
            Some((error, values)) => {
                say::EXCEPTION_WITH.with("error", quoted(error)).with("values", quoted(values))
            }
            None => say::EXCEPTION.with("error", quoted(exception)),
        }
    } else if what.contains("with insufficient space") {
        say::OUTSIDE.message()
    } else if what == "empty container" {
        say::EMPTY.message()
    } else if what == "trap" {
        say::STOPS.message()
    } else if what == "division by zero" {
        say::DIVISION.message()
    } else if what.ends_with("without returning a value") {
        say::NO_RETURN.message()
    } else {
        say::OTHER.with("what", quoted(what))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_is_put_into_plain_words() {
        let told = |what: &str| {
            let log = format!("debug 3\nC:\\a b.cpp:12:5: runtime error: {what}\nmore");
            Fault::of(&log).unwrap().sentence.to_string()
        };
        assert_eq!(
            told("index -1 out of bounds for type 'char [1001][101]'"),
            "Line 12 uses index -1 of an array whose indexes go from 0 to 1000."
        );
        assert_eq!(
            told("index 9 out of bounds for type 'int [*]'"),
            "Line 12 uses index 9, which is outside its array."
        );
        assert_eq!(
            told("signed integer overflow: 70000 * 70000 cannot be represented in type 'int'"),
            "Line 12 computes 70000 * 70000, which does not fit in int."
        );
        assert_eq!(
            told("exception KeyError: 4 with values k = 4, len(a) = 2"),
            "Line 12 stops the program with this error: KeyError: 4. At that moment, k = 4, len(a) = 2."
        );
        assert_eq!(Fault::of("index 3 out of bounds\n"), None);
    }
}
