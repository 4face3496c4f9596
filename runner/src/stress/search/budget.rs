//! Work: what a search spends in place of time.
//!
//! Work is counted from things that are the same in every run: the cells of an input, the processes
//! that are started, and the steps of a solution. So a seed repeats a search, however busy the
//! machine is. The prices were set so that a unit is about a nanosecond on two quiet cores.

use std::time::Duration;

pub type Work = u64;

pub const MICROSECOND: Work = 1000;
pub const MILLISECOND: Work = 1000 * MICROSECOND;
/// A step of a solution. That of a tight loop takes less, and one that waits for memory takes more.
pub const STEP: Work = 6;

/// What one program costs.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Price {
    /// A start of a process that takes many inputs.
    pub start: Work,
    /// Each input, with its process if it has one of its own.
    pub input: Work,
    pub cell: Work,
}

impl Price {
    pub fn of(&self, cells: usize) -> Work {
        self.input + self.cell * cells as Work
    }
}

/// What a part of a search may spend. The default has no limit.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub work: Option<Work>,
    /// Of the programs that are run. Where work is counted, ordinary ones never need it all.
    pub time: Option<Duration>,
}

impl Budget {
    pub fn divided_by(self, parts: usize) -> Self {
        Self {
            work: self.work.map(|work| work / parts as Work),
            time: self.time.map(|time| time / parts as u32),
        }
    }
}
