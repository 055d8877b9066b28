//! Makes a source file runnable. The user's file is only read; its adapted copy is what is compiled.

use super::Exit;
use super::program::Program;
use super::usage::STACK;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use stepjudge::judge::builtin::oracle;
use stepjudge::judge::source::habits::{self, Adapted, say};
use stepjudge::judge::source::{flags, warnings};
use stepjudge::lab::language::{Language, decode};
use stepjudge::message::Message;
use stepjudge::problems::Kind;

const LARGEST_SOURCE: u64 = 4 << 20;
/// No module can have this name.
const CHECKER: &str = "stepjudge.checker.py";
const NO_MAIN: &str = "No class has a method `public static void main(String[] args)`.";

pub enum Compiled {
    Runnable(Program, Vec<Message>, Option<Box<Checks>>),
    /// With what the compiler said.
    Refused(String),
}

/// The program with checks for faults, which is compiled only if it is wanted.
pub struct Checks {
    compiler: Option<Command>,
    program: Program,
}

impl Checks {
    /// `None` if the compiler has no sanitizers.
    pub fn build(self) -> Option<Program> {
        let is_built =
            |mut compiler: Command| compiler.output().is_ok_and(|ran| ran.status.success());
        self.compiler.is_none_or(is_built).then_some(self.program)
    }
}

pub fn language_of(path: &Path) -> Option<Language> {
    Language::of_file(&path.file_name()?.to_string_lossy())
}

pub fn compile(
    path: &Path,
    language: Language,
    kind: Kind,
    folder: &Path,
) -> Result<Compiled, Exit> {
    let trouble = |error| Exit::Trouble(format!("cannot read {}: {error}", path.display()));
    if fs::metadata(path).map_err(trouble)?.len() > LARGEST_SOURCE {
        return Err(Exit::Trouble(format!(
            "{} is over {} MiB, too large for a source.",
            path.display(),
            LARGEST_SOURCE >> 20
        )));
    }
    let bytes = fs::read(path).map_err(trouble)?;
    let Adapted { source, files, mut notes } = habits::adapt(&decode(&bytes), language);
    notes.extend(
        matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]).then(|| say::UTF_16.message()),
    );

    // Under its own name, so that the compiler's messages have that.
    let ending = ["c", "cpp", "py", "java"][language as usize];
    let name = Path::new(".").join(path.file_name().unwrap_or_default()).with_extension(ending);
    let helpers = [("habits.h", habits::PRELUDE), (CHECKER, habits::CHECKER)];
    let helpers =
        habits::HEADERS.iter().chain(&helpers).map(|&(name, text)| (Path::new(name), text));
    for (file, text) in helpers.chain([(&*name, &*source)]) {
        fs::write(folder.join(file), text).map_err(|error| {
            Exit::Trouble(format!("cannot write to the scratch folder: {error}"))
        })?;
    }
    let home = std::path::absolute(path).map_err(trouble)?.with_file_name("");
    let build = Build { tool: find_tool(language)?, language, folder, name, home };
    let output = build.compiler(false).output();
    let output = output
        .map_err(|error| Exit::Trouble(format!("cannot run {}: {error}", build.tool.display())))?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if !output.status.success() {
        return Ok(Compiled::Refused(said));
    }
    notes.extend(warnings::notes(&said));
    let (command, checked) = match language {
        Language::C | Language::Cpp => {
            (vec![build.program(false).into()], Some(vec![build.program(true).into()]))
        }
        Language::Python => {
            let script = hidden_from_imports(folder, &build.name)?;
            (build.python(&[&script]), Some(build.python(&[&folder.join(CHECKER), &script])))
        }
        Language::Java => match main_class(&folder.join("classes")) {
            Some(class) => (build.java(&class), None),
            None => return Ok(Compiled::Refused(NO_MAIN.into())),
        },
    };
    let environment = vec![("ONLINE_JUDGE", "1".into())];
    let program = Program { command, environment, files: oracle::files(kind, files) };
    let checks = checked.map(|command| {
        Box::new(Checks {
            compiler: language.is_compiled().then(|| build.compiler(true)),
            program: Program { command, ..program.clone() },
        })
    });
    Ok(Compiled::Runnable(program, notes, checks))
}

/// The commands that compile and run one source.
struct Build<'a> {
    tool: PathBuf,
    language: Language,
    folder: &'a Path,
    /// Of the copy in the folder.
    name: PathBuf,
    /// The folder of the user's own file, which may hold its headers.
    home: PathBuf,
}

