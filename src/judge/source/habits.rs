//! Programs as people write them: a copy of a source, changed so that habits from other compilers
//! and other computers do not stop it. Its lines keep their numbers.

use crate::lab::language::Language;
use crate::message::Message;

pub mod say {
    crate::message::phrases! {
        PACKAGE = "habit.package": "The package line was accepted here; most judges refuse it.",
        WINDOWS_ONLY = "habit.windows-only":
            "“{found}” belongs to Windows compilers. It was worked round here; most judges refuse it.",
        PAUSE = "habit.pause": "The pause at the end was left out here; take it out before you submit.",
        UTF_16 = "habit.utf-16": "The source is in UTF-16, which most judges refuse; save it as UTF-8.",
        READS_FILE = "habit.reads-file":
            "Your program reads a file of its own choosing. It was given one here; the problem's judge gives none.",
        WRITES_FILE = "habit.writes-file":
            "Your answer was read from {file} here; the problem's judge does not look there.",
        FORMAT = "habit.format":
            "At line {line} the format of scanf or printf does not fit its variable's type, which works on some computers only.",
        UNSET = "habit.unset":
            "The compiler suspects that line {line} uses “{name}” before it has a value. Check that it is always set first.",
        NO_RETURN = "habit.no-return":
            "At line {line} a function can end without returning a value. That can work here and crash on a judge.",
        WANTS_FILES = "habit.wants-files":
            "Your answer was read from standard output here; the problem's judge wants the files {input} and {output}.",
    }
}

/// Put before a C or C++ source.
pub const PRELUDE: &str = "\
#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define __int64 long long
";

/// Logs the exception of a Python program as a [fault](crate::judge::run::fault).
pub const CHECKER: &str = include_str!("checker.py");

/// Headers of Windows compilers, and what stands in for them.
pub const HEADERS: &[(&str, &str)] = &[
    ("conio.h", "static inline int getch(void) { return 0; }\n#define _getch getch\n"),
    ("stdafx.h", "#include <stdio.h>\n"),
    ("pch.h", ""),
    ("windows.h", "#include <stdlib.h>\n"),
    ("Windows.h", "#include <stdlib.h>\n"),
];

const WINDOWS_WORDS: &[&str] =
    &["scanf_s", "printf_s", "fopen_s", "freopen_s", "__int64", "void main"];
const FILE_ENDINGS: &[&str] = &[".txt", ".in", ".out", ".inp", ".dat", ".ans"];
const FILE_OPENERS: &[&str] = &[
    "open(",
    "fstream",
    "File(",
    "FileReader(",
    "FileWriter(",
    "FileInputStream(",
    "FileOutputStream(",
];

pub struct Adapted {
    pub source: String,
    /// The names of the files that it may open. They have lost their folders.
    pub files: Vec<String>,
    pub notes: Vec<Message>,
}

pub fn adapt(source: &str, language: Language) -> Adapted {
    let mut adapted = Adapted { source: String::new(), files: Vec::new(), notes: Vec::new() };
    let mut is_in_comment = false;
    for (number, line) in source.trim_start_matches('\u{feff}').lines().enumerate() {
        let code = if language == Language::Python {
            line.split('#').next()
        } else {
            line.split("//").next()
        };
        let code = code.unwrap_or(line);
        let is_code = !is_in_comment && !code.trim_start().starts_with("/*");
        if language != Language::Python && code.rfind("/*") != code.rfind("*/") {
            is_in_comment = code.rfind("/*") > code.rfind("*/");
        }
        let mut line = if code.contains("#include") {
            line.to_owned()
        } else {
            adapted.localise(line, language)
        };
        let paused = without_pause(&line);
        let mut notes = Vec::from_iter(paused.as_ref().map(|_| say::PAUSE.message()));
        line = paused.unwrap_or(line);
        match language {
            Language::C | Language::Cpp => {
                let headers = HEADERS.iter().map(|(name, _)| name);
                let found =
                    WINDOWS_WORDS.iter().chain(headers).filter(|word| code.contains(**word));
                notes.extend(found.map(|&word| say::WINDOWS_ONLY.with("found", word)));
                line = line.replace("void main", "int main");
            }
            // Only a public class must be named as its file is.
            Language::Java => {
                notes.extend(
                    code.trim_start().starts_with("package ").then(|| say::PACKAGE.message()),
                );
                line = line
                    .replace("public class", "class")
                    .replace("public final class", "final class");
            }
            // The copy is UTF-8, whatever its first lines declare.
            Language::Python if number < 2 && line.starts_with('#') => {
                line = line.replace("coding", "")
            }
            Language::Python => {}
        }
        for note in notes.into_iter().filter(|_| is_code) {
            adapted.notes.extend((!adapted.notes.contains(&note)).then_some(note));
        }
        adapted.source += &(line + "\n");
    }
    adapted
}

impl Adapted {
    /// The line with each file's name cut down to its last part, so that it lies in the scratch folder.
    fn localise(&mut self, line: &str, language: Language) -> String {
        let is_single = language == Language::Python && line.find(['"', '\'']) == line.find('\'');
        let quote = if is_single { "'" } else { "\"" };
        let mut parts: Vec<_> = line.split(quote).collect();
        for place in (1..parts.len().saturating_sub(1)).step_by(2) {
            let (before, text) = (parts[place - 1].trim_end_matches('r'), parts[place]);
            let is_opened =
                before.ends_with('(') && FILE_OPENERS.iter().any(|opener| before.contains(opener));
            let name = text.rsplit(['/', '\\', ':']).next().unwrap_or(text);
            let is_file = is_opened
                || FILE_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending));
            if is_file
                && !text.starts_with("/dev/")
                && !name.trim_matches('.').is_empty()
                && !name.contains(['%', '{'])
            {
                parts[place] = name;
                self.files.extend(
                    (!self.files.iter().any(|known| known == name)).then(|| name.to_owned()),
                );
            }
        }
        parts.join(quote)
    }
}

/// `None` if the line has no `system("pause")`.
fn without_pause(line: &str) -> Option<String> {
    let start = line.to_ascii_lowercase().find("\"pause").or(line.find("'pause"))?;
    let end = start + 1 + line[start + 1..].find(['"', '\''])?;
    line[..start]
        .trim_end_matches(['(', ' '])
        .ends_with("system")
        .then(|| [&line[..=start], &line[end..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_lose_their_folders_and_other_strings_stay() {
        let source = r#"freopen("C:\\Users\\ana\\input.txt", "r", stdin); ofstream out("../rez"); puts("a/b");"#;
        let adapted = adapt(source, Language::Cpp);
        assert_eq!(
            adapted.source,
            r#"freopen("input.txt", "r", stdin); ofstream out("rez"); puts("a/b");"#.to_owned()
                + "\n"
        );
        assert_eq!(adapted.files, ["input.txt", "rez"]);
        assert_eq!(
            adapt("f = open('/home/x/a.in')\nopen('/dev/stdin')", Language::Python).files,
            ["a.in"]
        );
    }

    #[test]
    fn a_habit_gets_one_note_and_none_from_a_comment() {
        let notes =
            |source| adapt(source, Language::C).notes.iter().map(Message::code).collect::<Vec<_>>();
        assert_eq!(
            notes("scanf_s(a);\nscanf_s(b);\nsystem(\"PAUSE\");"),
            ["habit.windows-only", "habit.pause"]
        );
        assert_eq!(notes("// scanf_s\n/*\nsystem(\"pause\");\n*/"), [""; 0]);
    }
}
