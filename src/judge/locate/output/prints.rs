//! The statements that print, with the texts and the formats in them.

use super::literal::{Format, Formatting, Text, split};
use crate::judge::locate::syntax::tokens::{Span, is_among};
use crate::judge::locate::syntax::{Kind, Tree};
use crate::lab::lexer;

const MANIPULATORS: &str = "fixed setw setprecision setfill left right showpoint flush";

#[derive(Default)]
pub struct Prints {
    pub all: Vec<Print>,
    pub texts: Vec<Text>,
}

pub struct Print {
    pub node: usize,
    /// The code before and after a string that prints it in the same place as this statement does.
    pub echo: [String; 2],
    /// Of its values, in order.
    pub formats: Vec<Format>,
    /// Whether it is the question of Python's `input`, so that the statement cannot be removed.
    pub is_question: bool,
}

impl Prints {
    pub fn of(tree: &Tree) -> Self {
        let mut finder = Finder { tree, prints: Self::default() };
        for node in (0..tree.nodes.len())
            .filter(|&node| tree.nodes[node].kind == Kind::Simple && tree.is_code(node))
        {
            finder.statement(node);
        }
        finder.prints
    }
}

struct Finder<'a> {
    tree: &'a Tree<'a>,
    prints: Prints,
}

impl Finder<'_> {
    fn statement(&mut self, node: usize) {
        let (tokens, head) = (&self.tree.tokens, &self.tree.nodes[node].head);
        if head.clone().any(|at| is_among(tokens.text(at), "cerr clog stderr")) {
            return;
        }
        let calls = |names| {
            head.clone().find(|&at| is_among(tokens.text(at), names) && tokens.text(at + 1) == "(")
        };
        if !self.tree.is_python() {
            if let Some(call) = calls("printf fprintf puts putchar fputs") {
                self.c_call(node, call);
            } else if tokens
                .find(head, "<<")
                .is_some_and(|sign| tokens.find(&(head.start..sign), "= += |= return").is_none())
            {
                self.stream(node);
            }
        } else if let Some(call) = calls("print write") {
            self.python_call(node, call);
        } else if let Some(call) =
            calls("input").filter(|call| tokens.kind(call + 2) == lexer::Kind::Literal)
        {
            let print = self.begin(node, ["print(", ", end='')"].map(String::from));
            self.prints.all[print].is_question = true;
            self.strings(&tokens.inside(call + 1), Formatting::None);
        }
    }

    fn begin(&mut self, node: usize, echo: [String; 2]) -> usize {
        self.prints.all.push(Print { node, echo, formats: Vec::new(), is_question: false });
        self.prints.all.len() - 1
    }

    fn add_format(&mut self, format: Format) {
        self.prints
            .all
            .last_mut()
            .into_iter()
            .zip([format])
            .for_each(|(print, format)| print.formats.push(format));
    }

    fn c_call(&mut self, node: usize, call: usize) {
        let (tokens, name) = (&self.tree.tokens, self.tree.tokens.text(call));
        let mut arguments = tokens.split(&tokens.inside(call + 1), ",");
        let file = match name {
            "fprintf" => Some(arguments.remove(0)),
            "fputs" => arguments.pop(),
            _ => None,
        };
        let start =
            file.map_or("printf(".into(), |file| format!("fprintf({}, ", tokens.joined(&file)));
        self.begin(node, [start, ");".into()]);
        for (place, argument) in arguments.iter().enumerate() {
            self.strings(
                argument,
                if place == 0 && name.ends_with('f') {
                    Formatting::Percent
                } else {
                    Formatting::None
                },
            );
        }
    }

    fn stream(&mut self, node: usize) {
        let (tokens, head) = (&self.tree.tokens, &self.tree.nodes[node].head);
        let operands = tokens.split(&(head.start..head.end - 1), "<<");
        let print = self.begin(node, [format!("{} << ", tokens.joined(&operands[0])), ";".into()]);
        let mut needs_gap = true;
        for operand in &operands[1..] {
            let (bytes, text) =
                (tokens.bytes(operand), tokens.joined(operand).replace("std::", ""));
            let character = (text.starts_with('\'') && operand.len() == 1)
                .then(|| split(print, &text, 0, Formatting::None));
            let whole = character
                .flatten()
                .map(|(texts, _)| texts[0].text.clone())
                .or((text == "endl").then(|| "\n".into()));
            if let Some(whole) = &whole {
                self.prints.texts.push(Text::gap(print, bytes.clone(), whole, ["", ""]));
            }
            if whole.is_some() || self.strings(operand, Formatting::None) {
                needs_gap = false;
                continue;
            } else if needs_gap {
                self.prints.texts.push(Text::gap(
                    print,
                    bytes.start..bytes.start,
                    "",
                    ["", " << "],
                ));
            }
            needs_gap = !is_among(text.split('(').next().unwrap_or(""), MANIPULATORS);
            if needs_gap {
                self.add_format(Format::Stream(bytes.start));
            }
        }
        let end = tokens.bytes(&(head.start..head.end - 1)).end;
        self.prints.texts.extend(needs_gap.then(|| Text::gap(print, end..end, "", [" << ", ""])));
    }

    fn python_call(&mut self, node: usize, call: usize) {
        let (tokens, start) = (&self.tree.tokens, self.tree.nodes[node].head.start);
        let mut arguments = tokens.split(&tokens.inside(call + 1), ",");
        arguments.retain(|argument| !argument.is_empty());
        if tokens.text(call) == "write" {
            self.begin(node, [tokens.joined(&(start..call + 2)), ")".into()]);
            return arguments
                .iter()
                .for_each(|argument| _ = self.strings(argument, Formatting::None));
        }
        let (named, plain): (Vec<_>, Vec<_>) =
            arguments.iter().partition(|one| tokens.text(one.start + 1) == "=");
        let given = |name| {
            named
                .iter()
                .find(|one| tokens.text(one.start) == name)
                .map(|one| one.start + 2..one.end)
        };
        let file = given("file")
            .map(|file| format!(", file={}", tokens.joined(&file)))
            .unwrap_or_default();
        let print = self.begin(node, ["print(".into(), format!(", end=''{file})")]);
        for argument in &plain {
            let text = tokens.joined(argument);
            if !self.strings(argument, Formatting::None)
                && !text.contains(['"', '{'])
                && !text.starts_with('*')
            {
                self.add_format(Format::Argument(tokens.bytes(argument), text));
            }
        }
        let Some(end) = arguments.last().map(|last| tokens.bytes(last).end) else { return };
        for (name, usual) in [("sep", " "), ("end", "\n")] {
            match given(name) {
                Some(value) => _ = self.strings(&value, Formatting::None),
                None => self.prints.texts.push(Text::gap(
                    print,
                    end..end,
                    usual,
                    [&format!(", {name}="), ""],
                )),
            }
        }
    }

    /// Adds the strings that an expression may print as they are. Tells whether it has any.
    fn strings(&mut self, span: &Span, formatting: Formatting) -> bool {
        let (tokens, print, before) =
            (&self.tree.tokens, self.prints.all.len() - 1, self.prints.texts.len());
        for at in tokens.outermost(span) {
            let (text, next) = (tokens.text(at), tokens.text(at + 1));
            if text == "("
                && (at == span.start || is_among(tokens.before(at), "+ *"))
                && tokens.text(tokens.skip(at)) != "["
            {
                self.strings(&tokens.inside(at), formatting);
            }
            let is_prefixed = tokens.before(at) == "f";
            let first = at - usize::from(is_prefixed);
            let is_string = tokens.kind(at) == lexer::Kind::Literal
                && text.starts_with(self.tree.dialect.string_quotes);
            let is_printed = (first == span.start
                || is_among(tokens.before(first), "+ * ? : else"))
                && (at + 1 == span.end
                    || is_among(next, "+ * : if %")
                    || is_among(tokens.text(at + 2), "format join"));
            let formatting = match next {
                "%" => Formatting::Percent,
                _ if is_prefixed || tokens.text(at + 2) == "format" => Formatting::Braces,
                _ => formatting,
            };
            let parts = (is_string && is_printed)
                .then(|| split(print, text, tokens.bytes(&(at..at + 1)).start, formatting));
            let (texts, formats) = parts.flatten().unwrap_or_default();
            self.prints.texts.extend(texts);
            formats.into_iter().for_each(|format| self.add_format(format));
        }
        self.prints.texts.len() > before
    }
}
