//! Loads the problem that the user means.

use std::sync::Arc;

use anyhow::{Result, bail};
use messages::say;

use super::{Problem, Workspace};
use crate::text::listing;

impl Workspace {
    /// The problem that is named, or whose folder is the current one, or the only one there is.
    pub fn chosen_problem(&self, typed: Option<&str>) -> Result<Arc<Problem>> {
        let names = match typed.map(String::from).or_else(|| self.current_problem()) {
            Some(typed) => self.find_problems(&typed)?,
            None => self.problem_names()?,
        };
        match (&names[..], typed) {
            ([name], _) => Problem::load(self, name).map(Arc::new),
            (_, Some(contest)) => {
                bail!(say!(problem.is_a_contest, contest, names = listing(&names)))
            }
            (_, None) => bail!(say!(problem.name_a_problem)),
        }
    }

    pub fn problem(&self, name: &str) -> Result<Arc<Problem>> {
        self.chosen_problem(Some(name))
    }
}
