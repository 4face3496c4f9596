//! Turns a topic and what is claimed of it into facts.
//!
//! Where a sentence could mean two things, the stricter one that the examples allow is taken. That
//! may cost some inputs, but never lets a forbidden one through.

use notation::Type;

use super::claim::{Bound, Claim};
use super::formula::{Meanings, Parser};
use super::topic::Topic;
use crate::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation};
use crate::format::item_of;
use crate::words::Notion::*;

fn compared(links: Vec<Comparison>) -> Vec<Fact> {
    links.into_iter().map(|link| Fact::Compare(link, Vec::new())).collect()
}

pub fn paths(terms: &Meanings) -> Option<Vec<Path>> {
    terms
        .iter()
        .map(|term| if let Expr::Value(path) = term { Some(path.clone()) } else { None })
        .collect()
}

impl Parser<'_> {
    pub fn meaning(&self, topic: &Topic, claims: &[Claim]) -> Option<Vec<Fact>> {
        let is_plain_tree = topic.has(Tree)
            && (claims.is_empty()
                || (topic.has(Valid) && !matches!(claims[0], Claim::Is(Search | Complete))));
        if topic.has(Valid)
            && !topic.has(Tree)
            && !claims.iter().any(|claim| matches!(claim, Claim::Is(Search | Balanced)))
        {
            return None;
        }
        // "At least 2 distinct values" counts them, and is no bound on each.
        if let [Claim::Bounds(bounds), Claim::Is(Distinct)] = claims
            && let [Bound { limit, .. }] = &bounds[..]
            && limit.iter().all(|it| it.indices().is_empty())
            && !topic.is_measured()
        {
            return None;
        }
        let has_bounds = claims.iter().any(|claim| matches!(claim, Claim::Bounds(_)));
        let mut numbers = Vec::new();
        if self.scope.format.is_stdin()
            && claims.iter().any(|claim| matches!(claim, Claim::Permutation(None)))
            && (!has_bounds || topic.is_measured())
        {
            for path in paths(&self.lists_meant(topic)?)? {
                numbers.extend(self.numbers_of_permutation(&path)?);
            }
        }
        let tree = is_plain_tree.then_some(Claim::Is(Tree));
        if claims.is_empty() && tree.is_none() {
            // "n is an integer" says no more than its type, unless it is said of a string.
            return (topic.has(Strings)
                || !self.is_about_characters(topic)
                || topic.terms.is_empty())
            .then(Vec::new);
        }
        let facts: Option<Vec<Vec<Fact>>> =
            claims.iter().chain(&tree).map(|claim| self.facts(topic, claim)).collect();
        Some([facts?.concat(), numbers].concat())
    }

    fn facts(&self, topic: &Topic, claim: &Claim) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let each = |make: &dyn Fn(Path) -> Option<Vec<Fact>>| {
            Some(
                paths(&self.lists_meant(topic)?)?
                    .into_iter()
                    .map(make)
                    .collect::<Option<Vec<_>>>()?
                    .concat(),
            )
        };
        let has = |path: Path, property: Property| Some(vec![Fact::Has(path, property)]);
        let bound = |relation: Relation, limit: usize| {
            Some(compared(self.compare(
                &vec![Expr::at(limit)],
                relation,
                &self.quantity(topic)?,
            )?))
        };
        let remainder = |divisor: &Expr, rest: usize| {
            let of = |term: Expr| {
                Fact::compare(
                    Expr::binary(Op::Remainder, term, divisor.clone()),
                    Relation::Equal,
                    Expr::at(rest),
                )
            };
            let cells = |term: Expr| match &term {
                Expr::Value(path) => scope.cells(path).into_iter().map(Expr::Value).collect(),
                _ => vec![term],
            };
            Some(self.quantity(topic)?.into_iter().flat_map(cells).map(of).collect())
        };
        match claim {
            Claim::Permission => Some(Vec::new()),
            Claim::Bounds(bounds) => self.bounded(&self.quantity(topic)?, bounds).map(compared),
            Claim::Length(bounds) => {
                let strings = paths(&topic.terms)?.into_iter().map(|path| {
                    let items = scope.items(&path).filter(|it| *scope.kind(it) == Type::Text);
                    Expr::Value(items.unwrap_or(path))
                });
                self.bounded(&self.apply("len", strings.collect())?, bounds).map(compared)
            }
            Claim::Is(Positive) => bound(Relation::Less, 0),
            Claim::Is(NonNegative) => bound(Relation::AtMost, 0),
            Claim::Is(Even) => remainder(&Expr::at(2), 0),
            Claim::Is(Odd) => remainder(&Expr::at(2), 1),
            Claim::Multiple(divisor) => remainder(&divisor[0], 0),
            Claim::Is(Empty) => each(&|path| {
                Some(vec![Fact::compare(Expr::at(0), Relation::Less, Expr::Length(path))])
            }),
            Claim::Is(Distinct | Repeated) if !topic.is_tuple && self.is_about_edges(topic) => {
                self.graph(topic, Repeated)
            }
            Claim::Is(word @ (Tree | Connected | Acyclic | Cycles | Loops | Simple)) => {
                self.graph(topic, *word)
            }
            Claim::Is(Distinct | Repeated) if topic.is_tuple => {
                self.distinct_columns(&paths(&topic.terms)?)
            }
            Claim::Is(Distinct) if scope.format.is_stdin() && topic.terms.len() > 1 => {
                self.distinct_from_each_other(topic)
            }
            Claim::Is(Distinct | Repeated) => each(&|path| self.distinct(topic, path)),
            Claim::Is(word @ (Search | Complete)) => {
                let trees = scope.parameters(|kind| *kind == Type::Tree);
                let property =
                    if *word == Search { Property::SearchTree } else { Property::CompleteTree };
                (!trees.is_empty()).then(|| {
                    trees.into_iter().map(|tree| Fact::Has(tree, property.clone())).collect()
                })
            }
            Claim::Is(word) => each(&|path| {
                // These are about a run of characters or digits, and hold for each one in a list.
                let mut run = scope.cells(&path).pop()?;
                // A linked list may have its digits in reverse.
                if *scope.kind(&path) == Type::LinkedList {
                    return None;
                }
                let zero = if *scope.kind(&run) == Type::Char { '0' as i64 } else { 0 };
                run.pop();
                let properties = [
                    (LeadingZero, Property::NoLeading(zero)),
                    (OuterSpaces, Property::NoOuterSpaces),
                    (SingleSpaces, Property::SingleSpaces),
                    (Balanced, Property::Balanced),
                ];
                let (_, property) = properties.into_iter().find(|(known, _)| known == word)?;
                let ends = (*word == SingleSpaces)
                    .then(|| Fact::Has(run.clone(), Property::NoOuterSpaces))
                    .filter(|fact| scope.fits_examples(fact));
                if scope.items(&path).is_none() {
                    Some(Vec::new())
                } else {
                    Some([Fact::Has(run, property)].into_iter().chain(ends).collect())
                }
            }),
            Claim::Set(set) => each(&|path| self.one_of(path, set)),
            Claim::Occurs { number, least, most } => each(&|path| {
                let is_digit = *scope.kind(&scope.cells(&path).pop()?) == Type::Char
                    && (0..10).contains(number);
                let number = number + if is_digit { '0' as i64 } else { 0 };
                let occurs = Property::Occurs { number, least: *least, most: *most };
                // Of the rows of a grid, it may be said of each, or of all together.
                if let [grid @ .., Expr::Index(_), Expr::Number(0)] = &path[..]
                    && scope.kind(grid).item() == Some(&Type::Tuple(vec![Type::Text]))
                    && !scope.are_test_cases(grid)
                    && !scope.fits_examples(&Fact::Has(path.clone(), occurs.clone()))
                {
                    return has(grid.to_vec(), occurs);
                }
                has(path, occurs)
            }),
            Claim::Order { descending, strict } => {
                let mut readings = [true, false]
                    .into_iter()
                    .filter(|it| strict.is_none_or(|strict| strict == *it));
                readings.find_map(|it| {
                    self.order_of(topic, *descending, it).filter(|facts| {
                        !it || strict.is_some()
                            || facts.iter().all(|fact| scope.fits_examples(fact))
                    })
                })
            }
            Claim::Permutation(None) => each(&|path| self.distinct(topic, path)),
            Claim::Permutation(Some(lists)) => each(&|path| {
                let other =
                    paths(lists)?.pop().filter(|other| scope.kind(other) == scope.kind(&path))?;
                let lengths = Fact::compare(
                    Expr::Length(path.clone()),
                    Relation::Equal,
                    Expr::Length(other.clone()),
                );
                Some(vec![lengths, Fact::Rearranges(path, other)])
            }),
            Claim::Among { lists, is_member } => each(&|path| {
                let list = paths(lists)?.pop().filter(|list| list.len() == 1 && *list != path)?;
                let fits = |part: &Path| {
                    item_of(scope.kind(&list)) == Some(scope.kind(part))
                        || *scope.kind(part) == Type::Node
                };
                let part =
                    [Some(path.clone()), scope.items(&path)].into_iter().flatten().find(fits)?;
                Some(vec![Fact::Among { part, list, is_member: *is_member }])
            }),
        }
    }

    pub fn bounded(&self, terms: &Meanings, bounds: &[Bound]) -> Option<Vec<Comparison>> {
        let links = bounds.iter().map(|Bound { relation, is_lower, limit }| {
            if *is_lower {
                self.compare(limit, *relation, terms)
            } else {
                self.compare(terms, *relation, limit)
            }
        });
        Some(links.collect::<Option<Vec<_>>>()?.concat())
    }
}
