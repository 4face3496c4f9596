//! The verdicts, and which of them a program earns by the way it ended.

use std::fmt;

use serde::{Deserialize, Serialize};
use signal_hook::consts::{SIGBUS, SIGSEGV};

use crate::process::{End, Limits, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{self:?}").to_uppercase())
    }
}

/// The verdict and its reason, unless the program ended well and its answer has to decide.
pub fn abnormal_end(outcome: &Outcome, limits: Limits) -> Option<(Verdict, String)> {
    let Outcome { end, usage, stderr, .. } = outcome;
    let (time_ms, memory_mb) = (limits.time.as_millis(), limits.memory_bytes >> 20);
    let too_much = |stream: &str| {
        (Verdict::Ole, format!("more than {} MiB on {stream}", limits.output_bytes >> 20))
    };
    let crashed = *end != End::Exited(0);
    Some(match *end {
        End::TooMuchStdout => too_much("stdout"),
        End::TooMuchStderr => too_much("stderr"),
        _ if crashed && overflowed_stack(outcome, limits) => {
            (Verdict::Re, format!("stack overflow, with a stack of up to {memory_mb} MB"))
        }
        _ if usage.memory_bytes > limits.memory_bytes => {
            (Verdict::Mle, format!("more than {memory_mb} MB of memory"))
        }
        _ if usage.cpu > limits.time => {
            (Verdict::Tle, format!("more than {time_ms} ms of processor time"))
        }
        End::Idle | End::OutOfTime | End::OutOfMemory => {
            (Verdict::Tle, format!("asleep or blocked, and not done after {} ms", 2 * time_ms))
        }
        End::Signalled(_) if stderr.contains("memory allocation of") => {
            (Verdict::Mle, "it asked for more memory than the system has".into())
        }
        End::Signalled(signal) => {
            let name = signal_hook::low_level::signal_name(signal).unwrap_or("a signal");
            (Verdict::Re, format!("killed by {name} (signal {signal})"))
        }
        End::Exited(0) => return None,
        End::Exited(code) => {
            (Verdict::Re, panic_summary(stderr).unwrap_or_else(|| format!("exit code {code}")))
        }
    })
}

/// Rust says so itself. A C program only faults, with a stack near its limit.
fn overflowed_stack(outcome: &Outcome, limits: Limits) -> bool {
    let is_large = |bytes: u64| bytes > limits.memory_bytes / 2;
    let filled_memory = outcome.usage.memory_bytes > limits.memory_bytes / 20 * 19;
    outcome.stderr.contains("has overflowed its stack")
        || (matches!(outcome.end, End::Signalled(SIGSEGV | SIGBUS))
            && (is_large(outcome.stack_bytes) || filled_memory))
}

fn panic_summary(stderr: &str) -> Option<String> {
    let mut lines = stderr.rsplit_once("panicked at ")?.1.lines();
    Some(format!("panicked at {} {}", lines.next()?, lines.next().unwrap_or_default()))
}
