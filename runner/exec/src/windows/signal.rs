//! The crashes that end a program. Windows gives their status as the exit code.

use std::fmt;

use windows_sys::Win32::Foundation as status;

use crate::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub(crate) i32);

impl Signal {
    pub(crate) const KILLED: Self = Self(status::STATUS_CANCELLED);
    pub(crate) const STACK_OVERFLOW: Self = Self(status::STATUS_STACK_OVERFLOW);

    pub fn is_bad_access(self) -> bool {
        self.0 == status::STATUS_ACCESS_VIOLATION
    }

    pub(crate) fn is_stack_overflow(self) -> bool {
        self == Self::STACK_OVERFLOW
    }

    fn name(self) -> Option<&'static str> {
        const CPP_EXCEPTION: i32 = 0xE06D_7363_u32 as i32;
        Some(match self.0 {
            status::STATUS_ACCESS_VIOLATION => "an access violation",
            status::STATUS_STACK_OVERFLOW => "a stack overflow",
            status::STATUS_STACK_BUFFER_OVERRUN | status::STATUS_FATAL_APP_EXIT => "an abort",
            status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_FLOAT_DIVIDE_BY_ZERO => {
                "a division by zero"
            }
            status::STATUS_INTEGER_OVERFLOW => "an integer overflow",
            status::STATUS_ILLEGAL_INSTRUCTION | status::STATUS_PRIVILEGED_INSTRUCTION => {
                "an illegal instruction"
            }
            status::STATUS_HEAP_CORRUPTION => "a corrupted heap",
            status::STATUS_BREAKPOINT => "a breakpoint",
            status::STATUS_DLL_NOT_FOUND | status::STATUS_ENTRYPOINT_NOT_FOUND => {
                "a missing or wrong DLL"
            }
            status::STATUS_CONTROL_C_EXIT => "Ctrl-C",
            status::STATUS_CANCELLED => "the judge",
            CPP_EXCEPTION => "an uncaught C++ exception",
            _ => return None,
        })
    }
}

/// The system's errors begin with 0xC0. The code of `exit(-1)` does not.
pub fn end_of(exit_code: i32) -> End {
    let signal = Signal(exit_code);
    let is_crash = exit_code as u32 >> 24 == 0xC0 || signal.name().is_some();
    if is_crash { End::Signalled(signal) } else { End::Exited(exit_code) }
}

impl fmt::Display for Signal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} (status {:#010X})", self.name().unwrap_or("a crash"), self.0)
    }
}
