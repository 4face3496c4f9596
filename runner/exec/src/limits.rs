//! What a program may use.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    /// Without this, the main thread's stack may grow to the memory limit.
    pub stack_bytes: Option<u64>,
    pub output_bytes: u64,
    /// The size that a file which the program writes may reach.
    pub file_bytes: Option<u64>,
    /// Of a longer stderr, half of this is kept from the start and half from the end.
    pub kept_stderr_bytes: usize,
}

impl Limits {
    /// For compilers and generators, which are not being judged but must not run away.
    pub const TOOL: Self = Self {
        time: Duration::from_secs(60),
        memory_bytes: 4 << 30,
        stack_bytes: None,
        output_bytes: 256 << 20,
        file_bytes: None,
        kept_stderr_bytes: 16 << 10,
    };

    pub(crate) fn stack_limit(&self) -> u64 {
        self.stack_bytes.unwrap_or(u64::MAX).min(self.memory_bytes)
    }
}
