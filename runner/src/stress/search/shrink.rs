//! Takes smaller and smaller inputs, for as long as they fail in the same way and the budget lasts.

use std::time::Duration;

use anyhow::Result;
use generate::{Recipe, cells};

use super::budget::{MILLISECOND, Work};
use super::failure::{Doubt, Failure, Scaling, fills_a_limit};
use super::input::{Form, Input, Reply, Test};
use super::meter::Meter;
use super::ports::{Effort, Sifted, Smaller, Source, Tester, Trial};
use super::reproduce;
use super::scaling::{self, Timing};
use super::schedule::{Stage, TINY};
use super::triage::triage;
use super::trials::SHORT_LIMIT;
use crate::problem::Verdict;

/// The oracle is asked about an input of up to this length, even if the failure needs no answer.
const ASKED_BYTES: usize = 4096;
const ORACLE_LIMIT: Duration = Duration::from_millis(400);

/// A run that goes on until its memory, stack or output is full.
const FILLING_A_LIMIT: Work = 200 * MILLISECOND;

/// An overflow often needs its large input. Shrinking one ends after so many steps in a row that
/// have not taken an eighth away.
const FRUITLESS_STEPS: usize = 24;

struct Shrinker<'a, 'meter> {
    source: &'a dyn Source,
    tester: &'a dyn Tester,
    best: Failure,
    meter: &'a mut Meter<'meter>,
    /// A step bears fruit if it leaves at most so many bytes.
    goal: usize,
    fruitless_steps: usize,
}

pub fn shrink(
    source: &dyn Source,
    tester: &dyn Tester,
    mut failure: Failure,
    meter: &mut Meter<'_>,
) -> Result<Failure> {
    if failure.doubts.contains(&Doubt::SeenOnce) {
        return Ok(failure);
    }
    let is_timeout = failure.judgement.verdict() == Verdict::Tle;
    let input = &failure.tests[0].input;
    let recipe = input.recipe;
    let is_made = matches!(input.form, Form::Made);
    let mut hang = None;
    // No recipe makes a grown input at another size.
    if is_timeout && !is_made && recipe.is_exact {
        failure.scaling = Some(Scaling { sizes: source.sizes(input), law: None });
        return Ok(failure);
    }
    // The smallest input that is too slow would be one that is only just too slow.
    if is_timeout && is_made && (recipe.size > TINY || recipe.is_exact) {
        match scaling::measure(source, tester, &failure)? {
            Timing::Hangs(smaller) => hang = Some(*smaller),
            Timing::Grows(scaling) => {
                failure.scaling = Some(scaling);
                return Ok(failure);
            }
        }
    }
    let best = hang.unwrap_or_else(|| copy_of(&failure));
    let mut shrinker =
        Shrinker { source, tester, best, meter, goal: usize::MAX, fruitless_steps: 0 };
    if shrinker.best.tests.len() > 1 {
        shrinker.drop_calls()?;
    } else {
        shrinker.resize()?;
        shrinker.simplify()?;
        shrinker.relabel()?;
    }

    // This run has the real limits, and leaves the evidence that is shown.
    let Failure { subject, tests, .. } = shrinker.best;
    let text = |tests: &[Test]| String::from_iter(tests.iter().map(|test| &*test.input.text));
    if text(&tests) == text(&failure.tests) {
        return Ok(failure);
    }
    let mut smaller = match tests.len() {
        1 => {
            tester.try_as_a_case(subject, &tests)?.and_then(|it| triage(source, subject, tests, it))
        }
        _ => reproduce::in_a_row(source, tester, subject, tests)?,
    };
    if let Some(found) = &mut smaller
        && !tester.check_answers(found)?
    {
        smaller = None;
    }
    Ok(smaller.filter(|smaller| smaller.doubts.len() <= failure.doubts.len()).unwrap_or(failure))
}

/// All but the evidence, which only the final run needs.
fn copy_of(failure: &Failure) -> Failure {
    Failure {
        tests: failure.tests.clone(),
        judgement: failure.judgement.without_evidence(),
        doubts: failure.doubts.clone(),
        scaling: None,
        ..*failure
    }
}

