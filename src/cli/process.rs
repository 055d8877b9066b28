//! A child process that takes everything it started with it when it is dropped.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct Family {
    child: Child,
    /// Closing it ends every process in it, even if we are killed ourselves.
    #[cfg(windows)]
    job: win32job::Job,
}

impl Family {
    #[cfg(unix)]
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Descendants that leave the group, as daemons do, then become our children when orphaned.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        command.spawn().map(|child| Self { child })
    }

    /// The child joins the job while Windows is still loading it.
    #[cfg(windows)]
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let family = Self { child: command.spawn()?, job };
        // That fails only for a child that has already ended.
        let _ = family.job.assign_process(family.child.as_raw_handle() as isize);
        Ok(family)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Family {
    /// Each call may find its process gone already, which is the goal.
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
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
