//! A running program with its descendants, and readings of them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::os::windows::io::OwnedHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use messages::message;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::calls;
use super::job::{self, Job};
use super::signal::{self, Signal};
use crate::meter::{Activity, Reading};
use crate::{End, Limits};

/// Processor time grows in steps of about 16 ms, so only a longer while shows that it stands still.
const ACTIVITY_INTERVAL: Duration = Duration::from_millis(25);

/// A job leaves none.
pub fn kill_orphans() -> io::Result<()> {
    Ok(())
}

pub struct Process {
    child: Child,
    job: Job,
    main_thread: u32,
    /// Each with its processor time. While its handle is open, no other thread gets its id.
    threads: HashMap<u32, (OwnedHandle, Duration)>,
    limits: Limits,
    activity: Activity,
    /// When `activity` was found, and the processor time until then.
    last_look: (Instant, Duration),
}

impl Process {
    pub fn start(command: &mut Command, limits: Limits) -> io::Result<Self> {
        let job = Job::new()?;
        // In a group of its own it gets no Ctrl-C, which would look like a crash.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let resumed = calls::join_job(&job.0, &child).and_then(|()| resume(&child));
        let (main_thread, handle) = resumed.inspect_err(|_| _ = child.kill())?;
        Ok(Self {
            child,
            job,
            main_thread,
            threads: HashMap::from([(main_thread, (handle, Duration::ZERO))]),
            limits,
            activity: Activity::Runnable,
            last_look: (Instant::now(), Duration::ZERO),
        })
    }

    /// Each has its own job, so the readings never mix.
    pub fn leave_out(&mut self, _other: &Self) {}

    pub fn read(&mut self) -> Reading {
        let members = calls::job_members(&self.job.0);
        let cpu = self.cpu();
        if self.last_look.0.elapsed() >= ACTIVITY_INTERVAL {
            let has_worked = cpu > self.last_look.1;
            self.activity =
                if has_worked { Activity::Runnable } else { self.list_threads(&members) };
            self.last_look = (Instant::now(), cpu);
        }
        let mut peak_bytes = 0;
        let mut private_bytes = 0;
        for member in members.into_iter().flat_map(calls::open_process) {
            let memory = calls::memory(&member);
            peak_bytes = peak_bytes.max(memory.PeakWorkingSetSize as u64);
            private_bytes += memory.WorkingSetSize.min(memory.PagefileUsage) as u64;
        }
        let memory_bytes = peak_bytes.max(private_bytes);
        let Some(stack_bytes) = self.deepest_stack(memory_bytes) else {
            job::end(&self.job.0, Signal::STACK_OVERFLOW.0);
            return Reading::default();
        };
        Reading { cpu, memory_bytes, stack_bytes, activity: self.activity }
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(calls::wait(&self.child, 0))
    }

    /// Gives its end, processor time and peak memory.
    pub fn kill_and_reap(&mut self) -> io::Result<(End, Duration, u64)> {
        job::end(&self.job.0, Signal::KILLED.0);
        let end = signal::end_of(self.child.wait()?.code().unwrap_or(Signal::KILLED.0));
        Ok((end, self.cpu(), calls::memory(&self.child).PeakWorkingSetSize as u64))
    }

    /// The job's total misses no thread, but under Wine it is 0.
    fn cpu(&mut self) -> Duration {
        let mut total = Duration::ZERO;
        for (thread, time) in self.threads.values_mut() {
            *time = calls::thread_time(thread).max(*time);
            total += *time;
        }
        total.max(calls::job_time(&self.job.0))
    }

    /// Tells sleep from waiting for a processor. It lists the whole system, so it is slow.
    fn list_threads(&mut self, members: &[u32]) -> Activity {
        let mut activity = Activity::Asleep;
        for (id, state) in calls::threads_of(members) {
            if let Entry::Vacant(slot) = self.threads.entry(id)
                && let Ok(thread) = calls::open_thread(id)
            {
                slot.insert((thread, Duration::ZERO));
            }
            activity = activity.max(match state {
                // Ready, running, on standby, and ready but deferred.
                1..=3 | 7 => Activity::Runnable,
                // Its kernel stack is being read from the disk.
                6 => Activity::Stalled,
                _ => Activity::Asleep,
            });
        }
        activity
    }

    /// `None` for one that is past its limit. A program's file sets the real size, which may be more.
    ///
    /// Looking stops a thread, so it is done only when the memory in use allows for such a stack.
    fn deepest_stack(&self, memory_bytes: u64) -> Option<u64> {
        if memory_bytes <= self.limits.stack_limit() {
            return Some(0);
        }
        let mut deepest = calls::stack_depth(&self.child, &self.threads[&self.main_thread].0);
        if deepest > self.limits.stack_limit() {
            return None;
        }
        // Drivers run a solution in a thread of their own, which only the memory limit bounds.
        if memory_bytes > self.limits.memory_bytes {
            let threads = calls::threads_of(&[self.child.id()]);
            for thread in threads.into_iter().flat_map(|(id, _)| calls::open_thread(id)) {
                deepest = deepest.max(calls::stack_depth(&self.child, &thread));
            }
        }
        (deepest <= self.limits.memory_bytes).then_some(deepest)
    }
}

/// Gives the main thread, whose handle `Child` keeps to itself.
fn resume(child: &Child) -> io::Result<(u32, OwnedHandle)> {
    let threads = calls::threads_of(&[child.id()]);
    let &(id, _) =
        threads.first().ok_or_else(|| io::Error::other(message!(running.no_thread).text()))?;
    let thread = calls::open_thread(id)?;
    calls::resume(&thread)?;
    Ok((id, thread))
}
