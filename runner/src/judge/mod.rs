//! Judges one program on one case. The result is plain data, which `view` draws.

mod checker;
mod comparison;
mod suite;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use compare::{Offsets, Tolerance};
use notation::Signature;
use notation::protocol::BAD_INPUT;
use tempfile::TempPath;

use crate::exec::{End, Launcher, Limits, Outcome, Program, Usage};
use crate::files::short_path;
use crate::problem::{Case, CaseFile, Cleaning, Config, Mode, Problem, Verdict};
pub use suite::{Report, Row, Submission, Suite};

/// Of the output of a program that did not end well, only this much is kept.
pub const OUTPUT_START_BYTES: u64 = 16 << 10;

/// How a problem's cases are judged.
pub struct Judge {
    /// `None` for a program outside any workspace.
    pub problem: Option<Arc<Problem>>,
    pub limits: Limits,
    pub mode: Mode,
    pub tolerance: Option<Tolerance>,
    pub checker: Option<Program>,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it failed, in a sentence; for CE, the compiler's message.
    pub reason: String,
    /// The problem's harness refused the input, so the case is wrong and not the solution.
    pub bad_input: bool,
    pub evidence: Option<Evidence>,
}

/// What a failed run left behind.
pub struct Evidence {
    pub output: TempPath,
    pub output_bytes: u64,
    pub stderr: String,
    /// Where a wrong answer first differs, if it was compared as text.
    pub offsets: Option<Offsets>,
}

impl Judgement {
    pub fn new(verdict: Verdict, reason: String) -> Self {
        Self { verdict, usage: Usage::default(), reason, bad_input: false, evidence: None }
    }
}

impl Judge {
    pub fn of(problem: &Arc<Problem>) -> Result<Self> {
        Self::new(Some(problem), &problem.config, &problem.data_folder)
    }

    /// A checker runs in `folder`.
    pub fn new(problem: Option<&Arc<Problem>>, config: &Config, folder: &Path) -> Result<Self> {
        let is_leetcode = problem.is_some_and(|problem| problem.is_leetcode());
        let checker = config.checker.as_deref().map(Program::parse).transpose()?;
        Ok(Self {
            problem: problem.cloned(),
            limits: config.limits(),
            mode: config.compare.unwrap_or(if is_leetcode { Mode::Json } else { Mode::Lines }),
            tolerance: config.float_tolerance.map(Tolerance::either),
            checker: checker.map(|checker| checker.in_folder(folder)),
        })
    }

    pub fn signature(&self) -> Option<&Signature> {
        self.problem.as_ref()?.signature()
    }

    pub fn open(&self, path: &Path) -> Result<CaseFile> {
        let is_text = self.problem.as_ref().is_some_and(|problem| !problem.is_leetcode());
        CaseFile::open(path, if is_text { Cleaning::PastedText } else { Cleaning::Encoding })
    }

    pub fn run(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        case: &Case,
    ) -> Result<Judgement> {
        let (input, answer) = (self.open(&case.input)?, self.open(&case.answer)?);
        let outcome = launcher.run(program, Some(&input.path), self.limits)?;
        let refusal = self.refusal(&outcome);
        let failed = |verdict, reason, output, offsets| {
            let (output_bytes, stderr) = (outcome.stdout_bytes, outcome.stderr.clone());
            let evidence = Some(Evidence { output, output_bytes, stderr, offsets });
            let bad_input = refusal.is_some();
            Ok(Judgement { verdict, usage: outcome.usage, reason, bad_input, evidence })
        };
        let place = || short_path(&case.answer);
        if let Some(fault) = outcome.fault() {
            let reason = refusal.map_or(fault.reason, |cause| format!("bad input: {cause}"));
            return failed(
                fault.kind.into(),
                reason,
                launcher.keep_stdout(OUTPUT_START_BYTES)?,
                None,
            );
        } else if self.checker.is_some() {
            let output = launcher.keep_stdout(u64::MAX)?;
            let objection = self.check(launcher, [&input.path, &output, &answer.path]);
            if let Some(reason) = objection.with_context(place)? {
                return failed(Verdict::Wa, reason, output, None);
            }
        } else if let Some(wrong) = self.compare(answer.span(), launcher.stdout()).transpose() {
            let (reason, offsets) = wrong.with_context(place)?;
            return failed(Verdict::Wa, reason, launcher.keep_stdout(u64::MAX)?, offsets);
        }
        Ok(Judgement { usage: outcome.usage, ..Judgement::new(Verdict::Ac, String::new()) })
    }

    /// Why the problem's harness refused its input, if it did.
    pub fn refusal<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        let last_line =
            outcome.stderr.lines().last().filter(|_| outcome.end == End::Exited(BAD_INPUT))?;
        last_line.strip_prefix(self.problem.as_ref()?.package())?.strip_prefix(": ")
    }
}
