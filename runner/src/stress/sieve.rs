//! Chooses which inputs of a search its validator sees.
//!
//! A validator may cost far more than a solution, so it sees every input that fails, and as many
//! others as a share of the work pays for. Where those show that illegal inputs would waste the
//! search, it sees them all. That goes by counts alone, so a seed still repeats a search.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use exec::Launcher;
use generate::cells;

use super::report::Validation;
use super::search::{Input, MILLISECOND, Price, Sifted, Stage, Stop, Test, Work};
use super::validator::Validator;
use super::workers::Workers;

/// The validator gets one part of work for so many parts of making and running the inputs.
const SHARE: Work = 3;
/// Enough for the first wave of a stage.
const FIRST_CREDIT: Work = 40 * MILLISECOND;
/// A wave that turns out to be mostly illegal is cut to this length.
const LONGEST_SURPRISE: usize = 256;

pub struct Sieve<'a> {
    validator: &'a Validator,
    workers: &'a Workers,
    hasher: RandomState,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By the hash of an input. `None` if the validator broke on it.
    known: HashMap<u64, Option<bool>>,
    /// Small inputs may be legal by chance where large ones never are, so each stage has its own.
    records: [Record; 5],
    stage: usize,
}

#[derive(Clone, Copy, Default)]
struct Record {
    earned: Work,
    spent: Work,
    checked: usize,
    refused: usize,
    broke: usize,
    unchecked: usize,
    /// Failures on inputs that were then refused.
    false_alarms: usize,
    /// Its inputs are changed from those of a stage in which all were checked.
    has_suspect_origin: bool,
}

impl Record {
    /// So many inputs are checked, whatever they cost.
    fn probes(stage: Stage) -> usize {
        if stage.has_real_limit() { 2 } else { 8 }
    }

    fn has_given_up(&self) -> bool {
        self.broke >= 2
    }

    fn checks_all(&self, stage: Stage) -> bool {
        let probes = Self::probes(stage);
        let is_mostly_illegal = self.checked >= probes && 4 * self.refused >= 3 * self.checked;
        let is_wasteful = is_mostly_illegal || 2 * self.false_alarms >= probes;
        !self.has_given_up() && (is_wasteful || self.has_suspect_origin)
    }
}

impl<'a> Sieve<'a> {
    pub fn new(validator: &'a Validator, workers: &'a Workers) -> Self {
        Self { validator, workers, hasher: RandomState::new(), state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What each small input of this stage will be charged.
    pub fn price(&self, stage: Stage) -> Price {
        let checks_all = self.state().records[stage as usize].checks_all(stage);
        if checks_all { self.validator.price() } else { Price::default() }
    }

    /// `usual` is what an input costs without a validator.
    pub fn sift(&self, stage: Stage, inputs: &[Input], usual: Price, stop: Stop) -> Result<Sifted> {
        let texts: Vec<&str> = inputs.iter().map(|input| &*input.text).collect();
        let records = self.state().records;
        let mut record = records[stage as usize];
        record.has_suspect_origin = stage == Stage::Guided
            && [Stage::Tiny, Stage::Small].iter().any(|&it| records[it as usize].checks_all(it));
        let mut rulings = Vec::new();
        let mut wanted = texts.len();
        let mut work = 0;
        if !record.checks_all(stage) && !record.has_given_up() {
            record.earned += texts.iter().map(|it| usual.of(cells(it))).sum::<Work>() / SHARE;
            let credit = (FIRST_CREDIT + record.earned).saturating_sub(record.spent);
            let paid = self.running_costs(&texts).take_while(|cost| *cost <= credit).count();
            let owed = Record::probes(stage).saturating_sub(record.checked);
            let probed = &texts[..paid.max(owed).min(texts.len())];
            record.spent += self.running_costs(probed).last().unwrap_or(0);
            rulings = self.screen(probed, stop, &mut record)?;
            wanted = wanted.min(LONGEST_SURPRISE).max(rulings.len());
        }
        let checks_all = record.checks_all(stage);
        if checks_all {
            let rest = &texts[rulings.len()..wanted];
            work = self.running_costs(rest).last().unwrap_or(0);
            rulings.extend(self.screen(rest, stop, &mut record)?);
        } else {
            record.unchecked += texts.len() - rulings.len();
        }
        let mut state = self.state();
        state.stage = stage as usize;
        state.records[stage as usize] = record;
        let mut is_kept: Vec<bool> = rulings.iter().map(|it| *it != Some(false)).collect();
        is_kept.resize(texts.len(), !checks_all);
        Ok(Sifted { is_kept, work })
    }

    /// What it costs to check the first text, the first two, and so on.
    fn running_costs(&self, texts: &[&str]) -> impl Iterator<Item = Work> {
        texts.iter().scan(0, |sum, text| {
            *sum += self.validator.price().of(cells(text));
            Some(*sum)
        })
    }

    /// Of the first texts. It ends where the validator breaks, which takes long.
    fn screen(&self, texts: &[&str], stop: Stop, record: &mut Record) -> Result<Vec<Option<bool>>> {
        let screen = |it: &mut Launcher, own: &[&str]| Ok(vec![self.validator.screen(it, own[0])?]);
        let rulings = self.workers.in_order(texts, 1, stop, screen, Option::is_none)?;
        let mut state = self.state();
        for (text, ruling) in texts.iter().zip(&rulings) {
            state.known.insert(self.hasher.hash_one(text), *ruling);
            record.checked += usize::from(ruling.is_some());
            record.refused += usize::from(*ruling == Some(false));
            record.broke += usize::from(ruling.is_none());
        }
        Ok(rulings)
    }

    /// Of the inputs of a failure. `None` if the validator breaks on one.
    pub fn are_legal(&self, tests: &[Test]) -> Option<bool> {
        let known = |text: &str| self.state().known.get(&self.hasher.hash_one(text)).copied();
        let texts = tests.iter().map(|test| &*test.input.text);
        let new: Vec<&str> = texts.clone().filter(|text| known(text).is_none()).collect();
        // Inputs that fail are no fair sample of all inputs.
        let mut own = Record::default();
        self.screen(&new, None, &mut own).ok()?;
        let rulings: Vec<Option<bool>> = texts.map(|text| known(text).flatten()).collect();
        let is_refused = rulings.contains(&Some(false));
        let state = &mut *self.state();
        state.records[state.stage].false_alarms += usize::from(is_refused);
        state.records[state.stage].broke += own.broke;
        (is_refused || !rulings.contains(&None)).then_some(!is_refused)
    }

    /// Of the inputs that the generator made.
    pub fn summary(&self) -> Validation {
        let records = self.state().records;
        let made = &records[..Stage::Guided as usize];
        let likely_illegal = |it: &Record| it.unchecked * it.refused / it.checked.max(1);
        let large = records[Stage::Large as usize];
        Validation {
            file: self.validator.file.clone(),
            checked: made.iter().map(|it| it.checked).sum(),
            refused: made.iter().map(|it| it.refused).sum(),
            likely_illegal: records.iter().map(likely_illegal).sum(),
            broke: records.iter().map(|it| it.broke).sum(),
            refuses_all_large: large.checked > 0 && large.refused == large.checked,
        }
    }
}
