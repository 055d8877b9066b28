//! Makes a source or a command the program that a server judges.

use super::Exit;
use super::candidate::Candidate;
use super::compile::Compiler;
use super::program::Program;
use super::server::Server;
use std::cell::{OnceCell, RefCell};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use stepjudge::class::LARGEST_SOURCE;
use stepjudge::compile::build::{Built, Refusal, Unbuilt, build};
use stepjudge::lab::language::{Language, decode, foreign_file};
use stepjudge::run::notes;

/// The outer error says why it cannot be judged.
pub fn of_source(path: &Path, server: &mut Server) -> Result<Result<Built, Refusal>, Exit> {
    let name = path.to_string_lossy();
    let language = Language::of_file(&name).ok_or_else(|| {
        Exit::Trouble(match foreign_file(&name) {
            Some(own) => format!(
                "{} To run a compiled program, put it after --.",
                notes::FOREIGN.with("language", own)
            ),
            None => format!(
                "{name} is not a .c, .cpp, .py or .java file. To run a compiled program, put it after --."
            ),
        })
    })?;
    let trouble = |error| Exit::Trouble(format!("cannot read {name}: {error}"));
    if fs::metadata(path).map_err(trouble)?.len() > LARGEST_SOURCE {
        return Err(Exit::Trouble(format!(
            "{name} is over {} MiB, too large for a source.",
            LARGEST_SOURCE >> 20
        )));
    }
    let (bytes, home) =
        (fs::read(path).map_err(trouble)?, std::path::absolute(path).map_err(trouble)?);
    let tool = server.toolchains.for_language(language).map_err(Exit::Trouble)?;
    let (source, has_narrow_long) = (decode(&bytes), tool.is_for_windows);
    let compiler = Compiler::new(tool, home.with_file_name(""))
        .map_err(|error| Exit::Trouble(error.to_string()))?;
    server.candidate = Some(Candidate::Source(Box::new(compiler), OnceCell::new()));
    let logic = async move |host| build(&host, &source, &[language], has_narrow_long).await;
    match server.serve(&RefCell::default(), "", logic)? {
        Ok(mut built) => {
            let is_utf_16 = matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
            built.notes.extend(is_utf_16.then(|| notes::UTF_16.message()));
            Ok(Ok(built))
        }
        Err(Unbuilt::NotJudged(reason)) => Err(Exit::Trouble(reason.to_string())),
        Err(Unbuilt::Refused(refusal)) => {
            let copy = format!("program.{}", language.extension());
            let said = refusal
                .said
                .replace(&copy, &path.file_name().unwrap_or_default().to_string_lossy());
            Ok(Err(Refusal { said, ..refusal }))
        }
    }
}

/// The program runs elsewhere, so words that name files here are made absolute, and Java and
/// Python are told to look here too.
pub fn of_command(words: &[OsString], problem: &str, server: &mut Server) -> Built {
    let is_own = |word: &OsString| {
        ["in", "out"].iter().any(|ending| *word == *format!("{problem}.{ending}"))
    };
    let anchored = |(place, word): (usize, &OsString)| match std::path::absolute(word) {
        Ok(path) if place == 0 && path.is_file() => path.into(),
        Ok(path) if place > 0 && path.exists() && !is_own(word) && words[place - 1] != "-m" => {
            path.into()
        }
        _ => word.clone(),
    };
    let with_here = |name| {
        let known: Vec<_> = std::env::var_os(name).iter().flat_map(std::env::split_paths).collect();
        let folders = known
            .iter()
            .filter_map(|path| std::path::absolute(path).ok())
            .chain(std::env::current_dir());
        (name, std::env::join_paths(folders).unwrap_or_default())
    };
    let environment = vec![
        with_here("CLASSPATH"),
        with_here("PYTHONPATH"),
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
    ];
    let launcher = Path::new(&words[0]).file_name().unwrap_or_default().to_string_lossy();
    let language = match launcher.trim_end_matches(".exe") {
        "java" => Language::Java,
        name if name.starts_with("python")
            || name.starts_with("pypy")
            || name == "py"
            || name.ends_with(".py") =>
        {
            Language::Python
        }
        _ => Language::Cpp,
    };
    let command = words.iter().enumerate().map(anchored).collect();
    let mut built = Built::unseen(language);
    built.facts.files.push("input.txt".into());
    server.candidate = Some(Candidate::Command(Program { command, environment }));
    built
}
