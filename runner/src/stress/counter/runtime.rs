//! Goes at the end of a solution that counts its steps. For each input it writes a line: the steps,
//! or `-` if there were too many, the steps in the standard library, a hash of its path, and then
//! the features that no earlier input of this process had.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// In a longer program, some blocks share a counter.
const BLOCKS: usize = 512;
const CLASSES: usize = 8;

#[allow(clippy::declare_interior_mutable_const)]
const ZERO: AtomicU32 = AtomicU32::new(0);
static RUNS: [AtomicU32; BLOCKS] = [ZERO; BLOCKS];
static STEPS: AtomicU64 = AtomicU64::new(0);
static LIBRARY_STEPS: AtomicU64 = AtomicU64::new(0);
static PATH: AtomicU32 = AtomicU32::new(0);
static MAX_STEPS: AtomicU64 = AtomicU64::new(u64::MAX);
static DEPTH: AtomicU32 = AtomicU32::new(0);
static LOG: Mutex<Option<Log>> = Mutex::new(None);

struct Log {
    file: std::fs::File,
    reported: Vec<bool>,
}

/// A load and a store cost far less than an atomic addition, and a lost count does no harm.
#[inline(always)]
pub fn hit(block: usize) {
    let runs = &RUNS[block % BLOCKS];
    let steps = STEPS.load(Relaxed) + 1;
    runs.store(runs.load(Relaxed).wrapping_add(1), Relaxed);
    STEPS.store(steps, Relaxed);
    PATH.store(PATH.load(Relaxed).wrapping_mul(1_000_003).wrapping_add(block as u32 + 1), Relaxed);
    if steps > MAX_STEPS.load(Relaxed) {
        report("-");
        std::process::exit(0);
    }
}

/// A large table that every call fills must not stop the short runs of the guided stage.
const LEAST_LIBRARY_LIMIT: u64 = 10_000_000;

#[inline(always)]
fn hit_library(steps: usize) {
    let steps = LIBRARY_STEPS.load(Relaxed) + steps as u64;
    LIBRARY_STEPS.store(steps, Relaxed);
    if steps > MAX_STEPS.load(Relaxed).max(LEAST_LIBRARY_LIMIT) {
        report("-");
        std::process::exit(0);
    }
}

/// The bytes of the latest `vec![item; count]`.
static FILLED: AtomicU64 = AtomicU64::new(0);

/// If it `has_rows`, its item is such a list too, which was filled just before.
pub fn filled<T>(list: Vec<T>, has_rows: bool) -> Vec<T> {
    let row = if has_rows { FILLED.load(Relaxed) as usize + 128 } else { 0 };
    let bytes = list.len().saturating_mul(std::mem::size_of::<T>() + row);
    FILLED.store(bytes as u64, Relaxed);
    hit_library(bytes / 32);
    list
}

/// A collection of the standard library.
pub trait Collection {
    /// How many items a search, an insertion or a removal may have to pass.
    fn reach(&self) -> usize;
}

macro_rules! collections {
    ($([$($parameter:tt)*] $collection:ty, |$it:pat_param| $reach:expr;)*) => {$(
        impl<$($parameter)*> Collection for $collection {
            fn reach(&self) -> usize {
                let $it = self;
                $reach
            }
        }
    )*};
}

/// A lookup in a map or a heap takes about as long as passing so many items of a list.
const LOOKUP: usize = 64;

collections! {
    [T] [T], |list| list.len();
    [T] Vec<T>, |list| list.len();
    [T] VecDeque<T>, |list| list.len();
    [] str, |text| text.len();
    [] String, |text| text.len();
    [T] BinaryHeap<T>, |_| LOOKUP;
    [T] BTreeSet<T>, |_| LOOKUP;
    [K, V] BTreeMap<K, V>, |_| LOOKUP;
    [T, S] HashSet<T, S>, |_| LOOKUP;
    [K, V, S] HashMap<K, V, S>, |_| LOOKUP;
    [C: Collection + ?Sized] &C, |it| C::reach(it);
    [C: Collection + ?Sized] &mut C, |it| C::reach(it);
}

/// What a method is called on. If that is no collection, `Deref` leads to methods that count nothing.
pub struct Receiver<'a, T: ?Sized>(pub &'a T);
pub struct Other;

impl<T: Collection + ?Sized> Receiver<'_, T> {
    pub fn look_up(&self) {
        hit_library(self.0.reach().min(LOOKUP) / 16);
    }

    pub fn pass(&self) {
        hit_library(self.0.reach() / 16);
    }

    pub fn sort(&self) {
        hit_library(self.0.reach() * 2);
    }
}

impl<T: ?Sized> std::ops::Deref for Receiver<'_, T> {
    type Target = Other;

    fn deref(&self) -> &Other {
        &Other
    }
}

impl Other {
    pub fn look_up(&self) {}
    pub fn pass(&self) {}
    pub fn sort(&self) {}
}

/// What a function is to an input, when the judge calls it.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Whole,
    /// A design problem's constructor. Nothing else tells that the input before it has ended.
    First,
    Later,
}

pub struct Entered(Part);

pub fn enter(part: Part) -> Entered {
    if DEPTH.fetch_add(1, Relaxed) == 0 && part != Part::Later {
        if MAX_STEPS.load(Relaxed) == u64::MAX {
            let most = std::env::var("JUDGE_MAX_STEPS").ok().and_then(|it| it.parse().ok());
            MAX_STEPS.store(most.unwrap_or(0), Relaxed);
        } else if part == Part::First {
            report(STEPS.load(Relaxed));
        }
    }
    Entered(part)
}

impl Drop for Entered {
    fn drop(&mut self) {
        if DEPTH.fetch_sub(1, Relaxed) == 1 && self.0 == Part::Whole && !std::thread::panicking() {
            report(STEPS.load(Relaxed));
        }
    }
}

#[cold]
fn report(steps: impl std::fmt::Display) {
    let mut log = LOG.lock().unwrap();
    let log = log.get_or_insert_with(|| Log {
        file: std::fs::File::create(std::env::var_os("JUDGE_COUNTS").unwrap()).unwrap(),
        reported: vec![false; BLOCKS * CLASSES],
    });
    let mut line = format!("{steps} {} {}", LIBRARY_STEPS.swap(0, Relaxed), PATH.swap(0, Relaxed));
    for (block, runs) in RUNS.iter().enumerate().filter(|(_, runs)| runs.load(Relaxed) > 0) {
        let class = match runs.swap(0, Relaxed) {
            few @ 1..=3 => few as usize - 1,
            many => (1 + many.ilog2() as usize).min(CLASSES - 1),
        };
        let feature = block * CLASSES + class;
        if !std::mem::replace(&mut log.reported[feature], true) {
            line += &format!(" {feature}");
        }
    }
    STEPS.store(0, Relaxed);
    log.file.write_all((line + "\n").as_bytes()).unwrap();
}
