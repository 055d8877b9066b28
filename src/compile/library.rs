//! Which headers bring in which names with GCC 12, for the names that beginners use or choose for
//! themselves. Other compilers' headers differ, so their silence says nothing about a real judge.

use crate::lab::lexer::{Kind, Token, includes, starts_with};

/// Headers, the usual one first, and names that no other header brings in.
const NAMES: [(&str, &str); 19] = [
    (
        "algorithm functional",
        "sort stable_sort reverse count count_if find_if unique upper_bound binary_search \
        next_permutation min_element max_element rotate replace merge partition search sample transform \
        generate shuffle",
    ),
    ("numeric", "accumulate iota gcd lcm"),
    ("vector queue functional", "vector"),
    ("deque queue stack", "deque"),
    ("queue", "queue priority_queue"),
    ("stack", "stack"),
    ("list", "list"),
    ("map", "map multimap"),
    ("set", "set multiset"),
    ("unordered_map functional", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("bitset", "bitset"),
    ("iostream", "cin cout cerr"),
    ("fstream", "ifstream ofstream"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("iomanip", "setw setprecision"),
    ("cstring string.h", "memset memcpy strlen strcpy strcmp index"),
    (
        "cmath math.h",
        "sqrt pow hypot ceil floor round fabs log exp sin cos y0 y1 yn j0 j1 jn gamma",
    ),
    ("climits limits.h", "INT_MAX INT_MIN LLONG_MAX"),
];
/// The same, for names that many other headers bring in too.
const WITH_STREAMS: (&str, &str) = (
    "iostream fstream",
    "find copy fill equal min max next prev distance advance remove swap move rank pair get string \
     time clock size data empty left right begin end hash plus minus less greater ref div",
);
/// Headers with names that others bring in too, which ones differing from one compiler to the next.
const SHARED_NAMES: [(&str, &str); 15] = [
    ("limits", "numeric_limits"),
    (
        "cstdint",
        "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT64_MAX UINT64_MAX",
    ),
    ("climits", "UINT_MAX LONG_MAX LONG_MIN LLONG_MIN ULLONG_MAX"),
    ("cfloat", "DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX"),
    ("cstdio", "printf scanf fprintf fscanf sprintf sscanf getchar putchar puts fopen freopen"),
    ("cstdlib", "abs atoi exit rand srand malloc qsort"),
    ("cctype", "isdigit isalpha isalnum isspace isupper islower toupper tolower"),
    ("cstring", "strcat strchr strstr strtok strncpy strncmp"),
    ("cmath", "log2 log10 tan atan atan2 acos asin trunc fmod cbrt M_PI"),
    ("cassert", "assert"),
    ("string", "string to_string stoi stoll getline"),
    ("array", "array"),
    ("tuple", "tuple make_tuple"),
    ("functional", "function"),
    ("iterator", "back_inserter istream_iterator ostream_iterator"),
];
/// They bring in none of [`NAMES`].
const PLAIN_HEADERS: &str = "cstdio stdio.h cstdlib stdlib.h string array tuple utility iterator cctype \
    ctype.h ctime time.h cassert assert.h cstdint stdint.h limits istream ostream";

fn has(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|own| own == word)
}

/// What a source's own `#include` lines give it.
pub struct Included(Vec<String>);

impl Included {
    pub fn by(tokens: &[Token]) -> Self {
        Self(includes(tokens).into_iter().map(|(header, _)| header).collect())
    }

    pub fn has(&self, headers: &str) -> bool {
        self.0.iter().any(|header| has(headers, header))
    }

    /// Whether it has a header of C++'s own library, which is far larger than C's.
    pub fn has_large_header(&self) -> bool {
        let is_large = |name: &String| !name.starts_with('c') && !name.ends_with(".h");
        self.has("bits/stdc++.h") || self.0.iter().any(is_large)
    }

    /// Whether GCC is known to declare this name.
    pub fn declares(&self, name: &str) -> bool {
        let mut rows = NAMES.iter().chain([&WITH_STREAMS]).filter(|(_, names)| has(names, name));
        rows.any(|(headers, _)| self.has(headers) || self.has("bits/stdc++.h"))
    }

    /// The header for a name that a compiler has not found.
    pub fn wanted_for(&self, name: &str) -> Option<&'static str> {
        let shared = SHARED_NAMES.iter().find(|(_, names)| has(names, name));
        self.lacking(name).or(shared.map(|(header, _)| *header).filter(|header| !self.has(header)))
    }

    /// The header that GCC is known to want for this name.
    pub fn lacking(&self, name: &str) -> Option<&'static str> {
        let is_known =
            |own: &String| has(PLAIN_HEADERS, own) || NAMES.iter().any(|(some, _)| has(some, own));
        let (headers, _) = NAMES.iter().find(|(_, names)| has(names, name))?;
        (self.0.iter().all(is_known) && !self.has(headers)).then_some(headers.split(' ').next()?)
    }
}

