//! What the search knows of one approach, while it runs and at its end.

use super::failure::Failure;
use super::input::Input;
use super::schedule::Stage;

/// A stage ends for an approach once its failures in doubt have cost so many points.
pub const MAX_POINTS: usize = 200;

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
    pub fn would_gain(&self, failure: &Failure) -> bool {
        if self.outcome.likely_illegal.is_some() && failure.may_be_illegal() {
            return false;
        }
        let known = self.outcome.failures.iter().find(|known| known.kind() == failure.kind());
        known.is_none_or(|known| failure.rank() < known.rank())
    }

    pub fn count(&mut self, stage: Stage, input: &Input, is_checked: bool) {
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
        match &self.largest {
            Some(known) if known.text.len() > input.text.len() => {}
            // Of two numbers with as many digits, the later text is the larger.
            Some(known) if known.text.len() == input.text.len() && known.text >= input.text => {}
            _ => self.largest = Some(input.clone()),
        }
    }
}
