//! Judges a solution that talks to an interactor, which is called as testlib's: `COMMAND input output`.
//!
//! The two are joined by bare pipes, since listening in would double the time of each exchange.
//! A failure is therefore played again, to record the dialogue.

use std::path::{Path, absolute};
use std::time::Duration;

use anyhow::{Context, Result};
use exec::{End, Launcher, Limits, Partner, Program, scratch};
use notation::protocol::EXACT_INPUT;

use super::{Evidence, Judge, Judgement, Run};
use crate::problem::{CaseFile, Verdict};

const BOTH_WAIT: &str = "it waits for the interactor, which waits for it. Flush stdout after each line, \
    and read no further than the reply: proconio needs `input_interactive!`";
/// A timeout is played again for only this much longer than it computed.
const REPLAY_TIME: Duration = Duration::from_millis(250);

impl Judge {
    /// The run's `answers` are the interactor's output file.
    pub(super) fn converse(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        limits: Limits,
        is_recorded: bool,
    ) -> Result<Run> {
        let interactor = self.interactor.as_ref().context("there is no interactor")?;
        let output = scratch::file(&[])?.into_temp_path();
        let partner = Partner {
            program: interactor.program.with([absolute(input)?, absolute(&output)?]),
            limits: Limits { time: 2 * self.limits.time + Duration::from_secs(3), ..Limits::TOOL },
            is_recorded,
        };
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
            let run = self.converse(launcher, program, input, limits, is_recorded)?;
            self.assess_dialogue(launcher, run, input, answer)
        };
        let first = play(self.limits, self.is_verbose)?;
        if first.verdict == Verdict::Ac || self.is_verbose {
            return Ok(first);
        }
        let is_timeout = first.verdict == Verdict::Tle;
        let time = if is_timeout { first.usage.cpu + REPLAY_TIME } else { 2 * self.limits.time };
        Ok(match play(Limits { time, ..self.limits }, true) {
            Ok(again) if again.verdict == first.verdict && is_timeout => {
                Judgement { evidence: again.evidence, ..first }
            }
            Ok(again) if again.verdict == first.verdict => {
                Judgement { usage: first.usage, ..again }
            }
            _ => {
                let reason =
                    first.reason + ". A second run went otherwise, so there is no dialogue to show";
                Judgement { reason, ..first }
            }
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
        let ((conversation, output), interactor) = parts.context("there was no dialogue")?;
        let fault = outcome.fault();
        // Once a solution has failed, the interactor's complaint about the silence adds nothing.
        let rejection = if fault.is_none() || !conversation.saw_the_end {
            interactor.verdict(&conversation.partner, &conversation.partner.stderr)?
        } else {
            None
        };
        let (verdict, reason) = match (rejection, fault) {
            (Some(reason), _) => (Verdict::Wa, reason),
            (_, Some(_)) if outcome.end == End::Idle && conversation.saw_the_end => {
                (Verdict::Tle, BOTH_WAIT.into())
            }
            (_, Some(fault)) => (fault.kind.into(), fault.reason),
            (None, None) => {
                // A testlib checker needs a third file, even where the answer is in the input.
                let nothing = scratch::file(&[])?;
                let nothing = self.open(nothing.path())?;
                let is_rust = self.checker.as_ref().is_some_and(|checker| checker.is_rust());
                let answer = answer.or((!is_rust).then_some(&nothing));
                let rejection = self.check(launcher, input, &output, answer)?;
                rejection.map_or((Verdict::Ac, String::new()), |reason| (Verdict::Wa, reason))
            }
        };
        let evidence = (verdict != Verdict::Ac || self.is_verbose).then(|| Evidence {
            output,
            output_bytes: 0,
            stderr: outcome.stderr,
            offsets: None,
            earlier: Vec::new(),
            dialogue: conversation.dialogue,
        });
        Ok(Judgement { usage: outcome.usage, evidence, ..Judgement::new(verdict, reason) })
    }
}
