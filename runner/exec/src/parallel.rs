//! Spreads work over several launchers.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};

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

/// Gives the results in the order of `tasks`. The first error stops the rest.
pub fn map<Task: Sync, Done: Send>(
    activity: &'static str,
    tasks: &[Task],
    jobs: usize,
    work: impl Fn(&mut Launcher, &Task) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let progress = Progress::start(activity, tasks.len());
    let next = AtomicUsize::new(0);
    let worker = || -> Result<Vec<(usize, Done)>> {
        let mut launcher = Launcher::start()?;
        let mut done = Vec::new();
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(task) = tasks.get(index)
        {
            done.push((index, work(&mut launcher, task)?));
            progress.step();
        }
        Ok(done)
    };
    let worker = || worker().inspect_err(|_| next.store(tasks.len(), Ordering::Relaxed));
    let batches: Result<Vec<_>> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.min(tasks.len()).min(MAX_JOBS))
            .map(|_| with_deep_stack().spawn_scoped(scope, worker))
            .try_collect()?;
        threads.into_iter().map(|job| job.join().unwrap_or_else(|why| resume_unwind(why))).collect()
    });
    let done = batches?.into_iter().kmerge_by(|(one, _), (other, _)| one < other);
    Ok(done.map(|(_, result)| result).collect())
}
