use super::patch::{applied, carried_over};
use super::*;
use crate::judge::locate::combined;
use crate::lab::language::Language;
use crate::rules::shape::Rng;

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
fn no_text_makes_it_panic() {
    let rng = &mut Rng::new(1);
    for (source, language) in [(C, Language::Cpp), (PYTHON, Language::Python)].repeat(60) {
        let mut text = source.to_owned();
        for _ in 0..rng.between(1..=6) {
            let start = rng.between(0..=text.len() as u32 - 1) as usize;
            let end = text.len().min(start + rng.between(0..=12) as usize);
            let new =
                ["", "{", "}", "(", ")", ";", ":", "\n", " else ", "vector<", "=", "do ", "."];
            text.replace_range(start..end, new[rng.between(0..=12) as usize]);
        }
        let tree = Tree::of(&text, language);
        let edits = all(&tree);
        let whole = combined::source(&tree, &combined::slots(&tree), &combined::numbered(&edits));
        assert!(edits.is_empty() || whole.contains("stepjudge edit"), "{text}");
        edits.iter().for_each(|edit| _ = applied(&edit.change.patch(&tree), &text));
    }
}
