//! Readings from libproc. They cover the program itself, not its descendants.

pub use std::env::current_exe as own_executable;

pub use tempfile::tempfile as memory_file;

use crate::meter::{Activity, Reading};

/// The main thread's stack stops at 64 MB here, so the harness keeps using a thread of its own.
pub const STACK_CAN_GROW: bool = false;

/// Orphans go to launchd. Killing the group is what reaches them.
pub fn adopt_orphans() {}

pub fn time_so_far(id: i32) -> std::time::Duration {
    super::calls::task_info(id).1
}

pub fn own_children() -> Vec<i32> {
    Vec::new()
}

#[derive(Default)]
pub struct Probe(());

impl Probe {
    pub fn beside(_other: i32) -> Self {
        Self(())
    }

    pub fn read(&mut self, leader: i32) -> Reading {
        let (task, cpu) = super::calls::task_info(leader);
        Reading {
            cpu,
            memory_bytes: task.pti_resident_size,
            stack_bytes: 0,
            activity: if task.pti_numrunning > 0 { Activity::Runnable } else { Activity::Asleep },
        }
    }
}
