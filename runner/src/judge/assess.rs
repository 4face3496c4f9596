//! Gives a finished run its verdict.

use std::fs::File;

use anyhow::Result;
use exec::{End, Launcher, Outcome, Span};
use notation::protocol::{BAD_INPUT, REJECTED};

use super::{Evidence, Judge, Judgement, OUTPUT_START_BYTES, Run};
use crate::problem::{CaseFile, Verdict};

impl Judge {
    pub(super) fn assess(
        &self,
        launcher: &mut Launcher,
        run: Run,
        input: &CaseFile,
        answer: Option<&CaseFile>,
    ) -> Result<Judgement> {
        let Run { outcome, answers, printed, lacks_file } = run;
        let (fault, refusal) = (outcome.fault(), self.refusal(&outcome));
        let is_apart = answers.is_some();
        let output_bytes = answers
            .as_ref()
            .map_or(Ok(outcome.stdout_bytes), |file| file.metadata().map(|data| data.len()))?;
        // A checker's own run would overwrite the launcher's stdout.
        let is_checked = self.checker.is_some() && !is_apart;
        let kept = is_checked.then(|| launcher.keep_stdout(u64::MAX)).transpose()?.or(answers);
        let wrong = |(reason, offsets)| (Verdict::Wa, reason, offsets);
        let rejection = self.rejection_by_api(&outcome);
        let failure = match (fault, &kept, answer) {
            _ if rejection.is_some() => rejection.map(|cause| wrong((cause.into(), None))),
            _ if is_apart && output_bytes > self.limits.output_bytes => Some((
                Verdict::Ole,
                format!("an answer of more than {} MiB", self.limits.output_bytes >> 20),
                None,
            )),
            (Some(fault), ..) => {
                let reason = refusal.map_or(fault.reason, |cause| format!("bad input: {cause}"));
                Some((fault.kind.into(), reason, None))
            }
            _ if lacks_file => self
                .output_file
                .as_ref()
                .map(|name| wrong((format!("it did not write {name}"), None))),
            _ if is_apart && output_bytes == 0 && self.is_leetcode() => {
                Some(wrong(("it ended without returning an answer".into(), None)))
            }
            (_, Some(file), _) if self.checker.is_some() => {
                self.check(launcher, &input.path, file, answer)?.map(|reason| wrong((reason, None)))
            }
            (.., None) => None,
            _ if self.api().is_some_and(|api| api.is_random) => None,
            (_, Some(file), Some(answer)) => {
                self.compare(answer, Span::new(&File::open(file)?, output_bytes))?
            }
            (_, None, Some(answer)) => self.compare(answer, launcher.stdout())?,
        };
        let passed = Judgement {
            usage: outcome.usage,
            printed,
            ..Judgement::new(Verdict::Ac, String::new())
        };
        let failure =
            failure.or_else(|| self.is_verbose.then(|| (Verdict::Ac, String::new(), None)));
        let Some((verdict, mut reason, offsets)) = failure else { return Ok(passed) };
        if self.is_leetcode() && !is_apart && verdict == Verdict::Wa && offsets.is_some() {
            reason += ". To keep what a solution prints apart from its answer, this workspace needs a newer runner/harness";
        }
        let bytes = if self.is_verbose || matches!(verdict, Verdict::Wa | Verdict::Unsure) {
            u64::MAX
        } else {
            OUTPUT_START_BYTES
        };
        let (output, bad_input) =
            (kept.map_or_else(|| launcher.keep_stdout(bytes), Ok)?, refusal.is_some());
        let evidence = Evidence {
            output,
            output_bytes,
            stderr: outcome.stderr,
            offsets,
            earlier: Vec::new(),
            dialogue: String::new(),
        };
        Ok(Judgement { verdict, reason, bad_input, evidence: Some(evidence), ..passed })
    }

    /// A hidden API knows the secret, so it can tell that a solution is wrong.
    fn rejection_by_api<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        let is_rejected = self.api().is_some() && outcome.end == End::Exited(REJECTED);
        is_rejected.then(|| outcome.stderr.lines().last())?
    }

    /// Why the problem's harness refused its input, if it did.
    pub fn refusal<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        let End::Exited(BAD_INPUT) = outcome.end else { return None };
        let last_line = outcome.stderr.lines().last()?;
        last_line.strip_prefix(self.problem.as_ref()?.package())?.strip_prefix(": ")
    }
}
