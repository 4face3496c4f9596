//! Holds each file of a reply against the samples, and against the other files.

use anyhow::Result;
use exec::Launcher;
use generate::Recipe;

use super::broken::Damage;
use crate::foreign::{self, ToolFile};
use crate::judge::{self, Judge};
use crate::problem::{Identity, Problem};
use crate::stress::{self, Author, Constraints, Generator, Ruling, Sample, Unfit, Validator};

/// Most mistakes show at the smallest sizes.
const SIZES: [usize; 16] = [1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 13, 20, 50, 200, 1000];

/// The outer error is the machine's, and says nothing about the file.
pub type Tried<T> = Result<Result<T, Flaw>>;

pub struct Trial<'a> {
    pub problem: &'a Problem,
    /// Cases that are known to be legal.
    pub examples: &'a [Sample],
    pub constraints: Option<&'a Constraints>,
    pub launcher: Launcher,
}

impl Trial<'_> {
    pub fn validator(&mut self, file: &ToolFile) -> Tried<Validator> {
        if self.examples.is_empty() {
            return Ok(Err(Flaw::NoSamples));
        }
        let validator = match Validator::of_file(self.problem, file) {
            Ok(validator) => validator,
            Err(error) => return Ok(Err(Flaw::CannotBeBuilt(error))),
        };
        for Sample { input, .. } in self.examples {
            if let Some(said) = self.refusal(&validator, input)? {
                return Ok(Err(Flaw::RefusesSample { input: input.clone(), said }));
            }
        }
        'kinds: for damage in Damage::OF_INPUTS {
            let inputs = self.examples.iter().flat_map(|it| damage.inputs(it, self.constraints));
            let inputs = Vec::from_iter(inputs);
            for input in &inputs {
                if validator.run(&mut self.launcher, input)? != Ruling::Legal {
                    continue 'kinds;
                }
            }
            if let Some(input) = inputs.into_iter().next() {
                let breaks = self.broken_line(&input);
                return Ok(Err(Flaw::AcceptsBrokenInput { input, breaks }));
            }
        }
        Ok(Ok(validator))
    }

    /// Only where there is no validator do the constraints decide, since they may be misread.
    pub fn generator(&mut self, file: &ToolFile, validator: Option<&Validator>) -> Tried<()> {
        let generator = match foreign::tool_program(self.problem, file) {
            Ok(_) => Generator::of_file(self.problem, file, self.constraints)?,
            Err(error) => return Ok(Err(Flaw::CannotBeBuilt(error))),
        };
        for (size, seed) in SIZES.into_iter().zip(1..) {
            let size = size.min(generator.largest).max(1);
            let recipe = Recipe { shape: 0, size, is_exact: false, seed };
            let input = match generator.make(&mut self.launcher, recipe) {
                Ok(input) => input.unwrap_or_default(),
                Err(error) => return Ok(Err(Flaw::Fails(error))),
            };
            if let Some(validator) = validator {
                if let Some(said) = self.refusal(validator, &input)? {
                    return Ok(Err(Flaw::Disagrees { input, said }));
                }
                continue;
            }
            let breaks = self.broken_line(&input);
            if breaks.is_some() || !self.looks_like_examples(&input) {
                return Ok(Err(Flaw::MakesIllegalInput { input, breaks }));
            }
        }
        Ok(Ok(()))
    }

    /// `samples` are all the cases that a search would try it on.
    pub fn oracle(&self, file: &ToolFile, judge: &Judge, samples: &[Sample]) -> Tried<()> {
        let identity = Identity::Asked(file.path.clone());
        let unfit = match stress::try_oracle(self.problem, judge, samples, identity)? {
            Ok(0) => return Ok(Err(Flaw::NoSamples)),
            Ok(_) => return Ok(Ok(())),
            Err(Unfit::Unusable(why)) => return Ok(Err(Flaw::CannotBeBuilt(why.into()))),
            Err(unfit) => unfit,
        };
        let failed = match &unfit {
            Unfit::FailsSample { name, .. } => samples.iter().find(|it| it.name == *name),
            _ => None,
        };
        let sample = failed.and_then(|it| Some([it.input.clone(), it.answer.clone()?]));
        Ok(Err(Flaw::UnfitOracle { unfit, sample }))
    }

    /// Gives the judge that uses it.
    pub fn checker(&mut self, file: &ToolFile, judge: &Judge) -> Tried<Judge> {
        let checker = match foreign::tool_program(self.problem, file) {
            Ok(program) => judge::Tool::asked(file.path.clone(), program),
            Err(error) => return Ok(Err(Flaw::CannotBeBuilt(error))),
        };
        let judge = Judge { checker: Some(checker), ..judge.clone() };
        let cases = self.examples.iter().filter_map(|it| Some((&it.input, it.answer.as_ref()?)));
        let cases = Vec::from_iter(cases);
        if cases.is_empty() {
            return Ok(Err(Flaw::NoSamples));
        }
        for &(input, answer) in &cases {
            let said = match judge.rejection(&mut self.launcher, input, answer, answer) {
                Ok(None) => continue,
                Ok(Some(rejection)) => rejection.message,
                Err(error) => error.root_cause().to_string(),
            };
            let output = answer.clone();
            return Ok(Err(Flaw::RefusesAnswer { input: input.clone(), output, said }));
        }
        'kinds: for damage in Damage::OF_OUTPUTS {
            let mut flaw = None;
            for &(input, answer) in &cases {
                let Some(output) = damage.output(answer, self.problem.is_leetcode()) else {
                    continue;
                };
                let input = input.clone();
                match judge.rejection(&mut self.launcher, &input, answer, &output) {
                    Ok(Some(_)) => continue 'kinds,
                    Ok(None) => flaw = Some(Flaw::AcceptsWrongOutput { input, output }),
                    Err(error) => return Ok(Err(Flaw::FailsOnOutput { input, output, error })),
                }
            }
            if let Some(flaw) = flaw {
                return Ok(Err(flaw));
            }
        }
        Ok(Ok(judge))
    }

    /// Whether all that the page says of an input was read, and this one keeps it.
    pub fn is_surely_legal(&self, input: &str) -> bool {
        let Some(known) = self.constraints else { return false };
        let keeps_all = |data| known.restrictions_on(data, Author::Constraints).is_empty();
        let read = known.inputs.read(input);
        !read.is_empty() && self.broken_line(input).is_none() && read.iter().all(keeps_all)
    }

    fn broken_line(&self, input: &str) -> Option<String> {
        self.constraints?.broken_by(input)
    }

    fn looks_like_examples(&self, input: &str) -> bool {
        let has_layout = |text: &str| match self.constraints {
            Some(known) => !known.inputs.read(text).is_empty(),
            None => !text.trim().is_empty(),
        };
        has_layout(input) || !self.examples.iter().all(|it| has_layout(&it.input))
    }

    fn refusal(&mut self, validator: &Validator, input: &str) -> Result<Option<String>> {
        Ok(match validator.rule(&mut self.launcher, input)? {
            Ruling::Legal => None,
            Ruling::Refused(said) | Ruling::Broke(said) => Some(said),
        })
    }
}

/// Why a file of a reply is left out. Its words are in `view::ask`.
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
