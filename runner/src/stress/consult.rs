//! The oracle outside a search: tried on the samples, or asked about one input.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use exec::{Launcher, Limits};
use messages::{Message, message, say};

use super::oracle::Oracle;
use super::oracles::{Oracles, Testimony};
use super::report::{SetAside, Unfit};
use super::samples::{self, Sample, calls_in};
use crate::judge::{Batch, Judge};
use crate::problem::{Identity, Problem, ToolFault};

const NO_FITTING_ANSWER: Message = message!(tools.no_fitting_answer);

pub struct Consultation {
    pub set_aside: Vec<SetAside>,
    /// `None` if the problem has no oracle that passes the samples.
    pub answer: Option<(Identity, Result<String>)>,
    /// A reference that gives another answer, where no vote decides between them.
    pub disputed_by: Option<Identity>,
}

/// The same, with its checker and its interactor built.
pub fn with_tools(mut judge: Judge) -> Result<Judge> {
    if let Some(cause) = Judge::build_tools([&mut judge].into_iter())?.remove(0) {
        bail!(cause);
    }
    Ok(judge)
}

/// A dialogue has no answer, and the random results of a class's calls share nothing.
pub fn can_compare(judge: &Judge) -> bool {
    let is_design = matches!(judge.signature(), Some(notation::Signature::Design { .. }));
    judge.interactor.is_none() && !(is_design && judge.compares_in_part())
}

/// Gives how many stored cases it has been tried on.
pub fn try_oracle_file(problem: &Arc<Problem>, file: &Path) -> Result<Result<usize, SetAside>> {
    let judge = with_tools(Judge::of(problem)?)?;
    let samples = samples::of(problem, &judge)?;
    let identity = Identity::File(file.into());
    let tried = try_oracle(problem, &judge, &samples, identity.clone())?;
    Ok(tried.map_err(|unfit| SetAside::Oracle(identity, unfit)))
}

/// Gives how many of the `samples` it passes.
pub fn try_oracle(
    problem: &Problem,
    judge: &Judge,
    samples: &[Sample],
    identity: Identity,
) -> Result<Result<usize, Unfit>> {
    Ok(Oracles::new(problem, judge, samples).tried(identity)?.map(|oracle| oracle.passed))
}

/// `input` is exact text, or for LeetCode any form that an example may have.
pub fn ask_oracle(problem: &Arc<Problem>, input: &str) -> Result<Consultation> {
    let judge = with_tools(Judge::of(problem)?)?;
    let calls = calls_in(judge.signature(), input);
    let calls = calls.map_err(|cause| anyhow!(say!(verdict.bad_input, cause)))?;
    let samples = samples::of(problem, &judge)?;
    let mut oracles = Oracles::new(problem, &judge, &samples);
    oracles.take_next()?;
    let testimony = oracles.ask(&calls.concat())?;
    let disputed_by = match &testimony {
        Testimony::Disputed(reference) => Some(reference.clone()),
        _ => None,
    };
    let answer = oracles.in_use.map(|oracle| {
        let answer = match testimony {
            Testimony::Answer(answer) => Ok(answer),
            // This run has more time, and tells why there is no answer.
            _ => calls.iter().map(|call| answer(&oracle, &judge, call)).collect(),
        };
        (oracle.identity, answer)
    });
    Ok(Consultation { set_aside: oracles.set_aside, answer, disputed_by })
}

fn answer(oracle: &Oracle, judge: &Judge, call: &str) -> Result<String> {
    let Batch { answers, outcome, .. } =
        oracle.solver.answer(&mut Launcher::start()?, &[call], oracle.limits(Limits::TOOL.time))?;
    if let Some(answer) = answers.first() {
        return oracle.fitting(judge, answer).context(NO_FITTING_ANSWER);
    }
    let fault = outcome.fault().context(NO_FITTING_ANSWER)?;
    // What a stranger's program prints when it fails may quote its code.
    if oracle.identity.is_a_strangers() {
        bail!(say!(tools.fails_on_input));
    }
    let said = outcome.stderr.trim().lines().last().unwrap_or_default().into();
    bail!(ToolFault { fault, said })
}
