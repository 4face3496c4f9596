//! The state of a search, and what becomes of each test that an approach passes or fails.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use generate::Seen;

use super::budget::Work;
use super::failure::{Failure, fills_a_limit, is_only_an_overflow};
use super::input::{Input, Subject, Test};
use super::meter::Meter;
use super::oracle::Reach;
use super::ports::{Effort, Source, Tester, Trial};
use super::reproduce;
use super::schedule::{Schedule, Stage, TINY};
use super::triage::triage;
use crate::judge::Judgement;
use crate::problem::Verdict;

/// A small input that takes this long is suspected of a timeout, and is run again with the real limit.
pub const SHORT_LIMIT: Duration = Duration::from_millis(50);
/// A run up to a limit takes far longer than a crash, which costs one point.
const POINTS_OF_A_LIMIT: usize = 25;
/// After so many overflows that do not count, wrapping is needed to get any further.
const MAX_IGNORED_OVERFLOWS: usize = 20;
/// After so many failures on illegal inputs a wave is given up. The next is validated first.
const MAX_FALSE_ALARMS: usize = 4;
/// A stage ends for an approach once its failures in doubt have cost so many points.
const MAX_POINTS: usize = 200;

/// What the search has to say of one approach.
#[derive(Default)]
pub struct Outcome {
    /// One of each kind, the best first.
    pub failures: Vec<Failure>,
    /// A crash that is taken for the fault of illegal inputs, since it is so common.
    pub likely_illegal: Option<Failure>,
    /// How many failures were on inputs that there is evidence against.
    pub ignored: usize,
    pub tried: Tally,
    /// The inputs whose answers were checked.
    pub checked: Tally,
}

#[derive(Default)]
pub struct Tally {
    pub count: usize,
    pub largest: Option<Input>,
}

/// An approach during the search.
#[derive(Default)]
pub struct Candidate {
    pub outcome: Outcome,
    pub wraps: bool,
    /// It has had the inputs whose sums and products wrap.
    pub has_had_wraps: bool,
    pub is_done: bool,
    /// What its failures have cost in this stage.
    pub points: usize,
    pub ignored_overflows: usize,
    /// Of the small stage's inputs, how many it was given and how many gave no answer at all.
    pub small_inputs: usize,
    pub small_crashes: usize,
}

impl Candidate {
    pub fn goes_on(&self) -> bool {
        !self.is_done && self.points < MAX_POINTS
    }

    /// Whether the failure is of a new kind, or better than the known one of its kind.
    fn would_gain(&self, failure: &Failure) -> bool {
        if self.outcome.likely_illegal.is_some() && failure.may_be_illegal() {
            return false;
        }
        let known = self.outcome.failures.iter().find(|known| known.kind() == failure.kind());
        known.is_none_or(|known| failure.rank() < known.rank())
    }

    fn count(&mut self, stage: Stage, input: &Input, is_checked: bool) {
        self.small_inputs += usize::from(stage == Stage::Small);
        self.outcome.tried.add(input);
        if is_checked {
            self.outcome.checked.add(input);
        }
    }
}

impl Tally {
    fn add(&mut self, input: &Input) {
        self.count += 1;
        // Of two numbers with as many digits, the later text is the larger.
        let is_smaller = |it: &Input| (it.text.len(), &it.text) < (input.text.len(), &input.text);
        if self.largest.as_ref().is_none_or(is_smaller) {
            self.largest = Some(input.clone());
        }
    }
}

pub enum Event<'a> {
    /// So many inputs have been made.
    Made(usize),
    Guiding,
    /// The failure is not shrunk yet.
    Found(&'a Failure),
    Shrinking,
}

pub struct Search<'a> {
    pub source: &'a dyn Source,
    pub tester: &'a dyn Tester,
    pub schedule: &'a Schedule,
    pub on_event: &'a mut dyn FnMut(Event<'_>),
    pub candidates: Vec<Candidate>,
    pub reach: Reach<'a>,
    pub meter: Meter<'a>,
    pub seen: Seen,
    pub distinct: usize,
    /// What the stages so far have not needed.
    pub spare_work: Work,
}

