//! Requests to stop. They do not reach a program in a process group of its own, so we note them and end it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[cfg(unix)]
mod system {
    use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, Signal, sigaction};

    pub extern "C" fn note(_: i32) {
        super::INTERRUPTED.store(true, super::Ordering::Relaxed);
    }

    pub extern "C" fn pass(_: i32) {}

    /// Gives the handler that it replaces.
    #[expect(unsafe_code)]
    pub fn handle(signal: Signal, handler: SigHandler) -> nix::Result<SigHandler> {
        let action = SigAction::new(handler, SaFlags::SA_RESTART, SigSet::empty());
        // SAFETY: our handlers touch nothing but an atomic, and the one replaced is never called.
        unsafe { sigaction(signal, &action) }.map(|old| old.handler())
    }
}

/// From now on Ctrl+C and its like only set the flag. Under `nohup`, a hang-up stays ignored.
#[cfg(unix)]
pub fn watch() -> io::Result<()> {
    use nix::sys::signal::{SigHandler, Signal};
    let is_detached =
        matches!(system::handle(Signal::SIGHUP, SigHandler::SigIgn)?, SigHandler::SigIgn);
    let hang_up = (!is_detached).then_some(Signal::SIGHUP);
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGQUIT].into_iter().chain(hang_up) {
        system::handle(signal, SigHandler::Handler(system::note))?;
    }
    Ok(())
}

#[cfg(windows)]
pub fn watch() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// A write past a limit on file size then fails, and can be undone, instead of ending us.
pub fn survive_full_files() {
    #[cfg(unix)]
    let _ = system::handle(
        nix::sys::signal::SIGXFSZ,
        nix::sys::signal::SigHandler::Handler(system::pass),
    );
}
