//! The solution, the generator and the checker among a problem's files.

use super::folder::{Folder, extension, is_among, is_named, several, shown, text_of, words_of};
use crate::archive::File;
use crate::class::{LARGEST_SOURCE, program_among};
use crate::lab::language::{Language, is_source_file};
use crate::lab::lexer::find;
use crate::message::Message;
use crate::problem::package::{Definition, SourceFile};
use crate::problem::{quoted, say};

pub const SOLUTION: &[&str] = &["solution", "sol", "model"];
const GENERATOR: &[&str] = &["generator", "gen"];
const CHECKER: &[&str] = &["checker", "check", "chk"];
/// Words in the names of programs that may be checkers.
const CHECKER_WORDS: &str = "check checker chk score scorer grade grader verif verifier verificator eval \
    evaluator spj judge corrector correttore manager compare comparator cmp validator tester";
/// Files with a checker's name that are not programs.
const NO_CHECKERS: [&str; 6] = ["h", "md", "txt", "in", "out", "ans"];

/// With its headers in it.
pub fn source(folder: &Folder, file: &File) -> Result<SourceFile, Message> {
    let refusal = || say::CANNOT_RUN.with("file", shown(file));
    let language = Language::of_file(file.name()).ok_or_else(refusal)?;
    let program = program_among(file, folder.all()).ok_or_else(refusal)?;
    if let Some(cause) = program.error {
        return Err(say::NOT_RUN.with("file", quoted(&program.file)).with("cause", cause));
    }
    Ok(SourceFile {
        file: file.name().into(),
        language,
        source: program.source.replace("\r\n", "\n"),
    })
}

/// C and C++ come first, as the quickest, and Java last, since a page cannot run it.
fn rank(language: Option<Language>) -> usize {
    let order = [Language::C, Language::Cpp, Language::Python, Language::Java];
    order.iter().position(|&own| Some(own) == language).unwrap_or(order.len()).max(1)
}

/// The one to use of some files, which may include the parts and the binary of a program.
pub fn best<'a>(
    folder: &Folder,
    candidates: impl Iterator<Item = &'a File>,
) -> Result<Option<SourceFile>, Message> {
    let mut ranked = Vec::from_iter(candidates);
    ranked.sort_by_key(|file| (rank(Language::of_file(file.name())), !is_named(file, CHECKER)));
    ranked.iter().for_each(|file| folder.mark_used(file));
    let can_start = |SourceFile { language, source, .. }: &SourceFile| {
        *language == Language::Python || find(&language.tokens(source), "main (").is_some()
    };
    let sources = ranked.iter().map(|file| source(folder, file));
    let started = sources.clone().flatten().find(can_start);
    started.map(Ok).or(sources.take(1).next()).transpose()
}

/// A package's accepted submissions that can be run, the best first.
pub fn runnable<'a>(folder: &Folder, files: impl Iterator<Item = &'a File>) -> Vec<SourceFile> {
    let is_python_2 =
        |one: &SourceFile| one.source.lines().take(1).any(|top| top.contains("python2"));
    let mut all = Vec::from_iter(files.flat_map(|file| source(folder, file)));
    all.retain(|one| !is_python_2(one));
    all.sort_by_key(|one| rank(Some(one.language)));
    all
}

/// Finds them by their names. A lone source with any other name is the solution, unless it may be a checker.
pub fn by_name<'a>(
    folder: &Folder,
    files: impl Iterator<Item = &'a File> + Clone,
    definition: &mut Definition,
) -> Result<(), Message> {
    let sources = files.clone().filter(|file| is_source_file(file.name()));
    let named = |stems| sources.clone().filter(move |file| is_named(file, stems));
    let mut solutions = Vec::from_iter(named(SOLUTION));
    if let Some(other) = solutions.iter().find(|file| file.folders() != solutions[0].folders()) {
        return Err(several(&solutions[0].path, &other.path));
    }
    let is_other =
        |file: &&File| ![SOLUTION, GENERATOR, CHECKER].iter().any(|stems| is_named(file, stems));
    if let ([], &[lone]) = (&solutions[..], &Vec::from_iter(sources.clone().filter(is_other))[..]) {
        let may_check = takes_files(lone) || (is_named_as_checker(lone) && !reads_input(lone));
        solutions.extend((!may_check).then_some(lone));
    }
    let is_checker =
        |file: &&File| is_named(file, CHECKER) && !NO_CHECKERS.contains(&&*extension(file));
    definition.solution = best(folder, solutions.into_iter())?;
    definition.generator = best(folder, named(GENERATOR))?;
    definition.checker = best(folder, files.filter(is_checker))?;
    Ok(())
}

/// Whether a source seems to read standard input, as a solution does.
fn reads_input(file: &File) -> bool {
    has_any(file, &["cin", "scanf (", "input (", "stdin", "System . in"])
}

pub fn is_named_as_checker(file: &File) -> bool {
    let names = file.path.iter().rev().take(2);
    names.flat_map(|name| words_of(name)).any(|word| is_among(CHECKER_WORDS, &word))
}

/// Whether a source uses its arguments, or has the function that DMOJ calls.
pub fn takes_files(file: &File) -> bool {
    has_any(
        file,
        &["argv [", "sys . argv", "args [", "registerTestlibCmd (", "def check ( process_output"],
    )
}

/// Whether a file is a source with any of some signs, each some tokens with spaces between them.
pub fn has_any(file: &File, signs: &[&str]) -> bool {
    let Some(language) = Language::of_file(file.name()) else { return false };
    let text = text_of(file, LARGEST_SOURCE).unwrap_or_default();
    // The parameters of `main` are not a use of them.
    let text = text.replace("argv[]", "").replace("args[]", "");
    let tokens = language.tokens(&text);
    signs.iter().any(|sign| find(&tokens, sign).is_some())
}
