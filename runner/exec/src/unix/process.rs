//! A running program with its descendants, and what it leaves running.

use std::io;
use std::process::Child;
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::calls;
use super::system::{self, Probe};
use crate::End;
use crate::meter::Reading;

pub struct Process {
    id: Pid,
    probe: Probe,
}

impl Process {
    pub fn of(child: &Child) -> Self {
        Self { id: Pid::from_child(child), probe: Probe::default() }
    }

    /// Keeps `other` out of the readings.
    pub fn leave_out(&mut self, other: &Self) {
        self.probe = Probe::beside(other.id.as_raw_pid());
    }

    pub fn read(&mut self) -> Reading {
        self.probe.read(self.id.as_raw_pid())
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        calls::has_ended(self.id)
    }

    /// Gives its end, processor time and peak memory.
    pub fn kill_and_reap(&mut self) -> io::Result<(End, Duration, u64)> {
        calls::kill_and_reap(self.id)
    }
}

/// Ends every child that is left, such as a descendant that has left its group.
pub fn kill_orphans() -> io::Result<()> {
    // This fails when no child is left, which is the usual case.
    while process::wait(WaitOptions::NOHANG).is_ok() {
        for orphan in system::own_children().into_iter().filter_map(Pid::from_raw) {
            let _ = process::kill_process(orphan, Signal::KILL);
            retry_on_intr(|| process::waitpid(Some(orphan), WaitOptions::empty()))?;
        }
    }
    Ok(())
}
