//! Takes smaller and smaller inputs, for as long as they fail in the same way and there is time.

use std::time::Duration;

use anyhow::Result;
use generate::Recipe;

use super::growth::{self, Timing};
use super::weigh::weigh;
use super::{
    Call, Doubt, Effort, Failure, Form, Growth, Input, Reply, SHORT_LIMIT, Source, TINY, Tester,
    Trial, reproduce,
};
use crate::problem::Verdict;

/// The oracle is asked about an input of up to this length, even if the failure needs no answer.
const ASKED_BYTES: usize = 4096;
const ORACLE_LIMIT: Duration = Duration::from_millis(400);

/// What to try next.
#[derive(Clone, Copy)]
enum Move {
    /// Leave out `length` calls of a row, from `start` on.
    DropCalls { length: usize, start: usize },
    /// Make the same shape anew, at a size between this one, which passes, and the failing one.
    Resize { passing: usize },
    /// Try the source's smaller inputs from this number on.
    Simplify { start: usize, has_gained: bool },
}

struct Shrinker<'a> {
    source: &'a dyn Source,
    tester: &'a dyn Tester,
    best: Failure,
    deadline: Duration,
}

pub fn shrink(
    source: &dyn Source,
    tester: &dyn Tester,
    mut failure: Failure,
    time: Duration,
) -> Result<Failure> {
    let deadline = tester.now() + time;
    if failure.doubts.contains(&Doubt::SeenOnce) {
        return Ok(failure);
    }
    let is_timeout = failure.judgement.verdict() == Verdict::Tle;
    let input = &failure.calls[0].input;
    let (recipe, is_made) = (input.recipe, matches!(input.form, Form::Made));
    let mut hang = None;
    // No recipe makes a grown input at another size.
    if is_timeout && !is_made && recipe.is_exact {
        failure.growth = Some(Growth { sizes: source.sizes(input), law: None });
        return Ok(failure);
    }
    // The smallest input that is too slow would be one that is only just too slow.
    if is_timeout && is_made && (recipe.size > TINY || recipe.is_exact) {
        match growth::measure(source, tester, &failure, deadline)? {
            Timing::Hangs(smaller) => hang = Some(*smaller),
            Timing::Grows(growth) => {
                failure.growth = Some(growth);
                return Ok(failure);
            }
        }
    }
    let best = hang.unwrap_or_else(|| copy_of(&failure));
    let mut shrinker = Shrinker { source, tester, best, deadline };
    shrinker.run()?;

    // This run has the real limits, and leaves the evidence that is shown.
    let Failure { subject, calls, .. } = shrinker.best;
    let bytes =
        |calls: &[Call]| calls.iter().map(|call| call.input.text.clone()).collect::<String>();
    if bytes(&calls) == bytes(&failure.calls) {
        return Ok(failure);
    }
    let mut smaller = match calls.len() {
        1 => {
            tester.try_as_a_case(subject, &calls)?.and_then(|it| weigh(source, subject, calls, it))
        }
        _ => reproduce::in_a_row(source, tester, subject, calls)?,
    };
    if let Some(smaller) = &mut smaller {
        tester.check_answers(smaller)?;
    }
    Ok(smaller.filter(|smaller| smaller.doubts.len() <= failure.doubts.len()).unwrap_or(failure))
}

