//! Reads what GCC, Clang, their linkers, javac and the Python launcher say.

use serde::Serialize;
use std::ops::Range;

/// The source is compiled under this name, with its language's extension.
pub const STEM: &str = "program.";

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CompilerMessage {
    /// Of the user's source.
    pub line: Option<u32>,
    pub text: String,
    #[serde(skip)]
    pub is_error: bool,
    /// The lines of the source that its notes point to.
    #[serde(skip)]
    pub other_lines: Vec<u32>,
    /// Whether it or one of its notes points into a header.
    #[serde(skip)]
    pub is_about_library: bool,
    /// What Clang would put in place of some bytes of a line: that line, the bytes from 0, and the text.
    #[serde(skip)]
    pub fix: Option<(u32, Range<usize>, String)>,
}

impl CompilerMessage {
    /// In the words of WebAssembly's linker.
    pub fn undefined(name: &str) -> Self {
        Self { text: format!("undefined symbol: {name}"), is_error: true, ..Self::default() }
    }

    pub fn has(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.text.contains(sign))
    }

    /// Whether it has this identifier, other than in a suggestion.
    pub fn mentions(&self, name: &str) -> bool {
        let text = self.text.split("; did you mean").next().unwrap_or_default();
        text.split(|c| !is_in_name(c)).any(|word| word == name)
    }

    /// The name in its first quotation, which may be a whole declaration: `y1` of `'int y1 [9]'`.
    pub fn subject(&self) -> Option<&str> {
        let quoted = self.text.split('\'').nth(1)?.split(['[', '(']).next()?;
        quoted.split(|c| !is_in_name(c)).rfind(|word| !word.is_empty())
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn read(said: &str) -> Vec<CompilerMessage> {
    let mut all = Vec::<CompilerMessage>::new();
    // The compilers also quote the source, behind a margin.
    for entry in
        said.lines().filter(|entry| !entry.starts_with(' ') || entry.contains("referenced from"))
    {
        let kinds = [": error: ", ": fatal error: ", ": warning: ", ": note: "];
        let found = kinds.iter().filter_map(|kind| Some((entry.find(kind)?, kind))).min();
        let Some((at, kind)) = found else {
            if let Some(fix) = fix(entry) {
                all.last_mut().map(|last| last.fix.get_or_insert(fix));
            } else if let Some((_, name)) = entry.split_once("undefined reference to `") {
                all.push(CompilerMessage::undefined(name.trim_end_matches('\'')));
            } else if let Some((name, _)) = entry.trim().split_once("\", referenced from") {
                all.push(CompilerMessage::undefined(name.trim_start_matches("\"_")));
            }
            continue;
        };
        let (place, text) = (&entry[..at], &entry[at + kind.len()..]);
        let line = place.strip_prefix(STEM).and_then(|rest| rest.split(':').nth(1)?.parse().ok());
        let is_about_library = line.is_none() && place.contains("include");
        match all.last_mut() {
            Some(last) if *kind == ": note: " => {
                // An error within the library is put to the line that led there.
                last.line = last.line.or(line);
                last.other_lines.extend(line);
                last.is_about_library |= is_about_library;
            }
            _ => {
                // A linker starts with the name of its object file.
                let text = text.split_once(".o: ").map_or(text, |(_, rest)| rest).into();
                let is_error = kind.contains("error");
                all.push(CompilerMessage {
                    line,
                    text,
                    is_error,
                    is_about_library,
                    ..Default::default()
                });
            }
        }
    }
    all
}

/// Reads `fix-it:"program.c":{3:11-3:13}:"%lld"`.
fn fix(entry: &str) -> Option<(u32, Range<usize>, String)> {
    let rest = entry.strip_prefix("fix-it:\"")?.strip_prefix(STEM)?.split_once('{')?.1;
    let (range, text) = rest.split_once("}:")?;
    let numbers: Vec<usize> = range.split([':', '-']).flat_map(str::parse).collect();
    let &[line, from @ (1..), last, to @ (1..)] = &numbers[..] else { return None };
    (line == last).then(|| (line as u32, from - 1..to - 1, text.trim_matches('"').into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_and_fixes_go_with_their_message() {
        let all = read(concat!(
            "program.c:1:21: warning: format specifies type 'int' [-Wformat]\n",
            "    1 | printf(\"a: error: %d\", a);\n",
            "fix-it:\"program.c\":{1:11-1:13}:\"%lld\"\n",
            "/usr/include/x.h:9:1: error: 'int y1 [9]' redeclared\n",
            "program.c:2:5: note: in instantiation\n",
            "a.c:(.text+0x1): undefined reference to `gets_s'\n",
        ));
        let gist: Vec<_> =
            all.iter().map(|one| (one.is_error, one.line, one.is_about_library)).collect();
        assert_eq!(gist, [(false, Some(1), false), (true, Some(2), true), (true, None, false)]);
        assert_eq!(all[0].fix, Some((1, 10..12, "%lld".into())));
        assert_eq!(
            (all[1].subject(), all[2].mentions("gets_s"), all[2].mentions("gets")),
            (Some("y1"), true, false)
        );
    }
}
