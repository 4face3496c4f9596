//! The verdicts, and the failure of a program that gets none.

use std::fmt;

use exec::Fault;

use super::keys::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Verdict {
        Ac = "AC",
        Wa = "WA",
        Tle = "TLE",
        Mle = "MLE",
        Ole = "OLE",
        Re = "RE",
        Ce = "CE",
        /// It differs from the stored answer, in a problem that has several. Neither passed nor failed.
        Unsure = "UNSURE",
    }
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Unsure)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl From<&Fault> for Verdict {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Time { .. } | Fault::Asleep { .. } => Self::Tle,
            Fault::Memory { .. } | Fault::Allocation => Self::Mle,
            Fault::Output { .. } => Self::Ole,
            Fault::StackOverflow { .. } | Fault::Panic(_) | Fault::Killed(_) | Fault::Exit(_) => {
                Self::Re
            }
        }
    }
}

/// The error for a compiler, a generator or a checker that fails. Its words are in `view::cause`.
#[derive(Debug)]
pub struct ToolFault {
    pub fault: Fault,
    /// What the tool printed that may explain it.
    pub said: String,
}

impl From<Fault> for ToolFault {
    fn from(fault: Fault) -> Self {
        Self { fault, said: String::new() }
    }
}

impl std::error::Error for ToolFault {}
