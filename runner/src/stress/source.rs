//! A generator as the search's source: it makes inputs on all cores, and holds each to the samples' form.

use anyhow::{Result, bail};
use exec::{Launcher, Program};
use generate::{Inputs, Recipe, Size};
use messages::say;
use notation::{Signature, shorten};
use page::constraints::Topic;
use spec::Data;

use super::constraints::{Author, Constraints};
use super::generator::{Generator, Maker, call};
use super::price;
use super::report::Setback::UnfitGenerator;
use super::rulings::Rulings;
use super::samples::Sample;
use super::search::{
    Doubt, Form, Gap, Input, Price, Restriction, Sifted, Smaller, Source, Stage, Stop, Subject,
    Test,
};
use super::sieve::Sieve;
use super::workers::Workers;
use crate::judge::{Judgement, Refusal};
use crate::problem::Verdict;

/// So many small inputs are made by one thread at a time.
const MADE_AT_ONCE: usize = 128;
const SHRUNK_AT_ONCE: usize = 24;
/// From this length on, smaller inputs are made one by one.
const LONG_BYTES: usize = 4096;

/// How an approach fails on a case that is illegal for no known reason.
pub struct Precedent {
    pub approach: usize,
    pub verdict: Verdict,
    pub case: String,
}

pub struct Generated<'a> {
    pub generator: &'a Generator,
    /// With a generator of the user's own, they only check its inputs.
    pub constraints: Option<&'a Constraints>,
    pub signature: Option<&'a Signature>,
    pub samples: &'a [Sample],
    pub workers: &'a Workers,
    pub sieve: Option<Sieve<'a>>,
    pub rulings: &'a Rulings,
    pub precedents: Vec<Precedent>,
}

impl Generated<'_> {
    /// `None` if the constraints' format does not fit it.
    pub fn data(&self, input: &Input) -> Option<Data> {
        let inputs = &self.constraints?.inputs;
        match (&input.form, &self.generator.maker) {
            (Form::Data(data), _) => Some(data.clone()),
            (_, Maker::Constraints(_)) => inputs.make(input.recipe),
            _ => inputs.read(&input.text).pop(),
        }
    }

    /// Its data, if a changed input could be known to be legal.
    fn changeable(&self, input: &Input) -> Option<(&Inputs, Data)> {
        let can_check = match self.generator.maker {
            Maker::Constraints(_) => true,
            Maker::Harness(_) => false,
            Maker::Command(_) if self.sieve.is_some() => true,
            Maker::Command(_) => self.generator.is_asked() && self.restrictions(input).is_empty(),
        };
        Some((&self.constraints.filter(|_| can_check)?.inputs, self.data(input)?))
    }

    /// A generator in Rust shrinks its own inputs, one step at a time.
    fn shrunk_by(&self, program: &Program, input: &Input, start: usize) -> Result<Smaller> {
        let Recipe { shape, size, seed, .. } = input.recipe;
        let steps = if let Form::Steps(steps) = &input.form { &steps[..] } else { &[] };
        let numbers = [&[shape as u64, size as u64, seed], steps, &[start as u64]].concat();
        let Some((printed, step)) = self.workers.with_one(|it| call(it, program, &numbers))? else {
            return Ok(Smaller::default());
        };
        let form = Form::Steps([steps, &[step]].concat());
        // A smaller input may well be one that does not fit.
        let text = self.checked(printed).unwrap_or_default().pop();
        let smaller = text.map(|text| (step as usize, Input { text, recipe: input.recipe, form }));
        Ok(Smaller { inputs: Vec::from_iter(smaller), next: Some(step as usize + 1) })
    }

    /// A generator of the user's own may print several calls at once.
    fn inputs_of(&self, launcher: &mut Launcher, recipes: &[Recipe]) -> Result<Vec<Input>> {
        let mut inputs = Vec::with_capacity(recipes.len());
        for &recipe in recipes {
            let Some(printed) = self.generator.make(launcher, recipe)? else { continue };
            let input = |text: String| Input { text, recipe, form: Form::Made };
            match self.generator.maker {
                Maker::Constraints(_) => inputs.push(input(printed)),
                _ => inputs.extend(self.checked(printed)?.into_iter().map(input)),
            }
        }
        Ok(inputs)
    }

    /// What a generator printed, as single calls.
    fn checked(&self, text: String) -> Result<Vec<String>> {
        let is_empty = |text: &str| text.trim().is_empty();
        if is_empty(&text) && !self.samples.iter().any(|sample| is_empty(&sample.input)) {
            bail!(UnfitGenerator(say!(tools.prints_nothing)));
        }
        let Some(signature) = self.signature else { return Ok(vec![text]) };
        signature.read_cases(&text).map_err(|error| refused(&text, &error.to_string()))
    }
}

fn refused(input: &str, why: &str) -> anyhow::Error {
    let input = shorten(input.trim_end(), 400);
    UnfitGenerator(say!(tools.input_refused, why, input)).into()
}