impl Shrinker<'_, '_> {
    /// It is asked once before each step.
    fn goes_on(&mut self) -> bool {
        if self.fruitless_steps == FRUITLESS_STEPS || self.meter.is_spent() {
            return false;
        }
        let bytes = self.best.tests[0].input.text.len();
        if bytes <= self.goal {
            self.goal = bytes - bytes / 8;
            self.fruitless_steps = 0;
        } else if bytes > ASKED_BYTES && self.best.judgement.overflow.is_some() {
            self.fruitless_steps += 1;
        }
        self.fruitless_steps < FRUITLESS_STEPS
    }

    /// Leaves out ever shorter stretches of a row of calls.
    fn drop_calls(&mut self) -> Result<()> {
        let mut length = self.best.tests.len().next_power_of_two() / 2;
        let mut start = 0;
        while length > 0 && self.goes_on() {
            let Failure { subject, ref tests, .. } = self.best;
            if start >= tests.len() || length >= tests.len() {
                length /= 2;
                start = 0;
                continue;
            }
            let fewer = [&tests[..start], &tests[tests.len().min(start + length)..]].concat();
            let price = self.tester.price(subject.approach);
            self.meter.pay_for_cells(price, fewer.iter().map(|test| &test.input));
            if !self.take(reproduce::in_a_row(self.source, self.tester, subject, fewer)?) {
                start += length;
            }
        }
        Ok(())
    }

    /// Bisects the size of the shape: by its logarithm at first, since small inputs are cheap to try.
    fn resize(&mut self) -> Result<()> {
        let mut passing = 0;
        while self.goes_on()
            && let Input { text, recipe, form: Form::Made } = &self.best.tests[0].input
            && passing + 1 + recipe.size / 100 < recipe.size
        {
            let size = if recipe.size > 4 * (passing + 1) {
                recipe.size.saturating_mul(passing + 1).isqrt()
            } else {
                passing.midpoint(recipe.size)
            };
            let seeds =
                (0..if size <= TINY { 8 } else { 1 }).map(|it| recipe.seed.wrapping_add(it));
            let recipes = Vec::from_iter(seeds.map(|seed| Recipe { size, seed, ..*recipe }));
            let mut inputs = self.source.make(&recipes, None)?;
            self.meter.pay_for_cells(self.source.price(), &inputs);
            inputs.retain(|input| input.text.len() < text.len());
            if self.take_first(inputs)?.is_none() {
                passing = size;
            }
        }
        Ok(())
    }

    /// Tries the source's smaller inputs. After a gain it goes on from the same number, since the
    /// earlier ones have just passed. It ends after a whole pass with no gain.
    fn simplify(&mut self) -> Result<()> {
        let mut start = 0;
        let mut has_gained = false;
        while self.goes_on() {
            let best = &self.best.tests[0].input;
            let Smaller { mut inputs, next } = self.source.smaller(best, start)?;
            // A version that breaks a constraint has been made too.
            let made = self.source.price().of(cells(&best.text));
            self.meter.charge(made * (inputs.len() as u64).max(1));
            // The first that fails is taken, so those that are free of doubt get the first turn.
            if !self.best.is_certain() {
                inputs.sort_by_cached_key(|(_, input)| self.source.restrictions(input).len());
            }
            let (numbers, inputs): (Vec<usize>, Vec<Input>) = inputs.into_iter().unzip();
            let sifted = self.sift(&inputs)?;
            let taken = self.take_first(sifted.kept(inputs))?;
            has_gained |= taken.is_some();
            start = match taken.map(|index| sifted.kept(numbers)[index]).or(next) {
                Some(number) => number,
                None if std::mem::take(&mut has_gained) => 0,
                None => break,
            };
        }
        Ok(())
    }

