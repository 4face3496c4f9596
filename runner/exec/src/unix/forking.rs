//! Runs one input in a fork server, under the same watch as any program.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, PipeReader, Seek, Write};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::fs::FileExt;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use messages::{message, say};
use rustix::process::Pid;

use super::fork_server::ForkServer;
use super::server::Server;
use super::wire::Request;
use super::{calls, system};
use crate::meter::Meter;
use crate::output::Output;
use crate::{End, Limits, Outcome};

/// The descriptors for requests and for replies, as in AFL.
const CHANNEL: [RawFd; 2] = [198, 199];
/// An interpreter may need long to import its libraries.
const TIME_TO_START: Duration = Duration::from_secs(3);
/// For so long, output waits in its pipe. Most runs then wake the launcher only once.
const USUAL_RUN: Duration = Duration::from_millis(2);
/// A reading has to look for the fork among all processes, which costs more than most runs.
const FIRST_READING_DELAY: Duration = Duration::from_millis(15);

impl Server {
    /// After an error, the program has to be started in the ordinary way.
    pub fn fork(
        &mut self,
        request: &Request,
        input: &[u8],
        words: &OsStr,
        stdout: &Rc<File>,
    ) -> Result<Outcome> {
        let limits = request.limits;
        let inherited = |limits: Limits| (limits.stack_limit(), limits.file_bytes);
        let running = self.fork_server.take();
        let mut server = match running.filter(|it| inherited(it.limits) == inherited(limits)) {
            Some(server) => server,
            None => self.start_fork_server(request, stdout)?,
        };
        server.stdin.write_all_at(input, 0)?;
        server.stdin.set_len(input.len() as u64)?;
        server.stdin.rewind()?;
        server.requests.write_all(words.as_encoded_bytes())?;
        let outcome = self.await_reply(&mut server, limits, stdout)?;
        self.fork_server = server.id.is_some().then_some(server);
        Ok(outcome)
    }

    fn start_fork_server(&mut self, request: &Request, stdout: &Rc<File>) -> Result<ForkServer> {
        let limits = request.limits;
        let stdin = system::memory_file()?;
        let (output, printing) = io::pipe()?;
        let (errors, warning) = io::pipe()?;
        let (asked, requests) = io::pipe()?;
        let (replies, answering) = io::pipe()?;
        let handles = [stdin.try_clone()?.into(), printing.into(), warning.into()];
        let channel = [(asked.as_raw_fd(), CHANNEL[0]), (answering.as_raw_fd(), CHANNEL[1])];
        let child = self.spawn(&request.program, limits, handles, Some(channel))?;
        drop((asked, answering));
        let id = Some(Pid::from_child(&child));
        let mut server =
            ForkServer { id, limits, stdin, pipes: [output, errors], requests, replies };
        self.await_reply(&mut server, Limits { time: TIME_TO_START, ..limits }, stdout)?;
        ensure!(server.id.is_some(), say!(running.no_fork_server));
        Ok(server)
    }

    fn await_reply(
        &mut self,
        server: &mut ForkServer,
        limits: Limits,
        stdout: &Rc<File>,
    ) -> Result<Outcome> {
        let id = server.id.context(message!(running.fork_server_ended))?;
        let [output, errors] = server.pipes.each_ref().map(PipeReader::try_clone);
        let mut output = Output::new([output?, errors?], Rc::clone(stdout), limits);
        let mut meter = Meter::start(limits).delayed_by(FIRST_READING_DELAY);
        let replies = Some(server.replies.as_fd());
        calls::wait_readable([replies], USUAL_RUN)?;
        let stopped = self.watch(id, &mut output, &mut meter, replies)?;
        let (end, cpu, memory_bytes) = match stopped {
            Some(end) => server.stop().map(|()| (end, Duration::ZERO, 0))?,
            None => server.read_reply()?,
        };
        let outcome = self.conclude(output, meter.finish(end, cpu, memory_bytes), stopped)?;
        // The rest of its output is still in the pipe.
        if matches!(outcome.end, End::TooMuchStdout | End::TooMuchStderr) {
            server.stop()?;
        }
        Ok(outcome)
    }
}
