//! Gives a finished run its judgement.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use exec::{End, Launcher, Outcome, Span, scratch};
use notation::protocol::{BAD_INPUT, REJECTED};

use super::{
    Cause, Evidence, Judge, Judgement, OUTPUT_START_BYTES, Overflow, Protocol, Refusal, Rejection,
    Run,
};
use crate::problem::{CaseFile, Verdict};

impl Judge {
    /// Judges one `answer` out of a [`Batch`](super::Batch).
    pub fn assess_answer(
        &self,
        launcher: &mut Launcher,
        outcome: Outcome,
        answer: &str,
        input: &CaseFile,
        expected: Option<&CaseFile>,
    ) -> Result<Judgement> {
        let answers = Some(scratch::file(answer.as_bytes())?.into_temp_path());
        self.assess(launcher, Run::new(outcome, answers), input, expected)
    }

    /// Whether `output` would pass on a case with this input and answer.
    pub fn accepts(
        &self,
        launcher: &mut Launcher,
        input: &str,
        answer: &str,
        output: &str,
    ) -> Result<bool> {
        if self.checker.is_none() || answer == output {
            return Ok(self.agrees(answer, output) || self.allows_both(answer, output));
        }
        Ok(self.rejection(launcher, input, answer, output)?.is_none())
    }

    /// Why the checker rejects `output`.
    pub fn rejection(
        &self,
        launcher: &mut Launcher,
        input: &str,
        answer: &str,
        output: &str,
    ) -> Result<Option<Rejection>> {
        let input = scratch::file(input.as_bytes())?;
        let output = scratch::file(output.as_bytes())?;
        let answer = CaseFile::holding(answer.as_bytes())?;
        self.check(launcher, input.path(), output.path(), Some(&answer))
    }

    pub(super) fn assess(
        &self,
        launcher: &mut Launcher,
        run: Run,
        input: &CaseFile,
        answer: Option<&CaseFile>,
    ) -> Result<Judgement> {
        let output_bytes = match &run.answers {
            Some(file) => file.metadata()?.len(),
            None => run.outcome.stdout_bytes,
        };
        let is_stdout_free = run.answers.is_some() && self.protocol == Protocol::Calls;
        let printed_bytes =
            run.outcome.stderr_bytes + if is_stdout_free { run.outcome.stdout_bytes } else { 0 };
        let mut cause = self.failure_to_answer(&run, output_bytes);
        let Run { outcome, answers: mut output, printed, .. } = run;
        let compare_file =
            |answer, file: &Path| self.compare(answer, Span::new(&File::open(file)?, output_bytes));
        if cause.is_none() && self.checker.is_some() {
            // The checker's own run would overwrite the launcher's stdout.
            let file = output.take().map_or_else(|| launcher.keep_stdout(u64::MAX), Ok)?;
            // An assistant's checker has no say on the expected answer itself.
            let is_expected = match answer.filter(|_| self.has_asked_checker()) {
                Some(answer) => compare_file(answer, &file)?.is_none(),
                None => false,
            };
            if !is_expected {
                cause = self.check(launcher, &input.path, &file, answer)?.map(Cause::Rejected);
                if self.has_asked_checker() && !self.several_answers && answer.is_some() {
                    cause.get_or_insert(Cause::OnlyAskedCheckerAccepts);
                }
            }
            output = Some(file);
        } else if cause.is_none()
            && !self.api().is_some_and(|api| api.is_random)
            && let Some(answer) = answer
        {
            cause = match &output {
                Some(file) => compare_file(answer, file)?,
                None => self.compare(answer, launcher.stdout())?,
            };
        }
        let mut judgement = Judgement {
            cause,
            usage: outcome.usage,
            is_checked: answer.is_some() || self.checks_alone(),
            overflow: Overflow::of(&outcome),
            printed,
            printed_bytes,
            ..Judgement::default()
        };
        if judgement.cause.is_some() || self.is_verbose {
            let is_shown_whole =
                self.is_verbose || matches!(judgement.verdict(), Verdict::Wa | Verdict::Unsure);
            let bytes = if is_shown_whole { u64::MAX } else { OUTPUT_START_BYTES };
            let output = output.map_or_else(|| launcher.keep_stdout(bytes), Ok)?;
            judgement.evidence = Some(Evidence::new(output, output_bytes, outcome.stderr));
        }
        Ok(judgement)
    }

    /// Why there is no output to compare.
    fn failure_to_answer(&self, run: &Run, output_bytes: u64) -> Option<Cause> {
        let Run { outcome, answers, missing_file, .. } = run;
        // A hidden API knows the secret, so it can tell that a solution is wrong.
        if self.api().is_some()
            && outcome.end == End::Exited(REJECTED)
            && let Some(words) = outcome.stderr.lines().last()
        {
            return Some(Cause::RejectedByApi(words.into()));
        }
        if answers.is_some() && output_bytes > self.limits.output_bytes {
            return Some(Cause::AnswerTooLong { limit_bytes: self.limits.output_bytes });
        }
        if let Some(fault) = outcome.fault() {
            return Some(self.refusal(outcome).map_or(Cause::Fault(fault), Cause::BadInput));
        }
        if let Some(name) = missing_file {
            return Some(Cause::NoOutputFile(name.clone()));
        }
        (self.protocol == Protocol::Calls && output_bytes == 0).then_some(Cause::NoAnswer)
    }

    /// Why the problem's harness refused its input, if it did.
    pub fn refusal(&self, outcome: &Outcome) -> Option<Refusal> {
        let End::Exited(BAD_INPUT) = outcome.end else { return None };
        read_refusal(outcome.stderr.lines().last()?, self.problem.as_ref()?.package())
    }
}

/// The harness of every release refuses with `PACKAGE: [line L[, column C]: ]WHY`.
fn read_refusal(last_line: &str, package: &str) -> Option<Refusal> {
    let text = last_line.strip_prefix(package)?.strip_prefix(": ")?;
    let with_position = || {
        let (position, why) = text.strip_prefix("line ")?.split_once(": ")?;
        let (line, column) = position.split_once(", column ").unwrap_or((position, ""));
        Some((Some(line.parse().ok()?), column.parse().ok(), why))
    };
    let (line, column, why) = with_position().unwrap_or((None, None, text));
    Some(Refusal { file: None, line, column, why: why.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_has_its_position_apart() {
        for (text, wanted) in [
            ("p1: line 3, column 7: no value", (Some(3), Some(7), "no value")),
            ("p1: line 2: not text", (Some(2), None, "not text")),
            ("p1: line end: missing", (None, None, "line end: missing")),
        ] {
            let Refusal { line, column, why, .. } = read_refusal(text, "p1").unwrap();
            assert_eq!((line, column, &*why), wanted);
        }
        assert_eq!(read_refusal("usage: p1", "p1"), None);
    }
}
