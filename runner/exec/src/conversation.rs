//! Runs a program and its partner, each reading what the other prints, and each under its own limits.
//!
//! The launcher keeps a handle on both ends of both pipes. So neither side meets a broken pipe, and
//! neither sees the other's end before the launcher has, which settles who ended first.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::process::Stdio;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::dialogue::Dialogue;
use crate::meter::{Activity, Meter, Reading};
use crate::output::Output;
use crate::system::{self, Process, Server, kill_orphans};
use crate::{Conversation, End, Limits, Outcome, Partner, Program, Span};

/// After this many readings asleep, a partner is taken to wait for the program that has failed.
const READINGS_ASLEEP: u32 = 4;
const STDERR_KEPT: u64 = 8 << 10;

struct Side {
    process: Process,
    meter: Meter,
    stdin: Option<PipeReader>,
    stdout: Option<PipeWriter>,
    outcome: Option<Outcome>,
}

impl Side {
    /// Kills and reaps it, unless that is done.
    fn end(&mut self, broken: Option<End>) -> io::Result<&mut Outcome> {
        let outcome = match self.outcome.take() {
            Some(outcome) => outcome,
            None => {
                let (end, cpu, memory_bytes) = self.process.kill_and_reap()?;
                self.meter.finish(broken.unwrap_or(end), cpu, memory_bytes)
            }
        };
        Ok(self.outcome.insert(outcome))
    }

    fn discard_input(&mut self) -> io::Result<()> {
        let drain =
            |mut stdin| thread::Builder::new().spawn(move || io::copy(&mut stdin, &mut io::sink()));
        self.stdin.take().map(drain).transpose().map(drop)
    }

    fn has_failed(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.end != End::Exited(0))
    }

    fn read(&mut self) -> Reading {
        if self.outcome.is_some() { Reading::default() } else { self.process.read() }
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        let _ = self.end(None);
    }
}

impl Server {
    /// The partner's stderr goes through `file`. After an error, orphans may be left.
    pub fn converse(
        &mut self,
        what: &Program,
        limits: Limits,
        partner: &Partner,
        file: Rc<File>,
    ) -> Result<Outcome> {
        let dialogue = Dialogue::default();
        let pipe = |mark: u8| -> io::Result<_> {
            let (reader, writer) = system::pipe()?;
            Ok((if partner.is_recorded { dialogue.tap(reader, mark)? } else { reader }, writer))
        };
        let (questions, asking) = pipe(b'>')?;
        let (replies, replying) = pipe(b'<')?;
        let mut start = |program, limits, stdin: PipeReader, stdout: PipeWriter| -> Result<_> {
            let (errors, warning) = system::pipe()?;
            let handles =
                [stdin.try_clone()?.into(), stdout.try_clone()?.into(), Stdio::from(warning)];
            let process = self.start(program, limits, handles)?;
            let meter = Meter::start(limits);
            Ok((
                Side { process, meter, stdin: Some(stdin), stdout: Some(stdout), outcome: None },
                errors,
            ))
        };
        let (mut other, others_stderr) =
            start(&partner.program, partner.limits, questions, replying)?;
        let (mut own, stderr) = start(what, limits, replies, asking)?;
        own.process.leave_out(&other.process);
        other.process.leave_out(&own.process);
        let mut output = Output::new([others_stderr, stderr], Rc::clone(&file), limits);
        let saw_the_end = self.watch_both([&mut own, &mut other], &mut output)?;
        kill_orphans()?;
        while self.wait(&mut output, Duration::ZERO)? {}

        let mut own = own.end(None)?.clone();
        let mut other = other.end(None)?.clone();
        let start = output.lengths[0].saturating_sub(STDERR_KEPT);
        other.stderr = Span::new(&file, output.lengths[0]).part(start, STDERR_KEPT).to_text()?;
        own.stderr_bytes = output.lengths[1];
        own.stderr = output.stderr();
        own.conversation =
            Some(Box::new(Conversation { partner: other, saw_the_end, dialogue: dialogue.text() }));
        Ok(own)
    }

    /// Returns when both have ended. Says whether the partner's stdin was closed before that.
    fn watch_both(&mut self, [own, other]: [&mut Side; 2], output: &mut Output) -> Result<bool> {
        let mut asleep = 0;
        let mut saw_the_end = false;
        while own.outcome.is_none() || other.outcome.is_none() {
            let running = if own.outcome.is_none() { &own.meter } else { &other.meter };
            let timeout = running.until_next_reading();
            self.wait(output, timeout)?;
            let now = Instant::now();
            let mut readings = timeout.is_zero().then(|| [own.read(), other.read()]);
            if let Some([first, second]) = &mut readings {
                // Waiting for a side that is at work is not sleep.
                let activity = first.activity.max(second.activity);
                (first.activity, second.activity) = (activity, activity);
                asleep = if activity == Activity::Asleep { asleep + 1 } else { 0 };
            }
            for (index, side) in [&mut *own, &mut *other].into_iter().enumerate() {
                if side.outcome.is_some() {
                    continue;
                }
                let is_flooding = output.lengths[1 - index] > side.meter.limits.output_bytes;
                let broken = readings.as_ref().and_then(|it| side.meter.record(&it[index], now));
                let broken = broken.or(is_flooding.then_some(End::TooMuchStderr));
                if broken.is_some() || side.process.has_ended()? {
                    side.end(broken)?;
                    side.discard_input()?;
                }
            }
            if other.outcome.is_some() {
                other.stdout = None;
                // Its verdict stands, unless it is testlib's exit code for points.
                if other.has_failed() && other.end(None)?.end != End::Exited(7) {
                    own.end(None)?;
                }
            } else if own.outcome.is_some() && (!own.has_failed() || asleep >= READINGS_ASLEEP) {
                // Until it waits, the partner may still reach a verdict on what it has read.
                (own.stdout, saw_the_end) = (None, true);
            }
        }
        Ok(saw_the_end)
    }
}
