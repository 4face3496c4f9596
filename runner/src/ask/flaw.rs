//! Why a file of a reply is left out. Its words are in `view::ask`.

use crate::stress::Unfit;

pub enum Flaw {
    /// No stored case can show that it is right.
    NoSamples,
    CannotBeBuilt(anyhow::Error),
    Fails(anyhow::Error),
    RefusesSample {
        input: String,
        said: String,
    },
    AcceptsBrokenInput {
        input: String,
        breaks: Option<String>,
    },
    /// The validator refuses what the generator made.
    Disagrees {
        input: String,
        said: String,
    },
    MakesIllegalInput {
        input: String,
        breaks: Option<String>,
    },
    /// `sample` has the input and the answer on which the oracle fails.
    UnfitOracle {
        unfit: Unfit,
        sample: Option<[String; 2]>,
    },
    RefusesAnswer {
        input: String,
        output: String,
        said: String,
    },
    AcceptsWrongOutput {
        input: String,
        output: String,
    },
    FailsOnOutput {
        input: String,
        output: String,
        error: anyhow::Error,
    },
}
