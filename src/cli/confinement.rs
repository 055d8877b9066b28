//! Keeps a program, or its compiler, away from the user's files and from the network. Only Linux can, with Landlock.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
pub use system::is_available;

/// The folders of an installation that a compiler or an interpreter needs. The rest may be a user's home.
const INSTALLED: &[&str] = &["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/// The files and folders that a process may use, beside the system's own.
#[derive(Clone, Default)]
pub struct Confinement {
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
}

impl Confinement {
    /// It may read a compiler or an interpreter, and what is installed with it.
    pub fn with_tool(tool: &Path) -> Self {
        let mut readable = vec![tool.to_owned()];
        for tool in [tool.to_owned()].into_iter().chain(fs::canonicalize(tool)) {
            let prefix =
                tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
            let entries = prefix.into_iter().flat_map(fs::read_dir).flatten().flatten();
            // A cross compiler has its libraries in a folder such as `x86_64-conda-linux-gnu`.
            let is_installed = |name: &str| INSTALLED.contains(&name) || name.contains("-linux-");
            let installed = entries.filter(|one| is_installed(&one.file_name().to_string_lossy()));
            readable.extend(installed.map(|entry| entry.path()));
        }
        Self { readable, writable: Vec::new() }
    }

    pub fn reading(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        self.readable.extend(paths);
        self
    }

    pub fn writing(mut self, path: &Path) -> Self {
        self.writable.push(path.into());
        self
    }
}

/// Whatever `start` starts is confined, if there is a confinement.
pub fn start_in<T: Send>(
    confinement: Option<&Confinement>,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let Some(Confinement { readable, writable }) = confinement else { return start() };
    // Landlock binds a thread and its children for good, so it gets a thread of its own.
    std::thread::scope(|scope| {
        let started = scope.spawn(|| {
            #[cfg(target_os = "linux")]
            keep_addresses();
            system::restrict(readable, writable).and_then(|_| start())
        });
        started.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// This thread's children get the same addresses in every run. A variable with no value often holds a part of one, and
/// would make a program's score and its named lines a matter of chance. A container may refuse this.
#[cfg(target_os = "linux")]
fn keep_addresses() {
    use nix::sys::personality::{Persona, get, set};
    let _ = get().and_then(|own| set(own | Persona::ADDR_NO_RANDOMIZE));
}

#[cfg(target_os = "linux")]
mod system {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        RulesetStatus, Scope, make_bitflags, path_beneath_rules,
    };
    use std::io;
    use std::path::PathBuf;

    /// An older kernel enforces the part of it that it knows.
    const VERSION: ABI = ABI::V10;
    const SYSTEM: &str = "/bin /etc /gnu/store /home/linuxbrew /lib /lib32 /lib64 /nix/store /opt/rh /proc /sbin /sys \
        /usr /dev/random /dev/urandom /dev/zero";

    pub fn is_available() -> bool {
        std::thread::spawn(|| restrict(&[], &[])).join().is_ok_and(|tried| tried.unwrap_or(false))
    }

    /// Tells whether the kernel enforces anything.
    pub fn restrict(readable: &[PathBuf], writable: &[PathBuf]) -> io::Result<bool> {
        let reading = AccessFs::from_read(VERSION);
        // No links or pipes: we read what a program has written, and would follow them.
        let writing = reading
            | make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
        let restricted = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(AccessFs::from_all(VERSION))?
                .handle_access(AccessNet::from_all(VERSION))?
                .scope(Scope::from_all(VERSION))?
                .create()?
                .add_rules(path_beneath_rules(SYSTEM.split(' '), reading))?
                .add_rules(path_beneath_rules(readable, reading))?
                .add_rules(path_beneath_rules(["/dev/null"], writing))?
                .add_rules(path_beneath_rules(writable, writing))?
                .restrict_self()
        };
        Ok(restricted().map_err(io::Error::other)?.ruleset != RulesetStatus::NotEnforced)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::path::PathBuf;

    pub fn is_available() -> bool {
        false
    }

    pub fn restrict(_: &[PathBuf], _: &[PathBuf]) -> std::io::Result<bool> {
        Ok(false)
    }
}
