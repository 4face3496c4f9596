//! What a running program has printed. Its stdout goes to a file, and a part of its stderr is kept.

use std::fs::File;
use std::io;
use std::rc::Rc;

use crate::system::FileExt;
use crate::{End, Limits, Outcome};

pub struct Output {
    /// Of stdout and of stderr.
    pub lengths: [u64; 2],
    stdout: Rc<File>,
    stderr: Vec<u8>,
    limits: Limits,
}

impl Output {
    pub fn new(stdout: Rc<File>, limits: Limits) -> Self {
        Self { lengths: [0; 2], stdout, stderr: Vec::new(), limits }
    }

    pub fn add(&mut self, stream: usize, bytes: &[u8]) -> io::Result<()> {
        match stream {
            0 => self.stdout.write_all_at(bytes, self.lengths[0])?,
            _ => self.keep_stderr(bytes),
        }
        self.lengths[stream] += bytes.len() as u64;
        Ok(())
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
