//! How a program can fail, whether it is a solution, a compiler, a generator or a checker.
//!
//! This is the one place that reads what Rust's runtime prints when a program dies.

use std::time::Duration;

use super::{End, Outcome, Signal, Usage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Time {
        limit: Duration,
    },
    /// It used the wall-clock limit, and little of the processor.
    Asleep {
        limit: Duration,
    },
    Memory {
        limit_bytes: u64,
    },
    /// It asked for more memory than the system has.
    Allocation,
    Output {
        stream: Stream,
        limit_bytes: u64,
    },
    StackOverflow {
        limit_bytes: u64,
    },
    Panic(Panic),
    Killed(Signal),
    Exit(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Panic {
    /// `file:line:column`.
    pub place: String,
    /// The first line of the message.
    pub message: String,
}

impl Panic {
    /// Reads the two lines that Rust prints for a panic.
    pub fn read(header: &str, message: &str) -> Option<Self> {
        let (_, place) = header.split_once("panicked at ")?;
        Some(Self { place: place.strip_suffix(':')?.into(), message: message.into() })
    }

    /// Whether the program would go on without overflow checks. A division that overflows would not.
    pub fn would_wrap(&self) -> bool {
        let operation = self.message.strip_prefix("attempt to ");
        let operation = operation.and_then(|rest| rest.strip_suffix(" with overflow"));
        operation.is_some_and(|name| !name.contains("divide") && !name.contains("remainder"))
    }
}

impl Outcome {
    /// `None` if the program ended well and within its limits.
    pub fn fault(&self) -> Option<Fault> {
        let Self { end, usage, limits, stderr, .. } = self;
        let too_much = |stream: Stream| Fault::Output { stream, limit_bytes: limits.output_bytes };
        Some(match *end {
            End::TooMuchStdout => too_much(Stream::Stdout),
            End::TooMuchStderr => too_much(Stream::Stderr),
            _ if *end != End::Exited(0) && self.overflowed_stack() => {
                Fault::StackOverflow { limit_bytes: limits.stack_limit() }
            }
            _ if usage.memory_bytes > limits.memory_bytes => {
                Fault::Memory { limit_bytes: limits.memory_bytes }
            }
            _ if usage.cpu > limits.time => Fault::Time { limit: limits.time },
            End::Idle | End::OutOfTime | End::OutOfMemory => {
                Fault::Asleep { limit: 2 * limits.time }
            }
            End::Signalled(_) if stderr.contains("memory allocation of") => Fault::Allocation,
            End::Signalled(signal) => Fault::Killed(signal),
            End::Exited(0) => return None,
            End::Exited(code) => self.first_panic().map_or(Fault::Exit(code), Fault::Panic),
        })
    }

    /// A thread's panic often makes other threads panic, so the first one is the cause.
    /// The program may have survived it.
    pub fn first_panic(&self) -> Option<Panic> {
        let messages = self.stderr.lines().skip(1).chain([""]);
        self.stderr.lines().zip(messages).find_map(|(header, message)| Panic::read(header, message))
    }

    /// The outcome for an input that was answered, in a process that may have failed on a later one.
    pub fn as_success(&self) -> Self {
        Self {
            end: End::Exited(0),
            usage: Usage::default(),
            stderr: String::new(),
            stderr_bytes: 0,
            conversation: None,
            ..*self
        }
    }

    /// Rust says so itself. A C program only faults, with a stack near its limit.
    fn overflowed_stack(&self) -> bool {
        let is_full = self.stack_bytes > self.limits.stack_limit() / 2
            || self.usage.memory_bytes > self.limits.memory_bytes / 20 * 19;
        let shows_it =
            |signal: Signal| signal.is_stack_overflow() || (is_full && signal.is_bad_access());
        self.reports_stack_overflow()
            || matches!(self.end, End::Signalled(signal) if shows_it(signal))
    }

    pub(crate) fn reports_stack_overflow(&self) -> bool {
        self.stderr.contains("has overflowed its stack")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_overflows_that_a_judge_lets_pass_would_wrap() {
        for (message, wraps) in [
            ("attempt to multiply with overflow", true),
            ("attempt to shift left with overflow", true),
            ("attempt to divide with overflow", false),
            ("attempt to calculate the remainder with overflow", false),
            ("capacity overflow", false),
        ] {
            let panic =
                Panic::read("thread 'main' (7) panicked at a b/c.rs:3:9:", message).unwrap();
            assert_eq!((&*panic.place, panic.would_wrap()), ("a b/c.rs:3:9", wraps), "{message}");
        }
    }
}
