//! How a program can fail, whether it is a solution, a compiler, a generator or a checker.

use super::{End, Outcome, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Time,
    Memory,
    Output,
    Crash,
}

#[derive(Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub reason: String,
}

impl Outcome {
    /// `None` if the program ended well and within its limits.
    pub fn fault(&self) -> Option<Fault> {
        use FaultKind::{Crash, Memory, Output, Time};
        let Self { end, usage, limits, stderr, .. } = self;
        let (time_ms, memory_mb) = (limits.time.as_millis(), limits.memory_bytes >> 20);
        let too_much =
            |stream: &str| format!("more than {} MiB on {stream}", limits.output_bytes >> 20);
        let (kind, reason) = match *end {
            End::TooMuchStdout => (Output, too_much("stdout")),
            End::TooMuchStderr => (Output, too_much("stderr")),
            _ if *end != End::Exited(0) && self.overflowed_stack() => {
                (Crash, format!("stack overflow, with a stack of up to {memory_mb} MB"))
            }
            _ if usage.memory_bytes > limits.memory_bytes => {
                (Memory, format!("more than {memory_mb} MB of memory"))
            }
            _ if usage.cpu > limits.time => {
                (Time, format!("more than {time_ms} ms of processor time"))
            }
            End::Idle | End::OutOfTime | End::OutOfMemory => {
                (Time, format!("asleep or blocked, and not done after {} ms", 2 * time_ms))
            }
            End::Signalled(_) if stderr.contains("memory allocation of") => {
                (Memory, "it asked for more memory than the system has".into())
            }
            End::Signalled(signal) => (Crash, format!("killed by {signal}")),
            End::Exited(0) => return None,
            End::Exited(code) => {
                (Crash, self.panic().unwrap_or_else(|| format!("exit code {code}")))
            }
        };
        Some(Fault { kind, reason })
    }

    /// The outcome for an input that was answered, in a process that may have failed on a later one.
    pub fn as_success(&self) -> Self {
        Self {
            end: End::Exited(0),
            usage: Usage::default(),
            stderr: String::new(),
            conversation: None,
            ..*self
        }
    }

    /// Rust says so itself. A C program only faults, with a stack near its limit.
    fn overflowed_stack(&self) -> bool {
        let limit = self.limits.memory_bytes;
        let is_full = self.stack_bytes > limit / 2 || self.usage.memory_bytes > limit / 20 * 19;
        self.stderr.contains("has overflowed its stack")
            || (is_full && matches!(self.end, End::Signalled(signal) if signal.is_bad_access()))
    }

    fn panic(&self) -> Option<String> {
        let mut lines = self.stderr.rsplit_once("panicked at ")?.1.lines();
        Some(format!("panicked at {} {}", lines.next()?, lines.next().unwrap_or_default()))
    }
}
