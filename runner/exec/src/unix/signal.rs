//! The signals that end a program.

use std::fmt;

use messages::{message, say};
use signal_hook::consts::{SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM};
use signal_hook::low_level::signal_name;

pub const ENDING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub(crate) i32);

impl Signal {
    pub fn is_bad_access(self) -> bool {
        matches!(self.0, SIGSEGV | SIGBUS)
    }

    /// Unix has no signal of its own for that.
    pub(crate) fn is_stack_overflow(self) -> bool {
        false
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = signal_name(self.0).unwrap_or(message!(running.a_signal).text());
        out.write_str(&say!(running.signal, name, number = self.0))
    }
}