    /// Gives nodes values that tell them apart, now that all are as low as can be.
    fn relabel(&mut self) -> Result<()> {
        while self.goes_on()
            && let inputs = self.source.relabelled(&self.best.tests[0].input)
            && !inputs.is_empty()
        {
            let inputs = self.sift(&inputs)?.kept(inputs);
            if self.take_first(inputs)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn sift(&mut self, inputs: &[Input]) -> Result<Sifted> {
        let running = self.tester.price(self.best.subject.approach);
        let sifted = self.source.sift(Stage::Guided, inputs, running, self.meter.stop())?;
        self.meter.charge(sifted.work);
        Ok(sifted)
    }

    /// Takes the first input that fails like the best so far, and gives its index.
    fn take_first(&mut self, inputs: Vec<Input>) -> Result<Option<usize>> {
        let approach = self.tester.price(self.best.subject.approach);
        let oracle = self.tester.oracle_price().unwrap_or(approach);
        // Where each input needs a process, those after a gain would be a waste.
        let at_once =
            if approach.start == 0 || oracle.start == 0 { 2 } else { inputs.len().max(1) };
        for (number, part) in inputs.chunks(at_once).enumerate() {
            self.pay_for(part)?;
            if let Some(index) = self.take_first_of(part.to_vec())? {
                return Ok(Some(number * at_once + index));
            }
        }
        Ok(None)
    }

    fn pay_for(&mut self, inputs: &[Input]) -> Result<()> {
        let approach = self.best.subject.approach;
        let is_hang = self.best.judgement.verdict() == Verdict::Tle;
        if is_hang {
            self.meter.charge(SHORT_LIMIT.as_nanos() as u64 / 2);
        }
        // Counting needs a build, which short inputs are not worth.
        if !is_hang && inputs.iter().any(|input| input.text.len() > ASKED_BYTES) {
            self.meter.pay_for(&[approach], inputs)?;
        } else {
            self.meter.pay_for_cells(self.tester.price(approach), inputs);
        }
        Ok(())
    }

    fn take_first_of(&mut self, inputs: Vec<Input>) -> Result<Option<usize>> {
        let tests = self.with_replies(inputs)?;
        let subject = self.best.subject;
        let limit = (self.best.judgement.verdict() == Verdict::Tle).then_some(SHORT_LIMIT);
        let effort = Effort { limit, stop: self.meter.stop() };
        let mut done = 0;
        while done < tests.len() && !self.meter.is_late() {
            let mut trials = self.tester.try_all(subject, &tests[done..], effort)?;
            done += trials.len();
            let Some(Trial::Failed { judgement, earlier }) = trials.pop() else { continue };
            if fills_a_limit(&judgement) {
                self.meter.charge(FILLING_A_LIMIT);
            }
            let test = &tests[done - 1..done];
            // An earlier input may have left something behind, so it has to fail alone too.
            let alone = match earlier {
                0 => Some(*judgement),
                _ => self.tester.try_all(subject, test, effort)?.pop().and_then(Trial::failure),
            };
            if self.take(alone.and_then(|it| triage(self.source, subject, test.to_vec(), it))) {
                return Ok(Some(done - 1));
            }
        }
        Ok(None)
    }

    /// A smaller input must not be less likely to be legal.
    fn take(&mut self, failure: Option<Failure>) -> bool {
        let Some(failure) = failure else { return false };
        let is_as_good = failure.kind() == self.best.kind() && failure.rank() <= self.best.rank();
        if is_as_good {
            self.best = failure;
        }
        is_as_good
    }

    fn with_replies(&mut self, inputs: Vec<Input>) -> Result<Vec<Test>> {
        let texts: Vec<&str> = inputs.iter().map(|input| &*input.text).collect();
        let had_answer = self.best.tests[0].expected().is_some();
        let is_worth_asking = had_answer || texts.iter().all(|text| text.len() <= ASKED_BYTES);
        let mut replies = Vec::new();
        if let Some(price) = self.tester.oracle_price().filter(|_| is_worth_asking) {
            self.meter.pay_for_cells(price, &inputs);
            let limit = Some(if had_answer { ORACLE_LIMIT } else { SHORT_LIMIT });
            replies = self.tester.ask_oracle(&texts, Effort { limit, stop: self.meter.stop() })?;
        }
        replies.resize(inputs.len(), Reply::NotAsked);
        Ok(inputs.into_iter().zip(replies).map(|(input, reply)| Test { input, reply }).collect())
    }
}