impl Build<'_> {
    fn program(&self, is_checked: bool) -> PathBuf {
        let name = if is_checked { "checked" } else { "program" };
        self.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn compiler(&self, is_checked: bool) -> Command {
        let mut compiler = Command::new(&self.tool);
        match self.language {
            Language::C | Language::Cpp => {
                if is_checked {
                    compiler.arg(format!("-fsanitize=bounds,object-size,{}", flags::CHECKS));
                    compiler.args(["-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]);
                }
                compiler
                    .args(flags::common(self.language))
                    .args(["-O2", "-I.", "-include", "habits.h", "-iquote"])
                    .arg(&self.home);
                compiler.args((self.language == Language::Cpp).then_some("-fpermissive"));
                compiler.args(cfg!(windows).then(|| format!("-Wl,--stack,{STACK}")));
                compiler.arg(&self.name).arg("-o").arg(self.program(is_checked)).arg("-lm")
            }
            // In isolation, so that a source called `random.py` is not taken for the library's.
            Language::Python => compiler.args(["-I", "-m", "py_compile"]).arg(&self.name),
            Language::Java => {
                compiler.args(["-encoding", "UTF-8", "-nowarn", "-d", "classes"]).arg(&self.name)
            }
        };
        compiler.current_dir(self.folder).stdin(Stdio::null());
        compiler
    }

    fn python(&self, files: &[&Path]) -> Vec<OsString> {
        let options = ["-E", "-B", "-X", "utf8"].map(Path::new);
        [&[&*self.tool][..], &options, files].concat().into_iter().map(OsString::from).collect()
    }

    fn java(&self, class: &str) -> Vec<OsString> {
        let stack = format!("-Xss{STACK}");
        let options = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];
        let words = [&["java", &stack][..], &options, &["-DONLINE_JUDGE=true", "-cp"]].concat();
        let classes = self.folder.join("classes");
        words.into_iter().map(OsString::from).chain([classes.into(), class.into()]).collect()
    }
}

/// A script's folder comes first in its imports, so it is given a name that no module can have.
fn hidden_from_imports(folder: &Path, name: &Path) -> Result<PathBuf, Exit> {
    let script = folder.join(name).with_extension("copy.py");
    fs::rename(folder.join(name), &script)
        .map_err(|error| Exit::Trouble(format!("cannot write to the scratch folder: {error}")))?;
    Ok(script)
}

fn find_tool(language: Language) -> Result<PathBuf, Exit> {
    let (names, what): (&[&str], _) = match language {
        Language::C => (&["gcc", "clang", "cc"], "a C compiler"),
        Language::Cpp => (&["g++", "clang++", "c++"], "a C++ compiler"),
        Language::Python => (&["python3", "python", "py"], "Python 3"),
        Language::Java => (&["javac"], "a Java compiler"),
    };
    let found = names.iter().find_map(|name| {
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        std::env::split_paths(&std::env::var_os("PATH")?)
            .map(|folder| folder.join(&file))
            .find(|path| path.is_file())
    });
    let found = found.ok_or_else(|| {
        Exit::Trouble(format!("cannot find {what}: none of {} is on PATH.", names.join(", ")))
    })?;
    Ok(if language == Language::Python { real_python(&found).unwrap_or(found) } else { found })
}

/// A version manager's `python3` is a script that takes longer to start than Python does.
fn real_python(found: &Path) -> Option<PathBuf> {
    let output = Command::new(found)
        .args(["-I", "-c", "import sys; print(sys.executable)"])
        .output()
        .ok()?;
    Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim())).filter(|path| path.is_file())
}

/// The outermost compiled class that has a `main`, with its package.
fn main_class(classes: &Path) -> Option<String> {
    let has_main = |bytes: &[u8]| {
        [&b"\0\x04main"[..], b"([Ljava/lang/String;)V"]
            .iter()
            .all(|part| bytes.windows(part.len()).any(|some| some == *part))
    };
    let files = super::files::within(classes)
        .into_iter()
        .filter(|file| fs::read(file).is_ok_and(|bytes| has_main(&bytes)));
    let names = files.filter_map(|file| {
        Some(
            file.strip_prefix(classes).ok()?.with_extension("").to_str()?.replace(['/', '\\'], "."),
        )
    });
    names.min_by_key(|name| (name.contains('$'), !name.ends_with("Main")))
}
