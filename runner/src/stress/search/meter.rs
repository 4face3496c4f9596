//! Counts the work of a search against its budget, and watches the outer stop.
//!
//! Inputs are paid for in their order, before they are run. So where a budget ends depends neither
//! on the clock nor on how the inputs are spread over the cores.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use generate::cells;

use super::budget::{Budget, Price, STEP, Work};
use super::input::Input;
use super::ports::{StepLimit, Stop, Tester};

/// No input is charged more for its steps than this part of a budget. So a slow solution still gets
/// a few inputs, and counting never takes long.
const HEAVY_INPUTS: Work = 4;
/// The steps of one input stand for those of at most so many. It shares no factor with the number
/// of shapes or of tiny sizes, so each of those is counted.
const MAX_GROUP: usize = 7;

pub struct Meter<'a> {
    tester: &'a dyn Tester,
    budget: Budget,
    spent: Work,
    /// The inputs of this budget that were charged the most.
    heavy_texts: HashSet<String>,
    /// The tester's time from which that of the budget runs.
    start: Duration,
    /// The clock has ended something that was meant to end by its work.
    pub was_cut_short: bool,
}

impl<'a> Meter<'a> {
    pub fn start(tester: &'a dyn Tester, budget: Budget) -> Self {
        Self {
            tester,
            budget,
            spent: 0,
            heavy_texts: HashSet::new(),
            start: tester.time_used(),
            was_cut_short: false,
        }
    }

    /// The work starts anew, and the time goes on.
    pub fn renew(&mut self, budget: Budget) {
        self.budget = budget;
        self.spent = 0;
        self.heavy_texts.clear();
    }

    pub fn time_used(&self) -> Duration {
        self.tester.time_used().saturating_sub(self.start)
    }

    /// The time since this reading of the tester's does not count.
    pub fn excuse_time_since(&mut self, reading: Duration) {
        self.start += self.tester.time_used() - reading;
    }

    pub fn stop(&self) -> Stop {
        self.budget.time.map(|time| self.start + time)
    }

    pub fn charge(&mut self, work: Work) {
        self.spent = self.spent.saturating_add(work);
    }

    /// Failures have a limit of their own. Endless recursion on illegal inputs must not also take
    /// the work that the legal ones need.
    pub fn refund(&mut self, failed: &Input) {
        if self.heavy_texts.remove(&failed.text) {
            self.spent = self.spent.saturating_sub(self.heavy_input());
        }
    }

    pub fn work_left(&self) -> Work {
        self.budget.work.map_or(Work::MAX, |work| work.saturating_sub(self.spent))
    }

    /// The most that one input's steps are charged.
    pub fn heavy_input(&self) -> Work {
        self.budget.work.map_or(0, |work| work.div_ceil(HEAVY_INPUTS))
    }

    pub fn is_late(&mut self) -> bool {
        let is_late = self.budget.time.is_some_and(|time| self.time_used() > time);
        self.was_cut_short |= is_late && self.budget.work.is_some();
        is_late
    }

    pub fn is_spent(&mut self) -> bool {
        self.is_late() || self.work_left() == 0
    }

    /// Pays for one program's runs of all these inputs, without its steps.
    pub fn pay_for_cells<'i>(&mut self, price: Price, inputs: impl IntoIterator<Item = &'i Input>) {
        let work: Work = inputs.into_iter().map(|input| price.of(cells(&input.text))).sum();
        self.charge(price.start + work);
    }

    /// Pays for runs of the first inputs by these approaches. Gives how many, at least one.
    pub fn pay_for(&mut self, approaches: &[usize], inputs: &[Input]) -> Result<usize> {
        if self.budget.work.is_none() {
            return Ok(inputs.len());
        }
        for &approach in approaches {
            self.charge(self.tester.price(approach).start);
        }
        // The parts grow, so that little is counted in vain if the inputs are costly.
        let mut paid = 0;
        let mut length = 2;
        while paid < inputs.len() && (paid == 0 || !self.is_spent()) {
            let part = &inputs[paid..inputs.len().min(paid + length)];
            let count = self.pay_for_part(approaches, part)?;
            paid += count;
            length = if count == part.len() { 4 * length } else { 2 };
        }
        Ok(paid)
    }

    /// It ends early at a heavy input, which stands for no other.
    fn pay_for_part(&mut self, approaches: &[usize], inputs: &[Input]) -> Result<usize> {
        let group_length = (inputs.len() / 2).clamp(1, MAX_GROUP);
        let leaders: Vec<&str> = inputs.iter().step_by(group_length).map(|it| &*it.text).collect();
        let step_work = self.work_of_steps(approaches, &leaders)?;
        let mut paid = 0;
        for (group, work) in inputs.chunks(group_length).zip(step_work) {
            let is_heavy = work == self.heavy_input();
            for input in if is_heavy { &group[..1] } else { group } {
                // Two inputs run side by side, so the second comes with the first.
                if paid >= 2 && self.work_left() == 0 {
                    return Ok(paid);
                }
                let cells = cells(&input.text);
                for &approach in approaches {
                    self.charge(self.tester.price(approach).of(cells));
                }
                self.charge(work);
                if is_heavy {
                    self.heavy_texts.insert(input.text.clone());
                }
                paid += 1;
            }
            if is_heavy && inputs.len() > 2 {
                break;
            }
        }
        Ok(paid)
    }

    /// For the first inputs, at least one: what the steps of all these approaches cost.
    fn work_of_steps(&self, approaches: &[usize], inputs: &[&str]) -> Result<Vec<Work>> {
        let heavy = self.heavy_input();
        let limit =
            StepLimit { steps: heavy / STEP, ends_all: inputs.len() > 2, stop: self.stop() };
        let mut all = vec![0; inputs.len()];
        for &approach in approaches {
            let all_counts = self.tester.count(approach, &inputs[..all.len()], limit)?;
            all.truncate(all_counts.len());
            for (work, counts) in all.iter_mut().zip(all_counts) {
                let Some(counts) = counts else { continue };
                let own = counts.steps.map_or(heavy, |steps| STEP * (steps + counts.library_steps));
                *work = heavy.min(*work + own);
            }
        }
        Ok(all)
    }
}
