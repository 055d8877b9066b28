//! How much of the machine a program has used, as far as the system tells.

use std::time::Duration;

pub struct Usage {
    pub time: Duration,
    pub bytes: u64,
}

/// Of a process group that is still running.
#[cfg(target_os = "linux")]
pub fn so_far(group: u32) -> Option<Usage> {
    // Of /proc/PID/stat, counted from the field after the name. Linux counts 100 ticks a second.
    const GROUP: usize = 2;
    const TICKS: std::ops::Range<usize> = 11..15;
    const PAGES: usize = 21;
    let mut usage = Usage { time: Duration::ZERO, bytes: 0 };
    for (_, fields) in
        processes().filter(|(_, fields)| fields.len() > PAGES && fields[GROUP] == u64::from(group))
    {
        usage.time += Duration::from_millis(10 * fields[TICKS].iter().sum::<u64>());
        usage.bytes += fields[PAGES] * rustix::param::page_size() as u64;
    }
    Some(usage)
}

#[cfg(not(target_os = "linux"))]
pub fn so_far(_: u32) -> Option<Usage> {
    None
}

/// The most bytes of memory and of stack that a running process has had. Only Linux tells.
pub fn peaks(process: u32) -> [u64; 2] {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    ["VmHWM:", "VmStk:"].map(|field| {
        let value = status.split(field).nth(1).and_then(|rest| rest.split_whitespace().next());
        value.and_then(|kilobytes| kilobytes.parse().ok()).unwrap_or(0) << 10
    })
}

/// Each process, with the fields of its status that follow its name. The second is its parent.
#[cfg(target_os = "linux")]
pub fn processes() -> impl Iterator<Item = (i32, Vec<u64>)> {
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The name may hold anything.
        let stat = String::from_utf8_lossy(&stat);
        Some((
            id,
            stat.rsplit(')')
                .next()?
                .split_whitespace()
                .map(|field| field.parse().unwrap_or(0))
                .collect(),
        ))
    })
}

/// The CPU time of all our children that have ended.
#[cfg(unix)]
pub fn of_ended_children() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    Some(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64))
}

#[cfg(not(unix))]
pub fn of_ended_children() -> Option<Duration> {
    None
}

/// Gives the programs that we start a judge's stack, and keeps them from dumping core.
pub fn set_limits() {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        use stepjudge::run::outcome::STACK;
        for (resource, wanted) in [(Resource::RLIMIT_STACK, STACK as _), (Resource::RLIMIT_CORE, 0)]
        {
            // Where the system refuses, the program runs with what it gives.
            let _ = getrlimit(resource)
                .and_then(|(_, most)| setrlimit(resource, most.min(wanted), most));
        }
    }
}
