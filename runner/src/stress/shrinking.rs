//! Takes smaller and smaller inputs, for as long as they fail in the same way.

use std::ffi::OsString;

use anyhow::Result;

use super::{Comparison, Failure, Finding, Generator, Recipe};
use crate::process::Launcher;
use crate::report::Progress;
use crate::verdict::Verdict;

/// The effort is counted and not timed, so that a seed always gives the same result.
const EFFORT: usize = 4000;
/// A run to the time limit takes as long as hundreds of others.
const EFFORT_OF_A_TIMEOUT: usize = 800;
const BYTES_PER_EFFORT: usize = 4096;

pub fn shrink(
    comparison: &Comparison<'_>,
    generator: &Generator,
    launcher: &mut Launcher,
    recipe: Recipe,
    program: &[OsString],
    mut failure: Failure,
) -> Result<Failure> {
    let _progress = Progress::waiting("shrinking");
    let mut steps = Vec::new();
    // After a success the search goes on from the same index, since earlier ones have just failed.
    // It ends after a whole pass with no success.
    let (mut next, mut is_new_pass, mut effort) = (0, true, 0);
    while effort < EFFORT {
        let Some((input, index)) =
            generator.shrink(launcher, recipe, &[&steps[..], &[next]].concat())?
        else {
            if is_new_pass {
                break;
            }
            (next, is_new_pass) = (0, true);
            continue;
        };
        effort += 1 + input.len() / BYTES_PER_EFFORT;
        next = index + 1;
        match comparison.try_input(launcher, input, &[program])? {
            Finding::Failure(smaller) => {
                if smaller.judgement.verdict == Verdict::Tle {
                    effort += EFFORT_OF_A_TIMEOUT;
                }
                if smaller.judgement.verdict == failure.judgement.verdict {
                    failure = Failure { program: failure.program, ..smaller };
                    steps.push(index);
                    (next, is_new_pass) = (index, false);
                }
            }
            Finding::TooLarge => effort += EFFORT_OF_A_TIMEOUT,
            Finding::Agreement | Finding::Invalid(_) => {}
        }
    }
    Ok(failure)
}
