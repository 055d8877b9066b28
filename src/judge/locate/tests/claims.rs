//! What is said of reading and of variables is said only where it is established.

use crate::judge::locate::flow::Flow;
use crate::judge::locate::observe::Observed;
use crate::judge::locate::reading::{self, Reading};
use crate::judge::locate::syntax::Tree;
use crate::judge::locate::{combined, effects, say, slips};
use crate::lab::language::Language::{self, Cpp, Python};

/// Of a run that came to each slot once, or to none.
fn reading_of(source: &str, language: Language, has_run: bool, input: &str) -> &'static str {
    let tree = &Tree::of(source, language);
    let slots = combined::slots(tree);
    let trace = Vec::from_iter((1..slots.len() as u32).filter(|_| has_run));
    match reading::of(tree, &slots, &trace, input) {
        Some(Reading::Absent) => "absent",
        Some(Reading::TooMuch(_)) => "too much",
        Some(Reading::TooLittle(_)) => "too little",
        None => "nothing",
    }
}

fn in_main(before: &str, body: &str) -> String {
    format!("{before}\nint main() {{ {body} }}")
}

#[test]
fn plain_reads_are_counted() {
    let two = &in_main("", r#"scanf("%d %lf\n", &a, &b);"#);
    for (input, told) in [("1", "too much"), ("1 2", "nothing"), ("1 2 x", "too little")] {
        assert_eq!(reading_of(two, Cpp, true, input), told);
    }
    assert_eq!(reading_of(two, Cpp, true, "1-2"), "nothing");
    assert_eq!(reading_of(two, Cpp, false, "1 2"), "nothing");
    assert_eq!(reading_of("a = input()", Python, true, "1\n2\n"), "too little");
    assert_eq!(reading_of("print(3)", Python, true, "1"), "absent");
}

#[test]
fn nothing_is_said_of_a_program_that_may_read_in_another_way() {
    for (before, body) in [
        ("", "std::cin >> a;"),
        ("", "a = getchar_unlocked();"),
        ("", "scanf_s(\"%d\", &a);"),
        ("", "std::fstream f(\"a.in\"); f >> a;"),
        ("", "scanf(\"%d:%d\", &a, &b);"),
        ("", "scanf(\"%*d %d\", &a);"),
        ("", "each(all, [](int &a) { scanf(\"%d\", &a); });"),
        ("#define IN(x) cin >> x", "IN(a);"),
        ("#define IN(x) scanf(\"%d\", &x)", "IN(a); scanf(\"%d\", &b);"),
        ("#include \"mine.h\"", "a = next();"),
    ] {
        assert_eq!(reading_of(&in_main(before, body), Cpp, true, "1 2 3"), "nothing", "{body}");
    }
    for source in [
        "import sys\na = next(sys.__stdin__)",
        "a = [*open(0)]",
        "print(f'{input()}')",
        "exec('a = input()')",
        "f = input\na = f()",
        "class A:\n  a = input()",
    ] {
        assert_eq!(reading_of(source, Python, true, "1\n2\n3"), "nothing", "{source}");
    }
}

#[test]
fn a_shift_is_no_read() {
    for (body, is_read) in
        [("a = b >> c;", false), ("a = input[1];", false), ("cin >> a;", true), ("f >> a;", true)]
    {
        let source = &in_main("ifstream f(name);", body);
        let tree = &Tree::of(source, Cpp);
        assert_eq!(effects::reads(tree, &tree.nodes[2].head), is_read, "{body}");
    }
}

#[test]
fn an_address_is_asked_for_only_where_the_declaration_is_of_a_number() {
    let is_told = |source: &str| {
        let all = slips::evident(&Tree::of(source, Cpp), &Observed::default(), "", None);
        all.iter().any(|(_, told)| *told == say::NO_ADDRESS.message())
    };
    assert!(is_told(&in_main("void f(int *n) {}", r#"int m, n; scanf("%d %d", &m, n);"#)));
    for source in [
        r#"typedef char text[9]; int main() { text s; scanf("%s", s); }"#,
        r#"typedef int *place; int n; void f(place n) { scanf("%d", n); }"#,
        r#"int n; void f(int *n) { scanf("%d", n); }"#,
        r#"int main() { int m; auto n = &m; scanf("%d", n); }"#,
        r#"int main() { int n[1]; { int n; } scanf("%d", n); }"#,
    ] {
        assert!(!is_told(source), "{source}");
    }
}

#[test]
fn a_variable_is_called_unset_only_if_nothing_could_have_set_it() {
    let is_told = |before, body| {
        let source = &in_main(before, &format!("int n; {body} printf(\"%d\", n);"));
        let tree = &Tree::of(source, Cpp);
        let slots = combined::slots(tree);
        Flow::new(tree, &slots, &Vec::from_iter(1..slots.len() as u32)).unset().is_some()
    };
    assert!(is_told("", ""));
    for (before, body) in [
        ("#define IN(x) cin >> x", "IN(n);"),
        ("#define START n = 0", "START;"),
        ("", "fast >> n;"),
        ("", "int &m = n; m = 1;"),
        ("", "int m = take(n);"),
        ("", "n = 1; { int n; }"),
        ("", "auto f = [&]() { n = 1; }; f();"),
    ] {
        assert!(!is_told(before, body), "{body}");
    }
}
