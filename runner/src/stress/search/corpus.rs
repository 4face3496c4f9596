//! The inputs that are worth changing: the costliest of each size, those that did something new, and
//! tiny ones that are unlike most others.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap, HashSet};

use notation::random::Random;
use spec::Data;

use super::ports::Counts;

/// Inputs are changed while they have at most so many numbers and characters, and grown after that.
pub const MAX_CELLS: usize = 200;

/// In an input of up to so many cells, one change is likely to meet what matters.
const TINY_CELLS: usize = 16;
/// The rarest and smallest of so many tiny inputs is changed.
const RIVALS: usize = 48;

#[derive(Clone)]
pub struct Entry {
    pub data: Data,
    pub cells: usize,
    pub steps: u64,
}

/// A kind of answer, and the cells, the rows and the path of an input.
type Trait = (u32, usize, usize, u32);

/// The latest tiny input with some trait.
struct Tiny {
    data: Data,
    cells: usize,
    /// How many have had that trait.
    alike: u64,
    /// How often it was changed. A small input soon has no new neighbours.
    picks: Cell<u64>,
}

#[derive(Default)]
pub struct Corpus {
    /// By the class of their size.
    costliest: BTreeMap<u32, Entry>,
    /// By the kind of answer.
    tiny: BTreeMap<u32, Vec<Tiny>>,
    /// The place in `tiny` of each trait.
    traits: HashMap<Trait, usize>,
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
    /// Gives how common the input is: 0 if it did something new, and else how many tiny inputs were
    /// like it. A larger one counts as its cells.
    pub fn add(&mut self, data: &Data, cells: usize, counts: &Counts) -> u64 {
        let Some(steps) = counts.steps else {
            if self.stopped.as_ref().is_none_or(|(_, least)| cells < *least) {
                self.stopped = Some((data.clone(), cells));
            }
            return 0;
        };
        // Two classes for each doubling.
        let class = (cells * cells + 1).ilog2();
        // An equal cost wins too, so that the search can drift across a plateau.
        if self.costliest.get(&class).is_none_or(|best| best.steps <= steps) {
            self.costliest.insert(class, Entry { data: data.clone(), cells, steps });
        }
        let alike = if cells <= TINY_CELLS {
            let rows = data.items().iter().map(|argument| argument.items().len()).sum();
            self.add_tiny(data, (counts.kind_of_answer, cells, rows, counts.path))
        } else {
            cells as u64
        };
        let known = self.features.len();
        self.features.extend(&counts.features);
        if self.features.len() > known {
            self.novel.push(data.clone());
            return 0;
        }
        alike
    }

    fn add_tiny(&mut self, data: &Data, key: Trait) -> u64 {
        let inputs = self.tiny.entry(key.0).or_default();
        let place = *self.traits.entry(key).or_insert(inputs.len());
        if place == inputs.len() {
            inputs.push(Tiny { data: data.clone(), cells: key.1, alike: 0, picks: Cell::new(0) });
        } else {
            inputs[place].data = data.clone();
        }
        inputs[place].alike += 1;
        inputs[place].alike
    }

    /// Each kind of answer is as likely as the next, however seldom random inputs have it.
    pub fn pick_rare(&self, random: &mut Random) -> Option<&Data> {
        let last = self.tiny.len().checked_sub(1)?;
        let inputs = self.tiny.values().nth(random.number(0..=last))?;
        let rivals = (0..RIVALS).map(|_| &inputs[random.number(0..=inputs.len() - 1)]);
        let chosen = rivals.min_by_key(|it| (it.alike + it.picks.get()) << it.cells)?;
        chosen.picks.set(chosen.picks.get() + 1);
        Some(&chosen.data)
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
