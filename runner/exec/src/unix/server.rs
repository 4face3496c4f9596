//! The launcher's side: starts a program, drains its output, and leaves nothing of it running.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::{AsFd, BorrowedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use messages::{message, say};
use rustix::process::{Pid, Resource};
use signal_hook::consts::SIGCHLD;

use super::fork_server::ForkServer;
use super::process::{Process, kill_orphans};
use super::signal::ENDING_SIGNALS;
use super::wire::{self, Request};
use super::{calls, system};
use crate::meter::{Activity, Meter};
use crate::output::Output;
use crate::program::{Stdin, open_stdin};
use crate::{Confine, End, Limits, Outcome, Program};

pub struct Server {
    confine: Option<Confine>,
    runner: UnixStream,
    /// Becomes readable when a child ends, so that waiting needs no sleep.
    child_ended: UnixStream,
    told_to_stop: Arc<AtomicBool>,
    buffer: Vec<u8>,
    stack_bytes: u64,
    stdout: Option<Rc<File>>,
    /// A launcher that has one starts nothing else.
    pub fork_server: Option<ForkServer>,
}

/// Serves the runner on stdin and stdout until it hangs up.
pub fn serve(confine: Option<Confine>) -> Result<()> {
    let (child_ended, alarm) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(SIGCHLD, alarm)?;
    let told_to_stop = Arc::new(AtomicBool::new(false));
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
    }
    calls::set_limit(Resource::Core, 0);
    system::adopt_orphans();
    let runner = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut requests = BufReader::new(runner.try_clone()?);
    let replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut server = Server {
        confine,
        runner,
        child_ended,
        told_to_stop,
        buffer: vec![0; 64 << 10],
        stack_bytes: 0,
        stdout: None,
        fork_server: None,
    };
    loop {
        let reply = server.run(&wire::receive(&mut requests)?);
        wire::send(&replies, &reply.map_err(|error| messages::explained(&error)))?;
    }
}

impl Server {
    fn run(&mut self, request: &Request) -> Result<Outcome> {
        if let Some(path) = &request.stdout {
            self.stdout = Some(File::options().read(true).write(true).open(path)?.into());
        }
        let stdout = self.stdout.clone().context(message!(running.no_output_file))?;
        let Request { program, limits, .. } = request;
        let stdin = match &request.stdin {
            Stdin::Partner(partner) => {
                let outcome = self.converse(program, *limits, partner, stdout);
                kill_orphans()?;
                return outcome;
            }
            Stdin::Fork(input, words) => {
                return self.fork(request, input.as_bytes(), words, &stdout);
            }
            Stdin::File(path) => open_stdin(path.as_deref())?,
        };
        // The writing ends stay open here, so that a program's end wakes the launcher only once.
        let (output, printing) = io::pipe()?;
        let (errors, warning) = io::pipe()?;
        let handles = [stdin, printing.try_clone()?.into(), warning.try_clone()?.into()];
        let mut meter = Meter::start(*limits);
        let id = Pid::from_child(&self.spawn(program, *limits, handles, None)?);
        let mut output = Output::new([output, errors], stdout, *limits);

        let stopped = self.watch(id, &mut output, &mut meter, None);
        let (end, cpu, memory_bytes) = calls::kill_and_reap(id)?;
        kill_orphans()?;
        self.conclude(output, meter.finish(end, cpu, memory_bytes), stopped?)
    }

    /// Takes the rest of the output. The program has ended, or was `stopped` at a limit.
    pub fn conclude(
        &mut self,
        mut output: Output,
        outcome: Outcome,
        stopped: Option<End>,
    ) -> Result<Outcome> {
        while output.excess().is_none() && self.wait(&mut output, Duration::ZERO)? {}
        Ok(output.complete(outcome, stopped))
    }

    pub fn start(
        &mut self,
        what: &Program,
        limits: Limits,
        handles: [Stdio; 3],
    ) -> Result<Process> {
        Ok(Process::of(&self.spawn(what, limits, handles, None)?))
    }

