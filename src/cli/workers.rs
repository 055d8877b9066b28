//! Runs several copies of this command at once. They are processes and not threads, since a program's CPU
//! time is known only as that of all of a process's children.

use super::server::rewrite_line;
use super::signals::is_interrupted;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// What each printed, in the order of their arguments. After Ctrl+C, those that had not ended give `None`.
pub fn run_all(arguments: &[&[OsString]], at_once: usize) -> io::Result<Vec<Option<String>>> {
    let (mut printed, mut waiting) = (vec![None; arguments.len()], arguments.iter().enumerate());
    let mut running = Vec::<(usize, Worker)>::new();
    while !is_interrupted() {
        for (place, arguments) in waiting.by_ref().take(at_once - running.len()) {
            running.push((place, Worker::start(arguments)?));
        }
        if running.is_empty() {
            break;
        }
        std::thread::sleep(Duration::from_millis(5));
        let ended =
            running.iter_mut().position(|(_, worker)| !matches!(worker.child.try_wait(), Ok(None)));
        // One that has ended may have had the same Ctrl+C.
        if let Some(ended) = ended.filter(|_| !is_interrupted()) {
            let (place, worker) = running.swap_remove(ended);
            printed[place] =
                Some((&worker.output).rewind().and_then(|()| io::read_to_string(&worker.output))?);
            let done = stepjudge::terminal::DONE
                .with("done", printed.iter().flatten().count())
                .with("count", printed.len())
                .to_string();
            if !rewrite_line(&done) {
                tell!("{done}");
            }
        }
    }
    rewrite_line("");
    Ok(printed)
}

struct Worker {
    child: Child,
    output: File,
}

impl Worker {
    fn start(arguments: &[OsString]) -> io::Result<Self> {
        let (mut command, output) = (Command::new(std::env::current_exe()?), tempfile::tempfile()?);
        command
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(output.try_clone()?)
            .stderr(Stdio::null());
        Ok(Self { child: command.spawn()?, output })
    }
}

impl Drop for Worker {
    /// It is asked to stop, so that it can end its program and remove its files. On Windows its job ends with it.
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            #[cfg(unix)]
            let _ = rustix::process::kill_process(
                rustix::process::Pid::from_child(&self.child),
                rustix::process::Signal::TERM,
            );
            #[cfg(windows)]
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
