//! Readings from `/proc`.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use libc::pid_t;

use crate::meter::{Activity, Reading};

pub const STACK_CAN_GROW: bool = true;
/// `USER_HZ` is 100 on every architecture that Rust supports.
const CLOCK_TICK: Duration = Duration::from_millis(10);
/// Looking for new descendants lists all processes, so it is done less often.
const READINGS_PER_SEARCH: u32 = 4;

/// Still right after a rebuild has replaced the file.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// Makes descendants that lose their parent our children, even if they left the group.
pub fn adopt_orphans() {
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

pub fn memory_file() -> io::Result<fs::File> {
    Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

/// The processor time of a process, and of the children that it has waited for.
pub fn time_so_far(id: pid_t) -> Duration {
    Stat::read(id).map_or(Duration::ZERO, |stat| stat.cpu)
}

pub fn own_children() -> Vec<pid_t> {
    let own_id = std::process::id() as pid_t;
    ids_in("/proc").filter(|&id| Stat::read(id).is_some_and(|stat| stat.parent == own_id)).collect()
}

fn ids_in(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

struct Stat {
    parent: pid_t,
    activity: Activity,
    /// Its own, and that of the children it has waited for.
    cpu: Duration,
    threads: u32,
}

impl Stat {
    fn read(id: pid_t) -> Option<Self> {
        Self::read_file(&format!("/proc/{id}/stat"))
    }

    fn read_file(path: &str) -> Option<Self> {
        let bytes = fs::read(path).ok()?;
        // The name before the bracket may hold any byte.
        let after_name = str::from_utf8(bytes.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_ascii_whitespace().collect();
        let ticks = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok());
        Some(Self {
            parent: fields[1].parse().ok()?,
            activity: match fields[0] {
                "R" => Activity::Runnable,
                "D" => Activity::Stalled,
                _ => Activity::Asleep,
            },
            cpu: CLOCK_TICK * ticks.sum::<u32>(),
            threads: fields.get(17)?.parse().ok()?,
        })
    }
}

#[derive(Default)]
pub struct Probe {
    descendants: Vec<pid_t>,
    seen: HashSet<pid_t>,
    readings: u32,
}

impl Probe {
    /// One that does not count `other`, although the launcher started that too.
    pub fn beside(other: pid_t) -> Self {
        Self { seen: HashSet::from([other]), ..Self::default() }
    }

    pub fn read(&mut self, leader: pid_t) -> Reading {
        if self.seen.insert(leader) {
            self.descendants.push(leader);
        }
        self.readings += 1;
        if self.readings.is_multiple_of(READINGS_PER_SEARCH) {
            self.find_descendants();
        }
        let reading = self.read_known();
        if reading.activity == Activity::Runnable {
            return reading;
        }
        // It may be waiting for a child that is not known yet, or for a thread that just woke it.
        self.find_descendants();
        self.read_known()
    }

    fn read_known(&mut self) -> Reading {
        let mut reading = Reading::default();
        let mut private_bytes = 0;
        self.descendants.retain(|&id| {
            let Some(stat) = Stat::read(id) else { return false };
            reading.cpu += stat.cpu;
            reading.activity = reading.activity.max(stat.activity);
            if stat.threads > 1 {
                let mut threads = ids_in(&format!("/proc/{id}/task")).filter_map(|thread| {
                    Stat::read_file(&format!("/proc/{id}/task/{thread}/stat"))
                });
                while reading.activity < Activity::Runnable
                    && let Some(thread) = threads.next()
                {
                    reading.activity = reading.activity.max(thread.activity);
                }
            }
            let status = fs::read(format!("/proc/{id}/status")).unwrap_or_default();
            let status = String::from_utf8_lossy(&status);
            reading.memory_bytes = reading.memory_bytes.max(size(&status, "VmHWM:"));
            reading.stack_bytes = reading.stack_bytes.max(size(&status, "VmStk:"));
            private_bytes += size(&status, "RssAnon:");
            true
        });
        reading.memory_bytes = reading.memory_bytes.max(private_bytes);
        reading
    }

    fn find_descendants(&mut self) {
        let own_id = std::process::id() as pid_t;
        for id in ids_in("/proc").filter(|&id| self.seen.insert(id)) {
            let is_ours =
                |stat: Stat| stat.parent == own_id || self.descendants.contains(&stat.parent);
            if Stat::read(id).is_some_and(is_ours) {
                self.descendants.push(id);
            }
        }
    }
}

fn size(status: &str, key: &str) -> u64 {
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
    kilobytes.and_then(|number| number.trim().parse().ok()).unwrap_or(0) * 1024
}
