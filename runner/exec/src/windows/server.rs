//! A launcher that is no process: starts a program, drains its output, and leaves nothing running.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use messages::{Language, message, say};
use notation::protocol::LANGUAGE;

use super::calls;
use super::process::Process;
use super::signal::Signal;
use crate::meter::Meter;
use crate::output::Output;
use crate::program::{Stdin, open_stdin};
use crate::{Confine, End, Limits, Outcome, Program};

/// Windows cannot wait for a plain pipe and a process at once.
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// No process is started as a launcher here.
pub fn serve_if_launcher(_: Option<Confine>) {}

/// Windows cannot fork, so each run needs an ordinary process.
#[derive(Default)]
pub struct Forks(());

impl Forks {
    pub fn run(&mut self, _: &Program, _input: &str, _: &Path, _: Limits) -> Option<Outcome> {
        None
    }
}

pub struct Server {
    buffer: Vec<u8>,
}

impl Server {
    pub fn open() -> Result<Self> {
        calls::forbid_error_dialogs();
        Ok(Self { buffer: vec![0; 1 << 20] })
    }

    /// The output goes to `file`.
    pub fn ask(
        &mut self,
        what: &Program,
        stdin: Stdin,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        let file = File::options().read(true).write(true).open(file)?.into();
        let mut outcome = match stdin {
            Stdin::File(path) => self.run(what, open_stdin(path.as_deref())?, file, limits)?,
            Stdin::Partner(partner) => self.converse(what, limits, &partner, file)?,
        };
        note_overflow(&mut outcome);
        Ok(outcome)
    }

    fn run(
        &mut self,
        what: &Program,
        stdin: Stdio,
        stdout: Rc<File>,
        limits: Limits,
    ) -> Result<Outcome> {
        let (output, printing) = calls::pipe()?;
        let (errors, warning) = calls::pipe()?;
        let mut output = Output::new([output, errors], stdout, limits);
        let given_files = large_files(what, limits);
        let mut process = self.start(what, limits, [stdin, printing.into(), warning.into()])?;
        let mut meter = Meter::start(limits);
        let mut stopped = None;
        while stopped.is_none() && !process.has_ended()? {
            self.wait(&mut output, meter.until_next_reading())?;
            stopped = output.excess();
            if stopped.is_none() && meter.until_next_reading().is_zero() {
                let reading = process.read();
                let is_flooding = large_files(what, limits) != given_files;
                stopped = meter.record(&reading, Instant::now());
                stopped = stopped.or(is_flooding.then_some(End::TooMuchStdout));
            }
        }
        let (end, cpu, memory_bytes) = process.kill_and_reap()?;
        let outcome = meter.finish(end, cpu, memory_bytes);
        while output.excess().is_none() && self.wait(&mut output, Duration::ZERO)? {}
        Ok(output.complete(outcome, stopped))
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

    /// Waits a moment for output. Says whether there was any.
    pub fn wait(&mut self, output: &mut Output, timeout: Duration) -> Result<bool> {
        let ready = output.pipes.each_ref().map(|pipe| pipe.as_ref().is_some_and(calls::has_data));
        if !ready.contains(&true) {
            std::thread::sleep(timeout.min(POLL_INTERVAL));
        }
        Ok(output.receive(ready, &mut self.buffer)?)
    }
}

/// Under Wine, a stack overflow has the exit code 0.
fn note_overflow(outcome: &mut Outcome) {
    if outcome.end == End::Exited(0) && outcome.reports_stack_overflow() {
        outcome.end = End::Signalled(Signal::STACK_OVERFLOW);
    }
    if let Some(conversation) = &mut outcome.conversation {
        note_overflow(&mut conversation.partner);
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
