//! Runs processes on all cores, with results that do not depend on how many there are.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use exec::Launcher;
use exec::parallel::{Pool, default_jobs};

use super::search::Stop;

/// Time is told as if there were so many cores, whatever the machine has.
const CORES: u32 = 2;

pub struct Workers {
    pool: Pool,
    /// How long the programs have run. A busy machine does not lengthen it.
    nanoseconds: AtomicU64,
    /// With `--time`, the user means the time on the wall.
    wall_start: Option<Instant>,
}

impl Workers {
    pub fn start(tells_wall_time: bool) -> Result<Self> {
        Ok(Self {
            pool: Pool::start(default_jobs())?,
            nanoseconds: AtomicU64::new(0),
            wall_start: tells_wall_time.then(Instant::now),
        })
    }

    pub fn time_used(&self) -> Duration {
        match self.wall_start {
            Some(start) => start.elapsed(),
            None => Duration::from_nanos(self.nanoseconds.load(Relaxed)),
        }
    }

    pub fn with_one<T>(&self, work: impl FnOnce(&mut Launcher) -> Result<T>) -> Result<T> {
        self.pool.with_one(|launcher| self.timed(launcher, 1, work))
    }

    /// The `work` is one of so many that run `side_by_side`.
    fn timed<T>(
        &self,
        launcher: &mut Launcher,
        side_by_side: u32,
        work: impl FnOnce(&mut Launcher) -> Result<T>,
    ) -> Result<T> {
        let before = launcher.time_used();
        let result = work(launcher);
        let time = (launcher.time_used() - before) / side_by_side;
        self.nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
        result
    }

    /// A core takes a `piece` of the inputs at a time. `process` does the first of those that it
    /// gets, at least one. The results go up to a process whose last result `is_last`.
    pub fn in_order<I: Sync, T: Send>(
        &self,
        inputs: &[I],
        piece: usize,
        stop: Stop,
        process: impl Fn(&mut Launcher, &[I]) -> Result<Vec<T>> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let count = inputs.len();
        let first_end = AtomicUsize::new(usize::MAX);
        let pieces: Vec<Range<usize>> =
            (0..count).step_by(piece).map(|start| start..count.min(start + piece)).collect();
        let side_by_side = CORES.min(pieces.len() as u32);
        let parts = self.pool.map(&pieces, |launcher, piece| {
            let mut results = Vec::new();
            let mut wanted = piece.len();
            while let next = piece.start + results.len()
                && next < piece.end.min(first_end.load(Relaxed))
            {
                if next > 0 && stop.is_some_and(|stop| self.time_used() > stop) {
                    break;
                }
                let given = &inputs[next..piece.end.min(next + wanted)];
                let mut own = self.timed(launcher, side_by_side, |it| process(it, given))?;
                // After an early end, the next one is likely to come about as soon.
                wanted = 2 * own.len() + 16;
                if own.last().is_some_and(&is_last) {
                    first_end.fetch_min(next + own.len(), Relaxed);
                }
                results.append(&mut own);
            }
            Ok(results)
        })?;
        let mut all = Vec::with_capacity(count);
        for (piece, mut results) in pieces.iter().zip(parts) {
            if all.len() < piece.start || all.last().is_some_and(&is_last) {
                break;
            }
            all.append(&mut results);
        }
        Ok(all)
    }
}
