//! Leaves nothing behind, however the runner ends.

use std::io;

use signal_hook::low_level::emulate_default_handler;

use super::link::{launchers, stop};
use super::signal::ENDING_SIGNALS;
use super::terminal;
use crate::scratch;

/// Restores the terminal, stops the launchers and removes the scratch folder: when dropped, and
/// before a signal ends the process. At the start, it removes the scratch folders of killed runs.
pub struct Cleanup(());

impl Cleanup {
    pub fn install() -> io::Result<Self> {
        scratch::remove_leftovers();
        let mut signals = signal_hook::iterator::Signals::new(ENDING_SIGNALS)?;
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The locks stay held, so that no other thread creates anything, or exits first.
                let _locks = Self::run();
                let _ = emulate_default_handler(signal);
            }
        });
        Ok(Self(()))
    }

    fn run() -> impl Sized {
        let terminal = terminal::restore();
        let mut launchers = launchers();
        launchers.drain(..).for_each(stop);
        (terminal, launchers, scratch::remove())
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        Self::run();
    }
}
