//! Looks for an input on which an approach and the oracle disagree, and makes it small.

mod generator;
mod search;
mod shrinking;

use std::ffi::OsString;

use anyhow::{Result, bail};

use crate::cleanup::scratch_file;
use crate::judge::{Judge, Judgement};
use crate::process::{Invocation, Launcher, Limits};
use crate::terminal::clip;
use crate::verdict::{Verdict, abnormal_end};
use crate::workspace::cases::Case;
pub use generator::{Generator, Recipe};
pub use search::{Search, search};
pub use shrinking::shrink;

/// A brute force may take this many times the problem's limit.
const ORACLE_PATIENCE: u32 = 2;

pub struct Comparison<'a> {
    pub judge: Judge<'a>,
    pub oracle: &'a [OsString],
}

/// What came of one input.
pub enum Finding {
    Agreement,
    /// The oracle ran out of time or memory, so there is no answer to compare with.
    TooLarge,
    /// The problem's rules refused it, or the oracle crashed on it.
    Invalid(String),
    Failure(Failure),
}

pub struct Failure {
    /// Which of the programs failed.
    pub program: usize,
    pub judgement: Judgement,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Comparison<'_> {
    pub fn try_input(
        &self,
        launcher: &mut Launcher,
        input: Vec<u8>,
        programs: &[&[OsString]],
    ) -> Result<Finding> {
        let input_file = scratch_file(&input[..])?;
        let limits = Limits { time: self.judge.limits.time * ORACLE_PATIENCE, ..Limits::TOOL };
        let stdin = Some(input_file.path());
        let (outcome, stdout) =
            launcher.run(&Invocation { command: self.oracle, stdin, folder: None, limits })?;
        if let Some(cause) = self.judge.refusal(outcome.end, &outcome.stderr) {
            return Ok(Finding::Invalid(format!("the problem refuses a generated input: {cause}")));
        }
        match abnormal_end(&outcome, limits) {
            Some((Verdict::Tle | Verdict::Mle, _)) => return Ok(Finding::TooLarge),
            Some((_, reason)) => {
                return Ok(Finding::Invalid(format!("the oracle fails: {reason}")));
            }
            None => {}
        }
        let answer = stdout.to_vec()?;
        let answer_file = scratch_file(&answer[..])?;
        let case = Case {
            name: String::new(),
            input: input_file.path().into(),
            answer: answer_file.path().into(),
        };
        for (program, command) in programs.iter().enumerate() {
            let judgement = self.judge.judge(launcher, command, &case)?;
            if judgement.verdict != Verdict::Ac {
                return Ok(Finding::Failure(Failure { program, judgement, input, answer }));
            }
        }
        Ok(Finding::Agreement)
    }

    /// Like [`Self::try_input`], where the generator is to blame for an invalid input.
    pub fn try_generated(
        &self,
        launcher: &mut Launcher,
        input: Vec<u8>,
        programs: &[&[OsString]],
    ) -> Result<Finding> {
        let start = clip(&String::from_utf8_lossy(&input[..input.len().min(2000)]), 400);
        match self.try_input(launcher, input, programs)? {
            Finding::Invalid(cause) => bail!("{cause}\nThe input was:\n{start}"),
            finding => Ok(finding),
        }
    }
}
