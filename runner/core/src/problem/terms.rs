//! A single case's own limits, score and subtask, which Luogu's `config.yml` gives.

use std::collections::BTreeMap;
use std::time::Duration;

use exec::Limits;

/// Luogu's name for the file comes first. Windows hides the `.txt` that Notepad adds.
pub const TERMS_FILES: [&str; 3] = ["config.yml", "config.yaml", "config.yml.txt"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    pub time_limit_ms: Option<u32>,
    pub memory_limit_kb: Option<u32>,
    pub score: Option<f64>,
    pub subtask: Option<u32>,
}

pub type TermsByCase = BTreeMap<String, Terms>;

impl Terms {
    pub fn apply(self, limits: Limits) -> Limits {
        let time = self.time_limit_ms.map_or(limits.time, |ms| Duration::from_millis(ms.into()));
        let memory_bytes =
            self.memory_limit_kb.map_or(limits.memory_bytes, |kb| u64::from(kb) << 10);
        Limits { time, memory_bytes, ..limits }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            time_limit_ms: self.time_limit_ms.or(other.time_limit_ms),
            memory_limit_kb: self.memory_limit_kb.or(other.memory_limit_kb),
            score: self.score.or(other.score),
            subtask: self.subtask.or(other.subtask),
        }
    }
}
