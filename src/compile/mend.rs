//! Habits from other compilers, and what only GCC forgives. Each is mended only once the compiler has
//! complained of it, in a copy whose lines keep their numbers.

use super::diagnostics::CompilerMessage;
use super::library::Included;
use crate::lab::language::Language;
use crate::lab::lexer::{Kind, Token, braced, find, includes, starts_with};
use crate::message::{Message, Phrase};
use crate::run::notes;
use crate::run::request::Compile;
use std::collections::BTreeMap;
use std::ops::Range;

const WINDOWS: Option<&Phrase> = Some(notes::WINDOWS_ONLY);

/// A name that the compiler may lack, the macro that stands in for it, and what is said of it.
const STAND_INS: [(&str, &str, Option<&Phrase>); 18] = [
    ("scanf_s", " scanf", WINDOWS),
    ("fscanf_s", " fscanf", WINDOWS),
    ("sscanf_s", " sscanf", WINDOWS),
    ("printf_s", " printf", WINDOWS),
    ("fprintf_s", " fprintf", WINDOWS),
    ("fopen_s", "(file, name, mode) (!(*(file) = fopen(name, mode)))", WINDOWS),
    ("freopen_s", "(file, name, mode, old) (!(*(file) = freopen(name, mode, old)))", WINDOWS),
    ("gets_s", "(text, ...) stepjudge_line(text)", WINDOWS),
    ("__int64", " long long", WINDOWS),
    ("getch", "() 0", WINDOWS),
    ("_getch", "() 0", WINDOWS),
    ("Sleep", "(time) 0", WINDOWS),
    ("gets", " stepjudge_line", Some(notes::REMOVED)),
    ("uint", " stepjudge_unsigned", None),
    ("ushort", " unsigned short", None),
    ("ulong", " unsigned long long", None),
    ("__gcd", " stepjudge_greatest_divisor", None),
    ("__lg", " stepjudge_logarithm", None),
];
const WINDOWS_HEADERS: [&str; 6] =
    ["conio.h", "stdafx.h", "pch.h", "windows.h", "tchar.h", "process.h"];
/// The starts of headers that a real judge has, and other compilers may lack.
const GCC_HEADERS: [&str; 12] = [
    "ext/",
    "tr1/",
    "bits/",
    "sys/",
    "immintrin",
    "x86intrin",
    "malloc.h",
    "thread",
    "mutex",
    "csignal",
    "signal.h",
    "csetjmp",
];
/// In the warning about a function that C code calls without declaring it.
const IMPLICIT: &str = "[-Wimplicit-function-declaration]";
/// Functions of the library that return no `int`, and whose types GCC does not know without their headers.
const NOT_INT: [&str; 11] = [
    "atof", "atol", "atoll", "bsearch", "fgets", "fopen", "freopen", "strtod", "strtok", "strtol",
    "strtoll",
];
const STAND_IN_CODE: &str = include_str!("stand-ins.h");

/// Changes to a text, by the byte at which each starts.
#[derive(Default)]
pub struct Edits(BTreeMap<usize, (usize, String)>);

impl Edits {
    pub fn splice(&mut self, range: Range<usize>, text: &str) {
        self.0.insert(range.start, (range.end, text.into()));
    }

    pub fn replace(&mut self, token: &Token, text: &str) {
        self.splice(token.at..token.end(), text);
    }

    pub fn apply(&self, source: &str) -> String {
        spliced(source, self.0.iter().map(|(&start, (end, text))| (start..*end, &**text)))
    }
}

/// A source with new texts for some bytes, which are in order. A change that overlaps an earlier one is dropped.
pub fn spliced<'a>(source: &str, changes: impl Iterator<Item = (Range<usize>, &'a str)>) -> String {
    let (mut changed, mut done) = (String::new(), 0);
    for (Range { start, end }, text) in changes {
        if let (Some(before), Some(_)) = (source.get(done..start), source.get(start..end)) {
            changed.extend([before, text]);
            done = end;
        }
    }
    changed + &source[done..]
}

/// What mending has found out so far.
#[derive(Default)]
pub struct Findings {
    /// The same note may be here several times.
    pub notes: Vec<Message>,
    /// A header of GCC's that this compiler lacks, and that was left out.
    pub lacking_header: Option<String>,
}

