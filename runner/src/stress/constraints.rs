//! What problem.toml says of a problem's inputs, read and held against the samples.

use anyhow::{Result, anyhow, ensure};
use generate::{Inputs, Invariant, MAX_CELLS, OpenSentence};
use messages::{explained, say};
use page::constraints::{Statement, Topic, nearest_forms, reread, topic};
use page::stdin::marks_guessed_layout;
use spec::Data;

use super::report::Limitation;
use super::samples::Sample;
use super::search::{Gap, Restriction};
use crate::problem::Problem;
use crate::rust_source::tokens::constants;

/// Who made an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    /// It keeps the lines that were read.
    Constraints,
    /// The user's generator is trusted with the promises, and checked on the rest.
    User,
    /// An asked generator is trusted with nothing.
    Assistant,
}

pub struct Constraints {
    pub inputs: Inputs,
    /// The unread lines and the promises, but for those that restrict no input.
    pub open: Vec<Restriction>,
    /// How to check each of `open` on an input.
    checks: Vec<OpenSentence>,
    pub invariants: Vec<Invariant>,
    /// Each with the reason.
    pub unread_invariants: Vec<(String, &'static str)>,
    /// Why problem.toml's `layout` is set aside for what `input!` reads, if it is.
    unfit_layout: Option<String>,
    /// The lines that were promises, each with its words in the user's language.
    translations: Vec<(String, String)>,
}

impl Constraints {
    pub fn of(problem: &Problem, samples: &[Sample]) -> Result<Self> {
        let config = &problem.config;
        ensure!(!problem.is_interactive(), say!(stress.interactive));
        ensure!(
            config.constraints.is_some() || config.layout.is_some(),
            say!(stress.no_constraints)
        );
        let lines = config.constraints.as_deref().unwrap_or_default();
        // A case that the user added may be outside the constraints on purpose.
        let published = samples.iter().filter(|sample| sample.is_published());
        let answered: Vec<(String, String)> =
            published.map(|it| (it.input.clone(), it.answer.clone().unwrap_or_default())).collect();
        let examples: Vec<String> = answered.iter().map(|(input, _)| input.clone()).collect();
        let constants = [config.constants.clone(), constants(&problem.sources())].concat();
        let (format, unfit_layout) = match crate::format::stated(problem) {
            Ok(Some(format)) => (format, None),
            Ok(None) => (crate::format::of_code(problem)?, None),
            Err(error) => match crate::format::of_code(problem) {
                Ok(format) => (format, Some(explained(&error))),
                Err(_) => return Err(error),
            },
        };

        let constraints = lines.to_vec();
        let mut promises = config.promises.clone();
        // A guess is either borne out by the program's own reading, or has given way to it.
        promises.retain(|it| !marks_guessed_layout(it) || crate::format::of_code(problem).is_err());
        let mut stated = Statement { constraints, promises, ..Statement::default() };
        let mut translations = Vec::new();
        if problem.is_leetcode() {
            (stated, translations) = reread(stated, &format, &examples);
        }
        let lines = &stated.constraints;

        let mut invariants = Vec::new();
        let mut unread_invariants = Vec::new();
        let read = Invariant::read_all(&format, lines, &config.invariants, &answered);
        for (line, invariant) in config.invariants.iter().zip(read) {
            match invariant {
                Ok(invariant) => invariants.push(invariant),
                Err(why) => unread_invariants.push((line.clone(), why)),
            }
        }
        let inputs = Inputs::new(format, lines, &examples, &constants);
        let mut inputs = inputs.map_err(|cause| anyhow!(cause))?.with_words(&config.words);
        let restriction =
            |text: &String, gap: Gap| Restriction { text: text.clone(), gap, topic: topic(text) };
        let unread = inputs.unread.iter().map(|(line, why)| restriction(line, Gap::Unread(why)));
        let promises = stated.promises.iter().map(|promise| restriction(promise, Gap::Promise));
        let open = Vec::from_iter(unread.chain(promises));
        let checks = inputs.learn(&Vec::from_iter(open.iter().map(|it| &*it.text)));
        let (open, checks) = open.into_iter().zip(checks).filter(|it| !it.1.is_harmless()).unzip();
        Ok(Self { inputs, open, checks, invariants, unread_invariants, unfit_layout, translations })
    }

    /// The largest size that can be made.
    pub fn largest(&self) -> usize {
        let allowed = self.inputs.largest();
        if self.inputs.has_lists() { allowed.min(MAX_CELLS) } else { allowed }
    }

    pub fn limitations(&self) -> Vec<Limitation> {
        let allowed = self.inputs.largest();
        let made = self.largest();
        let mut all =
            Vec::from_iter((made < allowed).then_some(Limitation::Size { allowed, made }));
        all.extend(self.unfit_layout.clone().map(Limitation::UnfitLayout));
        for (line, form) in nearest_forms(self.inputs.spec()) {
            all.push(Limitation::NearestForm { line, form });
        }
        for (line, why) in &self.unread_invariants {
            all.push(Limitation::UnreadInvariant { line: line.clone(), why });
        }
        all
    }

    /// What an input may break. With nothing, it is known to be legal. Only this decides that.
    pub fn restrictions_on(&self, data: &Data, author: Author) -> Vec<Restriction> {
        let found = |text: String, gap: Gap| Restriction { text, gap, topic: Topic::Input };
        let mut all = Vec::new();
        if author != Author::Constraints {
            all.extend(self.broken_line(data).map(|it| found(it, Gap::Broken)));
        }
        if author == Author::User {
            return all;
        }
        for (sentence, check) in self.open.iter().zip(&self.checks) {
            if check.may_be_broken_by(data) {
                all.push(sentence.clone());
            }
        }
        for (name, bound) in self.inputs.guesses_in(data) {
            all.push(found(name, Gap::Unlimited(bound)));
        }
        for rule in self.inputs.broken_rules(data) {
            all.push(found(rule, Gap::UnlikeSamples));
        }
        all
    }

    /// The first constraint that one of the inputs in `text` breaks.
    pub fn broken_by(&self, text: &str) -> Option<String> {
        self.inputs.read(text).iter().find_map(|data| self.broken_line(data))
    }

    fn broken_line(&self, data: &Data) -> Option<String> {
        let line = self.inputs.broken_line(data)?;
        let translation = self.translations.iter().find(|(english, _)| *english == line);
        Some(translation.map_or(line, |(_, shown)| shown.clone()))
    }
}
