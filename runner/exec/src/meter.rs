//! Decides, from readings taken while a program runs, whether it has broken a limit.
//!
//! Time is processor time. Behind it stands a wall-clock limit that counts only the time in which
//! the program was seen asleep, so that a busy machine cannot turn a right answer into TLE.

use std::time::{Duration, Instant};

use super::{End, Limits, Outcome, Usage};

const READING_INTERVAL: Duration = Duration::from_millis(5);
/// A reading shows one moment. When a busy machine delays it, it says nothing about the delay.
const LONGEST_INTERVAL_COUNTED: Duration = Duration::from_millis(10);
/// Waiting for a disk or a kernel lock is mostly the machine's doing, but has to end some time.
const STALL_DISCOUNT: u32 = 10;

/// A program and its descendants at one moment.
#[derive(Default)]
pub struct Reading {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    /// That of the most active thread.
    pub activity: Activity,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    #[default]
    Asleep,
    /// Held up in the kernel, as by a disk.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "libproc's task info omits it"))]
    Stalled,
    /// Running, or waiting for a processor.
    Runnable,
}

pub struct Meter {
    pub limits: Limits,
    stack_bytes: u64,
    start: Instant,
    last_reading: Instant,
    usage: Usage,
}

impl Meter {
    pub fn start(limits: Limits) -> Self {
        let start = Instant::now();
        Self { limits, stack_bytes: 0, start, last_reading: start, usage: Usage::default() }
    }

    /// Puts off the first reading.
    #[cfg(unix)]
    pub fn delayed_by(self, delay: Duration) -> Self {
        Self { last_reading: self.last_reading + delay, ..self }
    }

    pub fn until_next_reading(&self) -> Duration {
        READING_INTERVAL.saturating_sub(self.last_reading.elapsed())
    }

    /// Gives the limit that the program has broken, if any.
    pub fn record(&mut self, reading: &Reading, now: Instant) -> Option<End> {
        let interval = (now - self.last_reading).min(LONGEST_INTERVAL_COUNTED);
        self.last_reading = now;
        self.usage.idle += match reading.activity {
            Activity::Asleep => interval,
            Activity::Stalled => interval / STALL_DISCOUNT,
            Activity::Runnable => Duration::ZERO,
        };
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
            (self.usage.cpu + self.usage.idle > 2 * self.limits.time).then_some(End::Idle)
        }
    }

    /// Joins the readings with the system's final account. The output is still to be added.
    pub fn finish(&self, end: End, cpu: Duration, memory_bytes: u64) -> Outcome {
        let cpu = cpu.max(self.usage.cpu);
        let memory_bytes = memory_bytes.max(self.usage.memory_bytes);
        let usage = Usage { cpu, memory_bytes, wall: self.start.elapsed(), ..self.usage };
        Outcome {
            end,
            usage,
            limits: self.limits,
            stack_bytes: self.stack_bytes,
            stdout_bytes: 0,
            stderr: String::new(),
            stderr_bytes: 0,
            conversation: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many equal readings, this far apart, end a program whose limit is 100 ms.
    fn readings_until_idle(activity: Activity, milliseconds: u64) -> Option<u64> {
        let mut meter = Meter::start(Limits { time: Duration::from_millis(100), ..Limits::TOOL });
        let reading = Reading { activity, ..Reading::default() };
        (1..10_000).find(|count| {
            let now = meter.start + Duration::from_millis(count * milliseconds);
            meter.record(&reading, now) == Some(End::Idle)
        })
    }

    #[test]
    fn sleep_ends_at_twice_the_limit() {
        assert_eq!(readings_until_idle(Activity::Asleep, 5), Some(41));
        assert_eq!(readings_until_idle(Activity::Asleep, 8), Some(26));
    }

    #[test]
    fn a_late_reading_does_not_count_its_delay_as_sleep() {
        assert_eq!(readings_until_idle(Activity::Asleep, 3000), Some(21));
    }

    #[test]
    fn waiting_for_the_machine_counts_little_or_nothing() {
        assert_eq!(readings_until_idle(Activity::Stalled, 5), Some(401));
        assert_eq!(readings_until_idle(Activity::Runnable, 3000), None);
    }
}
