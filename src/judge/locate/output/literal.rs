//! The text and the formats in a string of a print, and how each is written with another content.

use crate::judge::locate::syntax::conversions::Conversion;
use std::ops::Range;

/// Where a text stands in the source, or could stand.
pub struct Text {
    pub print: usize,
    pub bytes: Range<usize>,
    /// What it prints.
    pub text: String,
    /// What goes before and after another text, where this one is no part of a string.
    pub around: [String; 2],
    pub quote: char,
    pub formatting: Formatting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Formatting {
    None,
    Percent,
    Braces,
}

/// Where the form of a printed value is given, or could be.
pub enum Format {
    /// A conversion such as `%5.2lf`, with its letters.
    Percent(Range<usize>, String),
    /// What follows the expression in `{x:5.2f}`.
    Braces(Range<usize>),
    /// An argument of Python's `print`, with its text.
    Argument(Range<usize>, String),
    /// The byte before an operand of `<<`.
    Stream(usize),
}

/// How a number is printed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub has_zeros: bool,
    pub decimals: Option<usize>,
}

impl Text {
    /// A place outside any string. `around` is the code that puts a string there, without its quotes.
    pub fn gap(print: usize, bytes: Range<usize>, text: &str, [before, after]: [&str; 2]) -> Self {
        let around = [format!("{before}\""), format!("\"{after}")];
        Self { print, bytes, text: text.into(), around, quote: '"', formatting: Formatting::None }
    }

    pub fn written(&self, text: &str) -> (Range<usize>, String) {
        let escaped = text.chars().map(|letter| match (letter, self.formatting) {
            ('\n', _) => "\\n".into(),
            ('\t', _) => "\\t".into(),
            ('%', Formatting::Percent) | ('{' | '}', Formatting::Braces) => {
                format!("{letter}{letter}")
            }
            _ if letter == '\\' || letter == self.quote => format!("\\{letter}"),
            _ if letter.is_ascii_control() => format!("\\{:03o}", u32::from(letter)),
            _ => letter.into(),
        });
        let [before, after] = &self.around;
        (self.bytes.clone(), format!("{before}{}{after}", String::from_iter(escaped)))
    }
}

impl Format {
    pub fn written(
        &self,
        Shape { width, has_zeros, decimals }: Shape,
    ) -> Option<(Range<usize>, String)> {
        let padding = if width == 0 {
            String::new()
        } else {
            format!("{}{width}", if has_zeros { "0" } else { "" })
        };
        let spec = padding + &decimals.map(|count| format!(".{count}f")).unwrap_or_default();
        let colon = if spec.is_empty() { "" } else { ":" };
        Some(match self {
            Self::Percent(bytes, letters) if letters.ends_with(['f', 'g', 'e']) => {
                let length = &letters[..letters.len() - 1];
                (bytes.clone(), format!("%{}{length}f", spec.strip_suffix('f')?))
            }
            Self::Percent(bytes, letters) => {
                (bytes.clone(), decimals.is_none().then(|| format!("%{spec}{letters}"))?)
            }
            Self::Braces(bytes) => (bytes.clone(), format!("{colon}{spec}")),
            Self::Argument(bytes, text) => (bytes.clone(), format!("f\"{{{text}{colon}{spec}}}\"")),
            Self::Stream(at) => {
                let decimals = decimals.map(|count| format!("fixed << setprecision({count}) << "));
                let zeros = has_zeros.then(|| "setfill('0') << ".to_owned());
                let width = (width > 0).then(|| format!("setw({width}) << "));
                (*at..*at, String::from_iter([decimals, zeros, width].into_iter().flatten()))
            }
        })
    }
}

/// A string's texts, and the formats between them. `start` is the byte of its opening quote. `None` if it has an
/// escape that is not known here.
pub fn split(
    print: usize,
    token: &str,
    start: usize,
    formatting: Formatting,
) -> Option<(Vec<Text>, Vec<Format>)> {
    let quote = token.chars().next().filter(|&quote| {
        "\"'".contains(quote)
            && !token.contains('\n')
            && !["\"\"\"", "'''"].iter().any(|triple| token.starts_with(triple))
    })?;
    let end = token[1..].strip_suffix(quote)?.len() + 1;
    let (mut texts, mut formats) = (Vec::new(), Vec::new());
    let (mut at, mut from, mut text) = (1, 1, String::new());
    let mut close = |bytes: Range<usize>, text| {
        let bytes = start + bytes.start..start + bytes.end;
        texts.push(Text { print, bytes, text, around: Default::default(), quote, formatting });
    };
    while at < end {
        let (rest, here) = (&token[at..end], start + at);
        let (first, second) = (rest.chars().next()?, rest.chars().nth(1));
        let is_special = matches!(
            (first, formatting),
            ('%', Formatting::Percent) | ('{' | '}', Formatting::Braces)
        );
        if first == '\\' {
            text.push(match second? {
                'n' => '\n',
                't' => '\t',
                plain @ ('\\' | '"' | '\'') => plain,
                _ => return None,
            });
            at += 2;
        } else if !is_special || second == Some(first) {
            text.push(first);
            at += first.len_utf8() + usize::from(is_special);
        } else {
            let (format, length) = if first == '%' {
                let own = Conversion::first_of(rest, here)?;
                (Format::Percent(own.bytes(), own.letters.into()), own.bytes().len())
            } else {
                let brace = rest.find('}')?;
                let colon = rest[..brace].find(':').unwrap_or(brace);
                (Format::Braces(here + colon..here + brace), brace + 1)
            };
            formats.push(format);
            close(from..at, std::mem::take(&mut text));
            at += length;
            from = at;
        }
    }
    close(from..end, text);
    Some((texts, formats))
}
