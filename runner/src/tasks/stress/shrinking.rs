//! Takes smaller and smaller inputs, for as long as they fail in the same way.

use anyhow::Result;

use super::{Failure, Finding, Recipe, Stress};
use crate::exec::Launcher;
use crate::exec::progress::Progress;
use crate::problem::Verdict;

/// The effort is counted and not timed, so that a seed always gives the same result.
const EFFORT: usize = 4000;
/// A run to the time limit takes as long as hundreds of others.
const EFFORT_OF_A_TIMEOUT: usize = 800;
const BYTES_PER_EFFORT: usize = 4096;

impl Stress {
    pub fn shrink(&self, recipe: Recipe, mut failure: Failure) -> Result<Failure> {
        let (launcher, _progress) = (&mut Launcher::start()?, Progress::start("shrinking", 0));
        let mut steps = Vec::new();
        // After a success the search goes on from the same index, since earlier ones have just failed.
        // It ends after a whole pass with no success.
        let (mut next, mut is_new_pass, mut effort) = (0, true, 0);
        while effort < EFFORT {
            let Some((input, index)) =
                self.generator.make(launcher, recipe, &[&steps[..], &[next]].concat())?
            else {
                if is_new_pass {
                    break;
                }
                (next, is_new_pass) = (0, true);
                continue;
            };
            effort += 1 + input.len() / BYTES_PER_EFFORT;
            next = index + 1;
            match self.attempt(launcher, &input, Some(failure.submission))? {
                Finding::Failure(smaller) => {
                    if smaller.judgement.verdict == Verdict::Tle {
                        effort += EFFORT_OF_A_TIMEOUT;
                    }
                    if smaller.judgement.verdict == failure.judgement.verdict {
                        failure = *smaller;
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
}
