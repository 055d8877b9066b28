//! A child process that takes everything it started with it when it is dropped.

pub use system::Family;

#[cfg(unix)]
mod system {
    use rustix::process::{Pid, Signal, kill_process_group};
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    pub struct Family(Child);

    impl Family {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            // Descendants that leave the group, as daemons do, then become our children when orphaned.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
            command.process_group(0).spawn().map(Self)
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
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.kill();
            let _ = self.0.wait();
            #[cfg(target_os = "linux")]
            kill_adopted_orphans();
        }
    }

    #[cfg(target_os = "linux")]
    fn kill_adopted_orphans() {
        use rustix::process::{WaitOptions, kill_process, wait, waitpid};

        // `wait` fails once we have no children, so /proc is searched only if one is left.
        while wait(WaitOptions::NOHANG).is_ok() {
            let own = crate::cli::usage::processes()
                .filter(|(_, fields)| fields.get(1) == Some(&std::process::id().into()));
            let children = own.filter_map(|(id, _)| Pid::from_raw(id));
            let killed = children.filter(|&pid| kill_process(pid, Signal::KILL).is_ok());
            if killed.filter_map(|pid| waitpid(Some(pid), WaitOptions::empty()).ok()).count() == 0 {
                return;
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
    use std::io;
    use std::process::{Command, ExitStatus};
    use std::time::{Duration, Instant};

    /// A killed process holds its files a moment longer. Under Wine, one may never be seen to end.
    const LONGEST_DEATH: Duration = Duration::from_secs(1);

    pub struct Family(Box<dyn ChildWrapper>);

    impl Family {
        /// The child is in a job before its first instruction, and the job ends even if we are killed.
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let command = std::mem::replace(command, Command::new(""));
            CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
        }

        pub fn id(&self) -> u32 {
            self.0.id()
        }

        /// Of the child alone, where the wrapper's own would wait for the whole job.
        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.0.inner_mut().try_wait()
        }
    }

    impl Drop for Family {
        fn drop(&mut self) {
            let _ = self.0.start_kill();
            let killed = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && killed.elapsed() < LONGEST_DEATH {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
