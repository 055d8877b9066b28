//! Finds the compiler for a language, and proves it on a tiny right program before anyone is judged by it.

use super::compile::{Compiler, Tool};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use stepjudge::lab::language::Language;
use stepjudge::run::files::Supply;
use stepjudge::run::outcome::Exit;
use stepjudge::run::request::{Compile, Compiled, Run};

/// A program that the user has named, for one language or else for C and C++.
pub type Choice = (Option<Language>, PathBuf);

/// Each prints 42 if the input has 6.
const PROOFS: [&str; 4] = [
    "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", 7 * n); }",
    "#include <cstdio>\nint main() { int *n = new int; std::scanf(\"%d\", n); std::printf(\"%d\", 7 * *n); }",
    "print(f'{7 * int(input())}')",
    "class Main { public static void main(String[] a) throws Exception { System.out.print(7 * (System.in.read() - 48)); } }",
];
const USUAL: [&[&str]; 4] =
    [&["gcc", "clang", "cc"], &["g++", "clang++", "c++"], &["python3", "python", "py"], &["javac"]];
const PROOF_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Toolchains {
    chosen: Vec<Choice>,
    found: [Option<Result<Tool, String>>; 4],
}

impl Toolchains {
    /// A choice that names no language is for that of the sources, if they all have the same.
    pub fn new(chosen: &[Choice], sources: &[PathBuf]) -> Self {
        let sole = if let [source] = sources {
            Language::of_file(&source.to_string_lossy())
        } else {
            None
        };
        let chosen = chosen.iter().map(|(language, path)| (language.or(sole), path.clone()));
        Self { chosen: chosen.collect(), found: Default::default() }
    }

    /// The error says why there is none that works.
    pub fn for_language(&mut self, language: Language) -> Result<Tool, String> {
        let chosen = self
            .chosen
            .iter()
            .rfind(|(own, _)| own.map_or(language.is_compiled(), |own| own == language));
        self.found[language as usize]
            .get_or_insert_with(|| find(language, chosen.map(|(_, path)| &**path)))
            .clone()
    }

    pub fn has_failed(&self) -> bool {
        self.found.iter().flatten().any(Result::is_err)
    }
}

fn find(language: Language, chosen: Option<&Path>) -> Result<Tool, String> {
    let names =
        chosen.map_or(USUAL[language as usize].iter().map(Path::new).collect(), |path| vec![path]);
    let mut trouble = None;
    for path in names.iter().filter_map(|name| located(name)) {
        let tool = examined(path, language);
        match prove(&tool, language) {
            Ok(()) => return Ok(tool),
            Err(why) => trouble.get_or_insert(format!(
                "{} fails on a tiny right program: {why}",
                tool.path.display()
            )),
        };
    }
    let names: Vec<_> = names.iter().map(|name| name.to_string_lossy()).collect();
    let trouble = trouble.unwrap_or(format!("cannot find {}", names.join(" or ")));
    Err(format!("{trouble}. Install a working one, or name it with --compiler."))
}

fn located(name: &Path) -> Option<PathBuf> {
    let folders = match name.components().count() {
        1 => std::env::split_paths(&std::env::var_os("PATH")?).collect(),
        _ => vec![std::env::current_dir().ok()?],
    };
    let names =
        [format!("{}{}", name.display(), std::env::consts::EXE_SUFFIX).into(), name.to_owned()];
    folders
        .iter()
        .flat_map(|folder| names.iter().map(|name| folder.join(name)))
        .find(|path| path.is_file())
}

fn said_by(path: &Path, args: &[&str]) -> String {
    match Tool::call(Command::new(path).args(args), None) {
        Ok(Compiled::Built(said)) => said.trim().to_owned(),
        _ => String::new(),
    }
}

/// A version manager's `python3` is a script that takes far longer to start than the interpreter that it leads to.
pub fn real_python(path: &Path) -> Option<PathBuf> {
    let said = said_by(path, &["-I", "-c", "import sys; print(sys.executable)"]);
    said.lines().map(PathBuf::from).rfind(|real| real.is_file())
}

fn examined(path: PathBuf, language: Language) -> Tool {
    let machine =
        if language.is_compiled() { said_by(&path, &["-dumpmachine"]) } else { "".into() };
    let real = (language == Language::Python).then(|| real_python(&path)).flatten();
    let is_for_windows = machine.contains("mingw") || machine.contains("windows");
    Tool { path: real.unwrap_or(path), is_for_windows }
}

fn prove(tool: &Tool, language: Language) -> Result<(), String> {
    let first_line = |text: &str| {
        text.lines().find(|line| !line.trim().is_empty()).unwrap_or("it says nothing").to_owned()
    };
    let mut compiler =
        Compiler::new(tool.clone(), PathBuf::new()).map_err(|error| error.to_string())?;
    let source = Compile::new(language, PROOFS[language as usize].into(), false);
    match compiler.compile(source).map_err(|error| error.to_string())? {
        Compiled::Built(_) => {}
        Compiled::Refused(said) => return Err(first_line(&said)),
        Compiled::GivenUp => return Err("it does not end".into()),
    }
    let supply = Supply { on_stdin: true, ..Supply::default() };
    let ran = compiler.program().run(&Run { input: "6\n".into(), supply, limit: PROOF_TIME });
    match ran.map_err(|error| format!("the compiled program cannot be run ({error})"))? {
        ran if ran.exit == Exit::Status(0) && ran.printed.trim() == "42" => Ok(()),
        ran => Err(first_line(&(ran.errors + &ran.printed))),
    }
}
