//! The solution, the generator and the checker among a problem's files.

use crate::archive::File;
use crate::class::program_among;
use crate::lab::language::{Language, is_source_file};
use crate::lab::lexer::find;
use crate::message::Message;
use crate::problem::package::SourceFile;
use crate::problem::{quoted, say};

const SOLUTION: &[&str] = &["solution", "sol", "model"];
const GENERATOR: &[&str] = &["generator", "gen"];
const CHECKER: &[&str] = &["checker", "check", "chk"];
/// Files with a checker's name that are not programs.
const NO_CHECKERS: [&str; 6] = ["h", "md", "txt", "in", "out", "ans"];

#[derive(Default)]
pub struct Sources {
    pub solution: Option<SourceFile>,
    pub generator: Option<SourceFile>,
    pub checker: Option<SourceFile>,
    /// A note for each source that is none of those.
    pub unused: Vec<Message>,
}

pub fn is_named(file: &File, stems: &[&str]) -> bool {
    stems.contains(&file.name().to_lowercase().split('.').next().unwrap_or_default())
}

fn refusal(file: &File) -> Message {
    say::CANNOT_RUN.with("file", quoted(&file.path.join("/")))
}

/// The candidate to use. C and C++ come first, as the quickest, and Java last, since a page cannot run it.
fn best(candidates: &[&File], files: &[File]) -> Result<Option<SourceFile>, Message> {
    let mut ranked: Vec<_> = candidates
        .iter()
        .filter_map(|&file| Some((Language::of_file(file.name())?, file)))
        .collect();
    ranked.sort_by_key(|&(language, file)| {
        (!language.is_compiled(), language == Language::Java, !is_named(file, CHECKER))
    });
    for (language, file) in ranked {
        let program = program_among(file, files).ok_or_else(|| refusal(file))?;
        if let Some(cause) = program.error {
            return Err(say::NOT_RUN.with("file", quoted(&program.file)).with("cause", cause));
        }
        if language == Language::Python
            || find(&language.tokens(&program.source), "main (").is_some()
            || candidates.len() == 1
        {
            let source = program.source.replace("\r\n", "\n");
            return Ok(Some(SourceFile { file: file.name().into(), language, source }));
        }
    }
    candidates.first().map_or(Ok(None), |file| Err(refusal(file)))
}

/// Finds them by their names. A lone source with any other name is the solution.
pub fn loose(files: &[File]) -> Result<Sources, Message> {
    let sources = || files.iter().filter(|file| is_source_file(file.name()));
    let named = |stems| Vec::from_iter(sources().filter(|file| is_named(file, stems)));
    let is_checker = |file: &&File| {
        is_named(file, CHECKER)
            && !NO_CHECKERS.iter().any(|end| file.name().ends_with(&format!(".{end}")))
    };
    let is_other =
        |file: &&File| ![SOLUTION, GENERATOR, CHECKER].iter().any(|stems| is_named(file, stems));
    let (mut solutions, mut others) = (named(SOLUTION), Vec::from_iter(sources().filter(is_other)));
    if solutions.is_empty() && others.len() == 1 {
        solutions.append(&mut others);
    }
    Ok(Sources {
        solution: best(&solutions, files)?,
        generator: best(&named(GENERATOR), files)?,
        checker: best(&Vec::from_iter(files.iter().filter(is_checker)), files)?,
        unused: others
            .iter()
            .take(5)
            .map(|file| say::UNUSED.with("file", quoted(&file.path.join("/"))))
            .collect(),
    })
}

/// Finds them by their folders. The package's own generators take other arguments than ours, so only ours is used.
pub fn of_package(files: &[File], has_checker: bool, is_ours: bool) -> Result<Sources, Message> {
    let under = |folder: &str| {
        Vec::from_iter(files.iter().filter(|file| file.path.join("/").starts_with(folder)))
    };
    let mut accepted = under("submissions/accepted/");
    accepted.retain(|file| file.path.len() == 3 && Language::of_file(file.name()).is_some());
    let is_generator =
        |file: &&File| is_named(file, &GENERATOR[..1]) && (is_ours || file.path.len() == 1);
    Ok(Sources {
        solution: best(&accepted, files)?,
        generator: best(&Vec::from_iter(files.iter().filter(is_generator)), files)?,
        checker: if has_checker { best(&under("output_validator"), files)? } else { None },
        unused: Vec::new(),
    })
}