/// The names that a source surely takes from the library without their header, each with that header.
pub fn missing_headers<'a>(tokens: &[Token<'a>]) -> Vec<(&'a str, &'static str)> {
    let (included, mut used, mut declared) = (Included::by(tokens), Vec::new(), Vec::new());
    let (mut conditions, mut brackets) = (0, 0);
    for (place, window) in tokens.windows(3).enumerate() {
        let [before, token, after] = [window[0], window[1], window[2]];
        let is = |words| starts_with(&tokens[place..], words);
        conditions +=
            i32::from(is("# if") || is("# ifdef") || is("# ifndef")) - i32::from(is("# endif"));
        brackets += i32::from(token.text == "(") - i32::from(token.text == ")");
        let Some(header) = included.lacking(token.text) else { continue };
        let is_declared = match before.text {
            _ if before.is_directive && !token.is_directive => false,
            "." | "->" => continue,
            ">" => true,
            "," => brackets == 0,
            "*" | "&" => after.text != "(" || brackets == 0 && !is_in_statement(&tokens[..place]),
            word => {
                before.kind == Kind::Name
                    && !has("return else do const static typedef new", word)
                    && !before.is_directive
                    || word == "define"
            }
        };
        let is_used = matches!(after.text, "(" | "<" | ">")
            || after.kind == Kind::Name
            || token.text.contains("_M");
        if is_declared {
            declared.push(token.text);
        } else if is_used && conditions == 0 && !token.is_directive {
            used.push((token.text, header));
        }
    }
    used.retain(|(name, _)| !declared.contains(name));
    used
}

/// Whether an expression has begun, so that a star that follows is a product and makes no pointer.
fn is_in_statement(before: &[Token]) -> bool {
    let mut statement =
        before.iter().rev().take_while(|token| !has("; { }", token.text) && !token.is_directive);
    statement.any(|token| has("= return <", token.text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::lexer::braced;

    #[test]
    fn a_header_is_missed_only_for_a_name_that_the_source_does_not_declare() {
        let missing = |code: &str| {
            let source = format!("#include <iostream>\n{code}\n;");
            missing_headers(&braced(&source))
                .into_iter()
                .map(|(_, header)| header)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            missing("vector<int> v; int f() { sort(a, b); y = 2 * sqrt(x); }"),
            ["vector", "algorithm", "cmath"]
        );
        for code in [
            "int gcd(int a, int b); int f() { return gcd(1, 2) + s.count(3); }",
            "int *merge(int); int a(1), count(2); void f() { merge(count); }",
            "#define sqrt(x) x\nint a = sqrt(4);",
            "#ifdef LOCAL\nifstream in;\n#endif",
            "#include \"mine.h\"\nvector<int> v;",
            "enum { list, stack }; // sort(a)",
        ] {
            assert_eq!(missing(code), [""; 0], "{code}");
        }
    }
}
