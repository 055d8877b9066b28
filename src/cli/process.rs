//! A child process that takes everything it started with it when it is dropped.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct Family(Child);

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Descendants that leave the group, as daemons do, then become our children when orphaned.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        command.spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Family {
    /// Each call may find its process gone already, which is the goal.
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if !matches!(self.0.try_wait(), Ok(Some(_))) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
        #[cfg(target_os = "linux")]
        kill_adopted_orphans();
    }
}

#[cfg(target_os = "linux")]
fn kill_adopted_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, wait, waitpid};

    // `wait` fails once we have no children, so /proc is searched only if one is left.
    while wait(WaitOptions::NOHANG).is_ok() {
        let own = super::usage::processes()
            .filter(|(_, fields)| fields.get(1) == Some(&std::process::id().into()));
        let children = own.filter_map(|(id, _)| Pid::from_raw(id));
        let killed = children.filter(|&pid| kill_process(pid, Signal::KILL).is_ok());
        if killed.filter_map(|pid| waitpid(Some(pid), WaitOptions::empty()).ok()).count() == 0 {
            return;
        }
    }
}
