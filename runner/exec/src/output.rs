//! What a running program has printed. Its stdout goes to a file, and a part of its stderr is kept.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::rc::Rc;

use crate::system::FileExt;
use crate::{End, Limits, Outcome};

pub struct Output {
    /// Of stdout and of stderr, each until its end.
    pub pipes: [Option<PipeReader>; 2],
    pub lengths: [u64; 2],
    stdout: Rc<File>,
    stderr: Vec<u8>,
    limits: Limits,
}

impl Output {
    pub fn new(pipes: [PipeReader; 2], stdout: Rc<File>, limits: Limits) -> Self {
        Self { pipes: pipes.map(Some), lengths: [0; 2], stdout, stderr: Vec::new(), limits }
    }

    /// Reads once from each pipe that is `ready`. Says whether any was.
    pub fn receive(&mut self, ready: [bool; 2], buffer: &mut [u8]) -> io::Result<bool> {
        for stream in (0..2).filter(|&stream| ready[stream]) {
            let Some(pipe) = &mut self.pipes[stream] else { continue };
            let length = pipe.read(buffer)?;
            match &buffer[..length] {
                [] => self.pipes[stream] = None,
                bytes if stream == 0 => self.stdout.write_all_at(bytes, self.lengths[0])?,
                bytes => self.keep_stderr(bytes),
            }
            self.lengths[stream] += length as u64;
        }
        Ok(ready.contains(&true))
    }

    pub fn excess(&self) -> Option<End> {
        let stream = self.lengths.iter().position(|&length| length > self.limits.output_bytes)?;
        Some([End::TooMuchStdout, End::TooMuchStderr][stream])
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.stderr).into_owned()
    }

    /// Adds the output to the outcome of a program that has ended, or was `stopped` at a limit.
    pub fn complete(&self, outcome: Outcome, stopped: Option<End>) -> Outcome {
        Outcome {
            end: stopped.or(self.excess()).unwrap_or(outcome.end),
            stdout_bytes: self.lengths[0],
            stderr: self.stderr(),
            stderr_bytes: self.lengths[1],
            ..outcome
        }
    }

    fn keep_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend_from_slice(bytes);
        if self.stderr.len() > self.limits.kept_stderr_bytes {
            let half = self.limits.kept_stderr_bytes / 2;
            self.stderr.splice(half..self.stderr.len() - half, "\n…\n".bytes());
        }
    }
}
