//! The launcher's side: starts a program, drains its output, and leaves nothing of it running.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::SIGCHLD;

use super::meter::Meter;
use super::os::{Activity, Probe};
use super::{End, Invocation, Outcome, os, wire};
use crate::cleanup::ENDING_SIGNALS;

/// Of a long stderr, this much of the start and of the end is kept.
const STDERR_KEPT: usize = 8 << 10;

struct Server {
    runner: UnixStream,
    stdout: File,
    /// Becomes readable when a child ends, so that waiting needs no sleep.
    child_ended: UnixStream,
    told_to_stop: Arc<AtomicBool>,
    buffer: Vec<u8>,
    stack_bytes: u64,
}

/// A running program's stdout and stderr.
struct Streams {
    pipes: [Option<File>; 2],
    lengths: [u64; 2],
    stderr: Vec<u8>,
}

/// Serves the runner on stdin until it hangs up.
pub fn serve() -> io::Result<()> {
    let (child_ended, alarm) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(SIGCHLD, alarm)?;
    let told_to_stop = Arc::new(AtomicBool::new(false));
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
    }
    os::prepare_launcher();
    let runner = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let stdout = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut requests = BufReader::new(runner.try_clone()?);
    let buffer = vec![0; 64 << 10];
    let mut server = Server { runner, stdout, child_ended, told_to_stop, buffer, stack_bytes: 0 };
    loop {
        let reply = wire::receive_invocation(&mut requests, |invocation| server.run(invocation))?;
        wire::send_reply(&server.runner, &reply.map_err(|error| format!("{error:#}")))?;
    }
}

impl Server {
    fn run(&mut self, invocation: &Invocation<'_>) -> Result<Outcome> {
        let mut meter = Meter::start(invocation.limits);
        let mut child = self.spawn(invocation)?;
        let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(Into::into)];
        let pipes = pipes.map(|pipe| pipe.map(File::from));
        let mut streams = Streams { pipes, lengths: [0; 2], stderr: Vec::new() };

        let stopped = self.supervise(child.id(), &mut streams, &mut meter);
        let (end, cpu, memory_bytes) = os::kill_and_reap(child.id())?;
        let usage = meter.finish(cpu, memory_bytes);
        let stopped = stopped?;

        let limit = invocation.limits.output_bytes;
        while streams.excess(limit).is_none() && self.wait(&mut streams, Duration::ZERO)?.0 {}
        Ok(Outcome {
            end: stopped.or(streams.excess(limit)).unwrap_or(end),
            usage,
            stack_bytes: meter.stack_bytes,
            stdout_bytes: streams.lengths[0],
            stderr: String::from_utf8_lossy(&streams.stderr).into_owned(),
        })
    }

    fn spawn(&mut self, invocation: &Invocation<'_>) -> Result<Child> {
        let (program, arguments) = invocation.command.split_first().context("empty command")?;
        let mut command = Command::new(program);
        command.args(arguments).process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
        // As a file, stdin cannot block anyone when the program does not read it.
        command.stdin(match invocation.stdin {
            Some(path) => {
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?.into()
            }
            None => Stdio::null(),
        });
        if let Some(folder) = invocation.folder {
            command.current_dir(folder);
        }
        if self.stack_bytes != invocation.limits.memory_bytes {
            self.stack_bytes = invocation.limits.memory_bytes;
            os::set_stack_limit(self.stack_bytes);
        }
        command.spawn().with_context(|| format!("cannot start {}", program.display()))
    }

    /// Returns when the program ends, or with the limit that it broke.
    fn supervise(
        &mut self,
        id: u32,
        streams: &mut Streams,
        meter: &mut Meter,
    ) -> Result<Option<End>> {
        let mut probe = Probe::default();
        loop {
            let (_, child_ended) = self.wait(streams, meter.until_next_reading())?;
            if child_ended && os::has_ended(id)? {
                return Ok(None);
            }
            let mut broken = streams.excess(meter.limits.output_bytes);
            if broken.is_none() && meter.until_next_reading().is_zero() {
                let now = Instant::now();
                let mut reading = probe.read(id);
                // A program that has filled a pipe is not asleep: it waits for the launcher.
                if os::wait_readable(streams.sources(), Duration::ZERO)?.contains(&true) {
                    reading.activity = Activity::Runnable;
                }
                broken = meter.record(&reading, now);
            }
            if broken.is_some() {
                return Ok(broken);
            }
        }
    }

    /// Waits for an event. Says whether there was output, and whether a child may have ended.
    fn wait(&mut self, streams: &mut Streams, patience: Duration) -> Result<(bool, bool)> {
        let [stdout, stderr] = streams.sources();
        let sources = [stdout, stderr, Some(self.child_ended.as_fd()), Some(self.runner.as_fd())];
        let [stdout, stderr, child_ended, hung_up] = os::wait_readable(sources, patience)?;
        ensure!(!hung_up && !self.told_to_stop.load(Ordering::Relaxed), "interrupted");
        if child_ended {
            let _ = self.child_ended.read(&mut self.buffer)?;
        }
        for (index, ready) in [stdout, stderr].into_iter().enumerate() {
            let Some(pipe) = streams.pipes[index].as_mut().filter(|_| ready) else { continue };
            let length = pipe.read(&mut self.buffer)?;
            match (&self.buffer[..length], index) {
                ([], _) => streams.pipes[index] = None,
                (bytes, 0) => self
                    .stdout
                    .write_all_at(bytes, streams.lengths[0])
                    .context("cannot store the program's output")?,
                (bytes, _) => streams.keep_stderr(bytes),
            }
            streams.lengths[index] += length as u64;
        }
        Ok((stdout || stderr, child_ended))
    }
}

impl Streams {
    fn sources(&self) -> [Option<BorrowedFd<'_>>; 2] {
        self.pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_fd))
    }

    fn excess(&self, limit: u64) -> Option<End> {
        match self.lengths.map(|length| length > limit) {
            [true, _] => Some(End::TooMuchStdout),
            [_, true] => Some(End::TooMuchStderr),
            _ => None,
        }
    }

    fn keep_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend_from_slice(bytes);
        if self.stderr.len() > 2 * STDERR_KEPT {
            self.stderr.splice(STDERR_KEPT..self.stderr.len() - STDERR_KEPT, "\n…\n".bytes());
        }
    }
}
