//! Results for people and for programs.

mod exhibit;
mod failure;
pub mod json;
pub mod junit;
mod progress;
pub mod table;

pub use exhibit::Exhibit;
pub use failure::{describe_failure, failures};
pub use progress::Progress;

use crate::suite::Row;

pub struct Report<'a> {
    pub rows: Vec<Row<'a>>,
    /// Problems that could not be judged, with the reason. Each counts as one failure.
    pub errors: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

impl Report<'_> {
    pub fn passed(&self) -> usize {
        self.rows.iter().map(|row| row.judgements.len() - row.failures().count()).sum()
    }

    pub fn failed(&self) -> usize {
        let failed = |row: &Row<'_>| row.failures().count() + row.unmet_declaration().iter().len();
        self.rows.iter().map(failed).sum::<usize>() + self.errors.len()
    }

    pub fn has_bad_data(&self) -> bool {
        let mut judgements = self.rows.iter().flat_map(|row| &row.judgements);
        !self.errors.is_empty() || judgements.any(|judgement| judgement.bad_input)
    }
}
