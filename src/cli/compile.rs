//! Calls a compiler on a copy of a source, in a scratch folder, within limits.

use super::confinement::Confinement;
#[cfg(unix)]
use super::fork_server::ForkServer;
use super::program::{Program, scratch};
use super::watch::watch;
use super::{headers, switches};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};
use stepjudge::compile::{ALL_HEADERS, LAUNCHER, flags};
use stepjudge::lab::language::Language;
use stepjudge::run::fault::Fault;
use stepjudge::run::outcome::{Exit, STACK};
use stepjudge::run::request::{Compile, Compiled, Request, SWITCHES};
use tempfile::TempDir;

/// Of CPU time. Its memory is capped as a program's is.
const COMPILE_TIME: Duration = Duration::from_secs(20);
/// In bytes: how much of what a compiler says is read in full, and how much it may say.
const SAID: [u64; 2] = [1 << 20, 64 << 20];
const NO_MAIN: &str = "error: no class has a method `public static void main(String[] args)`";

/// A compiler, or Python.
#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    pub is_for_windows: bool,
}

impl Tool {
    pub fn call(command: &mut Command, confinement: Option<&Confinement>) -> io::Result<Compiled> {
        let mut said = tempfile::tempfile()?;
        // In English, since its messages are read.
        command
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .stdout(said.try_clone()?)
            .stderr(said.try_clone()?);
        let excess =
            || said.metadata().is_ok_and(|file| file.len() > SAID[1]).then_some(Exit::Flood);
        let exit = watch(command, confinement, COMPILE_TIME, excess)?.exit;
        said.rewind()?;
        let text = abridged(said)?;
        Ok(match exit {
            Exit::Status(0) => Compiled::Built(text),
            Exit::Status(_) if !text.contains("out of memory") => Compiled::Refused(text),
            _ => Compiled::GivenUp,
        })
    }
}

/// The start of what a compiler said. Of the rest, only the places in the source are kept, since each edit that it
/// refuses in a combined program must be known. One error about a template can take many kilobytes.
fn abridged(said: impl Read) -> io::Result<String> {
    let (mut said, mut bytes) = (BufReader::new(said), Vec::new());
    said.by_ref().take(SAID[0]).read_to_end(&mut bytes)?;
    let (mut text, mut known) = (String::from_utf8_lossy(&bytes).into_owned(), HashSet::new());
    for line in said.take(SAID[1]).split(b'\n') {
        let line = line?;
        let place = line
            .split_inclusive(|&byte| byte == b':')
            .take(2)
            .flatten()
            .copied()
            .collect::<Vec<_>>();
        if place.starts_with(b"program.") && known.insert(place.clone()) {
            text += &format!("\n{}", String::from_utf8_lossy(&place));
        }
    }
    Ok(text)
}

/// One source's compiler, and what it has made.
pub struct Compiler {
    pub tool: Tool,
    folder: TempDir,
    /// The folder of the user's own file, which may hold its headers.
    home: PathBuf,
    last: Compile,
    main_class: String,
    /// The program with checks, which is compiled only if it is wanted.
    checked: OnceCell<Option<Program>>,
    #[cfg(unix)]
    fork_server: Option<ForkServer>,
}

impl Compiler {
    pub fn new(tool: Tool, home: PathBuf) -> io::Result<Self> {
        let folder = scratch()?;
        fs::create_dir_all(folder.path().join("include/bits"))?;
        fs::create_dir(folder.path().join("runs"))?;
        for (name, text) in [
            ("include/bits/stdc++.h", ALL_HEADERS),
            ("redirect.c", include_str!("redirect.c")),
            ("switches.c", include_str!("switches.c")),
            ("launcher.py", LAUNCHER),
            ("switches.py", SWITCHES),
            ("switched.py", include_str!("switched.py")),
        ] {
            fs::write(folder.path().join(name), text)?;
        }
        let last = Compile::new(Language::C, String::new(), false);
        Ok(Self {
            tool,
            folder,
            home,
            last,
            main_class: String::new(),
            checked: OnceCell::new(),
            #[cfg(unix)]
            fork_server: None,
        })
    }

