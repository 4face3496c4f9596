//! The crashes that end a program. Windows gives their status as the exit code.

use std::fmt;

use messages::{Message, message, say};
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

    fn name(self) -> Option<Message> {
        const CPP_EXCEPTION: i32 = 0xE06D_7363_u32 as i32;
        Some(match self.0 {
            status::STATUS_ACCESS_VIOLATION => message!(running.access_violation),
            status::STATUS_STACK_OVERFLOW => message!(running.stack_overflow),
            status::STATUS_STACK_BUFFER_OVERRUN | status::STATUS_FATAL_APP_EXIT => {
                message!(running.abort)
            }
            status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_FLOAT_DIVIDE_BY_ZERO => {
                message!(running.division_by_zero)
            }
            status::STATUS_INTEGER_OVERFLOW => message!(running.integer_overflow),
            status::STATUS_ILLEGAL_INSTRUCTION | status::STATUS_PRIVILEGED_INSTRUCTION => {
                message!(running.illegal_instruction)
            }
            status::STATUS_HEAP_CORRUPTION => message!(running.corrupted_heap),
            status::STATUS_BREAKPOINT => message!(running.breakpoint),
            status::STATUS_DLL_NOT_FOUND | status::STATUS_ENTRYPOINT_NOT_FOUND => {
                message!(running.bad_dll)
            }
            status::STATUS_CONTROL_C_EXIT => Message { english: "Ctrl-C", chinese: "Ctrl-C" },
            status::STATUS_CANCELLED => message!(running.ended_by_judge),
            CPP_EXCEPTION => message!(running.cpp_exception),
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
        let name = self.name().unwrap_or(message!(running.crash));
        out.write_str(&say!(running.status, name, status = format!("{:#010X}", self.0)))
    }
}
