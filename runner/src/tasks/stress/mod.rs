//! Looks for an input on which an approach and the oracle disagree, and makes it small.

mod generator;
mod search;
mod shrinking;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::build::Profile;
use crate::exec::{FaultKind, Launcher, Limits, Program};
use crate::files::scratch;
use crate::judge::{Judge, Judgement, Run, Submission, Suite};
use crate::problem::{Case, Problem, Verdict};
pub use generator::{Generator, Recipe};
pub use search::Search;

/// A brute force may take this many times the problem's limit.
const ORACLE_PATIENCE: u32 = 2;

pub struct Stress {
    /// It has the approaches that are tested, and no cases.
    pub suite: Suite,
    pub oracle: (String, Program),
    pub generator: Generator,
}

/// What came of one input.
enum Finding {
    Agreement,
    /// The oracle ran out of time or memory, so there is no answer to compare with.
    TooLarge,
    /// The problem's rules refused it, or the oracle crashed on it.
    Invalid(String),
    Failure(Box<Failure>),
}

pub struct Failure {
    /// Its index in the suite.
    pub submission: usize,
    pub judgement: Judgement,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Stress {
    /// The inner error is the compiler's message.
    pub fn prepare(problem: &Arc<Problem>, only: Option<&str>) -> Result<Result<Self, String>> {
        let only = only.map(|name| problem.approach(Some(name))).transpose()?;
        let (generator, solver) = match Generator::build(problem, Profile::Checked)? {
            (generator, Ok(solver)) => (generator, solver),
            (_, Err(message)) => return Ok(Err(message)),
        };
        let name = problem.name.clone();
        let oracle = problem.oracle().with_context(|| {
            format!(
                "{name} has no oracle. Write a plain, slow solution in the file that \
                 `judge new {name} --approach brute` makes, or set `oracle` in problem.toml"
            )
        })?;
        let mut approaches =
            only.map_or_else(|| problem.correct_approaches().collect(), |only| vec![only]);
        approaches.retain(|approach| *approach != oracle);
        ensure!(
            !approaches.is_empty(),
            "{oracle} is the oracle, and there is nothing else to test"
        );
        let submit = |approach: &str| {
            Submission::new(problem, approach, Ok(problem.program(&solver, approach)))
        };
        let submissions = approaches.into_iter().map(submit).collect();
        let suite = Suite { submissions, ..Suite::new(&name, Judge::of(problem)?, Vec::new()) };
        Ok(Ok(Self { suite, oracle: (oracle.into(), problem.program(&solver, oracle)), generator }))
    }

    /// Tries one submission on `input`, or all.
    fn attempt(
        &self,
        launcher: &mut Launcher,
        input: &[u8],
        only: Option<usize>,
    ) -> Result<Finding> {
        let (judge, input_file) = (&self.suite.judge, scratch::file(input)?);
        let limits = Limits { time: judge.limits.time * ORACLE_PATIENCE, ..Limits::TOOL };
        let Run { outcome, answers, .. } =
            judge.execute(launcher, &self.oracle.1, input_file.path(), limits)?;
        if let Some(fault) = outcome.fault() {
            return Ok(match (judge.refusal(&outcome), fault.kind) {
                (Some(cause), _) => {
                    Finding::Invalid(format!("the problem refuses a generated input: {cause}"))
                }
                (_, FaultKind::Time | FaultKind::Memory) => Finding::TooLarge,
                _ => Finding::Invalid(format!("the oracle fails: {}", fault.reason)),
            });
        }
        let answer = answers.map_or_else(|| launcher.stdout().to_vec(), std::fs::read)?;
        let answer_file = scratch::file(&answer)?;
        let files = [&input_file, &answer_file].map(|file| file.path().to_owned());
        let case = Case { name: String::new(), input: files[0].clone(), answer: files[1].clone() };
        let programs = self.suite.submissions.iter().flat_map(|submission| &submission.program);
        for (submission, program) in
            programs.enumerate().filter(|(index, _)| only.is_none_or(|only| only == *index))
        {
            let judgement = judge.run(launcher, program, &case)?;
            if judgement.verdict != Verdict::Ac {
                let failure = Failure { submission, judgement, input: input.into(), answer };
                return Ok(Finding::Failure(Box::new(failure)));
            }
        }
        Ok(Finding::Agreement)
    }
}
