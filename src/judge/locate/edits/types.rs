//! The ways in which a value may have the wrong type, or be read or printed as one.

use crate::compile::spliced;
use crate::judge::locate::syntax::names::Usage;
use crate::judge::locate::syntax::tokens::{Span, is_among};
use crate::judge::locate::syntax::{Tree, conversions};
use crate::lab::lexer::Kind;

const CONVERSIONS: [&str; 6] = ["d", "lld", "f", "lf", "c", "s"];

/// New texts for the tokens from a place on, each with the tokens that it replaces. `usage` is that of the name there.
pub fn changes(tree: &Tree, at: usize, usage: Usage) -> Vec<(Span, String)> {
    let (tokens, text, own) = (&tree.tokens, tree.tokens.text(at), at..at + 1);
    let operand = tokens.operand(at).unwrap_or(at..at);
    let (whole, after) = (tokens.joined(&operand), tokens.text(operand.end));
    let mut all = Vec::new();
    if tree.is_python() {
        if text == "input" && !is_among(tokens.text(at.wrapping_sub(2)), "int float") {
            let converted = [
                format!("int({whole})"),
                format!("float({whole})"),
                format!("list(map(int, {whole}))"),
            ];
            all.extend(
                converted
                    .into_iter()
                    .chain(["strip", "split"].map(|method| format!("{whole}.{method}()")))
                    .map(|new| (operand.clone(), new)),
            );
        } else if is_among(text, "int float str") && !operand.is_empty() {
            all.push((operand, tokens.joined(&tokens.inside(at + 1))));
        } else if tokens.kind(at) == Kind::Number && is_among(tokens.before(at), "== !=") {
            all.push((own, format!("\"{text}\"")));
        } else if text == "print" && tokens.text(at + 2) != "*" {
            all.push((at + 1..at + 2, "(*".into()));
        } else if tokens.is_name(at) && tokens.text(at + 1) != "(" && !is_among(after, "= += -=") {
            all.extend(
                ["int", "str", "abs"]
                    .map(|function| (operand.clone(), format!("{function}({whole})"))),
            );
            if operand.len() == 1 && (usage.indexes > 0 || usage.has_members) {
                let drawn =
                    [format!("len({text})"), format!("sum({text})"), format!("{text}.values()")];
                all.extend(drawn.map(|new| (operand.clone(), new)));
            }
        }
        return all;
    }
    if tokens.joined(&(at..at + 3)) == "(int)" {
        all.push((at..at + 3, String::new()));
        let value = tokens.operand(at + 3).into_iter();
        all.extend(
            value.map(|value| (at..value.end, format!("(int)round({})", tokens.joined(&value)))),
        );
    } else if text.parse::<u32>().is_ok() && (after == "/" || tokens.before(at) == "/") {
        all.push((own, format!("{text}.0")));
    } else if tokens.kind(at) == Kind::Literal
        && is_among(tokens.text(at.wrapping_sub(2)), "scanf printf")
    {
        all.extend(formats(text).into_iter().map(|new| (at..at + 1, new)));
    } else if !operand.is_empty() && tokens.kind(at) != Kind::Number {
        all.extend((after == "/").then(|| (operand.clone(), format!("(double){whole}"))));
        all.extend(
            (after == "*" && tokens.before(at) != "*")
                .then(|| (operand.clone(), format!("1LL * {whole}"))),
        );
    } else if text == "&" && tokens.before(at) == "," {
        all.push((own, String::new()));
    }
    all
}

/// With one conversion changed, with all of one kind changed, or with only spaces between them.
fn formats(format: &str) -> Vec<String> {
    let (known, mut all) = (conversions::of_format(format, 0), Vec::new());
    for own in &known {
        for new in CONVERSIONS {
            let like = known.iter().filter(|one| one.letters == own.letters);
            all.push(spliced(format, [(own.letter_bytes(), new)].into_iter()));
            all.push(spliced(format, like.map(|one| (one.letter_bytes(), new))));
        }
        let space = [(own.start..own.start, " ")].into_iter();
        all.extend((own.letters == "c").then(|| spliced(format, space)));
    }
    let bare = Vec::from_iter(known.iter().map(|one| format!("%{}", one.letters)));
    all.extend((!bare.is_empty()).then(|| format!("\"{}\"", bare.join(" "))));
    all
}
