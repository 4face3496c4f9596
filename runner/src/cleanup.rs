//! What must not outlive the runner: its scratch folder and its launchers.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use tempfile::{NamedTempFile, TempDir};

use crate::process::LauncherProcess;

pub const ENDING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

struct Leftovers {
    scratch: Option<TempDir>,
    launchers: Vec<Weak<LauncherProcess>>,
}

static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { scratch: None, launchers: Vec::new() });

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Leftovers {
    fn clear(&mut self) {
        for launcher in self.launchers.drain(..).filter_map(|launcher| launcher.upgrade()) {
            launcher.stop();
        }
        self.scratch = None;
    }
}

/// Cleans up when dropped, and before a signal ends the process.
pub struct Guard(());

impl Guard {
    pub fn install() -> io::Result<Self> {
        let mut signals = signal_hook::iterator::Signals::new(ENDING_SIGNALS)?;
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is never released, so no other thread creates anything, or exits first.
                let mut leftovers = leftovers();
                leftovers.clear();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
        Ok(Self(()))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        leftovers().clear();
    }
}

/// Runs a step that a signal must not cut in half.
pub fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _lock = leftovers();
    step()
}

pub fn track(
    start: impl FnOnce() -> io::Result<LauncherProcess>,
) -> io::Result<Arc<LauncherProcess>> {
    let mut leftovers = leftovers();
    let launcher = Arc::new(start()?);
    leftovers.launchers.retain(|launcher| launcher.strong_count() > 0);
    leftovers.launchers.push(Arc::downgrade(&launcher));
    Ok(launcher)
}

fn in_scratch<T>(create: impl FnOnce(&TempDir) -> io::Result<T>) -> Result<T> {
    let mut leftovers = leftovers();
    let scratch = match leftovers.scratch.take() {
        Some(scratch) => scratch,
        None => TempDir::with_prefix("judge-").context("cannot create a scratch folder")?,
    };
    create(leftovers.scratch.insert(scratch)).context("cannot create a scratch file")
}

pub fn scratch_file(mut content: impl io::Read) -> Result<NamedTempFile> {
    let mut file = in_scratch(|scratch| NamedTempFile::new_in(scratch))?;
    io::copy::<_, File>(&mut content, file.as_file_mut()).context("cannot write a scratch file")?;
    Ok(file)
}

/// A new folder that holds `files`, and lasts until the runner ends.
pub fn scratch_folder(files: &[(&str, &str)]) -> Result<PathBuf> {
    in_scratch(|scratch| {
        let folder = TempDir::new_in(scratch)?.keep();
        files.iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))?;
        std::path::absolute(folder)
    })
}
