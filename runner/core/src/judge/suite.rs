//! Judges many programs on many cases, in parallel.

use std::iter::repeat;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use exec::{Launcher, parallel};
use itertools::Itertools;
use messages::{message, say};

use super::{Cause, Judge, Judgement, Staleness};
use crate::build::Built;
use crate::problem::{Archive, Case, Problem, Verdict};
use crate::text::{explained, shell_word};

#[derive(Default)]
pub struct Report {
    pub suites: Vec<Suite>,
    /// What kept a problem or one of its cases from being judged, with the reason. Each counts as one failure.
    pub errors: Vec<(String, String)>,
    /// About the files. What a judgement has to add is worded by `view`.
    pub warnings: Vec<String>,
    /// What the user should know about the build.
    pub notes: Vec<String>,
    pub stale_cases: Vec<StaleCase>,
}

/// A stored finding of `judge stress` that was left out, or got a new answer.
pub struct StaleCase {
    pub input: PathBuf,
    pub why: Staleness,
}

/// One problem's cases, and what is judged on them.
pub struct Suite {
    pub name: String,
    pub judge: Judge,
    pub cases: Vec<Case>,
    /// These are the problem's stored cases, so a declared failure has to occur on one of them.
    pub is_stored: bool,
    /// Only some of the cases were asked for.
    pub is_part: bool,
    /// The zip that the cases are from.
    pub archive: Option<Arc<Archive>>,
    pub submissions: Vec<Submission>,
}

impl Suite {
    pub fn new(name: &str, judge: Judge, cases: Vec<Case>) -> Self {
        Self {
            name: name.into(),
            judge,
            cases,
            is_stored: false,
            is_part: false,
            archive: None,
            submissions: Vec::new(),
        }
    }
}

pub struct Submission {
    pub approach: String,
    pub program: Built,
    /// The verdict of an approach that is wrong on purpose.
    pub declared: Option<Verdict>,
    /// The command that the user types to run it.
    pub typed_command: String,
    /// In the order of the suite's cases, once they are judged. A broken case has none.
    pub judgements: Vec<Option<Judgement>>,
    /// An overflow panics in this program, where the judge's would wrap.
    pub checks_overflow: bool,
}

impl Submission {
    pub fn new(problem: &Problem, approach: &str, program: Built) -> Self {
        let arguments =
            problem.selector(approach).map(|name| format!(" -- {name}")).unwrap_or_default();
        let typed_command = format!("cargo run -p {}{arguments}", shell_word(problem.package()));
        let declared = problem.config.expect.get(approach).copied();
        Self { declared, typed_command, ..Self::of_command(approach, program) }
    }

    /// For a program outside any workspace.
    pub fn of_command(command: &str, program: Built) -> Self {
        Self {
            approach: command.into(),
            program,
            declared: None,
            typed_command: command.into(),
            judgements: Vec::new(),
            checks_overflow: false,
        }
    }

    pub fn is_expected(&self, judgement: &Judgement) -> bool {
        !judgement.verdict().is_failure()
            || (self.declared.is_some_and(|it| judgement.counts_as(it))
                && judgement.refusal().is_none())
    }
}

/// A submission with its suite: one line of the verdict table.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub suite: &'a Suite,
    pub submission: &'a Submission,
}

impl<'a> Row<'a> {
    pub fn results(self) -> impl Iterator<Item = (&'a Case, &'a Judgement)> {
        let results = self.suite.cases.iter().zip(&self.submission.judgements);
        results.filter_map(|(case, judgement)| Some((case, judgement.as_ref()?)))
    }

    pub fn failures(self) -> impl Iterator<Item = (&'a Case, &'a Judgement)> {
        self.results().filter(move |(_, judgement)| !self.submission.is_expected(judgement))
    }

    pub fn is_complete(self) -> bool {
        self.submission.judgements.iter().all(Option::is_some)
    }

    /// The complaint, if a declared verdict never occurred.
    pub fn unmet_declaration(self) -> Option<String> {
        let declared = self.submission.declared?;
        if !self.suite.is_stored || self.suite.is_part || !self.is_complete() {
            return None;
        }
        let is_settled = self.results().any(|(_, judgement)| {
            judgement.counts_as(declared) || judgement.verdict() == Verdict::Ce
        });
        (!is_settled).then(|| say!(verdict.unmet_declaration, declared))
    }
}

impl Report {
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.suites.iter().flat_map(|suite| {
            suite.submissions.iter().map(move |submission| Row { suite, submission })
        })
    }

    fn judgements(&self) -> impl Iterator<Item = &Judgement> {
        self.rows().flat_map(Row::results).map(|(_, judgement)| judgement)
    }

    /// Judges each case in a process of its own.
    pub fn judge_apart(&mut self, jobs: usize) -> Result<()> {
        for notice in self.suites.iter().flat_map(|suite| suite.judge.tool_notices()) {
            if !self.notes.contains(&notice) {
                self.notes.push(notice);
            }
        }
        let faults = Judge::build_tools(self.suites.iter_mut().map(|suite| &mut suite.judge))?;
        let mut faults = faults.into_iter();
        self.suites.retain(|suite| {
            let fault = faults.next().flatten();
            fault.map(|cause| self.errors.push((suite.name.clone(), cause))).is_none()
        });
        let tasks = self.rows().flat_map(|row| repeat(row).zip(&row.suite.cases)).collect_vec();
        let judge = |launcher: &mut Launcher, &(row, case): &(Row<'_>, &Case)| {
            Ok(match &row.submission.program {
                Ok(program) => row.suite.judge.run(launcher, program, case),
                Err(message) => Ok(Cause::Compiler(message.clone()).into()),
            })
        };
        let activity = message!(running.judging).text();
        let mut judgements = parallel::map(activity, &tasks, jobs, judge)?.into_iter();
        for Suite { name, cases, submissions, .. } in &mut self.suites {
            for submission in submissions {
                let mut blame = |error| self.errors.push((name.clone(), explained(&error)));
                let own = judgements.by_ref().take(cases.len());
                submission.judgements = own.map(|result| result.map_err(&mut blame).ok()).collect();
            }
        }
        self.errors = self.errors.drain(..).unique().collect();
        self.judge_with_wrapping(jobs)
    }

    /// Fills in every submission's judgements.
    pub fn judge(&mut self, jobs: usize) -> Result<()> {
        self.judge_apart(jobs)?;
        self.judge_in_one_process(jobs)
    }

    pub fn passed(&self) -> usize {
        let expected = |row: Row<'_>| row.results().count() - row.failures().count();
        self.rows().map(expected).sum::<usize>() - self.unsure()
    }

    pub fn unsure(&self) -> usize {
        self.judgements().filter(|it| it.verdict() == Verdict::Unsure).count()
    }

    pub fn failed(&self) -> usize {
        let failed = |row: Row<'_>| row.failures().count() + row.unmet_declaration().iter().len();
        self.rows().map(failed).sum::<usize>() + self.errors.len()
    }

    /// Nothing failed, and yet no answer was found right: each is UNSURE, or was left out.
    pub fn confirms_nothing(&self) -> bool {
        let has_no_say = self.unsure() > 0 || !self.stale_cases.is_empty();
        let confirms = |it: &Judgement| it.is_checked && it.verdict() != Verdict::Unsure;
        has_no_say && self.failed() == 0 && !self.judgements().any(confirms)
    }

    pub fn has_bad_data(&self) -> bool {
        !self.errors.is_empty() || self.judgements().any(|it| it.refusal().is_some())
    }
}
