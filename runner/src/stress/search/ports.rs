//! All that the search knows of the outside: where inputs come from, and what runs them.

use std::time::Duration;

use anyhow::Result;
use generate::{Recipe, Size};

use super::budget::{Price, Work};
use super::failure::{Doubt, Failure, Restriction};
use super::input::{Input, Reply, Subject, Test};
use super::schedule::Stage;
use crate::judge::{Judgement, Refusal};

/// No further process is started once [`Tester::time_used`] has passed this.
pub type Stop = Option<Duration>;

/// Some of the smaller versions of an input. A source numbers them, the boldest first.
#[derive(Default)]
pub struct Smaller {
    pub inputs: Vec<(usize, Input)>,
    /// The number from which to ask for more. `None` if there are no more.
    pub next: Option<usize>,
}

/// What a validator leaves of some inputs. By default, that is all.
#[derive(Default)]
pub struct Sifted {
    /// One for each input.
    pub is_kept: Vec<bool>,
    pub work: Work,
}

impl Sifted {
    pub fn kept<T>(&self, items: Vec<T>) -> Vec<T> {
        if !self.is_kept.contains(&false) {
            return items;
        }
        items.into_iter().zip(&self.is_kept).filter(|it| *it.1).map(|it| it.0).collect()
    }
}

pub trait Source {
    fn price(&self) -> Price;
    /// A recipe for which there is no legal input is left out.
    fn make(&self, recipes: &[Recipe], stop: Stop) -> Result<Vec<Input>>;
    fn smaller(&self, input: &Input, start: usize) -> Result<Smaller>;
    /// Versions in which more nodes of a tree or a linked list have values of their own.
    fn relabelled(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }
    /// What the statement asks of an input, and this one is not known to keep.
    fn restrictions(&self, input: &Input) -> Vec<Restriction>;
    /// Whether the user has said that this input is illegal.
    fn is_set_aside(&self, _input: &str) -> bool {
        false
    }
    /// The doubt that inputs which are set aside cast on this failure.
    fn precedent(&self, _: Subject, _: &Input, _: &Judgement) -> Option<Doubt> {
        None
    }
    /// Whether it keeps what all samples have in common.
    fn is_like_samples(&self, input: &Input) -> bool;
    /// In the statement's own names, the largest first.
    fn sizes(&self, input: &Input) -> Vec<Size>;
    /// The problem's own rules forbid the input. That is an error if the source should know them.
    fn note_refusal(&self, input: &Input, refusal: &Refusal) -> Result<()>;
    /// Has a validator look at some or all inputs. `running` is the price of the solution.
    fn sift(&self, _: Stage, _: &[Input], _running: Price, _: Stop) -> Result<Sifted> {
        Ok(Sifted::default())
    }
    /// What [`Self::sift`] will charge for a small input.
    fn sifting_price(&self, _: Stage) -> Price {
        Price::default()
    }
    /// What a validator says of the inputs of a failure, if there is one that can tell.
    fn are_legal(&self, _: &[Test]) -> Option<bool> {
        None
    }
}

#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// For one input, in place of the problem's time limit.
    pub limit: Option<Duration>,
    pub stop: Stop,
}

pub enum Trial {
    /// The time is that of its process, which may have had other inputs too.
    Passed {
        is_checked: bool,
        time: Duration,
    },
    Refused(Box<Refusal>),
    /// So many `earlier` inputs had run in the same process.
    Failed {
        judgement: Box<Judgement>,
        earlier: usize,
    },
}

impl Trial {
    pub fn failure(self) -> Option<Judgement> {
        if let Self::Failed { judgement, .. } = self { Some(*judgement) } else { None }
    }
}

/// What a build that counts has seen of one input. It gives no verdict.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counts {
    /// How many blocks of code were run. `None` if it was stopped for running too many.
    pub steps: Option<u64>,
    /// What its calls of the standard library are worth, in steps.
    pub library_steps: u64,
    /// A hash of the blocks that were run, in their order.
    pub path: u32,
    /// Each stands for a block and roughly how often it ran. One that an earlier input had may be
    /// left out.
    pub features: Vec<u32>,
    /// Answers that look alike have the same number.
    pub kind_of_answer: u32,
}

#[derive(Clone, Copy)]
pub struct StepLimit {
    /// An input is stopped after so many steps.
    pub steps: u64,
    /// One that is stopped is the last.
    pub ends_all: bool,
    pub stop: Stop,
}

pub trait Tester {
    fn price(&self, approach: usize) -> Price;
    /// `None` if there is no oracle.
    fn oracle_price(&self) -> Option<Price> {
        None
    }
    /// Whether the approach has a build that counts its steps.
    fn can_count(&self, approach: usize) -> Result<bool>;
    /// Counts of the first inputs, at least one. A program that crashes or cannot count has none.
    fn count(&self, approach: usize, inputs: &[&str], _: StepLimit) -> Result<Vec<Option<Counts>>>;
    /// Replies to the first inputs, at least one. It may end at one that is no answer.
    fn ask_oracle(&self, inputs: &[&str], _: Effort) -> Result<Vec<Reply>> {
        Ok(vec![Reply::NotAsked; inputs.len()])
    }
    /// Trials of the first calls, at least one. A failure is the last.
    fn try_all(&self, subject: Subject, tests: &[Test], effort: Effort) -> Result<Vec<Trial>>;
    /// Judges the calls as one stored case, with the real limits. `None` if they do not fail.
    fn try_as_a_case(&self, subject: Subject, tests: &[Test]) -> Result<Option<Judgement>>;
    /// Has the oracle's answers in a failure checked. That may add a doubt, or take them away.
    /// Says whether the failure still counts.
    fn check_answers(&self, _: &mut Failure) -> Result<bool> {
        Ok(true)
    }
    /// Whether there are samples, and it ends well on each. Its answers are not compared.
    fn runs_on_samples(&self, _: Subject) -> Result<bool> {
        Ok(false)
    }
    /// Builds what a subject that wraps needs.
    fn prepare_wrapping(&self, _approach: usize) -> Result<()> {
        Ok(())
    }
    /// Whether one call could leave something behind for the next.
    fn may_keep_state(&self) -> bool {
        false
    }
    /// How long the programs have run so far. Waiting for a processor does not count.
    fn time_used(&self) -> Duration;
}
