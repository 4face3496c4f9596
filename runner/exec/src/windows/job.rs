//! The job objects of the running programs.

use std::io;
use std::os::windows::io::OwnedHandle;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::calls;

/// A process that is stuck in a driver must not hold up the runner for ever.
const MILLISECONDS_TO_END: u32 = 5000;

fn running() -> MutexGuard<'static, Vec<Arc<OwnedHandle>>> {
    static RUNNING: Mutex<Vec<Arc<OwnedHandle>>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends all programs. No run starts or returns for as long as the result is kept.
pub fn end_all() -> impl Sized {
    let running = running();
    running.iter().for_each(|job| end(job, 1));
    running
}

/// Returns when the job's processes have ended, and so have closed their files.
pub fn end(job: &OwnedHandle, exit_code: i32) {
    let members: Vec<_> =
        calls::job_members(job).into_iter().flat_map(calls::open_process).collect();
    calls::terminate_job(job, exit_code);
    for member in members {
        calls::wait(&member, MILLISECONDS_TO_END);
    }
}

pub struct Job(pub Arc<OwnedHandle>);

impl Job {
    pub fn new() -> io::Result<Self> {
        let handle = Arc::new(calls::create_job()?);
        running().push(Arc::clone(&handle));
        Ok(Self(handle))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        running().retain(|job| !Arc::ptr_eq(job, &self.0));
    }
}
