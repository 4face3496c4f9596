//! Locks on folders, and the modes of their files.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::fs::{FlockOperation, Mode, OFlags};

pub type Lock = File;

/// Marks the files in `folder` as programs. A confined linker cannot, as it may change no mode.
pub fn make_executable(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::set_permissions(entry.path(), Permissions::from_mode(0o700))?;
        }
    }
    Ok(())
}

/// Waits until no other runner holds `folder`, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<Lock> {
    let file = File::open(folder)?;
    // Some network file systems have no locks. Commands that run one at a time need none.
    let _ = rustix::io::retry_on_intr(|| rustix::fs::flock(&file, FlockOperation::LockExclusive));
    Ok(file)
}

/// Holds `folder` until the result is dropped. `None` if it is held, or if there are no locks.
pub fn try_lock(folder: &Path) -> Option<Lock> {
    let flags = OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
    let handle = rustix::fs::open(folder, flags, Mode::empty()).ok()?;
    rustix::fs::flock(&handle, FlockOperation::NonBlockingLockExclusive).ok()?;
    Some(handle.into())
}
