//! Inputs that are made from another: changed, larger and smaller ones. Each is checked here.

use notation::random::Random;
use spec::Data;

use crate::{Growth, Inputs, Invariant, mutate, nodes, recount, relabel, shrink, wrap};

impl Inputs {
    /// The input with a few changes. `None` if they break a constraint.
    pub fn mutant(&self, input: &Data, donor: &Data, random: &mut Random) -> Option<Data> {
        let mut mutant = input.clone();
        for _ in 0..random.pick(&[1, 1, 1, 2, 2, 4]) {
            mutate::mutate(&mut mutant, donor, &self.plan.constants, random);
        }
        self.mended(mutant).filter(|mutant| mutant != input)
    }

    /// Like [`Self::mutant`], but it differs in only a number or two, or in a line of a grid.
    pub fn neighbour(&self, input: &Data, donor: &Data, random: &mut Random) -> Option<Data> {
        let mut neighbour = input.clone();
        for _ in 0..random.pick(&[1, 1, 2, 3]) {
            mutate::nudge(&mut neighbour, donor, random);
        }
        self.mended(neighbour).filter(|neighbour| neighbour != input)
    }

    /// The input with numbers whose sum or product wraps. `None` if they break a constraint.
    pub fn wrapping(&self, input: &Data, random: &mut Random) -> Option<Data> {
        let mut changed = input.clone();
        wrap::wrap(&mut changed, &self.plan, random)?;
        self.mended(changed)
    }

    /// The input, at most `factor` times as long. `None` if it cannot grow in this way.
    pub fn grown(&self, input: &Data, growth: Growth, factor: usize) -> Option<Data> {
        // A limit on a sum or on the values may allow less than those on the lengths do.
        let mut factors =
            std::iter::successors(Some(factor), |&it| (it > 2).then(|| it.div_ceil(2)));
        let mut last = None;
        factors.find_map(|factor| {
            let grown = growth.apply(input, factor, &self.plan);
            if last.replace(grown.clone()).is_some_and(|last| last == grown) {
                return None;
            }
            self.mended(grown).filter(|grown| grown != input)
        })
    }

    fn mended(&self, input: Data) -> Option<Data> {
        let input = self.spec.format.put_in_form(input)?;
        if self.is_valid(&input) {
            return Some(input);
        }
        Some(recount::mend(&self.facts, input)).filter(|input| self.is_valid(input))
    }

    /// Smaller inputs from this index on, the boldest first. `None` is one that breaks a constraint.
    pub fn smaller<'a>(
        &'a self,
        data: &'a Data,
        start: usize,
    ) -> impl Iterator<Item = Option<Data>> + 'a {
        let graphs = nodes::graphs(&self.facts, &self.plan, data);
        shrink::smaller(data, graphs, start).map(move |smaller| {
            let mut smaller = self.spec.format.put_in_form(smaller)?;
            if self.spec.format.is_stdin() && !self.allows(&smaller) {
                smaller = recount::recount(&self.facts, data, smaller);
            }
            (smaller != *data && self.is_valid(&smaller)).then_some(smaller)
        })
    }

    /// Valid inputs in which more nodes of a tree or a linked list have values of their own.
    pub fn relabelled(&self, data: &Data) -> Vec<Data> {
        let mut versions = relabel::versions(&self.spec.format, &self.plan, data);
        versions.retain(|version| self.is_valid(version));
        versions
    }

    /// The valid inputs whose answers a relation ties to this one's.
    pub fn twins(&self, invariant: &Invariant, data: &Data) -> impl Iterator<Item = Data> {
        let twins = invariant.twins(data).into_iter();
        twins.filter_map(|twin| self.spec.format.put_in_form(twin)).filter(|it| self.is_valid(it))
    }
}
