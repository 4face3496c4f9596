//! Readings from libproc. They cover the program itself, not its descendants.

use std::time::Duration;

pub use std::env::current_exe as own_executable;

use super::{Activity, Reading};

/// The main thread's stack stops at 64 MB here, so the harness keeps using a thread of its own.
pub const STACK_CAN_GROW: bool = false;
pub const MAX_RSS_UNIT: u64 = 1;

/// Orphans go to launchd. Killing the group is what reaches them.
pub fn adopt_orphans() {}

pub fn own_children() -> Vec<libc::pid_t> {
    Vec::new()
}

unsafe extern "C" {
    /// Fills in the numerator and the denominator that turn Mach's ticks into nanoseconds.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
}

#[derive(Default)]
pub struct Probe(());

impl Probe {
    pub fn read(&mut self, leader: u32) -> Reading {
        let mut ratio = [1, 1];
        let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
        // SAFETY: `proc_taskinfo` is plain data, for which all zeros are valid, and both calls get
        // pointers to live values of the sizes that they expect.
        let task = unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            libc::proc_pidinfo(
                leader as _,
                libc::PROC_PIDTASKINFO,
                0,
                (&raw mut task).cast(),
                size,
            );
            mach_timebase_info(&mut ratio);
            task
        };
        let ticks = task.pti_total_user + task.pti_total_system;
        Reading {
            cpu: Duration::from_nanos(ticks) * ratio[0] / ratio[1],
            memory_bytes: task.pti_resident_size,
            stack_bytes: 0,
            activity: if task.pti_numrunning > 0 { Activity::Runnable } else { Activity::Asleep },
        }
    }
}
