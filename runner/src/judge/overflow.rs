//! Judges let integers wrap, where solutions here panic. So after such a panic, the case is judged
//! again with a program that wraps.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use exec::{Launcher, Limits, parallel};
use itertools::Itertools;

use super::{Judge, Judgement, Report, Row};
use crate::build::{Profile, Target, build, build_one};

impl Judgement {
    /// Where an integer overflowed, and Rust's words for it.
    pub fn overflow(&self) -> Option<(&str, &str)> {
        let (place, rest) = self.reason.strip_prefix("panicked at ")?.split_once(": ")?;
        let end = rest.find(" with overflow").filter(|_| rest.starts_with("attempt to "))?;
        // These two panic on the judge as well.
        let wraps = !rest.contains("divide") && !rest.contains("remainder");
        wraps.then_some((place, &rest[..end + " with overflow".len()]))
    }
}

impl Judge {
    /// Puts the solution's own line in place of one in `sum`, `pow` or another of Rust's functions.
    pub fn locate_overflow(
        &self,
        approach: &str,
        input: &Path,
        judgement: &mut Judgement,
    ) -> Result<()> {
        let is_foreign = |(place, _): &(&str, &str)| {
            Path::new(place).is_absolute() || place.starts_with("library/")
        };
        let (Some(problem), Some((place, _))) =
            (&self.problem, judgement.overflow().filter(is_foreign))
        else {
            return Ok(());
        };
        let Ok(solver) = build_one(problem, Target::Solver, Profile::Traced)? else {
            return Ok(());
        };
        // A short backtrace gives paths from the current folder, which may be the problem's.
        let program = problem.program(&solver, approach).with_variable("RUST_BACKTRACE", "full");
        let run =
            self.execute(&mut Launcher::start()?, &program, &self.open(input)?.path, Limits::TOOL)?;
        let folder = format!("problems/{}/", problem.name);
        if let Some(own) =
            run.outcome.stderr.lines().find_map(|line| Some(&line[line.find(&folder)?..]))
        {
            judgement.reason = judgement.reason.replacen(place, own, 1);
        }
        Ok(())
    }
}

impl Report {
    pub(super) fn judge_with_wrapping(&mut self, jobs: usize) -> Result<()> {
        let overflows =
            |row: &Row<'_>| row.results().any(|(_, judgement)| judgement.overflow().is_some());
        let rows = self.rows().filter(|row| row.submission.checks_overflow && overflows(row));
        let problems = rows
            .flat_map(|row| row.suite.judge.problem.clone())
            .unique_by(|it| it.name.clone())
            .collect_vec();
        let targets = problems.iter().map(|problem| (&**problem, Target::Solver)).collect_vec();
        for (problem, solver) in
            problems.iter().zip(build(&targets, Profile::Wrapping, jobs)?.programs)
        {
            let suite = self.suites.iter_mut().find(|suite| suite.name == problem.name);
            let (Some(suite), Ok(solver)) = (suite, solver) else { continue };
            for submission in &mut suite.submissions {
                let program = problem.program(&solver, &submission.approach);
                let results = suite.cases.iter().zip(&mut submission.judgements);
                let results =
                    results.filter_map(|(case, judgement)| Some((case, judgement.as_mut()?)));
                let (cases, panics): (Vec<_>, Vec<_>) =
                    results.filter(|(_, it)| it.overflow().is_some()).unzip();
                let wrapped = parallel::map("judging", &cases, jobs, |launcher, case| {
                    Ok(suite.judge.run(launcher, &program, case).ok())
                })?;
                // Tracing takes a run, so cases that panic in the same words share one.
                let mut located = HashMap::new();
                for ((case, panic), wrapped) in cases.iter().zip(panics).zip(wrapped) {
                    let reason = panic.reason.clone();
                    match located.get(&reason) {
                        Some(known) => panic.reason.clone_from(known),
                        None => {
                            suite.judge.locate_overflow(&submission.approach, &case.input, panic)?
                        }
                    }
                    located.insert(reason, panic.reason.clone());
                    wrapped.into_iter().for_each(|wrapped| settle(panic, wrapped));
                }
                if !cases.is_empty() {
                    submission.program = Ok(program);
                }
            }
        }
        Ok(())
    }
}

fn settle(panic: &mut Judgement, wrapped: Judgement) {
    if wrapped.verdict.is_failure() {
        panic.reason += &format!(". With the judge's wrapping, it is {}", wrapped.verdict);
    } else if let Some((place, what)) = panic.overflow() {
        let warning = format!(
            "{place}: {what}. The judge lets it wrap, and the answer is then right; `wrapping_*` says so in code"
        );
        *panic = Judgement { warning: Some(warning), ..wrapped };
    }
}
