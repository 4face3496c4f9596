//! Makes, changes and shrinks the inputs that a [`Spec`] allows.
//!
//! A module uses only those that come after it here:
//!
//! ```text
//! derive                             inputs that are made from another
//! open, rules, patterns              what may be asked of an input beyond the lines
//! invariant, likeness, size, seen    what can be told of an input
//! mutate, wrap, grow, shrink         changed, larger and smaller inputs
//! nodes, relabel                     graphs with fewer nodes, and nodes with plainer values
//! recount, cut_trees, edit           what those share
//! generate                           new inputs
//! ```
//!
//! `generate` aims at the facts, and `check` only evaluates them, by logic of its own. No input
//! leaves this crate unless `check` passes it. Nothing here starts a process or runs a constraint.

#![forbid(unsafe_code)]

mod cut_trees;
mod derive;
mod edit;
mod generate;
mod grow;
mod invariant;
mod likeness;
mod mutate;
mod nodes;
mod open;
mod patterns;
mod recount;
mod relabel;
mod rules;
mod seen;
mod shrink;
mod size;
#[cfg(test)]
mod tests;
mod wrap;

use messages::say;
use notation::random::Random;

pub use generate::{Bound, MAX_CELLS, Recipe, SHAPES};
use generate::{Guess, Plan};
pub use grow::Growth;
pub use invariant::Invariant;
use likeness::Likeness;
pub use open::OpenSentence;
use rules::Rule;
pub use seen::Seen;
use size::Measures;
pub use size::{Size, cells};
use spec::fact::Comparison;
use spec::{Data, Expr, Fact, Format, Spec, check};

/// Of so many inputs, one goes beyond what the examples and the open sentences suggest.
const ONE_BOLD_IN: usize = 4;
/// So many random inputs show how rare a pattern is.
const MEASURED: usize = 640;

/// The inputs that a problem allows.
pub struct Inputs {
    facts: Vec<Fact>,
    spec: Spec,
    plan: Plan,
    /// What most inputs keep, so that they are free of doubt, and the plan that aims at it.
    usual: Option<(Vec<Fact>, Plan)>,
    rules: Vec<Rule>,
    guesses: Vec<Guess>,
    likeness: Likeness,
    measures: Measures,
    /// Each line that was not read, with the reason.
    pub unread: Vec<(String, &'static str)>,
    /// What no line limits, so that it is kept like the examples.
    pub guessed: Vec<String>,
}

impl Inputs {
    /// `examples` are inputs that the judge allows, and `constants` numbers worth trying.
    pub fn new(
        mut format: Format,
        lines: &[String],
        examples: &[String],
        constants: &[i64],
    ) -> Result<Self, String> {
        format.learn_decimals(examples);
        let examples: Vec<Data> = examples.iter().flat_map(|text| format.read(text)).collect();
        let spec = Spec::new(&format, &examples, lines);
        let mut facts = spec.facts();
        let unread =
            spec.lines().iter().filter_map(|line| Some((line.text.clone(), line.unread?.reason())));
        let unread = unread.collect();
        let (mut plan, guesses) = Plan::new(&format, &facts, &examples, constants)?;
        let guessed = without_repeats(guesses.iter().map(|guess| guess.name.clone()));
        let likeness = Likeness::new(&format, &examples);
        let measures = Measures::new(&format, &facts, spec.aliases(), &plan.sizes(), &examples);
        let suggested = Vec::from_iter(guesses.iter().flat_map(|guess| guess.suggested.clone()));
        let narrower = [facts.clone(), suggested].concat();
        if narrower.len() > facts.len()
            && let Ok((narrower_plan, _)) = Plan::new(&format, &narrower, &examples, constants)
        {
            facts = narrower;
            plan = narrower_plan;
        }
        Ok(Self {
            facts,
            spec,
            plan,
            usual: None,
            rules: Vec::new(),
            guesses,
            likeness,
            measures,
            unread,
            guessed,
        })
    }

