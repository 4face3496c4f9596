//! The launcher's side of a fork server: a program that starts once, and forks for each input.
//!
//! Such a program finds [`FORK_SERVER`](crate::FORK_SERVER) in its environment. All its runs share
//! one stdin, which the launcher refills, and one stdout and stderr.
//!
//! - It reads a request from descriptor 198 in one piece. That is a list of words, each ended by a
//!   zero byte: `a` and an argument, or `v` and a variable as `NAME=value`. An empty word is last.
//! - After the run, it writes a line to descriptor 199: the status as `wait` gives it, the
//!   microseconds of processor time, the peak memory in KB, and 1 if the run has left anything
//!   behind, or else 0. A first such line says that it is ready.
//!
//! When a run breaks a limit or leaves anything behind, the server is killed with all below it.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read};
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use messages::message;
use rustix::process::Pid;

use super::calls;
use super::process::kill_orphans;
use crate::{End, Limits};

pub struct ForkServer {
    /// `None` once it is reaped.
    pub id: Option<Pid>,
    /// Those that it has inherited cannot change.
    pub limits: Limits,
    pub stdin: File,
    /// Its stdout and stderr.
    pub pipes: [PipeReader; 2],
    pub requests: PipeWriter,
    pub replies: PipeReader,
}

impl ForkServer {
    /// Gives the run's end, processor time and peak memory.
    pub fn read_reply(&mut self) -> Result<(End, Duration, u64)> {
        let mut line = [0; 128];
        let length = self.replies.read(&mut line)?;
        let numbers = str::from_utf8(&line[..length])?.split_whitespace().flat_map(str::parse);
        let (status, microseconds, kilobytes, leftovers): (u32, u32, u32, u32) =
            numbers.collect_tuple().context(message!(running.fork_server_ended))?;
        if leftovers > 0 {
            self.stop()?;
        }
        let cpu = Duration::from_micros(microseconds.into());
        Ok((calls::end_of(status as i32), cpu, u64::from(kilobytes) << 10))
    }

    pub fn stop(&mut self) -> io::Result<()> {
        let Some(id) = self.id.take() else { return Ok(()) };
        calls::kill_and_reap(id)?;
        kill_orphans()
    }
}

impl Drop for ForkServer {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
