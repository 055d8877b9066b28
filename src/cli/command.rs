//! A program that is given as a command, and so has no source.

use super::Exit;
use super::program::Program;
use super::toolchain::real_python;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use stepjudge::compile::build::Built;
use stepjudge::lab::language::Language;
use stepjudge::problem::Problem;
use stepjudge::run::outcome::{self, Execution};
use stepjudge::run::request::Request;

/// What a launcher says when there is no such program.
const NOT_STARTED: &[&str] = &[
    "Could not find or load main class",
    "Unable to access jarfile",
    "can't open file",
    ": No module named",
    "cannot open ",
    "Cannot find module",
];

/// It runs in another folder, so words that name files here are made absolute, and Java and
/// Python are told to look here too.
pub fn prepare(words: &[OsString], problem: &Problem) -> (Program, Built) {
    let problem = problem.settings().name();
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
    let with_here = |name: &str| {
        let known: Vec<_> = std::env::var_os(name).iter().flat_map(std::env::split_paths).collect();
        let folders = known
            .iter()
            .filter_map(|path| std::path::absolute(path).ok())
            .chain(std::env::current_dir());
        (name.into(), std::env::join_paths(folders).unwrap_or_default())
    };
    let environment = vec![
        with_here("CLASSPATH"),
        with_here("PYTHONPATH"),
        ("PYTHONDONTWRITEBYTECODE".into(), "1".into()),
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
    let mut command = Vec::from_iter(words.iter().enumerate().map(anchored));
    let version =
        launcher.trim_end_matches(".exe").trim_start_matches("python").trim_start_matches("pypy");
    if language == Language::Python
        && version.chars().all(|sign| sign.is_ascii_digit() || sign == '.')
    {
        command[0] = real_python(command[0].as_ref()).map_or(command[0].clone(), OsString::from);
    }
    let mut built = Built::unseen(language);
    built.facts.files.push("input.txt".into());
    (Program { command, environment, confinement: None }, built)
}

/// The words of a command that name files.
pub fn files(words: &[OsString]) -> impl Iterator<Item = &Path> {
    words.iter().map(Path::new).filter(|path| path.is_file())
}

pub fn reply(program: &Program, request: Request) -> Result<(), Exit> {
    let trouble = |error| cannot_run(&program.command[0], &error);
    match request {
        Request::Run(call) => {
            let ran = program.run(&call.args).map_err(trouble)?;
            // With the input everywhere, a file that cannot be opened is the program's own.
            if call.args.supply.in_any_file && never_started(&ran) {
                return Err(trouble(io::Error::other(
                    ran.errors.trim().replace(char::is_control, " "),
                )));
            }
            call.reply(ran);
        }
        Request::Check(call) => call.reply(None),
        Request::Compile(_) | Request::Switched(_) => {}
    }
    Ok(())
}

pub fn cannot_run(program: &std::ffi::OsStr, error: &io::Error) -> Exit {
    let advice = match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
            ". Name a compiled program, or an interpreter and its script: -- python3 solution.py"
        }
        _ => "",
    };
    Exit::Trouble(format!("cannot run {}: {error}{advice}", program.display()))
}

/// A traceback comes from a program that did start.
fn never_started(Execution { exit, errors, .. }: &Execution) -> bool {
    let is_said = NOT_STARTED.iter().any(|words| errors.contains(words));
    matches!(exit, outcome::Exit::Status(code @ 1..) if *code == 127 || (is_said && !errors.contains("ModuleNotFoundError")))
}
