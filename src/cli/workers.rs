//! Judges a class on every core. A worker is a copy of this command that reads sources and writes marks, each a line
//! of JSON. Threads would not do: a program's CPU time, and what it leaves running, are known only for a whole process.

use super::marks::Mark;
use super::server::rewrite_line;
use super::signals::is_interrupted;
use super::submission::Offered;
use super::{Exit, writer};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;
use std::{env, thread};
use stepjudge::class::say::NOT_REACHED;
use stepjudge::marking::Queue;
use stepjudge::terminal;

/// A pupil's mark for each exercise, where they have a program for it.
pub type Marks = Vec<Option<Mark>>;

/// For each pupil, the marks or why there are none.
pub fn mark(submissions: &[&[Offered]], cores: usize) -> io::Result<Vec<Result<Marks, String>>> {
    let mut queue = Queue::new(submissions.len(), cores);
    let mut rows = Vec::from_iter(submissions.iter().map(|_| None));
    let (mut busy, mut idle) = (Vec::<(usize, Worker)>::new(), Vec::new());
    while !is_interrupted() {
        while busy.len() < queue.lanes()
            && let Some(place) = queue.take()
        {
            let worker = idle.pop().map_or_else(Worker::start, Ok)?;
            worker.give(submissions[place]);
            busy.push((place, worker));
        }
        if busy.is_empty() {
            break;
        }
        thread::sleep(Duration::from_millis(5));
        let ended =
            busy.iter().enumerate().find_map(|(lane, (_, worker))| Some((lane, worker.result()?)));
        // One that has ended may have had the same Ctrl+C.
        let Some((lane, result)) = ended.filter(|_| !is_interrupted()) else { continue };
        let (place, worker) = busy.swap_remove(lane);
        idle.extend(result.is_ok().then_some(worker));
        let marks = || result.iter().flatten().flatten();
        let has_scores = result.is_ok() && marks().all(|mark| mark.score.is_some());
        if queue.finish(place, has_scores, marks().any(|mark| mark.lost_to_time)) {
            rows[place] = Some(result.map_err(String::from));
            let done = terminal::DONE
                .with("done", rows.iter().flatten().count())
                .with("count", rows.len());
            if !rewrite_line(&done.to_string()) {
                tell!("{done}");
            }
        }
    }
    rewrite_line("");
    let stopped = || Err(NOT_REACHED.message().to_string());
    Ok(rows.into_iter().map(|row| row.unwrap_or_else(stopped)).collect())
}

/// A worker's own part, until its input ends.
pub fn serve(mut judge: impl FnMut(Vec<Offered>) -> Marks) -> Result<(), Exit> {
    for submission in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
        writer::print(format!("{}\n", serde_json::json!(judge(submission))))?;
    }
    Ok(())
}

struct Worker {
    child: Child,
    rows: Receiver<Marks>,
}

impl Worker {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("--worker").args(env::args_os().skip(1));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (output, (sender, rows)) = (child.stdout.take(), mpsc::channel());
        thread::spawn(move || {
            let lines = output.into_iter().flat_map(|output| BufReader::new(output).lines());
            let mut rows = lines.map_while(|line| serde_json::from_str(&line.ok()?).ok());
            rows.try_for_each(|row| sender.send(row).ok())
        });
        Ok(Self { child, rows })
    }

    /// If the worker has died, its result says so.
    fn give(&self, submission: &[Offered]) {
        let line = format!("{}\n", serde_json::json!(submission));
        let _ = self.child.stdin.as_ref().map(|mut input| input.write_all(line.as_bytes()));
    }

    /// `None` while it is at work.
    fn result(&self) -> Option<Result<Marks, &'static str>> {
        match self.rows.try_recv() {
            Ok(row) => Some(Ok(row)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err("The judge ended without a result.")),
        }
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
