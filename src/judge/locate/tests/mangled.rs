//! No source makes the search panic, wherever a letter of several bytes stands in it.

use crate::judge::locate::draft::Draft;
use crate::judge::locate::flow::Flow;
use crate::judge::locate::mend::Fix;
use crate::judge::locate::observe::Observed;
use crate::judge::locate::output::{self, Prints};
use crate::judge::locate::syntax::Tree;
use crate::judge::locate::{branches, busy, combined, edits, reading, retypings, sizes, slips};
use crate::lab::language::Language;
use crate::rules::shape::Rng;
use crate::run::request::Compile;

const CPP: &str = r#"#define K (6 * 7)
const int M = 3; short a[9];
int main() {
    int n, ș = 0; float f;
    scanf("%d %f", n, &f);
    for (n = 0; n < K; n++);
    if (n > M)
        printf("é %5.2f%%\n", f);
        ș++;
    if (ș) cout << ș << 'x' << "ță" << endl;
}
"#;
const PYTHON: &str = r#"ș = int(input("é? "))
def f(a):
    if a: return a[0]
for n in range(ș):
    if n > 2:
        print(f"ț {n:2} {{", "%d ă" % n, end='é')
print("{}".format(ș), ș)
"#;
const PIECES: [&str; 28] = [
    "", "{", "}", "(", ")", "[", ";", ":", ",", "\n", " else ", "vector<", "=", "do ", ".", "\"",
    "'", "\\", "%", "#", "<<", "é", "’", "한", "\u{a0}", "R\"(", "if ", "int ",
];

/// Does all that needs no compiler.
fn examine(source: &str, language: Language) {
    let tree = &Tree::of(source, language);
    let (slots, nodes) = (&combined::slots(tree), Vec::from_iter(0..tree.nodes.len()));
    let trace = &Vec::from_iter(0..slots.len() as u32);
    let mut all = edits::all(tree);
    let mut fixes = Vec::from_iter(all.iter().map(|edit| Fix::of(edit, tree)));
    all.push(output::marking_edit(tree, &Prints::of(tree)));
    combined::source(tree, slots, &combined::numbered(&all));
    busy::lines(tree, slots, trace, &Vec::from_iter(trace.iter().map(|&one| f64::from(one))));
    reading::of(tree, slots, trace, "1 2");

    let flow = Flow::new(tree, slots, trace);
    let names = flow.sources(usize::MAX).into_iter().filter_map(|one| one.name.map(String::from));
    let observed = Observed {
        unprinted: Some("ș".into()),
        guards: nodes.clone(),
        nodes: nodes.clone(),
        unset: flow.unset(),
        ..Observed::default()
    };
    let rebuilds = [
        slips::evident(tree, &observed, "1.5", None).into_iter().map(|(fix, _)| fix).collect(),
        branches::missing(tree, &observed),
        branches::joined(tree, &nodes),
        retypings::for_size(tree, Some(5)),
        retypings::for_answer(tree, &Vec::from_iter(names), "2.5"),
        sizes::growths(source, language, Some(2), Some(9)).iter().map(|one| one.fix()).collect(),
    ];
    fixes = fixes.into_iter().step_by(7).chain(rebuilds.concat()).collect();
    let draft = Draft::new(source, &Compile::new(language, source.into(), false));
    for fix in fixes.into_iter().filter_map(|fix| fix.carried(&draft)) {
        fix.help(source);
        draft.patched(&fix.patch);
    }
}

#[test]
fn an_operand_of_cout_may_start_and_end_with_any_letter() {
    let tree = &Tree::of("int main() { cout << ș << 'é' << ață; }", Language::Cpp);
    let Prints { all, texts } = Prints::of(tree);
    assert_eq!(all[0].formats.len(), 2);
    assert_eq!(Vec::from_iter(texts.iter().map(|one| &*one.text)), ["", "é", ""]);
}

#[test]
fn a_source_may_end_within_a_print() {
    examine("int main() { f(); <<", Language::Cpp);
}

#[test]
fn no_mangled_source_makes_it_panic() {
    let rng = &mut Rng::new(1);
    for (source, language) in [(CPP, Language::Cpp), (PYTHON, Language::Python)].repeat(150) {
        let mut letters = Vec::from_iter(source.chars());
        for _ in 0..rng.between(1..=5) {
            let start = rng.between(0..=letters.len() as u32) as usize;
            let length = if rng.one_in(12) { letters.len() } else { rng.pick(&[0, 0, 1, 2, 9]) };
            letters.splice(start..letters.len().min(start + length), rng.pick(&PIECES).chars());
        }
        let text = String::from_iter(letters);
        assert!(std::panic::catch_unwind(|| examine(&text, language)).is_ok(), "{text}");
    }
}