    /// A fork server has a `channel`: two descriptors, each with the number that it is to get.
    pub fn spawn(
        &mut self,
        what: &Program,
        limits: Limits,
        [stdin, stdout, stderr]: [Stdio; 3],
        channel: Option<[(RawFd, RawFd); 2]>,
    ) -> Result<Child> {
        let (program, arguments) =
            what.command.split_first().context(message!(running.empty_command))?;
        let mut command = Command::new(program);
        command.args(arguments).process_group(0).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(folder) = &what.folder {
            command.current_dir(folder);
        }
        // Confinement forbids this step, and would close a channel that is passed on before it.
        if channel.is_some() {
            calls::enter_before_exec(&mut command, calls::AdoptOrphans);
        }
        if let Some(allowed) = &what.confinement {
            let confine = self.confine.context(message!(running.judge_cannot_confine))?;
            confine(&mut command, allowed, limits.file_bytes)?;
        }
        for (open, number) in channel.into_iter().flatten() {
            calls::enter_before_exec(&mut command, calls::PassOn(open, number));
        }
        command.envs(what.variables.iter().cloned());
        if self.stack_bytes != limits.stack_limit() {
            self.stack_bytes = limits.stack_limit();
            calls::set_limit(Resource::Stack, self.stack_bytes);
        }
        // The launcher writes files too, so it has this limit only while it passes it on.
        let before = limits.file_bytes.map(|bytes| calls::set_limit(Resource::Fsize, bytes));
        let child = command.spawn();
        if let Some(bytes) = before {
            calls::set_limit(Resource::Fsize, bytes);
        }
        child.with_context(|| say!(running.cannot_start, program = program.display()))
    }

    /// Returns when the program ends, or with the limit that it broke. A fork server ends a run
    /// with one of its `replies`.
    pub fn watch(
        &mut self,
        id: Pid,
        output: &mut Output,
        meter: &mut Meter,
        replies: Option<BorrowedFd<'_>>,
    ) -> Result<Option<End>> {
        let mut probe = system::Probe::default();
        let mut earlier_runs = None;
        loop {
            let [_, child_ended, has_reply] =
                self.poll(output, meter.until_next_reading(), replies)?;
            if has_reply || (child_ended && calls::has_ended(id)?) {
                return Ok(None);
            }
            let mut broken = output.excess();
            if broken.is_none() && meter.until_next_reading().is_zero() {
                let now = Instant::now();
                if replies.is_some() {
                    earlier_runs.get_or_insert_with(|| system::time_so_far(id.as_raw_pid()));
                }
                let mut reading = probe.read(id.as_raw_pid());
                reading.cpu = reading.cpu.saturating_sub(earlier_runs.unwrap_or_default());
                // A program that has filled a pipe is not asleep: it waits for the launcher.
                if calls::wait_readable(descriptors(output), Duration::ZERO)?.contains(&true) {
                    reading.activity = Activity::Runnable;
                }
                broken = meter.record(&reading, now);
            }
            if broken.is_some() {
                return Ok(broken);
            }
        }
    }

    /// Waits for an event. Says whether there was output.
    pub fn wait(&mut self, output: &mut Output, timeout: Duration) -> Result<bool> {
        Ok(self.poll(output, timeout, None)?[0])
    }

    /// Says whether there was output, whether a child may have ended, and whether a reply has come.
    fn poll(
        &mut self,
        output: &mut Output,
        timeout: Duration,
        replies: Option<BorrowedFd<'_>>,
    ) -> Result<[bool; 3]> {
        let [stdout, stderr] = descriptors(output);
        let sources =
            [stdout, stderr, replies, Some(self.child_ended.as_fd()), Some(self.runner.as_fd())];
        let [stdout, stderr, has_reply, child_ended, hung_up] =
            calls::wait_readable(sources, timeout)?;
        ensure!(!hung_up && !self.told_to_stop.load(Ordering::Relaxed), say!(running.interrupted));
        if child_ended {
            let _ = self.child_ended.read(&mut self.buffer)?;
        }
        Ok([output.receive([stdout, stderr], &mut self.buffer)?, child_ended, has_reply])
    }
}

fn descriptors(output: &Output) -> [Option<BorrowedFd<'_>>; 2] {
    output.pipes.each_ref().map(|pipe| pipe.as_ref().map(AsFd::as_fd))
}