/// The next thing to compile. It is the same if nothing that was said can be mended.
pub fn mended(last: &Compile, said: &[CompilerMessage], findings: &mut Findings) -> Compile {
    let tokens = braced(&last.source);
    let (included, next) = (Included::by(&tokens), last.clone());
    let mut round = Round { tokens: &tokens, included, next, edits: Edits::default(), findings };
    for message in said {
        round.wrong_main(message);
        round.main_with_one_parameter(message);
        round.format(message);
        round.undeclared_in_c(message);
        if message.is_error || message.has(&[IMPLICIT]) {
            round.missing_name(message);
        }
        if message.is_error {
            round.missing_header(message);
            round.taken_name(message);
            round.forgiven(message);
            round.zeroed_array(message);
            round.public_class(message);
        }
    }
    Compile { source: round.edits.apply(&last.source), ..round.next }
}

struct Round<'a> {
    tokens: &'a [Token<'a>],
    included: Included,
    next: Compile,
    edits: Edits,
    findings: &'a mut Findings,
}

impl<'a> Round<'a> {
    fn missing_header(&mut self, error: &CompilerMessage) {
        if !error.has(&["file not found", "No such file"]) {
            return;
        }
        let all = includes(self.tokens);
        let Some((named, _)) = all.iter().find(|(_, line)| Some(line[0].line) == error.line) else {
            return;
        };
        let is_of_windows = |name: &str| WINDOWS_HEADERS.contains(&&*name.to_lowercase());
        let is_of_gcc = |name: &str| GCC_HEADERS.iter().any(|start| name.starts_with(start));
        for (header, directive) in &all {
            // A missing header ends the compiling, so those of its kind go with it.
            let stand_in = if header == "bits/stdc++.h" {
                // It is always there, unless it was written with a backslash.
                Some("#include <bits/stdc++.h>").filter(|_| header == named)
            } else if is_of_windows(named) && is_of_windows(header) {
                self.declare("#include <stdio.h>\n#include <stdlib.h>");
                Some("")
            } else if is_of_gcc(named) && (header == named || header.starts_with("ext/")) {
                self.findings.lacking_header.get_or_insert_with(|| header.clone());
                self.declare(STAND_IN_CODE);
                self.edits.splice(directive[0].at..directive[directive.len() - 1].end(), "");
                None
            } else {
                None
            };
            if let Some(stand_in) = stand_in {
                let written: String = directive.iter().skip(2).map(|token| token.text).collect();
                self.note(notes::WINDOWS_ONLY.with("found", written.trim_matches(['<', '>', '"'])));
                self.edits.splice(directive[0].at..directive[directive.len() - 1].end(), stand_in);
            }
        }
    }

    fn missing_name(&mut self, error: &CompilerMessage) {
        for (name, stand_in, note) in STAND_INS {
            // Clang's library has a `__gcd` of its own, which takes other arguments.
            let is_within =
                error.is_about_library && self.on_line(error).any(|(_, one)| one.text == name);
            let signs = [
                IMPLICIT,
                "undeclared",
                "not declared",
                "undefined",
                "unknown type",
                "not name a type",
                "member",
            ];
            // A program may call a function of its own before it defines it.
            let is_own = !error.is_error && name != "gets";
            if (error.mentions(name) && error.has(&signs) && !is_own)
                || (is_within && name.starts_with("__"))
            {
                // Under another name, since a header may have this one.
                let own = format!("stepjudge_{name}");
                self.declare(STAND_IN_CODE);
                self.declare(&format!("#define {own}{stand_in}"));
                self.rename(name, &own, |_| false);
                // Judges still have `gets` for C.
                let note = note
                    .filter(|&note| note != notes::REMOVED || self.next.language == Language::Cpp);
                note.into_iter().for_each(|note| self.note(note.with("found", name)));
            }
        }
        for (_, token) in self.on_line(error).filter(|(_, token)| error.mentions(token.text)) {
            if let Some(header) = self.included.wanted_for(token.text)
                && error.has(&[
                    "undeclared",
                    "not declared",
                    "not name a type",
                    "not a member",
                    "named",
                    "incomplete",
                    "undefined template",
                ])
                && self.next.language == Language::Cpp
            {
                self.declare(&format!("#include <{header}>"));
                self.next.has_all_headers = true;
                self.note(notes::NO_INCLUDE.with("name", token.text).with("header", header));
            }
        }
    }

