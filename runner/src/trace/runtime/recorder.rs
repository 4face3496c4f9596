//! Writes the log that `log.rs` reads.
//!
//! It does not know which values are the place. It counts the visits of each *state*, which is all
//! the integers and tree nodes that a call or an item carries.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::sync::Mutex;

use super::parts::Parts;
use super::values::Values;

// Any of these cuts the search off. Together they bound its memory and its log.
const MAX_STEPS: usize = 10_000_000;
const MAX_STATES: usize = 500_000;
const MAX_DEPTH: usize = 500_000;
/// Of each search, steps are written one by one until they, or the items that wait, are so many.
const KEPT_STEPS: usize = 20_000;
const KEPT_WAITING: usize = 200_000;
/// After the first steps the log is written only so often, and when the program ends.
const PERIOD: usize = 1 << 18;

static LOG: Mutex<Option<Log>> = Mutex::new(None);

#[derive(Default)]
struct Log {
    file: Option<std::fs::File>,
    text: String,
    parts: Parts,
    ids: HashMap<Vec<i64>, usize>,
    /// For each state: its visits, those that went past the checks, and whether they are unwritten.
    counts: Vec<(usize, usize, bool)>,
    unwritten: Vec<usize>,
    searches: Vec<Search>,
    steps: usize,
    /// The steps that were written one by one.
    kept: usize,
    clock: usize,
    entered: usize,
}

#[derive(Clone, Default)]
struct Search {
    /// The open calls, or the number of the level.
    depth: usize,
    steps: usize,
    waiting: usize,
    unwritten_time: Option<usize>,
    starts_anew: bool,
}

type Reader<'a> = &'a dyn Fn(&mut Parts);
type Writer<'a> = &'a dyn Fn(&mut Values);

fn written(write: Writer<'_>) -> String {
    let mut values = Values::default();
    write(&mut values);
    values.line
}

fn with_log<T>(work: impl FnOnce(&mut Log) -> T) -> T {
    let mut log = LOG.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    work(log.get_or_insert_with(|| Log {
        file: std::env::var_os("JUDGE_TRACE").and_then(|path| std::fs::File::create(path).ok()),
        ..Log::default()
    }))
}

impl Log {
    fn search(&mut self, search: usize) -> &mut Search {
        if self.searches.len() <= search {
            self.searches.resize(search + 1, Search::default());
        }
        self.clock += 1;
        self.searches[search].unwritten_time = Some(self.clock);
        &mut self.searches[search]
    }

    fn named(&mut self, read: Reader<'_>) -> String {
        self.parts.is_naming = true;
        read(&mut self.parts);
        self.parts.is_naming = false;
        std::mem::take(&mut self.parts.named)
    }

    fn count(&mut self, state: usize, visits: usize, went_on: usize) {
        let count = &mut self.counts[state];
        if !count.2 {
            self.unwritten.push(state);
        }
        *count = (count.0 + visits, count.1 + went_on, true);
    }

    fn visit(
        &mut self,
        [search, site]: [usize; 2],
        read: Reader<'_>,
        queue: Reader<'_>,
        values: Writer<'_>,
    ) -> usize {
        let Search { depth, steps, waiting, .. } = *self.search(search);
        if self.steps == MAX_STEPS || self.counts.len() == MAX_STATES || depth == MAX_DEPTH {
            let _ = writeln!(self.text, "X {}", self.steps);
            self.write();
            std::process::exit(0);
        }
        self.steps += 1;
        self.parts.values.clear();
        self.parts.values.push(site as i64);
        read(&mut self.parts);
        let state = self.ids.get(&self.parts.values).copied().unwrap_or(self.counts.len());
        if state == self.counts.len() {
            self.ids.insert(self.parts.values.clone(), state);
            self.counts.push((0, 0, false));
            let named = self.named(read);
            let _ = writeln!(self.text, "N {}{}", site, named);
        }
        self.count(state, 1, 0);
        if steps < KEPT_STEPS && waiting < KEPT_WAITING {
            if std::mem::take(&mut self.searches[search].starts_anew) {
                let _ = writeln!(self.text, "B {}", search);
            }
            let items = self.named(queue);
            self.searches[search].steps += 1;
            self.searches[search].waiting += items.matches('|').count();
            let _ = writeln!(self.text, "S {} {} {}", state, depth, items);
            let _ = writeln!(self.text, "V {}", written(values));
            self.kept += 1;
            self.write();
        } else if self.steps & (PERIOD - 1) == 0 {
            self.write();
        }
        state
    }

    fn write(&mut self) {
        for state in self.unwritten.drain(..) {
            let (visits, went_on, is_unwritten) = &mut self.counts[state];
            let _ = writeln!(self.text, "C {} {} {}", state, visits, went_on);
            *is_unwritten = false;
        }
        for (index, search) in self.searches.iter_mut().enumerate() {
            if let Some(time) = search.unwritten_time.take() {
                let _ = writeln!(self.text, "A {} {}", index, time);
            }
        }
        if let Some(file) = &mut self.file {
            let _ = file.write_all(self.text.as_bytes());
        }
        self.text.clear();
    }
}

/// A call of a function that the judge calls.
pub struct Run;

pub fn start(arguments: Reader<'_>) -> Run {
    with_log(|log| {
        log.entered += 1;
        if log.entered == 1 {
            log.parts.is_reading_input = true;
            arguments(&mut log.parts);
            log.parts.is_reading_input = false;
            log.text += &std::mem::take(&mut log.parts.named);
        }
    });
    Run
}

impl Drop for Run {
    fn drop(&mut self) {
        with_log(|log| {
            log.entered -= 1;
            if log.entered == 0 {
                log.write();
            }
        })
    }
}

pub fn before_exit<T>(code: T) -> T {
    with_log(Log::write);
    code
}

pub struct Call {
    search: usize,
    state: usize,
    /// Its number, if it was written.
    step: Option<usize>,
}

#[inline(never)]
pub fn call(at: [usize; 2], arguments: Reader<'_>, values: Writer<'_>) -> Call {
    with_log(|log| {
        let step = log.kept;
        let state = log.visit(at, arguments, &|_| {}, values);
        log.search(at[0]).depth += 1;
        Call { search: at[0], state, step: (log.kept > step).then_some(step) }
    })
}

impl Call {
    #[inline(never)]
    pub fn returns(&self, result: Writer<'_>) {
        if let Some(step) = self.step {
            with_log(|log| log.text += &format!("R {} {}\n", step, written(result)))
        }
    }

    #[inline(never)]
    pub fn goes_on(&self) {
        with_log(|log| log.count(self.state, 0, 1))
    }
}

impl Drop for Call {
    #[inline(never)]
    fn drop(&mut self) {
        with_log(|log| log.search(self.search).depth -= 1)
    }
}

pub fn begin(search: usize) {
    with_log(|log| log.search(search).starts_anew = true);
}

pub fn take(at: [usize; 2], item: Reader<'_>, queue: Reader<'_>, values: Writer<'_>) {
    with_log(|log| log.visit(at, item, queue, values));
}

pub fn level<I: IntoIterator>(search: usize, items: I) -> I::IntoIter {
    with_log(|log| log.search(search).depth += 1);
    items.into_iter()
}
