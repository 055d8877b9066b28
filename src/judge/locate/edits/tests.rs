use super::patch::{applied, carried_over};
use super::*;
use crate::lab::language::Language;

const C: &str = "int a[9][9], dx[] = {0, 1};
int main() {
    int r = 0, c = 0, n = 9;
    while (r < n) {
        a[r][c] = 2; // mark
        r = (r + dx[c]) % n;
        if (a[r][c] == 2) c++;
    }
}
";
const PYTHON: &str = "seen = set()
total = 0
def visit(cell, step):
    if cell in seen: step += 1
    seen.add(cell)
    while step > total:
        step -= 1
    return step
";

fn sources(source: &str, language: Language) -> HashSet<String> {
    let tree = Tree::of(source, language);
    all(&tree).iter().map(|edit| applied(&edit.change.patch(&tree), source)).collect()
}

#[test]
fn each_kind_of_edit_is_written_as_a_pupil_would() {
    let all = sources(C, Language::C);
    for (old, new) in [
        ("r < n", "r <= n"),
        ("{0, 1}", "{1, 0}"),
        ("a[r][c] = 2;", "a[c][r] = 2;"),
        ("dx[c])", "dx[c] + n)"),
        (" % n", ""),
        ("== 2)", "== 2 && c > 0)"),
        ("// mark\n", "// mark\n        a[r][c] = 0;\n"),
        ("c++;", "{ c++; break; }"),
        ("        a[r][c] = 2; // mark\n", ""),
        ("if (a", "while (a"),
    ] {
        assert!(all.contains(&C.replace(old, new)), "{new}");
    }
}

#[test]
fn python_keeps_its_indentation_and_its_globals() {
    let all = sources(PYTHON, Language::Python);
    let swapped = "    seen.add(cell)\n    if cell in seen: step += 1\n";
    for (old, new) in [
        ("    if cell in seen: step += 1\n    seen.add(cell)\n", swapped),
        ("step -= 1", "pass"),
        ("step += 1", "step += 1; seen.discard(cell)"),
        ("    return", "        break\n    return"),
    ] {
        assert!(all.contains(&PYTHON.replace(old, new)), "{new}");
    }
    // That would make it a local, in the unedited program too.
    let mut functions = all.iter().filter_map(|source| source.split("def visit").nth(1));
    assert_eq!(
        functions.find(|text| text.contains(" total = ") || text.contains("total -=")),
        None
    );
}

#[test]
fn a_patch_finds_its_place_on_a_line_that_was_mended() {
    let (own, compiled) = ("f();\nlong a = b < 1;\n", "f();\nlong long a = b < 1;\n");
    let at = compiled.find('<').unwrap();
    let patch = carried_over(&vec![(at..at + 1, ">".into())], compiled, own).unwrap();
    assert_eq!(applied(&patch, own), "f();\nlong a = b > 1;\n");
}

#[test]
fn a_number_with_a_name_is_changed_where_it_is_given_and_switched_where_it_is_used() {
    let source = "#define HOUR (6 * 60)\n#define N 9\nconst int DAY = 42;\nint a[N];
        int main() { n = N % HOUR; while (n > HOUR) n -= DAY; }";
    let tree = &Tree::of(source, Language::C);
    let switched = |old, new| {
        let is_wanted =
            |edit: &Edit| applied(&edit.change.patch(tree), source) == source.replace(old, new);
        let edit = all(tree).into_iter().find(is_wanted)?;
        Some((edit.line, Vec::from_iter(edit.variants.into_iter().map(|one| one.text))))
    };
    let uses = vec!["n = N % (6*600);".into(), "n > (6*600)".into()];
    assert_eq!(switched("60", "600"), Some((1, uses)));
    assert_eq!(switched("42", "24"), Some((3, vec!["n -= ((__typeof__(DAY))(24));".into()])));
    assert_eq!(switched("N 9", "N 10"), None);
}

#[test]
fn no_edit_uses_a_name_that_is_not_there() {
    let source = "int main() { int max = 0; if (max) { int k = 1; max = k; } else { max++; } }";
    for edited in sources(source, Language::C) {
        let otherwise = edited.rsplit_once("else").map_or("", |(_, rest)| rest);
        assert!(!edited.contains("min") && !otherwise.contains("= k"), "{edited}");
    }
}

#[test]
fn signs_sides_and_line_ends_are_edited() {
    let source = "int main() {
    for (i = 0; i < n; i++) {
        for (j = 0; j < i; j++) k = j & 10;
    }
    m = i > j ? j : i;
    m += 2;
    return 0;
}";
    let all = sources(source, Language::C);
    for (old, new) in [
        ("j & 10", "j % 10"),
        ("j : i", "i : j"),
        ("i < n", "i + 2 < n"),
        ("10;\n", "10;\n        printf(\"\\n\");\n"),
    ] {
        assert!(all.contains(&source.replace(old, new)), "{new}");
    }
    assert!(all.iter().all(|one| one.contains("\n    return ")));
}

#[test]
fn a_repeated_slip_and_a_missing_stop_are_edited() {
    let source = "def find(n):
    if n > 9 and n > 8 and n > 7:
        find(n - 1)
for k in range(n):
    if k:
        print(k)
        break
    else:
        print(n)
";
    let all = sources(source, Language::Python);
    for (old, new) in [
        (" and ", " or "),
        ("  find(n", "  return find(n"),
        ("break", "exit()"),
        ("print(n)\n", "print(n)\n        exit()\n"),
    ] {
        assert!(all.contains(&source.replace(old, new)), "{new}");
    }
}

#[test]
fn the_name_of_a_structure_is_no_variable() {
    let source =
        "int main() { int n = 2; struct cell *all; all = malloc(n * sizeof(struct cell)); }";
    for edited in sources(source, Language::C) {
        assert_eq!(
            edited.matches("cell").count(),
            edited.matches("struct cell").count(),
            "{edited}"
        );
    }
}

#[test]
fn a_call_with_a_keyword_argument_can_be_moved() {
    let source = "for k in range(9):\n    n = k\nprint(n, end=' ')\n";
    assert!(sources(source, Language::Python).contains(&source.replace("print", "    print")));
}

#[test]
fn a_print_never_becomes_a_read() {
    let source = "int main() {\n  int n;\n  scanf(\"%d\", &n);\n  printf(\"n=%d\", n);\n}\n";
    let all = sources(source, Language::C);
    assert!(all.contains(&source.replace("  printf(\"n=%d\", n);\n", "")));
    assert!(all.iter().all(|edited| !edited.contains("scanf(\"n=")));
}
