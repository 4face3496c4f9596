//! `judge stress`.

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;

use super::{Status, print};
use crate::judge::Row;
use crate::problem::{Workspace, cases};
use crate::tasks::stress::{Search, Stress};
use crate::text::count;
use crate::view::failure;
use crate::view::layout::{BAD, GOOD, paint};

#[derive(Args)]
pub struct Options {
    problem: String,
    /// Test only this approach [default: all that are not wrong on purpose]
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "1000")]
    runs: NonZeroUsize,
    /// Repeat an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.problem(&options.problem)?;
    let stress = match Stress::prepare(&problem, options.approach.as_deref())? {
        Ok(stress) => stress,
        Err(message) => {
            print::tell(BAD, "CE", &format!("{} does not compile\n{message}", problem.name));
            return Ok(Status::Failed);
        }
    };
    let (suite, (oracle, _)) = (&stress.suite, &stress.oracle);
    let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let approaches = suite.submissions.iter().map(|tested| &tested.approach).join(", ");
    print::prose(&format!("{}: {approaches} against {oracle}, seed {seed}", suite.name));
    let (recipe, found) = match stress.search(options.runs.get(), seed)? {
        Search::Failed(recipe, found) => (recipe, found),
        Search::Passed { inputs, largest, beyond_oracle } => {
            if beyond_oracle > 0 {
                let left_out = count(beyond_oracle, "input");
                print::prose(&format!("{left_out} left out as too large for the oracle"));
            }
            let summary = format!("no failure on {}, up to size {largest}", count(inputs, "input"));
            print::lines(vec![paint(GOOD, summary)]);
            return Ok(Status::AsExpected);
        }
    };
    let (shape, verdict) = (&stress.generator.shapes[recipe.shape], found.judgement.verdict);
    print::prose(&format!("{verdict} on shape {shape:?} at size {}; shrinking it\n", recipe.size));
    let found = stress.shrink(recipe, *found)?;
    let (case, is_new) = cases::store(&problem.data_folder, "stress", &found.input, &found.answer)?;
    let row = Row { suite, submission: &suite.submissions[found.submission] };
    print::lines(failure::describe(row, &case, &found.judgement));
    print::stored(&case, is_new);
    Ok(Status::Failed)
}
