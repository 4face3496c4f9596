//! Starts a program, drains its output, and leaves nothing of it running.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{PipeReader, Read};
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use messages::{Language, message, say};
use notation::protocol::LANGUAGE;

use super::calls;
use super::process::Process;
use crate::meter::Meter;
use crate::output::Output;
use crate::{End, Limits, Outcome, Program};

/// Windows cannot wait for a plain pipe and a process at once.
const POLL_INTERVAL: Duration = Duration::from_millis(1);

pub struct Server {
    buffer: Vec<u8>,
}

/// A running program's stdout and stderr.
pub struct Streams {
    pipes: [PipeReader; 2],
    pub output: Output,
}

impl Streams {
    pub fn new(pipes: [PipeReader; 2], stdout: Rc<File>, limits: Limits) -> Self {
        Self { pipes, output: Output::new(stdout, limits) }
    }
}

impl Server {
    pub fn new() -> Self {
        calls::forbid_error_dialogs();
        Self { buffer: vec![0; 1 << 20] }
    }

    pub fn run(
        &mut self,
        what: &Program,
        stdin: Stdio,
        stdout: Rc<File>,
        limits: Limits,
    ) -> Result<Outcome> {
        let (output, printing) = calls::pipe()?;
        let (errors, warning) = calls::pipe()?;
        let mut streams = Streams::new([output, errors], stdout, limits);
        let given_files = large_files(what, limits);
        let mut process = self.start(what, limits, [stdin, printing.into(), warning.into()])?;
        let mut meter = Meter::start(limits);
        let mut stopped = None;
        while stopped.is_none() && !process.has_ended()? {
            self.wait(&mut streams, meter.until_next_reading())?;
            stopped = streams.output.excess();
            if stopped.is_none() && meter.until_next_reading().is_zero() {
                let reading = process.read();
                let is_flooding = large_files(what, limits) != given_files;
                stopped = meter.record(&reading, Instant::now());
                stopped = stopped.or(is_flooding.then_some(End::TooMuchStdout));
            }
        }
        let (end, cpu, memory_bytes) = process.kill_and_reap()?;
        let outcome = meter.finish(end, cpu, memory_bytes);
        while streams.output.excess().is_none() && self.wait(&mut streams, Duration::ZERO)?.0 {}
        Ok(streams.output.complete(outcome, stopped))
    }

    pub fn start(
        &mut self,
        what: &Program,
        limits: Limits,
        [stdin, stdout, stderr]: [Stdio; 3],
    ) -> Result<Process> {
        ensure!(what.confinement.is_none(), say!(running.windows_cannot_confine));
        let (program, arguments) =
            what.command.split_first().context(message!(running.empty_command))?;
        let mut command = Command::new(program);
        if let Some(folder) = &what.folder {
            // Windows would look for `./check` in the runner's folder.
            if Path::new(program).components().count() > 1 {
                command = Command::new(absolute(Path::new(folder).join(program))?);
            }
            command.current_dir(folder);
        }
        command.args(arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        // A backtrace would count toward the solution's time and memory.
        command.env("RUST_BACKTRACE", "0").env(LANGUAGE, Language::current().code());
        command.envs(what.variables.iter().cloned());
        let process = Process::start(&mut command, limits);
        process.with_context(|| say!(running.cannot_start, program = program.display()))
    }

    /// Waits a moment for output. Says whether there was any, and whether a child may have ended.
    pub fn wait(&mut self, streams: &mut Streams, timeout: Duration) -> Result<(bool, bool)> {
        let mut had_output = false;
        for (index, pipe) in streams.pipes.iter_mut().enumerate() {
            if calls::has_data(pipe) {
                let length = pipe.read(&mut self.buffer)?;
                streams.output.add(index, &self.buffer[..length])?;
                had_output = true;
            }
        }
        if !had_output {
            std::thread::sleep(timeout.min(POLL_INTERVAL));
        }
        Ok((had_output, true))
    }
}

/// The files in the program's folder that have reached the limit, which Windows does not enforce.
fn large_files(what: &Program, limits: Limits) -> HashMap<PathBuf, u64> {
    let Some((folder, limit)) = what.folder.as_ref().zip(limits.file_bytes) else {
        return HashMap::new();
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    // A folder's own listing has old sizes for files that are open.
    let sized = paths.filter_map(|path| fs::metadata(&path).ok().map(|data| (path, data.len())));
    sized.filter(|&(_, bytes)| bytes >= limit).collect()
}
