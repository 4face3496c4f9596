//! What a program leaves running.

use std::io;

use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::system;

/// Ends every child that is left, such as a descendant that has left its group.
pub fn kill_orphans() -> io::Result<()> {
    // This fails when no child is left, which is the usual case.
    while process::wait(WaitOptions::NOHANG).is_ok() {
        for orphan in system::own_children().into_iter().filter_map(Pid::from_raw) {
            let _ = process::kill_process(orphan, Signal::KILL);
            retry_on_intr(|| process::waitpid(Some(orphan), WaitOptions::empty()))?;
        }
    }
    Ok(())
}