    /// Strings and grids will often hold these words. Call it before [`Self::learn`].
    pub fn with_words(mut self, words: &[String]) -> Self {
        let words = words.iter().filter(|word| !word.is_empty());
        self.plan.words = words.map(|word| Data::text(word).numbers()).collect();
        self
    }

    /// Learns the rules that the examples show, and reads the open sentences. From now on most
    /// inputs keep both, and stay within the examples where no line limits them.
    pub fn learn(&mut self, sentences: &[&str]) -> Vec<OpenSentence> {
        let patterns = patterns::shared_by_examples(&self.spec);
        let recipe = |seed: usize| Recipe {
            shape: seed % 2,
            size: 2 + seed / 2 % 8,
            is_exact: !seed.is_multiple_of(5),
            seed: seed as u64,
        };
        let wanted = if patterns.is_empty() { 0 } else { MEASURED };
        let made = (0..wanted).map(|seed| self.make(recipe(seed)));
        // Where inputs are hard to make or are all large, a few have to do.
        let mut cells = 0;
        let affordable = made.take_while(|input| {
            cells += input.as_ref().map_or(2000, |input| input.numbers().len());
            cells < 100 * MEASURED
        });
        self.rules = rules::learn(&self.spec, &patterns, &Vec::from_iter(affordable.flatten()));

        let read = |sentence: &&str| OpenSentence::read(&self.spec, &patterns, sentence);
        let open = Vec::from_iter(sentences.iter().map(read));
        let mut wished = Vec::from_iter(self.guesses.iter().flat_map(Guess::within_examples));
        wished.extend(self.rules.iter().flat_map(|rule| rule.facts.clone()));
        // A limit on all of the input would leave no large one.
        let is_wanted = |facts: &Vec<Fact>| !facts.iter().any(limits_a_total);
        let settling = open.iter().filter_map(|it| it.settled_by.clone());
        wished.extend(settling.filter(is_wanted).flatten());
        wished.retain(|fact| !self.facts.contains(fact));
        if !wished.is_empty() {
            let all = [&self.facts[..], &wished].concat();
            let plan =
                Plan::new(&self.spec.format, &all, &self.spec.examples, &self.plan.constants);
            self.usual = plan.ok().map(|(mut plan, _)| {
                plan.words = self.plan.words.clone();
                (wished, plan)
            });
        }
        self.rules.extend(rules::of_simple_graphs(&self.spec, &patterns));
        open
    }

    /// The learnt rules that the input breaks, such as "nums is in ascending order".
    pub fn broken_rules(&self, data: &Data) -> Vec<String> {
        let broken = self.rules.iter().filter(|rule| !check::all_hold(&rule.facts, data));
        broken.map(|rule| rule.text.clone()).collect()
    }

    /// The inputs in a text. There are none if it does not fit the format.
    pub fn read(&self, text: &str) -> Vec<Data> {
        self.spec.format.read(text)
    }

    /// Why a text is no input, if it is not.
    pub fn misfit(&self, text: &str) -> Option<String> {
        self.spec.format.misfit(text)
    }

    /// The first line that was read and that the input breaks, as the user wrote it.
    pub fn broken_line(&self, data: &Data) -> Option<String> {
        let mut read = self.spec.lines().iter().filter(|line| line.unread.is_none());
        Some(read.find(|line| !check::all_hold(&line.facts, data))?.text.clone())
    }

    /// Each bound that no line gives, with the name that it is for.
    pub fn missing_bounds(&self) -> Vec<(String, Bound)> {
        bounds_of(self.guesses.iter())
    }

    /// Those of [`Self::missing_bounds`] at which the input goes beyond what the examples show.
    pub fn guesses_in(&self, data: &Data) -> Vec<(String, Bound)> {
        bounds_of(self.guesses.iter().filter(|guess| guess.is_needed_by(data)))
    }

    /// Whether the input has every trait that all examples share, such as being sorted. Without
    /// examples, no input is like them.
    pub fn is_like_examples(&self, data: &Data) -> bool {
        self.likeness.is_kept_by(data)
    }

    /// At most three sizes of the input, the largest first.
    pub fn sizes(&self, data: &Data) -> Vec<Size> {
        self.measures.of(data)
    }

