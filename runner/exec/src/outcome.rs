//! How a program ended, and what it used.

use std::time::Duration;

use crate::{Limits, Signal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signalled(Signal),
    OutOfTime,
    /// It used the wall-clock limit without using the processor.
    Idle,
    OutOfMemory,
    TooMuchStdout,
    TooMuchStderr,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// The time in which it was seen asleep. Waiting for a processor is no part of it.
    pub idle: Duration,
    pub memory_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub end: End,
    pub usage: Usage,
    pub(crate) limits: Limits,
    /// The largest stack that was seen while it ran.
    pub stack_bytes: u64,
    pub stdout_bytes: u64,
    /// Its start and its end, if it is long.
    pub stderr: String,
    /// Also counts what was not kept.
    pub stderr_bytes: u64,
    pub conversation: Option<Box<Conversation>>,
}

#[derive(Clone, Debug)]
pub struct Conversation {
    pub partner: Outcome,
    /// The partner was still waiting when the program ended, and its stdin was closed.
    pub saw_the_end: bool,
    /// If it was recorded, the last lines: the program's behind `>`, and the partner's behind `<`.
    pub dialogue: String,
}