    /// A global called `y1` or `count`.
    fn taken_name(&mut self, error: &CompilerMessage) {
        let signs = ["' is ambiguous", "as different kind", "conflicting declaration"];
        let is_clash = error.is_about_library && error.has(&signs) && !error.has(&["call"]);
        let Some(name) = error.subject().filter(|name| is_clash && !name.ends_with('_')) else {
            return;
        };
        let tokens = self.tokens;
        let is_own_call = |place: usize| {
            tokens[place - 1].kind == Kind::Name && starts_with(&tokens[place + 1..], "(")
        };
        let has_method =
            (1..tokens.len()).any(|place| tokens[place].text == name && is_own_call(place));
        self.rename(name, &format!("{name}_"), |place| {
            let is_method = matches!(tokens[place - 1].text, "." | "->")
                && starts_with(&tokens[place + 1..], "(");
            (is_method && !has_method) || (place > 1 && starts_with(&tokens[place - 2..], "std ::"))
        });
        if self.included.declares(name) {
            self.note(notes::NAME_TAKEN.with("name", name));
        }
    }

    /// `void main`, in which a bare `return` then needs a value too.
    fn wrong_main(&mut self, message: &CompilerMessage) {
        let is_named = message.mentions("main") && message.has(&["must return", "return type of"]);
        let Some(start) = find(self.tokens, "void main (").filter(|_| is_named) else { return };
        self.edits.replace(&self.tokens[start], "int");
        self.note(notes::WINDOWS_ONLY.with("found", "void main"));
        let mut depth = 0;
        for pair in self.tokens[start..].windows(2) {
            depth += i32::from(pair[0].text == "{") - i32::from(pair[0].text == "}");
            if starts_with(pair, "return ;") {
                self.edits.replace(&pair[0], "return 0");
            } else if pair[0].text == "}" && depth == 0 {
                break;
            }
        }
    }

    /// WebAssembly would not find it.
    fn main_with_one_parameter(&mut self, warning: &CompilerMessage) {
        let start =
            find(self.tokens, "main (").filter(|_| warning.has(&["only one parameter on 'main'"]));
        if let Some(end) =
            start.and_then(|start| self.tokens[start..].iter().find(|token| token.text == ")"))
        {
            self.edits.replace(end, ", char **stepjudge_words)");
        }
    }

    /// What GCC takes with `-fpermissive`, and a `main` with no type, which it always takes.
    fn forgiven(&mut self, error: &CompilerMessage) {
        let Some(line) = error.line else { return };
        if error.has(&["a type specifier is required"]) {
            let tokens = self.tokens;
            let starts_declaration = |&(place, token): &(usize, &Token)| {
                let before = place.checked_sub(1).map(|before| tokens[before]);
                let is_first = before
                    .is_none_or(|one| one.is_directive || matches!(one.text, ";" | "}" | "const"));
                is_first
                    && token.kind == Kind::Name
                    && matches!(tokens.get(place + 1).map(|next| next.text), Some("(" | "="))
            };
            // A statement outside any function gets the same words, and is not a habit.
            let is_outside = |&(place, _): &(usize, &Token)| {
                tokens[place + 1].text == "(" || tokens[place.max(1) - 1].text == "const"
            };
            let Some((_, name)) = self.on_line(error).filter(starts_declaration).find(is_outside)
            else {
                return;
            };
            self.edits.replace(name, &format!("int {}", name.text));
            if name.text == "main" {
                return;
            }
        } else if error.has(&["[-fpermissive]", "[-Wreturn-mismatch]"]) {
            self.next.is_permissive = true;
        } else {
            return;
        }
        if !self.findings.notes.iter().any(|note| note.code() == notes::PERMISSIVE.code) {
            self.note(notes::PERMISSIVE.with("line", line));
        }
    }

