//! How C and C++ differ from Python, for reading a program and for writing edits to it.

use crate::lab::language::Language;

pub struct Dialect {
    pub language: Language,
    pub blocks: Blocks,
    pub scope: Scope,
    /// Those of more than one character, with spaces between them.
    pub operators: &'static str,
    /// Each word of a group may have been typed for another.
    pub confused: &'static [&'static str],
    pub string_quotes: &'static [char],
    pub comment: &'static str,
    /// What ends a statement, and what more stands between two on one line.
    pub terminator: &'static str,
    pub separator: &'static str,
    pub not: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    pub always: &'static str,
    /// After a name, these count it up and down.
    pub steps: [&'static str; 2],
    /// After a container's name, these empty it, shorten it or sort it.
    pub container_calls: &'static [&'static str],
    /// The methods that put a key into a set and take one out.
    pub set_methods: [&'static str; 2],
    pub pair_fields: [&'static str; 2],
    /// The test whether a set holds a key.
    pub holds: fn(&str, &str) -> String,
    /// A statement that runs only if a test holds.
    pub guarded: fn(&str, &str) -> String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    Braced,
    Indented,
}

/// Where a variable can be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// In the block that declares it with a type. No statement runs outside a function.
    Block,
    /// In all of a function that assigns to it, or else everywhere.
    Function,
}

const C_AND_CPP: Dialect = Dialect {
    language: Language::Cpp,
    blocks: Blocks::Braced,
    scope: Scope::Block,
    operators: "<= >= == != && || ++ -- += -= *= /= %= ^= |= &= << >> <<= >>=",
    confused: &["= ==", "push_back push_front", "pop_back pop_front", "begin rbegin"],
    string_quotes: &['"'],
    comment: "//",
    terminator: ";",
    separator: " ",
    not: "!",
    and: "&&",
    or: "||",
    always: "1",
    steps: ["++", "--"],
    container_calls: &[".clear()", ".pop()", ".pop_front()", ".pop_back()"],
    set_methods: ["insert", "erase"],
    pair_fields: [".first", ".second"],
    holds: |set, key| format!("{set}.count({key})"),
    guarded: |test, statement| format!("if ({test}) {statement}"),
};

const PYTHON: Dialect = Dialect {
    language: Language::Python,
    blocks: Blocks::Indented,
    scope: Scope::Function,
    operators: "<= >= == != += -= *= /= %= ^= |= &= << >> <<= >>= // //= ** **= :=",
    confused: &[
        "// % * /",
        "** * ^",
        "int float round",
        "and or",
        "copy deepcopy",
        "True False",
        "append appendleft",
        "pop popleft",
        "add discard remove",
    ],
    string_quotes: &['"', '\''],
    comment: "#",
    terminator: "",
    separator: "; ",
    not: "not ",
    and: "and",
    or: "or",
    always: "True",
    steps: [" += 1", " -= 1"],
    container_calls: &[".clear()", ".pop()", ".popleft()", ".pop(0)", ".sort()"],
    set_methods: ["add", "discard"],
    pair_fields: ["[0]", "[1]"],
    holds: |set, key| format!("{key} in {set}"),
    guarded: |test, statement| format!("if {test}: {statement}"),
};

impl Dialect {
    pub fn of(language: Language) -> &'static Self {
        if language == Language::Python { &PYTHON } else { &C_AND_CPP }
    }
}
