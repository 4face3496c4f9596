//! The policy of the search: which inputs to try, which failures count, and when to stop.
//!
//! It starts no process and reads no clock. A [`Source`] gives it inputs and a [`Tester`] runs
//! them, so the tests can put fakes in their place.

mod candidate;
mod corpus;
mod growth;
mod guide;
mod oracle;
mod ports;
mod reproduce;
mod schedule;
mod shrink;
#[cfg(test)]
mod tests;
mod weigh;

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use generate::Seen;

use crate::judge::Judgement;
use crate::problem::Verdict;
use candidate::{Candidate, MAX_POINTS};
pub use candidate::{Outcome, Tally};
pub use growth::{Growth, Law};
pub use guide::Guide;
use oracle::Reach;
pub use ports::{
    Call, Counter, Counts, Effort, Form, Input, Reply, Smaller, Source, Subject, Tester, Trial,
};
use schedule::Stage;
pub use schedule::{Budget, ENDLESS, Plan, TINY, seed_of};
pub use weigh::{Doubt, Failure, Gap, Kind, Restriction};

/// A small input that takes this long is suspected of a timeout, and is run again with the real limit.
const SHORT_LIMIT: Duration = Duration::from_millis(50);
/// A run up to a limit takes far longer than a crash, which costs one point.
const POINTS_OF_A_LIMIT: usize = 25;
/// After so many overflows that do not count, wrapping is needed to get any further.
const MAX_IGNORED_OVERFLOWS: usize = 20;

pub enum Event<'a> {
    /// So many inputs have been made.
    Made(usize),
    Guiding,
    /// The failure is not shrunk yet.
    Found(&'a Failure),
    Shrinking,
}

pub struct Outcomes {
    pub by_approach: Vec<Outcome>,
    pub distinct: usize,
}

struct Search<'a> {
    source: &'a dyn Source,
    tester: &'a dyn Tester,
    plan: &'a Plan,
    on_event: &'a mut dyn FnMut(Event<'_>),
    candidates: Vec<Candidate>,
    reach: Reach,
    seen: Seen,
    distinct: usize,
    /// The time that does not count toward the budget: the oracle's, and that of handling a failure.
    uncounted: Duration,
    /// While an approach guides the search, the end of its turn.
    deadline: Option<Duration>,
}