    /// The same, with the longest lists allowed to reach `size`, which the judge's may not.
    pub fn stretched_to(mut self, size: usize) -> Result<Self, String> {
        let largest = self.largest() as i128;
        let factor = size.div_ceil(self.largest()) as i128;
        for fact in &mut self.facts {
            if let Fact::Compare(Comparison { sides: [low, high], relation }, _) = fact
                && relation.is_order()
                && low.leaves().iter().any(|leaf| self.plan.measures_size(leaf))
                && let Some(limit) = high.constant().filter(|limit| *limit >= largest)
            {
                *high = Expr::Number(limit.saturating_mul(factor));
            }
        }
        self.usual = None;
        self.plan =
            Plan::new(&self.spec.format, &self.facts, &self.spec.examples, &[])?.0.unlimited();
        match self.largest() {
            most if most < size => Err(say!(constraints.size_not_allowed, most)),
            _ => Ok(self),
        }
    }

    /// The size of the largest input. It may be far more than can be made.
    pub fn largest(&self) -> usize {
        self.plan.largest
    }

    /// Whether a size counts items, so that [`MAX_CELLS`] limits it.
    pub fn has_lists(&self) -> bool {
        self.plan.has_lists
    }

    /// Whether the numbers in a list have to be solved for one by one, which takes longer.
    pub fn has_linked_items(&self) -> bool {
        self.plan.has_linked_items()
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The inputs of the samples.
    pub fn examples(&self) -> &[Data] {
        &self.spec.examples
    }

    fn allows(&self, data: &Data) -> bool {
        check::all_hold(&self.facts, data)
    }

    fn is_valid(&self, data: &Data) -> bool {
        self.plan.contains(data) && self.allows(data)
    }

    /// `None` if a number of attempts all broke a constraint.
    pub fn make(&self, recipe: Recipe) -> Option<Data> {
        self.make_usual(recipe).or_else(|| self.make_any(recipe))
    }

    fn make_usual(&self, recipe: Recipe) -> Option<Data> {
        let (wished, plan) = self.usual.as_ref()?;
        let mut random = Random::new(recipe.seed);
        let is_copy = SHAPES[recipe.shape] == generate::NEAR_EXAMPLE && !recipe.is_exact;
        if random.number(1..=ONE_BOLD_IN) == 1 || is_copy {
            return None;
        }
        let attempts = if recipe.size > 1000 && self.has_lists() { 1 } else { 6 };
        let filled = (0..attempts).filter_map(|attempt| plan.fill(recipe, attempt, &mut random));
        let mut candidates = filled.filter_map(|data| self.spec.format.put_in_form(data));
        candidates.find(|data| check::all_hold(wished, data) && self.is_valid(data))
    }

    fn make_any(&self, recipe: Recipe) -> Option<Data> {
        let mut random = Random::new(recipe.seed);
        let attempts = if recipe.size > 1000 && self.has_lists() { 3 } else { 24 };
        let is_copy = SHAPES[recipe.shape] == generate::NEAR_EXAMPLE
            && !recipe.is_exact
            && !self.spec.examples.is_empty();
        let candidates = (0..attempts).filter_map(|attempt| {
            if is_copy {
                let example = random.pick(&self.spec.examples);
                return Some(edit::near_copy(example, &self.plan.constants, &mut random));
            }
            self.plan.fill(recipe, attempt, &mut random)
        });
        let mut candidates = candidates.filter_map(|data| self.spec.format.put_in_form(data));
        candidates.find(|data| self.allows(data) && (!is_copy || self.plan.contains(data)))
    }

    pub fn write(&self, data: &Data) -> String {
        self.spec.format.write(data)
    }
}

fn bounds_of<'a>(guesses: impl Iterator<Item = &'a Guess>) -> Vec<(String, Bound)> {
    without_repeats(guesses.map(|guess| (guess.name.clone(), guess.bound)))
}

fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

fn limits_a_total(fact: &Fact) -> bool {
    let Fact::Compare(comparison, _) = fact else { return false };
    comparison.leaves().into_iter().any(Expr::is_total)
}
