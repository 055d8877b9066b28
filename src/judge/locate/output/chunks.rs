//! An output in pieces, each with where it came from. An edit makes every print put marks around its texts.

use super::prints::{Print, Prints};
use crate::judge::locate::edits::patch::applied;
use crate::judge::locate::edits::{Change, Cost, Edit, Slot, Variant};
use crate::judge::locate::syntax::Tree;
use crate::judge::locate::syntax::tokens::Tokens;

/// The first two are followed by a number and by `NUMBER_END`.
const PRINT: char = '\u{1}';
const TEXT: char = '\u{2}';
const NUMBER_END: char = '\u{3}';
const TEXT_END: char = '\u{4}';
const PRINT_END: char = '\u{5}';

pub struct Chunk {
    pub printed: String,
    /// Its print, and how often that had run before. `None` if it was printed in a way that is not known here.
    pub print: Option<(usize, usize)>,
    /// Its place among the texts. `None` for a value.
    pub text: Option<usize>,
    /// A value's place among the formats of its print, if that is clear.
    pub format: Option<usize>,
}

/// All that they printed.
pub fn joined<'a>(chunks: impl IntoIterator<Item = &'a Chunk>) -> String {
    chunks.into_iter().map(|chunk| &*chunk.printed).collect()
}

pub fn marking_edit(tree: &Tree, prints: &Prints) -> Edit {
    let variant = |(number, print): (usize, &Print)| {
        let bytes = tree.tokens.bytes(&tree.nodes[print.node].head);
        let texts = prints.texts.iter().enumerate().filter(|(_, text)| text.print == number);
        let patch = texts.filter_map(|(place, text)| {
            let (own, new) =
                text.written(&format!("{TEXT}{place}{NUMBER_END}{}{TEXT_END}", text.text));
            Some((own.start.checked_sub(bytes.start)?..own.end.checked_sub(bytes.start)?, new))
        });
        let marked = applied(&patch.collect(), &tree.source[bytes.clone()]);
        let tokens = Tokens::of(&marked, tree.dialect.language);
        let echo = |mark: String| {
            let mark = String::from_iter(
                mark.chars().map(|letter| format!("\\{:03o}", u32::from(letter))),
            );
            format!("{}\"{mark}\"{}", print.echo[0], print.echo[1])
        };
        let all = [
            echo(format!("{PRINT}{number}{NUMBER_END}")),
            tokens.joined(&tokens.all()),
            echo(PRINT_END.into()),
        ];
        Variant {
            slot: Slot { node: print.node, part: None },
            text: all.join(tree.dialect.separator),
            is_added: false,
        }
    };
    let variants = prints.all.iter().enumerate().map(variant).collect();
    Edit { cost: Cost::Operator, line: 0, change: Change::Tokens(Vec::new()), variants }
}

/// `None` if the marks make no sense, as when the program prints such characters itself.
pub fn parse(marked: &str, prints: &Prints) -> Option<Vec<Chunk>> {
    let (mut chunks, mut runs) = (Vec::<Chunk>::new(), vec![0; prints.all.len()]);
    // A print may call a function that prints.
    let (mut open, mut text, mut rest) = (Vec::new(), None, marked);
    while !rest.is_empty() {
        let (printed, after) =
            rest.split_at(rest.find([PRINT, TEXT, TEXT_END, PRINT_END]).unwrap_or(rest.len()));
        if !printed.is_empty() || text.is_some() {
            chunks.push(Chunk {
                printed: printed.into(),
                print: open.last().copied(),
                text: text.take(),
                format: None,
            });
        }
        let Some(mark) = after.chars().next() else { break };
        rest = &after[1..];
        if mark == PRINT_END {
            let print = open.pop()?;
            let own = chunks.iter_mut().rev().take_while(|chunk| chunk.print == Some(print));
            let values = Vec::from_iter(own.filter(|chunk| chunk.text.is_none()));
            if values.len() == prints.all[print.0].formats.len() {
                values
                    .into_iter()
                    .rev()
                    .enumerate()
                    .for_each(|(place, value)| value.format = Some(place));
            }
        } else if mark != TEXT_END {
            let (number, after) = rest.split_once(NUMBER_END)?;
            let number: usize = number.parse().ok()?;
            rest = after;
            if mark == TEXT {
                text = Some(Some(number).filter(|&number| number < prints.texts.len())?);
            } else {
                open.push((number, *runs.get(number)?));
                runs[number] += 1;
            }
        }
    }
    Some(chunks)
}
