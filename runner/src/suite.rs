//! Judges many programs on many cases, in parallel.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::judge::{Judge, Judgement};
use crate::parallel;
use crate::terminal::{shell_word, short_path};
use crate::verdict::Verdict;
use crate::workspace::Problem;
use crate::workspace::cases::Case;

/// One problem's cases, and what is to be judged on them.
pub struct Suite<'a> {
    pub name: String,
    pub judge: Judge<'a>,
    pub cases: Vec<Case>,
    /// These are the problem's stored cases, so a declared failure has to occur on one of them.
    pub is_stored: bool,
    pub subjects: Vec<Subject>,
}

pub struct Subject {
    pub approach: String,
    /// The command, or the compiler's message.
    pub program: Result<Vec<OsString>, String>,
    /// The verdict of an approach that is wrong on purpose.
    pub declared: Option<Verdict>,
    /// The command that the user types to run it.
    pub typed_command: String,
}

impl Subject {
    /// An approach of the binary that cargo built for `problem`.
    pub fn approach(problem: &Problem, approach: &str, binary: &Result<PathBuf, String>) -> Self {
        let arguments =
            problem.selector(approach).map(|name| format!(" -- {name}")).unwrap_or_default();
        Self {
            approach: approach.to_owned(),
            program: binary.clone().map(|binary| problem.command(&binary, approach)),
            declared: problem.config.expect.get(approach).copied(),
            typed_command: format!("cargo run -p {}{arguments}", shell_word(problem.package())),
        }
    }

    pub fn repeat_command(&self, input: &Path) -> String {
        format!("{} < {}", self.typed_command, shell_word(&short_path(input)))
    }

    pub fn is_expected(&self, judgement: &Judgement) -> bool {
        judgement.verdict == Verdict::Ac
            || (self.declared == Some(judgement.verdict) && !judgement.bad_input)
    }
}

/// One subject's judgements, in the order of the suite's cases.
pub struct Row<'a> {
    pub suite: &'a Suite<'a>,
    pub subject: &'a Subject,
    pub judgements: Vec<Judgement>,
}

impl Row<'_> {
    pub fn results(&self) -> impl Iterator<Item = (&Case, &Judgement)> {
        self.suite.cases.iter().zip(&self.judgements)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Case, &Judgement)> {
        self.results().filter(|(_, judgement)| !self.subject.is_expected(judgement))
    }

    /// The complaint, if a declared verdict never occurred.
    pub fn unmet_declaration(&self) -> Option<String> {
        let declared = self.subject.declared.filter(|_| self.suite.is_stored)?;
        let is_settled =
            |judgement: &Judgement| [declared, Verdict::Ce].contains(&judgement.verdict);
        (!self.judgements.iter().any(is_settled))
            .then(|| format!("problem.toml expects {declared}, but no case gave it"))
    }
}

pub fn run<'a>(suites: &'a [Suite<'a>], jobs: usize) -> Result<Vec<Row<'a>>> {
    let subjects =
        || suites.iter().flat_map(|suite| suite.subjects.iter().map(move |s| (suite, s)));
    let tasks: Vec<(&Suite<'_>, &Subject, &Case)> = subjects()
        .flat_map(|(suite, subject)| suite.cases.iter().map(move |case| (suite, subject, case)))
        .collect();
    let judgements = parallel::map("judging", &tasks, jobs, |launcher, (suite, subject, case)| {
        match &subject.program {
            Ok(command) => suite.judge.judge(launcher, command, case),
            Err(message) => Ok(Judgement::bare(Verdict::Ce, message.clone())),
        }
    });
    let mut judgements = judgements?.into_iter();
    let row = |(suite, subject): (&'a Suite<'a>, &'a Subject)| Row {
        suite,
        subject,
        judgements: judgements.by_ref().take(suite.cases.len()).collect(),
    };
    Ok(subjects().map(row).collect())
}
