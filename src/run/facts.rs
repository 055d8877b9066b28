//! The little that the judge knows of a program's source. Of a command it knows none of it.

use crate::lab::language::Language;
use crate::lab::lexer::{Kind, Token};

const FILE_ENDINGS: [&str; 6] = [".txt", ".in", ".out", ".inp", ".dat", ".ans"];

#[derive(Clone, Default)]
pub struct Facts {
    /// The strings in it that look like files' names, without their folders.
    pub files: Vec<String>,
    pub catches_exceptions: bool,
    /// Whether the compiler has shown that a function always calls itself.
    pub recurses_for_ever: bool,
    /// The types of 8 and 16 bits that it has variables of.
    pub narrow_types: Vec<(u32, String)>,
    /// Each whole number in it, with its line.
    pub numbers: Vec<(u64, u32)>,
}

impl Facts {
    pub fn of(source: &str, language: Language) -> Self {
        let (tokens, mut facts) = (language.tokens(source), Self::default());
        for (place, token) in tokens.iter().enumerate() {
            let is_pointer = tokens.get(place + 1).is_some_and(|next| next.text == "*");
            let bits = match token.text.trim_start_matches('u') {
                "char" | "int8_t" => Some(8).filter(|_| language.is_compiled()),
                "byte" => Some(8).filter(|_| language == Language::Java),
                "short" | "int16_t" => Some(16).filter(|_| language != Language::Python),
                _ => None,
            };
            facts
                .narrow_types
                .extend(bits.filter(|_| !is_pointer).map(|bits| (bits, token.text.into())));
            facts.catches_exceptions |= token.text == "catch";
            facts.files.extend(file_name(token).map(String::from));
            if token.kind == Kind::Number {
                let value = token.text.replace(['\'', '_'], "").parse::<f64>();
                facts.numbers.extend(value.map(|value| (value as u64, token.line)));
            }
        }
        facts.files.sort();
        facts.files.dedup();
        facts
    }
}

/// The last part of a literal that looks like a file's path.
pub fn file_name<'a>(token: &Token<'a>) -> Option<&'a str> {
    let name = token.text.trim_matches(['"', '\'']).rsplit(['/', '\\', ':']).next()?;
    let is_file =
        |ending| name.to_lowercase().strip_suffix(ending).is_some_and(|stem| !stem.is_empty());
    let is_plain =
        name.len() < 100 && name.chars().all(|c| c.is_alphanumeric() || " ._-()".contains(c));
    (token.kind == Kind::Literal && is_plain && FILE_ENDINGS.into_iter().any(is_file))
        .then_some(name)
}
