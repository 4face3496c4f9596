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
        if !self.uses_every_noun(topic, claims) {
            return None;
        }
        let is_of_shape = |claim: &Claim| matches!(claim, Claim::Is(Connected | Acyclic | Simple));
        let is_plain_tree = topic.has(Tree)
            && (claims.is_empty()
                || claims.iter().any(is_of_shape)
                || topic.has(Graph)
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
        if claims.iter().any(|claim| matches!(claim, Claim::Permutation(None)))
            && (!has_bounds || topic.is_measured())
        {
            for path in paths(&self.lists_meant(topic)?)? {
                numbers.extend(self.numbers_of_permutation(&path)?);
            }
        }
        let tree = is_plain_tree.then_some(Claim::Is(Tree));
        if claims.is_empty() && tree.is_none() {
            return self.says_only_the_type(topic).then(Vec::new);
        }
        let facts: Option<Vec<Vec<Fact>>> =
            claims.iter().chain(&tree).map(|claim| self.facts(topic, claim)).collect();
        Some([facts?.concat(), numbers].concat())
    }

    /// A noun that no claim uses would be lost, as in "the lengths of the words are distinct".
    fn uses_every_noun(&self, topic: &Topic, claims: &[Claim]) -> bool {
        let is_of_amounts = |claim: &Claim| {
            matches!(
                claim,
                Claim::Bounds(_)
                    | Claim::Length(_)
                    | Claim::Multiple(_)
                    | Claim::Permission
                    | Claim::Is(Positive | NonNegative | Even | Odd)
            )
        };
        if (topic.has(Count) || topic.has(Sum)) && !claims.iter().any(is_of_amounts) {
            return false;
        }
        let is_table = |path: &Path| {
            self.scope.items(path).is_some_and(|row| self.scope.items(&row).is_some())
        };
        let lists = self.lists_meant(topic).and_then(|terms| paths(&terms)).unwrap_or_default();
        if !lists.iter().any(is_table) {
            return true;
        }
        // These would be kept by the whole table, and not by each row or column.
        claims.iter().all(|claim| match claim {
            Claim::Order { .. } | Claim::Set(_) | Claim::Permission => true,
            _ if topic.has(Columns) => false,
            Claim::Occurs { .. } | Claim::Permutation(_) => !topic.has(Rows),
            _ => !(topic.has(Rows) && topic.has(Sum)),
        })
    }

    /// "n is an integer" says no more than its type, unless it is said of a string or a real number.
    fn says_only_the_type(&self, topic: &Topic) -> bool {
        if topic.terms.is_empty() || !topic.has(Numbers) {
            return true;
        }
        let cells = topic.terms.iter().filter_map(Expr::path).flat_map(|it| self.scope.cells(it));
        let is_formula = |term: &Expr| matches!(term, Expr::Binary(Op::Divide, _));
        !topic.terms.iter().any(is_formula)
            && cells.into_iter().all(|it| !matches!(self.scope.kind(&it), Type::Char | Type::Float))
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
                // "words has non-empty strings" is about the items too.
                let is_of_items = [Strings, Words, Rows].into_iter().any(|noun| topic.has(noun));
                let item = scope.items(&path).filter(|it| is_of_items && scope.items(it).is_some());
                let has_some =
                    |list| Fact::compare(Expr::at(0), Relation::Less, Expr::Length(list));
                Some([path].into_iter().chain(item).map(has_some).collect())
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
            Claim::Is(Distinct | Repeated) => {
                let within = each(&|path| self.distinct(topic, path))?;
                Some([within, self.apart(&paths(&topic.terms)?)].concat())
            }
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
                if *scope.kind(&path) == Type::LinkedList {
                    return self.without_outer_zeros(&path).filter(|_| *word == LeadingZero);
                }
                let zero = if *scope.kind(&run) == Type::Char { '0' as i64 } else { 0 };
                if zero == 0 && *word != LeadingZero {
                    return None;
                }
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
                    // A number is written without leading zeros anyway.
                    (*word == LeadingZero).then(Vec::new)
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
                // In "a is a permutation", the second `a` is no name.
                if other == path {
                    return None;
                }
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
