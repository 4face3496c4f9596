//! Locks on folders, and the calls on files that differ from those of Unix.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::os::windows::fs::{self, OpenOptionsExt};
use std::os::windows::io::OwnedHandle;
use std::path::Path;
use std::time::Duration;

use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_BACKUP_SEMANTICS;

use super::calls;

const LOCK_INTERVAL: Duration = Duration::from_millis(20);

/// Windows has no locks on folders. This holds a name that is made from the folder's identity.
pub type Lock = OwnedHandle;

/// Waits until no other runner holds `folder`, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<Lock> {
    let name = lock_name(folder)?;
    loop {
        match calls::take_name(&name) {
            Ok(Some(lock)) => return Ok(lock),
            Err(error) if error.kind() != ErrorKind::PermissionDenied => return Err(error),
            // It is held, perhaps by another user.
            _ => std::thread::sleep(LOCK_INTERVAL),
        }
    }
}

/// Holds `folder` until the result is dropped. `None` if it is held, or is a link.
pub fn try_lock(folder: &Path) -> Option<Lock> {
    if folder.is_symlink() {
        return None;
    }
    calls::take_name(&lock_name(folder).ok()?).ok()?
}

fn lock_name(folder: &Path) -> io::Result<String> {
    let opened =
        File::options().read(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder)?;
    let [volume, high, low] = calls::identity(&opened)?;
    Ok(format!(r"Global\judge-{volume:x}-{high:x}-{low:x}"))
}

/// Files have no such mark here.
pub fn make_executable(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Windows allows this only to administrators, and in developer mode.
pub fn symlink(target: impl AsRef<Path>, link: impl AsRef<Path>) -> io::Result<()> {
    if target.as_ref().is_dir() {
        fs::symlink_dir(target, link)
    } else {
        fs::symlink_file(target, link)
    }
}

/// Unlike on Unix, these move the file's position.
pub trait FileExt {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;
    fn write_all_at(&self, bytes: &[u8], offset: u64) -> io::Result<()>;
}

impl FileExt for File {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        fs::FileExt::seek_read(self, buffer, offset)
    }

    fn write_all_at(mut self: &Self, bytes: &[u8], offset: u64) -> io::Result<()> {
        self.seek(SeekFrom::Start(offset))?;
        self.write_all(bytes)
    }
}