    pub fn reply(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Compile(call) => call.serve(|source| self.compile(source.clone())),
            Request::Run(call) => call.serve(|run| self.program().run(run)),
            // The checks end a program at its first fault, and tell of it on standard error.
            Request::Check(call) => call.serve(|run| {
                let checked = self.checked.get_or_init(|| self.checked_program()).as_ref();
                Ok(checked.and_then(|program| Fault::of(&program.run(run).ok()?.errors)))
            }),
            Request::Switched(call) => call.serve(|(run, switches)| {
                let counts = self.within("counts");
                #[cfg(unix)]
                if self.last.language == Language::Python {
                    let (python, runs) = (self.confined(self.python("serve")), self.within("runs"));
                    let fork =
                        |python: &_| ForkServer::run(&mut self.fork_server, python, run, &runs);
                    return switches::run(python, run, switches, &counts, fork);
                }
                switches::run(self.program(), run, switches, &counts, |program| program.run(run))
            }),
        }
    }

    pub fn compile(&mut self, source: Compile) -> io::Result<Compiled> {
        self.last = source;
        self.checked.take();
        #[cfg(unix)]
        self.fork_server.take();
        fs::write(self.within(&self.source()), &self.last.source)?;
        fs::write(self.within("prelude.h"), &self.last.prelude)?;
        let compiled = self.call(&mut self.command("program", &[]))?;
        if self.last.language == Language::Java && matches!(compiled, Compiled::Built(_)) {
            let Some(class) = main_class(&self.within("classes")) else {
                return Ok(Compiled::Refused(NO_MAIN.into()));
            };
            self.main_class = class;
        }
        Ok(compiled)
    }

    /// What was last compiled.
    pub fn program(&self) -> Program {
        self.confined(match self.last.language {
            Language::C | Language::Cpp => vec![self.binary("program").into()],
            Language::Python => self.python("run"),
            Language::Java => self.java(),
        })
    }

    /// The same with checks for faults, if its compiler has any.
    fn checked_program(&self) -> Option<Program> {
        let checks = format!("-fsanitize=bounds,object-size,{}", flags::CHECKS);
        let checks = [&checks, "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
        match self.last.language {
            Language::C | Language::Cpp => {
                let compiled = self.call(&mut self.command("checked", &checks));
                matches!(compiled, Ok(Compiled::Built(_)))
                    .then(|| self.confined(vec![self.binary("checked").into()]))
            }
            Language::Python => Some(self.confined(self.python("trace"))),
            Language::Java => None,
        }
    }

    fn confined(&self, command: Vec<OsString>) -> Program {
        let confinement =
            Confinement::with_tool(&self.tool.path).reading([self.folder.path().into()]);
        // With a fixed seed, a Python set of strings has the same order in every run.
        let environment = vec![("PYTHONHASHSEED".into(), "0".into())];
        Program { command, environment, confinement: Some(confinement) }
    }

    /// A source can make its compiler read any file, so that is confined too.
    fn call(&self, command: &mut Command) -> io::Result<Compiled> {
        let confinement = Confinement::with_tool(&self.tool.path)
            .reading(headers::included(&self.last.source, &self.home))
            .writing(self.folder.path());
        Tool::call(command, Some(&confinement))
    }

    fn source(&self) -> String {
        format!("program.{}", self.last.language.extension())
    }

    fn within(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn binary(&self, name: &str) -> PathBuf {
        self.within(name).with_extension(if self.tool.is_for_windows { "exe" } else { "" })
    }

    /// A compiler that is stopped leaves its temporary files, so they go into the folder too.
    fn in_folder(&self) -> Command {
        let mut command = Command::new(&self.tool.path);
        command.current_dir(self.folder.path()).env("TMPDIR", self.folder.path());
        // Where gcc leads to ccache, that could not write in its cache.
        command.env("CCACHE_DISABLE", "1");
        command
    }

    fn command(&self, binary: &str, checks: &[&str]) -> Command {
        let mut command = self.in_folder();
        match self.last.language {
            Language::C | Language::Cpp => {
                command
                    .args(flags::common(self.last.language))
                    .args(checks)
                    .args(self.last.is_permissive.then_some("-fpermissive"));
                match self.last.is_combined {
                    true => command
                        .args(["-O0", "-w", &self.object("switches")])
                        .args(self.every_error()),
                    false => command.arg("-O2"),
                };
                command
                    .args(["-idirafter", "include", "-iquote"])
                    .arg(Path::new(".").join(&self.home));
                command.args(["-include", "prelude.h", &self.source(), &self.object("redirect")]);
                command.args(["-lm", "-o"]).arg(self.binary(binary));
                match self.tool.is_for_windows {
                    true => command.args([
                        "-static",
                        &format!("-Wl,--stack,{STACK},--wrap=fopen,--wrap=freopen,--wrap=system"),
                    ]),
                    false if cfg!(target_os = "macos") => {
                        command.arg(format!("-Wl,-stack_size,{STACK:#x}"))
                    }
                    false => command.arg("-ldl"),
                }
            }
            Language::Python => command.arg("-E").args(&self.python("check")[1..]),
            Language::Java => command
                .args(["-J-Duser.language=en", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"])
                .args(["-encoding", "UTF-8", "-nowarn", "-d", "classes", &self.source()]),
        };
        command
    }

    /// One of our own C files, compiled apart since the prelude and the checks are for the user's source alone.
    fn object(&self, stem: &str) -> String {
        let object = format!("{stem}.o");
        if !self.within(&object).exists() {
            let source = format!("{stem}.c");
            let _ = self.call(self.in_folder().args(["-x", "c", "-O2", "-w", "-c", &source]));
        }
        object
    }

    /// The flags that make a compiler tell of every error, each on one line.
    fn every_error(&self) -> &'static [&'static str] {
        match self.call(self.in_folder().arg("--version")) {
            Ok(Compiled::Built(said)) if said.contains("clang") => {
                &["-ferror-limit=0", "-fno-caret-diagnostics"]
            }
            _ => &["-fno-diagnostics-show-caret"],
        }
    }

    fn python(&self, mode: &str) -> Vec<OsString> {
        let launcher =
            self.within(if self.last.is_combined { "switched.py" } else { "launcher.py" });
        let options = ["-B", "-Xutf8"].map(OsString::from);
        let rest = [launcher.into(), mode.into(), self.within(&self.source()).into()];
        [self.tool.path.clone().into()].into_iter().chain(options).chain(rest).collect()
    }

    fn java(&self) -> Vec<OsString> {
        let beside = self.tool.path.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
        let java = if beside.is_file() { beside.into() } else { "java".into() };
        let options = format!(
            "-Xss{STACK} -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 \
             -XX:MaxJavaStackTraceDepth=4 -DONLINE_JUDGE=true -cp"
        );
        let class = [self.within("classes").into(), self.main_class.clone().into()];
        [java].into_iter().chain(options.split(' ').map(OsString::from)).chain(class).collect()
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_places_of_errors_are_kept_beyond_what_is_read_in_full() {
        let start = "x".repeat(SAID[0] as usize);
        let rest = "x\nprogram.cpp:7:2: error: a\nvector:1:1: note: b\nprogram.cpp:7:9: error: c\n";
        let text = abridged(format!("{start}{rest}").as_bytes()).unwrap();
        assert_eq!(text.strip_prefix(&start), Some("\nprogram.cpp:7:"));
    }
}
