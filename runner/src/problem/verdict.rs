//! The verdicts.

use std::fmt;

use exec::FaultKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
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

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Unsure)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{self:?}").to_uppercase())
    }
}

impl From<FaultKind> for Verdict {
    fn from(kind: FaultKind) -> Self {
        match kind {
            FaultKind::Time => Self::Tle,
            FaultKind::Memory => Self::Mle,
            FaultKind::Output => Self::Ole,
            FaultKind::Crash => Self::Re,
        }
    }
}
