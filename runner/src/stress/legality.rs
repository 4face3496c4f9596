//! Says whether given inputs are legal, and makes inputs that are, outside of a search.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use exec::Launcher;
use generate::Bound;
use itertools::Itertools;
use messages::explained;
use notation::Signature;

use super::constraints::Constraints;
use super::generator::Generator;
use super::report::Validation;
use super::samples::{self, calls_in};
use super::search::{Restriction, seed_of};
use super::validator::{Ruling, UnfitValidator, Validator};
use crate::judge::Judge;
use crate::problem::Problem;

/// Legal inputs are looked for in so many rounds, and for so long.
const ROUNDS: usize = 40;
const PATIENCE: Duration = Duration::from_secs(10);

/// All that is known of a problem's inputs.
pub struct Rules {
    signature: Option<Signature>,
    constraints: Result<Constraints>,
    pub validator: Option<Validator>,
    pub unfit: Vec<UnfitValidator>,
}

pub enum Legality {
    /// As far as is known.
    Legal,
    OtherLayout(String),
    /// The line of the constraints.
    Breaks(String),
    Refused(String),
    /// The validator broke on it, and nothing else speaks against it.
    Unknown(String),
}

/// Something that no input is checked for.
pub enum Unchecked {
    /// Why the layout and the constraints are not known.
    Constraints(String),
    Restriction(Restriction),
    Bound(String, Bound),
}

impl Legality {
    pub fn is_illegal(&self) -> bool {
        !matches!(self, Self::Legal | Self::Unknown(_))
    }
}

impl Rules {
    pub fn of(problem: &Problem, judge: &Judge) -> Result<Self> {
        let samples = samples::of(problem, judge)?;
        let (validator, unfit) = Validator::of(problem, &samples);
        let constraints = Constraints::of(problem, &samples);
        Ok(Self { signature: judge.signature().cloned(), constraints, validator, unfit })
    }

    pub fn validator_file(&self) -> Option<&Path> {
        self.validator.as_ref().map(|validator| &*validator.file.path)
    }

    pub fn check(&self, launcher: &mut Launcher, input: &str) -> Result<Legality> {
        let constraints = self.constraints.as_ref().ok();
        let misfit = match &self.signature {
            Some(signature) => signature.read_cases(input).err().map(|error| error.to_string()),
            None => constraints.and_then(|it| it.inputs.misfit(input)),
        };
        if let Some(why) = misfit {
            return Ok(Legality::OtherLayout(why));
        }
        if let Some(line) = constraints.and_then(|it| it.broken_by(input)) {
            return Ok(Legality::Breaks(line));
        }
        let Some(validator) = &self.validator else { return Ok(Legality::Legal) };
        Ok(match validator.rule(launcher, input)? {
            Ruling::Legal => Legality::Legal,
            Ruling::Refused(said) => Legality::Refused(said),
            Ruling::Broke(why) => Legality::Unknown(why),
        })
    }

    /// A validator is trusted with all that the constraints leave open.
    pub fn unchecked(&self) -> Vec<Unchecked> {
        match &self.constraints {
            _ if self.validator.is_some() => Vec::new(),
            Err(error) => vec![Unchecked::Constraints(explained(error))],
            Ok(constraints) => {
                let open = constraints.open.iter().cloned().map(Unchecked::Restriction);
                let bounds = constraints.inputs.missing_bounds().into_iter();
                open.chain(bounds.map(|(name, bound)| Unchecked::Bound(name, bound))).collect()
            }
        }
    }
}

/// Like [`Generator::sample`], with only inputs that the validator accepts. There may be too few.
pub fn legal_sample(
    generator: &Generator,
    validator: &Validator,
    count: usize,
    size: Option<usize>,
    seed: u64,
) -> Result<(Vec<String>, Validation)> {
    let mut launcher = Launcher::start()?;
    let mut legal = Vec::new();
    let mut validation = Validation::of(validator.file.clone());
    let mut made = generator.sample(count, size, seed)?;
    for round in 1..=ROUNDS {
        // A LeetCode generator of the user's own may print several calls at once.
        let calls =
            |text: &String| calls_in(validator.signature.as_ref(), text).unwrap_or_default();
        for input in made.iter().flat_map(calls) {
            let Some(is_legal) = validator.screen(&mut launcher, &input)? else {
                validation.broke += 1;
                break;
            };
            validation.checked += 1;
            validation.refused += usize::from(!is_legal);
            legal.extend(is_legal.then_some(input));
        }
        let is_enough = legal.len() >= count && validation.refused == 0;
        if is_enough || legal.iter().unique().count() >= count || launcher.time_used() > PATIENCE {
            break;
        }
        let at_least = if size.is_some() { 4 } else { 52 };
        made = generator.sample(count.max(at_least), size, seed_of(!seed, round))?;
    }
    // A problem may have fewer inputs than are asked for. Then some come twice.
    let different = Vec::from_iter(legal.iter().unique().take(count).cloned());
    legal.truncate(count);
    Ok((if different.len() == count { different } else { legal }, validation))
}
