//! Judges a solution that talks to an interactor, called as testlib's: `CMD input output [answer]`.
//!
//! The two are joined by bare pipes, since listening in would double the time of each exchange.
//! A failure is therefore played again, to record the dialogue.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use exec::{End, Launcher, Limits, Partner, Program, scratch};
use messages::message;
use notation::protocol::EXACT_INPUT;

use super::{Cause, Evidence, Judge, Judgement, Overflow, Run};
use crate::problem::{CaseFile, Verdict};

/// A timeout is played again for only this much longer than it computed.
const REPLAY_TIME: Duration = Duration::from_millis(250);

impl Judge {
    /// The run's `answers` are the interactor's output file.
    pub(super) fn converse(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        (input, answer): (&Path, Option<&Path>),
        limits: Limits,
        is_recorded: bool,
    ) -> Result<Run> {
        let interactor = self.interactor.as_ref().context(message!(running.no_interactor))?;
        let output = scratch::file(&[])?.into_temp_path();
        let (call, _copies) = interactor.call(input, &output, answer)?;
        let time = 2 * self.limits.time + Duration::from_secs(3);
        let partner =
            Partner { program: call, limits: Limits { time, ..Limits::TOOL }, is_recorded };
        let program = program.clone().with_variable(EXACT_INPUT, "1");
        let outcome = launcher.converse(&program, limits, partner)?;
        Ok(Run::new(outcome, Some(output)))
    }

    pub(super) fn interact(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        answer: Option<&CaseFile>,
    ) -> Result<Judgement> {
        let mut play = |limits: Limits, is_recorded: bool| {
            let files = (input, answer.map(|answer| &*answer.path));
            let run = self.converse(launcher, program, files, limits, is_recorded)?;
            self.assess_dialogue(launcher, run, input, answer)
        };
        let first = play(self.limits, self.is_verbose)?;
        if first.verdict() == Verdict::Ac || self.is_verbose {
            return Ok(first);
        }
        let is_timeout = first.verdict() == Verdict::Tle;
        let time = if is_timeout { first.usage.cpu + REPLAY_TIME } else { 2 * self.limits.time };
        let again = play(Limits { time, ..self.limits }, true).ok();
        Ok(match again.filter(|again| again.verdict() == first.verdict()) {
            Some(again) if is_timeout => Judgement { evidence: again.evidence, ..first },
            Some(again) => Judgement { usage: first.usage, ..again },
            None => Judgement { replay_differs: true, ..first },
        })
    }

    fn assess_dialogue(
        &self,
        launcher: &mut Launcher,
        Run { mut outcome, answers, .. }: Run,
        input: &Path,
        answer: Option<&CaseFile>,
    ) -> Result<Judgement> {
        let parts = outcome.conversation.take().zip(answers).zip(self.interactor.as_ref());
        let ((conversation, output), interactor) = parts.context(message!(running.no_dialogue))?;
        let fault = outcome.fault();
        // Once a solution has failed, the interactor's complaint about the silence adds nothing.
        let rejection = if fault.is_none() || !conversation.saw_the_end {
            interactor.verdict(&conversation.partner, &conversation.partner.stderr)?
        } else {
            None
        };
        let cause = match (rejection, fault) {
            (Some(rejection), _) => Some(Cause::Rejected(rejection)),
            (_, Some(_)) if outcome.end == End::Idle && conversation.saw_the_end => {
                Some(Cause::Deadlock)
            }
            (_, Some(fault)) => Some(Cause::Fault(fault)),
            (None, None) => {
                // A testlib checker needs a third file, even where the answer is in the input.
                let nothing = CaseFile::holding(&[])?;
                let answer = answer.or((!self.has_rust_checker()).then_some(&nothing));
                self.check(launcher, input, &output, answer)?.map(Cause::Rejected)
            }
        };
        let overflow = Overflow::of(&outcome);
        let evidence = Evidence {
            dialogue: conversation.dialogue,
            ..Evidence::new(output, 0, outcome.stderr)
        };
        let evidence = (cause.is_some() || self.is_verbose).then_some(evidence);
        let usage = outcome.usage;
        Ok(Judgement { cause, usage, is_checked: true, overflow, evidence, ..Judgement::default() })
    }
}