impl Source for Generated<'_> {
    fn price(&self) -> Price {
        match &self.generator.maker {
            Maker::Command(program) | Maker::Harness(program) => price::of(program, false),
            Maker::Constraints(constraints) => price::of_making(&constraints.inputs),
        }
    }

    fn make(&self, recipes: &[Recipe], stop: Stop) -> Result<Vec<Input>> {
        let is_quick =
            self.generator.constraints().is_some() && !recipes.iter().any(|it| it.is_exact);
        let batches = Vec::from_iter(recipes.chunks(if is_quick { MADE_AT_ONCE } else { 1 }));
        let make = |it: &mut Launcher, own: &[&[Recipe]]| Ok(vec![self.inputs_of(it, own[0])?]);
        let mut inputs = Vec::with_capacity(recipes.len());
        for batch in self.workers.in_order(&batches, 1, stop, make, |_| false)? {
            inputs.extend(batch);
        }
        Ok(inputs)
    }

    fn smaller(&self, input: &Input, start: usize) -> Result<Smaller> {
        if let Maker::Harness(program) = &self.generator.maker {
            return self.shrunk_by(program, input, start);
        }
        let mut smaller = Smaller::default();
        let Some((inputs, data)) = self.changeable(input) else { return Ok(smaller) };
        let count = if input.text.len() < LONG_BYTES { SHRUNK_AT_ONCE } else { 1 };
        for (number, data) in (start..).zip(inputs.smaller(&data, start)).take(count) {
            smaller.next = Some(number + 1);
            let written = data.map(|data| Input::written(inputs, data, input.recipe));
            smaller.inputs.extend(written.map(|input| (number, input)));
        }
        Ok(smaller)
    }

    fn relabelled(&self, input: &Input) -> Vec<Input> {
        let short = Some(input).filter(|it| it.text.len() < LONG_BYTES);
        let Some((inputs, data)) = short.and_then(|it| self.changeable(it)) else {
            return Vec::new();
        };
        let written = |data| Input::written(inputs, data, input.recipe);
        inputs.relabelled(&data).into_iter().map(written).collect()
    }

    fn restrictions(&self, input: &Input) -> Vec<Restriction> {
        if self.rulings.is_legal(&input.text) {
            return Vec::new();
        }
        let is_shrunk = matches!(input.form, Form::Data(_));
        let author = if self.generator.constraints().is_some() || is_shrunk {
            Author::Constraints
        } else if self.generator.is_asked() {
            Author::Assistant
        } else {
            Author::User
        };
        let only = |gap| vec![Restriction { text: String::new(), gap, topic: Topic::Input }];
        match (self.constraints, self.data(input)) {
            (Some(constraints), Some(data)) => constraints.restrictions_on(&data, author),
            (Some(_), None) if self.signature.is_none() => only(Gap::OtherLayout),
            _ if author == Author::Assistant => only(Gap::Unchecked),
            _ => Vec::new(),
        }
    }

    fn is_set_aside(&self, input: &str) -> bool {
        self.rulings.find_illegal(input).is_some()
    }

    fn precedent(&self, subject: Subject, input: &Input, judgement: &Judgement) -> Option<Doubt> {
        let mut own = self.precedents.iter().filter(|it| it.approach == subject.approach);
        let alike = own.find(|it| it.verdict == judgement.verdict())?;
        (!self.rulings.is_legal(&input.text)).then(|| Doubt::LikeIllegal(alike.case.clone()))
    }

    fn sift(&self, stage: Stage, inputs: &[Input], running: Price, stop: Stop) -> Result<Sifted> {
        let Some(sieve) = &self.sieve else { return Ok(Sifted::default()) };
        let Price { input, cell, .. } = self.price();
        let usual = Price { input: input + running.input, cell: cell + running.cell, ..running };
        sieve.sift(stage, inputs, usual, stop)
    }

    fn sifting_price(&self, stage: Stage) -> Price {
        self.sieve.as_ref().map(|sieve| sieve.price(stage)).unwrap_or_default()
    }

    fn are_legal(&self, tests: &[Test]) -> Option<bool> {
        // The user's word counts for more than a validator's.
        let is_settled = tests.iter().all(|test| self.rulings.is_legal(&test.input.text));
        self.sieve.as_ref().filter(|_| !is_settled)?.are_legal(tests)
    }

    fn is_like_samples(&self, input: &Input) -> bool {
        let known = self.constraints.zip(self.data(input));
        known.is_some_and(|(it, data)| it.inputs.is_like_examples(&data))
    }

    fn sizes(&self, input: &Input) -> Vec<Size> {
        match self.constraints.zip(self.data(input)) {
            Some((constraints, data)) => constraints.inputs.sizes(&data),
            None => vec![Size { name: say!(stress.size), amount: input.recipe.size as u64 }],
        }
    }

    /// A problem's rules may be stricter than its constraints. Its own generator has to keep them.
    fn note_refusal(&self, input: &Input, refusal: &Refusal) -> Result<()> {
        match self.generator.constraints() {
            Some(_) => Ok(()),
            None => Err(refused(&input.text, &refusal.why)),
        }
    }
}
