//! Source files: their languages, and their bytes as text.

use super::lexer::{self, Token, find, includes};
use crate::input::text;

/// Languages that are not run: the name, the extension, and tokens that give a source away.
const FOREIGN: [(&str, &str, &[&str]); 11] = [
    ("C#", "cs", &["using System", "Console . WriteLine", "Console . ReadLine"]),
    ("Go", "go", &["package main", "func main ("]),
    ("Kotlin", "kt", &["fun main ("]),
    ("Rust", "rs", &["fn main ("]),
    ("Swift", "swift", &["import Foundation", "readLine ( ) !", "readLine ( ) ?"]),
    ("JavaScript", "js", &["console . log", "readFileSync ("]),
    ("TypeScript", "ts", &[]),
    ("Pascal", "pas", &["readln (", "writeln (", "Readln (", "Writeln (", "ReadLn (", "WriteLn ("]),
    ("PHP", "php", &["< ? php"]),
    ("Ruby", "rb", &["gets . to_i", "gets . split", "gets . chomp"]),
    ("Haskell", "hs", &["main = do", "main = interact"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    /// As with GCC, `a.C` is C++.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match &*extension.to_ascii_lowercase() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            // Kilonova puts the standard in the extension.
            "cpp11" | "cpp14" | "cpp17" | "cpp20" | "cpp23" => Some(Self::Cpp),
            "py" | "py3" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// What a source may be written in, the likeliest first. Much that looks like C is valid only as C++.
    pub fn of_source(source: &str) -> Vec<Self> {
        // Read as Python, since no Python program can have these outside its comments and strings.
        let (python, tokens, mut depth) = (lexer::python(source), lexer::braced(source), 0);
        let has_block = python.iter().any(|token| {
            depth += i32::from(token.text == "{") - i32::from(token.text == "}");
            depth > 0 && token.text == ";"
        });
        let is_fragment =
            !includes(&tokens).is_empty() && python.last().is_some_and(|last| last.text == ";");
        if !has_block
            && !is_fragment
            && !has(&python, &["int main", "void main", "using namespace"])
        {
            return vec![if python.is_empty() { Self::Cpp } else { Self::Python }];
        }
        let headers = includes(&tokens);
        if headers.is_empty() && has(&tokens, &["import java", "static void main", "System . out"])
        {
            return vec![Self::Java];
        }
        let is_cpp =
            headers.iter().any(|(name, _)| !name.ends_with(".h") || name.starts_with("bits"));
        match is_cpp || has(&tokens, &["using namespace", "::", "template <"]) {
            true => vec![Self::Cpp],
            false => vec![Self::C, Self::Cpp],
        }
    }

    pub fn extension(self) -> &'static str {
        ["c", "cpp", "py", "java"][self as usize]
    }

    pub fn tokens(self, source: &str) -> Vec<Token<'_>> {
        if self == Self::Python { lexer::python(source) } else { lexer::braced(source) }
    }

    pub fn is_compiled(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// Whether any of the signs, each some words with spaces between them, stands among the tokens.
fn has(tokens: &[Token], signs: &[&str]) -> bool {
    signs.iter().any(|sign| find(tokens, sign).is_some())
}

/// Whether a text is code, which pupils mix up with an input. No title above an input would have these signs.
pub fn is_code(text: &str) -> bool {
    const CALLS: [&str; 7] = ["input", "print", "printf", "scanf", "readline", "open", "readln"];
    const SIGNS: [&str; 7] = [
        "int main (",
        "void main (",
        "using namespace",
        "cin > >",
        "fin > >",
        "cout < <",
        "fout < <",
    ];
    let tokens =
        lexer::braced(&text[..(0..=5000).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]);
    let is_call = |pair: &[Token]| CALLS.contains(&pair[0].text) && pair[1].text == "(";
    let is_python = |line: &[Token]| match line {
        [first, _, third, ..] if first.text == "def" => third.text == "(",
        [first, _, third, ..] if first.text == "from" => third.text == "import",
        [first, _, rest @ ..] => {
            first.text == "import"
                && rest.first().is_none_or(|next| [",", ".", ";", "as"].contains(&next.text))
        }
        _ => false,
    };
    !includes(&tokens).is_empty()
        || has(&tokens, &SIGNS)
        || tokens.windows(2).any(is_call)
        || tokens.chunk_by(|one, other| one.line == other.line).any(is_python)
}

/// Whether code is a whole program, and not some lines that are to go into one.
pub fn is_whole_program(code: &str) -> bool {
    let tokens = lexer::python(code);
    let is_script = Language::of_source(code) == [Language::Python]
        && code.trim().contains('\n')
        && !code.starts_with([' ', '\t'])
        && has(&tokens, &["input (", "stdin", "open ("])
        && has(&tokens, &["print (", "write ("]);
    is_script
        || find(&lexer::braced(code), "main (").is_some() && !has(&tokens, &["def main"])
        || foreign(code).is_some()
}

/// The language that a source which does not compile seems to be in, if it is one that is not run.
pub fn foreign(source: &str) -> Option<&'static str> {
    let tokens = lexer::braced(source);
    let (name, ..) = FOREIGN.iter().find(|(.., signs)| has(&tokens, signs))?;
    includes(&tokens).is_empty().then_some(name)
}

/// The same, by a file's name.
pub fn foreign_file(name: &str) -> Option<&'static str> {
    let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
    FOREIGN.iter().find(|(_, own, _)| *own == extension).map(|(name, ..)| *name)
}

/// Whether a file is named as a source is, in a language that is run or not.
pub fn is_source_file(name: &str) -> bool {
    Language::of_file(name).is_some() || foreign_file(name).is_some()
}

/// Decodes as an input is decoded. A comment in a legacy encoding loses its letters, and still compiles.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&text::decode(bytes).unwrap_or_default()).into_owned()
}
