//! A Python that starts once, and forks for each run of a combined program. switched.py is its other half.

use super::confinement::start_in;
use super::program::{Program, RunFiles, scratch_in};
use super::signals::is_interrupted;
use nix::sys::signal::Signal;
use serde_json::json;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Stdio};
use stepjudge::run::outcome::{Execution, Exit, MEMORY_CAP};
use stepjudge::run::request::Run;

/// It ends when these pipes close.
pub struct ForkServer {
    orders: ChildStdin,
    statuses: BufReader<ChildStdout>,
}

impl ForkServer {
    /// Starts it if need be. The end of any other program, such as a checker, kills all our children and so this one.
    /// Every run has its folder within `runs`.
    pub fn run(
        server: &mut Option<Self>,
        program: &Program,
        run: &Run,
        runs: &Path,
    ) -> io::Result<Execution> {
        let files = RunFiles::new(run, scratch_in(runs)?)?;
        let own =
            program.environment.iter().map(|(name, value)| (&**name, value.to_string_lossy()));
        let usual = files.environment().map(|(name, value)| (name, value.into()));
        let order = json!({
            "folder": files.folder().to_string_lossy(),
            "streams": files.streams().map(|path| path.to_string_lossy().into_owned()),
            "environment": HashMap::<_, _>::from_iter(own.chain(usual)),
            "seconds": run.limit.as_secs_f64(),
            "memory": MEMORY_CAP,
            "written": files.most_written(),
        });
        let status = match server.as_mut().map(|server| server.ask(&order)) {
            _ if is_interrupted() => return Err(io::ErrorKind::Interrupted.into()),
            Some(Ok(status)) => status,
            _ => server.insert(Self::start(program, runs)?).ask(&order)?,
        };
        let exit = match Signal::try_from(-status) {
            Ok(Signal::SIGPROF | Signal::SIGALRM) => Exit::TimeOut,
            Ok(signal) => Exit::Fault(signal.to_string()),
            Err(_) => Exit::Status(status.into()),
        };
        Ok(files.read_into(Execution { exit, ..Execution::default() }))
    }

    /// The process is reaped with whatever the next program leaves behind.
    fn start(program: &Program, runs: &Path) -> io::Result<Self> {
        let mut python = program.to_command();
        python.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let confinement = program.confinement.clone().map(|own| own.writing(runs));
        let child = start_in(confinement.as_ref(), || python.spawn())?;
        let (orders, statuses) = child.stdin.zip(child.stdout).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { orders, statuses: BufReader::new(statuses) })
    }

    fn ask(&mut self, order: &serde_json::Value) -> io::Result<i32> {
        self.orders.write_all(format!("{order}\n").as_bytes())?;
        let mut line = String::new();
        self.statuses.read_line(&mut line)?;
        line.trim().parse().map_err(|_| io::Error::other("Python ended without a result"))
    }
}
