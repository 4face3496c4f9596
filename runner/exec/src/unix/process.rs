//! One side of a conversation, with its descendants.

use std::io;
use std::process::Child;
use std::time::Duration;

use rustix::process::Pid;

use super::calls;
use super::system::Probe;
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
