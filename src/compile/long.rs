//! `long` has 64 bits on the real judges, and 32 in WebAssembly and on Windows. There it is widened.

use super::mend::Edits;
use crate::lab::lexer::{Kind, Token, braced};

/// What else goes with the type.
const WIDER: [(&str, &str); 11] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// The parameters of the functions named in `kept` are left as they are.
pub fn widened(source: &str, kept: &[String]) -> String {
    let (tokens, mut edits) = (braced(source), Edits::default());
    let parameters = tokens.windows(2).enumerate().filter_map(|(place, pair)| {
        let is_declared =
            pair[0].text != "return" && (pair[0].kind == Kind::Name || "&*".contains(pair[0].text));
        let is_kept = is_declared && kept.iter().any(|name| name == pair[1].text);
        let end = is_kept.then(|| tokens[place..].iter().find(|token| token.text == ")"))??;
        Some(pair[1].at..end.at)
    });
    let parameters: Vec<_> = parameters.collect();
    let is_specifier = |token: &Token| {
        ["long", "int", "unsigned", "signed", "double", "const", "volatile"].contains(&token.text)
    };
    for words in tokens
        .chunk_by(|a, b| is_specifier(a) && is_specifier(b) && a.is_directive == b.is_directive)
    {
        let mut sizes = words.iter().filter(|token| matches!(token.text, "long" | "double"));
        let token = &words[0];
        match (sizes.next(), sizes.next()) {
            _ if parameters.iter().any(|range| range.contains(&token.at)) => {}
            (Some(only), None) if only.text == "long" => edits.replace(only, "long long"),
            _ if token.kind == Kind::Number && has_long_suffix(token.text) => {
                let at = token.at + token.text.find(['l', 'L']).unwrap_or(0);
                edits.splice(at..at + 1, "LL");
            }
            _ => WIDER
                .iter()
                .filter(|(name, _)| *name == token.text)
                .for_each(|(_, wider)| edits.replace(token, wider)),
        }
    }
    edits.apply(source)
}

fn has_long_suffix(number: &str) -> bool {
    let number = number.to_lowercase();
    let is_whole = !number.contains('.') && (number.starts_with("0x") || !number.contains('e'));
    is_whole && number.matches('l').count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_long_is_widened() {
        assert_eq!(
            widened(
                "long a = 1'000L + atol(s); unsigned long int b = 1ul;\nlong f(long);",
                &["f".into()]
            ),
            "long long a = 1'000LL + atoll(s); unsigned long long int b = 1uLL;\nlong long f(long);"
        );
        let same = "long\nlong a = 1LL; long double b = 1.5L + 1e-9L; long unsigned long belong; f(\"long\"); // long";
        assert_eq!(widened(same, &[]), same);
    }
}
