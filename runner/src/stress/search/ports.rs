//! All that the search knows of the outside: where inputs come from, and what runs them.

use std::time::Duration;

use anyhow::Result;
use generate::{Recipe, Size};
use spec::Data;

use super::{Failure, Restriction};
use crate::judge::{Judgement, Refusal};

#[derive(Clone)]
pub struct Input {
    pub text: String,
    /// What made it, or made the larger input that it was shrunk from.
    pub recipe: Recipe,
    pub form: Form,
}

/// What a source needs in order to shrink an input further.
#[derive(Clone)]
pub enum Form {
    /// It is as its recipe makes it.
    Made,
    Data(Data),
    /// The steps by which a generator of the user's own has shrunk it.
    Steps(Vec<u64>),
}

/// Some of the smaller versions of an input. A source numbers them, the boldest first.
#[derive(Default)]
pub struct Smaller {
    pub inputs: Vec<(usize, Input)>,
    /// The number from which to ask for more. `None` if there are no more.
    pub next: Option<usize>,
}

pub trait Source {
    /// A recipe for which there is no legal input is left out.
    fn make(&self, recipes: &[Recipe]) -> Result<Vec<Input>>;
    fn smaller(&self, input: &Input, start: usize) -> Result<Smaller>;
    /// What the statement asks of an input, and this one is not known to keep.
    fn restrictions(&self, input: &Input) -> Vec<Restriction>;
    /// Whether it keeps what all samples have in common.
    fn is_like_samples(&self, input: &Input) -> bool;
    /// In the statement's own names, the largest first.
    fn sizes(&self, input: &Input) -> Vec<Size>;
    /// The problem's own rules forbid the input. That is an error if the source should know them.
    fn note_refusal(&self, input: &Input, refusal: &Refusal) -> Result<()>;
}

/// What the oracle makes of an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Answer(String),
    TooSlow,
    /// It crashes, overflows, or gives no answer of the right type.
    Fails,
    /// There is no oracle, or the input is beyond its reach.
    NotAsked,
}

/// An input, with the oracle's reply.
#[derive(Clone)]
pub struct Call {
    pub input: Input,
    pub reply: Reply,
}

impl Call {
    pub fn expected(&self) -> Option<&str> {
        if let Reply::Answer(answer) = &self.reply { Some(answer) } else { None }
    }
}

/// One build of one approach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub approach: usize,
    /// An overflow wraps, as on the judge. Otherwise it panics.
    pub wraps: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// For one input, in place of the problem's time limit.
    pub limit: Option<Duration>,
    /// After this long, no further process is started.
    pub patience: Option<Duration>,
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

/// What a build that counts has seen of one input. It gives no verdict.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counts {
    /// How many blocks of code were run. `None` if it was stopped for running too many.
    pub steps: Option<u64>,
    /// Each stands for a block and roughly how often it ran, or for a kind of answer. One that an
    /// earlier input had may be left out.
    pub features: Vec<u32>,
}

pub trait Counter {
    /// Builds what is needed. Gives those of the approaches that can be counted.
    fn prepare(&self, approaches: &[usize]) -> Result<Vec<usize>>;
    /// Counts of the first inputs, at least one. An input on which the program crashes has none.
    fn count(
        &self,
        approach: usize,
        inputs: &[&str],
        max_steps: u64,
        patience: Duration,
    ) -> Result<Vec<Option<Counts>>>;
}

pub trait Tester {
    /// Replies to the first inputs, at least one. A reply that is too slow is the last.
    fn ask_oracle(&self, inputs: &[&str], effort: Effort) -> Result<Vec<Reply>>;
    /// Trials of the first calls, at least one. A failure is the last.
    fn try_all(&self, subject: Subject, calls: &[Call], effort: Effort) -> Result<Vec<Trial>>;
    /// Judges the calls as one stored case, with the real limits. `None` if they do not fail.
    fn try_as_a_case(&self, subject: Subject, calls: &[Call]) -> Result<Option<Judgement>>;
    /// Has the oracle's answers in a failure checked. That may add a doubt, or take them away.
    fn check_answers(&self, _: &mut Failure) -> Result<()> {
        Ok(())
    }
    /// Whether there are samples, and it ends well on each. Its answers are not compared.
    fn runs_on_samples(&self, subject: Subject) -> Result<bool>;
    /// Builds what a subject that wraps needs.
    fn prepare_wrapping(&self, approach: usize) -> Result<()>;
    /// Whether one call could leave something behind for the next.
    fn may_keep_state(&self) -> bool;
    /// The time since some moment before the search.
    fn now(&self) -> Duration;
}