/// All but the evidence, which only the final run needs.
fn copy_of(failure: &Failure) -> Failure {
    Failure {
        calls: failure.calls.clone(),
        judgement: failure.judgement.without_evidence(),
        doubts: failure.doubts.clone(),
        growth: None,
        ..*failure
    }
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<()> {
        let mut next = Some(match self.best.calls.len() {
            1 => Move::Resize { passing: 0 },
            calls => Move::DropCalls { length: calls.next_power_of_two() / 2, start: 0 },
        });
        while let Some(step) = next
            && self.tester.now() < self.deadline
        {
            next = match step {
                Move::DropCalls { length, start } => self.drop_calls(length, start)?,
                Move::Resize { passing } => self.resize(passing)?,
                Move::Simplify { start, has_gained } => self.simplify(start, has_gained)?,
            };
        }
        Ok(())
    }

    fn drop_calls(&mut self, length: usize, start: usize) -> Result<Option<Move>> {
        let calls = &self.best.calls;
        if start >= calls.len() || length >= calls.len() {
            return Ok((length > 1).then_some(Move::DropCalls { length: length / 2, start: 0 }));
        }
        let fewer = [&calls[..start], &calls[calls.len().min(start + length)..]].concat();
        let failure = reproduce::in_a_row(self.source, self.tester, self.best.subject, fewer)?;
        let start = if self.take(failure) { start } else { start + length };
        Ok(Some(Move::DropCalls { length, start }))
    }

    /// Bisects the size: by its logarithm at first, since small inputs are cheap to try.
    fn resize(&mut self, passing: usize) -> Result<Option<Move>> {
        let Input { text, recipe, form } = &self.best.calls[0].input;
        if !matches!(form, Form::Made) || passing + 1 + recipe.size / 100 >= recipe.size {
            return Ok(Some(Move::Simplify { start: 0, has_gained: false }));
        }
        let size = if recipe.size > 4 * (passing + 1) {
            recipe.size.saturating_mul(passing + 1).isqrt()
        } else {
            passing.midpoint(recipe.size)
        };
        let seeds = 0..if size <= TINY { 8 } else { 1 };
        let recipes: Vec<Recipe> = seeds
            .map(|offset| Recipe { size, seed: recipe.seed.wrapping_add(offset), ..*recipe })
            .collect();
        let mut inputs = self.source.make(&recipes)?;
        inputs.retain(|input| input.text.len() < text.len());
        let passing = if self.take_first(inputs)?.is_some() { passing } else { size };
        Ok(Some(Move::Resize { passing }))
    }

    /// After a gain it goes on from the same number, since the earlier ones have just passed.
    /// It ends after a whole pass with no gain.
    fn simplify(&mut self, start: usize, has_gained: bool) -> Result<Option<Move>> {
        let smaller = self.source.smaller(&self.best.calls[0].input, start)?;
        let (numbers, inputs): (Vec<usize>, Vec<Input>) = smaller.inputs.into_iter().unzip();
        Ok(match (self.take_first(inputs)?, smaller.next) {
            (Some(index), _) => Some(Move::Simplify { start: numbers[index], has_gained: true }),
            (None, Some(start)) => Some(Move::Simplify { start, has_gained }),
            (None, None) => has_gained.then_some(Move::Simplify { start: 0, has_gained: false }),
        })
    }

    /// Takes the first input that fails like the best so far, and gives its index.
    fn take_first(&mut self, inputs: Vec<Input>) -> Result<Option<usize>> {
        let (calls, subject) = (self.with_replies(inputs)?, self.best.subject);
        let limit = (self.best.judgement.verdict() == Verdict::Tle).then_some(SHORT_LIMIT);
        let mut done = 0;
        while done < calls.len() && self.tester.now() < self.deadline {
            let patience = Some(self.deadline.saturating_sub(self.tester.now()));
            let mut trials =
                self.tester.try_all(subject, &calls[done..], Effort { limit, patience })?;
            done += trials.len();
            let Some(Trial::Failed { judgement, earlier }) = trials.pop() else { continue };
            let call = &calls[done - 1..done];
            // An earlier input may have left something behind, so it has to fail alone too.
            let alone = match earlier {
                0 => Some(*judgement),
                _ => match self.tester.try_all(subject, call, Effort { limit, patience })?.pop() {
                    Some(Trial::Failed { judgement, .. }) => Some(*judgement),
                    _ => None,
                },
            };
            if self.take(alone.and_then(|it| weigh(self.source, subject, call.to_vec(), it))) {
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

    fn with_replies(&self, inputs: Vec<Input>) -> Result<Vec<Call>> {
        let texts: Vec<&str> = inputs.iter().map(|input| &*input.text).collect();
        let had_answer = self.best.calls[0].expected().is_some();
        let is_worth_asking = had_answer || texts.iter().all(|text| text.len() <= ASKED_BYTES);
        let mut replies = Vec::new();
        if is_worth_asking && !texts.is_empty() {
            let limit = if had_answer { ORACLE_LIMIT } else { SHORT_LIMIT };
            let patience = Some(self.deadline.saturating_sub(self.tester.now()));
            replies = self.tester.ask_oracle(&texts, Effort { limit: Some(limit), patience })?;
        }
        replies.resize(inputs.len(), Reply::NotAsked);
        Ok(inputs.into_iter().zip(replies).map(|(input, reply)| Call { input, reply }).collect())
    }
}
