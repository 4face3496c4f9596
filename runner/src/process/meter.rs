//! Decides, from readings taken while a program runs, whether it has broken a limit.
//!
//! Time is processor time. Behind it stands a wall-clock limit that leaves out the time spent
//! waiting for a processor, so that a busy machine cannot turn a right answer into TLE.

use std::time::{Duration, Instant};

use super::os::Probe;
use super::{End, Limits, Usage};

const READING_INTERVAL: Duration = Duration::from_millis(5);

pub struct Meter {
    pub limits: Limits,
    pub next_reading: Instant,
    pub stack_bytes: u64,
    start: Instant,
    probe: Probe,
    usage: Usage,
    idle: Duration,
    had_output: bool,
}

impl Meter {
    pub fn start(limits: Limits) -> Self {
        let start = Instant::now();
        Self {
            limits,
            next_reading: start + READING_INTERVAL,
            stack_bytes: 0,
            start,
            probe: Probe::default(),
            usage: Usage::default(),
            idle: Duration::ZERO,
            had_output: false,
        }
    }

    /// Takes a reading if one is due.
    pub fn read(&mut self, id: u32, had_output: bool) -> Option<End> {
        self.had_output |= had_output;
        let now = Instant::now();
        if now < self.next_reading {
            return None;
        }
        let reading = self.probe.read(id);
        let interval = now - (self.next_reading - READING_INTERVAL);
        // A program that has just printed may only have been waiting for the launcher to read.
        if !reading.runnable {
            self.idle += if self.had_output { READING_INTERVAL } else { interval };
        }
        self.had_output = false;
        self.next_reading = now + READING_INTERVAL;
        self.usage.cpu = self.usage.cpu.max(reading.cpu);
        self.usage.memory_bytes = self.usage.memory_bytes.max(reading.memory_bytes);
        self.stack_bytes = self.stack_bytes.max(reading.stack_bytes);

        // Endless recursion reaches both limits at once. Let it overflow: that names the cause.
        let memory_limit = self.limits.memory_bytes;
        let grace =
            if self.stack_bytes > memory_limit / 2 { memory_limit / 4 + (8 << 20) } else { 0 };
        if self.usage.memory_bytes > memory_limit + grace {
            Some(End::OutOfMemory)
        } else if self.usage.cpu > self.limits.time {
            Some(End::OutOfTime)
        } else {
            (self.usage.cpu + self.idle > 2 * self.limits.time).then_some(End::Idle)
        }
    }

    /// Joins the readings with the system's final account.
    pub fn finish(&self, cpu: Duration, memory_bytes: u64) -> Usage {
        Usage {
            cpu: cpu.max(self.usage.cpu),
            wall: self.start.elapsed(),
            memory_bytes: memory_bytes.max(self.usage.memory_bytes),
        }
    }
}
