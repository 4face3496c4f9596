//! An input, and what the oracle says of it.

use generate::{Inputs, Recipe};
use spec::Data;

#[derive(Clone)]
pub struct Input {
    pub text: String,
    /// What made it, or made the larger input that it was shrunk from.
    pub recipe: Recipe,
    pub form: Form,
}

impl Input {
    pub fn written(inputs: &Inputs, data: Data, recipe: Recipe) -> Self {
        Self { text: inputs.write(&data), recipe, form: Form::Data(data) }
    }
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
pub struct Test {
    pub input: Input,
    pub reply: Reply,
}

impl Test {
    pub fn unasked(input: Input) -> Self {
        Self { input, reply: Reply::NotAsked }
    }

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
