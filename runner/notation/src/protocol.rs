//! How the judge talks to a problem's programs. An installed judge meets the harness of release 2
//! and of every later one, so none of these may change.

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
/// Names a file for a LeetCode problem to create. Each answer goes there as soon as it is known, one
/// a line, which leaves stdout to the solution.
pub const ANSWERS: &str = "JUDGE_ANSWERS";
/// With this variable, many answers may be written at once. A crash may then lose some.
pub const ANSWERS_MAY_WAIT: &str = "JUDGE_ANSWERS_MAY_WAIT";
/// With this variable, a stdin problem gets its input byte for byte.
pub const EXACT_INPUT: &str = "HARNESS_INPUT_IS_CLEAN";
/// Nobody pastes more than this, so a larger input is not searched for labels or lookalike
/// characters.
pub const PASTED_BYTES: u64 = 1 << 20;
/// The exit code of a problem whose hidden API finds the solution wrong. Stderr's last line says why.
pub const REJECTED: i32 = 4;
/// With this variable, a checker prints the mark on stdout for each case that it accepts.
pub const TALLY: &str = "JUDGE_TALLY";
pub const TALLY_MARK: u8 = 6;
/// After a panic in a design problem, stderr has this prefix and the number of the call, from 1.
pub const PANICKED_CALL: &str = "note: the panic came in call ";
/// `en` or `zh`, in place of the locale. The judge gives its own language to each program so.
pub const LANGUAGE: &str = "JUDGE_LANG";
