//! The command line's grammar.

use super::flags::{Chosen, Named, Wishes, problem_names};
use super::language::Lang;
use super::toolchain::Choice;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;
use stepjudge::lab::language::Language;
use stepjudge::pack_layout::PackLayout;
use stepjudge::problems::Kind;

const STATUS: &str = "The exit status is 0 for success, 1 if the program, answer or input is wrong, and 2 if the \
    command is wrong or a file cannot be read or written.";

/// Solve contest problems, and find out why a program for one is wrong.
#[derive(Parser)]
#[command(version, after_help = STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The language of the reports: English, Romanian or Korean
    #[arg(long, global = true, default_value = "en")]
    pub lang: Lang,
    /// This process is one of those that judge a class
    #[arg(long, hide = true)]
    pub worker: bool,
}

// Only the chosen command's grammar is built, since building them all takes a sixth of a small run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the right answer for an input
    Solve {
        #[command(flatten)]
        problem: Named,
        /// The input [default: standard input]
        file: Option<PathBuf>,
        /// Write the answer to this file. If there is an error, the file is not changed
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Check that an input follows the statement. Any warning counts as a failure
    Validate {
        #[command(flatten)]
        problem: Chosen,
        /// The input [default: standard input]
        file: Option<PathBuf>,
        /// Also fail if some programs could not read the file, as with UTF-16 or everything on one line
        #[arg(long)]
        strict: bool,
    },
    /// Check an answer, and name the likely mistake
    Check {
        #[command(flatten)]
        problem: Chosen,
        /// The input file, or - for standard input
        input: PathBuf,
        /// The file with the answer, or - for standard input
        answer: PathBuf,
    },
    /// Print a random legal input. The same seed gives the same input on every computer
    Gen(GenOptions),
    /// Print a generator.py for a problem of your own, made from its tests and its solution
    Generator {
        #[command(flatten)]
        problem: Named,
        /// Save it in the problem's folder, unless there is one, and add about 20 tests in the folder `made-by-stepjudge`
        #[arg(long)]
        accept: bool,
    },
    /// Score a program and explain why it fails, or mark several programs
    Judge(Judge),
    /// Run a program on random inputs, and print a small input on which it is wrong
    Stress(Stress),
    /// Write the tests with their answers and points, for a judge of your own
    Pack(PackOptions),
    /// Check a set of tests for illegal inputs, wrong answers and missing cases
    Audit {
        #[command(flatten)]
        problem: Named,
        /// The tests, if the problem is built in
        #[arg(value_name = "DIR|FILE.zip")]
        tests: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct GenOptions {
    #[arg(value_parser = problem_names().try_map(|name| Kind::named(&name).ok_or("unknown problem")))]
    pub problem: Kind,
    /// Any whole number from 0 up
    #[arg(long, value_name = "S")]
    pub seed: u64,
    #[arg(long, value_name = "NAME", help = shapes_help())]
    pub shape: Option<String>,
    /// The board's size, or the number of darts in a test [default: random]
    #[arg(long, value_name = "N")]
    pub size: Option<u32>,
    /// Write the input to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub wishes: Wishes,
}

#[derive(Args)]
#[command(
    after_help = "Unless you choose a rule that the statement does not give, no test depends on it."
)]
pub struct PackOptions {
    #[command(flatten)]
    pub problem: Named,
    /// A new or empty folder, or a ZIP file
    #[arg(short, long, value_name = "DIR|FILE.zip")]
    pub output: PathBuf,
    /// Which judge the files are for
    #[arg(long, default_value = "pairs")]
    pub layout: PackLayout,
    /// Keep only this many tests, chosen to catch the most mistakes [default: all]
    #[arg(long, value_name = "N")]
    pub tests: Option<usize>,
    /// Use any number except 0 to get tests that differ from those in the playground
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// Add your own inputs, from files, folders or ZIP files
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub add: Vec<PathBuf>,
    /// For your own problem: leave out the solution and the generator, and add small tests
    #[arg(long)]
    pub for_pupils: bool,
}

fn separators() -> impl TypedValueParser<Value = char> {
    PossibleValuesParser::new([",", ";"]).try_map(|sign| sign.parse::<char>())
}

const RUNNING: &str = "The program runs in a temporary folder. It may use standard input and output, or PROBLEM.in and \
    PROBLEM.out, or other files. There is no sandbox, so run only programs and problems that you trust.";

#[derive(Args)]
#[command(after_help = RUNNING)]
pub struct Judge {
    #[command(flatten)]
    pub problem: Named,
    /// C, C++, Python or Java files, or a class as a folder or a ZIP file
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,
    /// For a built-in problem: mark with these tests in place of stepjudge's
    #[arg(long, value_name = "DIR|FILE.zip")]
    pub tests: Option<PathBuf>,
    /// Print the result as JSON: an object for one program, and a list for several
    #[arg(long)]
    pub json: bool,
    /// Also name the lines to look at, in C, C++ or Python. This can take a minute or two
    #[arg(long, conflicts_with = "command")]
    pub lines: bool,
    /// Also write each pupil's name, scores and mistakes to this file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// A comma or a semicolon between the CSV file's columns. Excel in Romanian and many other languages needs ";"
    #[arg(long, value_name = "SIGN", default_value = ",", requires = "csv", hide_possible_values = true, value_parser = separators())]
    pub csv_separator: char,
    /// Which part of each file's path is the pupil's name. The class's own folder or ZIP file is 0
    #[arg(long, value_name = "N")]
    pub name_part: Option<usize>,
    /// How many programs of a class are judged at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub keeping: Keeping,
    /// A program and its arguments, in place of a source
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
#[command(after_help = RUNNING)]
pub struct Stress {
    #[command(flatten)]
    pub problem: Named,
    /// A C, C++, Python or Java file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// How many small inputs to try. A few large ones follow
    #[arg(long, value_name = "N", default_value_t = 500)]
    pub runs: u32,
    /// The seed of the first input
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub keeping: Keeping,
    /// A program and its arguments, in place of a source
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Stress {
    /// Its default limit is never less than this.
    pub const LEAST_LIMIT: Duration = Duration::from_secs(2);
}

#[derive(Args)]
pub struct Running {
    /// The CPU time that one run may take [default: the problem's, and more for Python and Java]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The compiler or interpreter to use, such as g++-14 or python=pypy3 [default: the first on PATH that works]
    #[arg(long, value_name = "[LANGUAGE=]PROGRAM", value_parser = compiler)]
    pub compiler: Vec<Choice>,
}

#[derive(Args)]
pub struct Keeping {
    /// Save the failing input to this file [default: PROBLEM-failure.in, numbered if that exists]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The playground's address, which the link to the failing input starts with
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:4173/")]
    pub playground: String,
}

fn shapes_help() -> String {
    Kind::ALL.iter().fold(
        "The kind of input [default: the first listed]".to_owned(),
        |help, kind| {
            let names: Vec<_> = kind.shapes().iter().map(|shape| shape.name.name()).collect();
            format!("{help}\n{}: {}", kind.info().name, names.join(", "))
        },
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

fn compiler(text: &str) -> Result<Choice, &'static str> {
    let Some((name, program)) = text.split_once('=') else { return Ok((None, text.into())) };
    let language = Language::of_file(&format!(".{}", name.replace("python", "py")));
    Ok((Some(language.ok_or("the languages are c, cpp, python and java")?), program.into()))
}
