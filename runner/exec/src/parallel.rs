//! Spreads work over several launchers.

use std::ops::DerefMut;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use itertools::Itertools;

use super::Launcher;
use super::progress::Progress;

/// Each job holds several files open, and systems allow as few as 1,024.
const MAX_JOBS: usize = 96;

/// Parsing Rust recurses once for each operator in a row. The stack is only reserved until then.
pub fn with_deep_stack() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(256 << 20)
}

pub fn default_jobs() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Launchers that serve one list of tasks after another.
pub struct Pool(Vec<Mutex<Launcher>>);

impl Pool {
    pub fn start(jobs: usize) -> Result<Self> {
        let launchers = (0..jobs.clamp(1, MAX_JOBS)).map(|_| Launcher::start().map(Mutex::new));
        launchers.try_collect().map(Self)
    }

    fn launcher(&self, job: usize) -> MutexGuard<'_, Launcher> {
        self.0[job].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn with_one<Done>(&self, work: impl FnOnce(&mut Launcher) -> Result<Done>) -> Result<Done> {
        work(&mut self.launcher(0))
    }

    /// Gives the results in the order of `tasks`. The first error stops the rest.
    pub fn map<Task: Sync, Done: Send>(
        &self,
        tasks: &[Task],
        work: impl Fn(&mut Launcher, &Task) -> Result<Done> + Sync,
    ) -> Result<Vec<Done>> {
        spread(tasks, self.0.len(), |job| Ok(self.launcher(job)), work)
    }
}

/// Like [`Pool::map`], with launchers of its own, and with its progress shown.
pub fn map<Task: Sync, Done: Send>(
    activity: &'static str,
    tasks: &[Task],
    jobs: usize,
    work: impl Fn(&mut Launcher, &Task) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let progress = Progress::start(activity, tasks.len());
    let counted =
        |launcher: &mut Launcher, task: &Task| work(launcher, task).inspect(|_| progress.step());
    spread(tasks, jobs.min(MAX_JOBS), |_| Launcher::start().map(Box::new), counted)
}

/// Each job is a thread, which asks for its `launcher` and then takes one task after another.
fn spread<Task: Sync, Done: Send, Held: DerefMut<Target = Launcher>>(
    tasks: &[Task],
    jobs: usize,
    launcher: impl Fn(usize) -> Result<Held> + Sync,
    work: impl Fn(&mut Launcher, &Task) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let next = AtomicUsize::new(0);
    let drain = |job: usize| -> Result<_> {
        let mut launcher = launcher(job)?;
        let mut done = Vec::new();
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(task) = tasks.get(index)
        {
            done.push((index, work(&mut launcher, task)?));
        }
        Ok(done)
    };
    let run = |job: usize| drain(job).inspect_err(|_| next.store(tasks.len(), Ordering::Relaxed));
    let batches: Result<Vec<_>> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.min(tasks.len()))
            .map(|number| with_deep_stack().spawn_scoped(scope, move || run(number)))
            .try_collect()?;
        threads.into_iter().map(|job| job.join().unwrap_or_else(|why| resume_unwind(why))).collect()
    });
    let done = batches?.into_iter().kmerge_by(|(one, _), (other, _)| one < other);
    Ok(done.map(|(_, result)| result).collect())
}
