//! Leaves nothing behind, however the runner ends.

use std::io;

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::core::BOOL;

use super::{calls, job, terminal};
use crate::scratch;

/// Restores the console, ends the programs and removes the scratch folder: when dropped, and before
/// Ctrl-C ends the process. At the start, it removes the scratch folders of killed runs.
pub struct Cleanup(());

impl Cleanup {
    pub fn install() -> io::Result<Self> {
        scratch::remove_leftovers();
        calls::on_interrupt(interrupted)?;
        // There may be no console.
        let _ = terminal::allow_escapes();
        Ok(Self(()))
    }

    fn run() -> impl Sized {
        (terminal::restore_all(), job::end_all(), scratch::remove())
    }
}

extern "system" fn interrupted(_event: u32) -> BOOL {
    // The locks stay held, so that no other thread creates anything, or exits first.
    let _locks = Cleanup::run();
    std::process::exit(STATUS_CONTROL_C_EXIT)
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        Self::run();
    }
}
