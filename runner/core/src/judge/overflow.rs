//! Judges let integers wrap, where solutions here panic. So after such a panic, in any thread, the
//! case is judged again with a program that wraps.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use exec::{Launcher, Limits, Outcome, Panic, Program, parallel};
use itertools::Itertools;
use messages::message;

use super::{Judge, Judgement, Overflow, Report, Row, Submission};
use crate::build::{Profile, Target, build, build_one};
use crate::files::slashed;
use crate::problem::Case;

impl Overflow {
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let panic = outcome.first_panic().filter(Panic::would_wrap)?;
        Some(Self { panic, wrapped: None })
    }
}

impl Judge {
    /// The line of the solution that overflows. The panic may name one in `sum`, `pow` or another
    /// of Rust's functions.
    pub fn locate_overflow(&self, approach: &str, input: &Path, panic: &Panic) -> Result<String> {
        let place = Path::new(&panic.place);
        let is_own = !place.has_root() && !place.starts_with("library");
        let (Some(problem), false) = (&self.problem, is_own) else {
            return Ok(panic.place.clone());
        };
        let Ok(solver) = build_one(problem, Target::Solver, Profile::Traced)? else {
            return Ok(panic.place.clone());
        };
        // A short backtrace gives paths from the current folder, which may be the problem's.
        let program = problem.program(&solver, approach).with_variable("RUST_BACKTRACE", "full");
        let run =
            self.execute(&mut Launcher::start()?, &program, &self.open(input)?.path, Limits::TOOL)?;
        let folder = format!("problems/{}/", problem.name);
        let backtrace = slashed(&run.outcome.stderr);
        let own = backtrace.lines().find_map(|line| Some(&line[line.find(&folder)?..]));
        Ok(own.unwrap_or(&panic.place).into())
    }
}

impl Report {
    pub(super) fn judge_with_wrapping(&mut self, jobs: usize) -> Result<()> {
        let overflows = |row: &Row<'_>| {
            row.submission.checks_overflow && row.results().any(|(_, it)| it.overflow.is_some())
        };
        let problems =
            self.rows().filter(overflows).flat_map(|row| row.suite.judge.problem.clone());
        let problems = problems.unique_by(|problem| problem.name.clone()).collect_vec();
        let targets = problems.iter().map(|problem| (&**problem, Target::Solver)).collect_vec();
        let solvers = build(&targets, Profile::Wrapping)?.programs;
        for (problem, solver) in problems.iter().zip(solvers) {
            let suite = self.suites.iter_mut().find(|suite| suite.name == problem.name);
            let (Some(suite), Ok(solver)) = (suite, solver) else { continue };
            for submission in &mut suite.submissions {
                let wrapping = problem.program(&solver, &submission.approach);
                suite.judge.judge_overflows_again(&suite.cases, submission, wrapping, jobs)?;
            }
        }
        Ok(())
    }
}

impl Judge {
    /// The run with wrapping gives the verdict, as it does on the judge.
    fn judge_overflows_again(
        &self,
        cases: &[Case],
        submission: &mut Submission,
        wrapping: Program,
        jobs: usize,
    ) -> Result<()> {
        let panic_at =
            |index: usize| Some(submission.judgements[index].as_ref()?.overflow.clone()?.panic);
        let panics =
            (0..cases.len()).filter_map(|index| Some((index, panic_at(index)?))).collect_vec();
        let activity = message!(running.judging).text();
        let all_wrapped = parallel::map(activity, &panics, jobs, |launcher, (index, _)| {
            Ok(self.run(launcher, &wrapping, &cases[*index]).ok())
        })?;
        if !panics.is_empty() {
            submission.program = Ok(wrapping);
        }
        // Tracing takes a run, so cases with the same panic share one.
        let mut places: HashMap<Panic, String> = HashMap::new();
        for ((index, panic), wrapped) in panics.into_iter().zip(all_wrapped) {
            if !places.contains_key(&panic) {
                let place =
                    self.locate_overflow(&submission.approach, &cases[index].input, &panic)?;
                places.insert(panic.clone(), place);
            }
            let panic = Panic { place: places[&panic].clone(), ..panic };
            let overflow =
                Some(Overflow { panic, wrapped: wrapped.as_ref().map(Judgement::verdict) });
            let judgement = wrapped.or(submission.judgements[index].take());
            submission.judgements[index] = judgement.map(|it| Judgement { overflow, ..it });
        }
        Ok(())
    }
}
