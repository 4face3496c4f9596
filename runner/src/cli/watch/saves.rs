//! Learns which files are saved: from the system where it tells, and else by looking again and again.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use messages::say;
use notify::event::{EventKind, MetadataKind, ModifyKind};
use notify::{Config, Event, PollWatcher, RecursiveMode, Watcher};

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// Linux is not told when another system writes to these. WSL's `/mnt/c` is `9p`, `virtiofs` or `drvfs`.
const SHARED_FILE_SYSTEMS: &[&str] =
    &["9p", "virtiofs", "drvfs", "nfs", "nfs4", "cifs", "smb3", "vboxsf", "fuse.sshfs"];

#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    Code,
    Cases,
}

pub struct Saves {
    sender: Sender<PathBuf>,
    native: Option<Box<dyn Watcher>>,
    code_poller: Option<Box<dyn Watcher>>,
    case_poller: Option<Box<dyn Watcher>>,
}

impl Saves {
    /// The path of each change goes to `sender`.
    pub fn new(sender: Sender<PathBuf>) -> Self {
        Self { sender, native: None, code_poller: None, case_poller: None }
    }

    /// Folders are watched and not files, so that a save by renaming counts too.
    pub fn watch(&mut self, folder: &Path, mode: RecursiveMode, contents: Contents) -> Result<()> {
        let is_polled = must_be_polled(folder);
        let slot = match contents {
            _ if !is_polled => &mut self.native,
            Contents::Code => &mut self.code_poller,
            Contents::Cases => &mut self.case_poller,
        };
        let sender = self.sender.clone();
        let report = move |event: notify::Result<Event>| {
            let paths = event.into_iter().filter(is_change).flat_map(|event| event.paths);
            paths.for_each(|path| _ = sender.send(path));
        };
        let watcher = match slot {
            Some(watcher) => watcher,
            None if is_polled => {
                // A poller knows times only to the second, so it reads code to see a quick second
                // save. Cases are too large for that.
                let config = Config::default()
                    .with_poll_interval(POLL_INTERVAL)
                    .with_compare_contents(contents == Contents::Code);
                slot.insert(Box::new(PollWatcher::new(report, config)?))
            }
            None => slot.insert(Box::new(notify::recommended_watcher(report)?)),
        };
        let failure = || say!(commands.cannot_watch, folder = folder.display());
        watcher.watch(folder, mode).with_context(failure)
    }
}

/// Building and judging only read the watched files, which must not count. Nor must a folder's own
/// time, which an editor's swap file changes.
fn is_change(event: &Event) -> bool {
    match event.kind {
        EventKind::Access(_) => false,
        EventKind::Modify(ModifyKind::Metadata(MetadataKind::AccessTime)) => false,
        EventKind::Modify(ModifyKind::Metadata(MetadataKind::WriteTime)) => {
            !event.paths.iter().all(|path| path.is_dir())
        }
        _ => true,
    }
}

fn must_be_polled(folder: &Path) -> bool {
    let mounts = fs::read("/proc/self/mounts").unwrap_or_default();
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    env::var_os("JUDGE_POLL").is_some_and(|value| value == "1")
        || is_shared(&folder, &String::from_utf8_lossy(&mounts))
}

/// Each line of `mounts` has a device, a folder and a type. The last of the deepest folders counts.
fn is_shared(folder: &Path, mounts: &str) -> bool {
    let mounts = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        Some((fields.next()?.replace("\\040", " "), fields.next()?))
    });
    let above = mounts.filter(|(place, _)| folder.starts_with(place));
    let nearest = above.max_by_key(|(place, _)| place.len());
    nearest.is_some_and(|(_, kind)| SHARED_FILE_SYSTEMS.contains(&kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_drive_is_shared_and_the_linux_disk_is_not() {
        let mounts = "/dev/sdc / ext4 rw,relatime 0 0\n\
                      C:\\134 /mnt/c 9p rw,noatime,aname=drvfs;path=C:\\;uid=1000 0 0\n\
                      tmpfs /mnt/c/fast tmpfs rw 0 0\n\
                      D: /my\\040drive drvfs rw 0 0\n";
        for (folder, wanted) in [
            ("/mnt/c/Users/li/oj", true),
            ("/my drive/oj", true),
            ("/mnt/c/fast/oj", false),
            ("/mnt/cd/oj", false),
            ("/home/li/oj", false),
        ] {
            assert_eq!(is_shared(Path::new(folder), mounts), wanted, "{folder}");
        }
    }
}
