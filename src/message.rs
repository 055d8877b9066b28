//! Everything the engine says, kept as a stable code with arguments so that the page can word it
//! in any language. The English wording lives here, beside the code that emits it.

use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;

/// A code and its English template. In a template `{name}` stands for an argument, and
/// `{name|one|many}` picks a word by that argument's number.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
pub struct Phrase {
    pub code: &'static str,
    pub english: &'static str,
}

/// Declares phrases, and lists them in `PHRASES` so that a missing translation can be found.
macro_rules! phrases {
    ($($name:ident = $code:literal: $english:literal,)*) => {
        $(pub const $name: &$crate::message::Phrase =
            &$crate::message::Phrase::new($code, $english);)*
        pub const PHRASES: &[&$crate::message::Phrase] = &[$($name),*];
    };
}
pub(crate) use phrases;

impl Phrase {
    pub const fn new(code: &'static str, english: &'static str) -> Self {
        Self { code, english }
    }

    pub fn message(&'static self) -> Message {
        Message { phrase: self, args: Vec::new() }
    }

    pub fn with(&'static self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.message().with(name, value)
    }

    /// The code's last part: `snake.shape.spiral` is called `spiral`.
    pub fn name(&self) -> &'static str {
        self.code.rsplit('.').next().unwrap_or(self.code)
    }
}

/// Another language's templates, by their codes.
#[cfg(not(target_arch = "wasm32"))]
pub struct Translation {
    pub templates: std::collections::HashMap<String, String>,
    /// Which of a template's word forms goes with a number.
    pub form: fn(i64) -> usize,
}

/// The command sets this once, before it says anything. The page translates for itself.
#[cfg(not(target_arch = "wasm32"))]
pub static TRANSLATION: std::sync::OnceLock<Translation> = std::sync::OnceLock::new();

impl Phrase {
    /// Its template, and which of that one's word forms goes with a number.
    fn wording(&self) -> (&'static str, fn(i64) -> usize) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(Translation { templates, form }) = TRANSLATION.get()
            && let Some(template) = templates.get(self.code)
        {
            return (template, *form);
        }
        (self.english, |number| usize::from(number != 1))
    }
}

/// A phrase with its arguments. It displays in English, unless a translation has been set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    phrase: &'static Phrase,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
    Message(Message),
}

impl Message {
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn code(&self) -> &'static str {
        self.phrase.code
    }

    pub fn name(&self) -> &'static str {
        self.phrase.name()
    }

    fn fill(&self, slot: &str, form: fn(i64) -> usize, out: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = slot.split('|');
        let name = parts.next().unwrap_or(slot);
        let arg = self.args.iter().find(|(key, _)| *key == name).map(|(_, arg)| arg);
        let number = if let Some(&Arg::Number(number)) = arg { number } else { 0 };
        match (arg, parts.nth(form(number))) {
            (Some(_), Some(word)) => out.write_str(word),
            (Some(Arg::Number(number)), ..) => write!(out, "{number}"),
            (Some(Arg::Text(text)), ..) => out.write_str(text),
            (Some(Arg::Message(message)), ..) => write!(out, "{message}"),
            (None, ..) => write!(out, "{{{slot}}}"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (template, form) = self.phrase.wording();
        for piece in template.split('{') {
            match piece.split_once('}') {
                Some((slot, text)) => {
                    self.fill(slot, form, out).and_then(|()| out.write_str(text))?
                }
                None => out.write_str(piece)?,
            }
        }
        Ok(())
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Message", 3)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("message", &self.to_string())?;
        fields.serialize_field("args", &Args(&self.args))?;
        fields.end()
    }
}

struct Args<'a>(&'a [(&'static str, Arg)]);

impl Serialize for Args<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Args", self.0.len())?;
        self.0.iter().try_for_each(|(name, arg)| fields.serialize_field(name, arg))?;
        fields.end()
    }
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
numbers_are_args!(u16, u32, u64, usize, i64);

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(excerpt(text))
    }
}

/// In seconds.
impl From<std::time::Duration> for Arg {
    fn from(time: std::time::Duration) -> Self {
        let text = format!("{}.{:03}", time.as_secs(), time.subsec_millis());
        Self::Text(text.trim_end_matches('0').trim_end_matches('.').into())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&'static Phrase> for Arg {
    fn from(phrase: &'static Phrase) -> Self {
        Self::Message(phrase.message())
    }
}

/// A user's text made fit to quote: short, on one line, and unable to drive a terminal.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = inert(text.trim());
    let mut shown: String = chars.by_ref().take(LONGEST).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

/// A text on one line, and unable to drive a terminal.
pub fn inert(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c != '\r').map(|c| match c {
        '\n' => '⏎',
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOUND: &Phrase = &Phrase::new("found", "{n} {n|wall|walls} in {what}.");

    #[test]
    fn quoted_text_is_inert_and_short() {
        let message = FOUND.with("n", 2_u32).with("what", "{n}\u{1b}[2J");
        assert_eq!(message.to_string(), "2 walls in {n}\u{fffd}[2J.");
        assert_eq!(excerpt(&"é".repeat(99)), "é".repeat(40) + "…");
    }
}