    /// `int a[n] = {0};`, which GCC's C++ fills with zeros.
    fn zeroed_array(&mut self, error: &CompilerMessage) {
        if !error.has(&["variable-sized object may not be initialized"]) {
            return;
        }
        let mut fills = String::new();
        // The statement may have begun on an earlier line.
        let places: Vec<_> = self.on_line(error).map(|(place, _)| place).collect();
        let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return };
        let start = self.tokens[..first].iter().rposition(|token| token.text == ";").unwrap_or(0);
        for (place, name) in (start..=last).zip(&self.tokens[start..]) {
            if name.text == ";" || fills.is_empty() {
                fills = ";".into();
            }
            let rest = &self.tokens[place + 1..];
            let statement = &rest[..rest.iter().position(|token| token.text == ";").unwrap_or(0)];
            let Some(open) =
                statement.iter().position(|token| matches!(token.text, "=" | "{" | ","))
            else {
                continue;
            };
            let is_zero =
                |token: &&Token| matches!(token.text, "=" | "{" | "}" | "0" | "false" | ",");
            let zeros =
                &statement[open..open + statement[open..].iter().take_while(is_zero).count()];
            let count = |text| zeros.iter().filter(|token| token.text == text).count();
            let last = zeros
                .iter()
                .rposition(|token| token.text == "}")
                .filter(|_| count("{") == count("}"));
            if let Some(last) = last.filter(|_| {
                name.kind == Kind::Name && starts_with(rest, "[") && statement[open - 1].text == "]"
            }) {
                zeros[..=last].iter().for_each(|token| self.edits.replace(token, ""));
                fills += &format!(" __builtin_memset({0}, 0, sizeof {0});", name.text);
                self.edits.replace(&rest[statement.len()], &fills);
            }
        }
    }

    /// The only changes within a string are to a format, at the place that the compiler names.
    fn format(&mut self, warning: &CompilerMessage) {
        if !warning.has(&["[-Wformat"]) {
            return;
        }
        let lines = [warning.line.into_iter().collect(), warning.other_lines.clone()].concat();
        let mut formats =
            self.tokens.iter().filter(|one| one.kind == Kind::Literal && lines.contains(&one.line));
        if let Some(format) = formats.find(|format| format.text.contains("%I64")) {
            self.edits.replace(format, &format.text.replace("%I64", "%ll"));
            return self.note(notes::WINDOWS_ONLY.with("found", "%I64d"));
        }
        // On a judge `%ld` fits any number of 64 bits, and printf's `%d` a small one.
        let (Some((line, bytes, text)), true) = (&warning.fix, self.next.has_narrow_long) else {
            return;
        };
        let is_whole =
            text.ends_with(['d', 'i', 'u']) && !warning.has(&["double", "float", "char"]);
        if is_whole
            && (!warning.has(&["*"])
                || warning.has(&[
                    "long *' but the argument has type 'long long",
                    "long *' but the argument has type 'unsigned long long",
                    "64_t",
                ]))
        {
            let lines = self.next.source.split_inclusive('\n').take(*line as usize - 1);
            let start: usize = lines.map(str::len).sum();
            self.edits.splice(start + bytes.start..start + bytes.end, text);
        }
    }

    /// Where a header is missing, C guesses that a function returns an `int`. That spoils a pointer or a `double`, and
    /// WebAssembly cannot make the call at all.
    fn undeclared_in_c(&mut self, message: &CompilerMessage) {
        let is_spoilt =
            message.has(&[IMPLICIT]) && NOT_INT.iter().any(|name| message.mentions(name));
        if is_spoilt || message.has(&["function signature mismatch"]) {
            for header in ["stdio", "stdlib", "string", "math", "ctype"] {
                self.declare(&format!("#include <{header}.h>"));
            }
        }
    }

    /// In Java only a public class must be named as its file is.
    fn public_class(&mut self, error: &CompilerMessage) {
        if error.has(&["is public, should be declared in a file"]) {
            let kind = self
                .on_line(error)
                .find(|(_, token)| matches!(token.text, "class" | "enum" | "interface"));
            let before = &self.tokens[..kind.map_or(0, |(place, _)| place)];
            before
                .iter()
                .rfind(|token| token.text == "public")
                .inspect(|public| self.edits.replace(public, ""));
        }
    }

    fn on_line(
        &self,
        message: &CompilerMessage,
    ) -> impl Iterator<Item = (usize, &'a Token<'a>)> + use<'a> {
        let line = message.line;
        self.tokens.iter().enumerate().filter(move |(_, token)| Some(token.line) == line)
    }

    /// Everywhere but in an `#include` and at the places that are kept, which are never 0.
    fn rename(&mut self, name: &str, new: &str, is_kept: impl Fn(usize) -> bool) {
        let includes: Vec<_> = includes(self.tokens).iter().map(|(_, line)| line[0].line).collect();
        for (place, token) in self.tokens.iter().enumerate() {
            if token.text == name
                && !includes.contains(&token.line)
                && !(place > 0 && is_kept(place))
            {
                self.edits.replace(token, new);
            }
        }
    }

    fn declare(&mut self, code: &str) {
        if !self.next.prelude.contains(code) {
            self.next.prelude.extend([code, "\n"]);
        }
    }

    fn note(&mut self, note: Message) {
        self.findings.notes.push(note);
    }
}
