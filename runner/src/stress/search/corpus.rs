//! The inputs that are worth changing: the costliest of each size, and those that did something new.

use std::collections::{BTreeMap, HashSet};

use notation::random::Random;
use spec::Data;

use super::ports::Counts;

/// Inputs are changed while they have at most so many numbers and characters, and grown after that.
pub const MAX_CELLS: usize = 200;

#[derive(Clone)]
pub struct Entry {
    pub data: Data,
    pub cells: usize,
    pub steps: u64,
}

#[derive(Default)]
pub struct Corpus {
    /// By the class of their size.
    costliest: BTreeMap<u32, Entry>,
    novel: Vec<Data>,
    features: HashSet<u32>,
    /// The smallest input whose run was stopped, with its cells.
    stopped: Option<(Data, usize)>,
}

impl Entry {
    fn steps_per_cell(&self) -> u64 {
        self.steps * 16 / self.cells.max(1) as u64
    }
}

impl Corpus {
    /// Says whether the input did something new.
    pub fn add(&mut self, data: &Data, cells: usize, counts: &Counts) -> bool {
        let Some(steps) = counts.steps else {
            if self.stopped.as_ref().is_none_or(|(_, least)| cells < *least) {
                self.stopped = Some((data.clone(), cells));
            }
            return false;
        };
        // Two classes for each doubling.
        let class = (cells * cells + 1).ilog2();
        // An equal cost wins too, so that the search can drift across a plateau.
        if self.costliest.get(&class).is_none_or(|best| best.steps <= steps) {
            self.costliest.insert(class, Entry { data: data.clone(), cells, steps });
        }
        let known = self.features.len();
        self.features.extend(&counts.features);
        let is_novel = self.features.len() > known;
        if is_novel {
            self.novel.push(data.clone());
        }
        is_novel
    }

    /// The better of two at random: the costlier for its size, or the later of two novel ones.
    pub fn pick(&self, random: &mut Random) -> Option<&Data> {
        if !self.novel.is_empty() && random.chance(0.5) {
            let one = random.number(0..=self.novel.len() - 1);
            let other = random.number(0..=self.novel.len() - 1);
            return self.novel.get(one.max(other));
        }
        let last = self.costliest.len().checked_sub(1)?;
        let one = self.costliest.values().nth(random.number(0..=last))?;
        let other = self.costliest.values().nth(random.number(0..=last))?;
        Some(&std::cmp::max_by_key(one, other, |entry| entry.steps_per_cell()).data)
    }

    pub fn costliest_for_their_size(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = self.costliest.values().cloned().collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.steps_per_cell()));
        entries
    }

    pub fn stopped(&self) -> Option<&Data> {
        self.stopped.as_ref().map(|(data, _)| data)
    }
}
