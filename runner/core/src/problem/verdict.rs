//! The verdicts, and the failure of a program that gets none.

use std::fmt;

use exec::Fault;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    /// It differs from the stored answer, in a problem that has several. Neither passed nor failed.
    Unsure,
}

/// In the order of the variants.
const NAMES: [&str; 8] = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "UNSURE"];

impl Verdict {
    const ALL: [Self; 8] =
        [Self::Ac, Self::Wa, Self::Tle, Self::Mle, Self::Ole, Self::Re, Self::Ce, Self::Unsure];

    fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Unsure)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Verdict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        keys::variant(deserializer, &NAMES).map(|index| Self::ALL[index])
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
