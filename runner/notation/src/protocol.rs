//! How the judge talks to a problem's programs. An installed judge meets the harness of every
//! release, so none of these may change.

/// The exit code of a problem that refuses its input. Its last line on stderr is `NAME: cause`.
pub const BAD_INPUT: i32 = 2;
/// A generator's exit code when it has no valid input to give.
pub const NO_INPUT: i32 = 3;
/// The largest input that a problem reads.
pub const MAX_BYTES: usize = 256 << 20;
/// With this flag a problem reports the nanoseconds in its solution on stderr, behind the prefix.
pub const TIME_FLAG: &str = "--time";
pub const TIME_PREFIX: &str = "solution_ns ";
/// The judge sets this variable when the main thread's stack may grow to the memory limit.
pub const RAISED_STACK: &str = "JUDGE_RAISED_STACK";