impl Search<'_> {
    pub fn try_wave(
        &mut self,
        approaches: Range<usize>,
        stage: Stage,
        tests: &[Test],
    ) -> Result<()> {
        let mut reached = 0;
        for approach in approaches {
            reached = reached.max(self.try_tests(approach, stage, tests)?);
        }
        self.distinct += tests[..reached].iter().filter(|it| self.seen.add(&it.input.text)).count();
        Ok(())
    }

    /// Gives how many of the calls were run.
    fn try_tests(&mut self, approach: usize, stage: Stage, tests: &[Test]) -> Result<usize> {
        let mut done = 0;
        let mut false_alarms = 0;
        while done < tests.len()
            && false_alarms < MAX_FALSE_ALARMS
            && self.candidates[approach].goes_on()
        {
            let subject = Subject { approach, wraps: self.candidates[approach].wraps };
            let limit = (!stage.has_real_limit()).then_some(SHORT_LIMIT);
            let effort = Effort { limit, stop: self.meter.stop() };
            for trial in self.tester.try_all(subject, &tests[done..], effort)? {
                let test = &tests[done];
                let mut is_checked = test.expected().is_some();
                match trial {
                    Trial::Passed { is_checked: checked, .. } => is_checked = checked,
                    Trial::Refused(refusal) => {
                        self.source.note_refusal(&test.input, &refusal)?;
                        self.meter.charge(self.tester.price(approach).start);
                        done += 1;
                        continue;
                    }
                    Trial::Failed { .. }
                        if self.source.are_legal(&tests[done..=done]) == Some(false) =>
                    {
                        self.meter.charge(self.tester.price(approach).start);
                        self.meter.refund(&test.input);
                        false_alarms += 1;
                        done += 1;
                        continue;
                    }
                    Trial::Failed { judgement, earlier } => {
                        self.consider(subject, stage, &tests[done - earlier..=done], *judgement)?;
                        // The same input is tried again with wrapping.
                        if self.candidates[approach].wraps != subject.wraps {
                            break;
                        }
                    }
                }
                self.candidates[approach].count(stage, &test.input, is_checked);
                done += 1;
            }
            // A wave gets one more run than the stop allows, which is for that input.
            let has_switched = self.candidates[approach].wraps != subject.wraps;
            if self.meter.is_late() && !has_switched {
                break;
            }
        }
        Ok(done)
    }

    /// The last of `tests` failed, after the others had run in the same process.
    fn consider(
        &mut self,
        subject: Subject,
        stage: Stage,
        tests: &[Test],
        judgement: Judgement,
    ) -> Result<()> {
        let began = self.tester.time_used();
        let last = &tests[tests.len() - 1..];
        let is_limit = matches!(judgement.verdict(), Verdict::Tle | Verdict::Mle | Verdict::Ole);
        let took_long = is_limit || fills_a_limit(&judgement);
        let is_overflow = is_only_an_overflow(&judgement);
        let is_crash = judgement.verdict() != Verdict::Wa && !is_overflow;
        let suspect = triage(self.source, subject, last.to_vec(), judgement);

        let candidate = &mut self.candidates[subject.approach];
        let mut must_wrap = is_overflow;
        let mut confirmed = None;
        match suspect {
            None => {
                candidate.outcome.ignored += 1;
                candidate.ignored_overflows += usize::from(is_overflow);
                must_wrap &= candidate.ignored_overflows >= MAX_IGNORED_OVERFLOWS;
            }
            Some(suspect) if candidate.would_gain(&suspect) => {
                let was_hurried = !stage.has_real_limit();
                confirmed =
                    reproduce::confirm(self.source, self.tester, suspect, tests, was_hurried)?;
                // It passes with the real limits. The short one must leave no trace in the result.
                if is_limit && confirmed.is_none() {
                    return Ok(());
                }
            }
            Some(_) => {}
        }

        let is_typical_crash = stage == Stage::Small && is_crash && !self.is_edge_case(&last[0]);
        let candidate = &mut self.candidates[subject.approach];
        candidate.small_crashes += usize::from(is_typical_crash);
        if took_long {
            candidate.points += POINTS_OF_A_LIMIT;
            self.meter.refund(&last[0].input);
        } else {
            candidate.points += 1;
        }
        if stage.has_real_limit() && is_limit {
            candidate.points = MAX_POINTS;
        }
        if let Some(failure) = confirmed {
            self.record(failure, stage)?;
            self.meter.excuse_time_since(began);
        }
        if must_wrap && !subject.wraps {
            let began = self.tester.time_used();
            self.tester.prepare_wrapping(subject.approach)?;
            self.candidates[subject.approach].wraps = true;
            self.meter.excuse_time_since(began);
        }
        Ok(())
    }

    /// Very short inputs are made often, at every size. A crash on them is the usual forgotten case.
    fn is_edge_case(&self, test: &Test) -> bool {
        let sizes = self.source.sizes(&test.input);
        self.schedule.largest > TINY && sizes.first().is_some_and(|size| size.amount <= 3)
    }

    pub fn record(&mut self, mut failure: Failure, stage: Stage) -> Result<()> {
        let candidate = &mut self.candidates[failure.subject.approach];
        let doubts = failure.doubts.len();
        // Each dispute costs a run of every reference.
        if candidate.would_gain(&failure) && !self.tester.check_answers(&mut failure)? {
            candidate.outcome.ignored += 1;
            candidate.points += POINTS_OF_A_LIMIT;
            return Ok(());
        }
        candidate.points += POINTS_OF_A_LIMIT * (failure.doubts.len() - doubts);
        if !candidate.would_gain(&failure) {
            return Ok(());
        }
        let failures = &mut candidate.outcome.failures;
        let is_new_kind = failures.iter().all(|known| known.kind() != failure.kind());
        // Only the small stage can tell whether such a crash is common.
        let must_wait = !stage.has_real_limit() && failure.may_be_illegal();
        if (is_new_kind || failure.is_certain()) && !must_wait {
            (self.on_event)(Event::Found(&failure));
        }
        candidate.is_done = failure.is_certain();
        failures.retain(|known| known.kind() != failure.kind());
        failures.push(failure);
        Ok(())
    }
}