pub fn run(
    source: &dyn Source,
    tester: &dyn Tester,
    guide: Option<&Guide<'_>>,
    plan: &Plan,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Outcomes> {
    let mut search = Search {
        source,
        tester,
        plan,
        on_event,
        candidates: (0..plan.approaches).map(|_| Candidate::default()).collect(),
        reach: Reach::new(plan),
        seen: Seen::default(),
        distinct: 0,
        uncounted: tester.now(),
        deadline: None,
    };
    for stage in [Stage::Tiny, Stage::Small, Stage::Large] {
        search.run_stage(stage)?;
        if stage == Stage::Small {
            search.announce_crashes_in_doubt()?;
        }
    }
    if let Some(guide) = guide {
        search.follow(guide)?;
    }
    search.finish()
}

impl Search<'_> {
    /// Inputs go in waves, which start small so that an early failure is found at once.
    fn run_stage(&mut self, stage: Stage) -> Result<()> {
        const QUICK_WAVE: Duration = Duration::from_millis(100);
        const MAX_WAVE: usize = 16_384;
        for candidate in &mut self.candidates {
            candidate.points = 0;
        }
        let Range { mut start, end } = self.plan.runs_of(stage);
        let mut wave = if stage == Stage::Large { 2 } else { 48 };
        let mut large_calls = Vec::new();
        while start < end && self.candidates.iter().any(Candidate::goes_on) {
            let began = self.tester.now();
            let runs = start..end.min(start + wave);
            start = runs.end;
            let recipes: Vec<_> = runs.map(|run| self.plan.recipe(run)).collect();
            let inputs = self.source.make(&recipes)?;
            let asked = self.tester.now();
            let calls = self.reach.ask(self.tester, inputs)?;
            let oracles_time = self.tester.now() - asked;
            self.uncounted += oracles_time;
            self.try_wave(stage, &calls)?;
            (self.on_event)(Event::Made(start));

            // However late it is, each stage goes on until it has had some input.
            if self.time_left(stage) == Some(Duration::ZERO) && !calls.is_empty() {
                start = end;
            }
            if stage == Stage::Large && self.tester.may_keep_state() {
                reproduce::keep_for_a_row(&mut large_calls, calls);
            } else if stage != Stage::Large && self.tester.now() - began < QUICK_WAVE + oracles_time
            {
                wave = MAX_WAVE.min(4 * wave);
            }
        }
        self.try_in_a_row(&large_calls)
    }

    fn time_left(&self, stage: Stage) -> Option<Duration> {
        if let Some(deadline) = self.deadline {
            return Some(deadline.saturating_sub(self.tester.now()));
        }
        let used = self.tester.now().saturating_sub(self.uncounted);
        Some(self.plan.end_of(stage)?.saturating_sub(used))
    }

    fn try_wave(&mut self, stage: Stage, calls: &[Call]) -> Result<()> {
        let mut reached = 0;
        for approach in 0..self.candidates.len() {
            reached = reached.max(self.try_calls(approach, stage, calls)?);
        }
        self.note_distinct(&calls[..reached]);
        Ok(())
    }

    fn note_distinct(&mut self, calls: &[Call]) {
        for call in calls {
            self.distinct += usize::from(self.seen.add(&call.input.text));
        }
    }

    /// Gives how many of the calls were run.
    fn try_calls(&mut self, approach: usize, stage: Stage, calls: &[Call]) -> Result<usize> {
        let mut done = 0;
        while done < calls.len() && self.candidates[approach].goes_on() {
            let subject = Subject { approach, wraps: self.candidates[approach].wraps };
            let limit = (stage != Stage::Large).then_some(SHORT_LIMIT);
            let effort = Effort { limit, patience: self.time_left(stage) };
            for trial in self.tester.try_all(subject, &calls[done..], effort)? {
                let call = &calls[done];
                let mut is_checked = call.expected().is_some();
                match trial {
                    Trial::Passed { is_checked: checked, .. } => is_checked = checked,
                    Trial::Refused(refusal) => {
                        self.source.note_refusal(&call.input, &refusal)?;
                        done += 1;
                        continue;
                    }
                    Trial::Failed { judgement, earlier } => {
                        self.consider(subject, stage, &calls[done - earlier..=done], *judgement)?;
                        // The same input is tried again with wrapping.
                        if self.candidates[approach].wraps != subject.wraps {
                            break;
                        }
                    }
                }
                self.candidates[approach].count(stage, &call.input, is_checked);
                done += 1;
            }
            // A wave gets one more run than the budget allows, which is for that input.
            let has_switched = self.candidates[approach].wraps != subject.wraps;
            if self.time_left(stage) == Some(Duration::ZERO) && !has_switched {
                break;
            }
        }
        Ok(done)
    }

    /// The last of `calls` failed, after the others had run in the same process.
    fn consider(
        &mut self,
        subject: Subject,
        stage: Stage,
        calls: &[Call],
        judgement: Judgement,
    ) -> Result<()> {
        let began = self.tester.now();
        let last = &calls[calls.len() - 1..];
        let is_limit = matches!(judgement.verdict(), Verdict::Tle | Verdict::Mle | Verdict::Ole);
        let is_overflow = weigh::is_only_an_overflow(&judgement);
        let is_crash = judgement.verdict() != Verdict::Wa && !is_overflow;
        let suspect = weigh::weigh(self.source, subject, last.to_vec(), judgement);

        let is_typical_crash = stage == Stage::Small && is_crash && !self.is_edge_case(&last[0]);

        let candidate = &mut self.candidates[subject.approach];
        candidate.points += if is_limit { POINTS_OF_A_LIMIT } else { 1 };
        if stage == Stage::Large && is_limit {
            candidate.points = MAX_POINTS;
        }
        candidate.small_crashes += usize::from(is_typical_crash);
        let mut must_wrap = is_overflow;
        match suspect {
            None => {
                candidate.outcome.ignored += 1;
                candidate.ignored_overflows += usize::from(is_overflow);
                must_wrap &= candidate.ignored_overflows >= MAX_IGNORED_OVERFLOWS;
            }
            Some(suspect) if candidate.would_gain(&suspect) => {
                let was_hurried = stage != Stage::Large;
                let confirmed =
                    reproduce::confirm(self.source, self.tester, suspect, calls, was_hurried)?;
                if let Some(failure) = confirmed {
                    self.record(failure, stage)?;
                    self.uncounted += self.tester.now() - began;
                }
            }
            Some(_) => {}
        }
        if must_wrap && !subject.wraps {
            let began = self.tester.now();
            self.tester.prepare_wrapping(subject.approach)?;
            self.candidates[subject.approach].wraps = true;
            self.uncounted += self.tester.now() - began;
        }
        Ok(())
    }

    /// Very short inputs are made often, at every size. A crash on them is the usual forgotten case.
    fn is_edge_case(&self, call: &Call) -> bool {
        let sizes = self.source.sizes(&call.input);
        self.plan.largest > TINY && sizes.first().is_some_and(|size| size.amount <= 3)
    }

    fn record(&mut self, mut failure: Failure, stage: Stage) -> Result<()> {
        let candidate = &mut self.candidates[failure.subject.approach];
        let doubts = failure.doubts.len();
        if candidate.would_gain(&failure) {
            self.tester.check_answers(&mut failure)?;
        }
        // Each dispute costs a run of every reference.
        candidate.points += POINTS_OF_A_LIMIT * (failure.doubts.len() - doubts);
        if !candidate.would_gain(&failure) {
            return Ok(());
        }
        let failures = &mut candidate.outcome.failures;
        let is_new_kind = failures.iter().all(|known| known.kind() != failure.kind());
        // Only the small stage can tell whether such a crash is common.
        let must_wait = stage != Stage::Large && failure.may_be_illegal();
        if (is_new_kind || failure.is_certain()) && !must_wait {
            (self.on_event)(Event::Found(&failure));
        }
        candidate.is_done = failure.is_certain();
        failures.retain(|known| known.kind() != failure.kind());
        failures.push(failure);
        Ok(())
    }

    /// A solution that runs on the samples seldom crashes on a large share of the legal inputs.
    /// So if it crashes on many of ours, these probably break what the generator cannot keep.
    fn announce_crashes_in_doubt(&mut self) -> Result<()> {
        for (approach, candidate) in self.candidates.iter_mut().enumerate() {
            let Outcome { failures, likely_illegal, .. } = &mut candidate.outcome;
            let is_common = candidate.small_crashes >= 3
                && 8 * candidate.small_crashes >= candidate.small_inputs;
            let subject = Subject { approach, wraps: candidate.wraps };
            if is_common
                && failures.iter().any(Failure::may_be_illegal)
                && self.tester.runs_on_samples(subject)?
            {
                *likely_illegal = failures.extract_if(.., |it| it.may_be_illegal()).last();
            }
            for failure in failures.iter().filter(|failure| failure.may_be_illegal()) {
                (self.on_event)(Event::Found(failure));
            }
        }
        Ok(())
    }

    /// A static may overflow only after several large inputs, so those also run in one process.
    fn try_in_a_row(&mut self, calls: &[Call]) -> Result<()> {
        for approach in 0..self.candidates.len() {
            let candidate = &self.candidates[approach];
            if calls.is_empty() || candidate.is_done || candidate.points > 0 {
                continue;
            }
            let subject = Subject { approach, wraps: candidate.wraps };
            if let Some(failure) =
                reproduce::in_a_row(self.source, self.tester, subject, [calls, calls].concat())?
            {
                self.record(failure, Stage::Large)?;
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Outcomes> {
        let mut by_approach = Vec::new();
        for Candidate { mut outcome, .. } in self.candidates {
            let mut failures = std::mem::take(&mut outcome.failures);
            failures.sort_by_key(Failure::rank);
            let mut time = self.plan.shrinking;
            for failure in failures {
                (self.on_event)(Event::Shrinking);
                let began = self.tester.now();
                outcome.failures.push(shrink::shrink(self.source, self.tester, failure, time)?);
                time = time.saturating_sub(self.tester.now() - began).max(self.plan.shrinking / 8);
            }
            // Shrinking may have removed a doubt.
            outcome.failures.sort_by_key(Failure::rank);
            by_approach.push(outcome);
        }
        Ok(Outcomes { by_approach, distinct: self.distinct })
    }
}
