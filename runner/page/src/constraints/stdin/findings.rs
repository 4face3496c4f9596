//! The facts and promises found so far, and what they say of each variable.

use itertools::Itertools;
use spec::fact::Property;
use spec::words::{Notion, Text};
use spec::{Expr, Fact, Op, Relation, Spec, Unread};

use super::variables::{Variable, Variables};
use crate::constraints::prose::as_promise;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Below,
    Above,
}

pub struct Findings {
    pub spec: Spec,
    /// Without one, `spec` only lists the names in the page's formulas, and has no examples.
    pub has_layout: bool,
    pub variables: Variables,
    /// Each sentence of the Input section, with the variables that it introduces.
    pub introductions: Vec<(Text, Vec<Variable>)>,
    pub story: Text,
    pub promises: Vec<String>,
}

impl Findings {
    /// Says whether the samples keep the fact, and a line now says it.
    pub fn add(&mut self, fact: Fact) -> bool {
        self.spec.add(&[fact]).is_ok()
    }

    /// Adds all of the comparisons, or none.
    pub fn compare(&mut self, links: &[(&Expr, Relation, &Expr)]) -> bool {
        let facts = links.iter().map(|&(one, how, other)| self.spec.comparison(one, how, other));
        facts.collect::<Option<Vec<_>>>().is_some_and(|all| self.spec.add(&all.concat()).is_ok())
    }

    /// Gives the input's edges a shape.
    pub fn add_shape(&mut self, shape: Notion) -> Result<(), Unread> {
        let is_tree = |fact: &Fact| {
            matches!(fact, Fact::Has(_, Property::TreeTable(_)) | Fact::Traversals { .. })
        };
        if shape == Notion::Tree && self.states(is_tree) {
            return Ok(());
        }
        let mut facts = self.spec.graph(shape).ok_or(Unread::NotUnderstood)?;
        // The line of a property also says how many edges there must be.
        if facts.iter().any(|fact| matches!(fact, Fact::Has(_, Property::Connected(_)))) {
            facts.retain(|fact| matches!(fact, Fact::Has(..)));
        }
        self.spec.add(&facts)
    }

    pub fn promise(&mut self, sentence: &str) {
        let promise = as_promise(sentence);
        if !self.promises.contains(&promise) {
            self.promises.push(promise);
        }
    }

    /// The one number that a formula such as `2×10^5` or `n - 1` stands for.
    pub fn term(&self, formula: &Text) -> Option<Expr> {
        self.spec.terms(formula.written())?.into_iter().exactly_one().ok()
    }

    pub fn states(&self, test: impl Fn(&Fact) -> bool) -> bool {
        self.spec.stated().any(test)
    }

    pub fn has_forest(&self) -> bool {
        self.spec.properties().any(|it| *it == Property::Forest)
    }

    pub fn is_limited(&self, variable: &Variable, side: Side) -> bool {
        self.states(|fact| limits(fact, variable, side))
    }

    /// Whether it still has no upper limit.
    pub fn is_open(&self, variable: &Variable) -> bool {
        !self.is_limited(variable, Side::Above)
    }

    /// Whether the facts give a variable its first upper limit.
    pub fn gains_cap(&self, facts: &[Fact]) -> bool {
        let is_capped = |variable| facts.iter().any(|fact| limits(fact, variable, Side::Above));
        self.variables.all.iter().any(|it| is_capped(it) && self.is_open(it))
    }

    pub fn open_unnamed(&self) -> Vec<Variable> {
        self.variables.matching(|it| it.is_unnamed && self.is_open(it))
    }

    /// Where one variable has neither a name nor a limit, a limit with no name is for it.
    pub fn only_unnamed(&self) -> Vec<Variable> {
        let open = self.open_unnamed();
        if open.len() == 1 { open } else { Vec::new() }
    }
}

/// Whether a fact limits the variable's value, or a string's length, on that side.
pub fn limits(fact: &Fact, variable: &Variable, side: Side) -> bool {
    let measures = |leaf: &&Expr| match leaf {
        Expr::Value(path) => variable.contains(path) && !variable.is_text(),
        Expr::Length(path) => variable.contains(path) && variable.is_text(),
        _ => false,
    };
    let link = match fact {
        Fact::Compare(link, _) => link,
        Fact::Has(path, Property::OneOf(_)) => {
            return variable.contains(path) && path.len() == variable.item().len();
        }
        _ => return false,
    };
    let [left, right] = &link.sides;
    let limited = match (link.relation, side) {
        (Relation::Unequal, _) => return false,
        (Relation::Equal, _) if matches!(left, Expr::Binary(Op::Remainder, _)) => return false,
        (Relation::Equal, _) if left.constant().is_some() => right,
        (Relation::Equal, _) | (_, Side::Above) => left,
        (_, Side::Below) => right,
    };
    limited.leaves().iter().any(measures)
}
